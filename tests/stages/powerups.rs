//! Powerups, alone and stacked.

use pegnova::content::Source;
use pegnova::math::{Vec2, degrees_from_up, ticks, up, vec2};
use pegnova::sim::shooter::MAX_SHOTS;
use pegnova::sim::{Button, Setup};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;

/// The powerups that are tested in every combination.
const COMBINED: [&str; 5] = ["triple", "charged", "repeating", "bouncy", "homing"];

/// A stage that the ship starts with these powerups.
fn armed(powerups: &[&str], keys: Value) -> Play {
    stage(merged(json!({"loadout": {"powerups": powerups}}), keys))
}

/// A stage one second in, when the ship has collected these powerups one after another.
fn collecting(powerups: &[&str], keys: Value) -> Play {
    let mut timeline = Vec::new();
    for (index, id) in powerups.iter().enumerate() {
        timeline.push(json!({"time": index as f32 * 0.05, "item": id, "at": [270, 360]}));
    }
    if let Some(cues) = keys["timeline"].as_array() {
        timeline.extend_from_slice(cues);
    }

    let keys = merged(keys, json!({"start": [270, 360], "timeline": timeline}));
    let mut play = stage(keys);
    play.wait(1.0);
    play.log.clear();
    play
}

/// Every subset of `ids`.
fn combinations(ids: &[&'static str]) -> Vec<Vec<&'static str>> {
    let mut subsets = vec![vec![]];
    for &id in ids {
        for mut subset in subsets.clone() {
            subset.push(id);
            subsets.push(subset);
        }
    }
    subsets
}

/// Every order of `ids`.
fn orders(ids: &[&'static str]) -> Vec<Vec<&'static str>> {
    if ids.is_empty() {
        return vec![vec![]];
    }

    let mut all = Vec::new();
    for &first in ids {
        let rest: Vec<_> = ids.iter().copied().filter(|id| *id != first).collect();
        for mut order in orders(&rest) {
            order.insert(0, first);
            all.push(order);
        }
    }
    all
}

/// The `shot` events that these powerups should give, with fire held from tick 120 to tick 390.
fn expected_shots(held: &[&str]) -> Vec<Value> {
    let is_charged = held.contains(&"charged");
    let scale = if is_charged { 4.0 } else { 1.0 };
    let volley_ticks: Vec<u32> = if held.contains(&"repeating") {
        vec![390, 399, 408, 417]
    } else if is_charged {
        vec![390]
    } else {
        (120..390).step_by(12).collect()
    };
    let angles: &[f64] = if held.contains(&"triple") {
        &[-10.0, 0.0, 10.0]
    } else {
        &[0.0]
    };

    let mut shots = Vec::new();
    for tick in volley_ticks {
        for angle in angles {
            shots.push(json!({
                "event": "shot",
                "tick": tick,
                "angle": angle,
                "damage": scale,
                "radius": 5.0 * scale,
            }));
        }
    }
    shots
}

#[test]
fn all_32_combinations_fire_as_specified_in_every_order_of_pickup() {
    for held in combinations(&COMBINED) {
        let shots = expected_shots(&held);
        let bounces_each = if held.contains(&"bouncy") { 2 } else { 0 };

        for order in orders(&held) {
            let mut play = collecting(&order, json!({"arena": true}));

            play.run(2.25, hold(Button::Fire).aimed(0.0)).wait(4.5);

            assert_eq!(play.events("shot"), Vec::from_iter(&shots), "{order:?}");
            assert_eq!(
                play.count("bounce"),
                bounces_each * shots.len(),
                "{order:?}"
            );
            assert_eq!(play.count("shot_stopped"), shots.len(), "{order:?}");
        }

        let off_to_one_side = json!({"enemy": "rock", "at": [200, 200]});
        let mut play = collecting(&held, json!({"timeline": [off_to_one_side]}));
        play.tap(Button::Fire).wait(0.35);
        assert_eq!(play.count("hit") > 0, held.contains(&"homing"), "{held:?}");
    }
}

#[test]
fn triple_stacks_into_a_wider_cone_up_to_its_limit() {
    let angles = |copies: usize| {
        let mut play = armed(&vec!["triple"; copies], json!({}));
        play.tap(Button::Fire).numbers("shot", "angle")
    };

    assert_eq!(angles(2), [-20.0, -10.0, 0.0, 10.0, 20.0]);
    assert_eq!(angles(3).len(), 7);
    assert_eq!(angles(9).len(), 9);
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

    play.run(1.0, hold(Button::Fire).with(Button::Autofire));
    play.step(idle());

    let mut damages = vec![1.0; 10];
    damages.push(2.0);
    assert_eq!(play.numbers("shot", "damage"), damages);
}

#[test]
fn only_a_charged_shot_breaks_armour() {
    let keys = json!({
        "enemies": {"rock": {"armour": 0.75}},
        "timeline": [{"enemy": "rock", "at": [270, 400]}],
    });
    let mut play = armed(&["repeating"], keys);

    play.tap(Button::Fire);
    play.run(0.8, hold(Button::Fire)).wait(1.0);
    play.tap(Button::Fire).wait(1.0);

    assert_eq!(play.numbers("hit", "damage"), [0.25, 1.0, 1.0, 1.0]);
    assert_eq!(play.count("armour_break"), 1);
}

#[test]
fn a_bounce_mirrors_the_shot_in_a_wall_of_any_angle_and_copies_add_bounces() {
    let slanted_wall = json!({"from": [220, 350], "to": [320, 250]});
    let mut play = armed(&["bouncy"], json!({"walls": [slanted_wall]}));
    play.tap(Button::Fire).until("bounce", idle());
    let shot = &play.stage().shots()[0];
    assert!(shot.direction.distance(Vec2::X) < 1e-4);

    let mut play = armed(&["bouncy", "bouncy"], json!({"arena": true}));
    play.step(hold(Button::Fire).aimed(90.0)).wait(4.0);
    assert_eq!(play.count("bounce"), 4);
}

#[test]
fn homing_turns_at_a_limited_rate_within_its_range_and_copies_add_to_both() {
    const NEAR: [u32; 2] = [370, 600];
    const FAR: [u32; 2] = [470, 600];
    let degrees_in_a_tick = |copies: usize, enemy: [u32; 2]| {
        let keys = json!({"timeline": [{"enemy": "rock", "at": enemy}]});
        let mut play = armed(&vec!["homing"; copies], keys);
        play.step(hold(Button::Fire));
        degrees_from_up(play.stage().shots()[0].direction)
    };

    assert_near(degrees_in_a_tick(1, NEAR), 400.0 / 120.0, 1e-3);
    assert_near(degrees_in_a_tick(2, NEAR), 800.0 / 120.0, 1e-3);

    assert_eq!(degrees_in_a_tick(1, FAR), 0.0);
    assert!(degrees_in_a_tick(2, FAR) > 0.0);
}

/// What a second rock loses when one shot is fired at a first, in hundredths of a hit point.
fn bystander_loss(powerups: &[&str], bystander: [u32; 2]) -> f32 {
    let timeline = json!([{"enemy": "rock", "at": [270, 400]}, {"enemy": "rock", "at": bystander}]);
    let mut play = armed(powerups, json!({"timeline": timeline}));

    play.tap(Button::Fire).wait(1.0);

    let hp_lost = 1_000.0 - play.stage().enemies()[1].hp;
    (hp_lost * 100.0).round()
}

#[test]
fn each_other_powerup_does_what_plain_fire_does_not() {
    for (id, bystander, loss) in [
        ("pierce", [270, 200], 100.0),
        ("split", [357, 370], 50.0),
        ("blast", [310, 420], 30.0),
        ("lightning", [420, 400], 40.0),
        ("rear", [286, 696], 100.0),
    ] {
        assert_eq!(bystander_loss(&[], bystander), 0.0, "{id}");
        assert_eq!(bystander_loss(&[id], bystander), loss, "{id}");
    }

    let mut rapid = armed(&["rapid"], json!({}));
    rapid.run(10.0, hold(Button::Fire));
    assert_eq!(rapid.count("shot"), 120);

    let medals = json!([{"item": "medal", "at": [400, 600]}, {"item": "medal", "at": [270, 100]}]);
    let medals_fetched = |powerups: &[&str]| {
        let mut play = armed(powerups, json!({"timeline": medals}));
        play.run(2.0, hold(Button::Fire)).count("medal")
    };
    assert_eq!(medals_fetched(&[]), 0);
    assert_eq!(medals_fetched(&["magnet"]), 2);
}

#[test]
fn additions_come_before_multiplications_whatever_the_ids() {
    let multiplications = json!([{"damage": {"multiply": 2}}, {"speed": {"multiply": 0.5}}]);
    let additions = json!([{"damage": {"add": 3}}, {"radius": {"add": 2}}]);
    let powerups = json!({
        "a": {"name": "Double", "effects": multiplications},
        "b": {"name": "Plus", "effects": additions},
    });
    let mut play = armed(&["a", "b"], json!({"powerups": powerups}));

    play.tap(Button::Fire);

    assert_eq!(play.numbers("shot", "damage"), [8.0]);
    assert_eq!(play.numbers("shot", "radius"), [7.0]);
    assert_eq!(play.stage().player().gun().speed, 450.0);
}

#[test]
fn a_new_powerup_enemy_and_pattern_need_only_json() {
    let effects = json!([{"extra_shots": {"count": 4, "spread": 2}}, {"damage": {"add": 1}}]);
    let steps = json!([{"fire": {"direction": {"absolute": 45}, "count": 4, "speed": 40}}]);
    let pack = json!({
        "format": 1,
        "powerups": {"comb": {"name": "Comb", "effects": effects}},
        "patterns": {"cross": {"steps": steps}},
        "enemies": {"imp": {"hp": 10, "score": 666, "radius": 30, "pattern": "cross"}},
    });
    let level = stage_json(json!({
        "timeline": [{"item": "comb", "at": [270, 620]}, {"enemy": "imp", "at": [270, 400]}],
    }));

    let sources = [
        Source::new("mine.json", pack.to_string()),
        Source::new("trial.json", level.to_string()),
    ];
    let library = LIBRARY.overlaid(&sources).unwrap();
    let bundle = library.bundle("trial", None, &[]).unwrap();
    let mut play = Play::new(&Setup::new(bundle));

    play.wait(0.1).tap(Button::Fire).wait(0.5);

    assert_eq!(play.count("shot"), 5);
    assert_eq!(play.numbers("kill", "points"), [666.0]);
    assert_eq!(play.stage().bullets().len(), 4);
}

/// A stack with this many copies of each built-in powerup, in the library's order.
fn stack_of(copies: Vec<usize>) -> Vec<&'static str> {
    let mut stack = Vec::new();
    for (id, count) in LIBRARY.pack().powerups.keys().zip(copies) {
        stack.extend(vec![id.as_str(); count]);
    }

    // A twin keeps to the other side of the field, whatever is between.
    stack.retain(|id| *id != "twin");
    stack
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
        let from = vec2(-50.0, ends[0]);
        let to = vec2(590.0, ends[1]);
        let crowd = |y: u32| json!({"enemy": "rock", "at": [270, y], "formation": "rank"});
        let keys = json!({
            "arena": true,
            "rules": {"lives": {"start": 99}, "items": {"power": {"weapon_sets": [weapon]}}},
            "walls": [
                {"from": from, "to": to, "thickness": thickness},
                {"from": [60, 560], "to": [200, 560], "spin": 200},
            ],
            "timeline": [crowd(100), crowd(680)],
        });
        let mut play = armed(&stack_of(copies), keys);

        for (aim, heading, seconds) in moves {
            for tick in 0..ticks(seconds) {
                // Each move lets go of fire for a tick, which looses the last one's charge.
                let buttons = hold(Button::Autofire).holding(Button::Fire, tick > 0);
                play.game.step(buttons.aimed(aim).moving(up(heading)));

                prop_assert!(play.stage().shots().len() <= MAX_SHOTS);
                for shot in play.stage().shots() {
                    let is_on_the_ships_side = (to - from).perp_dot(shot.at - from) > 0.0;
                    prop_assert!(is_on_the_ships_side, "a shot at {}", shot.at);
                }
            }
        }

        play.wait(3.0);
        prop_assert!(play.stage().shots().is_empty());
    }
}
