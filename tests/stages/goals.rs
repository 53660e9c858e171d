//! Goals and time limits in a stage.

use pegnova::sim::{Button, EndReason};
use serde_json::{Value, json};

use crate::common::*;

/// Three dummies come straight ahead of the ship, a second apart.
fn gallery(keys: Value) -> Play {
    let cues = [0, 1, 2].map(|time| json!({"time": time, "enemy": "dummy", "at": [270, 400]}));
    stage(merged(json!({"timeline": cues, "duration": null}), keys))
}

fn end_reason(play: &Play) -> Option<EndReason> {
    play.stage().goal().end_reason()
}

#[test]
fn a_stage_is_won_on_the_kill_that_meets_its_goal() {
    for goal in [json!({"kills": 2}), json!({"score": 200})] {
        let mut play = gallery(json!({"goal": goal}));

        play.until("kill", hold(Button::Fire));
        assert_eq!(end_reason(&play), None, "{goal}");

        play.until("kill", hold(Button::Fire));
        assert_eq!(end_reason(&play), Some(EndReason::GoalMet), "{goal}");
    }
}

#[test]
fn a_goal_is_missed_when_the_timeline_or_the_duration_runs_out() {
    let mut spent = gallery(json!({"goal": {"kills": 4}}));
    spent.run(6.0, hold(Button::Fire));
    assert_eq!(spent.count("kill"), 3);
    assert_eq!(end_reason(&spent), Some(EndReason::GoalMissed));

    let mut over = gallery(json!({"goal": {"kills": 1}, "duration": 4}));
    assert_eq!(end_reason(over.wait(3.9)), None);
    assert_eq!(end_reason(over.wait(0.2)), Some(EndReason::GoalMissed));
}

#[test]
fn a_time_limit_loses_the_stage() {
    let mut play = gallery(json!({"goal": {"kills": 3}, "time_limit": 1.5}));

    play.run(2.0, hold(Button::Fire));

    assert_eq!(play.game.tick(), 180);
    assert_eq!(end_reason(&play), Some(EndReason::OutOfTime));
}

#[test]
fn surviving_outlasts_an_empty_timeline_and_wins_on_the_last_tick_of_the_limit() {
    let mut play = gallery(json!({"goal": {"survive": 5}, "time_limit": 5}));

    assert_eq!(end_reason(play.run(4.9, hold(Button::Fire))), None);
    assert_eq!(end_reason(play.wait(0.2)), Some(EndReason::GoalMet));
}

#[test]
fn shooting_one_ally_too_many_loses() {
    let goal = json!({"survive": 9, "mistakes": 1});
    let mut play = gallery(json!({"goal": goal, "enemies": {"dummy": {"ally": true}}}));

    play.until("mistake", hold(Button::Fire));
    assert_eq!(end_reason(&play), None);

    play.until("mistake", hold(Button::Fire));
    assert_eq!(end_reason(&play), Some(EndReason::Mistake));
}

#[test]
fn an_unarmed_ship_fires_nothing() {
    let mut play = gallery(json!({"goal": {"survive": 9}, "loadout": {"unarmed": true}}));

    play.run(2.0, hold(Button::Fire)).wait(1.0);

    assert_eq!(play.count("shot"), 0);
    assert_eq!(play.count("kill"), 0);
}
