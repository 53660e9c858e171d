//! A bot in a stage: it dodges what it sees, and otherwise heads for items and targets.

use super::dodge::Move;
use std::collections::VecDeque;

use super::snapshot::Snapshot;
use super::{destination, dodge};
use crate::math::{Vec2, seconds, ticks, vec2};
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Rng};

/// The level that a pilot charges to.
const CHARGE_LEVEL: f32 = 2.0;
/// For how many seconds it tries going each way, at full speed and focused.
const FAST_MOVE_SECONDS: [f32; 3] = [0.125, 0.25, 0.5];
const FOCUSED_MOVE_SECONDS: [f32; 2] = [0.125, 0.375];

/// Keeps the gun firing unless an ally is in the way, and charges it if it can be.
pub(super) fn with_guns(command: Command, stage: &Stage) -> Command {
    let player = stage.player();
    if stage.has_ally_in_line() {
        return command;
    }

    let is_charging = player.gun().charges() && player.charge() < CHARGE_LEVEL;
    command
        .with(Button::Autofire)
        .holding(Button::Fire, is_charging)
}

/// How far from the ideal place a pilot is heading.
#[derive(Clone)]
pub(super) struct Drift {
    /// The furthest that it gets, along each axis.
    wander: f32,
    offset: Vec2,
}

impl Drift {
    pub fn new(wander: f32) -> Self {
        Self {
            wander,
            offset: Vec2::ZERO,
        }
    }

    /// Picks a new offset at the start, and then about once a second. Returns the one in force.
    pub fn vary(&mut self, seconds_passed: f32, rng: &mut Rng) -> Vec2 {
        let is_due = rng.unit() < seconds_passed;
        if is_due || self.offset == Vec2::ZERO {
            let x = rng.between(-1.0, 1.0);
            let y = rng.between(-1.0, 1.0);
            self.offset = vec2(x, y) * self.wander;
        }
        self.offset
    }
}

#[derive(Clone)]
pub(super) struct Pilot {
    /// How old the view is that it acts on.
    delay_ticks: u32,
    /// How often it may change direction.
    decide_ticks: u32,
    moves: Vec<Move>,
    rng: Rng,
    /// What it has seen and not yet acted on, oldest first.
    snapshots: VecDeque<Snapshot>,
    drift: Drift,
    /// The movement and focus that it holds until its next decision.
    steering: Command,
}

impl Pilot {
    /// Sees the field as it was 250 ms ago, and changes direction at most 8 times a second.
    pub fn casual(rng: Rng) -> Self {
        let wander = 25.0;
        Self {
            delay_ticks: ticks(0.25),
            decide_ticks: ticks(0.125),
            ..Self::sharp(rng, wander)
        }
    }

    /// Sees the field as it is.
    pub fn sharp(rng: Rng, wander: f32) -> Self {
        Self {
            delay_ticks: 0,
            decide_ticks: 5,
            moves: dodge::moves(&FAST_MOVE_SECONDS, &FOCUSED_MOVE_SECONDS),
            rng,
            snapshots: VecDeque::new(),
            drift: Drift::new(wander),
            steering: Command::default(),
        }
    }

    pub fn command(&mut self, stage: &Stage) -> Command {
        let command = match self.look(stage) {
            Some(snapshot) => self.decide(stage, snapshot),
            None => self.steering,
        };

        with_guns(command, stage)
    }

    /// When a decision is due, takes a snapshot, and returns one that is old enough to act on.
    fn look(&mut self, stage: &Stage) -> Option<Snapshot> {
        if !stage.tick().is_multiple_of(self.decide_ticks) {
            return None;
        }
        self.snapshots.push_back(Snapshot::of(stage));

        let oldest = self.snapshots.front()?;
        if stage.tick() < oldest.tick + self.delay_ticks {
            return None;
        }
        self.snapshots.pop_front()
    }

    /// Changes the steering, and returns it with any button to press in this tick alone.
    fn decide(&mut self, stage: &Stage, snapshot: Snapshot) -> Command {
        let age = seconds(stage.tick() - snapshot.tick);
        let sees_targets = !snapshot.targets.is_empty();

        let drift = self.drift.vary(seconds(self.decide_ticks), &mut self.rng);
        let destination = destination::choose(stage, &snapshot, age, drift);
        let forecast = dodge::best_move(stage, snapshot, age, destination, &self.moves);
        self.steering = forecast.movement.command(stage.player());

        let ledger = &stage.player().ledger;
        let rules = ledger.rules();
        let mut command = self.steering;
        if forecast.is_fatal && ledger.safe_ticks() == 0 {
            command = command.with(rules.items.bombs.button.into());
        }
        if sees_targets && ledger.hyper_ready() {
            command = command.with(rules.gauge.button.into());
        }
        command
    }
}
