//! Runs bullet patterns, for enemies and for bullets that have one of their own.

use std::sync::Arc;

use super::runner::{BulletProgram, Firer, MAX_BULLET_SPEED, Runner, Steering};
use super::{Beam, Enemy, Stage};
use crate::content::Named;
use crate::content::expr::Expr;
use crate::content::pattern::{Direction, Fire, Laser, SpeedBase, Step};
use crate::math::{Vec2, degrees_from_down, down, ticks, vec2, wrap_degrees};
use crate::sim::Event;

/// The steps and bullets that all patterns together may spend in a tick.
pub(super) const STEPS_PER_TICK: u32 = 20_000;
/// A pattern that takes this many steps without waiting is made to wait a tick.
const STEPS_PER_RUN: u32 = 500;
const MAX_FAN: f32 = 360.0;
/// Enemies hold their fire this close to the ship, and below this share of a scrolling field.
const POINT_BLANK: f32 = 70.0;
const SHIP_ZONE: f32 = 0.8;

impl Stage {
    /// Runs a pattern up to its next wait. A bullet passes its `steering`, for steps that act on itself.
    pub(super) fn run_pattern(
        &mut self,
        runner: &mut Runner,
        firer: &Firer,
        mut steering: Option<&mut Steering>,
    ) {
        if let Some((pattern, outer)) = runner.unstarted.take() {
            let mut arguments = outer.map_or_else(Vec::new, Arc::unwrap_or_clone);
            for (name, value) in &pattern.params {
                let value = self.evaluate_with(value, &arguments, 0);
                arguments.push((name.clone(), value));
            }
            runner.enter(&pattern.steps, Some(1), Arc::new(arguments));
        }
        runner.wait_ticks = runner.wait_ticks.saturating_sub(1);
        for _ in 0..STEPS_PER_RUN {
            if runner.wait_ticks > 0 || self.pattern_budget == 0 {
                return;
            }
            let Some((steps, index)) = runner.advance() else {
                return;
            };
            self.pattern_budget -= 1;
            self.take_step(&steps[index], runner, firer, steering.as_deref_mut());
        }
    }

    fn take_step(
        &mut self,
        step: &Step,
        runner: &mut Runner,
        firer: &Firer,
        steering: Option<&mut Steering>,
    ) {
        match (step, steering) {
            (Step::Fire(fire), _) => self.fire_fan(fire, runner, firer),
            (Step::Laser(laser), _) => self.fire_beam(laser, runner, firer),
            (Step::Wait(time), _) => runner.wait_ticks = self.duration(time, runner),
            (Step::Repeat { times, steps }, _) => {
                let rounds = times
                    .as_ref()
                    .map(|times| self.evaluate(times, runner) as u32);
                runner.enter(steps, rounds, runner.arguments());
            }
            (Step::Call(call), _) => {
                let pattern = self.pack.patterns[&call.pattern].clone();
                let mut value =
                    |name, default| self.evaluate(call.with.get(name).unwrap_or(default), runner);
                let arguments = pattern
                    .params
                    .iter()
                    .map(|(name, default)| (name.clone(), value(name, default)))
                    .collect();
                runner.enter(&pattern.steps, Some(1), Arc::new(arguments));
            }
            (Step::Spawn(id), _) if self.outside(firer.at) == 0.0 => {
                let def = self.pack.enemies[id].clone();
                let mut enemy = Enemy::new(def.clone(), firer.at, self.enemies_added % 2 == 1);
                enemy.fly(def.path.as_ref(), &self.pack);
                enemy.arm(&def.pattern, &self.pack);
                self.add_enemy(enemy);
            }
            (Step::ChangeSpeed { to, time }, Some(steering)) => {
                let speed = self.evaluate(to, runner).clamp(0.0, MAX_BULLET_SPEED);
                steering.change_speed(speed, self.duration(time, runner));
            }
            (Step::ChangeDirection { to, time }, Some(steering)) => {
                let turn = match to {
                    Direction::Relative(by) | Direction::Sequence(by) => {
                        firer.side() * self.evaluate(by, runner)
                    }
                    _ => {
                        wrap_degrees(self.direction(to, runner, firer, firer.at) - steering.degrees)
                    }
                };
                steering.turn(turn, self.duration(time, runner));
            }
            (Step::Accelerate { by, time }, Some(steering)) => {
                steering.push(by.0 * vec2(firer.side(), 1.0), self.duration(time, runner));
            }
            (Step::Vanish, Some(steering)) => steering.vanished = true,
            _ => {}
        }
    }

