//! The result of a duel, of a race, and of a level with grades.

use std::cmp::Ordering;

use pegnova::content::goal::{Grades, Trophy};
use pegnova::language::{grouped, tr};
use pegnova::play::Opponent;
use pegnova::replay::Ghost;
use pegnova::sim::pegs::Board;
use pegnova::sim::{LevelView, PlayerId};

use crate::app::gfx::Color;
use crate::app::skin::{CYAN, GOLD, ORANGE, RED, STEEL};
use crate::app::view::hud::goal_rows::{graded_figure, progress};

/// What the result's dialog says.
pub struct Verdict {
    pub title: String,
    pub color: Color,
    pub rows: Vec<(String, String)>,
}

/// What a side of a duel is called.
pub fn side_name(side: PlayerId, opponent: &Opponent) -> &'static str {
    match (opponent, side) {
        (Opponent::Bot(_), PlayerId::FIRST) => "You",
        (Opponent::Bot(_), _) => "The bot",
        (_, PlayerId::FIRST) => "Player 1",
        _ => "Player 2",
    }
}

impl Verdict {
    /// Nothing for a level that is simply won or lost. `ending` is how it ended, in words.
    pub fn of(level: LevelView, opponent: Option<&Opponent>, ending: &str) -> Option<Self> {
        match (opponent, level) {
            (Some(Opponent::Ghost(ghost)), _) => Some(Self::of_race(level, ghost)),
            (Some(opponent), LevelView::Board(board)) => Some(Self::of_duel(board, opponent)),
            _ => Some(Self::of_graded(level, level.grades()?, ending)),
        }
    }

    fn of_duel(board: &Board, opponent: &Opponent) -> Self {
        let (title, color) = match (board.leader(), opponent) {
            (None, _) => ("A draw".into(), CYAN),
            (Some(PlayerId::FIRST), Opponent::Bot(_)) => ("You win".into(), GOLD),
            (Some(_), Opponent::Bot(_)) => ("The bot wins".into(), RED),
            (Some(winner), _) => (
                tr!("{player} wins", player = side_name(winner, opponent)),
                GOLD,
            ),
        };

        let players = board.players();
        let row = |side| {
            let score = players[side].ledger.score();
            (side_name(side, opponent).into(), grouped(score))
        };
        let rows = players.ids().map(row).collect();
        Self { title, color, rows }
    }

    fn of_race(level: LevelView, ghost: &Ghost) -> Self {
        let own = level.player().score_gained();
        let theirs = ghost.final_score();
        let (title, color) = match own.cmp(&theirs) {
            Ordering::Greater => ("You beat the ghost", GOLD),
            Ordering::Equal => ("A dead heat", CYAN),
            Ordering::Less => ("The ghost wins", RED),
        };

        Self {
            title: title.into(),
            color,
            rows: vec![
                ("You".into(), grouped(own)),
                ("The ghost".into(), grouped(theirs)),
            ],
        }
    }

    fn of_graded(level: LevelView, grades: &Grades, ending: &str) -> Self {
        let (title, color) = match level.trophy() {
            Some(Trophy::Gold) => ("Gold", GOLD),
            Some(Trophy::Silver) => ("Silver", STEEL),
            Some(Trophy::Bronze) => ("Bronze", ORANGE),
            None => return Self::of_missed_goal(level, ending),
        };

        let row = |name: &str, figure| (name.into(), graded_figure(grades, figure));
        Self {
            title: title.into(),
            color,
            rows: vec![
                row("Yours", level.graded_figure(grades.by)),
                row("Silver", grades.silver.0),
                row("Gold", grades.gold.0),
            ],
        }
    }

    fn of_missed_goal(level: LevelView, ending: &str) -> Self {
        let tasks = level.goal().terms().tasks.iter();
        Self {
            title: ending.into(),
            color: RED,
            rows: tasks
                .map(|task| ("Reached".into(), progress(task)))
                .collect(),
        }
    }
}
