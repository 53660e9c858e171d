//! Bullet patterns.

use pegnova::math::{Vec2, degrees_from_down, vec2};
use pegnova::sim::shooter::MAX_BULLETS;
use pegnova::sim::{Button, Difficulty, Drill, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// The ship is 45° to the right of straight down from the firer.
fn firing(steps: Value) -> Value {
    let cue = json!({"enemy": "rock", "at": [100, 100], "pattern": {"steps": steps}});
    stage_json(json!({"start": [500, 500], "timeline": [cue], "patterns": {
        "spray": {"params": {"n": 2, "pace": 50}, "steps": [{"fire": {"count": "n", "speed": "pace", "spread": 10}}]},
    }}))
}

/// Each bullet's direction and speed.
fn bullets(play: &Play) -> Vec<(f32, f32)> {
    play.stage()
        .bullets()
        .iter()
        .map(|it| {
            (
                degrees_from_down(it.velocity).round(),
                it.velocity.length().round(),
            )
        })
        .collect()
}

fn after(seconds: f32, steps: Value) -> Vec<(f32, f32)> {
    bullets(
        Play::new(&setup_of(&firing(steps)))
            .step(idle())
            .wait(seconds),
    )
}

#[test]
fn directions_are_aimed_absolute_relative_or_in_sequence() {
    let shot = |direction: Value| json!({"fire": {"direction": direction, "speed": 100}});
    let steps = json!([
        shot(json!({"aim": 5})),
        shot(json!({"absolute": -20})),
        shot(json!({"sequence": 7})),
        shot(json!({"relative": 30}))
    ]);
    assert_eq!(
        after(0.0, steps),
        [(50.0, 100.0), (-20.0, 100.0), (-13.0, 100.0), (30.0, 100.0)]
    );
}

#[test]
fn a_fan_is_centred_and_without_a_spread_is_a_ring() {
    assert_eq!(
        after(0.0, json!([{"fire": {"count": 3, "spread": 10}}])),
        [(35.0, 150.0), (45.0, 150.0), (55.0, 150.0)]
    );
    assert_eq!(
        after(0.0, json!([{"fire": {"count": 3}}])),
        [(45.0, 150.0), (165.0, 150.0), (-75.0, 150.0)]
    );
}

#[test]
fn repeats_count_and_waits_take_their_time() {
    let steps = json!([{"repeat": {"times": 3, "steps": [{"fire": {"speed": "20 + 10 * i"}}, {"wait": 0.25}]}}]);
    let mut play = Play::new(&setup_of(&firing(steps)));
    assert_eq!(
        play.wait(2.0).numbers("enemy_fire", "tick"),
        [0.0, 30.0, 60.0]
    );
    assert_eq!(bullets(&play), [(45.0, 20.0), (45.0, 30.0), (45.0, 40.0)]);
    let faster = json!({"fire": {"speed": 15, "speed_from": "sequence"}});
    assert_eq!(
        after(0.0, json!([{"fire": {"speed": 50}}, faster])),
        [(45.0, 50.0), (45.0, 65.0)]
    );
}

#[test]
fn bullets_change_speed_and_direction_accelerate_and_fire_children() {
    let running = |steps: Value| json!([{"fire": {"direction": {"absolute": 0}, "speed": 100, "run": {"steps": steps}}}]);
    assert_eq!(
        after(
            0.5 - 1.0 / 120.0,
            running(json!([{"change_speed": {"to": 200, "time": 1}}]))
        ),
        [(0.0, 150.0)]
    );
    assert_eq!(
        after(
            1.5,
            running(json!([{"change_direction": {"to": {"absolute": 60}, "time": 1}}]))
        ),
        [(60.0, 100.0)]
    );
    assert_eq!(
        after(
            1.5,
            running(json!([{"accelerate": {"by": [100, 0], "time": 1}}]))
        ),
        [(45.0, 141.0)]
    );
    let child =
        json!({"fire": {"direction": {"relative": 90}, "speed": 20, "speed_from": "relative"}});
    assert_eq!(
        after(1.0, running(json!([{"wait": 0.5}, child, "vanish"]))),
        [(90.0, 120.0)]
    );
}

#[test]
fn named_patterns_take_parameters_and_formulas_follow_arithmetic() {
    assert_eq!(
        after(0.0, json!([{"call": {"pattern": "spray"}}])),
        [(40.0, 50.0), (50.0, 50.0)]
    );
    let with = json!({"n": 1, "pace": "2 + 3 * (10 - -2) / 2 + 7 % 4 + 10 * sin(30) + 5 / 0"});
    assert_eq!(
        after(0.0, json!([{"call": {"pattern": "spray", "with": with}}])),
        [(45.0, 28.0)]
    );
}

#[test]
fn formulas_read_difficulty_and_seeded_chance() {
    let speed = |formula: &str, difficulty, seed| {
        let setup = Setup {
            difficulty,
            seed,
            ..setup_of(&firing(json!([{"fire": {"speed": formula}}])))
        };
        bullets(Play::new(&setup).step(idle()))[0].1
    };
    assert_eq!(
        Difficulty::ALL.map(|it| speed("100 + 100 * rank", it, 0)),
        [100.0, 150.0, 200.0]
    );
    let [a, again, b] = [1, 1, 2].map(|seed| speed("100 + 900 * rand", Difficulty::Normal, seed));
    assert!(a == again && a != b);
}

#[test]
fn a_laser_warns_before_it_burns_and_ends_with_its_enemy() {
    let mut play = Play::new(&setup_of(&firing(
        json!([{"laser": {"warning": 1, "time": 1}}]),
    )));
    assert_eq!(
        (
            play.wait(0.95).count("death"),
            play.wait(0.1).count("death")
        ),
        (0, 1)
    );
    let mut play = stage(
        json!({"timeline": [{"enemy": "dummy", "at": [270, 300], "pattern": {"steps": [{"laser": {}}]}}]}),
    );
    play.run(2.0, hold(Button::Fire));
    assert_eq!(
        (
            play.count("beam_warning"),
            play.count("beam_fire"),
            play.count("death")
        ),
        (1, 0, 0)
    );
}

#[test]
fn enemies_hold_fire_off_screen_low_down_and_at_point_blank() {
    let shots = |at: Vec2| {
        let cue = json!({"enemy": "rock", "at": at, "pattern": {"steps": [{"fire": {}}]}});
        stage(json!({"start": [270, 400], "timeline": [cue]}))
            .wait(0.1)
            .count("enemy_fire")
    };
    assert_eq!(
        [
            vec2(100.0, 100.0),
            vec2(100.0, -20.0),
            vec2(100.0, 650.0),
            vec2(270.0, 345.0)
        ]
        .map(shots),
        [1, 0, 0, 0]
    );
}

#[test]
fn runaway_patterns_hit_their_caps_and_never_hang() {
    let flood =
        json!([{"repeat": {"steps": [{"fire": {"count": 1e6, "speed": 1}}, {"spawn": "dummy"}]}}]);
    let mut play = Play::new(&setup_of(&firing(flood)));
    assert_eq!(play.wait(0.3).stage().bullets().len(), MAX_BULLETS);
    assert!(play.stage().enemies().len() <= 400);
    assert_eq!(
        after(
            1.0,
            json!([{"repeat": {"steps": [{"repeat": {"steps": []}}]}}])
        ),
        []
    );
}

#[test]
fn any_number_of_bullets_last_thirty_seconds_if_they_stay_on_the_field() {
    for count in [1, 4, 7, 9] {
        let mut play = Play::new(&setup_of(&firing(
            json!([{"fire": {"count": count, "speed": 1}}]),
        )));
        assert_eq!(play.wait(29.9).stage().bullets().len(), count);
        assert_eq!(play.wait(0.2).stage().bullets().len(), 0);
    }
}

#[test]
fn the_stress_drill_keeps_its_bullets_alive_around_a_ship_that_cannot_die() {
    let mut play = Play::new(&Setup {
        drill: Some(Drill::Stress { bullets: 2_000 }),
        ..built_in("strike-01")
    });
    play.wait(10.0);
    assert!((1_900..=2_000).contains(&play.stage().bullets().len()));
    assert!(play.stage().player().tally.hits_taken > 0 && play.ledger().lives() == 3);
}
