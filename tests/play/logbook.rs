use pegnova::content::Library;
use pegnova::content::logbook::{Measure, Subject, Total};
use pegnova::play::Attempt;
use pegnova::replay::Ranking;
use pegnova::run::{Logbook, Progress, achievements};
use serde_json::json;

use crate::common::*;

/// A board that one shot wins, ranked as a built-in one is.
fn quick_attempt(tab: &mut Tab) -> Attempt {
    let id = tab.add_draft(&quick_board(100));
    let mut attempt = tab.start(&id);
    attempt.recording.marks.ranking = Ranking::Level;
    attempt
}

#[test]
fn a_win_is_counted_once_however_it_is_left() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);

    let watched = quick_attempt(&mut tab);
    let mut watched = tab.win(watched);
    watched.record(&mut tab.store);
    let logbook = &tab.store.save.logbook;
    assert_eq!(logbook.total(Total::BoardsWon), 1);
    assert_eq!(
        logbook.total(Total::Pegs),
        u64::from(watched.game().player().tally.pegs_lit)
    );

    let mut left = quick_attempt(&mut tab);
    tab.play_to_winning_hit(&mut left);
    assert_eq!(storage.open().save.logbook.total(Total::BoardsWon), 2);
}

#[test]
fn two_tabs_add_to_the_same_totals() {
    let storage = MemoryStorage::default();
    let mut tabs = [Tab::open(&storage), Tab::open(&storage)];

    for tab in &mut tabs {
        let attempt = quick_attempt(tab);
        tab.win(attempt);
    }

    assert_eq!(storage.open().save.logbook.total(Total::BoardsWon), 2);
}

#[test]
fn a_level_of_the_players_own_counts_for_nothing() {
    let mut tab = Tab::fresh();
    let id = tab.add_draft(&quick_board(100));

    let attempt = tab.start(&id);
    tab.win(attempt);

    assert_eq!(tab.store.save.logbook.total(Total::BoardsWon), 0);
    assert_eq!(tab.store.save.logbook.total(Total::Pegs), 0);
}

#[test]
fn the_codex_holds_what_was_seen_and_not_what_was_still_to_come() {
    let mut tab = Tab::fresh();
    let mut attempt = tab.start("strike-01");

    tab.play_until(&mut attempt, |attempt| attempt.game().tick() > 8 * 120);
    attempt.record(&mut tab.store);

    let logbook = &tab.store.save.logbook;
    assert!(logbook.has_met(&Subject::Enemy("skimmer".into())));
    assert!(!logbook.has_met(&Subject::Boss("albatross".into())));
    assert_eq!(logbook.total(Total::Seconds), 8);
}

#[test]
fn an_achievement_is_awarded_once_and_also_for_wins_from_before_the_logbook() {
    let library = Library::stock();
    let wins = |count: usize| -> Progress {
        let levels = level_ids("classic").into_iter().take(count);
        let records = levels.map(|id| (id.into(), json!({"won": true}))).collect();
        serde_json::from_value(serde_json::Value::Object(records)).unwrap()
    };
    let mut logbook = Logbook::default();

    assert!(logbook.award(&wins(9), library).is_empty());
    let awarded = logbook.award(&wins(10), library);
    assert_eq!(awarded.len(), 1);
    assert_eq!(awarded[0].name, "Clear skies");
    assert!(logbook.award(&wins(10), library).is_empty());
}

#[test]
fn every_achievement_asks_for_something_that_there_is() {
    let library = Library::stock();
    let pack = library.pack();

    for (id, achievement) in achievements(library) {
        let most = match &achievement.counts {
            Measure::Wins(campaign)
            | Measure::Pars(campaign)
            | Measure::Sweeps(campaign)
            | Measure::Golds(campaign) => pack.campaigns[campaign].levels.len(),
            Measure::Met => pack.codex.len() + pack.powerups.len(),
            Measure::Trick(name) => {
                let tricks = &pack.prize_tables["nebula"].tricks;
                assert!(tricks.iter().any(|trick| trick.name == *name), "{id}");
                continue;
            }
            _ => continue,
        };
        assert!(achievement.target <= most as u64, "{id}");
    }
}
