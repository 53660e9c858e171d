//! How hard the built-in levels are, and that the manual's tables say so. These are slow.

mod common;

use common::*;
use pegnova::bot::{self, Bot, Skill};
use pegnova::run::RunChoices;
use pegnova::sim::{Difficulty, Game, Outcome, Setup};

#[track_caller]
fn assert_documented(row: &str) {
    assert!(
        include_str!("../docs/difficulty.md").contains(row),
        "docs/difficulty.md should have: {row}"
    );
}

#[test]
#[ignore = "slow"]
fn a_casual_player_can_win_every_classic_board_and_they_get_harder() {
    let ratings: Vec<_> = level_ids("classic")
        .iter()
        .map(|id| bot::rate(&built_in(id), Skill::Casual, 40, |_| {}))
        .collect();
    let rates: Vec<f64> = ratings.iter().map(|rating| rating.win_rate).collect();
    assert!(
        rates[0] >= 0.75 && rates.iter().all(|rate| *rate >= 0.2),
        "{rates:?}"
    );
    assert!(
        rates[7..]
            .iter()
            .all(|late| rates[..3].iter().all(|early| late < early)),
        "{rates:?}"
    );
    assert!(
        ratings
            .iter()
            .filter(|rating| rating.pegs >= Some(20))
            .count()
            >= 5
    );
    for rating in ratings {
        assert_documented(&format!(
            "| `{}` | {} | {} |",
            rating.level,
            rating.pegs.unwrap(),
            rating.wins
        ));
    }
}

#[test]
#[ignore = "slow"]
fn a_casual_player_meets_the_intended_difficulty_in_strike() {
    for id in level_ids("strike") {
        let rate = |difficulty| {
            bot::rate(
                &Setup {
                    difficulty,
                    ..built_in(id)
                },
                Skill::Casual,
                20,
                |_| {},
            )
        };
        let [easy, normal, hard] = Difficulty::ALL.map(rate);
        assert!(easy.win_rate >= 0.5, "{easy:?}");
        assert!(id != "strike-01" || normal.win_rate >= 0.8, "{normal:?}");
        assert!(
            id != "strike-06" || (0.1..=0.6).contains(&normal.win_rate),
            "{normal:?}"
        );
        assert!(
            (120.0..=180.0).contains(&normal.median_seconds),
            "{normal:?}"
        );
        assert_documented(&format!(
            "| `{id}` | {} | {} | {} |",
            easy.wins, normal.wins, hard.wins
        ));
    }
}

#[test]
#[ignore = "slow"]
fn the_best_bot_clears_every_stage_on_every_difficulty_without_a_continue() {
    for id in level_ids("strike") {
        for difficulty in Difficulty::ALL {
            let end = bot::play(
                Setup {
                    difficulty,
                    ..built_in(id)
                },
                Skill::Best,
            )
            .game()
            .summary();
            assert_eq!(
                (end.outcome, end.continues),
                (Outcome::Won, Some(0)),
                "{id} on {difficulty:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_casual_player_can_win_every_nebula_board_and_par_is_their_usual_win() {
    let rate = |id: &&str| bot::rate(&built_in(id), Skill::Casual, 20, |_| {});
    let ratings: Vec<_> = level_ids("nebula").iter().map(rate).collect();
    let wins: Vec<u32> = ratings.iter().map(|rating| rating.wins).collect();
    assert!(
        wins[0] >= 17 && wins.iter().all(|wins| *wins >= 5),
        "{wins:?}"
    );
    assert!(
        wins[15..].iter().sum::<u32>() < wins[..5].iter().sum(),
        "{wins:?}"
    );
    for rating in ratings {
        let def = Play::new(&built_in(&rating.level)).board().def().clone();
        let (par, pegs) = (def.par.unwrap(), rating.pegs.unwrap());
        assert_eq!(
            par,
            rating.median_winning_score.unwrap().div_ceil(5_000) * 5_000,
            "{}",
            rating.level
        );
        let (level, name, stars, wins) = (rating.level, &def.name, def.stars.0, rating.wins);
        assert_documented(&format!(
            "| `{level}` | {name} | {pegs} | {stars} | {wins} | {},000 |",
            par / 1_000
        ));
    }
}

#[test]
#[ignore = "slow"]
fn the_best_bot_wins_every_nebula_board_on_ten_seeds() {
    for id in level_ids("nebula") {
        assert_eq!(
            bot::rate(&built_in(id), Skill::Best, 10, |_| {}).wins,
            10,
            "{id}"
        );
    }
}

fn holding(level: &str, powerup: Option<&String>) -> Setup {
    let options = RunChoices {
        powerups: Some(powerup.into_iter().cloned().collect()),
        ..RunChoices::default()
    };
    options.setup(&LIBRARY, level, 0).unwrap()
}

#[test]
#[ignore = "slow"]
fn the_best_bot_wins_every_voyage_and_a_casual_player_some() {
    assert_eq!(
        bot::rate(&built_in("voyage"), Skill::Best, 10, |_| {}).wins,
        10
    );
    let rating = bot::rate(&built_in("voyage"), Skill::Casual, 20, |_| {});
    assert!((0.15..=0.5).contains(&rating.win_rate), "{rating:?}");
    let minutes = rating.median_winning_seconds.unwrap() / 60.0;
    assert_documented(&format!(
        "wins {} runs of 20, and its median win takes {minutes:.0} minutes",
        rating.wins
    ));
}

#[test]
#[ignore = "slow"]
fn every_powerup_helps_in_both_games_and_none_wins_a_voyage_alone() {
    let in_a_skirmish = |setup: Setup| {
        let first_stop = |seed| {
            let (mut game, mut bot) = (
                Game::new(&Setup {
                    seed,
                    ..setup.clone()
                }),
                Bot::new(Skill::Casual, seed),
            );
            while game.level().outcome() == Outcome::Running {
                game.step(bot.command(&game));
            }
            game.ledger().score()
        };
        (0..40).map(first_stop).sum::<u64>()
    };
    let on_a_board = |setup: Setup| bot::rate(&setup, Skill::Casual, 40, |_| {}).median_score;
    let scores = |powerup: Option<&String>| {
        [
            in_a_skirmish(holding("voyage", powerup)),
            on_a_board(holding("nebula-17", powerup)),
        ]
    };
    let plain = scores(None);
    let measure = |id: &String| {
        let armed = scores(Some(id));
        let [flying, bouncing] =
            [0, 1].map(|game| 100 * armed[game] as i64 / plain[game] as i64 - 100);
        let wins = bot::rate(&holding("voyage", Some(id)), Skill::Casual, 20, |_| {}).wins;
        (
            flying >= 5 && bouncing >= 5 && wins < 16,
            format!("| `{id}` | +{flying}% | +{bouncing}% | {wins} |"),
        )
    };
    let rows: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = LIBRARY
            .pack()
            .powerups
            .keys()
            .map(|id| scope.spawn(|| measure(id)))
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    println!(
        "{}",
        rows.iter()
            .map(|(_, row)| format!("{row}\n"))
            .collect::<String>()
    );
    for (within_bounds, row) in rows {
        assert!(within_bounds, "{row}");
        assert_documented(&row);
    }
}
