//! What each powerup, the hyper and the bomb do to a ball.

use pegnova::math::vec2;
use pegnova::sim::Button;
use serde_json::{Value, json};

use crate::common::*;

/// Pegs straight under the launcher, and one out of the way so that the board is never won.
fn column(count: u32) -> Value {
    json!({"pegs": [{"line": {"from": [402, 200], "to": [402, 150 + 50 * count]}, "count": count}, {"at": [20, 20]}]})
}

/// The pegs hit before the first ball first turns upward.
fn hit_on_the_way_down(play: &mut Play) -> Vec<f64> {
    while play
        .board()
        .balls()
        .first()
        .is_some_and(|ball| ball.velocity.y > 0.0 && ball.is_flying())
    {
        play.step(idle());
    }
    play.numbers("peg_hit", "peg")
}

fn charge(play: &mut Play, level: u8) -> &mut Play {
    play.run(0.75 * f32::from(level) + 0.1, hold(Button::Fire))
        .step(idle())
}

#[test]
fn triple_launches_a_cone_for_one_ball_and_stacks() {
    for (copies, angles) in [
        (1, vec![10.0, 20.0, 30.0]),
        (2, vec![0.0, 10.0, 20.0, 30.0, 40.0]),
    ] {
        let mut play = armed_board(&vec!["triple"; copies], json!({}));
        assert_eq!(play.board().guides(20.0).len(), angles.len());
        assert_eq!(play.turn(20.0).numbers("launch", "angle"), angles);
        assert_eq!(
            (
                play.count("bucket"),
                play.count("turn_end"),
                play.board().player().balls_left
            ),
            (angles.len(), 1, 4)
        );
    }
}

#[test]
fn charged_makes_a_heavy_ball_that_counts_as_several_hits_and_ploughs_on() {
    let steel = json!({"pegs": [{"at": [402, 200], "hits": 9}]});
    for level in 0..=3 {
        let mut play = armed_board(&["charged"], steel.clone());
        assert_near(
            charge(&mut play, level).board().balls()[0].radius,
            8.0 * f64::from(1 + level).sqrt(),
            1e-4,
        );
        assert_eq!(
            play.until("peg_hit", idle())
                .numbers("peg_hit", "hits_left"),
            [f64::from(8 - level)]
        );
    }
    assert_eq!(
        hit_on_the_way_down(charge(&mut armed_board(&["charged"], column(6)), 3)),
        [0.0, 1.0, 2.0, 3.0]
    );
}

#[test]
fn repeating_sends_a_train_that_digs_through_what_it_has_lit() {
    let mut play = armed_board(&["repeating"], column(6));
    charge(&mut play, 3).wait(1.0);
    let ticks = play.numbers("launch", "tick");
    assert_eq!(
        ticks.iter().map(|tick| tick - ticks[0]).collect::<Vec<_>>(),
        [0.0, 9.0, 18.0, 27.0]
    );
    assert_eq!(
        (
            &play.numbers("peg_hit", "peg")[..4],
            play.board().player().balls_left
        ),
        (&[0.0, 1.0, 2.0, 3.0][..], 4)
    );
}

#[test]
fn a_cancelled_charge_fires_nothing_and_is_forgotten() {
    let mut play = armed_board(&["repeating"], json!({}));
    play.run(2.0, hold(Button::Fire))
        .step(hold(Button::Cancel))
        .wait(0.2);
    assert_eq!(
        (play.count("launch"), play.turn(0.0).count("launch")),
        (0, 1)
    );
}

#[test]
fn bouncy_rebounds_from_the_buckets_twice_a_copy() {
    for copies in 0..=2 {
        let mut play = armed_board(&vec!["bouncy"; copies], json!({}));
        assert_eq!(
            (play.turn(20.0).count("rebound"), play.count("bucket")),
            (2 * copies, 1)
        );
    }
}

