//! The board or the stage that a stop is played as.

use crate::content::Level;
use crate::sim::pegs::Board;
use crate::sim::shooter::Stage;
use crate::sim::{Command, Event, LevelView, Setup};

#[derive(Clone)]
pub(super) enum StopGame {
    Board(Box<Board>),
    Stage(Box<Stage>),
}

impl StopGame {
    pub fn new(setup: &Setup) -> Self {
        match &setup.content.level {
            Level::Board(def) => Self::Board(Box::new(Board::new(def, setup))),
            Level::Stage(def) => Self::Stage(Box::new(Stage::new(def, setup))),
            Level::Voyage(_) => unreachable!("a stop is built as a board or a stage"),
        }
    }

    pub fn step(&mut self, command: Command) -> &[Event] {
        match self {
            Self::Board(board) => board.step(command),
            Self::Stage(stage) => stage.step(command),
        }
    }

    pub fn view(&self) -> LevelView<'_> {
        match self {
            Self::Board(board) => LevelView::Board(board),
            Self::Stage(stage) => LevelView::Stage(stage),
        }
    }
}
