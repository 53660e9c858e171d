//! Every turn ends and no ball leaves the board, whatever the board is like.

use pegnova::math::{Vec2, ticks};
use pegnova::run::RunChoices;
use pegnova::sim::Button;
use pegnova::sim::pegs::MAX_BALLS;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;

/// The tick on which the latest turn launched its first volley.
fn turn_start(play: &Play) -> u32 {
    let mut launches = play.events("launch").into_iter();
    let first_volley = launches.rfind(|launch| launch["volley"] == 0).unwrap();
    first_volley["tick"].as_u64().unwrap() as u32
}

/// Plays out the turn under way, checking its length and the balls at every tick.
fn finish_turn(play: &mut Play, context: &str) {
    let def = play.board().def();
    let size = def.size.0;
    let longest_turn = ticks(if def.is_large() { 60.0 } else { 30.0 });
    let start = turn_start(play);
    let turns_before = play.count("turn_end");

    while play.board().is_shooting() {
        play.step(idle());

        let board = play.board();
        assert!(
            board.tick() - start < longest_turn,
            "{context}: the turn goes on"
        );
        for ball in board.balls() {
            let is_on_board = ball.at.cmpgt(Vec2::ZERO).all() && ball.at.cmplt(size).all();
            assert!(is_on_board, "{context}: a ball at {}", ball.at);
        }
    }

    assert_eq!(play.count("turn_end"), turns_before + 1, "{context}");
}

/// A board after one whole turn, in which the ball was dropped from this place.
fn dropped(keys: Value, x: f32, y: f32) -> Play {
    let mut play = board(keys);
    play.launch(80.0).drop_at(x, y);
    finish_turn(&mut play, "dropped");
    play
}

#[test]
fn a_ball_dropped_dead_centre_rolls_off_unaided() {
    let keys = json!({"pegs": [{"at": [300, 400], "hits": 500}]});

    let play = dropped(keys, 300.0, 300.0);

    assert_eq!(play.count("nudge"), 0);
    assert_eq!(play.count("rescue"), 0);
}

#[test]
fn a_ball_resting_on_lit_pegs_is_let_through_early() {
    let bowl = json!({"center": [300, 300], "radius": 60, "from": -80, "to": 80});
    let keys = json!({"pegs": [{"arc": bowl, "bricks": true}], "vanish": {"after": 100}});

    let play = dropped(keys, 300.0, 335.0);

    assert!(play.game.tick() < ticks(3.5));
    assert_eq!(play.count("rescue"), 0);
}

#[test]
fn a_ball_in_a_closed_cup_is_nudged_and_then_lifted_out() {
    let cup = json!({"arc": {"center": [300, 300], "radius": 22, "from": 0, "to": 360}});

    let play = dropped(json!({"ramps": [cup]}), 300.0, 300.0);

    assert!(play.count("nudge") > 0);
    assert_eq!(play.count("rescue"), 1);
}

#[test]
fn a_pinched_ball_is_never_pushed_through_a_wall() {
    for period in [0.4, 1.0, 3.0, 8.0] {
        let press = json!({
            "line": {"from": [60, 300], "to": [540, 300]},
            "thickness": 40,
            "motion": {"path": {"through": [[0, 0], [0, 110]], "period": period}},
        });
        let floor = json!({"line": {"from": [-100, 400], "to": [900, 400]}, "thickness": 6});
        let mut play = board(json!({"ramps": [press, floor]}));

        play.launch(80.0).drop_at(300.0, 385.0);
        while play.count("rescue") == 0 {
            assert!(
                play.first_ball().at.y < 400.0,
                "through the floor, at a period of {period}"
            );
            play.step(idle());
        }
    }

    // This peg rams the ball into the left edge. `dropped` checks that it stays on the board.
    let ram = json!({
        "at": [200, 600],
        "radius": 60,
        "hits": 900,
        "motion": {"path": {"through": [[0, 0], [-200, 0]], "period": 0.7}},
    });
    dropped(json!({"pegs": [ram]}), 20.0, 590.0);
}

