//! Both bots on a board: they try shots on copies of it, and play the one that did most.

use super::Skill;
use crate::math::{smooth, ticks};
use crate::sim::pegs::Board;
use crate::sim::{Button, Command, Event, Outcome, Rng};

/// How long a bot takes over its aim, which also lets the last turn's ripple finish.
const AIM_TICKS: u32 = ticks(0.8);
/// The casual bot takes the best of this many shots that hit something, and misses by this much.
const CASUAL_SHOTS: usize = 8;
const CASUAL_ERROR_DEGREES: f32 = 1.0;
const CASUAL_MOST_TRIES: usize = 400;
/// The best bot sweeps this many angles, and sweeps again while it is behind the pace of a win.
const SWEEP_SHOTS: usize = 80;
const MOST_SWEEPS: usize = 8;
/// Stars are many and their shots long, so a coarser sweep does.
const STAR_SWEEP_SHOTS: usize = 24;
/// The level that a bot charges to.
const CHARGE: u32 = 2;
/// Beside a hit on a star, which is worth 1: another peg, a powerup and a ball.
const PEG_WORTH: f32 = 0.1;
const POWERUP_WORTH: f32 = 1.5;
const BALL_WORTH: f32 = 1.5;
/// How often a bot looks whether the laser lines up.
const LASER_GLANCE_TICKS: u32 = ticks(0.125);

/// One turn, from aiming to the bucket.
#[derive(Clone, Copy)]
pub(super) struct ShotPlan {
    start_tick: u32,
    aim_ticks: u32,
    /// For how much of that `fire` is held.
    held_ticks: u32,
    from: f32,
    angle: f32,
}

/// What a turn achieved.
#[derive(Default)]
pub(super) struct Tried {
    pub pegs_hit: Vec<usize>,
    /// Its worth, where a hit on a peg that must be cleared is 1.
    value: f32,
    points: u64,
    required_left: u32,
}

impl ShotPlan {
    pub fn new(board: &Board, angle: f32, extra_ticks: u32) -> Self {
        let gun = board.player().gun();
        let held_ticks = if gun.charges() {
            CHARGE * gun.charge_ticks
        } else {
            1
        };
        Self {
            start_tick: board.tick(),
            aim_ticks: AIM_TICKS.max(held_ticks + 1) + extra_ticks,
            held_ticks,
            from: board.aim(),
            angle,
        }
    }

    fn command(self, board: &Board) -> Command {
        let elapsed = board.tick() - self.start_tick;
        let aim = self.from + (self.angle - self.from) * smooth(elapsed as f32 / AIM_TICKS as f32);
        let firing = (self.aim_ticks - self.held_ticks..self.aim_ticks).contains(&elapsed);
        let (flown, rules) = (
            elapsed.saturating_sub(self.aim_ticks),
            board.player().ledger.rules(),
        );
        let presses = [
            (firing, Button::Fire),
            (
                elapsed == 1 && board.player().ledger.hyper_ready(),
                rules.gauge.button.into(),
            ),
            (
                flown.is_multiple_of(LASER_GLANCE_TICKS) && laser_lines_up(board, flown),
                rules.items.bombs.button.into(),
            ),
        ];
        presses
            .into_iter()
            .filter(|(wanted, _)| *wanted)
            .fold(Command::default().aimed(aim), |all, (_, it)| all.with(it))
    }

    fn is_over(self, board: &Board) -> bool {
        board.goal().outcome() != Outcome::Running
            || board.tick() - self.start_tick > self.aim_ticks && board.is_ready()
    }

    pub(crate) fn try_on(self, board: &Board) -> Tried {
        let (mut copy, mut tried) = (board.clone(), Tried::default());
        while !self.is_over(&copy) {
            let command = self.command(&copy);
            for event in copy.step(command) {
                match event {
                    Event::PegHit { peg, .. } => {
                        tried.pegs_hit.push(*peg);
                        tried.value += if board.is_required(*peg) {
                            1.0
                        } else {
                            PEG_WORTH
                        };
                    }
                    Event::Powerup { .. } => tried.value += POWERUP_WORTH,
                    Event::Catch { .. } | Event::FreeBall => tried.value += BALL_WORTH,
                    Event::GateOpen { .. } => tried.value += 3.0,
                    Event::Pickup { balls, .. } | Event::CheckpointsDone { balls, .. } => {
                        tried.value += 3.0 * (1 + balls) as f32;
                    }
                    _ => {}
                }
            }
        }
        let checkpoints =
            copy.features().checkpoints_passed as f32 - board.features().checkpoints_passed as f32;
        let cleared = if copy.quota().left == 0 { 1_000.0 } else { 0.0 };
        tried.value += 2.0 * checkpoints + cleared;
        Tried {
            points: copy.player().ledger.score(),
            required_left: copy.quota().left,
            ..tried
        }
    }
}

