//! How hard the built-in levels are, and that the manual's tables say so. These are slow.

mod common;

use std::sync::Arc;

use pegnova::bot::{self, BotKind, Rating, Skill};
use pegnova::sim::{Difficulty, Outcome, Setup};

use common::*;

/// A board's par is a multiple of this many points.
const PAR_STEP: u64 = 5_000;
/// In 20 games, a difference of this many wins is put down to chance.
const CHANCE: u32 = 3;

fn rate(setup: &Setup, skill: Skill, games: u32) -> Rating {
    bot::rate(setup, skill, games, |_| {})
}

/// How a casual player does on each level whose id starts with `prefix`.
fn casual_ratings(prefix: &str, games: u32) -> Vec<Rating> {
    level_ids(prefix)
        .into_iter()
        .map(|id| rate(&built_in(id), Skill::Casual, games))
        .collect()
}

fn on_difficulty(id: &str, difficulty: Difficulty) -> Setup {
    Setup {
        difficulty,
        ..built_in(id)
    }
}

#[test]
#[ignore = "slow"]
fn a_casual_player_can_win_every_classic_board_and_they_get_harder() {
    let ratings = casual_ratings("classic", 40);

    let rates: Vec<f64> = ratings.iter().map(|rating| rating.win_rate).collect();
    assert!(rates[0] >= 0.75, "{rates:?}");
    assert!(rates.iter().all(|rate| *rate >= 0.2), "{rates:?}");
    for late in &rates[7..] {
        assert!(rates[..3].iter().all(|early| late < early), "{rates:?}");
    }

    let large_boards = ratings.iter().filter(|rating| rating.pegs >= Some(20));
    assert!(large_boards.count() >= 5);

    for rating in &ratings {
        let Rating { level, wins, .. } = rating;
        let pegs = rating.pegs.unwrap();
        assert_documented(&format!("| `{level}` | {pegs} | {wins} |"));
    }
}

#[test]
#[ignore = "slow"]
fn the_stages_get_harder_for_each_kind_of_player_and_are_never_dull() {
    let players = [
        (BotKind::Novice, Difficulty::Easy, 18, 6..=20),
        (BotKind::Regular, Difficulty::Normal, 18, 5..=9),
        (BotKind::Expert, Difficulty::Hard, 15, 3..=8),
    ];
    let [novice, regular, expert] = players.map(|(kind, difficulty, least_at_first, at_last)| {
        let stages = level_ids("strike").into_iter();
        let ratings: Vec<Rating> = stages
            .map(|id| kind.rate(&on_difficulty(id, difficulty), 20, |_| {}))
            .collect();

        let wins: Vec<u32> = ratings.iter().map(|rating| rating.wins).collect();
        assert!(
            wins[0] >= least_at_first && at_last.contains(&wins[5]),
            "{kind:?} {wins:?}"
        );
        assert!(
            wins.array_windows()
                .all(|[earlier, later]| *later <= earlier + CHANCE),
            "{kind:?} {wins:?}"
        );
        ratings
    });

    for (index, rating) in regular.iter().enumerate() {
        let quiet = 100.0 * rating.quiet_share.unwrap();
        let kills = rating.kills_per_second.unwrap();
        assert!(quiet <= 25.0 && kills >= 2.0, "{rating:?}");

        let wins = [&novice[index], rating, &expert[index]]
            .map(|rating| rating.wins.to_string())
            .join(" | ");
        assert_documented(&format!(
            "| `{}` | {wins} | {quiet:.0}% | {kills:.1} |",
            rating.level
        ));
    }
}