#[test]
fn a_portal_loop_ends() {
    let portal = json!({"from": [300, 500], "to": [300, 200]});

    let play = dropped(json!({"portals": [portal]}), 300.0, 300.0);

    assert!(play.count("portal") > 5);
    assert_eq!(play.count("rescue"), 1);
}

#[test]
fn an_orbit_round_a_well_ends() {
    let well = json!({"at": [300, 300], "radius": 280, "strength": 9000});

    let play = dropped(json!({"wells": [well]}), 220.0, 300.0);

    assert_eq!(play.count("rescue"), 1);
}

#[test]
fn a_turn_kept_alive_by_endless_hits_still_ends() {
    let cage = json!({
        "ring": {"center": [300, 300], "radius": 90},
        "bricks": true,
        "count": 8,
        "hits": 5000,
        "bounce": 1,
    });
    let keys = json!({"pegs": [cage], "bumpers": [{"at": [300, 340], "kick": 900}]});

    let play = dropped(keys, 295.0, 260.0);

    assert!(play.game.tick() > ticks(27.0));
}

#[test]
fn a_teleport_into_a_solid_or_off_the_board_lands_clear() {
    let keys = json!({
        "pegs": [{"at": [300, 300], "radius": 60}],
        "ramps": [{"line": {"from": [0, 500], "to": [400, 520]}, "thickness": 50}],
    });
    let ball_radius = 8.0;

    for (x, y) in [
        (300.0, 300.0),
        (200.0, 510.0),
        (-500.0, 500.0),
        (5_000.0, -5_000.0),
        (400.0, 9_000.0),
    ] {
        let play = dropped(keys.clone(), x, y);

        let teleport = play.events("teleport")[0];
        let to: Vec2 = serde_json::from_value(teleport["to"].clone()).unwrap();
        for solid in play.board().solids() {
            let clearance = solid.surface(0, to).distance;
            assert!(clearance >= ball_radius, "{to} is in {solid:?}");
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
            let angle = step as f32 / 2.0 - 85.0;
            let mut play = start.clone();
            play.launch(angle);
            finish_turn(&mut play, &format!("{id} at {angle}°"));

            assert!(
                play.count("pickup") <= play.count("gate_open"),
                "{id} at {angle}°: a way round the gate"
            );
            rescues += play.count("rescue");
            for peg in play.numbers("peg_hit", "peg") {
                reached[peg as usize] = true;
            }
        }

        assert!(rescues <= 10, "{id} traps {rescues} shots of 341");

        // Pegs that only a laser reaches are left to the winning replays.
        if start.board().def().laser.is_none() {
            assert!(reached.iter().all(|hit| *hit), "{id}: {reached:?}");
        }
    }
}

#[test]
fn every_nebula_board_ends_its_turn_at_every_angle_and_seldom_traps_the_ball() {
    for id in level_ids("nebula") {
        let start = Play::new(&built_in(id));
        let mut rescues = 0;

        for step in -17..=17 {
            let mut play = start.clone();
            play.launch(step as f32 * 5.0);
            finish_turn(&mut play, &format!("{id} at step {step}"));
            rescues += play.count("rescue");
        }

        assert!(rescues <= 2, "{id}");
    }
}

/// Plays a fully charged shot on a board of ten balls, and checks that it cost one.
///
/// Returns the most balls that were in play as it left.
fn fire_everything(id: &str, powerups: Vec<String>, angle: f32) -> usize {
    let choices = RunChoices {
        powerups: Some(powerups),
        ..RunChoices::default()
    };
    let mut play = Play::new(&choices.setup(&LIBRARY, id, 0).unwrap());

    play.run(2.3, hold(Button::Fire).aimed(angle));
    let mut most_balls = 0;
    for _ in 0..30 {
        play.step(idle());
        most_balls = most_balls.max(play.board().balls().len());
    }
    finish_turn(&mut play, id);

    let returned = play.count("catch") + play.count("free_ball");
    let picked_up: f64 = play.numbers("pickup", "balls").iter().sum();
    let rewarded: f64 = play.numbers("checkpoints_done", "balls").iter().sum();
    assert_eq!(
        play.balls_left() as usize,
        9 + returned + (picked_up + rewarded) as usize
    );
    most_balls
}

