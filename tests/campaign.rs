//! Runs through a campaign, and the player's progress.

mod common;

use std::collections::BTreeSet;

use pegnova::bot::{self, Skill};
use pegnova::content::Library;
use pegnova::math::vec2;
use pegnova::replay::Recording;
use pegnova::run::{Next, Progress, Run, RunChoices};
use pegnova::sim::{Button, Difficulty, Game, Outcome, Setup};
use serde_json::json;

use common::*;

/// The casual bot's win, on the first seed that gives it one.
fn won(mut setup: Setup) -> Recording {
    setup.seed = 0;
    loop {
        let attempt = bot::play(setup.clone(), Skill::Casual);
        if attempt.game().outcome() == Outcome::Won {
            return attempt;
        }
        setup.seed += 1;
    }
}

/// The setup of the level that the run has reached.
fn next_setup(run: &Run) -> Setup {
    run.setup(&LIBRARY, 0).unwrap()
}

#[test]
fn classic_totals_only_won_attempts_and_ends_after_the_last_level() {
    let mut run = Run::from_level(&LIBRARY, "classic-09", RunChoices::default());

    let mut failed = Recording::new(next_setup(&run));
    while !failed.is_over() {
        let is_firing = failed.game().tick().is_multiple_of(2);
        failed.step(idle().aimed(85.0).holding(Button::Fire, is_firing));
    }
    assert!(failed.game().ledger().score() > 0);
    assert_eq!(run.finish(&failed), Next::Retry);
    assert_eq!(run.level(), "classic-09");
    assert_eq!(run.total(0), 0);

    let ninth = won(next_setup(&run));
    assert_eq!(run.finish(&ninth), Next::Level);
    assert_eq!(run.total(5), ninth.game().ledger().score() + 5);
    assert_eq!(Game::new(&next_setup(&run)).ledger().score(), 0);

    let tenth = won(next_setup(&run));
    assert_eq!(run.finish(&tenth), Next::Ending);
}

#[test]
fn strike_carries_score_lives_and_loadout_until_a_stage_is_lost() {
    let choices = RunChoices {
        preset: Some("medal".into()),
        difficulty: Difficulty::Easy,
        ..RunChoices::default()
    };
    let mut run = Run::from_level(&LIBRARY, "strike-01", choices);

    let first = won(next_setup(&run));
    assert_eq!(run.finish(&first), Next::Level);

    let setup = next_setup(&run);
    let before = first.game();
    let after = Game::new(&setup);
    assert_eq!(after.ledger().carry(), before.ledger().carry());
    assert_eq!(
        after.stage().unwrap().player().loadout(),
        before.stage().unwrap().player().loadout()
    );
    assert_eq!(setup.difficulty, Difficulty::Easy);
    assert_eq!(setup.content.rules.name, "Medal");

    let mut lost = Play::new(&setup);
    while lost.game.outcome() == Outcome::Running {
        lost.step(idle());
    }
    assert_eq!(lost.game.outcome(), Outcome::Lost);
    assert!(next_setup(&run.retried(&after)).carry.is_some());
    assert!(next_setup(&run.retried(&lost.game)).carry.is_none());
}

#[test]
fn a_late_stage_played_alone_has_a_loadout_of_its_own() {
    let play = Play::new(&built_in("strike-05"));

    assert!(play.stage().player().loadout().ids().len() > 4);
}

#[test]
fn a_level_unlocks_once_attempted_or_after_the_one_before_is_won() {
    let classic = &LIBRARY.pack().campaigns["classic"];
    let unlocked = |progress: &Progress| -> Vec<usize> {
        (0..10)
            .filter(|index| progress.is_unlocked(classic, *index))
            .collect()
    };
    let mut progress = Progress::default();
    assert_eq!(unlocked(&progress), [0]);

    progress.note(&Recording::new(built_in("classic-05")));
    assert_eq!(unlocked(&progress), [0, 4]);

    let is_record = progress.note(&won(built_in("classic-01")));
    assert!(is_record);
    assert_eq!(unlocked(&progress), [0, 1, 4]);
    assert_eq!(progress.next_to_win(classic), Some(1));
}

#[test]
fn an_assisted_win_sets_no_record() {
    let board = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [100, 300]}]});
    let mut attempt = Recording::new(setup_of(&board));
    attempt.step(hold(Button::Fire));
    attempt.step(idle());
    attempt.step(hold(Button::Teleport).pointing(vec2(104.0, 200.0)));
    while !attempt.is_over() {
        attempt.step(idle());
    }

    let mut progress = Progress::default();
    let is_record = progress.note(&attempt);

    assert!(!is_record);
    assert!(progress.is_won("test"));
    assert_eq!(progress.record("test").unwrap().highest(), None);
}

#[test]
fn the_presets_score_the_same_stage_differently() {
    let mut scores = BTreeSet::new();

    for preset in &LIBRARY.pack().campaigns["strike"].presets {
        let choices = RunChoices {
            preset: Some(preset.clone()),
            ..RunChoices::default()
        };
        let setup = choices.setup(&LIBRARY, "strike-01", 0).unwrap();
        let attempt = bot::play(setup, Skill::Casual);
        scores.insert(attempt.game().ledger().score());
    }

    assert_eq!(scores.len(), 4);
}

#[test]
fn five_wins_in_a_group_of_challenges_open_all_of_the_next() {
    let library = Library::stock();
    let campaign = &library.pack().campaigns["challenges"];
    let after_winning = |count: usize| -> Progress {
        let won = campaign.levels.iter().take(count);
        let records = won.map(|id| (id.clone(), json!({"won": true}))).collect();
        serde_json::from_value(serde_json::Value::Object(records)).unwrap()
    };
    let open_count = |progress: &Progress| {
        let places = 0..campaign.levels.len();
        places
            .filter(|&index| progress.is_unlocked(campaign, index))
            .count()
    };

    assert_eq!(open_count(&after_winning(0)), 8);
    assert_eq!(open_count(&after_winning(4)), 8);
    assert_eq!(open_count(&after_winning(5)), 16);

    let last_of_group = Run::from_level(library, "challenge-08", RunChoices::default());
    assert!(last_of_group.next_open(&after_winning(4)).is_none());
    let next = last_of_group.next_open(&after_winning(5)).unwrap();
    assert_eq!(next.level(), "challenge-09");
}
