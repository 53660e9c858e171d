//! The ring that spreads from a peg with a `blast`, and destroys the pegs that it reaches.

use super::Board;
use crate::math::{TICK_SECONDS, Vec2};
use crate::sim::{Event, PlayerId};

const LEAST_SPEED: f32 = 450.0;

/// The growing ring from a peg with a `blast`.
#[derive(Clone, Debug)]
pub struct Shockwave {
    pub at: Vec2,
    pub radius: f32,
    /// The radius at which it ends.
    pub reach: f32,
    owner: PlayerId,
}

impl Shockwave {
    fn grow(&mut self) {
        // However far it reaches, it is over within a second.
        let speed = LEAST_SPEED.max(self.reach);
        self.radius = (self.radius + speed * TICK_SECONDS).min(self.reach);
    }
}

impl Board {
    pub fn shockwaves(&self) -> &[Shockwave] {
        &self.shockwaves
    }

    pub(super) fn start_shockwave(&mut self, at: Vec2, reach: f32, owner: PlayerId) {
        self.shockwaves.push(Shockwave {
            at,
            radius: 0.0,
            reach,
            owner,
        });
        self.events.push(Event::Blast { at, radius: reach });
    }

    pub(super) fn spread_shockwaves(&mut self) {
        if self.shockwaves.is_empty() {
            return;
        }
        for shockwave in &mut self.shockwaves {
            shockwave.grow();
        }

        // These are found first, because destroying one may start a shockwave of its own.
        let mut doomed = Vec::new();
        for peg in self.unlit_pegs() {
            if let Some(shockwave) = self.shockwave_over(peg) {
                doomed.push((peg, shockwave.owner));
            }
        }

        self.shockwaves
            .retain(|shockwave| shockwave.radius < shockwave.reach);
        for (peg, owner) in doomed {
            self.destroy_peg(peg, owner);
        }
    }

    fn shockwave_over(&self, peg: usize) -> Option<&Shockwave> {
        let at = self.solids[peg].centre(self.tick);
        self.shockwaves.iter().find(|shockwave| {
            shockwave.at.distance_squared(at) <= shockwave.radius * shockwave.radius
        })
    }
}
