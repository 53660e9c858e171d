//! One attempt at a level of any kind, and the board or stage that it is being played on.

use super::hash::Hasher;
use super::pegs::Board;
use super::rules::Ledger;
use super::shooter::Stage;
use super::voyage::Voyage;
use super::weapons::Gun;
use super::{Command, Event, Outcome, Setup, StateHash, Summary};
use crate::content::Level;
use crate::math::Vec2;

/// One attempt at one level.
#[derive(Clone)]
pub enum Game {
    #[doc(hidden)]
    Board(Box<Board>),
    #[doc(hidden)]
    Stage(Box<Stage>),
    #[doc(hidden)]
    Voyage(Box<Voyage>),
}

/// What is being played: the level itself, or a voyage's latest stop.
#[derive(Clone, Copy)]
pub enum LevelView<'a> {
    Board(&'a Board),
    Stage(&'a Stage),
}

/// Evaluates an expression for whichever of these variants a value is.
macro_rules! for_any {
    ($value:expr, $($variant:ident)|+, $inner:ident => $result:expr) => {
        match $value {
            $(Self::$variant($inner) => $result,)+
        }
    };
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        match &setup.content.level {
            Level::Board(def) => Self::Board(Box::new(Board::new(def, setup))),
            Level::Stage(def) => Self::Stage(Box::new(Stage::new(def, setup))),
            Level::Voyage(def) => Self::Voyage(Box::new(Voyage::new(def, setup))),
        }
    }

    /// Runs one tick. Once the game is over, this does nothing.
    pub fn step(&mut self, command: Command) -> &[Event] {
        for_any!(self, Board | Stage | Voyage, game => game.step(command))
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        for_any!(self, Board | Stage | Voyage, game => game.tick())
    }

    pub fn outcome(&self) -> Outcome {
        for_any!(self, Board | Stage | Voyage, game => game.outcome())
    }

    #[doc(hidden)]
    pub fn level(&self) -> LevelView<'_> {
        match self {
            Self::Board(board) => LevelView::Board(board),
            Self::Stage(stage) => LevelView::Stage(stage),
            Self::Voyage(voyage) => voyage.leg().level(),
        }
    }

    #[doc(hidden)]
    pub fn ledger(&self) -> &Ledger {
        self.level().ledger()
    }

    #[doc(hidden)]
    pub fn board(&self) -> Option<&Board> {
        if let LevelView::Board(board) = self.level() {
            Some(board)
        } else {
            None
        }
    }

    #[doc(hidden)]
    pub fn stage(&self) -> Option<&Stage> {
        if let LevelView::Stage(stage) = self.level() {
            Some(stage)
        } else {
            None
        }
    }

    #[doc(hidden)]
    pub fn voyage(&self) -> Option<&Voyage> {
        if let Self::Voyage(voyage) = self {
            Some(voyage)
        } else {
            None
        }
    }

    pub fn hash(&self) -> StateHash {
        let mut hasher = Hasher::default();
        self.hash_into(&mut hasher);
        hasher.finish()
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.count(self.tick()).count(self.outcome() as u32);
        if self.voyage().is_none() {
            self.ledger().hash(hasher);
        }
        for_any!(self, Board | Stage | Voyage, game => game.hash(hasher));
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self)
    }
}

impl<'a> LevelView<'a> {
    /// The ticks since this board or stage began.
    pub fn tick(self) -> u32 {
        for_any!(self, Board | Stage, game => game.tick())
    }

    pub fn outcome(self) -> Outcome {
        for_any!(self, Board | Stage, game => game.outcome())
    }

    pub fn ledger(self) -> &'a Ledger {
        for_any!(self, Board | Stage, game => game.ledger())
    }

    pub fn name(self) -> &'a str {
        for_any!(self, Board | Stage, game => &game.def().name)
    }

    pub fn idea(self) -> &'a str {
        for_any!(self, Board | Stage, game => &game.def().idea)
    }

    pub fn backdrop(self) -> &'a str {
        for_any!(self, Board | Stage, game => &game.def().backdrop)
    }

    pub fn size(self) -> Vec2 {
        for_any!(self, Board | Stage, game => game.def().size.0)
    }

    /// The gun, with every powerup applied.
    pub fn gun(self) -> &'a Gun {
        match self {
            Self::Board(board) => board.armoury().gun(),
            Self::Stage(stage) => &stage.ship().gun,
        }
    }
}
