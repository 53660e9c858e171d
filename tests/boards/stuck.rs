//! Every turn ends and no ball leaves the board, whatever the board is like.

use pegnova::math::{Vec2, ticks};

use pegnova::run::RunChoices;
use pegnova::sim::Button;
use pegnova::sim::pegs::MAX_BALLS;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;

/// Plays out the turn under way, checking the ball at every tick.
fn finish_turn(play: &mut Play, context: &str) {
    let def = play.board().def().clone();
    let first = play
        .events("launch")
        .into_iter()
        .rfind(|launch| launch["volley"] == 0)
        .unwrap();
    let (turns, start) = (
        play.count("turn_end"),
        first["tick"].as_u64().unwrap() as u32,
    );
    while play.board().is_shooting() {
        let board = play.step(idle()).board();
        assert!(
            board.tick() - start < ticks(if def.is_large() { 60.0 } else { 30.0 }),
            "{context}: the turn goes on"
        );
        for ball in board.balls() {
            assert!(
                ball.at.cmpgt(Vec2::ZERO).all() && ball.at.cmplt(def.size.0).all(),
                "{context}: a ball at {}",
                ball.at
            );
        }
    }
    assert_eq!(play.count("turn_end"), turns + 1, "{context}");
}

fn dropped(keys: Value, x: f32, y: f32) -> Play {
    let mut play = board(keys);
    finish_turn(play.launch(80.0).drop_at(x, y), "dropped");
    play
}

#[test]
fn a_ball_dropped_dead_centre_rolls_off_unaided() {
    let play = dropped(
        json!({"pegs": [{"at": [300, 400], "hits": 500}]}),
        300.0,
        300.0,
    );
    assert_eq!((play.count("nudge"), play.count("rescue")), (0, 0));
}

#[test]
fn a_ball_resting_on_lit_pegs_is_let_through_early() {
    let bowl =
        json!({"arc": {"center": [300, 300], "radius": 60, "from": -80, "to": 80}, "bricks": true});
    let play = dropped(
        json!({"pegs": [bowl], "vanish": {"after": 100}}),
        300.0,
        335.0,
    );
    assert!(play.game.tick() < ticks(3.5) && play.count("rescue") == 0);
}

#[test]
fn a_ball_in_a_closed_cup_is_nudged_and_then_lifted_out() {
    let play = dropped(
        json!({"ramps": [{"arc": {"center": [300, 300], "radius": 22, "from": 0, "to": 360}}]}),
        300.0,
        300.0,
    );
    assert!(play.count("nudge") > 0 && play.count("rescue") == 1);
}

#[test]
fn a_pinched_ball_is_never_pushed_through_a_wall() {
    for period in [0.4, 1.0, 3.0, 8.0] {
        let press = json!({"line": {"from": [60, 300], "to": [540, 300]}, "thickness": 40, "motion": {"path": {"through": [[0, 0], [0, 110]], "period": period}}});
        let floor = json!({"line": {"from": [-100, 400], "to": [900, 400]}, "thickness": 6});
        let mut play = board(json!({"ramps": [press, floor]}));
        play.launch(80.0).drop_at(300.0, 385.0);
        while play.count("rescue") == 0 {
            assert!(
                play.board().balls()[0].at.y < 400.0,
                "through the floor, at a period of {period}"
            );
            play.step(idle());
        }
    }
    let ram = json!({"at": [200, 600], "radius": 60, "hits": 900, "motion": {"path": {"through": [[0, 0], [-200, 0]], "period": 0.7}}});
    dropped(json!({"pegs": [ram]}), 20.0, 590.0);
}

#[test]
fn a_portal_loop_ends() {
    let play = dropped(
        json!({"portals": [{"from": [300, 500], "to": [300, 200]}]}),
        300.0,
        300.0,
    );
    assert!(play.count("portal") > 5 && play.count("rescue") == 1);
}

#[test]
fn an_orbit_round_a_well_ends() {
    let play = dropped(
        json!({"wells": [{"at": [300, 300], "radius": 280, "strength": 9000}]}),
        220.0,
        300.0,
    );
    assert_eq!(play.count("rescue"), 1);
}

#[test]
fn a_turn_kept_alive_by_endless_hits_still_ends() {
    let cage = json!({"ring": {"center": [300, 300], "radius": 90}, "bricks": true, "count": 8, "hits": 5000, "bounce": 1});
    let play = dropped(
        json!({"pegs": [cage], "bumpers": [{"at": [300, 340], "kick": 900}]}),
        295.0,
        260.0,
    );
    assert!(play.game.tick() > ticks(27.0));
}

#[test]
fn a_teleport_into_a_solid_or_off_the_board_lands_clear() {
    let keys = json!({"pegs": [{"at": [300, 300], "radius": 60}], "ramps": [{"line": {"from": [0, 500], "to": [400, 520]}, "thickness": 50}]});
    for (x, y) in [
        (300.0, 300.0),
        (200.0, 510.0),
        (-500.0, 500.0),
        (5_000.0, -5_000.0),
        (400.0, 9_000.0),
    ] {
        let play = dropped(keys.clone(), x, y);
        let to: Vec2 = serde_json::from_value(play.events("teleport")[0]["to"].clone()).unwrap();
        for (_, solid, _) in play.board().solids() {
            assert!(solid.surface(0, to).distance >= 8.0, "{to} is in {solid:?}");
        }
    }
}

