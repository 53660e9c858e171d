//! Runs bullet patterns, for enemies and for bullets that have one of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Stage;
use super::beams::{Beam, BeamOptions};
use super::enemies::Enemy;
use super::runner::{BulletProgram, Firer, Runner, Unstarted};
use super::steering::{MAX_BULLET_SPEED, Steering};
use crate::content::Named;
use crate::content::expr::Expr;
use crate::content::pattern::{
    BULLETML_SPEED, Call, Direction, DriftChange, Fire, Laser, SpeedBase, Step, Steps,
};
use crate::math::{Vec2, degrees_from_down, down, ticks, wrap_degrees};
use crate::sim::Event;

/// The steps and bullets that all patterns together may spend in a tick.
pub(super) const STEPS_PER_TICK: u32 = 20_000;
/// A pattern that takes this many steps without waiting is made to wait a tick.
const STEPS_PER_RUN: u32 = 500;
/// The most bullets in one fan.
const MAX_FAN: f32 = 360.0;
/// Nothing fires from this close to the ship.
const POINT_BLANK: f32 = 70.0;
/// Enemies hold their fire below this share of a scrolling field's height.
const SHIP_ZONE: f32 = 0.8;

/// A fan of bullets, with its formulas worked out.
struct Fan {
    at: Vec2,
    /// Where its middle heads, from straight down.
    degrees: f32,
    speed: f32,
    count: u32,
    /// The degrees between neighbours. With none, they make a full ring.
    spread: Option<f32>,
}

impl Fan {
    /// Where one of its bullets heads.
    fn degrees_of(&self, index: u32) -> f32 {
        let turn = match self.spread {
            Some(spread) => {
                let middle_index = (self.count - 1) as f32 / 2.0;
                (index as f32 - middle_index) * spread
            }
            None => 360.0 * index as f32 / self.count as f32,
        };
        self.degrees + turn
    }
}

// Any formula may draw a random number, so replays depend on the order that they are worked out in.
impl Stage {
    /// Runs a pattern up to its next wait. A bullet passes its `steering`, for steps that act on
    /// itself.
    pub(super) fn run_pattern(
        &mut self,
        runner: &mut Runner,
        firer: &Firer,
        mut steering: Option<&mut Steering>,
    ) {
        if let Some(unstarted) = runner.unstarted.take() {
            self.start_pattern(unstarted, runner);
        }
        runner.wait_ticks = runner.wait_ticks.saturating_sub(1);

        for _ in 0..STEPS_PER_RUN {
            if !runner.branches.is_empty() {
                self.run_branches(runner, firer, steering.as_deref_mut());
            }
            let has_vanished = steering.as_ref().is_some_and(|steering| steering.vanished);
            let is_waiting = runner.wait_ticks > 0 || !runner.branches.is_empty();
            if is_waiting || self.pattern_budget == 0 || (has_vanished && runner.is_bulletml) {
                return;
            }

            let Some((steps, index)) = runner.advance() else {
                return;
            };

            self.pattern_budget -= 1;
            self.take_step(&steps[index], runner, firer, steering.as_deref_mut());
        }
    }

    /// Each costs a step, even while it waits.
    fn run_branches(
        &mut self,
        runner: &mut Runner,
        firer: &Firer,
        mut steering: Option<&mut Steering>,
    ) {
        for branch in &mut runner.branches {
            if self.pattern_budget == 0 {
                break;
            }
            self.pattern_budget -= 1;
            self.run_pattern(branch, firer, steering.as_deref_mut());
        }
        runner.branches.retain(|branch| !branch.has_ended());
    }

    /// Works out a pattern's parameters, each of which can use those before it.
    fn start_pattern(&mut self, unstarted: Unstarted, runner: &mut Runner) {
        let Unstarted { pattern, outer } = unstarted;
        let mut arguments = outer.map_or_else(Vec::new, Arc::unwrap_or_clone);

        for (name, formula) in &pattern.params {
            let value = self.evaluate_with(formula, &arguments, 0);
            arguments.push((name.clone(), value));
        }
        runner.enter(&pattern.steps, Some(1), Arc::new(arguments));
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
                let rounds = self.evaluate_if_given(times.as_ref(), runner);
                let rounds = rounds.map(|rounds| rounds as u32);
                runner.enter(steps, rounds, runner.arguments());
            }
            (Step::Call(call), _) => self.call_pattern(call, runner),
            (Step::Together(lists), _) => runner.branch_out(lists),
            (Step::Let { values, steps }, _) => self.enter_with(values, steps, runner),
            (Step::Spawn(id), _) => self.spawn_enemy(id, firer.at),

