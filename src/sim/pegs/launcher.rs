//! Aiming, charging and launching.

use super::{Board, Powers, Turn};
use crate::math::{Vec2, degrees_from_down, down, ticks, up, vec2};
use crate::sim::weapons::Muzzle;
use crate::sim::{Angle, Button, Command, Event};

/// How far from its pivot the launcher lets go of the ball.
const MUZZLE: f32 = 34.0;
const FOLLOW_UP_TICKS: u32 = ticks(0.3);
/// A shot from the back of the ship comes round the other way: it rises from this far above the capture
/// line, this many times as fast.
const REAR_HEIGHT: f32 = 50.0;
const REAR_SPEED: f32 = 1.6;

impl Board {
    /// The launcher's angle in degrees from straight down.
    pub fn aim(&self) -> f32 {
        self.aim
    }

    /// Whether a ball can be launched.
    pub fn is_ready(&self) -> bool {
        self.turn.is_none() && self.balls_left > 0 && self.goals_left() > 0
    }

    pub(super) fn work_launcher(&mut self, command: Command) {
        let cursor_aim = || command.cursor().map(|cursor| self.aim_through(cursor));
        if self.is_ready()
            && let Some(aim) = command.angle().or_else(cursor_aim)
        {
            self.aim = self.within_limit(aim);
        }
        if command.holds(Button::Cancel) || !self.is_ready() {
            self.armed = false;
            self.armoury.fire_control.cancel();
        } else if command.presses(Button::Fire, self.previous)
            || self.armed && command.holds(Button::Fire)
        {
            self.armed = true;
            self.armoury
                .fire_control
                .hold(&self.armoury.gun().clone(), &mut self.events);
        } else if std::mem::take(&mut self.armed) {
            self.balls_left -= 1;
            self.ledger.start_turn();
            let follow_ups = self.armoury.fire();
            self.turn = Some(Turn {
                starting_score: self.ledger.score(),
                follow_ups,
                ..Turn::default()
            });
        }
        self.feed_balls();
    }

    fn within_limit(&self, aim: f32) -> f32 {
        let limit = self.def.physics.aim_limit.0;
        Angle::from_degrees(aim).degrees().clamp(-limit, limit) + 0.0
    }

    /// Sends off whatever part of the shot is due.
    fn feed_balls(&mut self) {
        let Some(turn) = &mut self.turn else { return };
        let gun = self.armoury.gun().clone();
        let follows = turn.follow_ups > 0 && self.tick - turn.last_volley_tick >= FOLLOW_UP_TICKS;
        let (charge, muzzles) = match self.armoury.fire_control.next_volley(&gun) {
            Some(charge) => (charge, &gun.muzzles[..]),
            None if follows => {
                turn.follow_ups -= 1;
                (
                    0,
                    &[Muzzle {
                        offset: Vec2::ZERO,
                        degrees: 0.0,
                    }][..],
                )
            }
            None => return,
        };
        let volley = turn.volleys;
        (turn.volleys, turn.last_volley_tick) = (volley + 1, self.tick);
        // However heavy, it still fits a bucket.
        let radius = (gun.radius * gun.scale(charge).sqrt())
            .clamp(3.0, (self.def.bucket_width() / 2.0 - 8.0).min(24.0));
        for muzzle in muzzles {
            let (angle, at, velocity) = if muzzle.degrees.abs() <= 90.0 {
                let angle = self.aim + muzzle.degrees;
                (
                    angle,
                    self.def.launcher() + down(angle) * MUZZLE,
                    down(angle) * gun.speed,
                )
            } else {
                let lean = self.aim / 2.0 + 180.0 - muzzle.degrees;
                let low = vec2(self.def.launcher().x, self.capture_line() - REAR_HEIGHT);
                (
                    180.0 - lean,
                    self.clear_place_near(low, radius),
                    up(lean) * gun.speed * REAR_SPEED,
                )
            };
            if self.add_ball(at, velocity, radius, Powers::new(&gun, charge, volley)) {
                self.events.push(Event::Launch { angle, at, volley });
            }
        }
    }

    /// The angle that points straight at `target`.
    pub fn aim_at(&self, target: Vec2) -> f32 {
        self.within_limit(degrees_from_down(target - self.def.launcher()))
    }

    /// The angle whose arc passes through `target` under gravity alone, or comes nearest to doing so.
    pub fn aim_through(&self, target: Vec2) -> f32 {
        let offset = target - self.def.launcher();
        if offset.length() < 1.5 * MUZZLE {
            return self.aim_at(target);
        }
        // The wider the aim, the higher the arc is as it passes the target.
        let (mut low, mut high) = (0.0, self.def.physics.aim_limit.0);
        for _ in 0..20 {
            let aim = f32::midpoint(low, high);
            let reach = offset.x.abs() / down(aim).x.max(1e-6);
            let time = (reach - MUZZLE).max(0.0) / self.armoury.gun().speed;
            let depth = reach * down(aim).y + self.def.physics.gravity.0 * time * time / 2.0;
            *(if depth > offset.y {
                &mut low
            } else {
                &mut high
            }) = aim;
        }
        self.within_limit(low.copysign(offset.x))
    }
}
