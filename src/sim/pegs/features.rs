//! The elements of a board that a ball passes through: wells, belts, pickups, checkpoints and portals.
//!
//! A new one needs only this file in the simulation: a step in one of the two lists at the top of
//! `impl Board`, and a field of [`Features`] if it remembers anything.

use std::mem;

use super::Board;
use crate::content::board::{BoardDef, Checkpoints};
use crate::content::units::Degrees;
use crate::math::{TICK_SECONDS, Vec2, down, nearest_on_segment};
use crate::sim::Event;

/// A portal with an exit angle sends the ball on at least this fast.
const PORTAL_LEAST_SPEED: f32 = 200.0;

/// A conveyor drags a ball that is this near to it, with this much acceleration.
const BELT_REACH: f32 = 4.0;
const BELT_GRIP: f32 = 6_000.0;

/// What a board's features remember from shot to shot.
#[derive(Clone, Debug)]
pub struct Features {
    /// One for each pickup.
    pub pickups_taken: Vec<bool>,
    /// How many checkpoints have been passed in order.
    pub checkpoints_passed: usize,
}

impl Features {
    pub(super) fn new(def: &BoardDef) -> Self {
        Self {
            pickups_taken: vec![false; def.pickups.len()],
            checkpoints_passed: 0,
        }
    }
}

/// A ball's way through a portal.
struct Passage {
    from: Vec2,
    to: Vec2,
    /// The direction that it leaves in. Left out, it keeps its own.
    exit_angle: Option<Degrees>,
}

impl Board {
    /// Before the balls move: the features that change their velocity.
    pub(super) fn apply_forces(&mut self) {
        for ball in self.flying_balls() {
            self.pull_toward_wells(ball);
            self.ride_belts(ball);
        }
    }

    /// After the balls move: the features that they have crossed.
    pub(super) fn pass_through_features(&mut self) {
        for ball in self.flying_balls() {
            self.collect_pickups(ball);
            self.pass_checkpoints(ball);
            self.enter_portals(ball);
        }
    }

    /// Whether the ball's centre came within `radius` of a point during this tick.
    fn crossed(&self, ball: usize, at: Vec2, radius: f32) -> bool {
        let ball = &self.balls[ball];
        nearest_on_segment(ball.previous, ball.at, at).distance(at) < radius
    }

    /// Pays a ball's owner, and returns what the score came to.
    fn pay(&mut self, ball: usize, score: u64, spare_balls: u32) -> u64 {
        let owner = &mut self.players[self.balls[ball].owner];
        owner.balls_left += spare_balls;
        owner.ledger.award(score, &mut self.events)
    }

    fn pull_toward_wells(&mut self, ball: usize) {
        let ball = &mut self.balls[ball];
        for well in &self.def.wells {
            let (direction, distance) = (well.at.0 - ball.at).normalize_and_length();
            let closeness = (1.0 - distance / well.radius.0).max(0.0);
            let pull = well.strength.0 * closeness;
            ball.velocity += direction * pull * TICK_SECONDS;
        }
    }

    fn ride_belts(&mut self, ball: usize) {
        let ball = &mut self.balls[ball];
        let Some(body) = ball.body else {
            return;
        };

        let mut grips = Vec::new();
        for index in self.physics.near(body) {
            let solid = &self.solids[index];
            if solid.belt != 0.0 {
                grips.push(index);
            }
        }
        grips.sort_unstable();

        for solid in grips.into_iter().map(|index| &self.solids[index]) {
            let surface = solid.surface(self.tick, ball.at);
            if surface.distance > ball.radius + BELT_REACH {
                continue;
            }

            let clockwise = surface.normal.perp();
            let slip = solid.belt - ball.velocity.dot(clockwise);
            let most_change = BELT_GRIP * TICK_SECONDS;
            ball.velocity += clockwise * slip.clamp(-most_change, most_change);
        }
    }

    fn collect_pickups(&mut self, ball: usize) {
        let def = self.def.clone();
        let magnet_range = self.balls[ball].powers.gun.traits.magnet_range;
        let reach = self.balls[ball].radius + magnet_range;

        for (index, pickup) in def.pickups.iter().enumerate() {
            let at = pickup.at.0;
            let is_taken = self.features.pickups_taken[index];
            if is_taken || !self.crossed(ball, at, pickup.radius.0 + reach) {
                continue;
            }

            self.features.pickups_taken[index] = true;
            let balls = pickup.balls.0;
            let points = self.pay(ball, pickup.score, balls);
            self.events.push(Event::Pickup { at, points, balls });
        }
    }

    fn pass_checkpoints(&mut self, ball: usize) {
        let def = self.def.clone();
        let Some(rings) = &def.checkpoints else {
            return;
        };
        if self.features.checkpoints_passed == rings.at.len() {
            return;
        }

        let crossed = |at: Vec2| self.crossed(ball, at, rings.radius.0);
        let inside = rings.at.iter().position(|at| crossed(at.0));
        let was_inside = mem::replace(&mut self.balls[ball].in_checkpoint, inside);
        if let Some(checkpoint) = inside
            && inside != was_inside
        {
            self.enter_checkpoint(ball, rings, checkpoint);
        }
    }

    fn enter_checkpoint(&mut self, ball: usize, rings: &Checkpoints, checkpoint: usize) {
        let at = rings.at[checkpoint].0;
        let next = self.features.checkpoints_passed;

        // Passing again through a ring that is already active is harmless.
        if checkpoint < next {
            return;
        }
        if checkpoint > next {
            self.features.checkpoints_passed = 0;
            self.events.push(Event::CheckpointsReset { at });
            return;
        }

        self.features.checkpoints_passed += 1;
        self.events.push(Event::Checkpoint { checkpoint, at });
        if self.features.checkpoints_passed == rings.at.len() {
            let balls = rings.balls.0;
            let points = self.pay(ball, rings.bonus, balls);
            self.events
                .push(Event::CheckpointsDone { at, points, balls });
        }
    }

    fn enter_portals(&mut self, index: usize) {
        let passage = self.portal_crossed(index);
        let was_inside = mem::replace(&mut self.balls[index].in_portal, passage.is_some());
        let Some(passage) = passage else {
            return;
        };
        if was_inside {
            return;
        }

        let from = passage.from;
        let to = self.clear_place_near(passage.to, self.balls[index].radius);
        let ball = &mut self.balls[index];
        let velocity = match passage.exit_angle {
            Some(angle) => down(angle.0) * ball.velocity.length().max(PORTAL_LEAST_SPEED),
            None => ball.velocity,
        };
        ball.jump(to, velocity);
        self.events.push(Event::Portal { from, to });
    }

    fn portal_crossed(&self, ball: usize) -> Option<Passage> {
        for portal in &self.def.portals {
            if self.crossed(ball, portal.from.0, portal.radius.0) {
                return Some(Passage {
                    from: portal.from.0,
                    to: portal.to.0,
                    exit_angle: portal.exit_angle,
                });
            }
            if !portal.one_way && self.crossed(ball, portal.to.0, portal.radius.0) {
                return Some(Passage {
                    from: portal.to.0,
                    to: portal.from.0,
                    exit_angle: None,
                });
            }
        }
        None
    }
}
