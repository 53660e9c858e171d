//! Each element that a board can have.

use pegnova::math::{Vec2, degrees_from_down, seconds, vec2};
use pegnova::sim::{Button, Outcome};
use serde_json::{Value, json};

use crate::common::*;

/// Where each peg is now, to the nearest unit.
fn peg_centres(play: &Play) -> Vec<Vec2> {
    let board = play.board();
    let pegs = board.solids().iter().take(board.pegs().len());
    pegs.map(|solid| solid.centre(play.game.tick()).round())
        .collect()
}

#[test]
fn generators_lay_out_pegs_in_order() {
    let layout = |entry: Value| {
        let play = board(json!({"pegs": [entry]}));
        json!(peg_centres(&play)).to_string().replace(".0", "")
    };

    let line = json!({"from": [100, 100], "to": [300, 200]});
    assert_eq!(
        layout(json!({"line": line, "count": 3})),
        "[[100,100],[200,150],[300,200]]"
    );
    assert_eq!(
        layout(json!({"line": line, "count": 2, "bricks": true})),
        "[[150,125],[250,175]]"
    );

    let arc = json!({"center": [400, 300], "radius": 100, "from": -90, "to": 90});
    assert_eq!(
        layout(json!({"arc": arc, "count": 3})),
        "[[300,300],[400,400],[500,300]]"
    );

    let ring = json!({"center": [400, 300], "radius": 100});
    assert_eq!(
        layout(json!({"ring": ring, "count": 4})),
        "[[400,400],[500,300],[400,200],[300,300]]"
    );

    let grid = json!({
        "from": [100, 100],
        "step": [40, 30],
        "columns": 2,
        "rows": 2,
        "staggered": true,
    });
    assert_eq!(
        layout(json!({"grid": grid})),
        "[[100,100],[140,100],[120,130]]"
    );

    let mirrored = json!({"at": [100, 50], "mirror": true});
    assert_eq!(layout(mirrored), "[[100,50],[700,50]]");
}

#[test]
fn a_peg_that_needs_more_hits_scores_on_the_last() {
    let mut play = board(json!({"pegs": [{"at": [410, 300], "hits": 3, "score": 40}]}));

    play.turn(0.0).turn(0.0);
    assert_eq!(play.board().pegs_left(), 1);
    assert_eq!(play.count("peg_removed"), 0);

    play.turn(0.0);
    assert_eq!(play.numbers("peg_hit", "hits_left"), [2.0, 1.0, 0.0]);
    assert_eq!(play.numbers("peg_hit", "points"), [0.0, 0.0, 40.0]);
    assert_eq!(play.game.outcome(), Outcome::Won);
}

#[test]
fn a_button_opens_its_gate_for_good_and_the_pickup_pays_once() {
    let mut play = board(json!({
        "buttons": [{"at": [410, 200], "opens": "door"}],
        "gates": [
            {"id": "door", "line": {"from": [600, 320], "to": [760, 300]}},
            {"id": "other", "line": {"from": [20, 600], "to": [60, 610]}},
        ],
        "pickups": [{"at": [680, 400], "score": 5000, "balls": 1}],
    }));
    let drop_over_the_door = |play: &mut Play| {
        play.launch(-80.0).drop_at(680.0, 250.0);
        play.until("turn_end", idle());
    };

    drop_over_the_door(&mut play);
    assert_eq!(play.count("pickup"), 0);

    play.turn(0.0);
    assert_eq!(play.count("gate_open"), 1);

    drop_over_the_door(&mut play);
    assert_eq!(play.count("pickup"), 1);

    drop_over_the_door(&mut play);
    assert_eq!(play.count("pickup"), 1);
    assert_eq!(play.ledger().score(), 5_000 + 4 * 100);
    assert_eq!(play.balls_left(), 2);
}

#[test]
fn checkpoints_pay_in_order_reset_out_of_order_and_last_between_shots() {
    // Drops a ball through each ring in turn. Gives how many stand passed, and the bonuses paid.
    let pass = |rings: &[f32]| {
        let mut play = board(json!({
            "balls": 9,
            "checkpoints": {"at": [[100, 500], [200, 500], [300, 500]], "bonus": 900},
        }));
        for ring in rings {
            play.launch(40.0).drop_at(100.0 * ring, 400.0);
            play.until("turn_end", idle());
        }

        let passed = play.board().features().checkpoints_passed;
        let bonuses = play.numbers("checkpoints_done", "points");
        (passed, bonuses)
    };

    assert_eq!(pass(&[1.0, 2.0]), (2, vec![]));
    assert_eq!(pass(&[1.0, 3.0]), (0, vec![]));
    assert_eq!(pass(&[2.0, 3.0]), (0, vec![]));
    assert_eq!(
        pass(&[1.0, 3.0, 1.0, 1.0, 2.0, 3.0, 3.0, 1.0]),
        (3, vec![900.0])
    );
}

