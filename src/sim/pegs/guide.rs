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

impl Board {
    /// A guide for each ball of the first volley, as if `fire` were released at `aim` on the next
    /// tick.
    pub fn guides(&self, aim: f32) -> Vec<Guide> {
        if !self.is_ready() {
            return Vec::new();
        }

        let mut copy = self.clone();
        copy.armed = true;
        let ball_count = self.player().gun().muzzles.len() as u32;
        let mut traces: Vec<Trace> = (0..ball_count)
            .map(|place| Trace::new(self.next_ball_id + place))
            .collect();

        for _ in 0..GUIDE_TICKS {
            let events = copy.step(Command::default().aimed(aim));
            let was_knocked = events
                .iter()
                .any(|event| matches!(event, Event::MissileHit { .. }));

            for trace in &mut traces {
                trace.follow(&copy);
            }
            if was_knocked || traces.iter().all(|trace| trace.is_finished) {
                break;
            }
        }
        traces.into_iter().map(|trace| trace.guide).collect()
    }
}
