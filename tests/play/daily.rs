use std::collections::BTreeSet;

use pegnova::content::Library;
use pegnova::replay::Ranking;
use pegnova::run::{Daily, daily_board};

use crate::common::*;

const DAY_SECONDS: u64 = 86_400;

fn day(seed: u64) -> Daily {
    Daily::of_seed(seed).unwrap()
}

#[test]
fn a_day_gives_everyone_the_same_game_and_a_record_of_its_own() {
    let mut tab = Tab::fresh();
    let today = day(20_270_301);
    let run = daily_board(Library::stock(), today).unwrap();

    let mut mine = tab.start_run(run.clone(), 1);
    let yours = tab.start_run(run.clone(), 2);
    assert_eq!(mine.setup().seed, 20_270_301);
    assert_eq!(yours.setup().seed, 20_270_301);
    assert_eq!(mine.game().player().loadout().ids().len(), 2);

    shoot(&mut mine);
    mine.record(&mut tab.store);
    assert!(tab.store.save.progress.record("daily/20270301").is_some());
    assert!(tab.store.save.progress.record(run.level()).is_none());
}

#[test]
fn every_board_has_its_day_before_any_comes_round_again() {
    let count = level_ids("nebula").len() as u64;

    let boards: BTreeSet<String> = (700 * count..701 * count)
        .map(|number| Daily::at(number * DAY_SECONDS))
        .map(|day| daily_board(Library::stock(), day).unwrap().level().into())
        .collect();

    assert_eq!(boards.len() as u64, count);
}

#[test]
fn a_streak_runs_over_the_end_of_a_month_and_ends_with_a_missed_day() {
    let mut tab = Tab::fresh();
    let id = tab.add_draft(&quick_board(100));
    for seed in [20_280_228, 20_280_229, 20_280_301, 20_280_303] {
        let mut attempt = tab.start(&id);
        attempt.recording.marks.ranking = Ranking::Daily(seed);
        tab.win(attempt);
    }

    let progress = &tab.store.save.progress;
    assert_eq!(progress.streak(day(20_280_301)), 3);
    assert_eq!(
        progress.streak(day(20_280_302)),
        3,
        "today's is still to come"
    );
    assert_eq!(progress.streak(day(20_280_304)), 1);
    assert_eq!(progress.streak(day(20_280_305)), 0);
    assert_eq!(progress.longest_streak(), 3);
}