#[test]
fn homing_curves_toward_a_star_in_range_and_ignores_plain_pegs() {
    let hits = |powerups: &[&str], x: u32, star: &str| {
        let other = if star == "always" { "never" } else { "always" };
        let pegs = json!([{"at": [x, 450], "star": star}, {"at": [20, 20], "star": other}]);
        armed_board(powerups, json!({"stars": 1, "pegs": pegs}))
            .turn(0.0)
            .count("peg_hit")
    };
    assert_eq!(
        [
            hits(&[], 440, "always"),
            hits(&["homing"], 440, "always"),
            hits(&["homing"], 440, "never")
        ],
        [0, 1, 0]
    );
    assert_eq!(
        [
            hits(&["homing"], 580, "always"),
            hits(&["homing"; 3], 580, "always")
        ],
        [0, 1]
    );
}

#[test]
fn pierce_cuts_through_a_peg_a_copy() {
    for copies in 0..=3 {
        let mut play = armed_board(&vec!["pierce"; copies], column(6));
        assert_eq!(hit_on_the_way_down(play.launch(0.0)).len(), 1 + copies);
    }
}

#[test]
fn split_throws_off_fragments_once_and_they_pay_no_bucket() {
    let mut play = armed_board(&["split", "split"], column(6));
    let balls = play.launch(0.0).until("peg_hit", idle()).board().balls();
    assert_eq!(
        balls
            .iter()
            .map(|ball| ball.radius < 8.0)
            .collect::<Vec<_>>(),
        [false, true, true, true, true]
    );
    play.until("turn_end", idle());
    assert_eq!((play.count("shot_stopped"), play.count("bucket")), (4, 1));
}

#[test]
fn blast_lights_neighbours_and_lightning_leaps_further() {
    let keys = json!({"pegs": [{"places": [[402, 200], [442, 200], [560, 200], [20, 20]]}]});
    let lit = |powerups: &[&str]| {
        armed_board(powerups, keys.clone())
            .launch(0.0)
            .until("peg_hit", idle())
            .numbers("peg_hit", "peg")
            .len()
    };
    assert_eq!([lit(&[]), lit(&["blast"]), lit(&["blast"; 3])], [1, 2, 2]);
    assert_eq!(
        [
            lit(&["lightning"]),
            lit(&["lightning"; 2]),
            lit(&["lightning"; 3])
        ],
        [2, 3, 3]
    );
}

#[test]
fn blast_and_lightning_go_off_on_their_share_of_hits() {
    let mut keys = column(10);
    keys["pegs"][0]["hits"] = json!(50);
    keys["powerups"] = json!({"drill": {"name": "Drill", "effects": [{"pierce": {"count": 10}}]}});
    let mut play = armed_board(&["drill", "blast", "lightning"], keys);
    assert_eq!(
        (play.turn(0.0).count("splash"), play.count("lightning")),
        (3, 4)
    );
}

#[test]
fn rapid_sends_one_more_ball_a_copy_after_the_shot() {
    for copies in 0..=3 {
        let mut play = armed_board(&[vec!["rapid"; copies], vec!["triple"]].concat(), json!({}));
        assert_eq!(
            (
                play.turn(0.0).count("launch"),
                play.board().player().balls_left
            ),
            (3 + copies, 4)
        );
    }
}

#[test]
fn rear_sends_balls_up_from_below() {
    let mut play = armed_board(&["rear"], json!({}));
    let rising: Vec<_> = play
        .launch(0.0)
        .board()
        .balls()
        .iter()
        .filter(|ball| ball.velocity.y < -700.0)
        .collect();
    assert!(
        rising.len() == 2 && rising.iter().all(|ball| ball.at.y > 550.0),
        "{rising:?}"
    );
}

#[test]
fn magnet_fetches_power_pegs_and_draws_the_ball_to_the_catcher() {
    let keys = json!({"catcher": {"width": 60, "period": 14000}, "pegs": [{"at": [540, 300], "grants": "rapid"}, {"at": [20, 20]}]});
    for (powerups, expected) in [(&[][..], 0), (&["magnet"], 1)] {
        let mut play = armed_board(powerups, keys.clone());
        play.launch(80.0)
            .drop_at(470.0, 200.0)
            .until("turn_end", idle());
        assert_eq!([play.count("powerup"), play.count("catch")], [expected; 2]);
    }
}

