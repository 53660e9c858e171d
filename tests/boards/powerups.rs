//! What each powerup, the hyper and the bomb do to a ball.

use pegnova::math::vec2;
use pegnova::sim::Button;
use serde_json::{Value, json};

use crate::common::*;

/// The radius of a plain ball.
const BALL_RADIUS: f32 = 8.0;

/// How long fire is held for each level of charge.
const SECONDS_PER_CHARGE_LEVEL: f32 = 0.75;

/// Pegs straight under the launcher, and one out of the way so that the board is never won.
fn column(count: u32) -> Value {
    let line = json!({"from": [402, 200], "to": [402, 150 + 50 * count]});
    json!({"pegs": [{"line": line, "count": count}, {"at": [20, 20]}]})
}

/// Plays until the first ball first turns upward, and returns the pegs hit by then.
fn hit_on_the_way_down(play: &mut Play) -> Vec<f64> {
    while let Some(ball) = play.board().balls().first()
        && ball.velocity.y > 0.0
        && ball.is_flying()
    {
        play.step(idle());
    }
    play.numbers("peg_hit", "peg")
}

/// Holds fire until the charge reaches `level`, and lets go.
fn fire_charged(play: &mut Play, level: u8) {
    let seconds = SECONDS_PER_CHARGE_LEVEL * f32::from(level) + 0.1;
    play.run(seconds, hold(Button::Fire)).step(idle());
}

#[test]
fn triple_launches_a_cone_for_one_ball_and_stacks() {
    for (copies, angles) in [
        (1, vec![10.0, 20.0, 30.0]),
        (2, vec![0.0, 10.0, 20.0, 30.0, 40.0]),
    ] {
        let mut play = armed_board(&vec!["triple"; copies], json!({}));
        assert_eq!(play.board().guides(20.0).len(), angles.len());

        play.turn(20.0);

        assert_eq!(play.numbers("launch", "angle"), angles);
        assert_eq!(play.count("bucket"), angles.len());
        assert_eq!(play.count("turn_end"), 1);
        assert_eq!(play.balls_left(), 4);
    }
}

#[test]
fn charged_makes_a_heavy_ball_that_counts_as_several_hits_and_ploughs_on() {
    let steel = json!({"pegs": [{"at": [402, 200], "hits": 9}]});
    for level in 0..=3 {
        let mut play = armed_board(&["charged"], steel.clone());

        fire_charged(&mut play, level);
        let radius = f64::from(BALL_RADIUS) * f64::from(1 + level).sqrt();
        assert_near(play.first_ball().radius, radius, 1e-4);

        play.until("peg_hit", idle());
        assert_eq!(play.numbers("peg_hit", "hits_left"), [f64::from(8 - level)]);
    }

    let mut play = armed_board(&["charged"], column(6));
    fire_charged(&mut play, 3);
    assert_eq!(hit_on_the_way_down(&mut play), [0.0, 1.0, 2.0, 3.0]);
}

#[test]
fn repeating_sends_a_train_that_digs_through_what_it_has_lit() {
    let mut play = armed_board(&["repeating"], column(6));

    fire_charged(&mut play, 3);
    play.wait(1.0);

    let launches = play.numbers("launch", "tick");
    let delays: Vec<f64> = launches.iter().map(|tick| tick - launches[0]).collect();
    assert_eq!(delays, [0.0, 9.0, 18.0, 27.0]);
    assert_eq!(play.numbers("peg_hit", "peg")[..4], [0.0, 1.0, 2.0, 3.0]);
    assert_eq!(play.balls_left(), 4);
}

#[test]
fn a_cancelled_charge_fires_nothing_and_is_forgotten() {
    let mut play = armed_board(&["repeating"], json!({}));

    play.run(2.0, hold(Button::Fire));
    play.step(hold(Button::Cancel)).wait(0.2);
    assert_eq!(play.count("launch"), 0);

    play.turn(0.0);
    assert_eq!(play.count("launch"), 1);
}

#[test]
fn bouncy_rebounds_from_the_buckets_twice_a_copy() {
    for copies in 0..=2 {
        let mut play = armed_board(&vec!["bouncy"; copies], json!({}));

        play.turn(20.0);

        assert_eq!(play.count("rebound"), 2 * copies);
        assert_eq!(play.count("bucket"), 1);
    }
}

