//! The laser cross: one for each ball on a board that has it, and otherwise what a bomb does.

use super::{Ball, Board};
use crate::content::board::Laser;
use crate::math::Vec2;
use crate::sim::Event;

impl Board {
    /// The board's own laser, or else the usual one.
    pub fn laser(&self) -> Laser {
        self.def.laser.clone().unwrap_or_default()
    }

    /// Whether the bomb button would fire beams from this ball.
    pub fn can_fire_laser(&self, ball: &Ball) -> bool {
        ball.is_flying()
            && ball.powers.fragment_ticks.is_none()
            && (ball.laser_ready || self.players[ball.owner].ledger.bombs() > 0)
    }

    /// Where each beam of a laser fired from `at` would stop, and the peg that it would destroy.
    pub fn laser_reach(&self, at: Vec2) -> [(Vec2, Option<usize>); 4] {
        let laser = self.laser();
        [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|direction| {
            let edge = (at + direction * laser.range.0).clamp(Vec2::ZERO, self.def.size.0);
            let (mut length, mut target) = (at.distance(edge), None);
            for peg in self.unlit_pegs() {
                // March along the beam by the clear distance to the peg.
                let mut along = 0.0;
                while along < length {
                    let surface = self.solids[peg].surface(self.tick, at + direction * along);
                    let gap = surface.distance - laser.width.0 / 2.0;
                    if gap <= 0.0 && surface.normal.dot(direction) <= 0.0 {
                        (length, target) = (along, Some(peg));
                    }
                    along += gap.max(1.0);
                }
            }
            (at + direction * length, target)
        })
    }

    /// A ball's own laser goes first. Failing that, one bomb fires a cross from every ball.
    pub(super) fn fire_lasers(&mut self) {
        let mut firing: Vec<&mut Ball> = self
            .balls
            .iter_mut()
            .filter(|ball| ball.is_flying() && ball.powers.fragment_ticks.is_none())
            .collect();
        if firing.iter().any(|ball| ball.laser_ready) {
            firing.retain_mut(|ball| std::mem::take(&mut ball.laser_ready));
        } else if firing.is_empty()
            || !self.players[self.at_launcher]
                .ledger
                .try_bomb(true, &mut self.events)
        {
            return;
        }
        for at in firing.iter().map(|ball| ball.at).collect::<Vec<_>>() {
            let beams = self.laser_reach(at);
            self.events.push(Event::Laser {
                at,
                ends: beams.map(|(end, _)| end),
            });
            for peg in beams.into_iter().filter_map(|(_, peg)| peg) {
                if self.pegs[peg].hits_left > 0 {
                    self.destroy_peg(peg, self.at_launcher);
                }
            }
        }
    }
}
