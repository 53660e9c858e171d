//! A ball in play, and its way into a bucket.

use rapier2d::prelude::RigidBodyHandle;

use super::rescue::StallWatch;
use super::tricks::BallHistory;
use super::{Board, Peg, Powers};
use crate::content::board::RIM_HEIGHT;
use crate::math::{TICK_SECONDS, Vec2, ticks, vec2};
use crate::sim::{Event, PlayerId};

/// The most balls in play at once.
pub const MAX_BALLS: usize = 64;
/// A bouncy ball leaves a bucket's mouth at least this fast.
const REBOUND_SPEED: f32 = 680.0;

/// How long a captured ball takes to come to rest.
const SETTLE_TICKS: u32 = ticks(0.35);

/// A ball in play.
#[derive(Clone, Debug)]
pub struct Ball {
    /// Counts up from 0 through the attempt.
    pub id: u32,
    pub owner: PlayerId,
    pub radius: f32,
    pub powers: Powers,
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub velocity: Vec2,
    /// It still has the board's own laser.
    pub laser_ready: bool,
    /// `None` once a bucket has captured it.
    pub(super) body: Option<RigidBodyHandle>,
    /// Solids touched lately, and when, so that one contact counts once.
    pub(super) touching: Vec<(usize, u32)>,
    /// Moving solids pass through it, because one was crushing it.
    pub(super) pinched: bool,
    /// It came out of a portal, and has not yet left its mouth.
    pub(super) in_portal: bool,
    /// The checkpoint that it is inside.
    pub(super) in_checkpoint: Option<usize>,
    pub(super) stall_watch: StallWatch,
    pub(super) history: BallHistory,
    settling_ticks: u32,
}

/// Who a hit on a peg is credited to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hitter {
    pub player: PlayerId,
    /// The volley of the shot that made the hit.
    pub volley: u32,
}

impl Ball {
    pub(super) fn hitter(&self) -> Hitter {
        Hitter {
            player: self.owner,
            volley: self.powers.volley,
        }
    }

    /// Whether a solid is a peg that it goes through.
    pub(super) fn passes(&self, solid: usize, pegs: &[Peg]) -> bool {
        pegs.get(solid)
            .is_some_and(|peg| self.powers.passes(solid, peg))
    }

    pub fn is_flying(&self) -> bool {
        self.body.is_some()
    }

    /// Moves it without passing through what lies between.
    pub(super) fn jump(&mut self, to: Vec2, velocity: Vec2) {
        (self.at, self.previous, self.velocity) = (to, to, velocity);
    }
}

impl Board {
    /// Returns whether there was room for it.
    pub(super) fn add_ball(
        &mut self,
        owner: PlayerId,
        at: Vec2,
        velocity: Vec2,
        radius: f32,
        powers: Powers,
    ) -> bool {
        if self.balls.len() >= MAX_BALLS {
            return false;
        }
        self.balls.push(Ball {
            id: self.next_ball_id,
            owner,
            at,
            previous: at,
            velocity,
            radius,
            powers,
            laser_ready: self.def.laser.is_some(),
            body: Some(self.physics.add_ball(radius)),
            touching: Vec::new(),
            pinched: false,
            in_portal: false,
            in_checkpoint: None,
            stall_watch: StallWatch::new(at),
            history: BallHistory::default(),
            settling_ticks: 0,
        });
        self.next_ball_id += 1;
        true
    }

    pub(super) fn remove_ball(&mut self, index: usize) {
        self.balls
            .remove(index)
            .body
            .into_iter()
            .for_each(|body| self.physics.remove_ball(body));
    }

    /// The places in the list of those balls that no bucket has captured.
    pub(super) fn flying_balls(&self) -> Vec<usize> {
        (0..self.balls.len())
            .filter(|&index| self.balls[index].is_flying())
            .collect()
    }

    /// The height below which a ball is captured.
    pub(super) fn capture_line(&self) -> f32 {
        self.def.size.0.y - RIM_HEIGHT + 10.0
    }

    /// Ends spent fragments, and sees to each ball that is below the rims.
    pub(super) fn settle_balls(&mut self) {
        let (capture_line, finale) = (self.capture_line(), self.is_finale());
        for index in (0..self.balls.len()).rev() {
            let ball = &mut self.balls[index];
            let low = ball.at.y > capture_line;
            if let Some(ticks) = &mut ball.powers.fragment_ticks {
                *ticks -= 1;
                if *ticks == 0 || low {
                    self.events.push(Event::ShotStopped { at: ball.at });
                    self.remove_ball(index);
                }
            } else if !ball.is_flying() {
                self.come_to_rest(index);
            } else if low && ball.powers.bounces > 0 && !finale {
                ball.powers.bounces -= 1;
                (ball.at.y, ball.velocity.y) =
                    (capture_line, -ball.velocity.y.abs().max(REBOUND_SPEED));
                ball.stall_watch.reset();
                self.events.push(Event::Rebound { at: ball.at });
            } else if let Some(body) = ball.body.take_if(|_| low) {
                self.physics.remove_ball(body);
            }
        }
    }

    /// Eases a captured ball to the floor of its bucket, and scores that.
    fn come_to_rest(&mut self, index: usize) {
        let (def, ball) = (&self.def, &mut self.balls[index]);
        let width = def.bucket_width();
        let bucket = ((ball.at.x / width) as usize).min(def.buckets.len() - 1);
        let (left, margin) = (bucket as f32 * width, ball.radius + 6.0);
        let ahead =
            (ball.at.x + ball.velocity.x * 0.05).clamp(left + margin, left + width - margin);
        ball.previous = ball.at;
        ball.at += (vec2(ahead, def.size.0.y - ball.radius - 2.0) - ball.at) * 0.1;
        ball.velocity = (ball.at - ball.previous) / TICK_SECONDS * 0.5;
        ball.settling_ticks += 1;
        if ball.settling_ticks >= SETTLE_TICKS {
            let Ball { at, owner, .. } = self.balls.remove(index);
            let points = self.award(owner, self.bucket_value(bucket));
            self.events.push(Event::Bucket { bucket, at, points });
        }
    }
}