#[test]
fn every_level_at_every_half_degree_ends_its_turn_and_reaches_every_peg() {
    for id in level_ids("classic") {
        let start = Play::new(&built_in(id));
        let mut reached = vec![false; start.board().pegs().len()];
        let mut rescues = 0;
        for step in 0..=340 {
            let mut play = start.clone();
            let angle = step as f32 / 2.0 - 85.0;
            finish_turn(play.launch(angle), &format!("{id} at {angle}°"));
            rescues += play.count("rescue");
            assert!(
                play.count("pickup") <= play.count("gate_open"),
                "{id} at {angle}°: a way round the gate"
            );
            play.numbers("peg_hit", "peg")
                .into_iter()
                .for_each(|peg| reached[peg as usize] = true);
        }
        assert!(rescues <= 10, "{id} traps {rescues} shots of 341");
        // Pegs that only a laser reaches are left to the winning replays.
        assert!(
            start.board().def().laser.is_some() || reached.iter().all(|hit| *hit),
            "{id}: {reached:?}"
        );
    }
}

#[test]
fn every_nebula_board_ends_its_turn_at_every_angle_and_seldom_traps_the_ball() {
    for id in level_ids("nebula") {
        let start = Play::new(&built_in(id));
        let rescues = (-17..=17).map(|step| {
            let mut play = start.clone();
            finish_turn(
                play.launch(step as f32 * 5.0),
                &format!("{id} at step {step}"),
            );
            play.count("rescue")
        });
        assert!(rescues.sum::<usize>() <= 2, "{id}");
    }
}

/// Fires a fully charged shot, and returns the most balls that were in play as it left.
fn fire_everything(id: &str, powerups: Vec<String>, angle: f32) -> usize {
    let options = RunChoices {
        powerups: Some(powerups),
        ..RunChoices::default()
    };
    let mut play = Play::new(&options.setup(&LIBRARY, id, 0).unwrap());
    play.run(2.3, hold(Button::Fire).aimed(angle));
    let most = (0..30)
        .map(|_| play.step(idle()).board().balls().len())
        .max()
        .unwrap();
    finish_turn(&mut play, id);
    let returned = play.count("catch") + play.count("free_ball");
    let found: f64 = play.numbers("pickup", "balls").iter().sum();
    assert_eq!(
        play.board().player().balls_left as usize,
        9 + returned + found as usize
    );
    most
}

#[test]
fn thirty_six_balls_cost_one_and_all_come_down() {
    let powerups = [
        vec!["triple"; 4],
        vec!["repeating"],
        vec!["bouncy"; 4],
        vec!["homing"; 3],
    ]
    .concat();
    assert_eq!(
        fire_everything(
            "nebula-16",
            powerups.into_iter().map(String::from).collect(),
            20.0
        ),
        36
    );
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn any_loadout_ends_its_turn(board in 0..20usize, picks in prop::collection::vec(0..12usize, 0..40), angle in -85.0f32..85.0) {
        let ids: Vec<_> = LIBRARY.pack().powerups.keys().collect();
        let powerups = picks.into_iter().map(|pick| ids[pick].clone()).collect();
        prop_assert!(fire_everything(level_ids("nebula")[board], powerups, angle) <= MAX_BALLS);
    }
}

fn place() -> impl Strategy<Value = [i32; 2]> {
    (130..670, 130..590).prop_map(|(x, y)| [x, y])
}

/// An entry for one of a board's lists, with that list's key.
fn element() -> impl Strategy<Value = (&'static str, Value)> {
    (0..9, place(), place(), 20..120i32, 1..30i32, any::<bool>()).prop_map(|(kind, a, b, size, count, moves)| {
        let period = f64::from(count) / 5.0;
        let motion = moves.then(|| json!({"spin": {"around": b, "period": period}, "path": {"through": [[0, 0], [size, -size]], "period": 2}}));
        let arc = json!({"center": a, "radius": size, "from": -6 * count, "to": 6 * count});
        match kind {
            0 => ("pegs", json!({"at": a, "radius": size / 2, "hits": count, "motion": motion})),
            1 => ("pegs", json!({"arc": arc, "bricks": true, "count": count, "hits": size % 4 + 1, "motion": motion})),
            2 => ("pegs", json!({"ring": {"center": a, "radius": size}, "count": count, "blast": moves.then_some(size)})),
            3 => ("ramps", json!({"arc": arc, "motion": motion})),
            4 => ("ramps", json!({"line": {"from": [0, a[1]], "to": [800, b[1]]}, "bounce": f64::from(count) / 30.0})),
            5 => ("bumpers", json!({"at": a, "kick": 100 * count, "motion": motion})),
            6 => ("portals", json!({"from": a, "to": b, "exit_angle": moves.then_some(count * 12)})),
            7 => ("wells", json!({"at": a, "radius": 3 * size, "strength": 600 * (count - 8)})),
            _ => ("gates", json!({"id": "gate", "arc": arc})),
        }
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_boards_end_every_turn(elements in prop::collection::vec(element(), 1..14), angle in -85.0f32..85.0, jump in place(), missiles: bool) {
        let mut keys = json!({"pegs": [{"at": [20, 20], "hits": 5000}], "buckets": [1, 2, 3], "missiles": missiles.then(|| json!({}))});
        for (key, entry) in elements {
            keys.as_object_mut().unwrap().entry(key).or_insert(json!([])).as_array_mut().unwrap().push(entry);
        }
        let mut play = board(keys);
        finish_turn(play.launch(angle), "launched");
        finish_turn(play.launch(-angle).drop_at(jump[0] as f32, jump[1] as f32), "teleported");
        prop_assert_eq!(play.board().player().balls_left, 3);

    }
}
