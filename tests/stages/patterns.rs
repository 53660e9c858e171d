//! Bullet patterns.

use pegnova::math::{TICK_SECONDS, Vec2, degrees_from_down, vec2};
use pegnova::sim::shooter::MAX_BULLETS;
use pegnova::sim::{Button, Difficulty, Drill, Setup};
use serde_json::{Value, json};

use crate::common::*;

/// A stage whose one enemy runs these steps. The ship is 45° to the right of straight down from it.
fn firing(steps: Value) -> Setup {
    let spray = json!({
        "params": {"n": 2, "pace": 50},
        "steps": [{"fire": {"count": "n", "speed": "pace", "spread": 10}}],
    });

    setup_of(&stage_json(json!({
        "start": [500, 500],
        "timeline": [{"enemy": "rock", "at": [100, 100], "pattern": {"steps": steps}}],
        "patterns": {"spray": spray},
    })))
}

/// Each bullet's direction in degrees from straight down, and its speed. Both are rounded.
fn bullets(play: &Play) -> Vec<(f32, f32)> {
    let mut found = Vec::new();
    for bullet in play.stage().bullets().iter() {
        let direction = degrees_from_down(bullet.velocity).round();
        let speed = bullet.velocity.length().round();
        found.push((direction, speed));
    }
    found
}

/// The [`bullets`] this long after the first tick of these steps.
fn bullets_after(seconds: f32, steps: Value) -> Vec<(f32, f32)> {
    let mut play = Play::new(&firing(steps));
    play.step(idle()).wait(seconds);
    bullets(&play)
}

#[test]
fn directions_are_aimed_absolute_relative_or_in_sequence() {
    let steps = json!([
        {"fire": {"direction": {"aim": 5}, "speed": 100}},
        {"fire": {"direction": {"absolute": -20}, "speed": 100}},
        {"fire": {"direction": {"sequence": 7}, "speed": 100}},
        {"fire": {"direction": {"relative": 30}, "speed": 100}},
    ]);

    assert_eq!(
        bullets_after(0.0, steps),
        [(50.0, 100.0), (-20.0, 100.0), (-13.0, 100.0), (30.0, 100.0)]
    );
}

#[test]
fn a_fan_is_centred_and_without_a_spread_is_a_ring() {
    let fan = bullets_after(0.0, json!([{"fire": {"count": 3, "spread": 10}}]));
    assert_eq!(fan, [(35.0, 150.0), (45.0, 150.0), (55.0, 150.0)]);

    let ring = bullets_after(0.0, json!([{"fire": {"count": 3}}]));
    assert_eq!(ring, [(45.0, 150.0), (165.0, 150.0), (-75.0, 150.0)]);
}

#[test]
fn repeats_count_and_waits_take_their_time() {
    let round = json!([{"fire": {"speed": "20 + 10 * i"}}, {"wait": 0.25}]);
    let mut play = Play::new(&firing(json!([{"repeat": {"times": 3, "steps": round}}])));
    play.wait(2.0);
    assert_eq!(play.numbers("enemy_fire", "tick"), [0.0, 30.0, 60.0]);
    assert_eq!(bullets(&play), [(45.0, 20.0), (45.0, 30.0), (45.0, 40.0)]);

    let steps = json!([{"fire": {"speed": 50}}, {"fire": {"speed": 15, "speed_from": "sequence"}}]);
    assert_eq!(bullets_after(0.0, steps), [(45.0, 50.0), (45.0, 65.0)]);
}

#[test]
fn bullets_change_speed_and_direction_accelerate_and_fire_children() {
    let bullet_running = |steps: Value| {
        let run = json!({"steps": steps});
        json!([{"fire": {"direction": {"absolute": 0}, "speed": 100, "run": run}}])
    };

    let speeding = bullet_running(json!([{"change_speed": {"to": 200, "time": 1}}]));
    assert_eq!(bullets_after(0.5 - TICK_SECONDS, speeding), [(0.0, 150.0)]);

    let turn = json!({"change_direction": {"to": {"absolute": 60}, "time": 1}});
    let turning = bullet_running(json!([turn]));
    assert_eq!(bullets_after(1.5, turning), [(60.0, 100.0)]);

    let accelerating = bullet_running(json!([{"accelerate": {"by": [100, 0], "time": 1}}]));
    assert_eq!(bullets_after(1.5, accelerating), [(45.0, 141.0)]);

    let parent = bullet_running(json!([
        {"wait": 0.5},
        {"fire": {"direction": {"relative": 90}, "speed": 20, "speed_from": "relative"}},
        "vanish",
    ]));
    assert_eq!(bullets_after(1.0, parent), [(90.0, 120.0)]);
}

