//! What happens when a ball meets a solid, and how lit pegs go.

use super::ball::Hitter;
use super::physics::Touch;
use super::{Board, Role};
use crate::content::board::Pegs;
use crate::math::{Vec2, ticks};
use crate::sim::{Event, PlayerId};

/// A ball has landed dead centre if the surface slopes, and the ball drifts, by less than these.
const DEAD_CENTRE_SLOPE: f32 = 0.002;
const DEAD_CENTRE_DRIFT: f32 = 1.0;
/// It would bounce on the spot, so it is sent to one side at this speed.
const TOPPLE_SPEED: f32 = 14.0;

const LONGEST_RIPPLE_SECONDS: f32 = 0.6;

impl Board {
    pub(super) fn touch(&mut self, touch: Touch) {
        let ball = &mut self.balls[touch.ball];
        let is_new_contact = ball.note_touch(touch.solid, self.tick);
        if !is_new_contact {
            return;
        }

        let solid = &self.solids[touch.solid];
        let normal = solid.surface(self.tick + 1, ball.at).normal;
        if normal.x.abs() < DEAD_CENTRE_SLOPE && ball.velocity.x.abs() < DEAD_CENTRE_DRIFT {
            ball.velocity.x += self.rng.sign() * TOPPLE_SPEED;
        }

        let is_peg = matches!(solid.role, Role::Peg { .. });
        if is_peg && self.pegs[touch.solid].hits_left > 0 {
            self.strike(touch.ball, touch.solid);
        } else {
            self.bounce_off(touch, normal);
        }
    }

    /// A ball meets anything but an unlit peg.
    fn bounce_off(&mut self, touch: Touch, normal: Vec2) {
        let ball = &mut self.balls[touch.ball];
        let solid = &self.solids[touch.solid];
        ball.history.came_off = Some(solid.role);

        if let Role::Bumper { entry } = solid.role {
            let shortfall = self.def.bumpers[entry].kick.0 - ball.velocity.dot(normal);
            ball.velocity += normal * shortfall.max(0.0);
            let at = solid.centre(self.tick);
            self.events.push(Event::Bumper { at });
            return;
        }

        self.events.push(Event::WallHit {
            at: ball.at - normal * ball.radius,
            speed: touch.jolt,
        });
        if let Role::Button { entry } = solid.role {
            self.open_gates(entry);
        }
    }

    fn open_gates(&mut self, button: usize) {
        let id = &self.def.buttons[button].opens;
        for (index, solid) in self.solids.iter().enumerate() {
            if let Role::Gate { entry } = solid.role
                && self.def.gates[entry].id == *id
                && self.physics.is_standing(index)
            {
                self.physics.remove_solid(index);
                self.events.push(Event::GateOpen {
                    gate: id.clone(),
                    at: solid.centre(self.tick),
                });
            }
        }
    }

    /// The entry of the board's file that made a peg.
    pub fn peg_def(&self, peg: usize) -> &Pegs {
        let Role::Peg { entry } = self.solids[peg].role else {
            unreachable!("the pegs are the first solids")
        };
        &self.def.pegs[entry]
    }

    /// What a power can reach. Only a ball itself hits a forbidden peg.
    pub(super) fn unlit_pegs(&self) -> impl Iterator<Item = usize> {
        let is_unlit = |&peg: &usize| self.pegs[peg].hits_left > 0 && self.physics.is_standing(peg);
        let is_allowed = |&peg: &usize| !self.peg_def(peg).forbidden;
        (0..self.pegs.len()).filter(is_unlit).filter(is_allowed)
    }

    /// Takes hits from a peg, which must be unlit: a lit one would be counted again.
    pub(super) fn hit_peg(&mut self, index: usize, hits: u32, by: Hitter) {
        let peg = &mut self.pegs[index];
        let hits = if peg.frozen { u32::MAX } else { hits };
        peg.hits_left = peg.hits_left.saturating_sub(hits);
        peg.last_hit_tick = Some(self.tick);
        peg.lit_by_volley = by.volley;
        self.players[by.player].ledger.hit(&mut self.events);

        let at = self.solids[index].centre(self.tick);
        if peg.hits_left == 0 {
            self.light_peg(index, at, by.player);
        } else {
            self.events.push(Event::PegHit {
                peg: index,
                at,
                hits_left: peg.hits_left,
                points: 0,
                star: peg.star,
            });
        }
    }

    /// Takes all of a peg's hits, and removes it this tick.
    pub(super) fn destroy_peg(&mut self, index: usize, player: PlayerId) {
        self.hit_peg(index, u32::MAX, Hitter { player, volley: 0 });
        self.pegs[index].vanish_tick = self.tick;
    }

    fn light_peg(&mut self, index: usize, at: Vec2, by: PlayerId) {
        let star = self.pegs[index].star;
        self.pegs[index].vanish_tick = self.tick + self.def.vanish.after.ticks();
        self.lit.push(index);
        self.count_lit_peg(index, at, by);

        let base = self.base_points(index);
        let points = self.players[by].ledger.kill(base, &mut self.events);
        self.events.push(Event::PegHit {
            peg: index,
            at,
            hits_left: 0,
            points,
            star,
        });
        self.pay_tricks_for_haul(at, star);

        if star {
            self.light_star(at, by);
        }
        if let Some(powerup) = self.peg_def(index).grants.clone() {
            self.players[by].borrow_powerup(&powerup, self.prizes.powerup_shots.0);
            self.events.push(Event::Powerup { powerup, at });
        }
        if let Some(reach) = self.peg_def(index).blast {
            self.pegs[index].vanish_tick = self.tick;
            self.start_shockwave(at, reach.0, by);
        }
    }

    fn count_lit_peg(&mut self, index: usize, at: Vec2, by: PlayerId) {
        if self.peg_def(index).is_to_clear() {
            self.pegs_left -= 1;
            self.goal.note_peg_lit(self.pegs[index].star);
        }
        if self.peg_def(index).forbidden {
            self.players[by].tally.mistakes += 1;
            self.events.push(Event::Mistake { at });
        }
        if let Some(shots_away) = self.peg_def(index).regrows {
            self.pegs[index].regrowth_shot = Some(self.shots_played() + shots_away.0);
        }
    }

    /// What a peg is worth before any chain or multiplier.
    fn base_points(&self, peg: usize) -> u64 {
        let score = self.peg_def(peg).score;
        if self.pegs[peg].star {
            score.saturating_add(self.prizes.star_score)
        } else {
            score
        }
    }

    /// Has the lit pegs go one after another, in the order that they were lit.
    pub(super) fn start_ripple(&mut self) {
        let vanish = &self.def.vanish;
        if !vanish.at_turn_end {
            return;
        }

        let longest_gap = LONGEST_RIPPLE_SECONDS / self.lit.len() as f32;
        let gap = vanish.ripple.0.min(longest_gap);
        for (place, &index) in self.lit.iter().enumerate() {
            let due_tick = self.tick + ticks(gap * place as f32);
            let peg = &mut self.pegs[index];
            peg.vanish_tick = peg.vanish_tick.min(due_tick);
        }
    }

    pub(super) fn remove_lit_pegs(&mut self) {
        let is_due = |peg: &mut usize| self.pegs[*peg].vanish_tick <= self.tick;
        for peg in self.lit.extract_if(.., is_due) {
            self.physics.remove_solid(peg);
            let at = self.solids[peg].centre(self.tick);
            self.events.push(Event::PegRemoved { peg, at });
        }
    }
}
