//! Every bot on a board: it tries shots on copies of it, and plays the one that did most.

use super::BotKind;
use super::shot::{ShotPlan, Trial, TrialShot};
use crate::sim::pegs::Board;
use crate::sim::{Command, Rng};

/// The casual bot takes the best of this many shots that hit something.
const CASUAL_SHOTS: usize = 8;
/// It gives up looking for them after this many tries.
const MOST_GUESSES: usize = 400;
/// The standard deviation of its aim.
const CASUAL_ERROR_DEGREES: f32 = 1.0;

/// The best bot sweeps this many angles, and sweeps again while it is behind the pace of a win.
const SWEEP_SHOTS: usize = 80;
/// Stars are many and their shots long, so a coarser sweep does.
const STAR_SWEEP_SHOTS: usize = 24;
const MOST_SWEEPS: usize = 8;
/// Each sweep waits this much longer to shoot than the last, and so meets moving parts elsewhere.
const SWEEP_WAIT_TICKS: u32 = 37;

pub(super) struct Aimer {
    kind: BotKind,
    rng: Rng,
    /// The shot being played, or the last one that was. There is none while it is choosing.
    plan: Option<ShotPlan>,
    /// The shot that is being tried.
    under_way: Option<TrialShot>,
    /// The shots tried for the next turn.
    trials: Vec<Trial>,
    /// How many more were tried, and dropped because they hit nothing.
    misses: usize,
    /// From 0 to 1: how far the angles of this sweep are shifted, as a share of their spacing.
    sweep_offset: f32,
}

impl Aimer {
    pub fn new(kind: BotKind, rng: Rng) -> Self {
        Self {
            kind,
            rng,
            plan: None,
            under_way: None,
            trials: Vec::new(),
            misses: 0,
            sweep_offset: 0.0,
        }
    }

    pub fn command(&mut self, board: &Board) -> Command {
        while self.think(board) {}

        match self.plan {
            Some(plan) => plan.command(board),
            None => Command::default(),
        }
    }

    /// Tries one tick of a shot, and returns whether there is more to try before it can act.
    pub fn think(&mut self, board: &Board) -> bool {
        if !board.is_ready() || self.plan.is_some_and(|plan| !plan.is_over(board)) {
            return false;
        }

        self.plan = None;
        let mut shot = match self.under_way.take() {
            Some(shot) => shot,
            None => TrialShot::new(self.next_to_try(board), board),
        };
        let Some(trial) = shot.step(board) else {
            self.under_way = Some(shot);
            return true;
        };

        self.plan = match self.kind {
            BotKind::Best => self.judge_sweep(trial, board),
            _ => self.judge_guess(trial, board),
        };
        if self.plan.is_none() {
            return true;
        }

        self.trials.clear();
        self.misses = 0;
        false
    }

    /// The best bot tries the next shot of a sweep, and any other one at random.
    fn next_to_try(&mut self, board: &Board) -> ShotPlan {
        let limit = board.def().physics.aim_limit.0;
        if self.kind != BotKind::Best {
            return ShotPlan::new(board, self.rng.between(-limit, limit), 0);
        }

        let sweep_shots = sweep_shots(board);
        let sweep = self.trials.len() / sweep_shots;
        let shot = self.trials.len() % sweep_shots;
        if shot == 0 {
            self.sweep_offset = self.rng.unit();
        }

        // From -1 to 1 over the sweep.
        let share_of_limit = 2.0 * (shot as f32 + self.sweep_offset) / sweep_shots as f32 - 1.0;
        ShotPlan::new(
            board,
            limit * share_of_limit,
            SWEEP_WAIT_TICKS * sweep as u32,
        )
    }

    /// Returns the shot to play, once a bot that guesses has seen enough.
    fn judge_guess(&mut self, trial: Trial, board: &Board) -> Option<ShotPlan> {
        if trial.worth > 0.0 {
            self.trials.push(trial);
        } else {
            self.misses += 1;
        }

        let faculties = self.kind.faculties();
        let shots_wanted = faculties.map_or(CASUAL_SHOTS, |own| own.shots_considered);
        let tries = self.trials.len() + self.misses;
        if self.trials.len() < shots_wanted && tries < MOST_GUESSES {
            return None;
        }

        let best_angle = self.best_trial().map_or(0.0, |trial| trial.plan.angle);
        let usual_error = faculties.map_or(CASUAL_ERROR_DEGREES, |own| own.aim_error);
        let error = usual_error * self.rng.normal();
        Some(ShotPlan::new(board, best_angle + error, 0))
    }

    /// Returns the shot to play, once a sweep has ended well.
    fn judge_sweep(&mut self, trial: Trial, board: &Board) -> Option<ShotPlan> {
        self.trials.push(trial);
        if !self.trials.len().is_multiple_of(sweep_shots(board)) {
            return None;
        }

        let best = self.best_trial()?;
        let is_last_sweep = self.trials.len() == MOST_SWEEPS * sweep_shots(board);
        if keeps_pace(best, board) || is_last_sweep {
            Some(best.plan)
        } else {
            None
        }
    }

    /// The trial that was worth most. The score breaks a tie.
    fn best_trial(&self) -> Option<&Trial> {
        self.trials
            .iter()
            .max_by(|a, b| a.worth.total_cmp(&b.worth).then(a.score.cmp(&b.score)))
    }
}

fn sweep_shots(board: &Board) -> usize {
    if board.stars_left().is_some() && board.def().goal.is_none() {
        STAR_SWEEP_SHOTS
    } else {
        SWEEP_SHOTS
    }
}

/// Whether a shot does enough of what the board asks.
fn keeps_pace(trial: &Trial, board: &Board) -> bool {
    let terms = board.goal().terms();
    let clears_enough = trial.required_left <= most_pegs_to_leave(board);
    if board.is_duel() || board.def().goal.is_none() {
        return clears_enough;
    }

    // Twice an even share of what is left.
    let balls = board.player().balls_left as f32;
    let most_to_leave = (1.0 - terms.share_done()) * (balls - 2.0).max(0.0) / balls;
    let does_enough = terms.are_done() || 1.0 - trial.tasks_done <= most_to_leave;
    does_enough && (clears_enough || !terms.needs_clearing) && !trial.went_wrong
}

/// How many required pegs this turn may leave. That is well ahead of an even pace, because the last
/// pegs are the hardest.
fn most_pegs_to_leave(board: &Board) -> u32 {
    let balls = board.player().balls_left;
    board.quota().left * (balls - 1) / (balls + 1)
}
