//! Powerups, alone and stacked.

use pegnova::math::{Vec2, up, vec2};
use pegnova::sim::shooter::MAX_SHOTS;
use pegnova::sim::{Button, Setup};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;

const NAMED: [&str; 5] = ["triple", "charged", "repeating", "bouncy", "homing"];

fn armed(powerups: &[&str], keys: Value) -> Play {
    stage(merged(json!({"loadout": {"powerups": powerups}}), keys))
}

/// A stage in which the ship collects these powerups, one after another.
fn collecting(powerups: &[&str], keys: Value) -> Play {
    let pickup = |(index, id): (usize, &&str)| json!({"time": index as f32 * 0.05, "item": id, "at": [270, 360]});
    let mut timeline: Vec<Value> = powerups.iter().enumerate().map(pickup).collect();
    timeline.extend(keys["timeline"].as_array().cloned().unwrap_or_default());
    let mut play = stage(merged(
        keys,
        json!({"start": [270, 360], "timeline": timeline}),
    ));
    play.wait(1.0).log.clear();
    play
}

fn orders(ids: &[&'static str]) -> Vec<Vec<&'static str>> {
    let starting_with = |first: &'static str| {
        let rest: Vec<_> = ids.iter().copied().filter(|id| *id != first).collect();
        orders(&rest)
            .into_iter()
            .map(move |order| [vec![first], order].concat())
    };
    if ids.is_empty() {
        vec![vec![]]
    } else {
        ids.iter().copied().flat_map(starting_with).collect()
    }
}

#[test]
fn all_32_combinations_fire_as_specified_in_every_order_of_pickup() {
    for mask in 0..32 {
        let held: Vec<&str> = (0..5)
            .filter(|bit| mask >> bit & 1 == 1)
            .map(|bit| NAMED[bit])
            .collect();
        let [triple, charged, repeating, bouncy, homing] = NAMED.map(|id| held.contains(&id));
        let angles: &[f64] = if triple { &[-10.0, 0.0, 10.0] } else { &[0.0] };
        for order in orders(&held) {
            let mut play = collecting(&order, json!({"arena": true}));
            play.run(2.25, hold(Button::Fire).aimed(0.0)).wait(4.5);
            let ticks: Vec<u32> = match (charged, repeating) {
                (_, true) => vec![390, 399, 408, 417],
                (true, _) => vec![390],
                _ => (120..390).step_by(12).collect(),
            };
            let scale = if charged { 4.0 } else { 1.0 };
            let shot = |tick, angle| json!({"event": "shot", "tick": tick, "angle": angle, "damage": scale, "radius": 5.0 * scale});
            let expected: Vec<Value> = ticks
                .iter()
                .flat_map(|tick| angles.iter().map(move |angle| shot(tick, angle)))
                .collect();
            assert_eq!(
                play.events("shot"),
                expected.iter().collect::<Vec<_>>(),
                "{order:?}"
            );
            assert_eq!(
                play.count("bounce"),
                if bouncy { 2 * expected.len() } else { 0 },
                "{order:?}"
            );
            assert_eq!(play.count("shot_stopped"), expected.len(), "{order:?}");
        }
        let mut play = collecting(
            &held,
            json!({"timeline": [{"enemy": "rock", "at": [200, 200]}]}),
        );
        assert_eq!(
            play.tap(Button::Fire).wait(0.35).count("hit") > 0,
            homing,
            "{held:?}"
        );
    }
}

#[test]
fn triple_stacks_into_a_wider_cone_up_to_its_limit() {
    let angles = |copies| {
        armed(&vec!["triple"; copies], json!({}))
            .tap(Button::Fire)
            .numbers("shot", "angle")
    };
    assert_eq!(angles(2), [-20.0, -10.0, 0.0, 10.0, 20.0]);
    assert_eq!((angles(3).len(), angles(9).len()), (7, 9));
}

#[test]
fn charge_gains_a_level_every_three_quarters_of_a_second_and_resets() {
    let mut play = armed(&["charged"], json!({}));
    for seconds in [0.01, 0.74, 0.75, 1.5, 2.25, 9.0, 0.1] {
        play.run(seconds, hold(Button::Fire)).wait(0.2);
    }
    assert_eq!(
        play.numbers("shot", "damage"),
        [1.0, 1.0, 2.0, 3.0, 4.0, 4.0, 1.0]
    );
}

#[test]
fn autofire_goes_on_uncharged_while_fire_charges() {
    let mut play = armed(&["charged"], json!({}));
    play.run(1.0, hold(Button::Fire).with(Button::Autofire))
        .step(idle());
    assert_eq!(
        play.numbers("shot", "damage"),
        [[1.0; 10].as_slice(), &[2.0]].concat()
    );
}

#[test]
fn only_a_charged_shot_breaks_armour() {
    let mut play = armed(
        &["repeating"],
        json!({"enemies": {"rock": {"armour": 0.75}}, "timeline": [{"enemy": "rock", "at": [270, 400]}]}),
    );
    play.tap(Button::Fire)
        .run(0.8, hold(Button::Fire))
        .wait(1.0)
        .tap(Button::Fire)
        .wait(1.0);
    assert_eq!(
        (play.numbers("hit", "damage"), play.count("armour_break")),
        (vec![0.25, 1.0, 1.0, 1.0], 1)
    );
}

#[test]
fn a_bounce_mirrors_the_shot_in_a_wall_of_any_angle_and_copies_add_bounces() {
    let mut play = armed(
        &["bouncy"],
        json!({"walls": [{"from": [220, 350], "to": [320, 250]}]}),
    );
    assert!(
        play.tap(Button::Fire)
            .until("bounce", idle())
            .stage()
            .shots()[0]
            .direction
            .distance(Vec2::X)
            < 1e-4
    );
    let mut play = armed(&["bouncy", "bouncy"], json!({"arena": true}));
    assert_eq!(
        play.step(hold(Button::Fire).aimed(90.0))
            .wait(4.0)
            .count("bounce"),
        4
    );
}

#[test]
fn homing_turns_at_a_limited_rate_within_its_range_and_copies_add_to_both() {
    let turned = |copies, enemy: [u32; 2]| {
        let mut play = armed(
            &vec!["homing"; copies],
            json!({"timeline": [{"enemy": "rock", "at": enemy}]}),
        );
        pegnova::math::degrees_from_up(play.step(hold(Button::Fire)).stage().shots()[0].direction)
    };
    assert_near(turned(1, [370, 600]), 400.0 / 120.0, 1e-3);
    assert_near(turned(2, [370, 600]), 800.0 / 120.0, 1e-3);
    assert_eq!(
        (turned(1, [470, 600]), turned(2, [470, 600]) > 0.0),
        (0.0, true)
    );
}

#[test]
fn each_other_powerup_does_what_plain_fire_does_not() {
    let losses = |powerup: &[&str], bystander: [u32; 2]| {
        let mut play = armed(
            powerup,
            json!({"timeline": [{"enemy": "rock", "at": [270, 400]}, {"enemy": "rock", "at": bystander}]}),
        );
        play.tap(Button::Fire).wait(1.0);
        ((1_000.0 - play.stage().enemies()[1].hp) * 100.0).round()
    };
    for (id, bystander, loss) in [
        ("pierce", [270, 200], 100.0),
        ("split", [357, 370], 50.0),
        ("blast", [310, 420], 30.0),
        ("lightning", [420, 400], 40.0),
        ("rear", [286, 696], 100.0),
    ] {
        assert_eq!(
            (losses(&[], bystander), losses(&[id], bystander)),
            (0.0, loss),
            "{id}"
        );
    }
    assert_eq!(
        armed(&["rapid"], json!({}))
            .run(10.0, hold(Button::Fire))
            .count("shot"),
        120
    );
    let fetched = |powerup: &[&str]| {
        let timeline =
            json!([{"item": "medal", "at": [400, 600]}, {"item": "medal", "at": [270, 100]}]);
        armed(powerup, json!({"timeline": timeline}))
            .run(2.0, hold(Button::Fire))
            .count("medal")
    };
    assert_eq!((fetched(&[]), fetched(&["magnet"])), (0, 2));
}

#[test]
fn additions_come_before_multiplications_whatever_the_ids() {
    let powerups = json!({
        "a": {"name": "Double", "effects": [{"damage": {"multiply": 2}}, {"speed": {"multiply": 0.5}}]},
        "b": {"name": "Plus", "effects": [{"damage": {"add": 3}}, {"radius": {"add": 2}}]},
    });
    let mut play = armed(&["a", "b"], json!({"powerups": powerups}));
    play.tap(Button::Fire);
    assert_eq!(
        (
            play.numbers("shot", "damage"),
            play.numbers("shot", "radius")
        ),
        (vec![8.0], vec![7.0])
    );
    assert_eq!(play.stage().player().gun().speed, 450.0);
}

#[test]
fn a_new_powerup_enemy_and_pattern_need_only_json() {
    let pack = json!({"format": 1,
        "powerups": {"comb": {"name": "Comb", "effects": [{"extra_shots": {"count": 4, "spread": 2}}, {"damage": {"add": 1}}]}},
        "patterns": {"cross": {"steps": [{"fire": {"direction": {"absolute": 45}, "count": 4, "speed": 40}}]}},
        "enemies": {"imp": {"hp": 10, "score": 666, "radius": 30, "pattern": "cross"}}});
    let level = stage_json(
        json!({"timeline": [{"item": "comb", "at": [270, 620]}, {"enemy": "imp", "at": [270, 400]}]}),
    );
    let sources = [("mine.json", pack), ("trial.json", level)]
        .map(|(name, it)| pegnova::content::Source::new(name, it.to_string()));
    let mut play = Play::new(&Setup::new(
        LIBRARY
            .overlaid(&sources)
            .unwrap()
            .bundle("trial", None, &[])
            .unwrap(),
    ));
    play.wait(0.1).tap(Button::Fire).wait(0.5);
    assert_eq!(
        (
            play.count("shot"),
            play.numbers("kill", "points"),
            play.stage().bullets().len()
        ),
        (5, vec![666.0], 4)
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    /// A slanted wall cuts the arena in two, and the enemies beyond it draw homing shots toward it.
    #[test]
    fn no_stack_panics_grows_without_bound_or_shoots_through_a_wall(
        copies in prop::collection::vec(0..5usize, LIBRARY.pack().powerups.len()),
        weapon in prop::sample::select(LIBRARY.pack().weapons.keys().collect::<Vec<_>>()),
        ends in [150.0f32..450.0, 150.0f32..450.0],
        thickness in 0.5f32..30.0,
        moves in prop::collection::vec((-180.0f32..180.0, -180.0f32..180.0, 0.05f32..2.4), 6),
    ) {
        let stack: Vec<&str> = LIBRARY.pack().powerups.keys().zip(copies).flat_map(|(id, copies)| vec![id.as_str(); copies]).collect();
        let (from, to) = (vec2(-50.0, ends[0]), vec2(590.0, ends[1]));
        let crowd = |y: u32| json!({"enemy": "rock", "at": [270, y], "formation": "rank"});
        let mut play = armed(&stack, json!({
            "arena": true, "rules": {"lives": {"start": 99}, "items": {"power": {"weapon_sets": [weapon]}}},
            "walls": [{"from": from, "to": to, "thickness": thickness}, {"from": [60, 560], "to": [200, 560], "spin": 200}],
            "timeline": [crowd(100), crowd(680)],
        }));
        for (aim, heading, seconds) in moves {
            for tick in 0..pegnova::math::ticks(seconds) {
                play.game.step(hold(Button::Autofire).holding(Button::Fire, tick > 0).aimed(aim).moving(up(heading)));
                prop_assert!(play.stage().shots().len() <= MAX_SHOTS);
                for shot in play.stage().shots() {
                    prop_assert!((to - from).perp_dot(shot.at - from) > 0.0, "a shot at {}", shot.at);
                }
            }
        }
        prop_assert!(play.wait(3.0).stage().shots().is_empty());
    }
}
