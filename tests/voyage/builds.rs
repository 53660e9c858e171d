//! Slots and fusions.

use pegnova::content::voyage::VoyageDef;
use pegnova::sim::voyage::{Choice, JourneyState};
use serde_json::{Value, json};

use crate::common::*;
use crate::short::*;

fn with_slots(slots: u32, cards: Value) -> Play {
    let keys =
        json!({"slots": slots, "cards": cards, "fusions": ["wildfire"], "pass": {"credits": 15}});
    short(&["skirmish"; 6], keys, json!({}))
}

#[test]
fn a_card_with_no_slot_waits_for_one_to_be_given_up() {
    let mut play = with_slots(1, json!(["pierce", "homing"]));
    earn(&mut play, "pierce");
    earn(&mut play, "pierce");

    earn(&mut play, "homing");
    assert_eq!(state(&play), JourneyState::Swapping);
    choose(&mut play, Choice::Reconsider);
    assert_eq!(held(&play), ["pierce", "pierce"]);

    choose(&mut play, Choice::Card("homing".into()));
    choose(&mut play, Choice::Discard("pierce".into()));
    assert_eq!(held(&play), ["homing"]);
    assert_eq!(play.events("discard")[0]["powerup"], "pierce");
}

#[test]
fn passing_over_the_cards_pays() {
    let mut play = with_slots(1, json!(["pierce"]));
    sit_out(&mut play);

    choose(&mut play, Choice::Pass);

    assert_eq!((credits(&play), held(&play).len()), (15, 0));
    assert_eq!(state(&play), JourneyState::Routing);
}

#[test]
fn two_halves_fuse_with_no_free_slot_and_later_cards_add_to_the_fusion() {
    let mut play = with_slots(2, json!(["ember", "split", "pierce"]));
    for card in ["ember", "ember", "pierce", "split"] {
        earn(&mut play, card);
    }

    assert_eq!(held(&play), ["pierce", "wildfire", "wildfire"]);
    let fuse = play.events("fuse")[0];
    assert_eq!(
        json!([fuse["fusion"], fuse["from"]]),
        json!(["wildfire", ["ember", "split"]])
    );

    earn(&mut play, "ember");
    assert_eq!(voyage(&play).build().copies("wildfire"), 3);

    move_on(&mut play);
    assert!(play.stage().player().gun().traits.burst_count > 0);
    sit_out(&mut play);
    assert_eq!(
        voyage(&play).cards(),
        ["pierce"],
        "the fusion's stack is full"
    );
}

#[test]
fn a_stop_offers_a_card_of_the_family_that_the_map_promised() {
    for seed in 0..50 {
        let play = Play::new(&on_seed(seed));
        let voyage = voyage(&play);
        let VoyageDef { families, .. } = voyage.def();

        let promised = &families[voyage.stop().family.unwrap()];
        assert!(promised.cards.contains(&voyage.cards()[0]), "seed {seed}");
    }
}

#[test]
fn every_fusion_has_an_effect_that_neither_half_has() {
    let pack = LIBRARY.pack();
    let kinds = |id: &str| -> Vec<_> {
        let effects = &pack.powerup(id).unwrap().effects;
        effects.iter().map(std::mem::discriminant).collect()
    };

    for (id, fusion) in pack.fusions.iter() {
        let of_halves = [kinds(&fusion.from[0]), kinds(&fusion.from[1])].concat();
        assert!(
            kinds(id).iter().any(|kind| !of_halves.contains(kind)),
            "{id}"
        );
    }
}