#[test]
#[ignore = "slow"]
fn deaths_rank_by_skill_on_every_stage() {
    for id in level_ids("strike") {
        // With lives to spare, each of them flies the whole stage.
        let mut setup = built_in(id);
        Arc::make_mut(&mut setup.content.rules).lives =
            serde_json::from_str(r#"{"start": 99}"#).unwrap();

        let people = [BotKind::Novice, BotKind::Regular, BotKind::Expert];
        let [novice, regular, expert] =
            people.map(|kind| kind.rate(&setup, 10, |_| {}).mean_deaths.unwrap());
        assert!(novice > regular && regular > expert, "{id}");
        assert_documented(&format!(
            "| `{id}` | {novice:.1} | {regular:.1} | {expert:.1} |"
        ));
    }
}

fn with_ship(id: &str, difficulty: Difficulty, ship: &str) -> Setup {
    let mut setup = on_difficulty(id, difficulty);
    LIBRARY.choose_ship(&mut setup.content, ship).unwrap();
    setup
}

#[test]
#[ignore = "slow"]
fn the_best_bot_clears_every_stage_on_every_difficulty_with_every_ship() {
    for id in level_ids("strike") {
        for difficulty in Difficulty::ALL {
            for ship in LIBRARY.pack().ships.keys() {
                let end = bot::play(with_ship(id, difficulty, ship), Skill::Best)
                    .game()
                    .summary();
                assert_eq!(
                    (end.outcome, end.continues),
                    (Outcome::Won, Some(0)),
                    "{id} on {difficulty:?} with {ship}"
                );
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn no_ship_outscores_another_by_much() {
    for id in level_ids("strike") {
        let scores = ["nova", "lance", "hive"].map(|ship| {
            let setup = with_ship(id, Difficulty::Normal, ship);
            BotKind::Expert.rate(&setup, 10, |_| {}).median_score
        });

        let ratio = *scores.iter().max().unwrap() as f64 / *scores.iter().min().unwrap() as f64;
        assert!(ratio <= 1.3, "{id}: {scores:?}");
        let millions = scores
            .map(|score| format!("{:.2}", score as f64 / 1e6))
            .join(" | ");
        assert_documented(&format!("| `{id}` | {millions} | {ratio:.2} |"));
    }
}

#[test]
#[ignore = "slow"]
fn a_casual_player_can_win_every_nebula_board_and_par_is_their_usual_win() {
    let ratings = casual_ratings("nebula", 20);

    let wins: Vec<u32> = ratings.iter().map(|rating| rating.wins).collect();
    let early_wins: u32 = wins[..5].iter().sum();
    let late_wins: u32 = wins[25..].iter().sum();
    assert!(wins[0] >= 17, "{wins:?}");
    assert!(wins.iter().all(|wins| *wins >= 5), "{wins:?}");
    assert!(late_wins < early_wins, "{wins:?}");

    for rating in &ratings {
        let Rating { level, wins, .. } = rating;
        let play = Play::new(&built_in(level));
        let def = play.board().def();

        let par = def.par.unwrap();
        let usual_win = rating.median_winning_score.unwrap();
        assert_eq!(par, usual_win.next_multiple_of(PAR_STEP), "{level}");

        let name = &def.name;
        let pegs = rating.pegs.unwrap();
        let stars = def.stars.0;
        let thousands = par / 1_000;
        assert_documented(&format!(
            "| `{level}` | {name} | {pegs} | {stars} | {wins} | {thousands},000 |"
        ));
    }
}

#[test]
#[ignore = "slow"]
fn the_best_bot_wins_every_nebula_board_on_ten_seeds() {
    for id in level_ids("nebula") {
        assert_eq!(rate(&built_in(id), Skill::Best, 10).wins, 10, "{id}");
    }
}

#[test]
#[ignore = "slow"]
fn the_best_bot_wins_every_challenge_on_ten_seeds() {
    for id in level_ids("challenge") {
        assert_eq!(rate(&built_in(id), Skill::Best, 10).wins, 10, "{id}");
    }
}

#[test]
#[ignore = "slow"]
fn a_regular_player_wins_less_in_each_group_of_challenges_and_of_late_boards() {
    let wins_by_group = |ids: &[&str], size: usize| -> Vec<u32> {
        let wins = |id: &&str| BotKind::Regular.rate(&built_in(id), 20, |_| {}).wins;

        let mut sums = Vec::new();
        for group in ids.chunks(size) {
            let each: Vec<u32> = group.iter().map(wins).collect();
            let written: Vec<String> = each.iter().map(u32::to_string).collect();
            assert_documented(&format!("| {} |", written.join(", ")));
            sums.push(each.iter().sum());
        }
        sums
    };

    let challenges = wins_by_group(&level_ids("challenge"), 8);
    let late_boards = wins_by_group(&level_ids("nebula")[15..], 5);

    for wins in [challenges, late_boards] {
        assert!(
            wins.is_sorted_by(|before, after| before > after),
            "{wins:?}"
        );
    }
}
