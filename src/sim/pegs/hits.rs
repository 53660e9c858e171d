//! What happens when a ball, a laser or a blast meets a solid, and how lit pegs go.

use super::physics::Touch;
use super::{Board, Role};
use crate::math::{TICK_SECONDS, Vec2, ticks};
use crate::sim::Event;

/// A touch this soon after the last on the same solid is the same contact.
const SAME_CONTACT_TICKS: u32 = 10;
const LONGEST_RIPPLE_SECONDS: f32 = 0.6;
const WAVE_SPEED: f32 = 450.0;

/// The growing ring from a peg with a `blast`.
#[derive(Clone, Debug)]
pub struct Wave {
    pub at: Vec2,
    pub radius: f32,
    pub reach: f32,
}

impl Board {
    pub(super) fn touch(&mut self, Touch { ball, solid, jolt }: Touch) {
        let ball = &mut self.balls[ball];
        ball.touching.retain(|(_, tick)| self.tick - tick <= SAME_CONTACT_TICKS);
        if let Some((_, tick)) = ball.touching.iter_mut().find(|(touched, _)| *touched == solid) {
            *tick = self.tick;
            return;
        }
        ball.touching.push((solid, self.tick));

        let normal = self.solids[solid].surface(self.tick + 1, ball.at).normal;
        // A ball that lands dead centre would otherwise bounce on the spot.
        if normal.x.abs() < 0.002 && ball.velocity.x.abs() < 1.0 {
            ball.velocity.x += self.rng.sign() * 14.0;
        }
        let at = ball.at - normal * self.def.physics.ball_radius.0;
        match self.solids[solid].role {
            Role::Peg { .. } if self.pegs[solid].hits_left > 0 => {
                ball.progress.made();
                self.hit_peg(solid, 1);
            }
            Role::Bumper { entry } => {
                ball.velocity +=
                    normal * (self.def.bumpers[entry].kick.0 - ball.velocity.dot(normal)).max(0.0);
                self.events.push(Event::Bumper { at: self.solids[solid].centre(self.tick) });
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
                self.events.push(Event::GateOpen { gate: id.clone(), at: solid.centre(self.tick) });
            }
        }
    }

    fn hit_peg(&mut self, index: usize, hits: u32) {
        let Role::Peg { entry } = self.solids[index].role else { return };
        let (peg, def, at) =
            (&mut self.pegs[index], &self.def.pegs[entry], self.solids[index].centre(self.tick));
        peg.hits_left = peg.hits_left.saturating_sub(hits);
        peg.last_hit_tick = Some(self.tick);
        self.ledger.hit(&mut self.events);
        let mut points = 0;
        if peg.hits_left == 0 {
            peg.vanish_tick = self.tick + self.def.vanish.after.ticks();
            self.lit.push(index);
            self.pegs_left -= 1;
            points = self.ledger.kill(def.score, &mut self.events);
        }
        self.events.push(Event::PegHit { peg: index, at, hits_left: peg.hits_left, points });
        if let (0, Some(reach)) = (peg.hits_left, def.blast) {
            peg.vanish_tick = self.tick;
            self.waves.push(Wave { at, radius: 0.0, reach: reach.0 });
            self.events.push(Event::Blast { at, radius: reach.0 });
        }
    }

    /// Takes all of a peg's hits, and removes it this tick.
    fn destroy_peg(&mut self, index: usize) {
        self.hit_peg(index, u32::MAX);
        self.pegs[index].vanish_tick = self.tick;
    }

    fn unlit_pegs(&self) -> impl Iterator<Item = usize> {
        (0..self.pegs.len()).filter(|&peg| self.pegs[peg].hits_left > 0)
    }

    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    pub(super) fn spread_waves(&mut self) {
        if self.waves.is_empty() {
            return;
        }
        for wave in &mut self.waves {
            // However far it reaches, a wave is over within a second.
            wave.radius = (wave.radius + WAVE_SPEED.max(wave.reach) * TICK_SECONDS).min(wave.reach);
        }
        let reached = |peg: &usize| {
            let at = self.solids[*peg].centre(self.tick);
            self.waves.iter().any(|wave| wave.at.distance_squared(at) <= wave.radius * wave.radius)
        };
        let doomed: Vec<usize> = self.unlit_pegs().filter(reached).collect();
        self.waves.retain(|wave| wave.radius < wave.reach);
        for peg in doomed {
            self.destroy_peg(peg);
        }
    }

    /// Where each beam of a laser fired from `at` would stop, and the peg that it would destroy.
    pub fn laser_reach(&self, at: Vec2) -> Option<[(Vec2, Option<usize>); 4]> {
        let laser = self.def.laser.as_ref()?;
        Some([Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|direction| {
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
        }))
    }

    pub(super) fn fire_lasers(&mut self) {
        for index in 0..self.balls.len() {
            let ball = &mut self.balls[index];
            let (at, ready) = (ball.at, ball.is_flying() && std::mem::take(&mut ball.laser_ready));
            let Some(beams) = self.laser_reach(at).filter(|_| ready) else { continue };
            self.events.push(Event::Laser { at, ends: beams.map(|(end, _)| end) });
            for peg in beams.into_iter().filter_map(|(_, peg)| peg) {
                if self.pegs[peg].hits_left > 0 {
                    self.destroy_peg(peg);
                }
            }
        }
    }

    pub(super) fn start_ripple(&mut self) {
        if !self.def.vanish.at_turn_end {
            return;
        }
        let gap = self.def.vanish.ripple.0.min(LONGEST_RIPPLE_SECONDS / self.lit.len() as f32);
        for (place, &peg) in self.lit.iter().enumerate() {
            let due = &mut self.pegs[peg].vanish_tick;
            *due = (*due).min(self.tick + ticks(gap * place as f32));
        }
    }

    pub(super) fn remove_lit_pegs(&mut self) {
        for peg in self.lit.extract_if(.., |peg| self.pegs[*peg].vanish_tick <= self.tick) {
            self.physics.remove_solid(peg);
            self.events.push(Event::PegRemoved { peg, at: self.solids[peg].centre(self.tick) });
        }
    }
}