#[test]
fn triple_bouncy_and_homing_all_show_at_once() {
    let keys = json!({"stars": 1, "pegs": [{"at": [445, 450], "hits": 99}]});
    let mut play = armed_board(&["homing", "triple", "bouncy"], keys.clone());
    assert_eq!(
        (play.turn(-10.0).count("launch"), play.count("rebound")),
        (3, 6)
    );
    let first_hit = |play: &mut Play| play.launch(-10.0).wait(0.7).count("peg_hit");
    assert_eq!(
        first_hit(&mut armed_board(&["triple", "bouncy"], keys.clone())),
        0
    );
    assert_eq!(
        first_hit(&mut armed_board(&["homing", "triple", "bouncy"], keys)),
        1
    );
}

#[test]
fn a_power_peg_lends_its_powerup_to_the_next_shots() {
    for (prizes, expected) in [
        (json!(null), [1, 3, 3, 3, 1]),
        (json!({"powerup_shots": 1}), [1, 3, 1, 1, 1]),
    ] {
        let mut play = board(
            json!({"prizes": prizes, "pegs": [{"at": [402, 200], "grants": "triple"}, {"at": [20, 20]}]}),
        );
        let launched = expected.map(|_| {
            play.log.clear();
            play.turn(0.0).count("launch")
        });
        assert_eq!(launched, expected);
    }
}

#[test]
fn stars_fill_the_gauge_and_the_hyper_burns_through_steel() {
    let pegs = json!([
        {"at": [100, 400], "star": "always"},
        {"at": [20, 20], "star": "always"},
        {"line": {"from": [422, 200], "to": [422, 500]}, "count": 5, "hits": 3, "star": "never"}
    ]);
    let mut play =
        board(json!({"rules": "nebula", "stars": 2, "prizes": {"star_gauge": 100}, "pegs": pegs}));
    play.launch(80.0)
        .drop_at(99.0, 350.0)
        .until("turn_end", idle())
        .tap(Button::Hyper)
        .wait(5.0);
    assert_eq!(
        (play.ledger().hyper(), play.ledger().gauge()),
        (true, 100.0),
        "it waits for the shot"
    );
    play.log.clear();
    assert_eq!(
        play.turn(0.0).numbers("peg_hit", "points"),
        [20.0, 40.0, 60.0, 80.0, 100.0]
    );
    assert_near(
        play.events("bucket")[0]["at"][0].as_f64().unwrap(),
        400.0,
        0.01,
    );
}

#[test]
fn a_bomb_fires_a_cross_from_every_ball_and_needs_one_in_flight() {
    let mut play = armed_board(
        &["triple"],
        json!({"rules": "nebula", "pegs": [{"at": [400, 600], "hits": 4}, {"at": [20, 20]}]}),
    );
    assert_eq!(play.tap(Button::Bomb).ledger().bombs(), 1);
    play.launch(0.0)
        .wait(0.1)
        .tap(Button::Bomb)
        .wait(0.4)
        .tap(Button::Bomb);
    assert_eq!(
        (
            play.count("laser"),
            play.ledger().bombs(),
            play.board().pegs_left()
        ),
        (3, 0, 1)
    );
}

#[test]
fn balls_pass_through_each_other() {
    let mut play = armed_board(&["rapid"], json!({}));
    play.launch(0.0)
        .wait(0.32)
        .step(hold(Button::Teleport).pointing(vec2(400.0, 200.0)));
    let mut alone = board(json!({}));
    alone
        .launch(0.0)
        .wait(0.32)
        .step(hold(Button::Teleport).pointing(vec2(400.0, 200.0)));
    assert_eq!(
        play.wait(0.5).board().balls()[0].at,
        alone.wait(0.5).board().balls()[0].at
    );
    assert!(play.board().balls()[1].at.y > play.board().balls()[0].at.y);
}
