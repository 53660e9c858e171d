//! What a board and a stage have in common, for code that serves both.

use super::hash::Hasher;
use super::pegs::Board;
use super::shooter::Stage;
use super::{Goal, Outcome, Player, Players};
use crate::content::goal::{GradedBy, Grades, Trophy};
use crate::math::{Vec2, seconds};

/// What is being played: the level itself, or a voyage's latest stop.
#[derive(Clone, Copy)]
pub enum LevelView<'a> {
    Board(&'a Board),
    Stage(&'a Stage),
}

/// Evaluates an expression that reads the same for a board and for a stage.
macro_rules! for_either {
    ($view:expr, $level:ident => $result:expr) => {
        match $view {
            LevelView::Board($level) => $result,
            LevelView::Stage($level) => $result,
        }
    };
}

impl<'a> LevelView<'a> {
    pub fn board(self) -> Option<&'a Board> {
        match self {
            Self::Board(board) => Some(board),
            Self::Stage(_) => None,
        }
    }

    pub fn stage(self) -> Option<&'a Stage> {
        match self {
            Self::Board(_) => None,
            Self::Stage(stage) => Some(stage),
        }
    }

    /// The ticks since this board or stage began.
    pub fn tick(self) -> u32 {
        for_either!(self, level => level.tick())
    }

    pub fn goal(self) -> &'a Goal {
        for_either!(self, level => level.goal())
    }

    pub fn outcome(self) -> Outcome {
        self.goal().outcome()
    }

    pub fn players(self) -> &'a Players {
        for_either!(self, level => level.players())
    }

    /// The player who takes the next command.
    pub fn player(self) -> &'a Player {
        for_either!(self, level => level.player())
    }

    pub fn name(self) -> &'a str {
        for_either!(self, level => &level.def().name)
    }

    pub fn idea(self) -> &'a str {
        for_either!(self, level => &level.def().idea)
    }

    pub fn backdrop(self) -> &'a str {
        for_either!(self, level => &level.def().backdrop)
    }

    pub fn size(self) -> Vec2 {
        for_either!(self, level => level.def().size.0)
    }

    pub fn grades(self) -> Option<&'a Grades> {
        if self.board().is_some_and(Board::is_duel) {
            return None;
        }
        for_either!(self, level => level.def().grades.as_ref())
    }

    /// The figure that grades go by, so far. The clock stops when the goal is met.
    pub fn graded_figure(self, by: GradedBy) -> f32 {
        let player = self.player();
        match by {
            GradedBy::Score => player.score_gained() as f32,
            GradedBy::Seconds => seconds(self.goal().met_tick().unwrap_or(self.tick())),
            GradedBy::Shots => player.tally.shots as f32,
            GradedBy::Pegs => player.tally.pegs_lit as f32,
            GradedBy::Kills => player.tally.kills as f32,
            GradedBy::Grazes => player.tally.grazes as f32,
        }
    }

    /// What has been earned, once a level with grades is sure to be won.
    pub fn trophy(self) -> Option<Trophy> {
        let grades = self.grades()?;
        if !self.goal().is_won_or_sure() || self.player().tally.assisted {
            return None;
        }
        Some(grades.trophy(self.graded_figure(grades.by)))
    }

    pub(super) fn hash(self, hasher: &mut Hasher) {
        hasher.count(self.tick()).count(self.outcome() as u32);
        for player in self.players().iter() {
            player.ledger.hash(hasher);
        }
        for_either!(self, level => level.hash(hasher));
    }
}
