//! Mid-bosses and their bonus, parts that come off, and the grade at the end.

use pegnova::math::ticks;
use pegnova::sim::{Button, Outcome};
use serde_json::{Value, json};

use crate::common::*;

/// A mid-boss straight ahead at 1 s, which gives up after 10 s. A bonus and a plain wave follow.
fn with_midboss(hp: u32) -> Value {
    json!({
        "duration": 6,
        "bosses": {"guard": {"name": "Guard", "body": {"radius": 30}, "phases": [{"hp": hp, "time": 10}]}},
        "timeline": [
            {"time": 1, "midboss": "guard", "at": [270, 200], "quick": 3},
            {"time": 2, "item": "bomb", "at": [270, 600], "bonus": true},
            {"time": 3, "enemy": "rock", "at": [50, 50]},
        ],
    })
}

#[test]
fn the_timeline_and_the_ground_wait_for_a_midboss_and_then_go_on() {
    let mut play = stage(with_midboss(1_000));
    play.wait(5.0);
    assert_eq!(play.events("midboss_appears")[0]["name"], "Guard");

    let halted_at = play.stage().timeline_seconds(0.0);
    assert_near(
        play.wait(8.0).stage().timeline_seconds(0.0),
        halted_at.into(),
        0.001,
    );
    assert_eq!(play.stage().enemies_added(), 1);
    assert_eq!(play.game.outcome(), Outcome::Running);

    play.until("phase_end", idle()).wait(2.5);
    assert_eq!(play.stage().enemies_added(), 2);
    assert_eq!(
        [play.count("boss_appears"), play.stage().phases_reached()],
        [0, 0]
    );
    assert_eq!(play.wait(3.0).game.outcome(), Outcome::Won);
}

#[test]
fn only_a_quick_kill_earns_the_bonus() {
    for (hp, bonuses) in [(10, 1), (60, 0)] {
        let mut play = stage(with_midboss(hp));
        play.until("phase_end", hold(Button::Fire)).wait(3.0);

        assert_eq!(play.events("phase_end")[0]["beaten"], true);
        assert_eq!([play.count("bonus_wave"), play.count("item")], [bonuses; 2]);
    }
}

#[test]
fn a_part_swings_and_is_blown_off_with_its_last_phase() {
    let phase = json!({"hp": 5, "time": 20});
    let wing = json!({"enemy": "rock", "offset": [120, 0], "swing": [0, 40], "period": 4, "until_phase": 0});
    let mut play = stage(json!({
        "bosses": {"bird": {"name": "Bird", "body": {}, "parts": [wing], "phases": [phase, phase]}},
        "timeline": [{"time": 0, "boss": "bird", "at": [270, 200]}],
    }));

    let [body, wing] = play.wait(5.0).stage().enemies() else {
        panic!("expected a body and a wing");
    };
    assert_near((wing.at - body.at).y, 40.0, 0.1);

    play.until("phase_end", hold(Button::Fire));
    assert_eq!([play.stage().enemies().len(), play.count("kill")], [1, 1]);
}

#[test]
fn beating_a_phase_pays_for_the_bullets_that_it_cancels() {
    let ring = json!({"steps": [{"fire": {"count": 12, "speed": 5}}]});
    let mut play = stage(json!({
        "rules": {"scoring": {"cancel_points": 50}},
        "bosses": {"b": {"name": "B", "body": {}, "phases": [{"hp": 5, "time": 20, "patterns": [ring]}]}},
        "timeline": [{"time": 0, "boss": "b", "at": [270, 200]}],
    }));

    play.until("phase_end", hold(Button::Fire));
    assert_eq!(play.numbers("cancel_score", "points"), [600.0]);
    assert_eq!(play.ledger().score(), 600);
}

#[test]
fn a_phase_lasts_its_least_time_however_hard_it_is_hit() {
    let phase = json!({"hp": 2, "time": 20, "least_time": 5});
    let mut play = stage(json!({
        "bosses": {"b": {"name": "B", "body": {}, "phases": [phase]}},
        "timeline": [{"time": 0, "boss": "b", "at": [270, 200]}],
    }));

    let start = play.until("phase_start", hold(Button::Fire)).game.tick();
    let end = play.until("phase_end", hold(Button::Fire)).game.tick();
    assert!((ticks(5.0)..ticks(5.2)).contains(&(end - start)));
}

#[test]
fn the_grade_says_what_would_raise_it_most() {
    let level = |secret_x: u32| {
        json!({"duration": 4, "timeline": [
            {"time": 0, "enemy": "dummy", "at": [270, 400], "formation": {"ranks": 10, "every": 0.2}},
            {"time": 0, "enemy": "dummy", "at": [secret_x, 100], "secret": true},
        ]})
    };
    let grade = |level: Value, command| {
        let mut play = stage(level);
        play.run(4.0, command);
        assert_eq!(play.game.tick(), ticks(4.0));
        let grade = play.stage().grade();
        (grade.letter, grade.advice)
    };

    assert_eq!(grade(level(270), hold(Button::Fire)), ('S', None));
    assert_eq!(
        grade(level(50), hold(Button::Fire)),
        ('A', Some("find the secret".into()))
    );
    assert_eq!(
        grade(level(50), idle()),
        ('C', Some("destroy 10 enemies".into()))
    );
}
