//! What a gun's traits do to a ball on its way.

use super::remnants::{BLAST_SCALE, FUSE_TICKS};
use super::{Ball, Board};
use crate::math::{TICK_SECONDS, Vec2, steer, ticks};
use crate::sim::Event;
use crate::sim::weapons::{Deed, Remnant, RemnantKind, Traits};

/// A ball lays mines, shocks and swings its moons only for this long, so that no turn drags on.
const LIVELY_TICKS: u32 = ticks(8.0);
/// A ball turns toward a mark at this share of a shot's rate.
const MARK_SHARE: f32 = 0.6;
/// A ball weaves this many times as slowly as a shot.
const WEAVE_SLOWNESS: u32 = 2;

/// A boomerang turns back this far above the buckets. It climbs this many times as long as a shot
/// flies, at this speed and rate of turn.
const RETURN_HEIGHT: f32 = 70.0;
const CLIMB_SCALE: u32 = 3;
const CLIMB_SPEED: f32 = 480.0;
const CLIMB_TURN_RATE: f32 = 600.0;

/// A growing ball gains a hit whenever a shot would have gained this share of its damage.
const GAIN_PER_HIT: f32 = 1.6;
const MOST_GAINED_HITS: u32 = 4;

/// A ball's moons have this share of the orbit that a ship's have.
const ORBIT_SCALE: f32 = 0.55;
const MOON_REACH: f32 = 5.0;
const MOON_REST_TICKS: u32 = ticks(0.45);
const MOON_SEARCH_TICKS: u32 = 3;

/// A ball shocks a peg this often, for each whole share of damage.
const ARC_SECONDS: f32 = 0.25;
const LEAST_ARC_TICKS: u32 = ticks(0.1);
const CAROM_SPEED: f32 = 460.0;

impl Ball {
    /// Where each of its moons is, from its centre.
    pub fn moon_offsets(&self) -> impl Iterator<Item = Vec2> {
        let traits = &self.powers.gun.traits;
        let count = if self.is_lively() { traits.moons } else { 0 };
        (0..count).map(|moon| traits.moon_offset(moon, 2 * self.powers.age_ticks) * ORBIT_SCALE)
    }

    fn is_lively(&self) -> bool {
        self.is_flying() && !self.is_fragment() && self.powers.age_ticks < LIVELY_TICKS
    }
}

impl Board {
    /// The peg that is marked, for as long as it can be hit.
    pub fn marked(&self) -> Option<usize> {
        self.marked
            .filter(|&peg| self.pegs[peg].hits_left > 0 && self.physics.is_standing(peg))
    }

    /// Call it once a tick, before the ball moves.
    pub(super) fn work_traits(&mut self, index: usize, traits: &Traits) {
        self.bend_flight(index, traits);

        if self.balls[index].is_lively() {
            self.steer_to_mark(index, traits);
            self.grow(index, traits);
            self.lay_mine(index, traits);
            self.swing_moons(index, traits);
            self.throw_arc(index, traits);
        }
        self.balls[index].powers.age_ticks += 1;
    }

    fn bend_flight(&mut self, index: usize, traits: &Traits) {
        let is_low = self.balls[index].at.y > self.capture_line() - RETURN_HEIGHT;
        let may_return = is_low && !self.is_finale();
        let ball = &mut self.balls[index];
        let age = ball.powers.age_ticks;

        if may_return
            && ball.powers.returns > 0
            && ball.velocity.y > 0.0
            && ball.powers.climb_ticks == 0
        {
            ball.powers.returns -= 1;
            ball.powers.climb_ticks = (CLIMB_SCALE * traits.return_ticks).min(LIVELY_TICKS);
            ball.velocity = ball.velocity.with_y(0.0).normalize_or(Vec2::X) * CLIMB_SPEED;
            self.players[ball.owner].tally.deeds.add(Deed::Return, 1);
            self.events.push(Event::Rebound { at: ball.at });
        }

        let is_climbing = ball.powers.climb_ticks > 0;
        if is_climbing {
            ball.powers.climb_ticks -= 1;
            let homeward = self.def.launcher() - ball.at;
            ball.velocity = steer(ball.velocity, homeward, CLIMB_TURN_RATE * TICK_SECONDS);
        }
        if is_climbing || age < traits.straight_ticks {
            ball.velocity.y -= self.def.physics.gravity.0 * TICK_SECONDS;
        }

        if traits.weave_degrees > 0.0 && ball.is_lively() && age.is_multiple_of(WEAVE_SLOWNESS) {
            ball.velocity = traits
                .weave_turn(age / WEAVE_SLOWNESS, ball.id)
                .rotate(ball.velocity);
        }
    }

