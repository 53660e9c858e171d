//! What a ball passes through: wells, portals, pickups and checkpoints.

use super::Board;
use crate::math::{TICK_SECONDS, Vec2, down, nearest_on_segment};
use crate::sim::Event;

/// A portal with an exit angle sends the ball on at least this fast.
const PORTAL_LEAST_SPEED: f32 = 200.0;

impl Board {
    pub fn pickup_taken(&self, pickup: usize) -> bool {
        self.pickups_taken[pickup]
    }

    /// How many checkpoints have been passed in order.
    pub fn checkpoints_passed(&self) -> usize {
        self.checkpoints_passed
    }

    pub(super) fn pull_toward_wells(&mut self) {
        for ball in self.balls.iter_mut().filter(|ball| ball.is_flying()) {
            for well in &self.def.wells {
                let (direction, distance) = (well.at.0 - ball.at).normalize_and_length();
                let pull = well.strength.0 * (1.0 - distance / well.radius.0).max(0.0);
                ball.velocity += direction * pull * TICK_SECONDS;
            }
        }
    }

    pub(super) fn pass_through_features(&mut self) {
        for ball in self.flying_balls() {
            self.collect_pickups(ball);
            self.pass_checkpoints(ball);
            self.enter_portals(ball);
        }
    }

    /// Whether the ball's centre came within `radius` of a point during this tick.
    fn crossed(&self, ball: usize, at: Vec2, radius: f32) -> bool {
        nearest_on_segment(self.balls[ball].previous, self.balls[ball].at, at).distance(at) < radius
    }

    fn pay(&mut self, score: u64, balls: u32) -> u64 {
        self.balls_left += balls;
        self.ledger.award(score, &mut self.events)
    }

    fn collect_pickups(&mut self, ball: usize) {
        let def = self.def.clone();
        let reach = self.balls[ball].radius + self.balls[ball].powers.gun.traits.magnet_range;
        for (index, pickup) in def.pickups.iter().enumerate() {
            if !self.pickups_taken[index]
                && self.crossed(ball, pickup.at.0, pickup.radius.0 + reach)
            {
                self.pickups_taken[index] = true;
                let points = self.pay(pickup.score, pickup.balls.0);
                self.events.push(Event::Pickup {
                    at: pickup.at.0,
                    points,
                    balls: pickup.balls.0,
                });
            }
        }
    }

    fn pass_checkpoints(&mut self, ball: usize) {
        let def = self.def.clone();
        let Some(rings) = def
            .checkpoints
            .as_ref()
            .filter(|rings| self.checkpoints_passed < rings.at.len())
        else {
            return;
        };
        let inside = rings
            .at
            .iter()
            .position(|at| self.crossed(ball, at.0, rings.radius.0));
        let was_inside = std::mem::replace(&mut self.balls[ball].in_checkpoint, inside);
        // Passing again through a ring that is already active is harmless.
        let Some(checkpoint) =
            inside.filter(|ring| inside != was_inside && *ring >= self.checkpoints_passed)
        else {
            return;
        };
        let at = rings.at[checkpoint].0;
        if checkpoint > self.checkpoints_passed {
            self.checkpoints_passed = 0;
            self.events.push(Event::CheckpointsReset { at });
            return;
        }
        self.checkpoints_passed += 1;
        self.events.push(Event::Checkpoint { checkpoint, at });
        if self.checkpoints_passed == rings.at.len() {
            let points = self.pay(rings.bonus, rings.balls.0);
            self.events.push(Event::CheckpointsDone {
                at,
                points,
                balls: rings.balls.0,
            });
        }
    }

    fn enter_portals(&mut self, index: usize) {
        let entered = self.def.portals.iter().find_map(|portal| {
            let (from, to, radius) = (portal.from.0, portal.to.0, portal.radius.0);
            if self.crossed(index, from, radius) {
                Some((from, to, portal.exit_angle))
            } else {
                (!portal.one_way && self.crossed(index, to, radius)).then_some((to, from, None))
            }
        });
        let was_inside = std::mem::replace(&mut self.balls[index].in_portal, entered.is_some());
        let Some((from, to, exit_angle)) = entered.filter(|_| !was_inside) else {
            return;
        };
        let to = self.clear_place_near(to, self.balls[index].radius);
        let ball = &mut self.balls[index];
        let speed = ball.velocity.length().max(PORTAL_LEAST_SPEED);
        ball.jump(
            to,
            exit_angle.map_or(ball.velocity, |angle| down(angle.0) * speed),
        );
        self.events.push(Event::Portal { from, to });
    }
}
