//! A stage at any moment of its timeline, just as it is when it has been played from its start with
//! nobody shooting.

use std::sync::Arc;

use crate::content::Level;
use crate::content::units::Period;
use crate::math::{seconds, ticks};
use crate::replay::Recording;
use crate::sim::shooter::{Stage, powerups_offered};
use crate::sim::{Command, Drill, Game, Outcome, Setup};

/// A preview keeps a copy of its game this often, to scrub back to.
const CHECKPOINT_TICKS: u32 = ticks(4.0);
const MOST_CHECKPOINTS: usize = 150;
/// How long a ship that is dropped into the fight has to find its feet.
const GRACE_TICKS: u32 = ticks(1.5);
/// A stage that is tested from its end, or past it, still lasts this long.
const LEAST_SECONDS_LEFT: f32 = 1.0;
/// An item that came later than this before a test may still be there to catch.
const ITEM_TICKS: u32 = ticks(10.0);

/// How far the timeline has got. It waits for a mid-boss, while the game's own tick goes on.
fn timeline_tick(game: &Game) -> u32 {
    game.stage().map_or(game.tick(), Stage::timeline_tick)
}

/// With a ship that nothing touches for this many ticks.
fn sheltered(setup: &Setup, safe_ticks: u32) -> Setup {
    let drill = Drill::Rehearsal {
        first_tick: 0,
        safe_ticks,
    };
    Setup {
        drill: Some(drill),
        ..setup.clone()
    }
}

/// A game being brought, a tick at a time, to where a person will play on from.
pub struct Rehearsal {
    /// The tick of the timeline that it stops at.
    target: u32,
    /// Goes ahead to find how long that takes, and so how long the ship has to be safe.
    scout: Option<Game>,
    recording: Recording,
}

impl Rehearsal {
    /// A game whose timeline will have reached `tick`.
    pub fn new(setup: &Setup, tick: u32) -> Self {
        if tick == 0 {
            return Self {
                target: 0,
                scout: None,
                recording: Recording::new(setup.clone()),
            };
        }

        let mut setup = sheltered(setup, u32::MAX);
        if let Level::Stage(stage) = &setup.content.level {
            setup.powerups = Some(powerups_offered(
                stage,
                &setup,
                tick.saturating_sub(ITEM_TICKS),
            ));
        }
        if let Level::Stage(stage) = &mut setup.content.level
            && let Some(Period(duration)) = stage.duration
        {
            let least = seconds(tick) + LEAST_SECONDS_LEFT;
            Arc::make_mut(stage).duration = Some(Period(duration.max(least)));
        }
        Self {
            target: tick,
            scout: Some(Game::new(&setup)),
            recording: Recording::new(setup),
        }
    }

    fn is_short_of_target(&self, game: &Game) -> bool {
        game.outcome() == Outcome::Running && timeline_tick(game) < self.target
    }

    /// Plays one tick, and returns whether there may be more.
    pub fn step(&mut self) -> bool {
        if let Some(mut scout) = self.scout.take() {
            if self.is_short_of_target(&scout) {
                scout.step(Command::default());
                self.scout = Some(scout);
            } else {
                self.recording = Recording::new(sheltered(
                    self.recording.setup(),
                    scout.tick() + GRACE_TICKS,
                ));
            }
            return true;
        }

        let has_more = !self.recording.is_over() && self.is_short_of_target(self.recording.game());
        if has_more {
            self.recording.step(Command::default());
        }
        has_more
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        let scouted = self.scout.as_ref().map_or(self.target, timeline_tick);
        (scouted + timeline_tick(self.recording.game())) as f32 / (2 * self.target).max(1) as f32
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Recording {
        while self.step() {}
        self.recording
    }
}

/// A stage that nobody plays, to be looked at.
#[derive(Default)]
pub struct Preview {
    game: Option<Game>,
    /// The game as it was at every [`CHECKPOINT_TICKS`], from its start.
    checkpoints: Vec<Game>,
}

impl Preview {
    /// Plays one tick toward the stage as it is once `tick` of its timeline has run, and returns
    /// whether there may be more. Start a new preview when the stage changes.
    pub fn step_toward(&mut self, setup: &Setup, tick: u32) -> bool {
        if self.checkpoints.is_empty() {
            self.checkpoints
                .push(Game::new(&sheltered(setup, u32::MAX)));
        }

        let usable = self
            .checkpoints
            .partition_point(|game| timeline_tick(game) <= tick);
        let nearest = &self.checkpoints[usable - 1];
        let is_on_the_way =
            |game: &Game| game.tick() >= nearest.tick() && timeline_tick(game) <= tick + 1;
        let game = match &mut self.game {
            Some(game) if is_on_the_way(game) => game,
            other => other.insert(nearest.clone()),
        };

        let has_more = timeline_tick(game) <= tick && game.outcome() == Outcome::Running;
        if has_more {
            self.step();
        }
        has_more
    }

    fn step(&mut self) {
        let Some(game) = &mut self.game else {
            return;
        };

        game.step(Command::default());
        let is_due = game.tick() == CHECKPOINT_TICKS * self.checkpoints.len() as u32;
        if is_due && self.checkpoints.len() < MOST_CHECKPOINTS {
            self.checkpoints.push(game.clone());
        }
    }

    /// If the timeline is waiting for a mid-boss, plays this much of the fight, and returns the
    /// second of the timeline that it then shows.
    pub fn sit_through_midboss(&mut self, for_seconds: f32) -> Option<f32> {
        if !self.game.as_ref()?.stage()?.is_waiting_for_midboss() {
            return None;
        }

        for _ in 0..ticks(for_seconds) {
            self.step();
        }
        Some(seconds(
            timeline_tick(self.game.as_ref()?).saturating_sub(1),
        ))
    }

    /// The stage as far as it has got.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }
}
