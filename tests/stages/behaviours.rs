//! Enemies that do more than fly and fire, and what a death shows.

use pegnova::math::vec2;
use pegnova::sim::{Button, Culprit};
use serde_json::{Value, json};

use crate::common::*;

/// One enemy with these keys, straight ahead of the ship.
fn facing(enemy: Value) -> Play {
    stage(
        json!({"enemies": {"it": enemy}, "timeline": [{"time": 0, "enemy": "it", "at": [270, 400]}]}),
    )
}

#[test]
fn a_diver_neither_fires_nor_is_hit_while_it_is_under() {
    let steady_fire = json!({"steps": [{"repeat": {"steps": [{"fire": {"direction": {"absolute": 90}}}, {"wait": 0.1}]}}]});
    let mut play =
        facing(json!({"hp": 1000, "dives": {"under": 2, "up": 1}, "pattern": steady_fire}));
    play.run(6.0, hold(Button::Fire));

    for event in ["hit", "enemy_fire"] {
        let ticks = play.numbers(event, "tick");
        assert!(ticks.len() >= 18, "{event}");
        assert!(
            ticks
                .iter()
                .all(|tick| (tick + 1.0) % 360.0 >= 240.0 || (tick + 1.0) % 360.0 == 0.0),
            "{ticks:?}"
        );
    }
}

#[test]
fn a_riposte_answers_hits_but_not_every_one() {
    let mut play = facing(
        json!({"hp": 1000, "riposte": {"steps": [{"fire": {"direction": {"absolute": 90}}}]}}),
    );
    assert_eq!(play.wait(1.0).count("enemy_fire"), 0);

    play.run(2.2, hold(Button::Fire));
    assert_eq!([play.count("hit"), play.count("enemy_fire")], [20, 4]);
}

#[test]
fn a_guard_keeps_shots_off_its_neighbour_until_it_has_gone() {
    let leaves = json!({"legs": [{"time": 2}, {"time": 0.1, "by": [0, -900]}]});
    let mut play = stage(json!({
        "enemies": {"warder": {"guards": 150, "path": leaves}},
        "timeline": [{"time": 0, "enemy": "dummy", "at": [270, 400]}, {"time": 0, "enemy": "warder", "at": [370, 400]}],
    }));

    play.run(1.9, hold(Button::Fire));
    assert!(play.count("hit") > 10 && play.count("kill") == 0);
    assert_eq!(play.run(0.5, hold(Button::Fire)).count("kill"), 1);
}

#[test]
fn a_pull_drags_the_ship_but_never_faster_than_it_can_fly() {
    let dragged = |pull: u32, command| {
        620.0
            - facing(json!({"pull": pull}))
                .run(1.0, command)
                .game
                .player()
                .ship
                .at
                .y
    };
    assert_near(dragged(60, idle()), 60.0, 1.0);
    assert!(dragged(5_000, hold(Button::Focus).moving(vec2(0.0, 1.0))) < 0.0);
}

#[test]
fn an_enemy_cancels_the_bullets_near_it_into_score() {
    let two_rings = json!({"steps": [{"fire": {"count": 6, "speed": 1}}, {"fire": {"count": 4, "speed": 200, "direction": {"absolute": 45}}}]});
    let mut play = stage(json!({
        "rules": {"scoring": {"cancel_points": 10}},
        "enemies": {"it": {"cancels": 30, "pattern": two_rings}},
        "timeline": [{"time": 0, "enemy": "it", "at": [270, 400]}],
    }));

    play.until("kill", hold(Button::Fire));
    assert_eq!(play.numbers("cancel_score", "points"), [60.0]);
    assert_eq!(play.stage().bullets().len(), 4);
}

#[test]
fn homing_shots_do_not_give_away_an_unseen_secret() {
    let secrets_found = |x: u32, unseen: bool| {
        let mut play = stage(json!({
            "loadout": {"powerups": ["homing"]},
            "enemies": {"it": {"hp": 4, "unseen": unseen}},
            "timeline": [{"time": 0, "enemy": "it", "at": [x, 300], "secret": true}],
        }));
        play.run(2.0, hold(Button::Fire)).count("secret_found")
    };

    assert_eq!(
        [
            secrets_found(320, false),
            secrets_found(320, true),
            secrets_found(270, true)
        ],
        [1, 0, 1]
    );
}

#[test]
fn a_death_keeps_what_caused_it() {
    let culprit = |enemy: Value| {
        facing(enemy)
            .until("death", idle())
            .game
            .player()
            .ship
            .last_hit
            .clone()
            .unwrap()
            .0
    };

    let Culprit::Bullet { at, velocity, .. } =
        culprit(json!({"pattern": {"steps": [{"fire": {}}]}}))
    else {
        panic!("expected a bullet");
    };
    assert!(at.distance(vec2(270.0, 620.0)) < 8.0 && velocity.y > 149.0);
    assert!(matches!(
        culprit(json!({"pattern": {"steps": [{"laser": {}}]}})),
        Culprit::Beam { .. }
    ));
    assert!(matches!(
        culprit(json!({"path": "descend"})),
        Culprit::Enemy { .. }
    ));
}
