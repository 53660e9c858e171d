//! The ground: how it scrolls, what stands on it, and the sections of a stage.

use pegnova::math::{ticks, vec2};
use pegnova::sim::{Button, Drill, Setup};
use serde_json::{Value, json};

use crate::common::*;

fn distance(play: &Play) -> f32 {
    let stage = play.stage();
    stage.scroll().distance_at(stage.timeline_seconds(0.0))
}

/// A stage with a `bunker`, which stands on the ground.
fn with_bunker(keys: Value) -> Value {
    merged(
        json!({"enemies": {"bunker": {"hp": 1000, "ground": true}}}),
        keys,
    )
}

fn three_sections() -> Value {
    stage_json(json!({"timeline": [
        {"time": 0, "section": {"name": "Sea", "world": "reef"}},
        {"time": 1, "item": "triple", "at": [20, -20]},
        {"time": 5, "enemy": "rock", "at": [50, 50]},
        {"time": 10, "section": {"name": "River", "world": "river", "scroll": 100}},
        {"time": 11, "enemy": "dummy", "at": [50, 50]},
        {"time": 20, "section": {"name": "Delta"}},
    ]}))
}

#[test]
fn sections_start_in_order_and_the_ground_eases_to_their_speed() {
    let mut play = Play::new(&setup_of(&three_sections()));
    assert_near(distance(play.wait(10.0)), 600.0, 0.01);

    // It takes two seconds to come from 60 to 100, and the last section keeps that.
    assert_near(distance(play.wait(2.0)), 760.0, 0.01);
    assert_near(distance(play.wait(10.0)), 1_760.0, 0.01);
    assert_eq!(play.numbers("section_start", "section"), [0.0, 1.0, 2.0]);
    assert_eq!(
        play.numbers("section_start", "tick"),
        [0.0, 1_200.0, 2_400.0]
    );

    let last = play.stage().scroll().stretches().last().unwrap();
    assert_eq!(last.world.as_deref(), Some("river"));
}

#[test]
fn practice_starts_at_a_section_with_the_powerups_passed_and_no_death() {
    let mut play = Play::new(&Setup {
        drill: Some(Drill::Section { section: 1 }),
        ..setup_of(&three_sections())
    });
    play.wait(1.5);

    assert_eq!(play.events("section_start")[0]["name"], "River");
    assert_eq!(play.stage().sections_reached(), 2);
    assert_eq!(play.stage().enemies().len(), 1);
    assert_eq!(play.game.player().loadout().ids(), ["triple"]);
    assert!(distance(&play) > 600.0);
}

#[test]
fn a_ground_unit_keeps_its_place_on_the_ground_and_can_be_flown_over() {
    let mut play = stage(with_bunker(json!({"timeline": [
        {"time": 1, "section": {"scroll": 150}},
        {"time": 0.5, "landmark": {"build": "pad"}, "at": [270, 300]},
        {"time": 0.5, "enemy": "bunker", "at": [270, 300]},
    ]})));
    play.wait(3.5);

    let bunker = play.stage().enemies()[0].at;
    let pad = play.stage().scroll().landmarks()[0].from + vec2(0.0, distance(&play));
    assert!(
        bunker.y > 610.0 && bunker.distance(pad) < 0.1,
        "{bunker} {pad}"
    );
    assert_eq!(play.wait(2.0).count("ship_hit"), 0);
    assert!(play.stage().enemies().is_empty());
}

#[test]
fn a_ground_units_path_is_laid_on_the_ground() {
    let path = json!({"legs": [{"time": 2, "by": [100, 0]}]});
    let mut play = stage(with_bunker(
        json!({"timeline": [{"time": 0, "enemy": "bunker", "at": [50, 100], "path": path}]}),
    ));

    let tank = play.wait(2.0).stage().enemies()[0].clone();
    assert!(tank.at.distance(vec2(150.0, 220.0)) < 0.1, "{}", tank.at);
    assert_near(tank.heading.x, 1.0, 0.01);
}

#[test]
fn the_ground_of_an_arena_stands_still() {
    let mut play = stage(with_bunker(
        json!({"arena": true, "timeline": [{"time": 0, "enemy": "bunker", "at": [100, 100]}]}),
    ));
    assert_eq!(play.wait(3.0).stage().enemies()[0].at, vec2(100.0, 100.0));
}

#[test]
fn nothing_is_hit_until_it_is_past_the_entry_depth() {
    let mut play = stage(json!({
        "entry_depth": 60,
        "timeline": [{"time": 0, "enemy": "dummy", "at": [270, -20], "path": "creep"}],
    }));

    play.until("kill", hold(Button::Fire));
    assert!((60.0..70.0).contains(&play.events("kill")[0]["at"][1].as_f64().unwrap()));
    assert_eq!(play.stage().wrecks().len(), 1);
    assert!(play.game.tick() > ticks(1.3));
}