    fn steer_to_mark(&mut self, index: usize, traits: &Traits) {
        let Some(peg) = self.marked() else {
            return;
        };
        let mark = self.peg_centre(peg);
        let most_degrees = traits.mark_turn_rate * MARK_SHARE * TICK_SECONDS;

        let ball = &mut self.balls[index];
        ball.velocity = steer(ball.velocity, mark - ball.at, most_degrees);
    }

    fn grow(&mut self, index: usize, traits: &Traits) {
        if traits.growth == 0.0 {
            return;
        }
        let powers = &mut self.balls[index].powers;
        let interval = ticks(GAIN_PER_HIT / traits.growth).max(1);

        let gains = powers.age_ticks / interval;
        if powers.age_ticks.is_multiple_of(interval) && (1..=MOST_GAINED_HITS).contains(&gains) {
            powers.gain_weight();
        }
    }

    fn lay_mine(&mut self, index: usize, traits: &Traits) {
        let ball = &self.balls[index];
        if traits.lays_mine_at(ball.powers.age_ticks) {
            let radius = traits.mine_radius * BLAST_SCALE;
            Remnant::new(RemnantKind::Mine, ball.owner, ball.at, radius, FUSE_TICKS)
                .add_to(&mut self.remnants);
        }
    }

    fn swing_moons(&mut self, index: usize, traits: &Traits) {
        let ball = &self.balls[index];
        let age = ball.powers.age_ticks;
        if traits.moons == 0 || !age.is_multiple_of(MOON_SEARCH_TICKS) {
            return;
        }

        let hitter = ball.hitter();
        let places: Vec<Vec2> = ball.moon_offsets().map(|offset| ball.at + offset).collect();
        for (moon, at) in places.into_iter().enumerate() {
            if age < self.balls[index].powers.moon_ready_ticks[moon] || !self.affords(1) {
                continue;
            }
            let Some(&peg) = self.unlit_pegs_near(at, MOON_REACH).first() else {
                continue;
            };

            self.balls[index].powers.moon_ready_ticks[moon] = age + MOON_REST_TICKS;
            self.players[hitter.player]
                .tally
                .deeds
                .add(Deed::MoonStrike, 1);
            self.events.push(Event::MoonStrike { at });
            self.hit_peg(peg, 1, hitter);
        }
    }

    fn throw_arc(&mut self, index: usize, traits: &Traits) {
        if traits.arc_share == 0.0 {
            return;
        }
        let interval = ticks(ARC_SECONDS / traits.arc_share).max(LEAST_ARC_TICKS);
        if !self.balls[index].powers.age_ticks.is_multiple_of(interval) || !self.affords(1) {
            return;
        }

        let from = self.balls[index].at;
        let hitter = self.balls[index].hitter();
        if let Some(peg) = self.nearest_peg(from, traits.arc_range, |_| true) {
            self.events.push(Event::Lightning {
                from,
                to: self.peg_centre(peg),
            });
            self.players[hitter.player].tally.deeds.add(Deed::Arc, 1);
            self.hit_peg(peg, 1, hitter);
        }
    }

    /// Sends a ball on from the peg that it has hit, toward one that the goal needs.
    pub(super) fn carom(&mut self, index: usize, from_peg: usize, traits: &Traits) {
        if self.balls[index].powers.caroms == 0 || !self.affords(1) {
            return;
        }

        let at = self.balls[index].at;
        let away = self.solids[from_peg].surface(self.tick, at).normal;
        let is_in_the_open = |peg: usize| (self.peg_centre(peg) - at).dot(away) > 0.0;
        let is_wanted = |peg| peg != from_peg && self.is_required(peg) && is_in_the_open(peg);
        let Some(next) = self.nearest_peg(at, traits.carom_range, is_wanted) else {
            return;
        };

        let direction = (self.peg_centre(next) - at).normalize_or(away);
        let ball = &mut self.balls[index];
        ball.powers.caroms -= 1;
        ball.velocity = direction * ball.velocity.length().max(CAROM_SPEED);
        self.players[ball.owner].tally.deeds.add(Deed::Carom, 1);
    }
}
