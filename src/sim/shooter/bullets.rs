//! What enemy bullets do: run their scripts, graze or strike the ship, and end.

use super::Stage;
use super::runner::{Firer, MAX_BULLET_SPEED, Runner};
use super::swarm::{Bullet, SafeZone, Swarm};
use crate::content::enemy::Drop;
use crate::content::pattern::BulletKind;
use crate::content::rules::Cancel;
use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, down, ticks, vec2};
use crate::sim::{Drill, Event};

/// The most enemy bullets alive at once.
pub const MAX_BULLETS: usize = 100_000;
/// How far past the edge a bullet flies before it is forgotten.
const MARGIN: f32 = 24.0;
/// Even a bullet that never leaves the field goes after this long.
const LIFE_TICKS: f32 = ticks(30.0) as f32;

/// A pattern that a bullet runs.
#[derive(Clone, Debug)]
pub(super) struct BulletProgram {
    runner: Runner,
    steering: Steering,
    flipped: bool,
}

impl BulletProgram {
    pub fn new(runner: Runner, degrees: f32, speed: f32, flipped: bool) -> Box<Self> {
        Box::new(Self {
            runner,
            steering: Steering {
                degrees,
                speed,
                ..Steering::default()
            },
            flipped,
        })
    }
}

/// A bullet's heading and speed, and the changes under way: each an amount a tick, and the ticks left.
#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    pub degrees: f32,
    pub vanished: bool,
    speed: f32,
    speeding: (f32, u32),
    turning: (f32, u32),
    pushing: (Vec2, u32),
}

impl Steering {
    pub fn change_speed(&mut self, to: f32, ticks: u32) {
        self.speeding = ((to - self.speed) / ticks.max(1) as f32, ticks.max(1));
    }

    pub fn turn(&mut self, degrees: f32, ticks: u32) {
        self.turning = (degrees / ticks.max(1) as f32, ticks.max(1));
    }

    pub fn push(&mut self, acceleration: Vec2, ticks: u32) {
        self.pushing = (acceleration * TICK_SECONDS, ticks);
    }

    /// Makes a tick's worth of each change, and returns the velocity.
    fn step(&mut self) -> Vec2 {
        for (value, (change, ticks)) in [
            (&mut self.speed, &mut self.speeding),
            (&mut self.degrees, &mut self.turning),
        ] {
            if *ticks > 0 {
                (*value, *ticks) = (*value + *change, *ticks - 1);
            }
        }
        if self.pushing.1 > 0 {
            self.pushing.1 -= 1;
            let velocity = down(self.degrees) * self.speed + self.pushing.0;
            (self.degrees, self.speed) = (
                degrees_from_down(velocity),
                velocity.length().min(MAX_BULLET_SPEED),
            );
        }
        // Never quite still, so that the bullet keeps its heading.
        down(self.degrees) * self.speed.max(0.01)
    }
}

impl Stage {
    pub fn bullets(&self) -> &Swarm {
        &self.bullets
    }

    pub(super) fn add_bullet(
        &mut self,
        at: Vec2,
        velocity: Vec2,
        kind: BulletKind,
        program: Option<Box<BulletProgram>>,
    ) {
        if self.bullets.len() < MAX_BULLETS {
            self.has_programs |= program.is_some();
            self.bullets.push(
                Bullet {
                    at,
                    velocity,
                    kind,
                    age_ticks: 0.0,
                },
                program,
            );
        }
    }

