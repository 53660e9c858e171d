//! The board or the stage that a stop is played as.

use crate::content::Level;
use crate::content::bends::Bends;
use crate::math::Vec2;
use crate::sim::pegs::Board;
use crate::sim::shooter::Stage;
use crate::sim::{Command, Event, LevelView, Player, Setup};

#[derive(Clone)]
pub(super) enum StopGame {
    Board(Box<Board>),
    Stage(Box<Stage>),
}

impl StopGame {
    pub fn new(setup: &Setup, bends: &Bends) -> Self {
        match &setup.content.level {
            Level::Board(def) => {
                let mut board = Board::new(def, setup);
                board.player_mut().fit(&bends.effects);
                Self::Board(Box::new(board))
            }
            Level::Stage(def) => {
                let mut stage = Stage::new(def, setup);
                stage.bend(bends);
                Self::Stage(Box::new(stage))
            }
            Level::Voyage(_) => unreachable!("a stop is built as a board or a stage"),
        }
    }

    pub fn step(&mut self, command: Command) -> &[Event] {
        match self {
            Self::Board(board) => board.step(command),
            Self::Stage(stage) => stage.step(command),
        }
    }

    pub fn player_mut(&mut self) -> &mut Player {
        match self {
            Self::Board(board) => board.player_mut(),
            Self::Stage(stage) => stage.player_mut(),
        }
    }

    pub fn set_off(&mut self, at: Vec2, radius: f32) {
        match self {
            Self::Board(board) => board.set_off(at, radius),
            Self::Stage(stage) => stage.set_off(at, radius),
        }
    }

    pub fn view(&self) -> LevelView<'_> {
        match self {
            Self::Board(board) => LevelView::Board(board),
            Self::Stage(stage) => LevelView::Stage(stage),
        }
    }
}
