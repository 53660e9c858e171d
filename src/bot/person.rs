//! A bot in a stage that fails as people do: it sees late and in part, overshoots, and bombs late.

use std::collections::VecDeque;

use super::destination;
use super::dodge::{self, Move};
use super::faculties::Faculties;
use super::perception::perceive;
use super::pilot::{Drift, with_guns};
use super::snapshot::Snapshot;
use crate::math::{seconds, ticks};
use crate::sim::shooter::Stage;
use crate::sim::{Button, Command, Rng};

/// How far from the ideal place a person is content to be, along each axis.
const WANDER: f32 = 25.0;
/// For how many seconds a person tries going each way. The shortest is a quick tap of a key.
const FAST_MOVE_SECONDS: [f32; 4] = [0.06, 0.125, 0.25, 0.5];
const FOCUSED_MOVE_SECONDS: [f32; 3] = [0.06, 0.125, 0.375];

pub(super) struct Person {
    faculties: Faculties,
    rng: Rng,
    /// Decides which way each bullet is misjudged.
    error_seed: u64,
    /// The moves that they know.
    moves: Vec<Move>,
    /// What they have seen and not yet acted on, oldest first.
    snapshots: VecDeque<Snapshot>,
    drift: Drift,
    /// The move under way, and when they mean to end it.
    movement: Move,
    stop_tick: u32,
    /// The move before, whose key stays down until that tick.
    overshot: Move,
    overshoot_end_tick: u32,
    /// When the bomb that they have reached for is pressed.
    bomb_tick: Option<u32>,
}

impl Person {
    pub fn new(faculties: Faculties, mut rng: Rng) -> Self {
        let focused_seconds: &[f32] = if faculties.focuses {
            &FOCUSED_MOVE_SECONDS
        } else {
            &[]
        };

        Self {
            faculties,
            error_seed: rng.bits(),
            rng,
            moves: dodge::moves(&FAST_MOVE_SECONDS, focused_seconds),
            snapshots: VecDeque::new(),
            drift: Drift::new(WANDER),
            movement: Move::STILL,
            stop_tick: 0,
            overshot: Move::STILL,
            overshoot_end_tick: 0,
            bomb_tick: None,
        }
    }

    pub fn command(&mut self, stage: &Stage) -> Command {
        let tick = stage.tick();
        let ledger = &stage.player().ledger;
        let mut starts_hyper = false;

        if let Some(snapshot) = self.look(stage) {
            starts_hyper = ledger.hyper_ready() && !snapshot.targets.is_empty();
            self.decide(stage, snapshot);
        } else if tick == self.stop_tick {
            self.change_to(Move::STILL, tick);
        }

        let movement = if tick < self.overshoot_end_tick {
            self.overshot
        } else {
            self.movement
        };
        let mut command = movement.command(stage.player());

        if starts_hyper {
            command = command.with(ledger.rules().gauge.button.into());
        }
        // One that comes after the ship is lost is not pressed, and they die holding it.
        let is_bomb_due = self.bomb_tick.take_if(|due| *due <= tick).is_some();
        if is_bomb_due && ledger.safe_ticks() == 0 {
            command = command.with(Button::from(ledger.rules().items.bombs.button));
        }
        with_guns(command, stage)
    }

    /// Takes a snapshot at each decision, and returns one that they have had time to take in.
    fn look(&mut self, stage: &Stage) -> Option<Snapshot> {
        if stage
            .tick()
            .is_multiple_of(ticks(self.faculties.decision_seconds))
        {
            self.snapshots.push_back(Snapshot::of(stage));
        }

        let reaction_ticks = ticks(self.faculties.reaction_seconds);
        self.snapshots
            .pop_front_if(|oldest| stage.tick() >= oldest.tick + reaction_ticks)
    }

    fn decide(&mut self, stage: &Stage, mut snapshot: Snapshot) {
        let tick = stage.tick();
        let age = seconds(tick - snapshot.tick);
        perceive(
            &mut snapshot,
            stage.player().ship.at,
            age,
            &self.faculties,
            self.error_seed,
        );

        let drift = self
            .drift
            .vary(self.faculties.decision_seconds, &mut self.rng);
        let destination = destination::choose(stage, &snapshot, age, drift);
        let forecast = dodge::best_move(stage, snapshot, age, destination, &self.moves);
        self.change_to(forecast.movement, tick);

        if forecast.is_fatal
            && self.bomb_tick.is_none()
            && self.rng.unit() < self.faculties.bomb_chance
        {
            self.bomb_tick = Some(tick + ticks(self.faculties.bomb_seconds));
        }
    }

    /// A key that was down stays down a little too long.
    fn change_to(&mut self, movement: Move, tick: u32) {
        let mut late_ticks = 0;
        if !self.movement.is_still() && movement.direction != self.movement.direction {
            late_ticks = ticks(self.faculties.overshoot_seconds * self.rng.normal().abs());
        }

        self.overshot = self.movement;
        self.overshoot_end_tick = tick + late_ticks;
        self.movement = movement;
        self.stop_tick = tick + late_ticks + ticks(movement.seconds);
    }
}
