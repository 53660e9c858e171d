//! Runs through a campaign, and the player's progress.

mod common;

use common::*;
use pegnova::bot::{self, Skill};
use pegnova::replay::Recording;
use pegnova::run::{Next, Progress, Run, RunChoices};
use pegnova::sim::{Button, Difficulty, Game, Outcome, Setup};
use serde_json::json;

fn won(setup: Setup) -> Recording {
    let mut games = (0..).map(|seed| {
        bot::play(
            Setup {
                seed,
                ..setup.clone()
            },
            Skill::Casual,
        )
    });
    games
        .find(|it| it.game().outcome() == Outcome::Won)
        .unwrap()
}

#[test]
fn classic_totals_only_won_attempts_and_ends_after_the_last_level() {
    let mut run = Run::from_level(&LIBRARY, "classic-09", RunChoices::default());
    let mut failed = Play::new(&run.setup(&LIBRARY, 0).unwrap());
    while failed.game.outcome() == Outcome::Running {
        failed.turn(85.0);
    }
    assert!(failed.ledger().score() > 0);
    assert_eq!(
        (run.finish(&failed.game), run.level(), run.total(0)),
        (Next::Retry, "classic-09", 0)
    );
    let ninth = won(run.setup(&LIBRARY, 0).unwrap());
    assert_eq!(
        (run.finish(ninth.game()), run.total(5)),
        (Next::Level, ninth.game().ledger().score() + 5)
    );
    assert_eq!(
        Game::new(&run.setup(&LIBRARY, 0).unwrap()).ledger().score(),
        0
    );
    assert_eq!(
        run.finish(won(run.setup(&LIBRARY, 0).unwrap()).game()),
        Next::Ending
    );
}

#[test]
fn strike_carries_score_lives_and_loadout_and_a_stage_alone_has_its_own() {
    let options = RunChoices {
        preset: Some("medal".into()),
        difficulty: Difficulty::Easy,
        ..RunChoices::default()
    };
    let mut run = Run::from_level(&LIBRARY, "strike-01", options);
    let first = won(run.setup(&LIBRARY, 0).unwrap());
    assert_eq!(run.finish(first.game()), Next::Level);
    let setup = run.setup(&LIBRARY, 0).unwrap();
    let (before, after) = (first.game(), Game::new(&setup));
    assert_eq!(after.ledger().carry(), before.ledger().carry());
    assert_eq!(
        after.stage().unwrap().player().loadout(),
        before.stage().unwrap().player().loadout()
    );
    assert_eq!(
        (setup.difficulty, setup.content.rules.name.as_str()),
        (Difficulty::Easy, "Medal")
    );
    let mut lost = Play::new(&setup);
    while lost.game.outcome() == Outcome::Running {
        lost.step(idle());
    }
    let carried = |game| {
        run.retried(game)
            .setup(&LIBRARY, 0)
            .unwrap()
            .carry
            .is_some()
    };
    assert_eq!(
        (lost.game.outcome(), carried(&after), carried(&lost.game)),
        (Outcome::Lost, true, false)
    );
    assert!(
        Game::new(&built_in("strike-05"))
            .stage()
            .unwrap()
            .player()
            .loadout()
            .ids()
            .len()
            > 4
    );
}

#[test]
fn a_level_unlocks_once_attempted_or_after_the_one_before_is_won() {
    let (mut progress, classic) = (Progress::default(), &LIBRARY.pack().campaigns["classic"]);
    let open = |progress: &Progress| {
        (0..10)
            .filter(|index| progress.is_unlocked(classic, *index))
            .collect::<Vec<_>>()
    };
    assert_eq!(open(&progress), [0]);
    progress.note(&Recording::new(built_in("classic-05")), false);
    assert_eq!(open(&progress), [0, 4]);
    assert!(progress.note(&won(built_in("classic-01")), false));
    assert_eq!(
        (open(&progress), progress.next_to_win(classic)),
        (vec![0, 1, 4], Some(1))
    );
}

#[test]
fn an_assisted_win_sets_no_record() {
    let mut attempt = Recording::new(setup_of(
        &json!({"format": 1, "mode": "pegs", "pegs": [{"at": [100, 300]}]}),
    ));
    for command in [
        hold(Button::Fire),
        idle(),
        hold(Button::Teleport).pointing(pegnova::math::vec2(104.0, 200.0)),
    ] {
        attempt.step(command);
    }
    while !attempt.is_over() {
        attempt.step(idle());
    }
    let mut progress = Progress::default();
    assert!(!progress.note(&attempt, false));
    assert_eq!(
        (
            progress.is_won("test"),
            progress.record("test").unwrap().highest()
        ),
        (true, None)
    );
}

#[test]
fn the_presets_score_the_same_stage_differently() {
    let score = |preset: &String| {
        let setup = RunChoices {
            preset: Some(preset.clone()),
            ..RunChoices::default()
        }
        .setup(&LIBRARY, "strike-01", 0)
        .unwrap();
        bot::play(setup, Skill::Casual).game().ledger().score()
    };
    let scores: std::collections::BTreeSet<u64> = LIBRARY.pack().campaigns["strike"]
        .presets
        .iter()
        .map(score)
        .collect();
    assert_eq!(scores.len(), 4);
}