    fn fire_fan(&mut self, fire: &Fire, runner: &mut Runner, firer: &Firer) {
        let at = firer.at + fire.offset.0 * vec2(firer.side(), 1.0);
        let middle = self.direction(&fire.direction, runner, firer, at);
        let base = match fire.speed_from {
            SpeedBase::Absolute => 0.0,
            SpeedBase::Relative => firer.velocity.length(),
            SpeedBase::Sequence => runner.last_speed,
        };
        let speed = (base + self.evaluate(&fire.speed, runner)).clamp(0.0, MAX_BULLET_SPEED);
        (runner.last_degrees, runner.last_speed) = (Some(wrap_degrees(middle)), speed);
        let count =
            (self.evaluate(&fire.count, runner).min(MAX_FAN) as u32).min(self.pattern_budget);
        let spread = fire
            .spread
            .as_ref()
            .map(|spread| self.evaluate(spread, runner));
        if count == 0 || !self.may_fire(firer, at) {
            return;
        }
        self.pattern_budget -= count;
        let program = fire.run.as_ref().and_then(|run| {
            let outer = matches!(run, Named::Inline(_)).then(|| runner.arguments());
            Some(Runner::new(
                run.resolve(&self.pack.patterns)?.clone(),
                outer,
            ))
        });
        for index in (0..count).map(|index| index as f32) {
            let offset = spread.map_or(360.0 * index / count as f32, |spread| {
                (index - (count - 1) as f32 / 2.0) * spread
            });
            let (degrees, velocity) = (middle + offset, down(middle + offset) * speed);
            let program = program
                .clone()
                .map(|it| BulletProgram::new(it, degrees, velocity.length(), firer.flipped));
            self.add_bullet(at, velocity, fire.bullet, program);
        }
        if firer.enemy.is_some() {
            self.events.push(Event::EnemyFire { at });
        }
    }

    fn fire_beam(&mut self, laser: &Laser, runner: &mut Runner, firer: &Firer) {
        let offset = laser.offset.0 * vec2(firer.side(), 1.0);
        let degrees = self.direction(&laser.direction, runner, firer, firer.at + offset);
        runner.last_degrees = Some(wrap_degrees(degrees));
        let times = [&laser.warning, &laser.time].map(|time| self.duration(time, runner));
        let sweep = firer.side() * self.evaluate(&laser.sweep, runner);
        if self.may_fire(firer, firer.at + offset) {
            self.add_beam(Beam::new(
                firer,
                offset,
                degrees,
                sweep,
                laser.width.0,
                times,
            ));
        }
    }

    fn may_fire(&self, firer: &Firer, at: Vec2) -> bool {
        let behind =
            firer.enemy.is_some() && !self.def.arena && at.y > self.def.size.0.y * SHIP_ZONE;
        let ceasefire = self.players.iter().any(|player| player.ledger.ceasefire());
        !ceasefire
            && !behind
            && self.outside(at) == 0.0
            && at.distance(self.target_from(at)) > POINT_BLANK
    }

    fn direction(
        &mut self,
        direction: &Direction,
        runner: &Runner,
        firer: &Firer,
        from: Vec2,
    ) -> f32 {
        let aimed = degrees_from_down(self.target_from(from) - from);
        let (base, offset) = match direction {
            Direction::Aim(offset) => (aimed, offset),
            Direction::Absolute(offset) => (0.0, offset),
            Direction::Relative(offset) => (
                degrees_from_down(firer.velocity.normalize_or(Vec2::Y)),
                offset,
            ),
            Direction::Sequence(offset) => (runner.last_degrees.unwrap_or(0.0), offset),
        };
        base + firer.side() * self.evaluate(offset, runner)
    }

    fn duration(&mut self, seconds: &Expr, runner: &Runner) -> u32 {
        ticks(self.evaluate(seconds, runner))
    }

    fn evaluate(&mut self, formula: &Expr, runner: &Runner) -> f32 {
        self.evaluate_with(formula, runner.argument_values(), runner.round())
    }

    fn evaluate_with(&mut self, formula: &Expr, arguments: &[(String, f32)], round: u32) -> f32 {
        formula.evaluate(&mut |name| match name {
            "rank" => self.difficulty.rank(),
            "rand" => self.rng.unit(),
            "i" => round as f32,
            _ => arguments
                .iter()
                .rfind(|(known, _)| known == name)
                .map_or(0.0, |(_, value)| *value),
        })
    }
}
