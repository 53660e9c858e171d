//! A stage at any moment, without playing all that comes before.

use std::sync::Arc;

use crate::content::Level;
use crate::content::units::Period;
use crate::math::{TICKS_PER_SECOND, seconds, ticks};
use crate::replay::Recording;
use crate::sim::{Command, Drill, Game, Outcome, Setup};

/// At least this much before the moment is played, so that the field is as busy as it would be.
const LEAD_TICKS: u32 = ticks(10.0);
/// Play starts from a multiple of this, so that scrubbing forward seldom has to start again.
const STRIDE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// How long a ship that is dropped into the fight has to find its feet.
const GRACE_TICKS: u32 = ticks(1.5);
/// A stage that is cut at or past its end still lasts this long.
const LEAST_SECONDS_LEFT: f32 = 1.0;

/// A game being brought, a tick at a time, to where a person will play on from.
pub struct Rehearsal {
    recording: Recording,
    /// The tick of that game which it stops at.
    last_tick: u32,
}

impl Rehearsal {
    /// A game that will have reached `tick`.
    pub fn new(setup: &Setup, tick: u32) -> Self {
        let first_tick = first_tick_for(tick);
        let lead = tick - first_tick;
        let setup = if tick == 0 {
            setup.clone()
        } else {
            cut(setup, first_tick, lead + GRACE_TICKS)
        };

        Self {
            recording: Recording::new(setup),
            last_tick: lead,
        }
    }

    /// Plays one tick, and returns whether there may be more.
    pub fn step(&mut self) -> bool {
        let has_more = !self.recording.is_over() && self.recording.game().tick() < self.last_tick;
        if has_more {
            self.recording.step(Command::default());
        }
        has_more
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.recording.game().tick() as f32 / self.last_tick.max(1) as f32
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
    /// The tick of the whole stage that the game began at.
    first_tick: u32,
    game: Option<Game>,
}

impl Preview {
    /// Plays one tick toward the stage as it is once `tick` has run, and returns whether there may
    /// be more. Start a new preview when the stage changes.
    pub fn step_toward(&mut self, setup: &Setup, tick: u32) -> bool {
        let first_tick = first_tick_for(tick);
        let has_passed = |game: &Game| first_tick + game.tick() > tick + 1;
        if first_tick != self.first_tick || self.game.as_ref().is_some_and(has_passed) {
            self.first_tick = first_tick;
            self.game = None;
        }

        let new_game = || Game::new(&cut(setup, first_tick, u32::MAX));
        let game = self.game.get_or_insert_with(new_game);
        let has_more = first_tick + game.tick() <= tick && game.outcome() == Outcome::Running;
        if has_more {
            game.step(Command::default());
        }
        has_more
    }

    /// The stage as far as it has got.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }
}

/// Where play starts from, to reach `tick`.
fn first_tick_for(tick: u32) -> u32 {
    tick.saturating_sub(LEAD_TICKS) / STRIDE_TICKS * STRIDE_TICKS
}

/// The stage from `first_tick` on, with a ship that is safe for `safe_ticks`.
fn cut(setup: &Setup, first_tick: u32, safe_ticks: u32) -> Setup {
    let mut setup = Setup {
        drill: Some(Drill::Rehearsal {
            first_tick,
            safe_ticks,
        }),
        ..setup.clone()
    };

    if let Level::Stage(stage) = &mut setup.content.level
        && let Some(Period(duration)) = stage.duration
    {
        let least = seconds(first_tick) + LEAST_SECONDS_LEFT;
        Arc::make_mut(stage).duration = Some(Period(duration.max(least)));
    }
    setup
}
