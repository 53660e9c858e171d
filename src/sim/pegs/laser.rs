//! The laser cross: one for each ball on a board that has it, and otherwise what a bomb does.

use super::{Ball, Board};
use crate::content::board::Laser;
use crate::math::Vec2;
use crate::sim::Event;

/// In the order that the beams are reported.
const BEAM_DIRECTIONS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
/// The search along a beam moves on by at least this much at a time.
const LEAST_STRIDE: f32 = 1.0;

fn can_carry_laser(ball: &Ball) -> bool {
    ball.is_flying() && !ball.is_fragment()
}

impl Board {
    /// The board's own laser, or else the usual one.
    pub fn laser(&self) -> Laser {
        self.def.laser.clone().unwrap_or_default()
    }

    /// Whether the bomb button would fire beams from this ball.
    pub fn can_fire_laser(&self, ball: &Ball) -> bool {
        let has_bomb = self.players[ball.owner].ledger.bombs() > 0;
        can_carry_laser(ball) && (ball.laser_ready || has_bomb)
    }

    /// Where each beam of a laser fired from `at` would stop, and the peg that it would destroy.
    pub fn laser_reach(&self, at: Vec2) -> [(Vec2, Option<usize>); 4] {
        let laser = self.laser();
        BEAM_DIRECTIONS.map(|direction| self.beam_reach(&laser, at, direction))
    }

    fn beam_reach(&self, laser: &Laser, at: Vec2, direction: Vec2) -> (Vec2, Option<usize>) {
        let furthest = (at + direction * laser.range.0).clamp(Vec2::ZERO, self.def.size.0);
        let mut length = at.distance(furthest);
        let mut target = None;

        for peg in self.unlit_pegs() {
            // March along the beam by the clear distance to the peg.
            let mut along = 0.0;
            while along < length {
                let surface = self.solids[peg].surface(self.tick, at + direction * along);
                let gap = surface.distance - laser.width.0 / 2.0;
                let faces_beam = surface.normal.dot(direction) <= 0.0;
                if gap <= 0.0 && faces_beam {
                    length = along;
                    target = Some(peg);
                }
                along += gap.max(LEAST_STRIDE);
            }
        }
        (at + direction * length, target)
    }

    /// A ball's own laser goes first. Failing that, one bomb fires a cross from every ball.
    pub(super) fn fire_lasers(&mut self) {
        let mut origins = self.spend_own_lasers();
        if origins.is_empty() {
            origins = self.spend_bomb();
        }
        for at in origins {
            self.fire_cross(at);
        }
    }

    /// Returns the place of each ball that had one.
    fn spend_own_lasers(&mut self) -> Vec<Vec2> {
        let mut origins = Vec::new();
        for ball in &mut self.balls {
            if can_carry_laser(ball) && ball.laser_ready {
                ball.laser_ready = false;
                origins.push(ball.at);
            }
        }
        origins
    }

    /// Returns the place of each ball that it fires from. With no such ball, the bomb is kept.
    fn spend_bomb(&mut self) -> Vec<Vec2> {
        let carriers = self.balls.iter().filter(|ball| can_carry_laser(ball));
        let origins: Vec<Vec2> = carriers.map(|ball| ball.at).collect();
        if origins.is_empty() {
            return origins;
        }

        let ledger = &mut self.players[self.at_launcher].ledger;
        let went_off = ledger.try_bomb(true, &mut self.events);
        if went_off { origins } else { Vec::new() }
    }

    fn fire_cross(&mut self, at: Vec2) {
        let beams = self.laser_reach(at);
        let ends = beams.map(|(end, _)| end);
        self.events.push(Event::Laser { at, ends });

        for (_, target) in beams {
            // Two beams may end on the same peg.
            if let Some(peg) = target
                && self.pegs[peg].hits_left > 0
            {
                self.destroy_peg(peg, self.at_launcher);
            }
        }
    }
}
