//! One turn on a board as a bot plays it, and what trying it on a copy shows it to be worth.

use crate::math::{smooth, ticks};
use crate::sim::pegs::{Ball, Board};
use crate::sim::{Button, Command, EndReason, Event, Outcome};

/// How long a bot takes over its aim, which also lets the last turn's ripple finish.
const AIM_TICKS: u32 = ticks(0.8);
/// The level that a bot charges to.
const CHARGE_LEVEL: u32 = 2;

/// What things are worth to a bot, beside a hit on a peg that must be lit.
const REQUIRED_PEG_WORTH: f32 = 1.0;
const OTHER_PEG_WORTH: f32 = 0.1;
const POWERUP_WORTH: f32 = 1.5;
const BALL_WORTH: f32 = 1.5;
const CHECKPOINT_WORTH: f32 = 2.0;
const GATE_WORTH: f32 = 3.0;
/// A pickup or a full set of checkpoints, and as much again for each ball that it gives.
const PRIZE_WORTH: f32 = 3.0;
const WIN_WORTH: f32 = 1_000.0;
/// All of a goal's tasks, and one mistake that does not yet lose the board.
const TASKS_WORTH: f32 = 200.0;
const MISTAKE_WORTH: f32 = -50.0;

/// How often a bot looks whether a laser lines up, and at how many balls.
const LASER_GLANCE_TICKS: u32 = ticks(0.125);
const MOST_BALLS_WATCHED: usize = 4;
/// For this much of a flight, a bot holds out for a laser that lights two pegs.
const LASER_PATIENCE_TICKS: u32 = ticks(1.5);
/// A bomb is kept until this few pegs must still be lit, or the balls are running out.
const FEW_PEGS: u32 = 3;

/// One turn, from aiming to the bucket.
#[derive(Clone, Copy)]
pub(super) struct ShotPlan {
    start_tick: u32,
    /// How long after the start the ball is launched.
    aim_ticks: u32,
    /// For how much of that `fire` is held.
    held_ticks: u32,
    /// Where the launcher points at the start.
    start_angle: f32,
    /// Where it points at the launch.
    pub angle: f32,
}

/// What a plan achieved on a copy of the board.
#[derive(Clone)]
pub(super) struct Trial {
    pub plan: ShotPlan,
    pub pegs_hit: Vec<usize>,
    /// The worth of all that happened.
    pub worth: f32,
    /// The player's score afterwards.
    pub score: u64,
    /// How many pegs must still be lit afterwards.
    pub required_left: u32,
    /// How far along the goal's tasks are afterwards, from 0 to 1.
    pub tasks_done: f32,
    /// It made a mistake, or lost the board.
    pub went_wrong: bool,
}

impl ShotPlan {
    /// A shot at `angle`, after waiting `extra_ticks` longer than it needs to.
    pub fn new(board: &Board, angle: f32, extra_ticks: u32) -> Self {
        let gun = board.player().gun();
        let held_ticks = if gun.charges() {
            CHARGE_LEVEL * gun.charge_ticks
        } else {
            1
        };

        Self {
            start_tick: board.tick(),
            aim_ticks: AIM_TICKS.max(held_ticks + 1) + extra_ticks,
            held_ticks,
            start_angle: board.aim(),
            angle,
        }
    }

    /// The command for the board's next tick.
    pub fn command(self, board: &Board) -> Command {
        let ledger = &board.player().ledger;
        let rules = ledger.rules();
        let elapsed = board.tick() - self.start_tick;

        let share_turned = smooth(elapsed as f32 / AIM_TICKS as f32);
        let aim = self.start_angle + (self.angle - self.start_angle) * share_turned;
        let mut command = Command::default().aimed(aim);

        let press_tick = self.aim_ticks - self.held_ticks;
        if (press_tick..self.aim_ticks).contains(&elapsed) {
            command = command.with(Button::Fire);
        }
        if elapsed == 1 && ledger.hyper_ready() {
            command = command.with(rules.gauge.button.into());
        }

        let flown_ticks = elapsed.saturating_sub(self.aim_ticks);
        if flown_ticks.is_multiple_of(LASER_GLANCE_TICKS) && laser_lines_up(board, flown_ticks) {
            command = command.with(rules.items.bombs.button.into());
        }
        command
    }

    pub fn is_over(self, board: &Board) -> bool {
        if board.goal().outcome() != Outcome::Running {
            return true;
        }
        let has_launched = board.tick() - self.start_tick > self.aim_ticks;
        has_launched && board.is_ready()
    }
}

