//! Keeps a ball on its own side of a closed wall of rails.
//!
//! A moving rail may pass over a ball that it has pinched, or that it is too fast for. That does no
//! harm, unless the rail is part of a box.

use std::sync::Arc;

use super::{Board, Role, Solid};
use crate::content::board::{Curve, Shape};
use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, wrap_degrees};
use crate::sim::geometry::surface;

/// How far the straight pieces of a curve may stray from it.
const CURVE_TOLERANCE: f32 = 2.0;
/// The most crossings that are looked into in one tick, as each looks at every rail.
const MOST_CHECKS: usize = 4;

pub(super) fn moving_ramps(solids: &[Solid]) -> Arc<[usize]> {
    let is_moving_ramp = |solid: &Solid| solid.role == Role::Ramp && solid.placed.motion.is_some();
    (0..solids.len())
        .filter(|&index| is_moving_ramp(&solids[index]))
        .collect()
}

/// For each whole degree around a point, whether a rail is in the way.
struct Horizon([bool; 360]);

impl Horizon {
    /// Adds a straight piece, whose ends are seen from the point. A ball cannot pass within
    /// `clearance` of it.
    fn add(&mut self, from: Vec2, to: Vec2, clearance: f32) {
        let start = degrees_from_down(from);
        let end = start + wrap_degrees(degrees_from_down(to) - start);
        let margin = |end: Vec2| degrees_from_down(Vec2::new(clearance, end.length()));

        let least = (start - margin(from)).min(end - margin(to));
        let most = (start + margin(from)).max(end + margin(to));
        for degree in least.ceil() as i32..=most.floor() as i32 {
            self.0[degree.rem_euclid(360) as usize] = true;
        }
    }
}

impl Board {
    /// After the balls move: puts back any that a moving wall has let in or out.
    pub(super) fn keep_walls_closed(&mut self) {
        if self.moving_ramps.is_empty() {
            return;
        }

        let mut checks_left = MOST_CHECKS;
        for index in self.flying_balls() {
            let ramps = self.moving_ramps.iter();
            let Some(ramp) = ramps.copied().find(|&ramp| self.has_crossed(index, ramp)) else {
                continue;
            };

            let ball = &self.balls[index];
            let was_inside = self.is_in_box(ramp, ball.previous, ball.radius, self.tick);
            let is_inside = self.is_in_box(ramp, ball.at, ball.radius, self.tick + 1);
            if was_inside != is_inside {
                self.put_back(index, ramp);
            }

            checks_left -= 1;
            if checks_left == 0 {
                return;
            }
        }
    }

    /// Whether a ball's centre has gone from one side of a ramp to the other in this tick.
    fn has_crossed(&self, ball: usize, ramp: usize) -> bool {
        let ball = &self.balls[ball];
        let ramp = &self.solids[ramp];
        let from = ramp.pose(self.tick.into()).undo(ball.previous);
        let to = ramp.pose(f64::from(self.tick) + 1.0).undo(ball.at);

        let before = surface(ramp.placed.shape, from);
        let after = surface(ramp.placed.shape, to);
        let is_within_reach = before.distance <= from.distance(to);
        is_within_reach && before.normal.dot(after.normal) < 0.0
    }

    /// Whether `ramp`, and the ramps that move as one with it, stand all around a ball.
    fn is_in_box(&self, ramp: usize, at: Vec2, radius: f32, tick: u32) -> bool {
        let motion = &self.solids[ramp].placed.motion;
        let pose = self.solids[ramp].pose(tick.into());
        let mut horizon = Horizon([false; 360]);

        for &side in self.moving_ramps.iter() {
            let side = &self.solids[side].placed;
            let Shape::Rail(Curve { spine, thickness }) = side.shape else {
                continue;
            };
            if side.motion != *motion {
                continue;
            }

            let pieces = spine.pieces(CURVE_TOLERANCE);
            let joint = |index: usize| pose.apply(spine.point(index as f32 / pieces as f32)) - at;
            for piece in 0..pieces {
                horizon.add(joint(piece), joint(piece + 1), thickness / 2.0 + radius);
            }
        }

        horizon.0.iter().all(|is_blocked| *is_blocked)
    }

    /// Sets a ball against the side of a ramp that it came from, moving with it. If something else
    /// is there already, the ball is lifted out to a bucket.
    fn put_back(&mut self, index: usize, ramp: usize) {
        let solid = &self.solids[ramp];
        let pose = solid.pose(self.tick.into());
        let next_pose = solid.pose(f64::from(self.tick) + 1.0);

        let ball = &mut self.balls[index];
        let from = pose.undo(ball.previous);
        let side = surface(solid.placed.shape, from);
        let resting = from + side.normal * (ball.radius - side.distance).max(0.0);

        ball.at = next_pose.apply(resting);
        ball.velocity = (ball.at - pose.apply(resting)) / TICK_SECONDS;
        ball.pinched = false;

        if !self.has_room(index) {
            self.rescue(index);
        }
    }

    /// Whether a ball has come to its place without meeting anything that is fixed for good.
    fn has_room(&self, ball: usize) -> bool {
        let ball = &self.balls[ball];
        let way = ball.previous.distance(ball.at);

        let is_in_the_way = |solid: &Solid| {
            let before = solid.surface(self.tick, ball.previous);
            let after = solid.surface(self.tick, ball.at);
            let has_crossed = before.distance <= way && before.normal.dot(after.normal) < 0.0;
            has_crossed || after.distance < ball.radius / 2.0
        };
        !self
            .standing_solids()
            .filter(|(_, solid)| {
                solid.placed.motion.is_none() && !matches!(solid.role, Role::Peg { .. })
            })
            .any(|(_, solid)| is_in_the_way(solid))
    }
}
