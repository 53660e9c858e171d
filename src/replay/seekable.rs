//! A replay being watched, which can be wound to any moment.

use super::{Playback, Replay};
use crate::math::ticks;
use crate::sim::{Event, Game, Outcome};

/// Winding starts from the nearest kept state. They are this far apart, or further in a long
/// replay.
const MARK_TICKS: u32 = ticks(5.0);
const MOST_MARKS: u32 = 48;

pub struct SeekableReplay {
    replay: Replay,
    game: Game,
    playback: Playback,
    /// The game at each multiple of `mark_ticks` that has been reached.
    marks: Vec<Game>,
    mark_ticks: u32,
}

impl SeekableReplay {
    pub fn new(replay: Replay) -> Self {
        let game = Game::new(&replay.setup);
        let mark_ticks = MARK_TICKS.max(replay.end.tick / MOST_MARKS);
        Self {
            playback: replay.input.play(),
            marks: vec![game.clone()],
            game,
            replay,
            mark_ticks,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.tick() >= self.replay.end.tick || self.game.outcome() != Outcome::Running
    }

    /// Plays one tick, unless it is over.
    pub fn step(&mut self) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }

        let command = self.playback.command(self.game.tick());
        let events = self.game.step(command).to_vec();

        let next_mark_tick = self.marks.len() as u32 * self.mark_ticks;
        if self.game.tick() == next_mark_tick {
            self.marks.push(self.game.clone());
        }
        events
    }

    /// Winds toward `tick`, playing at most `most_ticks` on the way, and returns whether it has
    /// arrived.
    pub fn wind(&mut self, tick: u32, most_ticks: u32) -> bool {
        let wanted_mark = (tick / self.mark_ticks) as usize;
        let mark = &self.marks[wanted_mark.min(self.marks.len() - 1)];
        let is_on_the_way = (mark.tick()..=tick).contains(&self.game.tick());
        if !is_on_the_way {
            self.game = mark.clone();
            self.playback = self.replay.input.play();
        }

        for _ in 0..(tick - self.game.tick()).min(most_ticks) {
            self.step();
        }
        self.game.tick() == tick || self.is_over()
    }
}
