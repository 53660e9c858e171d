//! A stage at any moment, without playing all that comes before.

use std::sync::Arc;

use crate::content::Level;
use crate::content::stage::{Cue, StageDef};
use crate::content::units::{Period, Seconds};
use crate::math::{TICKS_PER_SECOND, seconds, ticks};
use crate::replay::Recording;
use crate::sim::{Command, Drill, Game, Setup};

/// At least this much before the moment is played, so that the field is as busy as it would be.
const LEAD_TICKS: u32 = ticks(10.0);
/// Play starts from a multiple of this, so that scrubbing forward seldom has to start again.
const STRIDE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// How long a ship that is dropped into the fight has to find its feet.
const GRACE_TICKS: u32 = ticks(1.5);

fn first_tick(tick: u32) -> u32 {
    tick.saturating_sub(LEAD_TICKS) / STRIDE_TICKS * STRIDE_TICKS
}

/// The stage without what is over by `first_tick`. The ship holds the powerups that it would have passed.
fn cut(setup: &Setup, first_tick: u32, safe_ticks: u32) -> Setup {
    let mut setup = Setup {
        drill: Some(Drill::Rehearsal { safe_ticks }),
        ..setup.clone()
    };
    let Level::Stage(def) = &mut setup.content.level else {
        return setup;
    };
    let (def, start): (&mut StageDef, _) = (Arc::make_mut(def), seconds(first_tick));
    let passed = def
        .timeline
        .iter()
        .filter(|cue| cue.time.0 < start)
        .filter_map(|cue| cue.item.clone());
    def.loadout
        .powerups
        .extend(passed.filter(|id| setup.content.pack.powerups.contains_key(id)));
    let lasts = |cue: &Cue| {
        cue.boss.is_some()
            || cue
                .wall
                .as_ref()
                .is_some_and(|wall| wall.velocity == Default::default())
    };
    def.timeline.retain(|cue| cue.time.0 >= start || lasts(cue));
    def.timeline
        .iter_mut()
        .for_each(|cue| cue.time = Seconds((cue.time.0 - start).max(0.0)));
    def.duration = def
        .duration
        .map(|duration| Period((duration.0 - start).max(1.0)));
    setup
}

/// A game that has reached `tick`, for a person to play on from.
pub fn rehearse(setup: &Setup, tick: u32) -> Recording {
    if tick == 0 {
        return Recording::new(setup.clone());
    }
    let lead = tick - first_tick(tick);
    let mut recording = Recording::new(cut(setup, first_tick(tick), lead + GRACE_TICKS));
    (0..lead).for_each(|_| drop(recording.step(Command::default())));
    recording
}

/// A stage that nobody plays, to be looked at.
#[derive(Default)]
pub struct Preview(Option<(u32, Game)>);

impl Preview {
    /// The stage once `tick` has run. Start a new preview when the stage changes.
    pub fn at(&mut self, setup: &Setup, tick: u32) -> &Game {
        let first = first_tick(tick);
        self.0
            .take_if(|(start, game)| *start != first || first + game.tick() > tick + 1);
        let (_, game) = self
            .0
            .get_or_insert_with(|| (first, Game::new(&cut(setup, first, u32::MAX))));
        for _ in first + game.tick()..=tick {
            game.step(Command::default());
        }
        game
    }
}