/// A plan being tried on a copy of the board.
pub(super) struct TrialShot {
    copy: Box<Board>,
    trial: Trial,
}

impl TrialShot {
    pub fn new(plan: ShotPlan, board: &Board) -> Self {
        let trial = Trial {
            plan,
            pegs_hit: Vec::new(),
            worth: 0.0,
            score: 0,
            required_left: 0,
            tasks_done: 0.0,
            went_wrong: false,
        };
        Self {
            copy: Box::new(board.clone()),
            trial,
        }
    }

    /// Plays one tick, and returns the result once the turn is over. `board` is the original.
    pub fn step(&mut self, board: &Board) -> Option<Trial> {
        let Self { copy, trial } = self;

        if trial.plan.is_over(copy) {
            let shooter = &copy.players()[board.player().id];
            let score = shooter.ledger.score();
            let mistakes = shooter.tally.mistakes - board.player().tally.mistakes;
            let worth = if board.is_duel() {
                (score - board.player().ledger.score()) as f32
            } else {
                trial.worth + progress_worth(board, copy) + MISTAKE_WORTH * mistakes as f32
            };

            return Some(Trial {
                worth,
                score,
                tasks_done: copy.goal().terms().share_done(),
                went_wrong: mistakes > 0 || copy.goal().outcome() == Outcome::Lost,
                required_left: copy.quota().left,
                ..trial.clone()
            });
        }

        let command = trial.plan.command(copy);
        for event in copy.step(command) {
            if let Event::PegHit { peg, .. } = event {
                trial.pegs_hit.push(*peg);
            }
            trial.worth += event_worth(event, board);
        }
        None
    }
}

/// The pegs that a shot at `angle` would hit.
pub(super) fn pegs_hit(board: &Board, angle: f32) -> Vec<usize> {
    let mut shot = TrialShot::new(ShotPlan::new(board, angle, 0), board);
    loop {
        if let Some(trial) = shot.step(board) {
            return trial.pegs_hit;
        }
    }
}

fn event_worth(event: &Event, board: &Board) -> f32 {
    match event {
        Event::PegHit { peg, .. } if board.is_required(*peg) => REQUIRED_PEG_WORTH,
        Event::PegHit { .. } => OTHER_PEG_WORTH,
        Event::Powerup { .. } => POWERUP_WORTH,
        Event::Catch { .. } | Event::FreeBall => BALL_WORTH,
        Event::GateOpen { .. } => GATE_WORTH,
        Event::Pickup { balls, .. } | Event::CheckpointsDone { balls, .. } => {
            PRIZE_WORTH * (1 + balls) as f32
        }
        _ => 0.0,
    }
}

/// The worth of the checkpoints that a turn gained or lost, of its tasks, and of a win.
fn progress_worth(before: &Board, after: &Board) -> f32 {
    let passed = |board: &Board| board.features().checkpoints_passed as f32;
    let tasks_done = |board: &Board| board.goal().terms().share_done();

    let mut worth = CHECKPOINT_WORTH * (passed(after) - passed(before));
    worth += TASKS_WORTH * (tasks_done(after) - tasks_done(before));
    if after.goal().is_won_or_sure() {
        worth += WIN_WORTH;
    } else if after.goal().end_reason() == Some(EndReason::Mistake) {
        worth -= WIN_WORTH;
    }
    worth
}

/// Whether some ball's laser would light enough pegs to be worth firing now.
fn laser_lines_up(board: &Board, flown_ticks: u32) -> bool {
    board
        .balls()
        .iter()
        .filter(|ball| board.can_fire_laser(ball))
        .take(MOST_BALLS_WATCHED)
        .any(|ball| is_worth_firing(board, ball, flown_ticks))
}

/// A ball's own laser is used before the ball is lost. A bomb is kept for the last few pegs that
/// matter.
fn is_worth_firing(board: &Board, ball: &Ball, flown_ticks: u32) -> bool {
    let required_left = board.quota().left;

    let costs_a_bomb = !ball.laser_ready;
    if costs_a_bomb && required_left > FEW_PEGS && board.player().balls_left > 1 {
        return false;
    }

    let pegs_wanted = if ball.laser_ready && flown_ticks < LASER_PATIENCE_TICKS {
        required_left.clamp(1, 2)
    } else {
        1
    };
    let pegs_in_reach = board
        .laser_reach(ball.at)
        .into_iter()
        .filter_map(|(_, peg)| peg)
        .filter(|&peg| board.is_required(peg))
        .count();
    pegs_in_reach as u32 >= pegs_wanted
}
