//! Pegs that work in shifts or grow back, and conveyors.

use pegnova::sim::Outcome;
use serde_json::{Value, json};

use crate::common::*;

/// Which of six shots straight down hit a peg with these keys.
fn shots_that_hit(keys: Value) -> Vec<u32> {
    let peg = merged(json!({"at": [403, 300]}), keys);
    let mut play = board(json!({"pegs": [peg, {"at": [20, 20]}], "balls": 9}));

    let mut hitting = Vec::new();
    for shot in 1..=6 {
        let hits_before = play.count("peg_hit");
        if play.turn(0.0).count("peg_hit") > hits_before {
            hitting.push(shot);
        }
    }
    hitting
}

#[test]
fn a_peg_in_a_shift_is_there_for_every_other_shot_until_it_is_lit() {
    assert_eq!(shots_that_hit(json!({"shift": "odd", "hits": 2})), [1, 3]);
    assert_eq!(shots_that_hit(json!({"shift": "even", "hits": 2})), [2, 4]);
}

#[test]
fn a_peg_that_regrows_stays_away_for_so_many_shots() {
    assert_eq!(shots_that_hit(json!({"regrows": 1})), [1, 3, 5]);
    assert_eq!(shots_that_hit(json!({"regrows": 2})), [1, 4]);
}

#[test]
fn pegs_that_regrow_need_not_be_cleared() {
    let pegs = json!([{"at": [403, 300]}, {"at": [20, 20], "regrows": 1}]);

    let outcome = board(json!({"pegs": pegs})).turn(0.0).game.outcome();

    assert_eq!(outcome, Outcome::Won);
}

#[test]
fn a_conveyor_carries_a_ball_at_its_speed_either_way() {
    for speed in [120.0, -120.0] {
        let belt =
            json!({"line": {"from": [50, 400], "to": [750, 400]}, "belt": speed, "bounce": 0});
        let mut play = board(json!({"ramps": [belt]}));

        play.launch(0.0).drop_at(400.0, 380.0).wait(1.5);

        assert_near(play.first_ball().velocity.x, speed, 10.0);
    }
}
