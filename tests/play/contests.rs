//! Duels against a bot, and races against a ghost.

use pegnova::bot::BotKind;
use pegnova::play::{Attempt, Contest, Imported};
use pegnova::replay::{Replay, Verification};
use pegnova::sim::{PlayerId, Setup};
use serde_json::json;

use crate::common::*;

fn begin(tab: &Tab, contest: Contest) -> Attempt {
    Attempt::against(contest, &tab.catalog, 1, None).unwrap()
}

fn race(tab: &Tab, setup: Setup) -> Attempt {
    let file = BotKind::Regular.play(setup).replay().to_bytes();
    let rival = Replay::read("rival", &file).unwrap();
    begin(tab, Contest::Race(Box::new(rival)))
}

fn shots_of(attempt: &Attempt, side: PlayerId) -> u32 {
    attempt.game().board().unwrap().players()[side].tally.shots
}

#[test]
fn a_bot_takes_its_own_turn_in_a_duel_and_no_other() {
    let mut tab = Tab::fresh();
    let level = "nebula-01".into();
    let mut duel = begin(
        &tab,
        Contest::Duel {
            level,
            bot: Some(BotKind::Novice),
        },
    );

    shoot(&mut duel);
    for _ in 0..3_000 {
        duel.advance(0.05, |_, _| true);
        while duel.let_opponent_think() {}
    }
    duel.record(&mut tab.store);

    assert_eq!(shots_of(&duel, PlayerId::FIRST), 1);
    assert_eq!(shots_of(&duel, PlayerId::SECOND), 1);
    assert!(duel.recording.replay().verify().is_ok());
    assert!(tab.store.save.progress.record("nebula-01").is_none());
}

#[test]
fn a_race_takes_the_rivals_seed_and_counts_only_on_the_level_as_it_stands() {
    let tab = Tab::fresh();
    let fair = Setup {
        seed: 77,
        ..built_in("nebula-01")
    };
    let mut forged = setup_of(&json!({"format": 1, "mode": "pegs", "pegs": [{"at": [403, 300]}]}));
    forged.content.id = "nebula-01".into();

    let fair_race = race(&tab, fair);

    assert_eq!(fair_race.setup().seed, 77);
    assert!(!fair_race.is_unranked());
    assert!(race(&tab, forged).is_unranked());
}

#[test]
fn ones_own_best_is_kept_to_race_and_its_code_imports_as_a_rival() {
    let mut tab = Tab::fresh();
    let id = tab.add_draft(&quick_board(500));
    let won = tab.win(tab.start(&id));

    let best = tab.store.best_replay(&won.recording).unwrap();
    let code = Verification::new(best).finish().unwrap().code().unwrap();
    let imported = tab.importer().text(&code).unwrap();

    let Imported::Rival(claim) = imported else {
        panic!("{imported:?}");
    };
    assert_eq!(claim.end.score, won.game().ledger().score());
    assert_eq!(tab.draft_names().len(), 1, "it leaves no draft behind");
}
