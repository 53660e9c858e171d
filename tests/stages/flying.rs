//! The ship, walls, enemies, waves and items.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::{Button, Command, Outcome};
use serde_json::{Value, json};

use crate::common::*;

const FIELD_WIDTH: f32 = 540.0;

fn ship_at(play: &Play) -> Vec2 {
    play.stage().player().ship.at
}

#[test]
fn the_ship_has_no_inertia_and_no_faster_diagonal() {
    let flown = |command: Command| {
        let mut play = stage(json!({"start": [270, 360]}));
        play.run(0.5, command).wait(0.5);
        ship_at(&play) - vec2(270.0, 360.0)
    };

    assert_near(flown(idle().moving(Vec2::X)).x, 150.0, 0.01);
    assert_near(flown(idle().moving(vec2(-1.0, 1.0))).length(), 150.0, 0.01);
    assert_near(flown(idle().moving(vec2(0.0, -0.5))).y, -75.0, 0.01);
    assert_near(flown(hold(Button::Focus).moving(Vec2::X)).x, 67.5, 0.01);
}

#[test]
fn edges_and_walls_stop_the_ship_and_walls_stop_all_fire() {
    let mut open = stage(json!({}));
    open.run(3.0, idle().moving(Vec2::ONE));
    assert_eq!(ship_at(&open), vec2(526.0, 706.0));

    let gun = json!({"steps": [{"repeat": {"steps": [{"fire": {"speed": 900}}, {"wait": 0.1}]}}]});
    let mut walled = stage(json!({
        "walls": [{"from": [100, 400], "to": [440, 400]}],
        "timeline": [{"enemy": "dummy", "at": [270, 100], "pattern": gun}],
    }));
    walled.run(3.0, hold(Button::Fire).moving(Vec2::NEG_Y));

    assert_near(ship_at(&walled).y, 424.0, 0.01);
    assert!(walled.count("shot_stopped") > 20);
    assert!(walled.count("enemy_fire") > 20);
    assert_eq!(walled.count("kill"), 0);
    assert_eq!(walled.count("death"), 0);
}

#[test]
fn the_thinnest_wall_stops_the_fastest_bullet() {
    let shot = json!({"fire": {"speed": "1500 - 9 * i"}});
    let gun = json!({"steps": [{"repeat": {"steps": [shot, {"wait": 0.05}]}}]});
    let mut play = stage(json!({
        "walls": [{"from": [0, 400], "to": [540, 400], "thickness": 0.1}],
        "timeline": [{"enemy": "rock", "at": [270, 100], "pattern": gun}],
    }));

    play.wait(5.0);

    assert_eq!(play.count("enemy_fire"), 100);
    assert_eq!(play.count("death"), 0);
}

#[test]
fn a_stage_is_won_at_its_duration_and_lost_with_the_last_life() {
    let mut short = stage(json!({"duration": 2}));
    short.wait(5.0);
    assert_eq!(short.game.outcome(), Outcome::Won);
    assert_eq!(short.game.tick(), 240);

    let mut deadly = stage(json!({"timeline": [{"enemy": "rock", "at": [270, 620]}]}));
    deadly.wait(9.0);
    assert_eq!(deadly.numbers("death", "tick"), [0.0, 360.0, 720.0]);
    assert_eq!(deadly.game.outcome(), Outcome::Lost);
}

#[test]
fn death_clears_the_bullets() {
    let ring = json!({"steps": [{"fire": {"count": 12, "speed": 200}}]});
    let cue = json!({"enemy": "rock", "at": [270, 450], "pattern": ring});
    let mut play = stage(json!({"timeline": [cue]}));

    play.wait(0.5);
    assert_eq!(play.stage().bullets().len(), 12);

    play.until("death", idle());
    assert_eq!(play.stage().bullets().len(), 0);
}

#[test]
fn an_arena_aims_by_angle_or_cursor_or_at_the_nearest_enemy() {
    let enemies = json!([{"enemy": "rock", "at": [70, 620]}, {"enemy": "rock", "at": [270, 100]}]);
    let arena = json!({"arena": true, "timeline": enemies});
    let no_arena = json!({"arena": false, "timeline": enemies});
    let shot_angle = |keys: &Value, command: Command| {
        let mut play = stage(keys.clone());
        play.wait(1.0).step(command);
        play.numbers("shot", "angle")[0].round()
    };
    let fire = hold(Button::Fire);

    assert_eq!(shot_angle(&arena, fire), -90.0);
    assert_eq!(shot_angle(&arena, fire.aimed(135.0)), 135.0);
    assert_eq!(shot_angle(&arena, fire.pointing(vec2(370.0, 520.0))), 45.0);
    assert_eq!(shot_angle(&no_arena, fire.aimed(135.0)), 0.0);
}

