//! Launching, hitting, scoring, and how a turn and a game end.

use pegnova::content::board::RIM_HEIGHT;
use pegnova::math::vec2;
use pegnova::sim::{Button, Outcome};
use serde_json::json;

use crate::common::*;

/// The height of the buckets' mouths, on a board of the usual size.
const BUCKET_MOUTH_Y: f32 = 720.0 - RIM_HEIGHT;

#[test]
fn releasing_fire_launches_and_costs_one_ball() {
    let mut play = board(json!({}));

    play.run(0.5, hold(Button::Fire).aimed(20.0));
    assert_eq!(play.count("launch"), 0);
    assert_eq!(play.balls_left(), 5);

    play.step(idle());
    assert_eq!(play.numbers("launch", "angle"), [20.0]);
    assert_eq!(play.balls_left(), 4);
    assert!(
        play.first_ball().velocity.x > 0.0,
        "a positive angle is to the right"
    );
}

#[test]
fn an_aim_past_the_limit_clamps_and_still_fires() {
    let mut usual = board(json!({}));
    usual.launch(140.0);
    assert_eq!(usual.numbers("launch", "angle"), [85.0]);

    let mut narrow = board(json!({"physics": {"aim_limit": 30}}));
    narrow.launch(-60.0);
    assert_eq!(narrow.numbers("launch", "angle"), [-30.0]);
}

#[test]
fn a_click_during_a_turn_neither_fires_nor_costs_a_ball() {
    let mut play = board(json!({}));

    play.launch(0.0).launch(40.0);
    play.until("turn_end", hold(Button::Fire)).wait(1.0);

    assert_eq!(play.count("launch"), 1);
    assert_eq!(play.balls_left(), 4);
    assert_eq!(play.board().aim(), 0.0);
}

#[test]
fn cancel_lets_go_without_firing() {
    let mut play = board(json!({}));

    play.step(hold(Button::Fire));
    play.step(hold(Button::Cancel)).wait(0.1);

    assert_eq!(play.count("launch"), 0);
}

#[test]
fn a_peg_scores_at_once_stays_solid_and_goes_after_its_time() {
    let pegs = json!([{"at": [400, 400], "radius": 200, "score": 70}, {"at": [20, 20]}]);
    let mut play = board(json!({"pegs": pegs, "vanish": {"at_turn_end": false}}));

    play.launch(0.0).until("peg_hit", idle());
    assert_eq!(play.ledger().score(), 70);
    assert_eq!(play.board().pegs_left(), 1);

    play.until("wall_hit", idle()).until("peg_removed", idle());
    let lit_at = play.numbers("peg_hit", "tick")[0];
    let removed_at = play.numbers("peg_removed", "tick")[0];
    assert_eq!(removed_at - lit_at, 360.0);
    assert_eq!(
        play.count("peg_hit"),
        1,
        "a lit peg is bounced off, and scores no more"
    );
}

#[test]
fn lit_pegs_go_in_a_ripple_when_the_turn_ends_first() {
    let mut play = board(json!({
        "pegs": [{"at": [400, 200]}, {"at": [200, 200]}, {"at": [600, 200]}, {"at": [20, 20]}],
        "vanish": {"after": 60, "ripple": 0.1},
    }));

    play.launch(0.0).until("peg_hit", idle());
    play.drop_at(203.0, 170.0).until("peg_hit", idle());
    play.drop_at(603.0, 170.0).until("peg_hit", idle());
    play.until("turn_end", idle()).wait(1.0);

    let end = play.numbers("turn_end", "tick")[0];
    assert_eq!(play.numbers("peg_removed", "peg"), [0.0, 1.0, 2.0]);
    assert_eq!(
        play.numbers("peg_removed", "tick"),
        [end, end + 12.0, end + 24.0]
    );
}

#[test]
fn a_near_miss_counts_nothing() {
    let hits_on_a_peg_at = |x: f32| {
        let mut play = board(json!({"pegs": [{"at": [x, 400], "radius": 12}]}));
        play.turn(0.0).count("peg_hit")
    };

    // The ball falls at x = 400, and the two radii add up to 20.
    assert_eq!(hits_on_a_peg_at(419.8), 1);
    assert_eq!(hits_on_a_peg_at(420.2), 0);
}

#[test]
fn one_contact_counts_once_however_long_it_lasts() {
    let slope = json!({"line": {"from": [200, 300], "to": [600, 360]}, "bricks": true, "hits": 9});
    let mut play = board(json!({"pegs": [slope]}));

    play.launch(80.0).drop_at(230.0, 286.0);
    play.until("turn_end", idle());

    assert_eq!(play.numbers("peg_hit", "hits_left"), [8.0]);
}

#[test]
fn each_bucket_pays_its_value_within_half_a_second_of_capture() {
    for (x, value) in [(100.0, 100.0), (400.0, 500.0), (700.0, 30.0)] {
        let mut play = board(json!({"buckets": [100, 500, 30]}));

        play.launch(0.0).drop_at(x, 600.0);
        while play.first_ball().at.y < BUCKET_MOUTH_Y {
            play.step(idle());
        }
        play.wait(0.5);

        assert_eq!(play.numbers("bucket", "points"), [value]);
        assert_eq!(play.count("turn_end"), 1);
        assert_eq!(play.ledger().score() as f64, value);
    }
}

#[test]
fn the_classic_score_is_a_plain_sum() {
    let arc = json!({"center": [400, 250], "radius": 300, "from": -70, "to": 0});
    let mut play = board(json!({"pegs": [{"arc": arc, "bricks": true, "count": 9}]}));

    play.launch(0.0).drop_at(140.0, 340.0);
    play.until("turn_end", idle());

    let hits = play.count("peg_hit") as u64;
    let bucket_value = 100;
    assert!(hits > 5);
    assert_eq!(play.ledger().score(), 10 * hits + bucket_value);
    assert_eq!(play.ledger().multiplier(), 1);
}

#[test]
fn running_out_of_balls_loses_and_clearing_with_the_last_wins() {
    const HIT: f32 = 0.0;
    const MISS: f32 = 60.0;
    let outcome_after = |angles: &[f32]| {
        let mut play = board(json!({"balls": 2, "pegs": [{"at": [403, 120]}]}));
        for &angle in angles {
            play.turn(angle);
        }
        play.game.outcome()
    };

    assert_eq!(outcome_after(&[MISS]), Outcome::Running);
    assert_eq!(outcome_after(&[MISS, MISS]), Outcome::Lost);
    assert_eq!(outcome_after(&[MISS, HIT]), Outcome::Won);
}

#[test]
fn lindslay_mode_stops_the_ball_at_the_cursor_and_marks_the_attempt() {
    let mut play = board(json!({}));

    play.drop_at(100.0, 100.0);
    assert!(
        !play.board().player().tally.assisted,
        "with no live ball it does nothing"
    );

    let cursor = vec2(150.0, 200.0);
    play.launch(50.0).wait(0.2);
    play.step(hold(Button::Teleport).pointing(cursor));

    let ball = play.first_ball();
    assert!(ball.at.distance(cursor) < 0.1, "{ball:?}");
    assert!(ball.velocity.length() < 5.1, "{ball:?}");
    assert_eq!(play.game.summary().assisted, Some(true));
}

#[test]
fn a_ball_hanging_in_mid_air_does_not_end_the_turn() {
    let mut play = board(json!({}));

    play.launch(0.0);
    for _ in 0..600 {
        play.drop_at(300.0, 300.0);
    }

    assert_eq!(play.count("turn_end"), 0);
    assert_eq!(play.count("nudge"), 0);
    assert!(!play.board().is_ready());
}
