//! How hard the voyage is, what its parts are worth, and that the manual says so. These are slow.

use std::collections::BTreeSet;
use std::thread;

use pegnova::bot::{Bot, BotKind, Picks};
use pegnova::math::seconds;
use pegnova::run::RunChoices;
use pegnova::sim::voyage::Voyage;
use pegnova::sim::{Game, Outcome};

use crate::common::*;
use crate::short::one_sector;

const SEEDS: u64 = 60;

/// `work` on each of `items`, on two threads.
fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (first, second) = items.split_at(items.len() / 2);
    let work_through = |half: &[T]| -> Vec<R> { half.iter().map(&work).collect() };

    thread::scope(|scope| {
        let other = scope.spawn(|| work_through(second));
        let mut results = work_through(first);
        results.extend(other.join().unwrap());
        results
    })
}

/// The runs that a bot wins, as they ended.
fn wins(kind: BotKind, picks: Picks, tier: u32) -> Vec<Voyage> {
    let choices = RunChoices {
        tier,
        ..RunChoices::default()
    };
    let seeds: Vec<u64> = (0..SEEDS).collect();

    let mut ends = side_by_side(&seeds, |&seed| {
        let mut game = Game::new(&choices.setup(&LIBRARY, "voyage", seed).unwrap());
        let mut bot = Bot::of_kind(kind, seed).picking(picks);
        while game.outcome() == Outcome::Running {
            game.step(bot.command(&game));
        }
        game.voyage().unwrap().clone()
    });
    ends.retain(|voyage| voyage.outcome() == Outcome::Won);
    ends
}

/// Checks a row of the manual's table, and returns the median minutes of a win.
fn check_row(start: &str, wins: &[Voyage]) -> f32 {
    let mut minutes: Vec<f32> = wins
        .iter()
        .map(|voyage| seconds(voyage.tick()) / 60.0)
        .collect();
    minutes.sort_by(f32::total_cmp);

    let [shortest, .., longest] = minutes[..] else {
        assert_documented(&format!("{start} {} | |", wins.len()));
        return 0.0;
    };
    let median = minutes[minutes.len() / 2];
    assert_documented(&format!(
        "{start} {} | {median:.0} ({shortest:.0} to {longest:.0}) |",
        wins.len()
    ));
    median
}

/// The powerups and relics in a build. A fusion counts as both of its halves too.
fn contents(voyage: &Voyage) -> BTreeSet<&str> {
    let journey = voyage.journey();
    let mut ids: BTreeSet<&str> = journey
        .relics
        .iter()
        .map(|relic| relic.id.as_str())
        .collect();

    for id in &journey.powerups {
        ids.insert(id);
        if let Some(fusion) = LIBRARY.pack().fusions.get(id) {
            ids.extend(fusion.from.iter().map(String::as_str));
        }
    }
    ids
}

#[test]
#[ignore = "slow"]
fn a_plan_beats_chance_and_many_builds_win() {
    let planned = wins(BotKind::Regular, Picks::Planned, 0);
    let random = wins(BotKind::Regular, Picks::Random, 0);

    assert!((24..=39).contains(&planned.len()), "{}", planned.len());
    assert!(random.len() + 12 <= planned.len(), "{}", random.len());
    let minutes = check_row("| `regular` | planned | 0 |", &planned);
    check_row("| `regular` | random | 0 |", &random);
    check_row(
        "| `regular` | cautious | 0 |",
        &wins(BotKind::Regular, Picks::Cautious, 0),
    );
    assert!((15.0..=25.0).contains(&minutes), "{minutes}");

    let def = planned[0].def();
    for (index, family) in def.families.iter().enumerate() {
        let count = planned
            .iter()
            .filter(|voyage| voyage.build().family() == Some(index))
            .count();
        assert!(count > 0, "{}", family.name);
        assert_documented(&format!("{} {count}", family.name));
    }

    let mut most = 0;
    for id in def
        .open_cards()
        .into_iter()
        .chain(def.open_relics())
        .chain(&def.fusions)
    {
        let count = planned
            .iter()
            .filter(|voyage| contents(voyage).contains(id.as_str()))
            .count();
        assert!(
            count > 0 && 10 * count <= 6 * planned.len(),
            "{id} is in {count}"
        );
        most = most.max(count);
    }
    assert_documented(&format!("none is in more than {most} of"));
}

#[test]
#[ignore = "slow"]
fn the_top_tier_is_beyond_a_regular_player_but_not_an_expert() {
    let regular = wins(BotKind::Regular, Picks::Planned, 10);
    let expert = wins(BotKind::Expert, Picks::Planned, 10);

    assert!(regular.len() < 6 && expert.len() > regular.len());
    check_row("| `regular` | planned | 10 |", &regular);
    check_row("| `expert` | planned | 10 |", &expert);
}

#[test]
#[ignore = "slow"]
fn the_best_bot_wins_most_runs_on_the_top_tier() {
    let best = wins(BotKind::Best, Picks::Planned, 10);

    check_row("| `best` | planned | 10 |", &best);
    assert!(best.len() > 30);
}

/// A regular player's total score at one kind of stop in the second sector, with this one powerup.
fn total_score(kind: &str, powerup: Option<&str>) -> u64 {
    let powerups: Vec<String> = powerup.into_iter().map(String::from).collect();

    let score_on = |seed| {
        let mut game = Game::new(&one_sector(1, &[kind], &powerups, seed));
        let mut bot = Bot::of_kind(BotKind::Regular, seed);
        while game.level().outcome() == Outcome::Running {
            game.step(bot.command(&game));
        }
        game.ledger().score()
    };
    (0..16).map(score_on).sum()
}

fn scores_with(powerup: Option<&str>) -> [u64; 2] {
    ["skirmish", "board"].map(|kind| total_score(kind, powerup))
}

#[test]
#[ignore = "slow"]
fn every_powerup_helps_in_both_games() {
    let plain = scores_with(None);
    let ids: Vec<&String> = LIBRARY.pack().powerups.keys().collect();

    let gains = side_by_side(&ids, |id| {
        let armed = scores_with(Some(id));
        let [skirmish, board] =
            [0, 1].map(|game| 100 * armed[game] as i64 / plain[game] as i64 - 100);
        let row = format!("| `{id}` | {skirmish:+}% | {board:+}% |");

        // A failure then shows the whole table, to put in the manual.
        println!("{row}");
        (skirmish.min(board), row)
    });

    for (least_gain, row) in gains {
        assert!(least_gain > 0, "{row}");
        assert_documented(&row);
    }
}