#[test]
fn an_enemy_warping_into_an_arena_is_harmless_until_it_arrives() {
    let mut play = stage(json!({"arena": true, "timeline": [{"enemy": "rock", "at": [270, 620]}]}));

    play.wait(0.8);
    assert_eq!(play.count("death"), 0);

    play.wait(0.2);
    assert_eq!(play.count("death"), 1);
}

/// Where a path from [100, 100] has led after `seconds`. Checks that a mirrored twin keeps step.
#[track_caller]
fn place_after(seconds: f32, path: Value) -> Vec2 {
    let cue = json!({"enemy": "rock", "at": [100, 100], "path": path, "mirror": true});
    let mut play = stage(json!({"timeline": [cue]}));

    play.wait(seconds);

    let enemies = play.stage().enemies();
    let left = enemies[0].at.round();
    let right = enemies[1].at.round();
    assert_eq!(right, left.with_x(FIELD_WIDTH - left.x));
    left
}

#[test]
fn paths_fly_as_written_and_mirror() {
    let straight = json!({"legs": [{"time": 1, "by": [50, 20]}]});
    assert_eq!(
        place_after(2.0, straight),
        vec2(200.0, 140.0),
        "it keeps going"
    );

    let stopping = json!({"legs": [{"time": 1, "to": [30, 300]}, {"time": 1}]});
    assert_eq!(place_after(3.0, stopping), vec2(30.0, 300.0));

    let curved = json!({"legs": [{"time": 2, "by": [100, 0], "via": [50, 100]}]});
    assert_eq!(place_after(1.0, curved), vec2(150.0, 150.0));

    let eased = json!({"legs": [{"time": 2, "by": [100, 0], "ease": "in"}]});
    assert_eq!(place_after(1.0, eased), vec2(125.0, 100.0));

    let circling = json!({"legs": [{"time": 1, "circle": {"around": [0, 50], "degrees": 90}}]});
    assert_eq!(place_after(1.0, circling), vec2(150.0, 150.0));

    let swaying = json!({"legs": [{"time": 9}], "sway": {"width": 40, "period": 4}});
    assert_eq!(place_after(1.0, swaying), vec2(140.0, 100.0));

    let repeating = json!({"legs": [{"time": 1, "by": [9, 0]}, {"time": 1}], "repeat_from": 0});
    assert_eq!(place_after(3.0, repeating), vec2(118.0, 100.0));

    let chasing = json!({"legs": [{"time": 5, "chase": {"speed": 100}}]});
    assert_eq!(place_after(1.0, chasing), vec2(131.0, 195.0));
}

#[test]
fn a_wave_pays_its_reward_only_if_none_got_away() {
    let fire_at_wave = |places: Value| {
        let wave = json!({
            "enemy": "dummy",
            "at": [270, 560],
            "formation": {"places": places, "ranks": 2, "every": 1},
            "reward": ["life"],
        });
        let mut play = stage(json!({"timeline": [wave]}));
        play.run(6.0, hold(Button::Fire));
        play
    };

    let all_in_line = fire_at_wave(json!([[0, 0]]));
    assert_eq!(all_in_line.count("kill"), 2);
    assert_eq!(all_in_line.count("extend"), 1);

    let half_aside = fire_at_wave(json!([[0, 0], [150, 0]]));
    assert_eq!(half_aside.count("kill"), 2);
    assert_eq!(half_aside.count("extend"), 0);
}

#[test]
fn toughness_multiplies_hit_points() {
    let timeline = json!([{"enemy": "dummy", "at": [270, 300]}]);
    let mut play = stage(json!({"toughness": 4, "timeline": timeline}));

    play.until("kill", hold(Button::Fire));

    assert_eq!(play.count("hit"), 4);
}

