//! The three ships, and the effects that they are made of.

use pegnova::content::Source;
use pegnova::math::vec2;
use pegnova::sim::{Button, Command};
use serde_json::{Value, json};

use crate::common::*;

const SHIPS: [&str; 3] = ["nova", "lance", "hive"];

fn flying(ship: &str, keys: Value) -> Play {
    let rules = json!({"ship": {"model": ship}, "items": {"bombs": {"start": 1, "power": 100}}});
    stage(merged(json!({"rules": rules}), keys))
}

fn rocks(places: &[[u32; 2]]) -> Value {
    let cues: Vec<Value> = places
        .iter()
        .map(|at| json!({"time": 0, "enemy": "rock", "at": at}))
        .collect();
    json!({"timeline": cues})
}

fn damage_to_each(play: &Play) -> Vec<f32> {
    play.stage()
        .enemies()
        .iter()
        .map(|enemy| 1_000.0 - enemy.hp)
        .collect()
}

fn focused_fire() -> Command {
    hold(Button::Autofire).with(Button::Focus)
}

#[test]
fn nova_is_the_ship_that_a_stage_has_anyway() {
    let plain = built_in("strike-01");
    let mut chosen = plain.clone();
    LIBRARY.choose_ship(&mut chosen.content, "nova").unwrap();

    let hash = |setup| {
        Play::new(setup)
            .run(20.0, focused_fire().moving(vec2(0.2, 0.0)))
            .tap(Button::Bomb)
            .game
            .hash()
    };
    assert_eq!(hash(&plain), hash(&chosen));

    let error = LIBRARY
        .choose_ship(&mut chosen.content, "lanse")
        .unwrap_err();
    assert!(error.message.contains("lance"), "{error}");
}

#[test]
fn lance_is_fastest_and_hive_slowest() {
    let [nova, lance, hive] = SHIPS.map(|ship| {
        620.0
            - flying(ship, json!({}))
                .run(1.0, idle().moving(vec2(0.0, -1.0)))
                .game
                .player()
                .ship
                .at
                .y
    });
    assert_near(nova, 300.0, 0.1);
    assert!(lance > 330.0 && hive < 270.0, "{lance} {hive}");
}

#[test]
fn focus_turns_lances_gun_into_a_beam_that_hits_at_once_and_stops_there() {
    let mut play = flying("lance", rocks(&[[270, 100], [270, 40]]));
    play.step(idle()).step(focused_fire());
    assert_eq!([play.count("hit"), play.count("shot")], [1, 0]);
    assert!(play.game.player().ship.beam.last().unwrap().y > 90.0);

    play.run(0.5, hold(Button::Autofire));
    assert!(play.game.player().ship.beam.is_empty() && play.count("shot") > 0);
    assert_eq!(damage_to_each(&play)[1], 0.0);
}

#[test]
fn a_beam_pierces_bends_and_bounces_as_shots_do() {
    let second_rock_is_hit = |powerups: &[&str], keys: &Value| {
        let mut play = flying(
            "lance",
            merged(keys.clone(), json!({"loadout": {"powerups": powerups}})),
        );
        damage_to_each(play.run(0.5, focused_fire()))[1] > 0.0
    };
    let mirror = json!({"walls": [{"from": [230, 440], "to": [310, 360], "thickness": 4}]});

    for (powerup, keys) in [
        ("pierce", rocks(&[[270, 300], [270, 100]])),
        ("homing", rocks(&[[20, 20], [330, 300]])),
        ("bouncy", merged(rocks(&[[20, 20], [450, 403]]), mirror)),
        ("lightning", rocks(&[[270, 300], [380, 300]])),
    ] {
        assert!(!second_rock_is_hit(&[], &keys), "{powerup}");
        assert!(second_rock_is_hit(&[powerup], &keys), "{powerup}");
    }
}

#[test]
fn hives_options_trail_it_and_hold_their_place_in_focus() {
    let places = |play: &Play| -> Vec<_> {
        play.game
            .player()
            .ship
            .options
            .iter()
            .map(|option| option.at)
            .collect()
    };
    let mut play = flying("hive", rocks(&[[202, 100]]));
    let at_rest = places(play.wait(2.0));
    assert_eq!(at_rest.len(), 4);

    // The ship leaves, and its outer option goes on firing at the rock.
    play.run(1.5, focused_fire().moving(vec2(1.0, 0.0)));
    assert_eq!(places(&play), at_rest);
    assert!(damage_to_each(&play)[0] > 0.0);

    let ship = play.wait(2.0).game.player().ship.at;
    assert!(places(&play).iter().all(|at| at.distance(ship) < 75.0));
}

