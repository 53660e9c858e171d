//! Enemy bullets: one flat list, moved and tested against the ship in a single pass.

use glam::Vec4;

use super::Stage;
use super::runner::{Firer, MAX_BULLET_SPEED, Runner};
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
const LIFE_TICKS: u16 = ticks(30.0) as u16;

/// An enemy bullet.
#[derive(Clone, Debug)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub kind: BulletKind,
    pub age_ticks: u16,
    grazed: bool,
    /// Few bullets have one, so it is boxed to keep the list compact.
    script: Option<Box<Script>>,
}

#[derive(Clone, Debug)]
struct Script {
    runner: Runner,
    steering: Steering,
    flipped: bool,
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
        for (value, (change, ticks)) in
            [(&mut self.speed, &mut self.speeding), (&mut self.degrees, &mut self.turning)]
        {
            if *ticks > 0 {
                (*value, *ticks) = (*value + *change, *ticks - 1);
            }
        }
        if self.pushing.1 > 0 {
            self.pushing.1 -= 1;
            let velocity = down(self.degrees) * self.speed + self.pushing.0;
            (self.degrees, self.speed) =
                (degrees_from_down(velocity), velocity.length().min(MAX_BULLET_SPEED));
        }
        // Never quite still, so that the bullet keeps its heading.
        down(self.degrees) * self.speed.max(0.01)
    }
}

impl Bullet {
    pub(super) fn new(at: Vec2, velocity: Vec2, kind: BulletKind) -> Self {
        Self { at, velocity, kind, age_ticks: 0, grazed: false, script: None }
    }

    pub(super) fn run(&mut self, runner: Runner, degrees: f32, flipped: bool) {
        let steering = Steering { degrees, speed: self.velocity.length(), ..Steering::default() };
        self.script = Some(Box::new(Script { runner, steering, flipped }));
    }
}

/// The part of the field where nothing can happen to a bullet: inside its bounds, and clear of the ship and the walls.
struct Calm {
    centre: Vec2,
    bounds: Vec2,
    ship: Vec2,
    reach: f32,
    /// The least and the greatest corner of a box around them.
    walls: [Vec2; 2],
}

impl Calm {
    /// Moves bullets on from `index`, up to the first that needs more than that, and returns its place.
    ///
    /// Nearly every bullet passes through here, so the edges and the ship are tested at once, in a function small
    /// enough to keep all that it needs in registers.
    #[inline(never)]
    fn fly(&self, bullets: &mut [Bullet], mut index: usize) -> usize {
        let &Self { centre, bounds, ship, reach, walls: [least, most] } = self;
        let (centres, limits) =
            (Vec4::new(centre.x, centre.y, ship.x, ship.y), Vec4::new(bounds.x, bounds.y, reach, reach));
        let no_walls = least.x > most.x;
        while index < bullets.len() {
            let bullet = &mut bullets[index];
            let (step_x, step_y) = (bullet.velocity.x * TICK_SECONDS, bullet.velocity.y * TICK_SECONDS);
            let (x, y) = (bullet.at.x + step_x, bullet.at.y + step_y);
            // Within the bounds on both axes, and within reach of the ship on at most one.
            let within = (Vec4::new(x, y, x, y) - centres).abs().cmplt(limits).bitmask();
            let clear_of_walls = || {
                let stride = step_x.abs() + step_y.abs();
                y - stride > most.y || y + stride < least.y || x - stride > most.x || x + stride < least.x
            };
            let is_plain = bullet.age_ticks < LIFE_TICKS - 1 && bullet.script.is_none();
            if !(within & 3 == 3 && within != 15 && is_plain && (no_walls || clear_of_walls())) {
                break;
            }
            (bullet.at.x, bullet.at.y, bullet.age_ticks) = (x, y, bullet.age_ticks + 1);
            index += 1;
        }
        index
    }
}

impl Stage {
    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub(super) fn add_bullet(&mut self, bullet: Bullet) {
        if self.bullets.len() < MAX_BULLETS {
            self.has_scripts |= bullet.script.is_some();
            self.bullets.push(bullet);
        }
    }

    /// Returns whether one of them struck the ship.
    pub(super) fn move_bullets(&mut self) -> bool {
        if self.has_scripts {
            self.run_bullet_scripts();
        }
        let (ship, exposed) = (self.ship.at, self.can_be_hit());
        let rules = &self.ledger.rules().ship;
        let reaches =
            BulletKind::ALL.map(|kind| [rules.hitbox, rules.graze_radius].map(|own| own.0 + kind.radius()));
        let (centre, bounds) = (self.def.size.0 / 2.0, self.def.size.0 / 2.0 + MARGIN);
        let (mut struck, mut grazed) = (false, Vec::new());

        let reach = reaches.as_flattened().iter().copied().fold(0.0, f32::max) + 1.0;
        let calm = Calm { centre, bounds, ship, reach, walls: self.walls.reach() };
        self.has_scripts = false;
        let mut index = 0;
        loop {
            index = calm.fly(&mut self.bullets, index);
            let Some(bullet) = self.bullets.get_mut(index) else { break };
            let from = bullet.at;
            bullet.at += bullet.velocity * TICK_SECONDS;
            bullet.age_ticks += 1;
            self.has_scripts |= bullet.script.is_some();
            let mut spent = (bullet.at - centre).abs().cmpgt(bounds).any()
                || bullet.age_ticks >= LIFE_TICKS
                || self.walls.sweep(from, bullet.at).is_some();
            let ([hit, graze], distance) = (reaches[bullet.kind as usize], bullet.at.distance_squared(ship));
            if distance < hit * hit && exposed && !spent {
                (struck, spent) = (true, true);
            } else if distance < graze * graze && exposed && !std::mem::replace(&mut bullet.grazed, true) {
                grazed.push(bullet.at);
            }
            if spent {
                self.bullets.swap_remove(index);
            } else {
                index += 1;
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

    fn run_bullet_scripts(&mut self) {
        // By index, because a script can add bullets as it runs.
        for index in 0..self.bullets.len() {
            let bullet = &mut self.bullets[index];
            let Some(mut script) = bullet.script.take() else { continue };
            let firer =
                Firer { at: bullet.at, velocity: bullet.velocity, flipped: script.flipped, enemy: None };
            self.run_pattern(&mut script.runner, &firer, Some(&mut script.steering));
            let bullet = &mut self.bullets[index];
            bullet.velocity = script.steering.step();
            if script.steering.vanished {
                bullet.age_ticks = LIFE_TICKS;
            }
            bullet.script = Some(script);
        }
    }

    fn top_up_stress(&mut self) {
        let Some(Drill::Stress { bullets }) = self.drill else { return };
        let size = self.def.size.0;
        while self.bullets.len() < bullets.min(MAX_BULLETS) {
            let at =
                if self.tick == 0 { vec2(self.rng.unit(), self.rng.unit()) } else { vec2(0.5, 0.33) } * size;
            let velocity = down(self.rng.between(0.0, 360.0)) * self.rng.between(90.0, 210.0);
            self.bullets.push(Bullet::new(at, velocity, BulletKind::Seed));
        }
    }

    /// Clears every bullet and beam.
    pub(super) fn cancel_bullets(&mut self, cancel: &Cancel) {
        self.beams.clear();
        let places: Vec<Vec2> = self.bullets.drain(..).map(|bullet| bullet.at).collect();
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