            // The rest act on the bullet that runs them, and on an enemy only in BulletML.
            (Step::Drift { across, down, time }, Some(steering)) => {
                let ticks = self.duration(time, runner);
                for (axis, change, sign) in [(0, across, firer.side()), (1, down, 1.0)] {
                    if let Some(DriftChange { to, relative }) = change {
                        let base = if *relative {
                            steering.drift()[axis]
                        } else {
                            0.0
                        };
                        steering.change_drift(axis, base + sign * self.evaluate(to, runner), ticks);
                    }
                }
            }
            (Step::ChangeSpeed { to, relative, time }, Some(steering)) => {
                let mut speed = self.evaluate(to, runner);
                if *relative {
                    speed += steering.speed();
                }
                let speed = within_speed_limits(speed, runner);
                steering.change_speed(speed, self.duration(time, runner));
            }
            (Step::ChangeDirection { to, time }, Some(steering)) => {
                let degrees = self.degrees_to_turn(to, steering.degrees, runner, firer);
                steering.turn(degrees, self.duration(time, runner));
            }
            (Step::Accelerate { by, time }, Some(steering)) => {
                steering.push(firer.mirror(by.0), self.duration(time, runner));
            }
            (Step::Vanish, Some(steering)) => steering.vanished = true,
            (_, None) => {}
        }
    }

    fn call_pattern(&mut self, call: &Call, runner: &mut Runner) {
        let pattern = self.pack.patterns[&call.pattern].clone();

        let mut arguments = Vec::with_capacity(pattern.params.len());
        for (name, default) in &pattern.params {
            let formula = call.with.get(name).unwrap_or(default);
            let value = self.evaluate(formula, runner);
            arguments.push((name.clone(), value));
        }

        if pattern.is_bulletml() {
            runner.is_bulletml = true;
            runner.leave_finished_lists();
        }
        runner.enter(&pattern.steps, Some(1), Arc::new(arguments));
    }

    fn enter_with(&mut self, values: &BTreeMap<String, Expr>, steps: &Steps, runner: &mut Runner) {
        let mut arguments = runner.argument_values().to_vec();
        arguments.retain(|(name, _)| !values.contains_key(name));
        for (name, formula) in values {
            arguments.push((name.clone(), self.evaluate(formula, runner)));
        }
        runner.enter(steps, Some(1), Arc::new(arguments));
    }

    fn spawn_enemy(&mut self, id: &str, at: Vec2) {
        let is_on_field = self.outside(at) == 0.0;
        if !is_on_field {
            return;
        }

        // Every other one is flipped, so that they leave to both sides.
        let flipped = self.enemies_added % 2 == 1;
        let def = self.pack.enemies[id].clone();
        let mut enemy = Enemy::new(def.clone(), at, flipped);
        enemy.fly(def.path.as_ref(), &self.pack);
        enemy.arm(&def.pattern, &self.pack);
        enemy.distance = self.next_distance();
        self.add_enemy(enemy);
    }

    /// How far a bullet has to turn from its `heading`, to head in `direction`.
    fn degrees_to_turn(
        &mut self,
        direction: &Direction,
        heading: f32,
        runner: &Runner,
        firer: &Firer,
    ) -> f32 {
        match direction {
            Direction::Relative(by) if runner.is_bulletml => {
                wrap_degrees(firer.side() * self.evaluate(by, runner))
            }
            Direction::Relative(by) | Direction::Sequence(by) => {
                firer.side() * self.evaluate(by, runner)
            }
            Direction::Aim(_) | Direction::Absolute(_) => {
                let wanted = self.direction(direction, runner, firer, firer.at);
                wrap_degrees(wanted - heading)
            }
        }
    }

    fn fire_fan(&mut self, fire: &Fire, runner: &mut Runner, firer: &Firer) {
        // A sequence moves on even while its fire is held.
        let fan = self.work_out_fan(fire, runner, firer);
        runner.last_degrees = Some(wrap_degrees(fan.degrees));
        runner.last_speed = Some(fan.speed);

        if fan.count == 0 || !self.may_fire(firer, fan.at) {
            return;
        }
        self.pattern_budget -= fan.count;

        let bullet_runner = self.runner_for_bullets(fire, runner);
        for index in 0..fan.count {
            let degrees = fan.degrees_of(index);
            let velocity = down(degrees) * fan.speed;
            let program = bullet_runner.clone().map(|runner| {
                let speed = if runner.is_bulletml {
                    fan.speed
                } else {
                    velocity.length()
                };
                BulletProgram::new(runner, degrees, speed, firer.flipped)
            });
            self.add_bullet(fan.at, velocity, fire.bullet, program);
        }

        if firer.enemy.is_some() {
            self.events.push(Event::EnemyFire { at: fan.at });
        }
    }

    fn work_out_fan(&mut self, fire: &Fire, runner: &Runner, firer: &Firer) -> Fan {
        let at = firer.at + firer.mirror(fire.offset.0);
        let degrees = self.direction(&fire.direction, runner, firer, at);

        let base_speed = match fire.speed_from {
            SpeedBase::Absolute => 0.0,
            SpeedBase::Relative => firer
                .course
                .map_or(firer.velocity.length(), |course| course.speed),
            SpeedBase::Sequence => runner.last_speed.unwrap_or(0.0),
        };
        let mut speed = base_speed + self.evaluate(&fire.speed, runner);
        if runner.is_bulletml
            && fire.speed_from == SpeedBase::Sequence
            && runner.last_speed.is_none()
        {
            speed = BULLETML_SPEED;
        }
        let count = self.evaluate(&fire.count, runner).min(MAX_FAN) as u32;
        let spread = self.evaluate_if_given(fire.spread.as_ref(), runner);

        Fan {
            at,
            degrees,
            speed: within_speed_limits(speed, runner),
            count: count.min(self.pattern_budget),
            spread,
        }
    }

    /// The pattern that each bullet of a fan runs, if there is one.
    fn runner_for_bullets(&self, fire: &Fire, runner: &Runner) -> Option<Runner> {
        let run = fire.run.as_ref()?;
        let pattern = run.resolve(&self.pack.patterns)?;
        let outer = match run {
            Named::Inline(_) => Some(runner.arguments()),
            Named::Id(_) => None,
        };
        let mut bullet_runner = Runner::new(pattern.clone(), outer);
        bullet_runner.is_bulletml |= runner.is_bulletml;
        Some(bullet_runner)
    }

    fn fire_beam(&mut self, laser: &Laser, runner: &mut Runner, firer: &Firer) {
        let offset = firer.mirror(laser.offset.0);
        let from = firer.at + offset;
        let degrees = self.direction(&laser.direction, runner, firer, from);
        runner.last_degrees = Some(wrap_degrees(degrees));

        let options = BeamOptions {
            offset,
            degrees,
            width: laser.width.0,
            warning_ticks: self.duration(&laser.warning, runner),
            burn_ticks: self.duration(&laser.time, runner),
            sweep: firer.side() * self.evaluate(&laser.sweep, runner),
        };
        if self.may_fire(firer, from) {
            self.add_beam(Beam::new(firer, options));
        }
    }

    fn may_fire(&self, firer: &Firer, at: Vec2) -> bool {
        if self.players.iter().any(|player| player.ledger.ceasefire()) {
            return false;
        }

        let is_in_ship_zone = !self.def.arena && at.y > self.def.size.0.y * SHIP_ZONE;
        if is_in_ship_zone && firer.enemy.is_some() {
            return false;
        }

        let is_on_field = self.outside(at) == 0.0;
        is_on_field && at.distance(self.target_from(at)) > POINT_BLANK
    }

    /// A direction, in degrees from straight down, for something that starts at `from`.
    fn direction(
        &mut self,
        direction: &Direction,
        runner: &Runner,
        firer: &Firer,
        from: Vec2,
    ) -> f32 {
        let to_ship = || degrees_from_down(self.target_from(from) - from);
        let (base, offset) = match direction {
            Direction::Sequence(_) if runner.is_bulletml && runner.last_degrees.is_none() => {
                return to_ship();
            }
            Direction::Aim(offset) => (to_ship(), offset),
            Direction::Relative(offset) if let Some(course) = firer.course => {
                (course.degrees, offset)
            }
            Direction::Absolute(offset) => (0.0, offset),
            Direction::Relative(offset) => {
                let heading = firer.velocity.normalize_or(Vec2::Y);
                (degrees_from_down(heading), offset)
            }
            Direction::Sequence(offset) => (runner.last_degrees.unwrap_or(0.0), offset),
        };
        base + firer.side() * self.evaluate(offset, runner)
    }

    /// A formula's seconds, as ticks.
    fn duration(&mut self, seconds: &Expr, runner: &Runner) -> u32 {
        ticks(self.evaluate(seconds, runner))
    }

    fn evaluate(&mut self, formula: &Expr, runner: &Runner) -> f32 {
        self.evaluate_with(formula, runner.argument_values(), runner.round())
    }

    fn evaluate_if_given(&mut self, formula: Option<&Expr>, runner: &Runner) -> Option<f32> {
        let formula = formula?;
        Some(self.evaluate(formula, runner))
    }

    fn evaluate_with(&mut self, formula: &Expr, arguments: &[(String, f32)], round: u32) -> f32 {
        formula.evaluate(&mut |name| match name {
            "rank" => self.rank,
            "rand" => self.rng.unit(),
            "i" => round as f32,
            _ => argument_named(name, arguments),
        })
    }
}

fn within_speed_limits(speed: f32, runner: &Runner) -> f32 {
    let least = if runner.is_bulletml {
        -MAX_BULLET_SPEED
    } else {
        0.0
    };
    speed.clamp(least, MAX_BULLET_SPEED)
}

/// Where two have the same name, the inner pattern's hides the outer's.
fn argument_named(name: &str, arguments: &[(String, f32)]) -> f32 {
    let found = arguments.iter().rfind(|(known, _)| known == name);
    found.map_or(0.0, |(_, value)| *value)
}
