//! Follows an enemy's path, one tick at a time.

use std::sync::Arc;

use crate::content::path::Path;
use crate::math::{TICK_SECONDS, Vec2, clockwise, down, seconds, steer, vec2};

#[derive(Clone, Debug)]
pub(super) struct PathFollower {
    path: Arc<Path>,
    leg: usize,
    leg_ticks: u32,
    leg_start: Vec2,
    /// The velocity along the path, without the sway.
    velocity: Vec2,
    sway: Vec2,
    ticks: u32,
}

/// What a path is flown against.
pub(crate) struct Bearings {
    pub ship: Vec2,
    pub field_width: f32,
    pub flipped: bool,
}

impl PathFollower {
    pub fn new(path: Arc<Path>) -> Self {
        Self {
            path,
            leg: 0,
            leg_ticks: 0,
            leg_start: Vec2::ZERO,
            velocity: Vec2::ZERO,
            sway: Vec2::ZERO,
            ticks: 0,
        }
    }

    /// Where an enemy at `at` is a tick later.
    pub fn advance(&mut self, at: Vec2, bearings: &Bearings) -> Vec2 {
        let (on_path, side) = (at - self.sway, if bearings.flipped { -1.0 } else { 1.0 });
        let next = self
            .follow_leg(on_path, side, bearings)
            .unwrap_or(on_path + self.velocity * TICK_SECONDS);
        self.velocity = (next - on_path) / TICK_SECONDS;
        self.ticks += 1;
        if let Some(sway) = &self.path.sway {
            self.sway.x =
                side * sway.width.0 * down(360.0 * (seconds(self.ticks) / sway.period.0).fract()).x;
        }
        next + self.sway
    }

    fn follow_leg(&mut self, at: Vec2, side: f32, bearings: &Bearings) -> Option<Vec2> {
        let leg = self.path.legs.get(self.leg)?;
        if self.leg_ticks == 0 {
            self.leg_start = at;
        }
        self.leg_ticks += 1;
        let (start, t) = (
            self.leg_start,
            leg.ease
                .apply(self.leg_ticks as f32 / leg.time.ticks() as f32),
        );
        let offset = |by: Vec2| start + by * vec2(side, 1.0);
        let place = |to: Vec2| {
            if bearings.flipped {
                to.with_x(bearings.field_width - to.x)
            } else {
                to
            }
        };

        let next = if let Some(chase) = &leg.chase {
            let toward = (bearings.ship - at).normalize_or(Vec2::Y);
            let heading = if self.leg_ticks == 1 {
                toward
            } else {
                self.velocity.normalize_or(toward)
            };
            at + steer(heading, toward, chase.turn_rate.0.abs() * TICK_SECONDS)
                * chase.speed.0
                * TICK_SECONDS
        } else if let Some(circle) = &leg.circle {
            let centre = offset(circle.around.0);
            centre + clockwise(side * circle.degrees.0 * t).rotate(start - centre)
        } else {
            let end = leg
                .by
                .map(|by| offset(by.0))
                .or(leg.to.map(|to| place(to.0)))
                .unwrap_or(start);
            let via = leg.via.map_or(start.midpoint(end), |via| offset(via.0));
            let between = |from: Vec2, to: Vec2| from + (to - from) * t;
            between(between(start, via), between(via, end))
        };

        if self.leg_ticks >= leg.time.ticks() {
            (self.leg, self.leg_ticks) = (self.leg + 1, 0);
            if let Some(again) = self
                .path
                .repeat_from
                .filter(|_| self.leg == self.path.legs.len())
            {
                self.leg = again.0 as usize;
            }
        }
        Some(next)
    }
}

/// The places that an enemy passes in the first `ticks` of a path, with the ship keeping still.
pub(crate) fn trace(path: Arc<Path>, start: Vec2, bearings: &Bearings, ticks: u32) -> Vec<Vec2> {
    let mut follower = PathFollower::new(path);
    std::iter::successors(Some(start), |at| Some(follower.advance(*at, bearings)))
        .take(ticks as usize)
        .collect()
}
