//! Relics, and how they cross from one game to the other.

use pegnova::sim::voyage::{Choice, JourneyState};
use pegnova::sim::weapons::RemnantKind;
use serde_json::{Value, json};

use crate::common::*;
use crate::short::*;

/// A voyage that has found one relic at its first stop, and is at the first of `kinds`.
fn with_relic(id: &str, kinds: &[&str], keys: Value) -> Play {
    let base = json!({"cards": [], "relics": [id], "rewards": [{"relics": 1}]});
    let mut play = short(
        &[&["skirmish"], kinds].concat(),
        merged(base, keys),
        json!({}),
    );

    sit_out(&mut play);
    choose(&mut play, Choice::Relic(id.into()));
    assert_eq!(play.events("relic")[0]["relic"], id);
    move_on(&mut play);
    play
}

#[test]
fn a_relic_counts_on_from_stop_to_stop_and_banks_balls_for_the_next_board() {
    let mut play = with_relic("tithe", &["skirmish", "skirmish", "board"], json!({}));

    move_on(&mut play);
    move_on(&mut play);

    // It acts at every second of ten medals.
    assert_eq!(play.count("relic_acts"), 5);
    assert_eq!(play.balls_left(), 1 + 5);
}

#[test]
fn a_relic_is_found_once_and_its_price_never_takes_the_last_life() {
    let mut play = with_relic("purse", &["skirmish"], json!({}));
    assert_eq!((credits(&play), play.ledger().lives()), (10, 1));

    sit_out(&mut play);
    assert_eq!(state(&play), JourneyState::Routing);
}

#[test]
fn pegs_left_standing_are_cover_in_the_next_flight_only() {
    let keys = json!({"boards": {"pieces": [["crowd"]]}});
    let mut play = with_relic("rampart", &["board", "skirmish", "skirmish"], keys);
    let cover = |play: &Play| {
        let remnants = play.stage().remnants().iter();
        remnants
            .filter(|remnant| remnant.kind == RemnantKind::Cover)
            .count()
    };

    shoot_out(&mut play, HIT);
    move_on(&mut play);
    assert_eq!(cover(&play), 3);

    move_on(&mut play);
    assert_eq!(cover(&play), 0);
}

#[test]
fn a_flawless_flight_arms_the_next_board_and_not_the_flight_between() {
    let mut play = with_relic("halo", &["skirmish", "skirmish", "board"], json!({}));

    move_on(&mut play);
    assert_eq!(play.stage().player().gun().traits.pierces, 0);

    move_on(&mut play);
    assert_eq!(play.board().player().gun().traits.pierces, 3);
}

#[test]
fn a_miss_earns_a_ball_no_more_often_than_the_relic_says() {
    let mut play = with_relic(
        "mirror-shard",
        &["board"],
        json!({"rewards": [{"relics": 1, "balls": 1}]}),
    );

    let mut shots = 0;
    while state(&play) == JourneyState::Playing {
        play.turn(MISS).wait(0.5);
        shots += 1;
    }
    assert_eq!(shots, 2 + 2);
}

#[test]
fn half_of_the_relics_on_offer_cross_between_the_games() {
    use pegnova::content::relic::Happening::*;

    let play = Play::new(&on_seed(0));
    let on_offer = voyage(&play).def().open_relics();

    let crosses = |id: &&&String| {
        let Some(when) = &LIBRARY.pack().relics[**id].when else {
            return false;
        };
        let is_in_flight = matches!(
            when.on,
            Kill | Graze | Medal | Death | Phase | Flawless | SpareBomb
        );
        if is_in_flight {
            when.next_board.is_some() || when.gives.balls.0 > 0
        } else {
            when.next_stage.is_some() || when.gives.bombs.0 > 0
        }
    };
    assert!(2 * on_offer.iter().filter(crosses).count() >= on_offer.len());
}
