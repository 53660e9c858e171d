//! The ship, walls, enemies, waves and items.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::{Button, Outcome};
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn the_ship_has_no_inertia_and_no_faster_diagonal() {
    let flown = |command| {
        stage(json!({"start": [270, 360]}))
            .run(0.5, command)
            .wait(0.5)
            .stage()
            .player()
            .ship
            .at
            - vec2(270.0, 360.0)
    };
    assert_near(flown(idle().moving(Vec2::X)).x, 150.0, 0.01);
    assert_near(flown(idle().moving(vec2(-1.0, 1.0))).length(), 150.0, 0.01);
    assert_near(flown(idle().moving(vec2(0.0, -0.5))).y, -75.0, 0.01);
    assert_near(flown(hold(Button::Focus).moving(Vec2::X)).x, 67.5, 0.01);
}

#[test]
fn edges_and_walls_stop_the_ship_and_walls_stop_all_fire() {
    assert_eq!(
        stage(json!({}))
            .run(3.0, idle().moving(Vec2::ONE))
            .stage()
            .player()
            .ship
            .at,
        vec2(526.0, 706.0)
    );
    let gun = json!({"steps": [{"repeat": {"steps": [{"fire": {"speed": 900}}, {"wait": 0.1}]}}]});
    let mut play = stage(
        json!({"walls": [{"from": [100, 400], "to": [440, 400]}], "timeline": [{"enemy": "dummy", "at": [270, 100], "pattern": gun}]}),
    );
    play.run(3.0, hold(Button::Fire).moving(Vec2::NEG_Y));
    assert_near(play.stage().player().ship.at.y, 424.0, 0.01);
    assert!(play.count("shot_stopped") > 20 && play.count("enemy_fire") > 20);
    assert_eq!((play.count("kill"), play.count("death")), (0, 0));
}

#[test]
fn the_thinnest_wall_stops_the_fastest_bullet() {
    let gun = json!({"steps": [{"repeat": {"steps": [{"fire": {"speed": "1500 - 9 * i"}}, {"wait": 0.05}]}}]});
    let wall = json!({"from": [0, 400], "to": [540, 400], "thickness": 0.1});
    let mut play = stage(
        json!({"walls": [wall], "timeline": [{"enemy": "rock", "at": [270, 100], "pattern": gun}]}),
    );
    assert_eq!(
        (play.wait(5.0).count("enemy_fire"), play.count("death")),
        (100, 0)
    );
}

#[test]
fn a_stage_is_won_at_its_duration_and_lost_with_the_last_life() {
    let mut play = stage(json!({"duration": 2}));
    assert_eq!(
        (play.wait(5.0).game.outcome(), play.game.tick()),
        (Outcome::Won, 240)
    );
    let mut play = stage(json!({"timeline": [{"enemy": "rock", "at": [270, 620]}]}));
    assert_eq!(play.wait(9.0).numbers("death", "tick"), [0.0, 360.0, 720.0]);
    assert_eq!(play.game.outcome(), Outcome::Lost);
}

#[test]
fn death_clears_the_bullets() {
    let ring = json!({"steps": [{"fire": {"count": 12, "speed": 200}}]});
    let mut play =
        stage(json!({"timeline": [{"enemy": "rock", "at": [270, 450], "pattern": ring}]}));
    assert_eq!(play.wait(0.5).stage().bullets().len(), 12);
    assert_eq!(play.until("death", idle()).stage().bullets().len(), 0);
}

#[test]
fn an_arena_aims_by_angle_or_cursor_or_at_the_nearest_enemy() {
    let enemies = json!([{"enemy": "rock", "at": [70, 620]}, {"enemy": "rock", "at": [270, 100]}]);
    let aim = |arena: bool, command| {
        let mut play = stage(json!({"arena": arena, "timeline": enemies}));
        play.wait(1.0).step(command).numbers("shot", "angle")[0].round()
    };
    let fire = hold(Button::Fire);
    assert_eq!(
        [fire, fire.aimed(135.0), fire.pointing(vec2(370.0, 520.0))].map(|it| aim(true, it)),
        [-90.0, 135.0, 45.0]
    );
    assert_eq!(aim(false, fire.aimed(135.0)), 0.0);
}

