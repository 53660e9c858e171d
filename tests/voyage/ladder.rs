//! Tiers, the endless form, unlocks, the daily twist and challenge codes.

use pegnova::content::{Source, share_code};
use pegnova::replay::Recording;
use pegnova::run::{Dare, Progress, RunChoices};
use pegnova::sim::{Button, Outcome, Setup};
use serde_json::json;

use crate::common::*;
use crate::short::*;

const A_DATE: u64 = 20_261_225;

fn at_tier(tier: u32) -> RunChoices {
    RunChoices {
        tier,
        ..RunChoices::default()
    }
}

fn start(choices: &RunChoices, seed: u64) -> Play {
    Play::new(&choices.setup(&LIBRARY, "voyage", seed).unwrap())
}

#[test]
fn each_tier_adds_one_twist_to_those_below() {
    let twist_count = |tier| voyage(&start(&at_tier(tier), 0)).def().twists(0).count();
    assert_eq!([0, 1, 10].map(twist_count), [0, 1, 10]);

    let top = start(&at_tier(10), 0);
    let bottom = start(&at_tier(0), 0);
    assert_eq!(top.ledger().lives(), bottom.ledger().lives() - 1);
    assert!(top.stage().def().toughness.0 > bottom.stage().def().toughness.0);
}

#[test]
fn a_tier_that_is_not_there_is_refused() {
    let refusal = |level| {
        at_tier(11)
            .setup(&LIBRARY, level, 0)
            .unwrap_err()
            .to_string()
    };

    assert!(refusal("voyage").contains("from 0 to 10"));
    assert!(refusal("nebula-01").contains("only a voyage has tiers"));
}

/// Fires and takes every first choice, until the voyage ends.
fn play_out(setup: Setup) -> Recording {
    let mut run = Recording::new(setup);
    while !run.is_over() {
        let is_firing = run.game().tick().is_multiple_of(2);
        run.step(idle().holding(Button::Fire, is_firing).choosing(0));
    }
    run
}

#[test]
fn a_win_opens_the_next_tier_and_no_more() {
    let twist = json!({"name": "Dear", "bends": {"prices": 2}});
    let library = short_library(
        &["skirmish"],
        json!({"tiers": [twist, twist, twist]}),
        json!({}),
    );
    let mut progress = Progress::default();

    for tier in 0..2 {
        assert_eq!(progress.open_tier("short", 3), tier);
        let run = play_out(at_tier(tier).setup(&library, "short", 0).unwrap());
        assert_eq!(run.game().outcome(), Outcome::Won);
        progress.note(&run);
    }
    assert_eq!(progress.open_tier("short", 3), 2);
}

#[test]
fn the_endless_form_goes_round_until_the_ship_is_lost() {
    let keys = json!({"cards": [], "endless": {"name": "Again", "bends": {"stars": 1}}, "boards": {"pieces": [["one"]]}});
    let library = short_library(&["skirmish", "board"], keys, json!({}));

    let run = play_out(
        RunChoices::default()
            .setup(&library, "short-endless", 0)
            .unwrap(),
    );

    let voyage = run.game().voyage().unwrap();
    let (column, _) = voyage.journey().place();
    assert_eq!(run.game().outcome(), Outcome::Lost);
    assert!(voyage.map()[column].lap >= 2);
    assert!(run.replay().verify().is_ok());
}

#[test]
fn unlocks_widen_the_deck_but_the_daily_is_the_same_for_everyone() {
    let newcomer = RunChoices {
        unlocked: Some(0),
        ..RunChoices::default()
    };
    let veteran = RunChoices::default();
    let deck_size = |choices, seed| voyage(&start(choices, seed)).def().open_cards().len();

    assert_eq!([deck_size(&newcomer, 1), deck_size(&veteran, 1)], [17, 25]);
    assert!(
        newcomer.setup(&LIBRARY, "voyage", A_DATE).unwrap()
            == veteran.setup(&LIBRARY, "voyage", A_DATE).unwrap()
    );
}

#[test]
fn each_day_has_one_twist_and_the_next_day_another() {
    let twists = |seed| {
        let play = start(&RunChoices::default(), seed);
        let names: Vec<String> = voyage(&play)
            .def()
            .twists(seed)
            .map(|twist| twist.name.clone())
            .collect();
        names
    };

    assert_eq!(twists(A_DATE).len(), 1);
    assert_ne!(twists(A_DATE), twists(A_DATE + 1));
}

fn read_dare(code: &str) -> Result<Dare, String> {
    let file = share_code::decode_file(code.as_bytes()).map_err(|error| error.to_string())?;
    Dare::read(&file, &LIBRARY).map_err(|error| error.to_string())
}

#[test]
fn a_challenge_code_gives_the_same_voyage_and_a_score_to_beat() {
    let choices = RunChoices {
        ship: Some("lance".into()),
        unlocked: Some(1),
        ..at_tier(3)
    };
    let run = play_out(choices.setup(&LIBRARY, "voyage", 77).unwrap());
    let code = Dare::of(run.game().voyage().unwrap()).code();
    assert!(code.len() < 200, "{code}");

    let dare = read_dare(&code).unwrap();
    let answer = play_out(dare.run().setup(&LIBRARY, dare.seed).unwrap());

    assert_eq!(answer.game().hash(), run.game().hash());
    assert_eq!(
        answer.game().voyage().unwrap().def().terms.to_beat,
        Some(run.game().ledger().score())
    );
}

#[test]
fn a_stored_challenge_code_opens() {
    let dare = read_dare(include_str!("../fixtures/format-1/challenge.txt")).unwrap();

    assert_eq!(
        (dare.level.as_str(), dare.seed, dare.tier, dare.score),
        ("voyage", 77, 3, 123_450)
    );
}

#[test]
fn a_challenge_that_cannot_be_played_is_refused_with_the_reason() {
    let good = json!({"format": 1, "dare": "voyage", "seed": 1, "tier": 0, "difficulty": "normal", "score": 5});

    for (change, reason) in [
        (json!({"format": 2}), "newer"),
        (json!({"tier": 11}), "from 0 to 10"),
        (json!({"dare": "nebula-01"}), "not a voyage"),
        (json!({"ship": "raft"}), "raft"),
        (json!({"unlocked": 9}), "more unlocked"),
    ] {
        let file = Source::new("code", merged(good.clone(), change).to_string());
        let error = Dare::read(&file, &LIBRARY).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
