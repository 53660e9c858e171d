//! What each of the effects that burn, freeze, orbit and linger does in a stage.

use pegnova::math::vec2;
use pegnova::sim::Button;
use serde_json::{Value, json};

use crate::common::*;

/// A stage with these enemies, and a ship at [270, 620] whose gun has one effect.
fn range(effect: Value, enemies: &[(&str, u32, u32)]) -> Play {
    let cues: Vec<_> = enemies
        .iter()
        .map(|(id, x, y)| json!({"enemy": id, "at": [x, y]}))
        .collect();
    let keys = json!({
        "timeline": cues,
        "enemies": {
            "crate": {"hp": 10},
            "turret": {"hp": 1000, "pattern": "drip"},
            "imp": {"hp": 1, "pattern": "drip"},
        },
        "patterns": {"drip": {"steps": [{"repeat": {"times": 99, "steps": [{"fire": {"speed": 100}}, {"wait": 0.25}]}}]}},
        "rules": {"lives": {"start": 99}, "gauge": {"enabled": true, "max": 100, "drain": 1}},
    });

    let mut play = with_effects(json!([effect]), &stage_json(keys));
    play.step(idle());
    play
}

/// An effect that changes nothing.
fn plain() -> Value {
    json!({"damage": {"multiply": 1}})
}

/// Fires one volley, and waits.
fn shoot(play: &mut Play, seconds: f32) {
    play.tap(Button::Fire).wait(seconds);
}

fn damage_to(play: &Play, enemy: usize) -> f32 {
    let enemy = &play.stage().enemies()[enemy];
    enemy.full_hp - enemy.hp
}

const AHEAD: (&str, u32, u32) = ("rock", 270, 400);

#[test]
fn fire_does_its_share_over_its_time() {
    let mut play = range(json!({"burn": {"share": 3, "time": 1}}), &[AHEAD]);

    play.tap(Button::Fire).until("ignite", idle()).wait(0.5);
    assert_near(damage_to(&play, 0), 2.5, 0.05);

    play.wait(2.0);
    assert_near(damage_to(&play, 0), 4.0, 0.01);
}

#[test]
fn frost_halves_the_fire_of_an_enemy_near_the_hit_until_it_thaws() {
    let mut play = range(
        json!({"freeze": {"radius": 80, "time": 2}}),
        &[AHEAD, ("turret", 330, 400)],
    );
    play.tap(Button::Fire).until("freeze", idle());

    let mut bullets_in_two_seconds = || {
        play.log.clear();
        play.wait(2.0).count("enemy_fire")
    };
    assert_eq!(bullets_in_two_seconds(), 4);
    assert_eq!(bullets_in_two_seconds(), 8);
}

#[test]
fn a_moon_catches_a_bullet_and_throws_it_back() {
    let moons = json!({"moons": {"count": 6, "radius": 50, "share": 4}});
    let mut play = range(moons, &[("turret", 270, 400)]);

    play.until("moon_strike", idle());
    assert_eq!(damage_to(&play, 0), 0.0);

    play.wait(0.22);
    assert_eq!(damage_to(&play, 0), 4.0);
}

#[test]
fn a_vortex_drags_and_crushes_what_is_in_reach() {
    let vortex = json!({"vortex": {"radius": 100, "time": 1, "share": 0.5}});
    let mut play = range(vortex, &[AHEAD, ("rock", 340, 410), ("rock", 480, 410)]);

    shoot(&mut play, 2.0);

    // Half of ten shots a second, for a second.
    assert_near(damage_to(&play, 1), 5.0, 0.1);
    assert!(play.stage().enemies()[1].at.x < 280.0);
    assert_eq!(damage_to(&play, 2), 0.0);
    assert!(play.stage().remnants().is_empty());
}

#[test]
fn a_mine_drifts_ahead_and_goes_off_beside_an_enemy() {
    let mines = json!({"mines": {"per_second": 0.5, "radius": 80, "share": 2}});
    let mut play = range(mines, &[("rock", 300, 400)]);

    play.until("splash", idle());

    assert_near(damage_to(&play, 0), 20.0, 0.01);
}

#[test]
fn shots_turn_on_a_marked_enemy_and_hurt_it_more() {
    let mut play = range(json!({"mark": {"turn_rate": 400, "share": 0.5}}), &[AHEAD]);
    shoot(&mut play, 0.5);
    assert_eq!((play.count("mark"), damage_to(&play, 0)), (1, 1.0));

    play.run(0.3, idle().moving(vec2(1.0, 0.0)));
    shoot(&mut play, 1.0);

    assert_eq!(damage_to(&play, 0), 2.5);
}

#[test]
fn a_weaving_shot_strays_to_both_sides() {
    let mut play = range(json!({"weave": {"angle": 30, "period": 0.4}}), &[]);

    shoot(&mut play, 0.08);
    let first = play.stage().shots()[0].at.x - 270.0;
    play.wait(0.2);
    let second = play.stage().shots()[0].at.x - 270.0;

    assert!(
        first.abs() > 20.0 && first * second < 0.0,
        "{first} {second}"
    );
}

