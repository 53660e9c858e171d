//! What happens: one [`Command`] a tick goes in, and [`Event`]s come out.
//!
//! The same setup and commands give the same state on every platform. Nothing here reads a clock, a file
//! or a global, or uses the trigonometry of `std`.

mod command;
mod event;
pub mod field;
mod hash;
pub mod pegs;
mod rng;
pub mod rules;
mod setup;
pub mod shooter;
pub mod weapons;

use serde::{Deserialize, Serialize};

pub use command::{Angle, Button, Command};
pub use event::Event;
pub use hash::StateHash;
pub use rng::Rng;
pub use setup::{Carry, Difficulty, Drill, Setup};

use crate::content::Level;
use hash::Hasher;
use pegs::Board;
use rules::Ledger;
use shooter::Stage;

/// Goes up whenever a corrected fault changes how an old replay plays.
pub const VERSION: u32 = 1;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

/// One attempt at one level.
#[derive(Clone)]
pub enum Game {
    Board(Box<Board>),
    Stage(Box<Stage>),
}

macro_rules! either {
    ($game:expr, $inner:ident => $value:expr) => {
        match $game {
            Game::Board($inner) => $value,
            Game::Stage($inner) => $value,
        }
    };
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        match &setup.content.level {
            Level::Board(def) => Self::Board(Box::new(Board::new(def, setup))),
            Level::Stage(def) => Self::Stage(Box::new(Stage::new(def, setup))),
        }
    }

    /// Runs one tick. Once the game is over, this does nothing.
    pub fn step(&mut self, command: Command) -> &[Event] {
        either!(self, game => game.step(command))
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        either!(self, game => game.tick())
    }

    pub fn outcome(&self) -> Outcome {
        either!(self, game => game.outcome())
    }

    pub fn ledger(&self) -> &Ledger {
        either!(self, game => game.ledger())
    }

    /// The gun, with every powerup applied.
    pub fn gun(&self) -> &weapons::Gun {
        match self {
            Self::Board(board) => board.armoury().gun(),
            Self::Stage(stage) => &stage.ship().gun,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    pub fn stage(&self) -> Option<&Stage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn hash(&self) -> StateHash {
        let mut hasher = Hasher::default();
        hasher.count(self.tick()).count(self.outcome() as u32);
        self.ledger().hash(&mut hasher);
        either!(self, game => game.hash(&mut hasher));
        hasher.finish()
    }

    pub fn summary(&self) -> Summary {
        let (board, ledger) = (self.board(), self.ledger());
        let flown = self.stage().map(Stage::ledger);
        Summary {
            tick: self.tick(),
            event: EndTag::End,
            outcome: self.outcome(),
            score: ledger.score(),
            multiplier: ledger.multiplier(),
            hash: self.hash(),
            balls: board.map(Board::balls_left),
            pegs_left: board.map(Board::pegs_left),
            stars_left: board.and_then(Board::stars_left),
            assisted: board.map(Board::assisted),
            lives: flown.map(Ledger::lives),
            bombs: flown.map(Ledger::bombs),
            power: flown.map(Ledger::power),
            weapon_set: flown.map(Ledger::weapon_set),
            continues: flown.map(Ledger::continues_used),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum EndTag {
    End,
}

/// The `end` line of a game. Each optional field belongs to boards or to stages.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub tick: u32,
    event: EndTag,
    pub outcome: Outcome,
    pub score: u64,
    pub multiplier: u64,
    pub hash: StateHash,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balls: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs_left: Option<u32>,
    /// Only on a board that has stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bombs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_set: Option<usize>,
    /// How many continues were used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub continues: Option<u32>,
}