#[test]
fn an_enemy_drops_only_what_it_lists_and_any_item_can_grant_a_powerup() {
    let mut play = stage(json!({
        "enemies": {"giver": {"drops": [{"item": "medal", "count": 2, "grants": "triple"}]}},
        "timeline": [
            {"enemy": "dummy", "at": [270, 500]},
            {"enemy": "giver", "at": [270, 570], "time": 1},
        ],
    }));

    play.until("kill", hold(Button::Fire));
    assert!(play.stage().items().is_empty());

    play.run(4.0, hold(Button::Fire));
    assert_eq!(play.count("medal"), 2);
    assert_eq!(play.stage().player().loadout().ids(), ["triple", "triple"]);
}

#[test]
fn a_shot_lights_a_drifting_peg_and_ricochets_off_it_for_free() {
    let peg = json!({"score": 70, "velocity": [0, 10], "drops": ["medal"]});
    let mut play = stage(json!({"timeline": [{"time": 0, "peg": peg, "at": [278, 400]}]}));

    play.tap(Button::Fire).until("peg_hit", idle());
    let shot = &play.stage().shots()[0];
    assert!(shot.direction.x < -0.5, "{shot:?}");
    assert!(shot.at.y > 400.0, "{shot:?}");
    assert_eq!(play.ledger().score(), 70);
    assert_eq!(play.stage().items().len(), 1);

    play.tap(Button::Fire).until("peg_removed", idle());
    assert_eq!(play.count("peg_hit"), 1);
    assert_eq!(play.count("bounce"), 1);
    assert_eq!(play.stage().pegs().len(), 0);
}

#[test]
fn pegs_pass_over_the_ship_and_are_forgotten_below_the_field() {
    let peg = json!({"velocity": [0, 400]});
    let cue = json!({"time": 0, "peg": peg, "at": [270, -100], "formation": "trio"});
    let mut play = stage(json!({"timeline": [cue]}));

    play.wait(1.0);
    assert_eq!(play.stage().pegs().len(), 3);

    play.wait(2.0);
    assert_eq!(play.stage().pegs().len(), 0);
    assert_eq!(play.count("ship_hit"), 0);
}

#[test]
fn a_blast_lights_the_pegs_around_it() {
    let row = json!({
        "time": 0,
        "peg": {"velocity": [0, 0]},
        "at": [270, 400],
        "formation": {"places": [[0, 0], [40, 0], [90, 0]]},
    });
    let pegs_lit = |powerups: &[&str]| {
        let mut play = stage(json!({"loadout": {"powerups": powerups}, "timeline": [row]}));
        play.tap(Button::Fire).wait(0.5);
        play.count("peg_hit")
    };

    assert_eq!(pegs_lit(&[]), 1);
    assert_eq!(pegs_lit(&["blast"]), 2);
}

#[test]
fn a_bomb_that_hurts_an_enemy_keeps_a_chain_alive() {
    let chains_ended = |bomb_power: u32| {
        let mut play = stage(json!({
            "rules": {
                "scoring": {"chain": {"enabled": true, "interval": 1, "hits_keep_alive": true}},
                "items": {"bombs": {"start": 1, "power": bomb_power}},
            },
            "timeline": [{"enemy": "dummy", "at": [270, 500]}, {"enemy": "rock", "at": [50, 50]}],
        }));

        play.tap(Button::Fire).until("kill", idle()).wait(0.7);
        play.tap(Button::Bomb).wait(0.7);
        play.count("chain_end")
    };

    assert_eq!(chains_ended(0), 1);
    assert_eq!(chains_ended(5), 0);
}

/// The enemy that each cue of a built-in stage names.
fn cast_of(id: &str) -> Vec<Value> {
    let level = json!(built_in(id).content.level);
    let timeline = level["stage"]["timeline"].as_array().unwrap();
    timeline.iter().map(|cue| cue["enemy"].clone()).collect()
}

#[test]
fn every_stage_has_an_enemy_that_no_other_has() {
    let casts: Vec<_> = level_ids("strike").into_iter().map(cast_of).collect();
    let stages_with = |enemy: &Value| casts.iter().filter(|cast| cast.contains(enemy)).count();

    for (index, cast) in casts.iter().enumerate() {
        let has_its_own = cast.iter().any(|enemy| stages_with(enemy) == 1);
        assert!(has_its_own, "stage {}", index + 1);
    }
}
