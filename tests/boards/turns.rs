//! Launching, hitting, scoring, and how a turn and a game end.

use pegnova::math::vec2;
use pegnova::sim::{Button, Outcome};
use serde_json::json;

use crate::common::*;

#[test]
fn releasing_fire_launches_and_costs_one_ball() {
    let mut play = board(json!({}));
    play.run(0.5, hold(Button::Fire).aimed(20.0));
    assert_eq!(
        (play.count("launch"), play.board().player().balls_left),
        (0, 5)
    );
    play.step(idle());
    assert_eq!(
        (
            play.numbers("launch", "angle"),
            play.board().player().balls_left
        ),
        (vec![20.0], 4)
    );
    assert!(
        play.board().balls()[0].velocity.x > 0.0,
        "a positive angle is to the right"
    );
}

#[test]
fn an_aim_past_the_limit_clamps_and_still_fires() {
    assert_eq!(
        board(json!({})).launch(140.0).numbers("launch", "angle"),
        [85.0]
    );
    assert_eq!(
        board(json!({"physics": {"aim_limit": 30}}))
            .launch(-60.0)
            .numbers("launch", "angle"),
        [-30.0]
    );
}

#[test]
fn a_click_during_a_turn_neither_fires_nor_costs_a_ball() {
    let mut play = board(json!({}));
    play.launch(0.0)
        .launch(40.0)
        .until("turn_end", hold(Button::Fire))
        .wait(1.0);
    assert_eq!(
        (
            play.count("launch"),
            play.board().player().balls_left,
            play.board().aim()
        ),
        (1, 4, 0.0)
    );
}

#[test]
fn cancel_lets_go_without_firing() {
    assert_eq!(
        board(json!({}))
            .step(hold(Button::Fire))
            .step(hold(Button::Cancel))
            .wait(0.1)
            .count("launch"),
        0
    );
}

#[test]
fn a_peg_scores_at_once_stays_solid_and_goes_after_its_time() {
    let pegs = json!([{"at": [400, 400], "radius": 200, "score": 70}, {"at": [20, 20]}]);
    let mut play = board(json!({"pegs": pegs, "vanish": {"at_turn_end": false}}));
    play.launch(0.0).until("peg_hit", idle());
    assert_eq!((play.ledger().score(), play.board().pegs_left()), (70, 1));
    play.until("wall_hit", idle()).until("peg_removed", idle());
    assert_eq!(
        play.numbers("peg_removed", "tick")[0] - play.numbers("peg_hit", "tick")[0],
        360.0
    );
    assert_eq!(
        play.count("peg_hit"),
        1,
        "a lit peg is bounced off, and scores no more"
    );
}

#[test]
fn lit_pegs_go_in_a_ripple_when_the_turn_ends_first() {
    let pegs =
        json!([{"at": [400, 200]}, {"at": [200, 200]}, {"at": [600, 200]}, {"at": [20, 20]}]);
    let mut play = board(json!({"pegs": pegs, "vanish": {"after": 60, "ripple": 0.1}}));
    play.launch(0.0)
        .until("peg_hit", idle())
        .drop_at(203.0, 170.0)
        .until("peg_hit", idle());
    play.drop_at(603.0, 170.0)
        .until("peg_hit", idle())
        .until("turn_end", idle())
        .wait(1.0);
    let end = play.numbers("turn_end", "tick")[0];
    assert_eq!(play.numbers("peg_removed", "peg"), [0.0, 1.0, 2.0]);
    assert_eq!(
        play.numbers("peg_removed", "tick"),
        [end, end + 12.0, end + 24.0]
    );
}

#[test]
fn a_near_miss_counts_nothing() {
    let hits = |x: f32| {
        board(json!({"pegs": [{"at": [x, 400], "radius": 12}]}))
            .turn(0.0)
            .count("peg_hit")
    };
    assert_eq!((hits(419.8), hits(420.2)), (1, 0));
}

#[test]
fn one_contact_counts_once_however_long_it_lasts() {
    let slope = json!({"line": {"from": [200, 300], "to": [600, 360]}, "bricks": true, "hits": 9});
    let mut play = board(json!({"pegs": [slope]}));
    play.launch(80.0)
        .drop_at(230.0, 286.0)
        .until("turn_end", idle());
    assert_eq!(play.numbers("peg_hit", "hits_left"), [8.0]);
}

#[test]
fn each_bucket_pays_its_value_within_half_a_second_of_capture() {
    for (x, value) in [(100.0, 100.0), (400.0, 500.0), (700.0, 30.0)] {
        let mut play = board(json!({"buckets": [100, 500, 30]}));
        play.launch(0.0).drop_at(x, 600.0);
        while play.board().balls()[0].at.y < 720.0 - 62.0 {
            play.step(idle());
        }
        play.wait(0.5);
        assert_eq!(
            (play.numbers("bucket", "points"), play.count("turn_end")),
            (vec![value], 1)
        );
        assert_eq!(play.ledger().score() as f64, value);
    }
}

#[test]
fn the_classic_score_is_a_plain_sum() {
    let mut play = board(
        json!({"pegs": [{"arc": {"center": [400, 250], "radius": 300, "from": -70, "to": 0}, "bricks": true, "count": 9}]}),
    );
    play.launch(0.0)
        .drop_at(140.0, 340.0)
        .until("turn_end", idle());
    assert!(play.count("peg_hit") > 5);
    assert_eq!(
        (play.ledger().score(), play.ledger().multiplier()),
        (10 * play.count("peg_hit") as u64 + 100, 1)
    );
}

#[test]
fn running_out_of_balls_loses_and_clearing_with_the_last_wins() {
    let keys = json!({"balls": 2, "pegs": [{"at": [403, 120]}]});
    assert_eq!(
        board(keys.clone()).turn(60.0).game.outcome(),
        Outcome::Running
    );
    assert_eq!(
        board(keys.clone()).turn(60.0).turn(60.0).game.outcome(),
        Outcome::Lost
    );
    assert_eq!(
        board(keys).turn(60.0).turn(0.0).game.outcome(),
        Outcome::Won
    );
}

#[test]
fn lindslay_mode_stops_the_ball_at_the_cursor_and_marks_the_attempt() {
    let mut play = board(json!({}));
    assert!(
        !play.drop_at(100.0, 100.0).board().player().tally.assisted,
        "with no live ball it does nothing"
    );
    play.launch(50.0)
        .wait(0.2)
        .step(hold(Button::Teleport).pointing(vec2(150.0, 200.0)));
    let ball = &play.board().balls()[0];
    assert!(
        ball.at.distance(vec2(150.0, 200.0)) < 0.1 && ball.velocity.length() < 5.1,
        "{ball:?}"
    );
    assert_eq!(play.game.summary().assisted, Some(true));
}

#[test]
fn a_ball_hanging_in_mid_air_does_not_end_the_turn() {
    let mut play = board(json!({}));
    play.launch(0.0);
    for _ in 0..600 {
        play.drop_at(300.0, 300.0);
    }
    assert_eq!(
        (
            play.count("turn_end"),
            play.count("nudge"),
            play.board().is_ready()
        ),
        (0, 0, false)
    );
}
