//! Traders and signals.

use std::collections::BTreeSet;

use pegnova::run::RunChoices;
use pegnova::sim::voyage::{Choice, JourneyState, Ware};
use serde_json::{Value, json};

use crate::common::*;
use crate::short::*;

/// A ship with one `pierce` and these credits, at a stop of this kind.
fn calling(kind: &str, credits: u32, seed: u64, keys: Value) -> Play {
    let base = json!({
        "cards": ["pierce", "homing", "split"],
        "slots": 2,
        "relics": ["halo", "mitt"],
        "rewards": [{"credits": credits}],
        "rules": {"lives": {"start": 3, "max": 4}},
        "trader": {"card_price": 40, "relic_price": 70, "reroll_price": 10, "repair_price": 60},
    });
    let library = short_library(&["skirmish", kind], merged(base, keys), json!({}));
    let mut play = Play::new(
        &RunChoices::default()
            .setup(&library, "short", seed)
            .unwrap(),
    );

    earn(&mut play, "pierce");
    move_on(&mut play);
    play
}

fn buy(id: &str) -> Choice {
    Choice::Buy(Ware::Powerup(id.into()))
}

#[test]
fn a_trader_sells_buys_rerolls_and_repairs() {
    let mut play = calling("trader", 200, 0, json!({}));

    choose(&mut play, buy("homing"));
    choose(&mut play, Choice::Sell("pierce".into()));
    choose(&mut play, Choice::Buy(Ware::Relic("halo".into())));
    choose(&mut play, Choice::Reroll);
    choose(&mut play, Choice::Reroll);
    choose(&mut play, Choice::Repair);

    let prices = [-40.0, 20.0, -70.0, -10.0, -20.0, -60.0];
    assert_eq!(play.numbers("trade", "credits"), prices);
    assert_eq!(credits(&play), 20);
    assert_eq!(held(&play), ["homing"]);
    assert!(voyage(&play).journey().has_relic("halo"));
    assert_eq!(voyage(&play).journey().carry.lives, 4);

    choose(&mut play, Choice::MoveOn);
    assert_eq!(state(&play), JourneyState::Routing);
}

#[test]
fn a_trader_takes_nothing_for_what_cannot_be_paid_for_or_used() {
    let mut poor = calling("trader", 39, 0, json!({}));
    choose(&mut poor, buy("homing"));
    assert_eq!((credits(&poor), held(&poor).len()), (39, 1));

    let mut full = calling(
        "trader",
        200,
        0,
        json!({"slots": 1, "rules": {"lives": {"max": 3}}}),
    );
    choose(&mut full, buy("homing"));
    choose(&mut full, Choice::Repair);
    assert_eq!((credits(&full), full.count("trade")), (200, 0));
}

#[test]
fn both_games_pay_credits() {
    let keys = json!({"medals": {"credits": 2}, "boards": {"star": {"credits": 3}}});
    let mut play = short(&["skirmish", "board"], keys, json!({}));

    move_on(&mut play);
    assert_eq!(credits(&play), 10);

    shoot_out(&mut play, HIT);
    assert_eq!(credits(&play), 13);
}

#[test]
fn a_gamble_costs_its_stake_and_goes_both_ways() {
    let mut ends = BTreeSet::new();

    for seed in 0..12 {
        let mut play = calling("signal", 20, seed, json!({"signals": ["dice"]}));
        choose(&mut play, Choice::Answer(2));
        assert_eq!(
            state(&play),
            JourneyState::Hailing,
            "the large bet is too dear"
        );

        choose(&mut play, Choice::Answer(1));
        ends.insert((play.events("signal")[0]["lucky"] == true, credits(&play)));
    }

    assert_eq!(Vec::from_iter(ends), [(false, 0), (true, 70)]);
}

#[test]
fn an_answer_can_upgrade_the_build_or_owe_cards_and_bring_a_curse() {
    let mut play = calling("signal", 0, 0, json!({"signals": ["shrine"]}));
    choose(&mut play, Choice::Answer(1));
    assert_eq!(held(&play), ["pierce"; 3]);
    assert_eq!(voyage(&play).journey().carry.lives, 2);

    let mut play = calling("signal", 0, 0, json!({"signals": ["library"]}));
    choose(&mut play, Choice::Answer(2));
    choose(&mut play, Choice::MoveOn);
    for _ in 0..2 {
        choose(&mut play, Choice::Card("homing".into()));
    }
    assert!(voyage(&play).journey().has_relic("debt"));
    assert_eq!(state(&play), JourneyState::Routing);
}