#[test]
fn an_enemy_warping_into_an_arena_is_harmless_until_it_arrives() {
    let mut play = stage(json!({"arena": true, "timeline": [{"enemy": "rock", "at": [270, 620]}]}));
    assert_eq!(
        (play.wait(0.8).count("death"), play.wait(0.2).count("death")),
        (0, 1)
    );
}

#[test]
fn paths_fly_as_written_and_mirror() {
    let after = |seconds: f32, path: Value| {
        let mut play = stage(
            json!({"timeline": [{"enemy": "rock", "at": [100, 100], "path": path, "mirror": true}]}),
        );
        let enemies = play.wait(seconds).stage().enemies();
        let [left, right] = [0, 1].map(|index| enemies[index].at.round());
        assert_eq!(right, left.with_x(540.0 - left.x));
        left
    };
    assert_eq!(
        after(2.0, json!({"legs": [{"time": 1, "by": [50, 20]}]})),
        vec2(200.0, 140.0),
        "it keeps going"
    );
    assert_eq!(
        after(
            3.0,
            json!({"legs": [{"time": 1, "to": [30, 300]}, {"time": 1}]})
        ),
        vec2(30.0, 300.0)
    );
    assert_eq!(
        after(
            1.0,
            json!({"legs": [{"time": 2, "by": [100, 0], "via": [50, 100]}]})
        ),
        vec2(150.0, 150.0)
    );
    assert_eq!(
        after(
            1.0,
            json!({"legs": [{"time": 2, "by": [100, 0], "ease": "in"}]})
        ),
        vec2(125.0, 100.0)
    );
    assert_eq!(
        after(
            1.0,
            json!({"legs": [{"time": 1, "circle": {"around": [0, 50], "degrees": 90}}]})
        ),
        vec2(150.0, 150.0)
    );
    assert_eq!(
        after(
            1.0,
            json!({"legs": [{"time": 9}], "sway": {"width": 40, "period": 4}})
        ),
        vec2(140.0, 100.0)
    );
    assert_eq!(
        after(
            3.0,
            json!({"legs": [{"time": 1, "by": [9, 0]}, {"time": 1}], "repeat_from": 0})
        ),
        vec2(118.0, 100.0)
    );
    assert_eq!(
        after(1.0, json!({"legs": [{"time": 5, "chase": {"speed": 100}}]})),
        vec2(131.0, 195.0)
    );
}

#[test]
fn a_wave_pays_its_reward_only_if_none_got_away() {
    let rewards = |places: Value| {
        let wave = json!({"enemy": "dummy", "at": [270, 560], "formation": {"places": places, "ranks": 2, "every": 1}, "reward": ["life"]});
        let mut play = stage(json!({"timeline": [wave]}));
        (
            play.run(6.0, hold(Button::Fire)).count("kill"),
            play.count("extend"),
        )
    };
    assert_eq!(rewards(json!([[0, 0]])), (2, 1));
    assert_eq!(rewards(json!([[0, 0], [150, 0]])), (2, 0));
}

#[test]
fn toughness_multiplies_hit_points() {
    let mut play =
        stage(json!({"toughness": 4, "timeline": [{"enemy": "dummy", "at": [270, 300]}]}));
    assert_eq!(play.until("kill", hold(Button::Fire)).count("hit"), 4);
}