#[test]
fn homing_curves_toward_a_star_in_range_and_ignores_plain_pegs() {
    const NEAR: u32 = 440;
    const FAR: u32 = 580;
    let hits = |powerups: &[&str], x: u32, star: &str| {
        let other = if star == "always" { "never" } else { "always" };
        let pegs = json!([{"at": [x, 450], "star": star}, {"at": [20, 20], "star": other}]);
        let mut play = armed_board(powerups, json!({"stars": 1, "pegs": pegs}));
        play.turn(0.0).count("peg_hit")
    };

    assert_eq!(hits(&[], NEAR, "always"), 0);
    assert_eq!(hits(&["homing"], NEAR, "always"), 1);
    assert_eq!(hits(&["homing"], NEAR, "never"), 0);

    assert_eq!(hits(&["homing"], FAR, "always"), 0);
    assert_eq!(hits(&["homing"; 3], FAR, "always"), 1);
}

#[test]
fn pierce_cuts_through_a_peg_a_copy() {
    for copies in 0..=3 {
        let mut play = armed_board(&vec!["pierce"; copies], column(6));

        play.launch(0.0);

        assert_eq!(hit_on_the_way_down(&mut play).len(), 1 + copies);
    }
}

#[test]
fn split_throws_off_fragments_once_and_they_pay_no_bucket() {
    let mut play = armed_board(&["split", "split"], column(6));

    play.launch(0.0).until("peg_hit", idle());
    let balls = play.board().balls();
    let is_fragment: Vec<bool> = balls.iter().map(|ball| ball.radius < BALL_RADIUS).collect();
    assert_eq!(is_fragment, [false, true, true, true, true]);

    play.until("turn_end", idle());
    assert_eq!(play.count("shot_stopped"), 4);
    assert_eq!(play.count("bucket"), 1);
}

#[test]
fn blast_lights_neighbours_and_lightning_leaps_further() {
    let keys = json!({"pegs": [{"places": [[402, 200], [442, 200], [560, 200], [20, 20]]}]});
    let pegs_lit = |powerups: &[&str]| {
        let mut play = armed_board(powerups, keys.clone());
        play.launch(0.0).until("peg_hit", idle());
        play.numbers("peg_hit", "peg").len()
    };

    assert_eq!(pegs_lit(&[]), 1);
    assert_eq!(pegs_lit(&["blast"]), 2);
    assert_eq!(pegs_lit(&["blast"; 3]), 2);

    assert_eq!(pegs_lit(&["lightning"]), 2);
    assert_eq!(pegs_lit(&["lightning"; 2]), 3);
    assert_eq!(pegs_lit(&["lightning"; 3]), 3);
}

#[test]
fn blast_and_lightning_go_off_on_their_share_of_hits() {
    let mut keys = column(10);
    keys["pegs"][0]["hits"] = json!(50);
    keys["powerups"] = json!({"drill": {"name": "Drill", "effects": [{"pierce": {"count": 10}}]}});
    let mut play = armed_board(&["drill", "blast", "lightning"], keys);

    play.turn(0.0);

    assert_eq!(play.count("splash"), 3);
    assert_eq!(play.count("lightning"), 4);
}

#[test]
fn rapid_sends_one_more_ball_a_copy_after_the_shot() {
    for copies in 0..=3 {
        let mut powerups = vec!["rapid"; copies];
        powerups.push("triple");
        let mut play = armed_board(&powerups, json!({}));

        play.turn(0.0);

        assert_eq!(play.count("launch"), 3 + copies);
        assert_eq!(play.balls_left(), 4);
    }
}

#[test]
fn rear_sends_balls_up_from_below() {
    let mut play = armed_board(&["rear"], json!({}));

    play.launch(0.0);

    let balls = play.board().balls().iter();
    let rising: Vec<_> = balls.filter(|ball| ball.velocity.y < -700.0).collect();
    assert_eq!(rising.len(), 2, "{rising:?}");
    assert!(rising.iter().all(|ball| ball.at.y > 550.0), "{rising:?}");
}