#[test]
fn moving_pegs_keep_to_their_paths_between_shots_and_are_hit_where_they_are() {
    let path = json!({"path": {"through": [[0, 0], [200, 0]], "period": 40}});
    let spin = json!({"spin": {"around": [100, 100], "period": 40}});
    let mut play = board(json!({
        "pegs": [{"at": [205, 500], "motion": path}, {"at": [100, 50], "motion": spin}],
    }));

    play.turn(0.0);
    assert_eq!(play.count("peg_hit"), 0);

    let quarter_period = 10.0;
    play.wait(quarter_period - seconds(play.game.tick()));
    assert_eq!(peg_centres(&play), [vec2(305.0, 500.0), vec2(150.0, 100.0)]);

    play.wait(9.0).turn(0.0);
    assert_eq!(play.numbers("peg_hit", "peg"), [0.0]);
}

#[test]
fn a_moving_peg_passes_its_speed_to_the_ball() {
    let motion = json!({"path": {"through": [[0, 0], [600, 0]], "period": 2, "closed": true}});
    let mut play = board(json!({"pegs": [{"at": [100, 300], "radius": 40, "motion": motion}]}));

    play.launch(0.0).drop_at(200.0, 298.0);
    play.until("peg_hit", idle());

    assert!(play.first_ball().velocity.x > 900.0);
}

#[test]
fn a_bumper_kicks_and_a_ramp_deadens() {
    let rebound = |keys: Value, event: &str| {
        let mut play = board(keys);
        play.launch(0.0).drop_at(200.0, 250.0).until(event, idle());
        play.first_ball().velocity.y
    };

    let bumper = json!({"bumpers": [{"at": [200, 300], "kick": 700}]});
    assert_near(rebound(bumper, "bumper"), -700.0, 1.0);

    let ramp = json!({"ramps": [{"line": {"from": [100, 414], "to": [300, 414]}, "bounce": 0.25}]});
    // The speed after a fall of 150, with a gravity of 600.
    let arrival_speed = (1_200.0f64 * 150.0).sqrt();
    assert_near(rebound(ramp, "wall_hit"), -0.25 * arrival_speed, 4.0);
}

/// Holds the ball at `spot` until a missile hits it, checking that no missile changes course.
fn hold_ball_until_hit(play: &mut Play, spot: Vec2) {
    while play.count("missile_hit") == 0 {
        let missiles = play.board().missiles();
        let heading = missiles.first().map(|missile| missile.velocity);

        play.drop_at(spot.x, spot.y);

        if let Some(heading) = heading {
            for missile in play.board().missiles() {
                assert_eq!(missile.velocity, heading, "no steering");
            }
        }
    }
}

#[test]
fn a_missile_leaves_a_side_each_second_aimed_at_the_ball_and_knocks_it() {
    let wall = json!({"line": {"from": [100, 50], "to": [100, 650]}, "mirror": true});
    let mut play = board(json!({"missiles": {}, "ramps": [wall]}));
    let spot = vec2(400.0, 300.0);

    play.wait(3.0);
    assert_eq!(play.count("missile"), 0, "none while there is no ball");

    play.launch(0.0);
    hold_ball_until_hit(&mut play, spot);
    assert!(
        play.board().missiles().is_empty(),
        "it passed the wall, and the hit destroyed it"
    );
    assert!(play.first_ball().velocity.x.abs() > 250.0);

    let missile = play.events("missile")[0];
    let from: Vec2 = serde_json::from_value(missile["at"].clone()).unwrap();
    let angle = missile["angle"].as_f64().unwrap();
    assert!([0.0, 800.0].contains(&from.x));
    assert_near(degrees_from_down(spot - from), angle, 0.2);

    for _ in 0..100 {
        play.drop_at(spot.x, spot.y);
    }
    let launch = play.numbers("launch", "tick")[0];
    assert_eq!(
        play.numbers("missile", "tick"),
        [launch + 120.0, launch + 240.0, launch + 360.0]
    );
}