    /// Returns whether one of them struck the ship.
    pub(super) fn move_bullets(&mut self) -> bool {
        if self.has_programs {
            self.run_bullet_programs();
        }
        let (ship, exposed) = (self.ship.at, self.can_be_hit());
        let rules = &self.ledger.rules().ship;
        let reaches = BulletKind::ALL
            .map(|kind| [rules.hitbox, rules.graze_radius].map(|own| own.0 + kind.radius()));
        let (centre, bounds) = (self.def.size.0 / 2.0, self.def.size.0 / 2.0 + MARGIN);
        let (mut struck, mut grazed) = (false, Vec::new());

        let reach = reaches.as_flattened().iter().copied().fold(0.0, f32::max) + 1.0;
        let safe_zone = SafeZone {
            centre,
            bounds,
            ship,
            reach,
            walls: self.walls.reach(),
            life_ticks: LIFE_TICKS,
        };
        let mut stirred = self.bullets.fly(&safe_zone);
        let mut next = 0;
        while let Some(&(index, from)) = stirred.get(next) {
            let Bullet {
                at,
                kind,
                age_ticks,
                ..
            } = self.bullets.get(index);
            let mut spent = (at - centre).abs().cmpgt(bounds).any()
                || age_ticks >= LIFE_TICKS
                || self.walls.sweep(from, at).is_some();
            let ([hit, graze], distance) = (reaches[kind as usize], at.distance_squared(ship));
            if distance < hit * hit && exposed && !spent {
                (struck, spent) = (true, true);
            } else if distance < graze * graze
                && exposed
                && !std::mem::replace(self.bullets.grazed(index), true)
            {
                grazed.push(at);
            }
            next += 1;
            if spent {
                self.bullets.swap_remove(index);
                // If the bullet that took its place is stirred too, its turn is next.
                if let Some((_, from)) =
                    stirred.pop_if(|(last, _)| *last == self.bullets.len() && *last != index)
                {
                    next -= 1;
                    stirred[next] = (index, from);
                }
            }
        }
        for at in grazed {
            self.tally.grazes += 1;
            let points = self.ledger.graze(&mut self.events);
            self.events.push(Event::Graze { at, points });
        }
        self.top_up_stress();
        struck
    }

    fn run_bullet_programs(&mut self) {
        self.has_programs = false;
        // By index, because a script can add bullets as it runs.
        for index in 0..self.bullets.len() {
            let Some(mut program) = self.bullets.program(index).take() else {
                continue;
            };
            let bullet @ Bullet { at, velocity, .. } = self.bullets.get(index);
            let firer = Firer {
                at,
                velocity,
                flipped: program.flipped,
                enemy: None,
            };
            self.run_pattern(&mut program.runner, &firer, Some(&mut program.steering));
            let age_ticks = if program.steering.vanished {
                LIFE_TICKS
            } else {
                bullet.age_ticks
            };
            self.bullets.set(
                index,
                Bullet {
                    velocity: program.steering.step(),
                    age_ticks,
                    ..bullet
                },
            );
            *self.bullets.program(index) = Some(program);
            self.has_programs = true;
        }
    }

    fn top_up_stress(&mut self) {
        let Some(Drill::Stress { bullets }) = self.drill else {
            return;
        };
        let size = self.def.size.0;
        while self.bullets.len() < bullets.min(MAX_BULLETS) {
            let at = if self.tick == 0 {
                vec2(self.rng.unit(), self.rng.unit())
            } else {
                vec2(0.5, 0.33)
            } * size;
            let velocity = down(self.rng.between(0.0, 360.0)) * self.rng.between(90.0, 210.0);
            self.add_bullet(at, velocity, BulletKind::Seed, None);
        }
    }

    /// Clears every bullet and beam.
    pub(super) fn cancel_bullets(&mut self, cancel: &Cancel) {
        self.beams.clear();
        let places: Vec<Vec2> = std::mem::take(&mut self.bullets)
            .iter()
            .map(|bullet| bullet.at)
            .collect();
        if let Some(drop) = cancel.item.as_deref().map(Drop::of) {
            places.iter().for_each(|at| self.send_to_ship(&drop, *at));
        }
        if !places.is_empty() {
            self.events.push(Event::Cancel {
                places,
                effect: cancel.effect.clone(),
                sound: cancel.sound.clone(),
            });
        }
    }
}
