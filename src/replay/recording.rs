//! Recording a game as it is played, and taking up a voyage from its recording.

use super::{HASH_EVERY, MAX_TICKS, Replay, Script};
use crate::content::Format;
use crate::sim::voyage::Voyage;
use crate::sim::{self, Command, Event, Game, Outcome, Setup, StateHash};

/// A game that is recorded as it is played.
#[derive(Clone)]
pub struct Recording {
    setup: Setup,
    game: Game,
    input: Script,
    /// The command of the tick before, since the script holds only changes.
    last: Command,
    hashes: Vec<StateHash>,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(&setup),
            setup,
            input: Script::default(),
            last: Command::default(),
            hashes: Vec::new(),
        }
    }

    /// Takes up a voyage where its replay ends. Only the stop under way is played again.
    #[doc(hidden)]
    pub fn resume(replay: Replay) -> Option<Self> {
        let Replay {
            setup,
            input,
            mut hashes,
            end,
            journey,
            ..
        } = replay;
        let journey = journey.filter(|journey| journey.tick <= end.tick)?;
        let voyage = Voyage::resume(&setup, &journey)?;

        let mut game = Game::Voyage(Box::new(voyage));
        let mut playback = input.play();
        for tick in journey.tick..end.tick {
            game.step(playback.command(tick));
        }
        hashes.truncate((game.tick() / HASH_EVERY) as usize);

        let last = match end.tick.checked_sub(1) {
            Some(last_tick) => playback.command(last_tick),
            None => Command::default(),
        };
        if !playback.is_spent() {
            return None;
        }
        Some(Self {
            setup,
            game,
            input,
            last,
            hashes,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game is over, or has reached the longest that a replay can hold.
    pub fn is_over(&self) -> bool {
        self.game.outcome() != Outcome::Running || self.game.tick() >= MAX_TICKS
    }

    pub fn step(&mut self, command: Command) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }

        self.input.record(self.game.tick(), self.last, command);
        self.last = command;

        let events = self.game.step(command).to_vec();
        if self.game.tick().is_multiple_of(HASH_EVERY) {
            self.hashes.push(self.game.hash());
        }
        events
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let journey = match self.game.voyage() {
            Some(voyage) if !self.is_over() => Some(voyage.journey().clone()),
            _ => None,
        };
        Replay {
            format: Format::REPLAY.0,
            simulation: sim::VERSION,
            setup: self.setup.clone(),
            input: self.input.clone(),
            hashes: self.hashes.clone(),
            end: self.game.summary(),
            journey,
        }
    }
}
