//! Keeps every ball on the board and every turn finite, whatever the board is like.
//!
//! A ball that stops is first freed of lit pegs, then nudged, and at last lifted out to a bucket.

use super::Board;
use crate::math::{Vec2, down, ticks, up, vec2};
use crate::sim::Event;

/// A ball that stays within this distance for `STILL_TICKS` has stopped.
const STILL_DISTANCE: f32 = 14.0;
const STILL_TICKS: u32 = ticks(0.9);
const NUDGE_SPEED: f32 = 260.0;
const MOST_NUDGES: u32 = 3;
/// A ball that gets no lower and hits no new peg for this long is in a loop.
const LOOP_TICKS: u32 = ticks(6.0);
/// Turns are promised to end within 30 s, and twice that on a large board.
const TURN_TICKS: u32 = ticks(28.0);
/// Blast waves that are still going this long after the balls were called in are stopped.
const SHOCKWAVE_GRACE_TICKS: u32 = ticks(1.5);
/// A ball sunk this far into a solid is being crushed.
const PINCH_DEPTH: f32 = 1.5;

/// How a ball has been getting on.
#[derive(Clone, Debug)]
pub(super) struct StallWatch {
    anchor: Vec2,
    still_ticks: u32,
    lowest: f32,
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

    pub fn reset(&mut self) {
        (self.idle_ticks, self.nudges) = (0, 0);
    }

    fn follow(&mut self, at: Vec2) {
        self.still_ticks += 1;
        self.idle_ticks += 1;
        if at.distance(self.anchor) > STILL_DISTANCE {
            (self.anchor, self.still_ticks) = (at, 0);
        }
        if at.y > self.lowest + STILL_DISTANCE {
            self.lowest = at.y;
            self.reset();
        }
    }
}

impl Board {
    pub(super) fn free_stuck_balls(&mut self) {
        let limit = TURN_TICKS * if self.def.is_large() { 2 } else { 1 };
        let turn_ticks = self.turn.as_ref().map_or(0, |turn| turn.ticks);
        if turn_ticks >= limit + SHOCKWAVE_GRACE_TICKS {
            self.shockwaves.clear();
        }
        if turn_ticks >= limit {
            self.call_off_volleys();
        }
        for index in self.flying_balls() {
            self.ease_pinch(index);
            let inside = self.inside_board(self.balls[index].at, self.balls[index].radius);
            let ball = &mut self.balls[index];
            ball.at = inside;
            ball.stall_watch.follow(ball.at);
            let stopped = ball.stall_watch.still_ticks >= STILL_TICKS;
            if turn_ticks >= limit
                || ball.stall_watch.idle_ticks >= LOOP_TICKS
                || stopped && ball.stall_watch.nudges >= MOST_NUDGES
            {
                self.rescue(index);
            } else if stopped {
                self.loosen(index);
            }
        }
    }

    fn call_off_volleys(&mut self) {
        self.players[self.at_launcher].fire_control = Default::default();
        self.turn.iter_mut().for_each(|turn| turn.follow_ups = 0);
    }

    fn inside_board(&self, at: Vec2, radius: f32) -> Vec2 {
        let margin = Vec2::splat(radius - 1.0);
        at.clamp(margin, self.def.size.0 - margin)
    }

    /// Lets a ball slip past moving solids instead of being pressed through a fixed one.
    fn ease_pinch(&mut self, index: usize) {
        let ball = &self.balls[index];
        let (mut deepest, mut on_mover) = (0.0f32, false);
        let near = ball
            .body
            .into_iter()
            .flat_map(|body| self.physics.near(body));
        for solid in near
            .filter(|&solid| !ball.passes(solid, &self.pegs))
            .map(|solid| &self.solids[solid])
        {
            let depth = ball.radius - solid.surface(self.tick + 1, ball.at).distance;
            deepest = deepest.max(depth);
            on_mover |= depth > -0.5 && solid.placed.motion.is_some();
        }
        self.balls[index].pinched = on_mover && (ball.pinched || deepest > PINCH_DEPTH);
    }

    fn loosen(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        ball.stall_watch.still_ticks = 0;
        let mut freed = false;
        for &peg in &self.lit {
            if self.solids[peg].surface(self.tick, ball.at).distance < ball.radius + STILL_DISTANCE
            {
                self.pegs[peg].vanish_tick = self.tick;
                freed = true;
            }
        }
        if !freed {
            ball.stall_watch.nudges += 1;
            ball.velocity += up(self.rng.sign() * self.rng.between(25.0, 55.0)) * NUDGE_SPEED;
            self.events.push(Event::Nudge { at: ball.at });
        }
    }

    fn rescue(&mut self, index: usize) {
        let (from, width) = (self.balls[index].at, self.def.bucket_width());
        let to = vec2(
            ((from.x / width).floor() + 0.5) * width,
            self.capture_line() + 1.0,
        );
        self.balls[index].jump(to, Vec2::ZERO);
        self.balls[index].powers.bounces = 0;
        self.events.push(Event::Rescue { from, to });
    }

    /// Lindslay Mode: the live ball jumps to the cursor and hangs there.
    pub(super) fn teleport(&mut self, cursor: Option<Vec2>) {
        let (Some(index), Some(cursor)) =
            (self.balls.iter().position(|ball| ball.is_flying()), cursor)
        else {
            return;
        };
        let to = self.clear_place_near(cursor, self.balls[index].radius);
        let ball = &mut self.balls[index];
        self.events.push(Event::Teleport { from: ball.at, to });
        ball.jump(to, Vec2::ZERO);
        ball.stall_watch = StallWatch::new(to);
        self.players[ball.owner].tally.assisted = true;
    }

    /// The place nearest to `wanted` where a ball is on the board and touches nothing.
    pub(super) fn clear_place_near(&self, wanted: Vec2, ball_radius: f32) -> Vec2 {
        let radius = ball_radius + 1.0;
        let wanted = wanted.clamp(Vec2::splat(radius), self.def.size.0 - radius);
        let is_clear = |at: &Vec2| {
            *at == self.inside_board(*at, ball_radius)
                && self.solids().all(|(_, solid, standing)| {
                    !standing || solid.surface(self.tick, *at).distance >= radius - 0.5
                })
        };
        // Rings of ever wider spacing, each tried from the top so that a ball is set on a solid, not under it.
        let rings = (0..60).map(|ring| (ring * (ring + 6)) as f32 / 3.0);
        let mut places = rings.flat_map(|distance| {
            (0..16).map(move |step| wanted - down(22.5 * step as f32) * distance)
        });
        places
            .find(is_clear)
            .unwrap_or(vec2(wanted.x, self.capture_line() + 1.0))
    }
}