#[test]
fn named_patterns_take_parameters_and_formulas_follow_arithmetic() {
    let by_default = json!([{"call": {"pattern": "spray"}}]);
    assert_eq!(bullets_after(0.0, by_default), [(40.0, 50.0), (50.0, 50.0)]);

    let formula = "2 + 3 * (10 - -2) / 2 + 7 % 4 + 10 * sin(30) + 5 / 0";
    let by_formula = json!([{"call": {"pattern": "spray", "with": {"n": 1, "pace": formula}}}]);
    assert_eq!(bullets_after(0.0, by_formula), [(45.0, 28.0)]);
}

#[test]
fn formulas_read_difficulty_and_seeded_chance() {
    let speed_of = |formula: &str, difficulty, seed| {
        let mut play = Play::new(&Setup {
            difficulty,
            seed,
            ..firing(json!([{"fire": {"speed": formula}}]))
        });
        play.step(idle());

        let (_, speed) = bullets(&play)[0];
        speed
    };

    let ranked = |difficulty| speed_of("100 + 100 * rank", difficulty, 0);
    assert_eq!(Difficulty::ALL.map(ranked), [100.0, 150.0, 200.0]);

    let random = |seed| speed_of("100 + 900 * rand", Difficulty::Normal, seed);
    let first = random(1);
    assert_eq!(first, random(1));
    assert_ne!(first, random(2));
}

#[test]
fn a_laser_warns_before_it_burns_and_ends_with_its_enemy() {
    let mut burned = Play::new(&firing(json!([{"laser": {"warning": 1, "time": 1}}])));
    burned.wait(0.95);
    assert_eq!(burned.count("death"), 0);
    burned.wait(0.1);
    assert_eq!(burned.count("death"), 1);

    let cue = json!({"enemy": "dummy", "at": [270, 300], "pattern": {"steps": [{"laser": {}}]}});
    let mut spared = stage(json!({"timeline": [cue]}));
    spared.run(2.0, hold(Button::Fire));
    assert_eq!(spared.count("beam_warning"), 1);
    assert_eq!(spared.count("beam_fire"), 0);
    assert_eq!(spared.count("death"), 0);
}

#[test]
fn enemies_hold_fire_off_screen_low_down_and_at_point_blank() {
    let shots_from = |at: Vec2| {
        let cue = json!({"enemy": "rock", "at": at, "pattern": {"steps": [{"fire": {}}]}});
        let mut play = stage(json!({"start": [270, 400], "timeline": [cue]}));
        play.wait(0.1).count("enemy_fire")
    };

    assert_eq!(shots_from(vec2(100.0, 100.0)), 1);
    assert_eq!(shots_from(vec2(100.0, -20.0)), 0, "off screen");
    assert_eq!(shots_from(vec2(100.0, 650.0)), 0, "low down");
    assert_eq!(shots_from(vec2(270.0, 345.0)), 0, "at point blank");
}

#[test]
fn runaway_patterns_hit_their_caps_and_never_hang() {
    let flood = json!([{"fire": {"count": 1e6, "speed": 1}}, {"spawn": "dummy"}]);
    let mut play = Play::new(&firing(json!([{"repeat": {"steps": flood}}])));
    play.wait(0.3);
    assert_eq!(play.stage().bullets().len(), MAX_BULLETS);
    assert!(play.stage().enemies().len() <= 400);

    let empty_loops = json!([{"repeat": {"steps": [{"repeat": {"steps": []}}]}}]);
    assert_eq!(bullets_after(1.0, empty_loops), []);
}

#[test]
fn any_number_of_bullets_last_thirty_seconds_if_they_stay_on_the_field() {
    for count in [1, 4, 7, 9] {
        let mut play = Play::new(&firing(json!([{"fire": {"count": count, "speed": 1}}])));

        play.wait(29.9);
        assert_eq!(play.stage().bullets().len(), count);

        play.wait(0.2);
        assert_eq!(play.stage().bullets().len(), 0);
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
    assert!(play.stage().player().tally.hits_taken > 0);
    assert_eq!(play.ledger().lives(), 3);
}
