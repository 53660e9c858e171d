//! The terms that a level sets for itself: its tasks, its time limit and the mistakes that it allows.

use super::Player;
use crate::content::goal::{GoalDef, Measure};
use crate::content::units::Period;

/// One thing that a goal asks for, and how much of it is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub measure: Measure,
    pub wanted: u64,
    pub done: u64,
}

impl Task {
    pub fn is_done(&self) -> bool {
        self.done >= self.wanted
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        (self.done as f32 / self.wanted as f32).min(1.0)
    }
}

#[derive(Clone, Debug)]
pub struct Terms {
    pub tasks: Vec<Task>,
    /// The level's usual goal has to be met too.
    pub needs_clearing: bool,
    pub time_limit_ticks: Option<u32>,
    pub mistakes_allowed: u32,
}

impl Terms {
    /// Those of a level that sets none.
    pub(super) fn usual() -> Self {
        Self::new(None, None)
    }

    pub(super) fn new(goal: Option<&GoalDef>, time_limit: Option<Period>) -> Self {
        let goal = goal.cloned().unwrap_or_default();
        let tasks = goal.demands().into_iter().map(|demand| Task {
            measure: demand.measure,
            wanted: demand.wanted,
            done: 0,
        });

        Self {
            tasks: tasks.collect(),
            needs_clearing: goal.needs_clearing(),
            time_limit_ticks: time_limit.map(Period::ticks),
            mistakes_allowed: goal.mistakes.0,
        }
    }

    pub fn are_done(&self) -> bool {
        self.tasks.iter().all(Task::is_done)
    }

    /// The mean over the tasks, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        let total: f32 = self.tasks.iter().map(Task::share_done).sum();
        total / self.tasks.len().max(1) as f32
    }

    /// Whether staying alive is all that there is left to do.
    pub(super) fn want_only_time(&self) -> bool {
        let mut open = self.tasks.iter().filter(|task| !task.is_done());
        open.all(|task| task.measure == Measure::Ticks)
    }

    pub(super) fn measure(&mut self, player: &Player, ticks_played: u32) {
        let tally = &player.tally;
        for task in &mut self.tasks {
            task.done = match &task.measure {
                Measure::Score => player.score_gained(),
                Measure::Chain => task.done.max(player.ledger.chain().into()),
                Measure::PegsInAShot => tally.best_shot.into(),
                Measure::Pegs => tally.pegs_lit.into(),
                Measure::Stars => tally.stars_lit.into(),
                Measure::Catches => tally.catches.into(),
                Measure::Trick(name) => tally.tricks.get(name).map_or(0, |&times| times.into()),
                Measure::Kills => tally.kills.into(),
                Measure::Grazes => tally.grazes.into(),
                Measure::Medals => tally.medals.into(),
                Measure::Ticks => ticks_played.into(),
            };
        }
    }
}
