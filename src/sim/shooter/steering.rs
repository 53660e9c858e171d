//! How a bullet with a pattern of its own speeds up, turns and is pushed.

use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, down};

/// In field units a second.
pub(super) const MAX_BULLET_SPEED: f32 = 1_500.0;
/// A bullet is never quite still, so that it keeps its heading.
const LEAST_BULLET_SPEED: f32 = 0.01;

/// A change that is made a little each tick.
#[derive(Clone, Debug, Default)]
struct Change<T> {
    per_tick: T,
    ticks_left: u32,
}

impl Change<f32> {
    /// A change of `total` that takes at least one tick.
    fn spread(total: f32, ticks: u32) -> Self {
        let ticks = ticks.max(1);
        Self {
            per_tick: total / ticks as f32,
            ticks_left: ticks,
        }
    }

    fn step(&mut self, value: &mut f32) {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            *value += self.per_tick;
        }
    }
}

/// A bullet's heading and speed, and the changes to them that are under way.
#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    /// Its heading, from straight down.
    pub degrees: f32,
    /// Its pattern has asked for it to be removed.
    pub vanished: bool,
    speed: f32,
    speeding: Change<f32>,
    turning: Change<f32>,
    pushing: Change<Vec2>,
    /// A velocity that is added to its flight, and the changes to each part of that.
    drift: Vec2,
    drifting: [Change<f32>; 2],
    /// Its speed may go below 0, which takes it backward.
    pub can_reverse: bool,
}

impl Steering {
    pub fn new(degrees: f32, speed: f32) -> Self {
        Self {
            degrees,
            speed,
            ..Self::default()
        }
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn drift(&self) -> Vec2 {
        self.drift
    }

    /// `axis` is 0 for across, and 1 for down.
    pub fn change_drift(&mut self, axis: usize, to: f32, ticks: u32) {
        let to = to.clamp(-MAX_BULLET_SPEED, MAX_BULLET_SPEED);
        self.drifting[axis] = Change::spread(to - self.drift[axis], ticks);
    }

    pub fn change_speed(&mut self, to: f32, ticks: u32) {
        self.speeding = Change::spread(to - self.speed, ticks);
    }

    pub fn turn(&mut self, degrees: f32, ticks: u32) {
        self.turning = Change::spread(degrees, ticks);
    }

    pub fn push(&mut self, acceleration: Vec2, ticks: u32) {
        self.pushing = Change {
            per_tick: acceleration * TICK_SECONDS,
            ticks_left: ticks,
        };
    }

    /// Makes a tick's worth of each change, and returns the velocity.
    pub fn step(&mut self) -> Vec2 {
        self.speeding.step(&mut self.speed);
        self.turning.step(&mut self.degrees);

        if self.pushing.ticks_left > 0 {
            self.pushing.ticks_left -= 1;
            let velocity = down(self.degrees) * self.speed + self.pushing.per_tick;
            self.degrees = degrees_from_down(velocity);
            self.speed = velocity.length().min(MAX_BULLET_SPEED);
        }

        self.drifting[0].step(&mut self.drift.x);
        self.drifting[1].step(&mut self.drift.y);

        let is_reversing = self.can_reverse && self.speed < -LEAST_BULLET_SPEED;
        let speed = if is_reversing {
            self.speed
        } else {
            self.speed.max(LEAST_BULLET_SPEED)
        };
        let flight = down(self.degrees) * speed;

        // Adding 0 would turn -0 into 0, and so change the hashes of replays.
        if self.drift == Vec2::ZERO {
            flight
        } else {
            flight + self.drift
        }
    }
}
