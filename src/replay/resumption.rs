//! Taking up a voyage from its replay so far. Only the stop under way is played again.

use std::ops::Range;

use super::{Playback, Recording, Replay};
use crate::sim::Summary;

/// A voyage being played back to where it was left, a tick at a time.
pub struct Resumption {
    /// The stop at its start.
    start: Recording,
    recording: Recording,
    playback: Playback,
    ticks_left: Range<u32>,
    /// How it stood when it was left.
    end: Summary,
}

pub struct Resumed {
    pub recording: Recording,
    /// The stop no longer plays as it did, and so starts again.
    pub has_restarted: bool,
}

impl Resumption {
    /// Nothing for a replay that is no voyage under way, or does not fit its own map.
    pub fn new(replay: &Replay) -> Option<Self> {
        let start = Recording::at_journey(replay)?;
        let first_tick = start.game().tick();
        if first_tick > replay.end.tick {
            return None;
        }

        Some(Self {
            recording: start.clone(),
            start,
            playback: replay.input.play(),
            ticks_left: first_tick..replay.end.tick,
            end: replay.end.clone(),
        })
    }

    /// Plays one tick, and returns whether there are more.
    pub fn step(&mut self) -> bool {
        if let Some(tick) = self.ticks_left.next() {
            self.recording.step(self.playback.command(tick));
        }
        !self.ticks_left.is_empty()
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        let all_ticks = self.end.tick - self.start.game().tick();
        1.0 - self.ticks_left.len() as f32 / all_ticks.max(1) as f32
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Resumed {
        while self.step() {}

        let has_restarted = self.recording.game().summary() != self.end;
        let recording = if has_restarted {
            self.start
        } else {
            self.recording
        };
        Resumed {
            recording,
            has_restarted,
        }
    }
}
