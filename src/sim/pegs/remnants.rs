//! Mines, aftershocks, vortices and fires on a board.

use std::mem;

use super::Board;
use super::ball::Hitter;
use crate::math::{TICK_SECONDS, Vec2, ticks};
use crate::sim::Event;
use crate::sim::weapons::{Remnant, RemnantKind};

/// Pegs stand closer than enemies do, so an explosion has this share of its reach in a stage.
pub(super) const BLAST_SCALE: f32 = 0.6;
pub(super) const FUSE_TICKS: u32 = ticks(0.6);
const FIRE_LEAP_TICKS: u32 = ticks(0.4);
/// A vortex pulls this many times as hard as the usual gravity, and reaches this many times as far
/// as in a stage.
const VORTEX_PULL: f32 = 3.0 * 600.0;
const VORTEX_SCALE: f32 = 1.5;
/// It hits the nearest peg this often.
const GRIND_TICKS: u32 = ticks(0.2);

impl Board {
    pub fn remnants(&self) -> &[Remnant] {
        &self.remnants
    }

    /// Has a place explode in the next tick, if a shot is under way.
    pub(crate) fn set_off(&mut self, at: Vec2, radius: f32) {
        if self.is_shooting() {
            Remnant::new(
                RemnantKind::Aftershock,
                self.at_launcher,
                at,
                radius * BLAST_SCALE,
                1,
            )
            .add_to(&mut self.remnants);
        }
    }

    pub(super) fn run_remnants(&mut self) {
        let mut remnants = mem::take(&mut self.remnants);
        remnants.retain_mut(|remnant| self.run_remnant(remnant));
        self.remnants = remnants;
    }

    /// Returns whether it stays.
    fn run_remnant(&mut self, remnant: &mut Remnant) -> bool {
        remnant.age_ticks += 1;

        match remnant.kind {
            RemnantKind::Mine | RemnantKind::Aftershock if remnant.is_spent() => {
                self.explode(remnant)
            }
            RemnantKind::Vortex => self.whirl(remnant),
            RemnantKind::Fire if remnant.age_ticks.is_multiple_of(FIRE_LEAP_TICKS) => {
                let Some(peg) = self.nearest_peg(remnant.at, remnant.radius, |_| true) else {
                    return false;
                };
                remnant.at = self.peg_centre(peg);
                self.hit_peg(peg, 1, hitter_of(remnant));
            }
            _ => {}
        }
        !remnant.is_spent()
    }

    fn explode(&mut self, remnant: &Remnant) {
        let Remnant { at, radius, .. } = *remnant;
        self.events.push(Event::Splash { at, radius });
        self.players[remnant.owner]
            .tally
            .deeds
            .add(remnant.kind.deed(), 1);

        for peg in self.unlit_pegs_near(at, radius) {
            self.hit_peg(peg, 1, hitter_of(remnant));
        }
    }

    fn whirl(&mut self, vortex: &Remnant) {
        for ball in &mut self.balls {
            let inward = vortex.at - ball.at;
            if ball.is_flying() && inward.length() < vortex.radius * VORTEX_SCALE {
                ball.velocity += inward.normalize_or_zero() * VORTEX_PULL * TICK_SECONDS;
                ball.stall_watch.reset();
            }
        }

        if vortex.age_ticks.is_multiple_of(GRIND_TICKS)
            && let Some(peg) = self.nearest_peg(vortex.at, vortex.radius, |_| true)
        {
            self.hit_peg(peg, 1, hitter_of(vortex));
        }
    }

    pub(super) fn unlit_pegs_near(&self, at: Vec2, radius: f32) -> Vec<usize> {
        let is_near = |&peg: &usize| self.solids[peg].surface(self.tick, at).distance < radius;
        self.unlit_pegs().filter(is_near).collect()
    }
}

fn hitter_of(remnant: &Remnant) -> Hitter {
    Hitter {
        player: remnant.owner,
        volley: 0,
    }
}
