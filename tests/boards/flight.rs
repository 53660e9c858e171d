//! How the ball flies, and that the aim and the guide tell the truth about it.

use pegnova::math::{TICK_SECONDS, down, nearest_on_segment, vec2};
use pegnova::sim::Button;
use serde_json::json;

use crate::common::*;

#[test]
fn the_ball_is_ballistic() {
    let mut play = board(json!({}));

    // The tick of the launch is the first of this half second.
    play.launch(30.0).wait(0.5 - TICK_SECONDS);

    let launcher = vec2(400.0, 30.0);
    let muzzle_distance = 34.0;
    let flown = 250.0;
    let fallen = vec2(0.0, 600.0 * 0.25 / 2.0);
    let expected = launcher + down(30.0) * (muzzle_distance + flown) + fallen;
    assert!(play.first_ball().at.distance(expected) < 1.0);
}

#[test]
fn it_bounces_off_pegs_walls_the_ceiling_and_rims() {
    let mut play = board(json!({"pegs": [{"at": [400, 300], "radius": 40}]}));
    play.launch(0.0).until("peg_hit", idle());
    // It leaves the muzzle at a speed of 500, and falls from there to the top of the peg.
    let fall = 252.0 - 64.0;
    let arrival_speed = (500.0f64.powi(2) + 1_200.0 * fall).sqrt();
    assert_near(play.first_ball().velocity.y, -0.8 * arrival_speed, 8.0);

    play.until("wall_hit", idle());
    assert!(play.first_ball().at.y < 9.0, "the ceiling");
    assert!(play.first_ball().velocity.y > 0.0, "the ceiling");

    let rebound = |angle: f32| {
        let mut play = board(json!({"buckets": [1, 2]}));
        play.launch(angle).until("wall_hit", idle());
        play.first_ball().velocity
    };
    assert!(rebound(80.0).x < -300.0, "a wall");
    assert!(rebound(0.0).y < -300.0, "a rim");
}

#[test]
fn aiming_by_cursor_sends_the_arc_through_it() {
    let targets = [
        vec2(60.0, 300.0),
        vec2(700.0, 200.0),
        vec2(420.0, 600.0),
        vec2(250.0, 90.0),
        vec2(770.0, 640.0),
    ];
    for target in targets {
        let mut play = board(json!({}));
        play.step(hold(Button::Fire).pointing(target)).step(idle());

        let mut least_miss = f32::MAX;
        while let Some(ball) = play.step(idle()).board().balls().first() {
            let nearest = nearest_on_segment(ball.previous, ball.at, target);
            least_miss = least_miss.min(nearest.distance(target));
        }

        assert!(least_miss < 1.0, "missed {target} by {least_miss}");
    }

    let play = board(json!({}));
    assert_eq!(play.board().aim_at(vec2(500.0, 130.0)), 45.0);
}

/// Fires a shot on a copy of `start`, and checks it against its guide at every tick.
///
/// Returns whether the guide ends on a peg.
fn check_guide(start: &Play, id: &str, angle: f32) -> bool {
    let mut play = start.clone();
    play.step(hold(Button::Fire));
    play.log.clear();
    let guides = play.board().guides(angle);
    let guide = guides.into_iter().next().unwrap_or_default();

    for (index, point) in guide.points.iter().enumerate() {
        let contacts = play.count("peg_hit") + play.count("wall_hit") + play.count("bumper");
        assert_eq!(
            contacts, 0,
            "{id} at {angle}°: a contact at point {index}, before the guide's end"
        );

        play.step(idle().aimed(angle));
        assert_eq!(play.first_ball().at, *point, "{id} at {angle}°");
    }

    let peg_count = start.board().pegs().len();
    let Some(peg) = guide.contact.filter(|solid| *solid < peg_count) else {
        return false;
    };
    let pegs_hit = play.numbers("peg_hit", "peg");
    assert!(pegs_hit.contains(&(peg as f64)), "{id} at {angle}°");
    true
}

#[test]
fn the_guide_is_the_real_shot_up_to_its_first_contact() {
    let mut peg_contacts = 0;

    for id in level_ids("classic") {
        let mut play = Play::new(&built_in(id));

        // The second round starts from a used board, with moving parts elsewhere.
        for _ in 0..2 {
            for step in -8..=8 {
                let ends_on_a_peg = check_guide(&play, id, step as f32 * 10.3);
                if ends_on_a_peg {
                    peg_contacts += 1;
                }
            }
            play.turn(85.0).wait(0.37);
        }
    }

    assert!(peg_contacts > 100);
}

/// Drops a ball from `fall` above the mouth of a curve of `count` bricks, `inside` from its spine.
///
/// Returns the bricks hit up to the curve's last, or none if the ball never reaches that.
fn ride_curve(radius: f32, count: u32, fall: f32, inside: f32) -> Vec<f64> {
    let arc = json!({"center": [400, 1200], "radius": radius, "from": -90, "to": 30});
    let mut play = board(json!({
        "size": [800, 1700],
        "pegs": [{"arc": arc, "bricks": true, "count": count}],
    }));

    play.launch(0.0);
    play.drop_at(400.0 - radius + inside, 1_200.0 - fall);
    play.until("turn_end", idle());

    let hit = play.numbers("peg_hit", "peg");
    let last_brick = f64::from(count - 1);
    match hit.iter().position(|brick| *brick == last_brick) {
        Some(end) => hit[..=end].to_vec(),
        None => Vec::new(),
    }
}

#[test]
fn a_ball_entering_a_curve_of_bricks_at_a_shallow_angle_rides_it_to_the_end() {
    for (radius, count) in [(90.0, 6), (150.0, 20), (150.0, 9), (300.0, 12), (300.0, 40)] {
        for fall in [30.0, 150.0, 400.0, 1_000.0] {
            for inside in [18.0, 20.0, 24.0] {
                let hit = ride_curve(radius, count, fall, inside);

                let first = hit.first().map_or(0, |first| *first as u32);
                let unbroken_run: Vec<f64> = (first..count).map(f64::from).collect();
                let case = format!("radius {radius}, fall {fall}, {inside} inside");
                assert_eq!(hit, unbroken_run, "{case}");
                assert!(first <= count / 4, "{case}: {hit:?}");
            }
        }
    }
}

#[test]
fn it_slides_down_straight_bricks_without_losing_speed_at_the_seams() {
    let velocity_after_slide = |count: u32| {
        let line = json!({"from": [100, 200], "to": [700, 500]});
        let mut play = board(json!({"pegs": [{"line": line, "bricks": true, "count": count}]}));
        play.launch(0.0).drop_at(120.0, 190.0).wait(2.0);
        play.first_ball().velocity
    };

    let seamless = velocity_after_slide(1);
    let seamed = velocity_after_slide(30);

    assert!(seamless.length() > 500.0, "{seamless}");
    assert!(
        seamless.distance(seamed) < 3.0,
        "{seamless} against {seamed}"
    );
}
