//! What enemy bullets do: run their patterns, graze or strike the ship, and end.

use super::Stage;
use super::runner::{BulletProgram, Course, Firer};
use super::swarm::{Bullet, SafeZone, Stray, Swarm};

use crate::content::pattern::BulletKind;

use crate::math::{Vec2, down, ticks, vec2};
use crate::sim::{Culprit, Drill, Event, PlayerId};

/// The most enemy bullets alive at once.
pub const MAX_BULLETS: usize = 100_000;
/// How far past the edge a bullet flies before it is forgotten.
const MARGIN: f32 = 24.0;
/// Even a bullet that never leaves the field goes after this long.
const LIFE_TICKS: f32 = ticks(30.0) as f32;
/// Where the stress drill's new bullets start, as shares of the field's size.
const STRESS_FOUNTAIN: Vec2 = vec2(0.5, 0.33);

/// A bullet that passed close to a ship.
struct Graze {
    player: PlayerId,
    at: Vec2,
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
        if self.bullets.len() >= MAX_BULLETS {
            return;
        }

        let bullet = Bullet {
            at,
            velocity,
            kind,
            age_ticks: 0.0,
        };
        self.has_programs |= program.is_some();
        self.bullets.push(bullet, program);
    }

    pub(super) fn move_bullets(&mut self) {
        if self.has_programs {
            self.run_bullet_programs();
        }

        // Most bullets stay in the safe zone. Only the others are looked at one by one.
        let safe_zone = self.safe_zone();
        let strays = self.bullets.fly(&safe_zone);
        let grazes = self.settle_strays(strays, &safe_zone);

        for graze in grazes {
            self.score_graze(graze);
        }
        self.top_up_stress();
    }

    /// Removes the strays that have ended or struck a ship, and returns the grazes among them all.
    fn settle_strays(&mut self, mut strays: Vec<Stray>, safe_zone: &SafeZone) -> Vec<Graze> {
        let mut grazes = Vec::new();
        let mut next = 0;

        while let Some(&Stray { index, from }) = strays.get(next) {
            next += 1;

            let bullet = self.bullets.get(index);
            let from_centre = (bullet.at - safe_zone.centre).abs();
            let has_ended = from_centre.cmpgt(safe_zone.half_size).any()
                || bullet.age_ticks >= LIFE_TICKS
                || self.walls.sweep(from, bullet.at).is_some();
            let has_struck = self.meet_ships(index, &bullet, has_ended, &mut grazes);
            if !has_ended && !has_struck {
                continue;
            }

            // If the bullet that takes its place is a stray too, its turn is next.
            self.bullets.swap_remove(index);
            let moved_from = self.bullets.len();
            if moved_from != index
                && let Some(moved) = strays.pop_if(|last| last.index == moved_from)
            {
                next -= 1;
                strays[next] = Stray { index, ..moved };
            }
        }
        grazes
    }

    fn score_graze(&mut self, graze: Graze) {
        let player = &mut self.players[graze.player];
        player.tally.grazes += 1;

        let points = player.ledger.graze(&mut self.events);
        self.events.push(Event::Graze {
            at: graze.at,
            points,
        });
    }

    fn safe_zone(&self) -> SafeZone {
        // The corners of a box around every ship.
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for player in self.players.iter() {
            least = least.min(player.ship.at);
            most = most.max(player.ship.at);
        }

        let ship = &self.rules.ship;
        let widest_bullet = BulletKind::ALL
            .map(BulletKind::radius)
            .into_iter()
            .fold(0.0, f32::max);
        // The extra unit is room for rounding.
        let ship_reach = ship.hitbox.0.max(ship.graze_radius.0) + widest_bullet + 1.0;

        SafeZone {
            centre: self.def.size.0 / 2.0,
            half_size: self.def.size.0 / 2.0 + MARGIN,
            ships_centre: least.midpoint(most),
            ships_reach: (most - least).max_element() / 2.0 + ship_reach,
            walls: self.walls.reach(),
            life_ticks: LIFE_TICKS,
        }
    }

    /// Returns whether the bullet struck a ship. One that `has_ended` can only graze.
    fn meet_ships(
        &mut self,
        index: usize,
        bullet: &Bullet,
        has_ended: bool,
        grazes: &mut Vec<Graze>,
    ) -> bool {
        let hit_reach = self.rules.ship.hitbox.0 + bullet.kind.radius();
        let graze_reach = self.rules.ship.graze_radius.0 + bullet.kind.radius();

        for player in self.players.iter_mut() {
            if !player.can_be_hit() {
                continue;
            }

            let distance_squared = bullet.at.distance_squared(player.ship.at);
            if distance_squared < hit_reach * hit_reach && !has_ended {
                player.ship.struck_by = Some(Culprit::Bullet {
                    at: bullet.at,
                    velocity: bullet.velocity,
                    kind: bullet.kind,
                });
                return true;
            }
            if distance_squared < graze_reach * graze_reach && !*self.bullets.grazed(index) {
                *self.bullets.grazed(index) = true;
                grazes.push(Graze {
                    player: player.id,
                    at: bullet.at,
                });
            }
        }
        false
    }

    fn run_bullet_programs(&mut self) {
        self.has_programs = false;

        // By index, because a pattern can add bullets as it runs.
        for index in 0..self.bullets.len() {
            let Some(mut program) = self.bullets.program(index).take() else {
                continue;
            };

            let mut bullet = self.bullets.get(index);
            let firer = Firer {
                at: bullet.at,
                velocity: bullet.velocity,
                flipped: program.flipped,
                course: Course::of(&program.steering),
                enemy: None,
            };
            self.run_pattern(&mut program.runner, &firer, Some(&mut program.steering));

            bullet.velocity = program.steering.step();
            if program.steering.vanished {
                // It is removed with the others that have grown too old.
                bullet.age_ticks = LIFE_TICKS;
            }

            self.bullets.set(index, bullet);
            *self.bullets.program(index) = Some(program);
            self.has_programs = true;
        }
    }

    /// Keeps up the stress drill's count of bullets. The first ones are spread over the field.
    fn top_up_stress(&mut self) {
        let Some(Drill::Stress { bullets }) = self.drill else {
            return;
        };

        while self.bullets.len() < bullets.min(MAX_BULLETS) {
            let share_of_field = if self.tick == 0 {
                vec2(self.rng.unit(), self.rng.unit())
            } else {
                STRESS_FOUNTAIN
            };
            let at = share_of_field * self.def.size.0;
            let direction = down(self.rng.between(0.0, 360.0));
            let speed = self.rng.between(90.0, 210.0);
            self.add_bullet(at, direction * speed, BulletKind::Seed, None);
        }
    }
}