#[test]
fn an_enemy_drops_only_what_it_lists_and_any_item_can_grant_a_powerup() {
    let drops = json!([{"item": "medal", "count": 2, "grants": "triple"}]);
    let timeline = json!([{"enemy": "dummy", "at": [270, 500]}, {"enemy": "giver", "at": [270, 570], "time": 1}]);
    let mut play = stage(json!({"enemies": {"giver": {"drops": drops}}, "timeline": timeline}));
    assert!(
        play.until("kill", hold(Button::Fire))
            .stage()
            .items()
            .is_empty()
    );
    play.run(4.0, hold(Button::Fire));
    assert_eq!(
        (play.count("medal"), play.stage().player().loadout().ids()),
        (2, &["triple".to_owned(), "triple".into()][..])
    );
}

#[test]
fn a_shot_lights_a_drifting_peg_and_ricochets_off_it_for_free() {
    let peg = json!({"time": 0, "peg": {"score": 70, "velocity": [0, 10], "drops": ["medal"]}, "at": [278, 400]});
    let mut play = stage(json!({"timeline": [peg]}));
    let shot = play
        .tap(Button::Fire)
        .until("peg_hit", idle())
        .stage()
        .shots()[0]
        .clone();
    assert!(shot.direction.x < -0.5 && shot.at.y > 400.0, "{shot:?}");
    assert_eq!((play.ledger().score(), play.stage().items().len()), (70, 1));
    play.tap(Button::Fire).until("peg_removed", idle());
    assert_eq!(
        (
            play.count("peg_hit"),
            play.count("bounce"),
            play.stage().pegs().len()
        ),
        (1, 1, 0)
    );
}

#[test]
fn pegs_pass_over_the_ship_and_are_forgotten_below_the_field() {
    let mut play = stage(
        json!({"timeline": [{"time": 0, "peg": {"velocity": [0, 400]}, "at": [270, -100], "formation": "trio"}]}),
    );
    assert_eq!(play.wait(1.0).stage().pegs().len(), 3);
    assert_eq!(
        (play.wait(2.0).stage().pegs().len(), play.count("ship_hit")),
        (0, 0)
    );
}

#[test]
fn a_blast_lights_the_pegs_around_it() {
    let row = json!({"time": 0, "peg": {"velocity": [0, 0]}, "at": [270, 400], "formation": {"places": [[0, 0], [40, 0], [90, 0]]}});
    let lit = |powerups: Value| {
        let mut play = stage(json!({"loadout": {"powerups": powerups}, "timeline": [row]}));
        play.tap(Button::Fire).wait(0.5).count("peg_hit")
    };
    assert_eq!([lit(json!([])), lit(json!(["blast"]))], [1, 2]);
}

#[test]
fn a_bomb_that_hurts_an_enemy_keeps_a_chain_alive() {
    let chain_ends = |power: u32| {
        let chain = json!({"enabled": true, "interval": 1, "hits_keep_alive": true});
        let rules =
            json!({"scoring": {"chain": chain}, "items": {"bombs": {"start": 1, "power": power}}});
        let timeline =
            json!([{"enemy": "dummy", "at": [270, 500]}, {"enemy": "rock", "at": [50, 50]}]);
        let mut play = stage(json!({"rules": rules, "timeline": timeline}));
        play.tap(Button::Fire)
            .until("kill", idle())
            .wait(0.7)
            .tap(Button::Bomb)
            .wait(0.7)
            .count("chain_end")
    };
    assert_eq!([0, 5].map(chain_ends), [1, 0]);
}

#[test]
fn every_stage_has_an_enemy_that_no_other_has() {
    let cast = |id| {
        let stage = json!(built_in(id).content.level);
        stage["stage"]["timeline"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cue| cue["enemy"].clone())
            .collect::<Vec<_>>()
    };
    let casts: Vec<_> = level_ids("strike").into_iter().map(cast).collect();
    for (index, cast) in casts.iter().enumerate() {
        assert!(
            cast.iter()
                .any(|enemy| casts.iter().filter(|it| it.contains(enemy)).count() == 1),
            "stage {}",
            index + 1
        );
    }
}
