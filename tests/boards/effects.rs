//! What each of the effects that burn, freeze, orbit and linger does to a ball.

use serde_json::{Value, json};

use crate::common::*;

/// A board with these pegs and one out of the way, under a gun with one effect.
fn rigged(effect: Value, pegs: Value) -> Play {
    let mut pegs = pegs.as_array().unwrap().clone();
    pegs.push(json!({"at": [20, 20]}));
    with_effects(json!([effect]), &board_json(json!({"pegs": pegs})))
}

/// An effect that changes nothing.
fn plain() -> Value {
    json!({"damage": {"multiply": 1}})
}

/// The pegs that a shot straight down hits, in order.
fn hit_by_a_drop(effect: Value, pegs: &Value) -> Vec<f64> {
    rigged(effect, pegs.clone())
        .turn(0.0)
        .numbers("peg_hit", "peg")
}

/// The first peg throws a dropped ball to the left, away from the rest.
fn row() -> Value {
    json!([{"at": [408, 300]}, {"at": [450, 300]}, {"at": [500, 300]}, {"at": [550, 300]}])
}

#[test]
fn fire_leaps_along_a_row_for_as_long_as_it_burns() {
    assert_eq!(hit_by_a_drop(plain(), &row()), [0.0]);
    assert_eq!(
        hit_by_a_drop(json!({"burn": {"share": 1, "time": 0.9}}), &row()),
        [0.0, 1.0, 2.0]
    );
}

#[test]
fn a_frozen_peg_shatters_whatever_its_hits() {
    let pegs = json!([{"at": [408, 300]}, {"at": [460, 300], "hits": 5}]);
    let mut play = rigged(json!({"freeze": {"radius": 80, "time": 1}}), pegs);

    play.launch(0.0)
        .until("freeze", idle())
        .drop_at(461.0, 250.0)
        .until("peg_hit", idle());

    assert_eq!(play.numbers("peg_hit", "hits_left"), [0.0, 0.0]);
}

#[test]
fn moons_mines_and_arcs_reach_pegs_that_the_ball_passes() {
    let wall = json!([{"line": {"from": [436, 200], "to": [436, 500]}, "count": 12}]);
    assert!(hit_by_a_drop(plain(), &wall).is_empty());

    for effect in [
        json!({"moons": {"count": 4, "radius": 52, "share": 1}}),
        json!({"mines": {"per_second": 3, "radius": 80, "share": 1}}),
        json!({"arc": {"range": 80, "share": 1}}),
    ] {
        assert!(hit_by_a_drop(effect.clone(), &wall).len() >= 2, "{effect}");
    }
}

#[test]
fn a_vortex_and_an_aftershock_hit_the_pegs_in_reach_and_no_others() {
    for effect in [
        json!({"vortex": {"radius": 60, "time": 0.3, "share": 1}}),
        json!({"aftershock": {"radius": 80, "share": 1}}),
    ] {
        assert_eq!(
            hit_by_a_drop(effect.clone(), &row()),
            [0.0, 1.0],
            "{effect}"
        );
    }
}

#[test]
fn a_mark_and_a_carom_each_send_the_ball_on_to_a_peg_that_it_would_miss() {
    let pegs = json!([{"at": [408, 300]}, {"at": [250, 290]}]);
    assert_eq!(hit_by_a_drop(plain(), &pegs), [0.0]);

    for effect in [
        json!({"mark": {"turn_rate": 900, "share": 0}}),
        json!({"carom": {"count": 1, "range": 200}}),
    ] {
        assert_eq!(
            hit_by_a_drop(effect.clone(), &pegs)[..2],
            [0.0, 1.0],
            "{effect}"
        );
    }
}

#[test]
fn a_weaving_ball_leaves_its_line() {
    let mut play = rigged(json!({"weave": {"angle": 30, "period": 0.4}}), json!([]));

    play.launch(0.0).wait(0.2);

    assert!((play.first_ball().at.x - 400.0).abs() > 10.0);
}

#[test]
fn a_boomerang_climbs_back_once_and_is_then_lost() {
    let mut play = rigged(json!({"boomerang": {"count": 1, "after": 0.3}}), json!([]));

    play.launch(20.0).until("rebound", idle());
    let turning_height = play.first_ball().at.y;
    play.wait(0.8);
    assert!(play.first_ball().at.y < turning_height - 200.0);

    play.until("turn_end", idle());
    assert_eq!((play.count("rebound"), play.count("bucket")), (1, 1));
}

#[test]
fn growing_steady_and_culling_balls_take_two_hits_off_a_peg() {
    let hits_left = |effect| {
        let mut play = rigged(effect, json!([{"at": [408, 500], "hits": 2}]));
        play.launch(0.0).until("peg_hit", idle());
        play.board().pegs()[0].hits_left
    };

    assert_eq!(hits_left(plain()), 1);
    assert_eq!(hits_left(json!({"grow": {"per_second": 4}})), 0);
    assert_eq!(hits_left(json!({"steady": {"share": 1, "time": 0.1}})), 0);
    assert_eq!(hits_left(json!({"cull": {"share": 0.1}})), 0);
}

#[test]
fn a_steady_ball_flies_straight_at_first() {
    let mut play = rigged(json!({"steady": {"share": 0, "time": 0.5}}), json!([]));

    let launched = play.launch(60.0).first_ball().velocity;
    let later = play.wait(0.4).first_ball().velocity;

    assert_near(later.y / later.x, f64::from(launched.y / launched.x), 0.01);
}

#[test]
fn pellets_and_a_twin_throw_more_for_one_ball() {
    let pellets = json!({"pellets": {"count": 3, "spread": 40, "time": 0.4, "share": 0.3}});
    let mut play = rigged(pellets, json!([]));
    assert_eq!(play.launch(30.0).board().balls().len(), 4);
    assert_eq!(play.until("turn_end", idle()).count("bucket"), 1);

    let mut play = rigged(json!({"mirror": {"share": 1}}), json!([]));
    assert_eq!(play.turn(30.0).numbers("launch", "angle"), [30.0, -30.0]);
    assert_eq!(play.balls_left(), 4);
}

#[test]
fn only_a_star_bursts() {
    let balls_after_hitting = |star: &str| {
        let pegs = json!([{"at": [408, 300], "star": star}, {"at": [20, 20], "star": "always"}]);
        let level =
            board_json(json!({"pegs": pegs, "stars": if star == "always" { 2 } else { 1 }}));
        let mut play = with_effects(json!([{"burst": {"count": 5, "share": 0.5}}]), &level);
        play.launch(0.0)
            .until("peg_hit", idle())
            .board()
            .balls()
            .len()
    };

    assert_eq!(
        [balls_after_hitting("always"), balls_after_hitting("never")],
        [6, 1]
    );
}

#[test]
fn an_erased_peg_goes_before_the_turn_ends() {
    let standing = |effect| {
        let mut play = rigged(effect, row());
        play.launch(0.0).until("peg_hit", idle()).wait(0.2);
        play.board().standing_solids().count()
    };

    assert_eq!(
        standing(plain()) - standing(json!({"erase": {"radius": 30}})),
        1
    );
}

#[test]
fn a_siphon_fills_the_gauge_at_each_peg() {
    let level = board_json(json!({"rules": "nebula", "pegs": row()}));
    let mut play = with_effects(json!([{"siphon": {"gauge": 7}}]), &level);

    assert_eq!(play.turn(0.0).ledger().gauge(), 7.0);
}