#[test]
fn magnet_fetches_power_pegs_and_draws_the_ball_to_the_catcher() {
    let keys = json!({
        "catcher": {"width": 60, "period": 14000},
        "pegs": [{"at": [540, 300], "grants": "rapid"}, {"at": [20, 20]}],
    });

    for (powerups, expected) in [(vec![], 0), (vec!["magnet"], 1)] {
        let mut play = armed_board(&powerups, keys.clone());

        play.launch(80.0).drop_at(470.0, 200.0);
        play.until("turn_end", idle());

        assert_eq!(play.count("powerup"), expected);
        assert_eq!(play.count("catch"), expected);
    }
}

#[test]
fn triple_bouncy_and_homing_all_show_at_once() {
    let keys = json!({"stars": 1, "pegs": [{"at": [445, 450], "hits": 99}]});

    let mut play = armed_board(&["homing", "triple", "bouncy"], keys.clone());
    play.turn(-10.0);
    assert_eq!(play.count("launch"), 3);
    assert_eq!(play.count("rebound"), 6);

    let early_hits = |powerups: &[&str]| {
        let mut play = armed_board(powerups, keys.clone());
        play.launch(-10.0).wait(0.7);
        play.count("peg_hit")
    };
    assert_eq!(early_hits(&["triple", "bouncy"]), 0);
    assert_eq!(early_hits(&["homing", "triple", "bouncy"]), 1);
}

#[test]
fn a_power_peg_lends_its_powerup_to_the_next_shots() {
    let balls_in_five_turns = |prizes: Value| {
        let mut play = board(json!({
            "prizes": prizes,
            "pegs": [{"at": [402, 200], "grants": "triple"}, {"at": [20, 20]}],
        }));

        let mut launched = Vec::new();
        for _ in 0..5 {
            play.log.clear();
            play.turn(0.0);
            launched.push(play.count("launch"));
        }
        launched
    };

    assert_eq!(balls_in_five_turns(json!(null)), [1, 3, 3, 3, 1]);
    assert_eq!(
        balls_in_five_turns(json!({"powerup_shots": 1})),
        [1, 3, 1, 1, 1]
    );
}

#[test]
fn stars_fill_the_gauge_and_the_hyper_burns_through_steel() {
    let pegs = json!([
        {"at": [100, 400], "star": "always"},
        {"at": [20, 20], "star": "always"},
        {"line": {"from": [422, 200], "to": [422, 500]}, "count": 5, "hits": 3, "star": "never"},
    ]);
    let mut play = board(json!({
        "rules": "nebula",
        "stars": 2,
        "prizes": {"star_gauge": 100},
        "pegs": pegs,
    }));

    play.launch(80.0).drop_at(99.0, 350.0);
    play.until("turn_end", idle()).tap(Button::Hyper).wait(5.0);
    assert!(play.ledger().hyper(), "it waits for the shot");
    assert_eq!(play.ledger().gauge(), 100.0, "it waits for the shot");

    play.log.clear();
    play.turn(0.0);
    let landing_x = play.events("bucket")[0]["at"][0].as_f64().unwrap();
    assert_eq!(
        play.numbers("peg_hit", "points"),
        [20.0, 40.0, 60.0, 80.0, 100.0]
    );
    assert_near(landing_x, 400.0, 0.01);
}

#[test]
fn a_bomb_fires_a_cross_from_every_ball_and_needs_one_in_flight() {
    let pegs = json!([{"at": [400, 600], "hits": 4}, {"at": [20, 20]}]);
    let mut play = armed_board(&["triple"], json!({"rules": "nebula", "pegs": pegs}));

    play.tap(Button::Bomb);
    assert_eq!(play.ledger().bombs(), 1);

    play.launch(0.0);
    play.wait(0.1).tap(Button::Bomb);
    play.wait(0.4).tap(Button::Bomb);
    assert_eq!(play.count("laser"), 3);
    assert_eq!(play.ledger().bombs(), 0);
    assert_eq!(play.board().pegs_left(), 1);
}

#[test]
fn balls_pass_through_each_other() {
    let mut followed = armed_board(&["rapid"], json!({}));
    let mut alone = board(json!({}));

    for play in [&mut followed, &mut alone] {
        play.launch(0.0).wait(0.32);
        play.step(hold(Button::Teleport).pointing(vec2(400.0, 200.0)));
        play.wait(0.5);
    }

    let follower = &followed.board().balls()[1];
    assert_eq!(followed.first_ball().at, alone.first_ball().at);
    assert!(follower.at.y > followed.first_ball().at.y);
}
