//! What a gun's traits do when a ball hits a peg.

use std::mem;
use std::sync::Arc;

use super::remnants::{BLAST_SCALE, FUSE_TICKS};
use super::{Board, Powers};
use crate::math::{Vec2, ticks};
use crate::sim::weapons::{Deed, FRAGMENT_SIZE, Hit, Remnant, RemnantKind, Traits};
use crate::sim::{Event, Player};

/// A fragment lasts this long for each whole share of damage.
const FRAGMENT_SECONDS: f32 = 2.0;
const FRAGMENT_LEAST_SPEED: f32 = 320.0;
/// The farthest that fire leaps.
const FIRE_LEAP: f32 = 75.0;
/// A turn waits for what its balls have left, but for no longer than this.
const LONGEST_REMNANT_TICKS: u32 = ticks(5.0);

/// A ball that has just hit a peg.
pub(super) struct BallHit<'a> {
    pub board: &'a mut Board,
    pub ball: usize,
    pub peg: usize,
}

impl BallHit<'_> {
    /// Whose projectile it is.
    fn player(&mut self) -> &mut Player {
        &mut self.board.players[self.board.balls[self.ball].owner]
    }

    fn traits(&self) -> Arc<Traits> {
        self.board.balls[self.ball].powers.gun.traits.clone()
    }

    /// The direction that the ball is going in, at the speed of a fragment.
    fn fragment_velocity(&self) -> Vec2 {
        let velocity = self.board.balls[self.ball].velocity;
        velocity.normalize_or(Vec2::NEG_Y) * velocity.length().max(FRAGMENT_LEAST_SPEED)
    }

    fn throw_fragments(&mut self, velocities: impl Iterator<Item = Vec2>, share: f32) {
        let parent = self.board.balls[self.ball].clone();
        let radius = parent.radius * FRAGMENT_SIZE;
        let life_ticks = ticks(FRAGMENT_SECONDS * share).max(1);

        for velocity in velocities {
            let powers = Powers::of_fragment(&parent.powers, life_ticks);
            self.board
                .add_ball(parent.owner, parent.at, velocity, radius, powers);
        }
    }

    /// Leaves something at the peg, unless the ball is only a fragment. Returns whether it did.
    fn leave(&mut self, kind: RemnantKind, radius: f32, life_ticks: u32) -> bool {
        let ball = &self.board.balls[self.ball];
        if ball.is_fragment() && kind != RemnantKind::Fire {
            return false;
        }

        let life_ticks = life_ticks.min(LONGEST_REMNANT_TICKS);
        Remnant::new(
            kind,
            ball.owner,
            self.place_of(self.peg),
            radius,
            life_ticks,
        )
        .add_to(&mut self.board.remnants);
        true
    }
}

impl Hit for BallHit<'_> {
    fn target(&self) -> usize {
        self.peg
    }

    fn place_of(&self, target: usize) -> Vec2 {
        self.board.peg_centre(target)
    }

    fn nearest_target(&self, from: Vec2, range: f32, except: &[usize]) -> Option<usize> {
        self.board
            .nearest_peg(from, range, |peg| !except.contains(&peg))
    }

    fn affords(&mut self, searches: u32) -> bool {
        self.board.affords(searches)
    }

    fn goes_off(&mut self, effect: &'static str, share: f32) -> bool {
        self.board.balls[self.ball].powers.save_up(effect, share)
    }

    fn hurt(&mut self, target: usize, _share: f32) {
        if self.board.pegs[target].hits_left == 0 {
            return;
        }
        let hitter = self.board.balls[self.ball].hitter();
        self.board.hit_peg(target, 1, hitter);
    }

    fn blast(&mut self, radius: f32, share: f32) {
        let at = self.place_of(self.peg);
        self.report(Event::Splash { at, radius });

        let mut reached = self.board.unlit_pegs_near(at, radius);
        reached.retain(|&peg| peg != self.peg);
        for peg in reached {
            self.hurt(peg, share);
        }
    }

    fn split(&mut self) {
        let ball = &mut self.board.balls[self.ball];
        if ball.powers.has_split {
            return;
        }
        ball.powers.has_split = true;

        let traits = self.traits();
        let velocity = self.fragment_velocity();
        let velocities = traits.fragment_turns().map(|turn| turn.rotate(velocity));
        self.throw_fragments(velocities, traits.fragment_share);
        self.player()
            .tally
            .deeds
            .add(Deed::Fragment, traits.fragments);
    }

    fn ignite(&mut self) {
        self.leave(RemnantKind::Fire, FIRE_LEAP, self.traits().burn_ticks);
        self.report(Event::Ignite {
            at: self.place_of(self.peg),
        });
        self.count(Deed::Fire);
    }

    fn freeze(&mut self) {
        let at = self.place_of(self.peg);
        let radius = self.traits().frost_radius;
        self.report(Event::Freeze { at, radius });

        for peg in self.board.unlit_pegs_near(at, radius) {
            if !mem::replace(&mut self.board.pegs[peg].frozen, true) {
                self.count(Deed::Freeze);
            }
        }
    }

    /// One at a time, as two would only fight over the balls.
    fn open_vortex(&mut self) {
        let traits = self.traits();
        let radius = traits.vortex_radius;
        let mut remnants = self.board.remnants.iter();
        let is_one_open = remnants.any(|other| other.kind == RemnantKind::Vortex);

        if !is_one_open && self.leave(RemnantKind::Vortex, radius, traits.vortex_ticks) {
            self.report(Event::Vortex {
                at: self.place_of(self.peg),
                radius,
            });
            self.count(Deed::Vortex);
        }
    }

    /// It is the nearest peg that the goal needs, and not the one that was hit.
    fn mark(&mut self) {
        let board = &self.board;
        if board.marked().is_some() {
            return;
        }
        let from = self.place_of(self.peg);
        let Some(peg) = board.nearest_peg(from, f32::MAX, |peg| board.is_required(peg)) else {
            return;
        };

        self.board.marked = Some(peg);
        self.report(Event::Mark {
            at: self.place_of(peg),
        });
        self.count(Deed::Mark);
    }

    fn cull(&mut self) {
        if self.board.pegs[self.peg].hits_left == 1 {
            self.hurt(self.peg, 1.0);
            self.count(Deed::Cull);
        }
    }

    fn leave_aftershock(&mut self) {
        let radius = self.traits().aftershock_radius * BLAST_SCALE;
        self.leave(RemnantKind::Aftershock, radius, FUSE_TICKS);
    }

    fn has_destroyed(&self) -> bool {
        self.board.pegs[self.peg].hits_left == 0
    }

    fn burst(&mut self) {
        if !self.board.pegs[self.peg].star || self.board.balls[self.ball].is_fragment() {
            return;
        }

        let traits = self.traits();
        let speed = self.fragment_velocity().length();
        let velocities = traits.burst_directions().map(|direction| direction * speed);
        self.throw_fragments(velocities, traits.burst_share);
        self.count(Deed::Burst);
    }

    fn erase(&mut self) {
        let at = self.place_of(self.peg);
        let radius = self.traits().erase_radius;

        for peg in self.board.lit.clone() {
            if self.place_of(peg).distance(at) < radius {
                self.board.pegs[peg].vanish_tick = self.board.tick;
                self.count(Deed::Erase);
            }
        }
    }

    fn fill_gauge(&mut self, amount: f32) {
        self.player().ledger.fill_gauge(amount);
    }

    fn count(&mut self, deed: Deed) {
        self.player().tally.deeds.add(deed, 1);
    }

    fn report(&mut self, event: Event) {
        self.board.events.push(event);
    }
}