#[test]
fn a_boomerang_hits_on_the_way_out_and_back_and_falls_short_of_what_is_far() {
    let boomerang = json!({"boomerang": {"count": 1, "after": 0.4}});
    let mut play = range(boomerang, &[AHEAD, ("rock", 270, 100)]);

    shoot(&mut play, 2.0);

    assert_eq!([damage_to(&play, 0), damage_to(&play, 1)], [2.0, 0.0]);
}

#[test]
fn a_growing_shot_hits_harder_from_further() {
    let damage_at = |y| {
        let mut play = range(json!({"grow": {"per_second": 2}}), &[("rock", 270, y)]);
        shoot(&mut play, 1.0);
        damage_to(&play, 0)
    };

    // 450 units take half a second.
    assert_near(damage_at(80) - damage_at(530), 1.0, 0.05);
}

#[test]
fn pellets_reach_only_what_is_near() {
    let damage_at = |y| {
        let pellets = json!({"pellets": {"count": 4, "spread": 2, "time": 0.2, "share": 0.5}});
        let mut play = range(pellets, &[("rock", 270, y)]);
        shoot(&mut play, 1.0);
        damage_to(&play, 0)
    };

    assert_eq!([damage_at(520), damage_at(200)], [3.0, 1.0]);
}

#[test]
fn a_steady_gun_is_stronger_only_while_the_ship_keeps_still() {
    let damage_after = |command| {
        let mut play = range(
            json!({"steady": {"share": 1, "time": 1}}),
            &[("rock", 270, 60)],
        );
        play.run(1.0, command);
        shoot(&mut play, 1.0);
        damage_to(&play, 0)
    };

    assert_eq!(damage_after(idle()), 2.0);
    assert_near(damage_after(idle().moving(vec2(0.0, -1.0))), 1.0, 0.05);
}

#[test]
fn a_carom_glances_on_as_often_as_it_may() {
    let carom = json!({"carom": {"count": 1, "range": 200}});
    let mut play = range(carom, &[AHEAD, ("rock", 400, 400), ("rock", 400, 250)]);

    shoot(&mut play, 1.0);

    assert_eq!(
        [0, 1, 2].map(|enemy| damage_to(&play, enemy)),
        [1.0, 1.0, 0.0]
    );
}

#[test]
fn a_twin_fires_from_across_the_field() {
    let mut play = range(json!({"mirror": {"share": 0.5}}), &[("rock", 20, 400)]);

    play.run(2.0, idle().moving(vec2(1.0, 0.0)));
    shoot(&mut play, 1.0);

    assert_eq!(damage_to(&play, 0), 0.5);
}

#[test]
fn a_kill_bursts_into_fragments_and_a_mere_hit_does_not() {
    let shots_after_hitting = |id| {
        let mut play = range(
            json!({"burst": {"count": 6, "share": 1}}),
            &[(id, 270, 400)],
        );
        shoot(&mut play, 0.3);
        play.stage().shots().len()
    };

    assert_eq!(
        [shots_after_hitting("dummy"), shots_after_hitting("rock")],
        [6, 0]
    );
}

#[test]
fn a_kill_erases_the_bullets_near_it() {
    let bullets_left = |effect| {
        let mut play = range(effect, &[("imp", 270, 200)]);
        play.wait(1.0).tap(Button::Fire).until("kill", idle());
        play.stage().bullets().len()
    };

    // They are 25 units apart.
    assert_eq!(
        bullets_left(plain()) - bullets_left(json!({"erase": {"radius": 75}})),
        3
    );
}

#[test]
fn a_siphon_fills_the_gauge_at_each_kill() {
    let mut play = range(json!({"siphon": {"gauge": 7}}), &[("dummy", 270, 400)]);

    shoot(&mut play, 0.5);

    assert_eq!(play.ledger().gauge(), 7.0);
}

#[test]
fn a_cull_takes_the_last_of_an_enemy() {
    let mut play = range(json!({"cull": {"share": 0.45}}), &[("crate", 270, 400)]);

    let mut volleys = 0;
    while play.count("kill") == 0 {
        shoot(&mut play, 0.5);
        volleys += 1;
    }
    assert_eq!(volleys, 6);
}

#[test]
fn an_arc_shocks_one_enemy_in_passing() {
    let arc = json!({"arc": {"range": 100, "share": 0.5}});
    let mut play = range(arc, &[("rock", 340, 400), ("rock", 340, 100)]);

    shoot(&mut play, 1.0);

    assert_eq!([damage_to(&play, 0), damage_to(&play, 1)], [0.5, 0.0]);
}

#[test]
fn an_aftershock_comes_a_moment_after_the_hit() {
    let aftershock = json!({"aftershock": {"radius": 80, "share": 2}});
    let mut play = range(aftershock, &[AHEAD, ("rock", 330, 400)]);

    shoot(&mut play, 0.4);
    assert_eq!(damage_to(&play, 1), 0.0);

    play.wait(0.5);
    assert_eq!(damage_to(&play, 1), 2.0);
}
