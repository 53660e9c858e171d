//! Goals, time limits and grades on a board.

use pegnova::sim::{EndReason, Outcome};
use serde_json::{Value, json};

use crate::common::*;

/// A shot straight down lights these three with one blast. The fourth is out of its way.
fn with_cluster(keys: Value) -> Play {
    let pegs = json!([
        {"at": [403, 300], "blast": 80},
        {"at": [460, 300]},
        {"at": [340, 300]},
        {"at": [20, 20]},
    ]);
    board(merged(
        json!({"pegs": pegs, "balls": 2, "buckets": [0]}),
        keys,
    ))
}

fn end_reason(play: &Play) -> Option<EndReason> {
    play.board().goal().end_reason()
}

fn grade(play: &Play) -> Value {
    json!(play.game.summary())["grade"].clone()
}

#[test]
fn a_goal_is_won_at_its_figure_and_not_one_short_of_it() {
    let score = with_cluster(json!({})).turn(0.0).ledger().score();
    let reached = [("pegs_in_a_shot", 3), ("pegs", 3), ("score", score)];

    for (key, figure) in reached {
        let mut met = with_cluster(json!({"goal": {key: figure}}));
        let mut short = with_cluster(json!({"goal": {key: figure + 1}}));

        assert_eq!(end_reason(met.turn(0.0)), Some(EndReason::GoalMet), "{key}");
        assert_eq!(end_reason(short.turn(0.0)), None, "{key}");
        let after_last_ball = end_reason(short.turn(0.0));
        assert_eq!(after_last_ball, Some(EndReason::OutOfBalls), "{key}");
    }
}

#[test]
fn pegs_in_a_shot_do_not_add_up_over_shots() {
    let two_in_line = json!([{"at": [403, 300]}, {"at": [403, 500]}, {"at": [20, 20]}]);
    let after_two_shots = |goal: Value| {
        let mut play = board(json!({"pegs": two_in_line, "goal": goal}));
        play.turn(0.0).turn(0.0);
        assert_eq!(play.count("peg_hit"), 2);
        play.game.outcome()
    };

    assert_eq!(after_two_shots(json!({"pegs": 2})), Outcome::Won);
    assert_eq!(
        after_two_shots(json!({"pegs_in_a_shot": 2})),
        Outcome::Running
    );
}

#[test]
fn every_key_of_a_goal_must_be_met() {
    let goal = json!({"pegs": 3, "catches": 2});
    let mut play = with_cluster(json!({"goal": goal, "catcher": {"width": 800}}));

    assert_eq!(play.turn(0.0).game.outcome(), Outcome::Running);
    assert_eq!(play.turn(0.0).game.outcome(), Outcome::Won);
}

#[test]
fn the_usual_goal_counts_too_only_when_it_is_asked_for() {
    let mut play = with_cluster(json!({"goal": {"pegs": 3, "clear": true}}));

    assert_eq!(play.turn(0.0).game.outcome(), Outcome::Running);
}

#[test]
fn a_trick_is_asked_for_by_its_name() {
    let tricks = json!([
        {"name": "Trio", "points": 1, "for": {"pegs": 3}},
        {"name": "Quartet", "points": 1, "for": {"pegs": 4}},
    ]);
    let outcome_asking = |name: &str| {
        let keys = json!({"prizes": {"tricks": tricks}, "goal": {"tricks": {name: 1}}});
        with_cluster(keys).turn(0.0).game.outcome()
    };

    assert_eq!(outcome_asking("Trio"), Outcome::Won);
    assert_eq!(outcome_asking("Quartet"), Outcome::Running);
}

#[test]
fn time_runs_out_while_aiming_and_with_a_ball_in_the_air() {
    let mut aiming = with_cluster(json!({"time_limit": 2}));
    assert_eq!(end_reason(aiming.wait(1.9)), None);
    assert_eq!(end_reason(aiming.wait(0.2)), Some(EndReason::OutOfTime));

    let mut late = with_cluster(json!({"time_limit": 2, "goal": {"pegs": 1}}));
    late.wait(1.9).launch(0.0).wait(0.2);
    assert_eq!(end_reason(&late), Some(EndReason::OutOfTime));
}

#[test]
fn a_shot_that_met_the_goal_plays_out_past_the_time_limit() {
    let mut play = with_cluster(json!({"time_limit": 0.8, "goal": {"pegs": 1}}));

    play.turn(0.0);

    assert!(play.game.tick() > 120, "{}", play.game.tick());
    assert_eq!(end_reason(&play), Some(EndReason::GoalMet));
}

#[test]
fn a_forbidden_peg_loses_the_board_unless_a_mistake_is_allowed() {
    let pegs = json!([{"at": [403, 300], "forbidden": true}, {"at": [403, 500]}]);

    let mut strict = board(json!({"pegs": pegs}));
    strict.launch(0.0).until("mistake", idle());
    assert_eq!(end_reason(&strict), Some(EndReason::Mistake));

    let mut lenient = board(json!({"pegs": pegs, "goal": {"mistakes": 1}}));
    lenient.turn(0.0).turn(0.0);
    assert_eq!(lenient.count("mistake"), 1);
    assert_eq!(end_reason(&lenient), Some(EndReason::Cleared));
}

#[test]
fn a_win_is_graded_and_a_loss_is_not() {
    let grades = json!({"by": "shots", "silver": 2, "gold": 1});
    let grade_after = |wasted_shots: u32| {
        let mut play = with_cluster(json!({"goal": {"pegs": 3}, "grades": grades, "balls": 3}));
        for _ in 0..wasted_shots {
            play.turn(35.0);
        }
        if wasted_shots < 3 {
            play.turn(0.0);
        }
        grade(&play)
    };

    let earned = [0, 1, 2, 3].map(grade_after);

    assert_eq!(json!(earned), json!(["gold", "silver", "bronze", null]));
}

#[test]
fn a_boards_loadout_lasts_for_every_shot() {
    let level = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [20, 20]}], "loadout": ["triple"], "balls": 9});
    let mut play = Play::new(&setup_of(&level));

    for _ in 0..5 {
        play.turn(0.0);
    }

    assert_eq!(play.count("launch"), 15);
}
