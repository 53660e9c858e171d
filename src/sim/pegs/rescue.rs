//! Keeps every ball on the board and every turn finite, whatever the board is like.
//!
//! A ball that stops is first freed of lit pegs, then nudged, and at last lifted out to a bucket.

use super::Board;
use crate::math::{Vec2, ticks, up, vec2};
use crate::sim::Event;
use crate::sim::weapons::FireControl;

/// A ball that stays within this distance for `STILL_TICKS` has stopped.
const STILL_DISTANCE: f32 = 14.0;
const STILL_TICKS: u32 = ticks(0.9);

const NUDGE_SPEED: f32 = 260.0;
/// A nudge leans to one side of straight up, by an angle between these.
const LEAST_NUDGE_DEGREES: f32 = 25.0;
const MOST_NUDGE_DEGREES: f32 = 55.0;
const MOST_NUDGES: u32 = 3;

/// A ball that gets no lower and hits no new peg for this long is in a loop.
const LOOP_TICKS: u32 = ticks(6.0);
/// Turns are promised to end within 30 s, and twice that on a large board.
const TURN_TICKS: u32 = ticks(28.0);
/// Shockwaves that are still going this long after the balls were called in are stopped.
const SHOCKWAVE_GRACE_TICKS: u32 = ticks(1.5);

/// A ball sunk this far into a solid is being crushed.
const PINCH_DEPTH: f32 = 1.5;
/// A ball this near a solid is still against it.
const TOUCHING_GAP: f32 = 0.5;
/// How far a ball may sink into the board's edge.
const EDGE_GIVE: f32 = 1.0;

/// How a ball has been getting on.
#[derive(Clone, Debug)]
pub(super) struct StallWatch {
    /// The place that it has stayed near, and for how long.
    anchor: Vec2,
    still_ticks: u32,
    /// The furthest down the board that it has been.
    lowest: f32,
    /// The ticks and the nudges since it last got anywhere.
    idle_ticks: u32,
    nudges: u32,
}

impl StallWatch {
    pub fn new(at: Vec2) -> Self {
        Self {
            anchor: at,
            still_ticks: 0,
            lowest: at.y,
            idle_ticks: 0,
            nudges: 0,
        }
    }

    /// The ball has got somewhere.
    pub fn reset(&mut self) {
        self.idle_ticks = 0;
        self.nudges = 0;
    }

    fn follow(&mut self, at: Vec2) {
        self.still_ticks += 1;
        self.idle_ticks += 1;

        if at.distance(self.anchor) > STILL_DISTANCE {
            self.anchor = at;
            self.still_ticks = 0;
        }
        if at.y > self.lowest + STILL_DISTANCE {
            self.lowest = at.y;
            self.reset();
        }
    }

    fn has_stopped(&self) -> bool {
        self.still_ticks >= STILL_TICKS
    }

    fn needs_rescue(&self) -> bool {
        let is_looping = self.idle_ticks >= LOOP_TICKS;
        let is_wedged = self.has_stopped() && self.nudges >= MOST_NUDGES;
        is_looping || is_wedged
    }
}

impl Board {
    pub(super) fn free_stuck_balls(&mut self) {
        let limit = self.turn_limit_ticks();
        let is_overdue = self.turn_ticks() >= limit;
        if is_overdue {
            self.call_off_volleys();
        }
        if self.turn_ticks() >= limit + SHOCKWAVE_GRACE_TICKS {
            self.shockwaves.clear();
        }

        for index in self.flying_balls() {
            self.ease_pinch(index);

            let at = self.inside_board(self.balls[index].at, self.balls[index].radius);
            let ball = &mut self.balls[index];
            ball.at = at;
            ball.stall_watch.follow(at);

            if is_overdue || ball.stall_watch.needs_rescue() {
                self.rescue(index);
            } else if ball.stall_watch.has_stopped() {
                self.loosen(index);
            }
        }
    }

    fn turn_limit_ticks(&self) -> u32 {
        if self.def.is_large() {
            2 * TURN_TICKS
        } else {
            TURN_TICKS
        }
    }

    fn call_off_volleys(&mut self) {
        self.players[self.at_launcher].fire_control = FireControl::default();
        if let Some(turn) = &mut self.turn {
            turn.follow_ups = 0;
        }
    }

    /// The place nearest to `at` where a ball is within the board's edges.
    pub(super) fn inside_board(&self, at: Vec2, radius: f32) -> Vec2 {
        let margin = Vec2::splat(radius - EDGE_GIVE);
        at.clamp(margin, self.def.size.0 - margin)
    }

    /// Lets a ball slip past moving solids instead of being pressed through a fixed one.
    fn ease_pinch(&mut self, index: usize) {
        let ball = &self.balls[index];
        let Some(body) = ball.body else {
            return;
        };

        let mut is_crushed = false;
        let mut is_against_mover = false;
        for near in self.physics.near(body) {
            if ball.passes(near, &self.pegs) {
                continue;
            }
            let solid = &self.solids[near];
            let depth = ball.radius - solid.surface(self.tick + 1, ball.at).distance;
            is_crushed |= depth > PINCH_DEPTH;
            is_against_mover |= depth > -TOUCHING_GAP && solid.placed.motion.is_some();
        }

        let ball = &mut self.balls[index];
        ball.pinched = is_against_mover && (ball.pinched || is_crushed);
    }

    /// Removes the lit pegs around a ball that has stopped. If there are none, nudges it.
    fn loosen(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        ball.stall_watch.still_ticks = 0;

        let reach = ball.radius + STILL_DISTANCE;
        let mut freed = false;
        for &peg in &self.lit {
            if self.solids[peg].surface(self.tick, ball.at).distance < reach {
                self.pegs[peg].vanish_tick = self.tick;
                freed = true;
            }
        }

        if !freed {
            self.nudge(index);
        }
    }

    fn nudge(&mut self, index: usize) {
        let side = self.rng.sign();
        let lean = self.rng.between(LEAST_NUDGE_DEGREES, MOST_NUDGE_DEGREES);

        let ball = &mut self.balls[index];
        ball.stall_watch.nudges += 1;
        ball.velocity += up(side * lean) * NUDGE_SPEED;
        self.events.push(Event::Nudge { at: ball.at });
    }

    /// Lifts a ball out, and sets it in the middle of the bucket below.
    pub(super) fn rescue(&mut self, index: usize) {
        let from = self.balls[index].at;
        let width = self.def.bucket_width();
        let bucket = (from.x / width).floor();
        let to = vec2((bucket + 0.5) * width, self.just_below_capture_line());

        let ball = &mut self.balls[index];
        ball.jump(to, Vec2::ZERO);
        ball.powers.bounces = 0;
        self.events.push(Event::Rescue { from, to });
    }
}