/// A ball's own laser is used before the ball is lost. A bomb is kept for the last few pegs that matter.
fn laser_lines_up(board: &Board, flown_ticks: u32) -> bool {
    board
        .balls()
        .iter()
        .filter(|ball| board.can_fire_laser(ball))
        .take(4)
        .any(|ball| {
            let wanted = match ball.laser_ready {
                true if flown_ticks < ticks(1.5) => board.quota().left.clamp(1, 2),
                false if board.quota().left > 3 && board.player().balls_left > 1 => return false,
                _ => 1,
            };
            let targets = board
                .laser_reach(ball.at)
                .into_iter()
                .filter_map(|(_, peg)| peg);
            targets.filter(|peg| board.is_required(*peg)).count() as u32 >= wanted
        })
}

pub(super) struct Aimer {
    skill: Skill,
    rng: Rng,
    turn: Option<ShotPlan>,
    /// The shots tried for the next turn, and how many more were tried and hit nothing.
    shots: Vec<(ShotPlan, Tried)>,
    misses: usize,
    /// Where between two steps the angles of this sweep fall.
    sweep_offset: f32,
}

fn best(shots: &[(ShotPlan, Tried)]) -> Option<&(ShotPlan, Tried)> {
    shots
        .iter()
        .max_by(|(_, a), (_, b)| a.value.total_cmp(&b.value).then(a.points.cmp(&b.points)))
}

impl Aimer {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            turn: None,
            shots: Vec::new(),
            misses: 0,
            sweep_offset: 0.0,
        }
    }

    pub fn command(&mut self, board: &Board) -> Command {
        while self.think(board) {}
        self.turn
            .map_or_else(Command::default, |turn| turn.command(board))
    }

    /// Tries one shot, and returns whether there are more to try before it can act.
    pub(crate) fn think(&mut self, board: &Board) -> bool {
        if !board.is_ready() || self.turn.is_some_and(|turn| !turn.is_over(board)) {
            return false;
        }
        self.turn = match self.skill {
            Skill::Best => self.search(board),
            Skill::Casual => self.guess(board),
        };
        if self.turn.is_some() {
            (self.shots, self.misses) = (Vec::new(), 0);
        }
        self.turn.is_none()
    }

    fn guess(&mut self, board: &Board) -> Option<ShotPlan> {
        let limit = board.def().physics.aim_limit.0;
        let turn = ShotPlan::new(board, self.rng.between(-limit, limit), 0);
        match turn.try_on(board) {
            tried if tried.value > 0.0 => self.shots.push((turn, tried)),
            _ => self.misses += 1,
        }
        (self.shots.len() == CASUAL_SHOTS || self.shots.len() + self.misses == CASUAL_MOST_TRIES)
            .then(|| {
                let angle = best(&self.shots).map_or(0.0, |(turn, _)| turn.angle);
                ShotPlan::new(board, angle + CASUAL_ERROR_DEGREES * self.rng.normal(), 0)
            })
    }

    fn search(&mut self, board: &Board) -> Option<ShotPlan> {
        let count = if board.stars_left().is_some() {
            STAR_SWEEP_SHOTS
        } else {
            SWEEP_SHOTS
        };
        let (sweep, index) = (self.shots.len() / count, self.shots.len() % count);
        if index == 0 {
            self.sweep_offset = self.rng.unit();
        }
        let share = 2.0 * (index as f32 + self.sweep_offset) / count as f32 - 1.0;
        // Waiting longer meets moving parts elsewhere.
        let turn = ShotPlan::new(
            board,
            board.def().physics.aim_limit.0 * share,
            37 * sweep as u32,
        );
        self.shots.push((turn, turn.try_on(board)));
        // Stay well ahead of an even pace, because the last pegs are the hardest.
        let target =
            board.quota().left * (board.player().balls_left - 1) / (board.player().balls_left + 1);
        let (turn, tried) = best(&self.shots).filter(|_| index + 1 == count)?;
        (tried.required_left <= target || sweep + 1 == MOST_SWEEPS).then_some(*turn)
    }
}
