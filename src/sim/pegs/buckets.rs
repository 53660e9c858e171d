//! What becomes of a ball that falls below the rims.

use super::{Ball, Board};
use crate::content::board::RIM_HEIGHT;
use crate::math::{TICK_SECONDS, ticks, vec2};
use crate::sim::Event;
use crate::sim::weapons::Deed;

/// How far below the tops of the rims a ball is captured.
const CAPTURE_DEPTH: f32 = 10.0;
/// A bouncy ball leaves a bucket's mouth at least this fast.
const REBOUND_SPEED: f32 = 680.0;

/// How long a captured ball takes to come to rest.
const SETTLE_TICKS: u32 = ticks(0.35);
/// It comes to rest this far clear of the bucket's sides, and of its floor.
const SIDE_GAP: f32 = 6.0;
const FLOOR_GAP: f32 = 2.0;
/// It makes for the place that it would drift to in this long.
const DRIFT_SECONDS: f32 = 0.05;
/// Each tick it goes this share of the way there, and keeps this share of the speed that it took.
const EASING: f32 = 0.1;
const SPEED_KEPT: f32 = 0.5;

impl Board {
    /// The height below which a ball is captured.
    pub(super) fn capture_line(&self) -> f32 {
        self.def.size.0.y - RIM_HEIGHT + CAPTURE_DEPTH
    }

    /// A height at which a ball is captured at once.
    pub(super) fn just_below_capture_line(&self) -> f32 {
        self.capture_line() + 1.0
    }

    /// Ends spent fragments, and sees to each ball that is below the rims.
    pub(super) fn settle_balls(&mut self) {
        let capture_line = self.capture_line();
        let is_finale = self.is_finale();

        for index in (0..self.balls.len()).rev() {
            let ball = &mut self.balls[index];
            let is_low = ball.at.y > capture_line;

            if let Some(ticks_left) = &mut ball.powers.fragment_ticks {
                *ticks_left -= 1;
                if *ticks_left == 0 || is_low {
                    self.events.push(Event::ShotStopped { at: ball.at });
                    self.remove_ball(index);
                }
            } else if !ball.is_flying() {
                self.come_to_rest(index);
            } else if is_low && ball.powers.bounces > 0 && !is_finale {
                self.rebound(index);
            } else if is_low {
                self.capture(index);
            }
        }
    }

    fn rebound(&mut self, index: usize) {
        let capture_line = self.capture_line();
        let ball = &mut self.balls[index];
        let speed = ball.velocity.y.abs().max(REBOUND_SPEED);

        ball.powers.bounces -= 1;
        self.players[ball.owner].tally.deeds.add(Deed::Bounce, 1);
        ball.at.y = capture_line;
        ball.velocity.y = -speed;
        ball.stall_watch.reset();
        self.events.push(Event::Rebound { at: ball.at });
    }

    /// Ends a ball's flight.
    fn capture(&mut self, index: usize) {
        if let Some(body) = self.balls[index].body.take() {
            self.physics.remove_ball(body);
        }
    }

    /// Eases a captured ball to the floor of its bucket, and scores that.
    fn come_to_rest(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        let width = self.def.bucket_width();
        let bucket = ((ball.at.x / width) as usize).min(self.def.buckets.len() - 1);

        let left = bucket as f32 * width;
        let margin = ball.radius + SIDE_GAP;
        let ahead = ball.at.x + ball.velocity.x * DRIFT_SECONDS;
        let resting_place = vec2(
            ahead.clamp(left + margin, left + width - margin),
            self.def.size.0.y - ball.radius - FLOOR_GAP,
        );

        ball.previous = ball.at;
        ball.at += (resting_place - ball.at) * EASING;
        ball.velocity = (ball.at - ball.previous) / TICK_SECONDS * SPEED_KEPT;
        ball.settling_ticks += 1;

        if ball.settling_ticks >= SETTLE_TICKS {
            let Ball { at, owner, .. } = self.balls.remove(index);
            let points = self.award(owner, self.bucket_value(bucket));
            self.events.push(Event::Bucket { bucket, at, points });
        }
    }
}
