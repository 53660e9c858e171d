//! The pegs that drift through a stage. Shots ricochet off them, and light them.

use super::{Shot, Stage};
use crate::content::stage::Peg;
use crate::math::{TICK_SECONDS, Vec2, nearest_on_segment, ticks};
use crate::sim::{Event, PlayerId};

const MAX_PEGS: usize = 400;
/// How long a lit peg stays, and is still solid.
const LIT_TICKS: u32 = ticks(0.7);
/// A peg is forgotten once it is heading away and this far outside the field.
const MARGIN: f32 = 40.0;

/// A peg on the field.
#[derive(Clone, Debug)]
pub struct DriftingPeg {
    pub def: Peg,
    pub at: Vec2,
    pub lit_tick: Option<u32>,
    /// Counts up from 0 through the stage.
    number: usize,
}

impl Stage {
    pub fn pegs(&self) -> &[DriftingPeg] {
        &self.pegs
    }

    pub(super) fn add_peg(&mut self, def: &Peg, at: Vec2, flipped: bool) {
        if self.pegs.len() < MAX_PEGS {
            let mut def = def.clone();
            def.velocity.0.x *= if flipped { -1.0 } else { 1.0 };
            self.pegs.push(DriftingPeg {
                def,
                at,
                lit_tick: None,
                number: self.pegs_added,
            });
            self.pegs_added += 1;
        }
    }

    pub(super) fn move_pegs(&mut self) {
        self.pegs.retain_mut(|peg| {
            peg.at += peg.def.velocity.0 * TICK_SECONDS;
            if peg
                .lit_tick
                .is_some_and(|tick| self.tick - tick >= LIT_TICKS)
            {
                self.events.push(Event::PegRemoved {
                    peg: peg.number,
                    at: peg.at,
                });
                return false;
            }
            let outward = peg.at - peg.at.clamp(Vec2::ZERO, self.def.size.0);
            outward.length() < peg.def.radius.0 + MARGIN || outward.dot(peg.def.velocity.0) < 0.0
        });
    }

    /// Turns a shot off the first peg in its way, which costs it no bounce. Returns whether there was one.
    pub(super) fn ricochet(&mut self, shot: &mut Shot) -> bool {
        let in_the_way = |peg: &DriftingPeg| {
            let reach = peg.def.radius.0 + shot.radius;
            nearest_on_segment(shot.previous, shot.at, peg.at).distance_squared(peg.at)
                < reach * reach
                && shot.direction.dot(peg.at - shot.previous) > 0.0
                && self.outside(peg.at) == 0.0
        };
        let Some(index) = self.pegs.iter().position(in_the_way) else {
            return false;
        };
        let DriftingPeg { at, lit_tick, .. } = self.pegs[index];
        let normal = (shot.previous - at).normalize_or(Vec2::Y);
        shot.direction -= normal * 2.0 * shot.direction.dot(normal);
        shot.at = shot.previous;
        if lit_tick.is_some() {
            self.events.push(Event::Bounce { at: shot.at });
            return true;
        }
        self.light_peg(index, shot.owner);
        let traits = &shot.gun.traits;
        if traits.blast_radius > 0.0 {
            self.blast(
                at,
                traits.blast_radius,
                shot.damage * traits.blast_share,
                shot.owner,
            );
        }
        true
    }

    pub(super) fn light_pegs_near(&mut self, at: Vec2, radius: f32, by: PlayerId) {
        for index in 0..self.pegs.len() {
            let peg = &self.pegs[index];
            if peg.lit_tick.is_none() && peg.at.distance(at) < radius + peg.def.radius.0 {
                self.light_peg(index, by);
            }
        }
    }

    fn light_peg(&mut self, index: usize, by: PlayerId) {
        self.pegs[index].lit_tick = Some(self.tick);
        let DriftingPeg {
            def: Peg { score, drops, .. },
            at,
            number,
            ..
        } = self.pegs[index].clone();
        let points = self.players[by].ledger.kill(score, &mut self.events);
        self.events.push(Event::PegHit {
            peg: number,
            at,
            hits_left: 0,
            points,
            star: !drops.is_empty(),
        });
        self.scatter_all(&drops, at, by);
    }
}