#[test]
fn a_level_can_make_missiles_steer() {
    let hits = |turn_rate: u32| {
        let mut play = board(json!({
            "size": [800, 3000],
            "physics": {"gravity": 100, "launch_speed": 150},
            "missiles": {"turn_rate": turn_rate},
        }));
        play.launch(0.0).wait(2.4);
        play.count("missile_hit")
    };

    assert_eq!(hits(0), 0);
    assert_eq!(hits(360), 1);
}

#[test]
fn each_laser_beam_destroys_the_first_peg_it_meets_once_a_ball() {
    let pegs = json!([
        {"at": [300, 200]},
        {"at": [500, 300], "hits": 5},
        {"at": [300, 500]},
        {"at": [100, 300]},
        {"at": [600, 300]},
        {"at": [400, 400]},
    ]);
    let mut play = board(json!({"laser": {}, "pegs": pegs}));

    play.tap(Button::Bomb);
    assert_eq!(play.count("laser"), 0, "only in flight");

    play.launch(80.0).drop_at(300.0, 300.0);
    play.tap(Button::Bomb).tap(Button::Bomb);
    assert_eq!(play.count("laser"), 1);
    assert_eq!(play.numbers("peg_removed", "peg"), [0.0, 1.0, 2.0, 3.0]);

    play.until("turn_end", idle());
    play.launch(80.0).drop_at(300.0, 300.0).tap(Button::Bomb);
    assert_eq!(play.board().pegs_left(), 1);
    assert_eq!(play.ledger().score(), 150);

    let mut plain = board(json!({}));
    plain.launch(0.0).tap(Button::Bomb);
    assert_eq!(plain.count("laser"), 0, "only where the board has one");
}

#[test]
fn a_portal_moves_the_ball_and_keeps_its_speed() {
    let ball_after = |portal: Value| {
        let mut play = board(json!({"portals": [portal]}));
        play.launch(0.0).wait(0.5);
        play.first_ball().clone()
    };
    let out_of_the_way = json!({"from": [50, 50], "to": [50, 150]});
    let untouched = ball_after(out_of_the_way);

    let forward = json!({"from": [400, 300], "to": [150, 200]});
    let backward = json!({"from": [150, 200], "to": [400, 300]});
    for portal in [forward, backward] {
        let ball = ball_after(portal);
        assert!((ball.at.x - 150.0).abs() < 0.1, "{ball:?}");
        assert!(ball.velocity.distance(untouched.velocity) < 0.1, "{ball:?}");
    }

    let one_way = json!({"from": [150, 200], "to": [400, 300], "one_way": true});
    assert_eq!(ball_after(one_way).at, untouched.at);

    let turning = json!({"from": [400, 300], "to": [150, 200], "exit_angle": 90});
    assert!(ball_after(turning).velocity.x > 600.0);
}

#[test]
fn a_well_bends_the_ball_within_its_reach() {
    let drift = |well: Value| {
        let mut play = board(json!({"wells": [well]}));
        play.launch(0.0).wait(0.6);
        play.first_ball().velocity.x
    };

    assert!(drift(json!({"at": [470, 300]})) > 100.0);
    assert!(drift(json!({"at": [470, 300], "strength": -2000})) < -100.0);
    assert_eq!(drift(json!({"at": [545, 300]})), 0.0);
}

#[test]
fn a_blast_destroys_what_it_reaches_and_sets_off_other_blasts() {
    let pegs = json!([
        {"at": [405, 200], "blast": 120},
        {"at": [500, 200], "blast": 120, "hits": 4},
        {"at": [600, 200]},
        {"at": [740, 100]},
    ]);
    let mut play = board(json!({"pegs": pegs}));

    play.turn(0.0);

    assert_eq!(play.numbers("peg_removed", "peg"), [0.0, 1.0, 2.0]);
}

#[test]
fn the_big_world_has_five_times_the_area_and_the_same_ball() {
    let usual_play = board(json!({}));
    let big_play = Play::new(&built_in("classic-08"));
    let usual = usual_play.board().def();
    let big = big_play.board().def();

    assert_eq!(
        big.size.0.element_product(),
        5.0 * usual.size.0.element_product()
    );
    assert!(big.is_large());
    assert!(big.physics.ball_radius == usual.physics.ball_radius);
}
