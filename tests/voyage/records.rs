//! The daily seed, and the records that a run sets.

use pegnova::replay::Recording;
use pegnova::run::{Daily, Progress};
use pegnova::sim::{Button, Carry, Outcome};

use crate::common::*;
use crate::short::*;

#[test]
fn the_daily_seed_is_the_utc_date() {
    for (unix_seconds, date) in [
        (0, "1970-01-01"),
        (1_709_251_199, "2024-02-29"),
        (1_709_251_200, "2024-03-01"),
        (1_798_761_599, "2026-12-31"),
    ] {
        let day = Daily::at(unix_seconds);

        assert_eq!(day.to_string(), date);
        assert_eq!(day.seed().to_string(), date.replace('-', ""));
        assert_eq!(Daily::of_seed(day.seed()), Some(day));
    }

    for not_a_date in [999_999, 20_230_229, 20_261_301, 20_261_200, u64::MAX] {
        assert_eq!(Daily::of_seed(not_a_date), None, "{not_a_date}");
    }
}

/// Notes a run with one life before it starts and after it is lost. Returns its score.
fn note_lost_run(progress: &mut Progress, seed: u64) -> u64 {
    let mut setup = on_seed(seed);
    setup.carry = Some(Carry {
        lives: 1,
        ..Carry::default()
    });
    let mut run = Recording::new(setup);
    assert!(!progress.note(&run), "an unfinished run sets no record");

    // The trigger is tapped on a board, and held in a stage.
    while !run.is_over() {
        let is_firing = run.game().tick().is_multiple_of(2) || run.game().stage().is_some();
        run.step(idle().holding(Button::Fire, is_firing).choosing(0));
    }

    assert_eq!(run.game().outcome(), Outcome::Lost);
    assert!(progress.note(&run), "a lost run sets a record");
    run.game().ledger().score()
}

#[test]
fn a_lost_run_sets_a_record_and_a_daily_keeps_its_own() {
    let mut progress = Progress::default();

    note_lost_run(&mut progress, 7);
    assert!(progress.record("voyage 2026-12-25").is_none());

    let score = note_lost_run(&mut progress, 20_261_225);
    let daily = progress.record("voyage 2026-12-25").unwrap();
    assert_eq!(daily.highest().unwrap().score, score);
    assert!(!progress.is_won("voyage"));
}
