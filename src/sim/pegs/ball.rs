//! A ball in play, and its way into a bucket.

use rapier2d::prelude::RigidBodyHandle;

use super::Board;
use super::rescue::Progress;
use crate::content::board::RIM_HEIGHT;
use crate::math::{TICK_SECONDS, Vec2, ticks, vec2};
use crate::sim::Event;

/// How long a captured ball takes to come to rest.
const SETTLE_TICKS: u32 = ticks(0.35);

/// A ball in play.
#[derive(Clone, Debug)]
pub struct Ball {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub velocity: Vec2,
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
    pub(super) progress: Progress,
    settling_ticks: u32,
}

impl Ball {
    pub(super) fn new(at: Vec2, velocity: Vec2, body: RigidBodyHandle, laser_ready: bool) -> Self {
        Self {
            at,
            previous: at,
            velocity,
            laser_ready,
            body: Some(body),
            touching: Vec::new(),
            pinched: false,
            in_portal: false,
            in_checkpoint: None,
            progress: Progress::new(at),
            settling_ticks: 0,
        }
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
    /// The height below which a ball is captured.
    pub(super) fn capture_line(&self) -> f32 {
        self.def.size.0.y - RIM_HEIGHT + 10.0
    }

    /// Captures balls below the rims, brings them to rest, and scores their buckets.
    pub(super) fn settle_balls(&mut self) {
        let (def, capture_line) = (&self.def, self.capture_line());
        let (radius, width) = (def.physics.ball_radius.0, def.bucket_width());
        self.balls.retain_mut(|ball| {
            if ball.at.y > capture_line
                && let Some(body) = ball.body.take()
            {
                self.physics.remove_ball(body);
                return true;
            }
            if ball.is_flying() {
                return true;
            }
            let bucket = ((ball.at.x / width) as usize).min(def.buckets.len() - 1);
            let (left, margin) = (bucket as f32 * width, radius + 6.0);
            let ahead = (ball.at.x + ball.velocity.x * 0.05).clamp(left + margin, left + width - margin);
            ball.previous = ball.at;
            ball.at += (vec2(ahead, def.size.0.y - radius - 2.0) - ball.at) * 0.1;
            ball.velocity = (ball.at - ball.previous) / TICK_SECONDS * 0.5;
            ball.settling_ticks += 1;
            if ball.settling_ticks < SETTLE_TICKS {
                return true;
            }
            let points = self.ledger.award(def.buckets[bucket], &mut self.events);
            self.events.push(Event::Bucket { bucket, at: ball.at, points });
            false
        });
    }
}
