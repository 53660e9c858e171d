//! Aiming and launching, and the guide that shows where a shot would go.

use super::{Ball, Board};
use crate::math::{Vec2, degrees_from_down, down, ticks};
use crate::sim::{Angle, Button, Command, Event};

/// How far from its pivot the launcher lets go of the ball.
const MUZZLE: f32 = 34.0;
const GUIDE_TICKS: u32 = ticks(3.0);

/// The way that a ball launched now would take, up to the first thing it touches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// The ball's place after each tick.
    pub points: Vec<Vec2>,
    /// The solid that it touches at the last point.
    pub contact: Option<usize>,
}

impl Board {
    /// The launcher's angle in degrees from straight down.
    pub fn aim(&self) -> f32 {
        self.aim
    }

    /// Whether a ball can be launched.
    pub fn is_ready(&self) -> bool {
        self.turn_ticks.is_none() && self.balls_left > 0 && self.pegs_left > 0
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
        } else if command.presses(Button::Fire, self.previous) {
            self.armed = true;
        } else if self.armed && !command.holds(Button::Fire) {
            self.launch();
        }
    }

    fn within_limit(&self, aim: f32) -> f32 {
        let limit = self.def.physics.aim_limit.0;
        Angle::from_degrees(aim).degrees().clamp(-limit, limit) + 0.0
    }

    fn launch(&mut self) {
        let at = self.def.launcher() + down(self.aim) * MUZZLE;
        let velocity = down(self.aim) * self.def.physics.launch_speed.0;
        self.balls.push(Ball::new(at, velocity, self.physics.add_ball(), self.def.laser.is_some()));
        self.balls_left -= 1;
        (self.armed, self.turn_ticks) = (false, Some(0));
        self.ledger.start_turn();
        self.events.push(Event::Launch { angle: self.aim, at });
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
            let time = (reach - MUZZLE).max(0.0) / self.def.physics.launch_speed.0;
            let depth = reach * down(aim).y + self.def.physics.gravity.0 * time * time / 2.0;
            *(if depth > offset.y { &mut low } else { &mut high }) = aim;
        }
        self.within_limit(low.copysign(offset.x))
    }

    /// Plays a shot at `aim` on a copy of the board, as if `fire` were released on the next tick.
    pub fn guide(&self, aim: f32) -> Guide {
        let mut guide = Guide::default();
        if !self.is_ready() {
            return guide;
        }
        let mut copy = self.clone();
        copy.armed = true;
        for _ in 0..GUIDE_TICKS {
            let knocked = copy
                .step(Command::default().aimed(aim))
                .iter()
                .any(|it| matches!(it, Event::MissileHit { .. }));
            let Some(ball) = copy.balls.first().filter(|ball| ball.is_flying()) else { break };
            guide.points.push(ball.at);
            guide.contact = ball.touching.first().map(|(solid, _)| *solid);
            if guide.contact.is_some() || knocked {
                break;
            }
        }
        guide
    }
}
