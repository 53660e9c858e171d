//! Recording a game as it is played.

use super::{HASH_EVERY, MAX_TICKS, Marks, Replay, Script};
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
    #[doc(hidden)]
    pub marks: Marks,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(&setup),
            setup,
            input: Script::default(),
            last: Command::default(),
            hashes: Vec::new(),
            marks: Marks::default(),
        }
    }

    /// A voyage as it stood when its state last changed, which is all that `journey` says.
    pub(super) fn at_journey(replay: &Replay) -> Option<Self> {
        let journey = replay.journey.as_ref()?;
        let voyage = Voyage::resume(&replay.setup, journey)?;

        let mut input = replay.input.clone();
        input.cut_at(journey.tick);
        let hash_count = (journey.tick / HASH_EVERY) as usize;

        Some(Self {
            setup: replay.setup.clone(),
            game: Game::Voyage(Box::new(voyage)),
            last: input.play().command(journey.tick),
            input,
            hashes: replay.hashes.iter().copied().take(hash_count).collect(),
            marks: Marks {
                slowed: replay.slowed,
                run: Some(replay.run_id()),
                ranking: replay.ranking,
            },
        })
    }

    /// The command of the latest tick.
    pub(crate) fn last_command(&self) -> Command {
        self.last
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
        // Only a game that can be taken up again needs to say which run it is.
        let marks = match journey {
            Some(_) => self.marks,
            None => Marks {
                slowed: self.marks.slowed,
                ..Marks::default()
            },
        };
        let format = if marks == Marks::default() {
            Format::UNSTATED
        } else {
            Format::REPLAY.0
        };

        Replay {
            format,
            simulation: sim::VERSION,
            setup: self.setup.clone(),
            input: self.input.clone(),
            hashes: self.hashes.clone(),
            end: self.game.summary(),
            journey,
            slowed: marks.slowed,
            run: marks.run,
            ranking: marks.ranking,
        }
    }
}
