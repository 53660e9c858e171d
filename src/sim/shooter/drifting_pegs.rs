//! The pegs that drift through a stage. Shots ricochet off them, and light them.

use super::Stage;
use super::shots::Shot;
use crate::content::cue::Peg;
use crate::math::{TICK_SECONDS, Vec2, ticks};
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
    /// When a shot or a blast lit it.
    pub lit_tick: Option<u32>,
    /// Counts up from 0 through the stage.
    number: usize,
}

impl DriftingPeg {
    /// It has been lit for as long as a peg stays.
    fn is_spent(&self, tick: u32) -> bool {
        self.lit_tick
            .is_some_and(|lit_tick| tick - lit_tick >= LIT_TICKS)
    }

    /// It is on or near the field, or heading toward it.
    fn is_in_play(&self, field_size: Vec2) -> bool {
        let outward = self.at - self.at.clamp(Vec2::ZERO, field_size);
        let is_near = outward.length() < self.def.radius.0 + MARGIN;
        let is_approaching = outward.dot(self.def.velocity.0) < 0.0;
        is_near || is_approaching
    }
}

impl Stage {
    pub fn pegs(&self) -> &[DriftingPeg] {
        &self.pegs
    }

    pub(super) fn add_peg(&mut self, def: &Peg, at: Vec2, flipped: bool) {
        if self.pegs.len() >= MAX_PEGS {
            return;
        }

        let mut def = def.clone();
        if flipped {
            def.velocity.0.x *= -1.0;
        }

        self.pegs.push(DriftingPeg {
            def,
            at,
            lit_tick: None,
            number: self.pegs_added,
        });
        self.pegs_added += 1;
    }

    pub(super) fn move_pegs(&mut self) {
        for peg in &mut self.pegs {
            peg.at += peg.def.velocity.0 * TICK_SECONDS;
            if peg.is_spent(self.tick) {
                self.events.push(Event::PegRemoved {
                    peg: peg.number,
                    at: peg.at,
                });
            }
        }

        let field_size = self.def.size.0;
        self.pegs
            .retain(|peg| !peg.is_spent(self.tick) && peg.is_in_play(field_size));
    }

    /// Turns a shot off the first peg in its way, which costs it no bounce. Returns whether there
    /// was one.
    pub(super) fn ricochet(&mut self, shot: &mut Shot) -> bool {
        let Some(index) = self.peg_in_way_of(shot) else {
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
            let damage = shot.damage * traits.blast_share;
            self.blast(at, traits.blast_radius, damage, shot.owner);
        }
        true
    }

    /// The first peg on the field that the shot has touched while heading toward it.
    fn peg_in_way_of(&self, shot: &Shot) -> Option<usize> {
        self.pegs.iter().position(|peg| {
            shot.has_touched(peg.at, peg.def.radius.0)
                && shot.direction.dot(peg.at - shot.previous) > 0.0
                && self.outside(peg.at) == 0.0
        })
    }

    pub(super) fn light_pegs_near(&mut self, at: Vec2, radius: f32, by: PlayerId) {
        for index in 0..self.pegs.len() {
            let peg = &self.pegs[index];
            let reach = radius + peg.def.radius.0;
            if peg.lit_tick.is_none() && peg.at.distance(at) < reach {
                self.light_peg(index, by);
            }
        }
    }

    fn light_peg(&mut self, index: usize, by: PlayerId) {
        self.pegs[index].lit_tick = Some(self.tick);
        let peg = self.pegs[index].clone();

        let ledger = &mut self.players[by].ledger;
        let points = ledger.kill(peg.def.score, &mut self.events);
        self.events.push(Event::PegHit {
            peg: peg.number,
            at: peg.at,
            hits_left: 0,
            points,
            star: !peg.def.drops.is_empty(),
        });
        self.scatter_all(&peg.def.drops, peg.at, by);
    }
}
