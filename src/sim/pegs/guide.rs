//! The aim guide: the real shot, played ahead on a copy of the board.

use super::{Ball, Board};
use crate::math::{Vec2, ticks};
use crate::sim::{Command, Event};

/// The furthest that a guide looks ahead.
const GUIDE_TICKS: u32 = ticks(3.0);

/// The way that a ball launched now would take, up to the first thing it touches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// The ball's place after each tick.
    pub points: Vec<Vec2>,
    /// The solid that it touches at the last point.
    pub contact: Option<usize>,
    pub radius: f32,
}

/// A guide in the making.
struct Trace {
    ball_id: u32,
    guide: Guide,
    is_finished: bool,
}

impl Trace {
    fn new(ball_id: u32) -> Self {
        Self {
            ball_id,
            guide: Guide::default(),
            is_finished: false,
        }
    }

    /// Adds the tick that `board` has just run.
    fn follow(&mut self, board: &Board) {
        if self.is_finished {
            return;
        }
        let is_own = |ball: &&Ball| ball.id == self.ball_id && ball.is_flying();
        let Some(ball) = board.balls.iter().find(is_own) else {
            self.is_finished = true;
            return;
        };

        self.guide.points.push(ball.at);
        self.guide.radius = ball.radius;
        self.guide.contact = first_solid_met(ball);
        self.is_finished = self.guide.contact.is_some();
    }
}

fn first_solid_met(ball: &Ball) -> Option<usize> {
    if let Some(contact) = ball.contacts.first() {
        return Some(contact.solid);
    }
    // A fireball stops for nothing, so its guide goes on through the pegs.
    if ball.powers.burning {
        return None;
    }
    ball.powers.inside.first().copied()
}

/// The guides for one aim, worked out a tick at a time. On a board with thousands of moving parts,
/// that takes many frames.
pub struct GuideTracer {
    board: Board,
    aim: f32,
    traces: Vec<Trace>,
    ticks_left: u32,
}

impl GuideTracer {
    /// Follows each ball of the first volley, as if `fire` were released at `aim` on the next tick.
    pub fn new(board: &Board, aim: f32) -> Self {
        let mut board = board.clone();
        board.armed = true;

        let ball_count = board.player().gun().muzzles.len() as u32;
        let ball_ids = board.next_ball_id..board.next_ball_id + ball_count;
        Self {
            traces: ball_ids.map(Trace::new).collect(),
            board,
            aim,
            ticks_left: GUIDE_TICKS,
        }
    }

    pub fn aim(&self) -> f32 {
        self.aim
    }

    /// Plays one tick, and returns whether there are more.
    pub fn step(&mut self) -> bool {
        if self.is_done() {
            return false;
        }

        let events = self.board.step(Command::default().aimed(self.aim));
        let was_knocked = events
            .iter()
            .any(|event| matches!(event, Event::MissileHit { .. }));
        for trace in &mut self.traces {
            trace.follow(&self.board);
        }

        self.ticks_left -= 1;
        if was_knocked || self.traces.iter().all(|trace| trace.is_finished) {
            self.ticks_left = 0;
        }
        !self.is_done()
    }

    pub fn is_done(&self) -> bool {
        self.ticks_left == 0
    }

    /// As far as they have got.
    pub fn guides(&self) -> Vec<Guide> {
        self.traces
            .iter()
            .map(|trace| trace.guide.clone())
            .collect()
    }
}

impl Board {
    /// All that a [`GuideTracer`] would find. There are none while a shot is under way.
    pub fn guides(&self, aim: f32) -> Vec<Guide> {
        if !self.is_ready() {
            return Vec::new();
        }

        let mut tracer = GuideTracer::new(self, aim);
        while tracer.step() {}
        tracer.guides()
    }
}
