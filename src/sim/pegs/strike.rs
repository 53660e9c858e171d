//! What a ball's powers do on the board: steering it, and adding to its hits.

use super::ball_hit::BallHit;
use super::{Ball, Board};
use crate::math::{TICK_SECONDS, Vec2, steer};
use crate::sim::Event;
use crate::sim::weapons::{Deed, Traits};

/// A ball is slower than a shot, so it turns at this share of the rate.
const HOMING_SHARE: f32 = 0.35;
/// How far beyond its own edge a fireball burns.
const FIRE_REACH: f32 = 9.0;

impl Board {
    /// The nearest unlit peg within `range` that `wanted` accepts.
    pub(super) fn nearest_peg(
        &self,
        at: Vec2,
        range: f32,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        self.unlit_pegs()
            .filter(|&peg| wanted(peg))
            .map(|peg| (peg, self.peg_centre(peg).distance(at)))
            .filter(|&(_, distance)| distance < range)
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(peg, _)| peg)
    }

    /// Pays for this many searches through the pegs, and returns whether this tick could.
    pub(super) fn affords(&mut self, searches: u32) -> bool {
        self.effect_budget.spend(searches, self.pegs_left as usize)
    }

    pub(super) fn peg_centre(&self, peg: usize) -> Vec2 {
        self.solids[peg].centre(self.tick)
    }

    /// Before the balls move: fire, homing and the magnet.
    pub(super) fn steer_balls(&mut self) {
        for index in self.flying_balls() {
            let ball = &mut self.balls[index];
            ball.powers.burning = self.players[ball.owner].ledger.hyper();

            let traits = ball.powers.gun.traits.clone();
            if traits.homing_range > 0.0 && self.affords(1) {
                self.home_in(index, &traits);
            }
            if traits.magnet_range > 0.0 {
                self.draw_to_catcher(index, traits.magnet_range);
                self.zap_power_peg(index, traits.magnet_range);
            }
            self.work_traits(index, &traits);
        }
    }

    fn home_in(&mut self, index: usize, traits: &Traits) {
        let at = self.balls[index].at;
        let Some(peg) = self.nearest_peg(at, traits.homing_range, |peg| self.is_required(peg))
        else {
            return;
        };

        let toward = self.peg_centre(peg) - at;
        let most_degrees = traits.turn_rate * HOMING_SHARE * TICK_SECONDS;
        let ball = &mut self.balls[index];
        ball.velocity = steer(ball.velocity, toward, most_degrees);
    }

    fn zap_power_peg(&mut self, index: usize, range: f32) {
        if !self.affords(1) {
            return;
        }
        let from = self.balls[index].at;
        let is_power_peg = |peg| self.peg_def(peg).grants.is_some();
        let Some(peg) = self.nearest_peg(from, range, is_power_peg) else {
            return;
        };

        let to = self.peg_centre(peg);
        self.events.push(Event::Lightning { from, to });
        self.hit_peg(peg, 1, self.balls[index].hitter());
    }

    /// After the balls move: hits the pegs that they have entered without bouncing.
    pub(super) fn pass_through_pegs(&mut self) {
        for index in self.flying_balls() {
            let inside = self.pegs_around(&self.balls[index]);
            let before = std::mem::replace(&mut self.balls[index].powers.inside, inside.clone());

            for peg in inside {
                if before.contains(&peg) || self.pegs[peg].hits_left == 0 {
                    continue;
                }
                let ball = &mut self.balls[index];
                if !self.pegs[peg].frozen {
                    ball.powers.spend_pierce();
                    self.players[ball.owner].tally.deeds.add(Deed::Pierce, 1);
                }
                self.strike(index, peg);
            }
        }
    }

    /// The pegs that a ball is passing through now, in order.
    fn pegs_around(&self, ball: &Ball) -> Vec<usize> {
        let Some(body) = ball.body else {
            return Vec::new();
        };
        let flames = if ball.powers.burning { FIRE_REACH } else { 0.0 };
        let reach = ball.radius + flames;

        let mut pegs: Vec<usize> = self
            .physics
            .near(body)
            .filter(|&solid| ball.passes(solid, &self.pegs))
            .filter(|&peg| self.solids[peg].surface(self.tick + 1, ball.at).distance < reach)
            .collect();
        pegs.sort_unstable();
        pegs
    }

    /// A ball hits an unlit peg, with all that its traits add.
    pub(super) fn strike(&mut self, index: usize, peg: usize) {
        let ball = &mut self.balls[index];
        ball.stall_watch.reset();
        let traits = ball.powers.gun.traits.clone();
        let hitter = ball.hitter();
        let mut hits = ball.powers.hits;
        if self.marked == Some(peg) {
            hits = hits.saturating_add(traits.mark_share.ceil() as u32);
        }

        if ball.powers.burning {
            self.destroy_peg(peg, hitter.player);
        } else {
            self.hit_peg(peg, hits, hitter);
        }
        self.pay_tricks_for_strike(index, peg);

        traits.follow_hit(&mut BallHit {
            board: self,
            ball: index,
            peg,
        });
        self.carom(index, peg, &traits);
    }
}
