//! How the ball flies, and that the aim and the guide tell the truth about it.

use pegnova::math::{down, nearest_on_segment, vec2};
use pegnova::sim::Button;
use serde_json::json;

use crate::common::*;

#[test]
fn the_ball_is_ballistic() {
    let mut play = board(json!({}));
    play.launch(30.0).wait(0.5 - 1.0 / 120.0);
    let expected = vec2(400.0, 30.0) + down(30.0) * (34.0 + 250.0) + vec2(0.0, 600.0 * 0.25 / 2.0);
    assert!(play.board().balls()[0].at.distance(expected) < 1.0);
}

#[test]
fn it_bounces_off_pegs_walls_the_ceiling_and_rims() {
    let mut play = board(json!({"pegs": [{"at": [400, 300], "radius": 40}]}));
    play.launch(0.0).until("peg_hit", idle());
    let arrival = (500.0f64.powi(2) + 1_200.0 * (252.0 - 64.0)).sqrt();
    assert_near(play.board().balls()[0].velocity.y, -0.8 * arrival, 8.0);
    play.until("wall_hit", idle());
    assert!(
        play.board().balls()[0].at.y < 9.0 && play.board().balls()[0].velocity.y > 0.0,
        "the ceiling"
    );

    let mut play = board(json!({"buckets": [1, 2]}));
    assert!(
        play.clone()
            .launch(80.0)
            .until("wall_hit", idle())
            .board()
            .balls()[0]
            .velocity
            .x
            < -300.0,
        "a wall"
    );
    assert!(
        play.launch(0.0).until("wall_hit", idle()).board().balls()[0]
            .velocity
            .y
            < -300.0,
        "a rim"
    );
}

#[test]
fn aiming_by_cursor_sends_the_arc_through_it() {
    for target in [
        vec2(60.0, 300.0),
        vec2(700.0, 200.0),
        vec2(420.0, 600.0),
        vec2(250.0, 90.0),
        vec2(770.0, 640.0),
    ] {
        let mut play = board(json!({}));
        play.step(hold(Button::Fire).pointing(target)).step(idle());
        let mut nearest = f32::MAX;
        while let Some(ball) = play.step(idle()).board().balls().first() {
            nearest =
                nearest.min(nearest_on_segment(ball.previous, ball.at, target).distance(target));
        }
        assert!(nearest < 1.0, "missed {target} by {nearest}");
    }
    assert_eq!(board(json!({})).board().aim_at(vec2(500.0, 130.0)), 45.0);
}

#[test]
fn the_guide_is_the_real_shot_up_to_its_first_contact() {
    let mut contacts = 0;
    for id in level_ids("classic") {
        let mut play = Play::new(&built_in(id));
        // The second round starts from a used world, with moving parts elsewhere.
        for _ in 0..2 {
            for angle in (-8..=8).map(|step| step as f32 * 10.3) {
                let mut shot = play.clone();
                let guide = shot
                    .step(hold(Button::Fire))
                    .board()
                    .guides(angle)
                    .into_iter()
                    .next()
                    .unwrap_or_default();
                shot.log.clear();
                for (index, point) in guide.points.iter().enumerate() {
                    let touched = ["peg_hit", "wall_hit", "bumper"]
                        .iter()
                        .any(|name| shot.count(name) > 0);
                    assert!(
                        !touched,
                        "{id} at {angle}°: a contact at point {index}, before the guide's end"
                    );
                    assert_eq!(
                        shot.step(idle().aimed(angle)).board().balls()[0].at,
                        *point,
                        "{id} at {angle}°"
                    );
                }
                if let Some(peg) = guide
                    .contact
                    .filter(|solid| *solid < play.board().pegs().len())
                {
                    assert!(
                        shot.numbers("peg_hit", "peg").contains(&(peg as f64)),
                        "{id} at {angle}°"
                    );
                    contacts += 1;
                }
            }
            play.turn(85.0).wait(0.37);
        }
    }
    assert!(contacts > 100);
}

#[test]
fn a_ball_entering_a_curve_of_bricks_at_a_shallow_angle_rides_it_to_the_end() {
    for (radius, count) in [(90.0, 6), (150.0, 20), (150.0, 9), (300.0, 12), (300.0, 40)] {
        for fall in [30.0, 150.0, 400.0, 1_000.0] {
            for inside in [18.0, 20.0, 24.0] {
                let arc = json!({"center": [400, 1200], "radius": radius, "from": -90, "to": 30});
                let mut play = board(
                    json!({"size": [800, 1700], "pegs": [{"arc": arc, "bricks": true, "count": count}]}),
                );
                play.launch(0.0)
                    .drop_at(400.0 - radius + inside, 1_200.0 - fall)
                    .until("turn_end", idle());
                let mut hit = play.numbers("peg_hit", "peg");
                hit.truncate(
                    hit.iter()
                        .position(|peg| *peg == f64::from(count - 1))
                        .map_or(0, |last| last + 1),
                );
                let first = hit.first().map_or(0, |first| *first as u32);
                let expected: Vec<f64> = (first..count).map(f64::from).collect();
                assert!(
                    hit == expected && first <= count / 4,
                    "radius {radius}, fall {fall}, {inside} inside: {hit:?}"
                );
            }
        }
    }
}

#[test]
fn it_slides_down_straight_bricks_without_losing_speed_at_the_seams() {
    let slide = |count: u32| {
        let bricks =
            json!({"line": {"from": [100, 200], "to": [700, 500]}, "bricks": true, "count": count});
        let mut play = board(json!({"pegs": [bricks]}));
        play.launch(0.0)
            .drop_at(120.0, 190.0)
            .wait(2.0)
            .board()
            .balls()[0]
            .velocity
    };
    assert!(
        slide(1).length() > 500.0 && slide(1).distance(slide(30)) < 3.0,
        "{} against {}",
        slide(1),
        slide(30)
    );
}
