//! Follows an enemy's path, one tick at a time.

use std::sync::Arc;

use crate::content::path::{Chase, Leg, Path};
use crate::math::{TICK_SECONDS, Vec2, clockwise, down, seconds, steer, vec2};

/// A path part-way through.
#[derive(Clone, Debug)]
pub(super) struct PathFollower {
    path: Arc<Path>,
    /// The leg being flown. It is past the last once the path is over.
    leg: usize,
    /// The ticks since that leg began.
    leg_ticks: u32,
    leg_start: Vec2,
    /// The velocity along the path, without the sway.
    velocity: Vec2,
    /// How far the sway has taken it from the path.
    sway: Vec2,
    /// The ticks since the path began.
    ticks: u32,
}

/// What a path is flown against.
pub(crate) struct Bearings {
    /// The place that a chase heads for.
    pub ship: Vec2,
    pub field_width: f32,
    /// Left and right are swapped.
    pub flipped: bool,
}

impl Bearings {
    /// The factor for anything that is measured to the right.
    fn side(&self) -> f32 {
        if self.flipped { -1.0 } else { 1.0 }
    }

    /// A path's offset, mirrored if the enemy is flipped.
    fn offset(&self, by: Vec2) -> Vec2 {
        by * vec2(self.side(), 1.0)
    }

    /// A path's place on the field, mirrored if the enemy is flipped.
    fn place(&self, at: Vec2) -> Vec2 {
        if self.flipped {
            at.with_x(self.field_width - at.x)
        } else {
            at
        }
    }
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
        let on_path = at - self.sway;
        let coasted = on_path + self.velocity * TICK_SECONDS;
        let next = self.follow_leg(on_path, bearings).unwrap_or(coasted);
        self.velocity = (next - on_path) / TICK_SECONDS;
        self.ticks += 1;

        if let Some(sway) = &self.path.sway {
            let share_of_period = (seconds(self.ticks) / sway.period.0).fract();
            let swing = down(360.0 * share_of_period).x;
            self.sway.x = bearings.side() * sway.width.0 * swing;
        }
        next + self.sway
    }

    /// The next place along the leg, or nothing once the path is over.
    fn follow_leg(&mut self, at: Vec2, bearings: &Bearings) -> Option<Vec2> {
        let leg = self.path.legs.get(self.leg)?;
        if self.leg_ticks == 0 {
            self.leg_start = at;
        }
        self.leg_ticks += 1;

        let share_of_time = self.leg_ticks as f32 / leg.time.ticks() as f32;
        let share = leg.ease.apply(share_of_time);
        let next = if let Some(chase) = &leg.chase {
            self.chase_ship(chase, at, bearings)
        } else if let Some(circle) = &leg.circle {
            let centre = self.leg_start + bearings.offset(circle.around.0);
            let turn = clockwise(bearings.side() * circle.degrees.0 * share);
            centre + turn.rotate(self.leg_start - centre)
        } else {
            self.along_curve(leg, share, bearings)
        };

        if self.leg_ticks >= leg.time.ticks() {
            self.start_next_leg();
        }
        Some(next)
    }

    /// A chase sets off straight at the ship, and after that turns no faster than its rate.
    fn chase_ship(&self, chase: &Chase, at: Vec2, bearings: &Bearings) -> Vec2 {
        let toward_ship = (bearings.ship - at).normalize_or(Vec2::Y);
        let heading = if self.leg_ticks == 1 {
            toward_ship
        } else {
            self.velocity.normalize_or(toward_ship)
        };

        let most_degrees = chase.turn_rate.0.abs() * TICK_SECONDS;
        let direction = steer(heading, toward_ship, most_degrees);
        at + direction * chase.speed.0 * TICK_SECONDS
    }

    /// The point at `share` of a quadratic curve, which is straight unless there is a `via`.
    fn along_curve(&self, leg: &Leg, share: f32, bearings: &Bearings) -> Vec2 {
        let start = self.leg_start;
        let end = match (leg.by, leg.to) {
            (Some(by), _) => start + bearings.offset(by.0),
            (None, Some(to)) => bearings.place(to.0),
            (None, None) => start,
        };
        let via = match leg.via {
            Some(via) => start + bearings.offset(via.0),
            None => start.midpoint(end),
        };

        let between = |from: Vec2, to: Vec2| from + (to - from) * share;
        between(between(start, via), between(via, end))
    }

    fn start_next_leg(&mut self) {
        self.leg += 1;
        self.leg_ticks = 0;

        if self.leg == self.path.legs.len()
            && let Some(repeat_from) = self.path.repeat_from
        {
            self.leg = repeat_from.0 as usize;
        }
    }
}

/// The places that an enemy passes in the first `ticks` of a path, with the ship keeping still.
pub(crate) fn trace(path: Arc<Path>, start: Vec2, bearings: &Bearings, ticks: u32) -> Vec<Vec2> {
    let mut follower = PathFollower::new(path);
    let mut places = Vec::with_capacity(ticks as usize);
    let mut at = start;

    for _ in 0..ticks {
        places.push(at);
        at = follower.advance(at, bearings);
    }
    places
}
