//! The aim guide: the real shot, played ahead on a copy of the board.

use super::Board;
use crate::math::{Vec2, ticks};
use crate::sim::{Command, Event};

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

impl Board {
    /// A guide for each ball of the first volley, as if `fire` were released at `aim` on the next tick.
    pub fn guides(&self, aim: f32) -> Vec<Guide> {
        if !self.is_ready() {
            return Vec::new();
        }
        let mut copy = self.clone();
        copy.armed = true;
        let mut guides = vec![Guide::default(); self.player().gun().muzzles.len()];
        let mut open: Vec<usize> = (0..guides.len()).collect();
        for _ in 0..GUIDE_TICKS {
            let knocked = copy
                .step(Command::default().aimed(aim))
                .iter()
                .any(|it| matches!(it, Event::MissileHit { .. }));
            open.retain(|&place| {
                let id = self.next_ball_id + place as u32;
                let Some(ball) = copy
                    .balls
                    .iter()
                    .find(|ball| ball.id == id && ball.is_flying())
                else {
                    return false;
                };
                let guide = &mut guides[place];
                guide.points.push(ball.at);
                guide.radius = ball.radius;
                // A fireball stops for nothing, so its guide goes on through the pegs.
                let entered = ball.powers.inside.first().filter(|_| !ball.powers.burning);
                guide.contact = ball
                    .touching
                    .first()
                    .map(|(solid, _)| solid)
                    .or(entered)
                    .copied();
                guide.contact.is_none()
            });
            if open.is_empty() || knocked {
                break;
            }
        }
        guides
    }
}