#[test]
fn a_shield_takes_one_hit_and_comes_back() {
    let two_shots = json!({"steps": [{"fire": {}}, {"wait": 2}, {"fire": {}}]});
    let mut play = flying(
        "own",
        json!({
            "ships": {"own": {"effects": [{"shield": {"hits": 1, "recharge": 5}}]}},
            "timeline": [{"time": 0, "enemy": "rock", "at": [270, 400], "pattern": two_shots}],
        }),
    );

    play.until("shield_break", idle());
    assert_eq!(
        [play.game.player().shields(), play.ledger().lives()],
        [0, 3]
    );
    play.until("shield_ready", idle());
    assert_eq!(
        [play.game.player().shields(), play.ledger().lives()],
        [1, 2]
    );
}

#[test]
fn each_bomb_hits_hardest_in_its_own_shape() {
    let far_ahead_and_beside = rocks(&[[270, 60], [380, 600]]);
    let [nova, lance, hive] = SHIPS.map(|ship| {
        let mut play = flying(ship, far_ahead_and_beside.clone());
        let damage = damage_to_each(play.wait(0.1).tap(Button::Bomb).wait(4.0));
        [damage[0].round(), damage[1].round()]
    });

    assert_eq!(
        [nova, lance, hive],
        [[100.0, 100.0], [330.0, 30.0], [30.0, 280.0]]
    );
}

#[test]
fn every_powerup_changes_what_every_ship_does_in_focus() {
    let mut range = rocks(&[[270, 300], [270, 200], [310, 280], [215, 330], [262, 700]]);
    range["timeline"]
        .as_array_mut()
        .unwrap()
        .push(json!({"time": 0, "item": "medal", "at": [390, 500]}));
    range["walls"] = json!([{"from": [240, 480], "to": [300, 460], "velocity": [90, 0]}]);

    for ship in SHIPS {
        let outcome = |powerups: &[&String]| {
            let mut play = flying(
                ship,
                merged(range.clone(), json!({"loadout": {"powerups": powerups}})),
            );
            play.run(2.0, focused_fire().with(Button::Fire))
                .run(1.0, focused_fire());
            (
                damage_to_each(&play),
                play.count("medal"),
                play.count("bounce"),
                play.log.len(),
            )
        };
        let plain = outcome(&[]);

        // A beam's bounces raise no event, and moons need bullets. Each has a test of its own.
        let powerups = LIBRARY
            .pack()
            .powerups
            .keys()
            .filter(|id| (ship, id.as_str()) != ("lance", "bouncy") && *id != "moons");
        let useless: Vec<_> = powerups.filter(|id| outcome(&[id]) == plain).collect();
        assert!(useless.is_empty(), "{ship} with {useless:?}");
    }
}

#[test]
fn each_ship_means_something_on_a_board() {
    let launched = |ship: &str| {
        let mut play = board(json!({"rules": {"ship": {"model": ship}}}));
        play.launch(0.0).step(idle());
        play
    };
    let [mut nova, mut lance, hive] = SHIPS.map(launched);

    assert_eq!(
        [&nova, &lance, &hive].map(|play| play.board().balls().len()),
        [1, 1, 5]
    );
    assert_eq!(
        [&mut nova, &mut lance].map(|play| play.tap(Button::Bomb).count("laser")),
        [0, 1]
    );
}

#[test]
fn on_a_board_a_shield_springs_the_ball_back() {
    let shielded = json!({"effects": [{"shield": {"hits": 1, "recharge": 5}}]});
    let pack = json!({"format": 1, "ships": {"own": shielded}}).to_string();
    let library = LIBRARY.overlaid(&[Source::new("own.json", pack)]).unwrap();

    let rebounds = ["nova", "own"].map(|ship| {
        let mut setup =
            setup_of(&json!({"format": 1, "mode": "pegs", "pegs": [{"at": [60, 300]}]}));
        library.choose_ship(&mut setup.content, ship).unwrap();
        Play::new(&setup)
            .launch(0.0)
            .until("turn_end", idle())
            .count("rebound")
    });
    assert_eq!(rebounds, [0, 1]);
}

#[test]
fn a_voyage_keeps_its_ship_on_boards_and_flies_over_worlds() {
    let mut setup = built_in("voyage");
    LIBRARY.choose_ship(&mut setup.content, "lance").unwrap();
    let mut bot = pegnova::bot::Bot::of_kind(pegnova::bot::BotKind::Expert, 0);
    let mut play = Play::new(&setup);
    assert_eq!(play.stage().def().world.as_deref(), Some("reef"));

    while play.game.board().is_none() {
        let command = bot.command(&play.game);
        play.step(command);
    }
    assert!(play.game.player().gun().has_beam());
}
