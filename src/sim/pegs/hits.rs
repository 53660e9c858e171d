//! What happens when a ball or a blast meets a solid, and how lit pegs go.

use super::ball::Hitter;
use super::physics::Touch;
use super::{Board, Role};
use crate::content::board::Pegs;
use crate::math::{TICK_SECONDS, Vec2, ticks};
use crate::sim::{Event, PlayerId};

/// A touch this soon after the last on the same solid is the same contact.
const SAME_CONTACT_TICKS: u32 = 10;
const LONGEST_RIPPLE_SECONDS: f32 = 0.6;
const SHOCKWAVE_SPEED: f32 = 450.0;

/// The growing ring from a peg with a `blast`.
#[derive(Clone, Debug)]
pub struct Shockwave {
    pub at: Vec2,
    pub radius: f32,
    pub reach: f32,
    owner: PlayerId,
}

impl Board {
    pub(super) fn touch(
        &mut self,
        Touch {
            ball: index,
            solid,
            jolt,
        }: Touch,
    ) {
        let ball = &mut self.balls[index];
        ball.touching
            .retain(|(_, tick)| self.tick - tick <= SAME_CONTACT_TICKS);
        if let Some((_, tick)) = ball
            .touching
            .iter_mut()
            .find(|(touched, _)| *touched == solid)
        {
            *tick = self.tick;
            return;
        }
        ball.touching.push((solid, self.tick));

        let normal = self.solids[solid].surface(self.tick + 1, ball.at).normal;
        // A ball that lands dead centre would otherwise bounce on the spot.
        if normal.x.abs() < 0.002 && ball.velocity.x.abs() < 1.0 {
            ball.velocity.x += self.rng.sign() * 14.0;
        }
        let at = ball.at - normal * ball.radius;
        let role = self.solids[solid].role;
        if matches!(role, Role::Peg { .. }) && self.pegs[solid].hits_left > 0 {
            return self.strike(index, solid);
        }
        ball.history.came_off = Some(role);
        match role {
            Role::Bumper { entry } => {
                ball.velocity +=
                    normal * (self.def.bumpers[entry].kick.0 - ball.velocity.dot(normal)).max(0.0);
                self.events.push(Event::Bumper {
                    at: self.solids[solid].centre(self.tick),
                });
            }
            role => {
                self.events.push(Event::WallHit { at, speed: jolt });
                if let Role::Button { entry } = role {
                    self.open_gates(entry);
                }
            }
        }
    }

    fn open_gates(&mut self, button: usize) {
        let id = &self.def.buttons[button].opens;
        for (index, solid) in self.solids.iter().enumerate() {
            if matches!(solid.role, Role::Gate { entry } if self.def.gates[entry].id == *id)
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

    pub(super) fn hit_peg(&mut self, index: usize, hits: u32, by: Hitter) {
        let (peg, at) = (&mut self.pegs[index], self.solids[index].centre(self.tick));
        peg.hits_left = peg.hits_left.saturating_sub(hits);
        (peg.last_hit_tick, peg.lit_by_volley) = (Some(self.tick), by.volley);
        self.players[by.player].ledger.hit(&mut self.events);
        match peg.hits_left {
            0 => self.light_peg(index, at, by.player),
            hits_left => self.events.push(Event::PegHit {
                peg: index,
                at,
                hits_left,
                points: 0,
                star: peg.star,
            }),
        }
    }

    fn light_peg(&mut self, index: usize, at: Vec2, by: PlayerId) {
        let (
            Pegs {
                score,
                blast,
                grants,
                ..
            },
            star,
        ) = (self.peg_def(index), self.pegs[index].star);
        let (base, blast, grants) = (
            score.saturating_add(u64::from(star) * self.prizes.star_score),
            *blast,
            grants.clone(),
        );
        self.pegs[index].vanish_tick = self.tick + self.def.vanish.after.ticks();
        self.lit.push(index);
        self.pegs_left -= 1;
        self.goal.note_peg_lit(star);
        let points = self.players[by].ledger.kill(base, &mut self.events);
        self.events.push(Event::PegHit {
            peg: index,
            at,
            hits_left: 0,
            points,
            star,
        });
        self.judge_haul(at, star);
        if star {
            self.light_star(at, by);
        }
        if let Some(powerup) = grants {
            self.players[by].borrow_powerup(&powerup, self.prizes.powerup_shots.0);
            self.events.push(Event::Powerup { powerup, at });
        }
        if let Some(reach) = blast {
            self.pegs[index].vanish_tick = self.tick;
            self.shockwaves.push(Shockwave {
                at,
                radius: 0.0,
                reach: reach.0,
                owner: by,
            });
            self.events.push(Event::Blast {
                at,
                radius: reach.0,
            });
        }
    }

    /// Takes all of a peg's hits, and removes it this tick.
    pub(super) fn destroy_peg(&mut self, index: usize, player: PlayerId) {
        self.hit_peg(index, u32::MAX, Hitter { player, volley: 0 });
        self.pegs[index].vanish_tick = self.tick;
    }

    pub(super) fn unlit_pegs(&self) -> impl Iterator<Item = usize> {
        (0..self.pegs.len()).filter(|&peg| self.pegs[peg].hits_left > 0)
    }

    pub fn shockwaves(&self) -> &[Shockwave] {
        &self.shockwaves
    }

    pub(super) fn spread_shockwaves(&mut self) {
        if self.shockwaves.is_empty() {
            return;
        }
        for shockwave in &mut self.shockwaves {
            // However far it reaches, a wave is over within a second.
            shockwave.radius = (shockwave.radius
                + SHOCKWAVE_SPEED.max(shockwave.reach) * TICK_SECONDS)
                .min(shockwave.reach);
        }

        let doomed: Vec<(usize, PlayerId)> = self
            .unlit_pegs()
            .filter_map(|peg| Some((peg, self.shockwave_over(peg)?.owner)))
            .collect();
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

    pub(super) fn start_ripple(&mut self) {
        if !self.def.vanish.at_turn_end {
            return;
        }
        let gap = self
            .def
            .vanish
            .ripple
            .0
            .min(LONGEST_RIPPLE_SECONDS / self.lit.len() as f32);
        for (place, &peg) in self.lit.iter().enumerate() {
            let due = &mut self.pegs[peg].vanish_tick;
            *due = (*due).min(self.tick + ticks(gap * place as f32));
        }
    }

    pub(super) fn remove_lit_pegs(&mut self) {
        for peg in self
            .lit
            .extract_if(.., |peg| self.pegs[*peg].vanish_tick <= self.tick)
        {
            self.physics.remove_solid(peg);
            self.events.push(Event::PegRemoved {
                peg,
                at: self.solids[peg].centre(self.tick),
            });
        }
    }
}