#[test]
fn thirty_six_balls_cost_one_and_all_come_down() {
    let stacks = [
        vec!["triple"; 4],
        vec!["repeating"],
        vec!["bouncy"; 4],
        vec!["homing"; 3],
    ];
    let powerups = stacks.into_iter().flatten().map(String::from).collect();

    assert_eq!(fire_everything("nebula-16", powerups, 20.0), 36);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_loadout_ends_its_turn(
        board in 0..30usize,
        picks in prop::collection::vec(0..12usize, 0..40),
        angle in -85.0f32..85.0,
    ) {
        let ids: Vec<_> = LIBRARY.pack().powerups.keys().collect();
        let powerups = picks.into_iter().map(|pick| ids[pick].clone()).collect();

        let most_balls = fire_everything(level_ids("nebula")[board], powerups, angle);

        prop_assert!(most_balls <= MAX_BALLS);
    }
}

fn place() -> impl Strategy<Value = [i32; 2]> {
    (130..670, 130..590).prop_map(|(x, y)| [x, y])
}

/// An entry for one of a board's lists, with that list's key.
fn element() -> impl Strategy<Value = (&'static str, Value)> {
    let draws = (0..9, place(), place(), 20..120i32, 1..30i32, any::<bool>());

    // Each kind of element makes its own use of the same few draws.
    draws.prop_map(|(kind, at, other, size, count, is_lively)| {
        let arc = json!({"center": at, "radius": size, "from": -6 * count, "to": 6 * count});
        let motion = is_lively.then_some(json!({
            "spin": {"around": other, "period": f64::from(count) / 5.0},
            "path": {"through": [[0, 0], [size, -size]], "period": 2},
        }));

        match kind {
            0 => {
                let peg = json!({"at": at, "radius": size / 2, "hits": count, "motion": motion});
                ("pegs", peg)
            }
            1 => {
                let bricks = json!({
                    "arc": arc,
                    "bricks": true,
                    "count": count,
                    "hits": size % 4 + 1,
                    "motion": motion,
                });
                ("pegs", bricks)
            }
            2 => {
                let ring = json!({"center": at, "radius": size});
                let blast = is_lively.then_some(size);
                let pegs = json!({"ring": ring, "count": count, "blast": blast});
                ("pegs", pegs)
            }
            3 => ("ramps", json!({"arc": arc, "motion": motion})),
            4 => {
                let wall_to_wall = json!({"from": [0, at[1]], "to": [800, other[1]]});
                let bounce = f64::from(count) / 30.0;
                ("ramps", json!({"line": wall_to_wall, "bounce": bounce}))
            }
            5 => {
                let bumper = json!({"at": at, "kick": 100 * count, "motion": motion});
                ("bumpers", bumper)
            }
            6 => {
                let exit_angle = is_lively.then_some(count * 12);
                let portal = json!({"from": at, "to": other, "exit_angle": exit_angle});
                ("portals", portal)
            }
            7 => {
                let well = json!({"at": at, "radius": 3 * size, "strength": 600 * (count - 8)});
                ("wells", well)
            }
            _ => ("gates", json!({"id": "gate", "arc": arc})),
        }
    })
}

/// A board with these elements, and a peg so tough that it is never won.
fn board_of(elements: Vec<(&str, Value)>, has_missiles: bool) -> Play {
    let mut keys = json!({
        "pegs": [{"at": [20, 20], "hits": 5000}],
        "buckets": [1, 2, 3],
        "missiles": has_missiles.then_some(json!({})),
    });

    let lists = keys.as_object_mut().unwrap();
    for (key, entry) in elements {
        let list = lists.entry(key).or_insert(json!([]));
        list.as_array_mut().unwrap().push(entry);
    }

    board(keys)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_boards_end_every_turn(
        elements in prop::collection::vec(element(), 1..14),
        angle in -85.0f32..85.0,
        jump in place(),
        has_missiles: bool,
    ) {
        let mut play = board_of(elements, has_missiles);

        play.launch(angle);
        finish_turn(&mut play, "launched");

        play.launch(-angle).drop_at(jump[0] as f32, jump[1] as f32);
        finish_turn(&mut play, "teleported");

        prop_assert_eq!(play.balls_left(), 3);
    }
}
