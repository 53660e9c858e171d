//! The state of a bullet pattern that is part-way through, for an enemy or for a bullet.

use std::sync::Arc;

use crate::content::pattern::{Pattern, Steps};
use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, down};

/// How deep repeats and calls can nest.
const MAX_DEPTH: usize = 32;
pub(super) const MAX_BULLET_SPEED: f32 = 1_500.0;

/// The values of a pattern's parameters.
pub(super) type Arguments = Arc<Vec<(String, f32)>>;

/// Whoever runs a pattern.
pub(super) struct Firer {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Left and right are swapped.
    pub flipped: bool,
    /// The id of the enemy, unless it is a bullet.
    pub enemy: Option<u32>,
}

impl Firer {
    pub fn side(&self) -> f32 {
        if self.flipped { -1.0 } else { 1.0 }
    }
}

/// One list of steps being worked through.
#[derive(Clone, Debug)]
struct CallFrame {
    steps: Steps,
    next: usize,
    /// The `i` of formulas, and how many rounds there are; `None` is for ever.
    round: u32,
    rounds: Option<u32>,
    arguments: Arguments,
}

/// A pattern part-way through.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    /// The pattern, until its first run has worked out its parameters.
    pub unstarted: Option<(Arc<Pattern>, Option<Arguments>)>,
    frames: Vec<CallFrame>,
    pub wait_ticks: u32,
    pub last_degrees: Option<f32>,
    pub last_speed: f32,
}

impl Runner {
    /// A pattern written inside another is given that one's arguments as `outer`.
    pub fn new(pattern: Arc<Pattern>, outer: Option<Arguments>) -> Self {
        Self {
            unstarted: Some((pattern, outer)),
            frames: Vec::new(),
            wait_ticks: 0,
            last_degrees: None,
            last_speed: 0.0,
        }
    }

    pub fn enter(&mut self, steps: &Steps, rounds: Option<u32>, arguments: Arguments) {
        if self.frames.len() < MAX_DEPTH && rounds != Some(0) && !steps.is_empty() {
            self.frames.push(CallFrame {
                steps: steps.clone(),
                next: 0,
                round: 0,
                rounds,
                arguments,
            });
        }
    }

    /// The next step to take, as a list and a place in it.
    pub fn advance(&mut self) -> Option<(Steps, usize)> {
        loop {
            let frame = self.frames.last_mut()?;
            if frame.next < frame.steps.len() {
                frame.next += 1;
                return Some((frame.steps.clone(), frame.next - 1));
            }
            (frame.next, frame.round) = (0, frame.round.saturating_add(1));
            if frame.rounds.is_some_and(|rounds| frame.round >= rounds) {
                self.frames.pop();
            }
        }
    }

    /// The `i` of formulas: how many rounds of the innermost repeat have finished.
    pub fn round(&self) -> u32 {
        self.frames.last().map_or(0, |frame| frame.round)
    }

    pub fn argument_values(&self) -> &[(String, f32)] {
        self.frames.last().map_or(&[], |frame| &frame.arguments)
    }

    pub fn arguments(&self) -> Arguments {
        self.frames
            .last()
            .map(|frame| frame.arguments.clone())
            .unwrap_or_default()
    }
}

/// A pattern that a bullet runs.
#[derive(Clone, Debug)]
pub(super) struct BulletProgram {
    pub runner: Runner,
    pub steering: Steering,
    pub flipped: bool,
}

impl BulletProgram {
    pub fn new(runner: Runner, degrees: f32, speed: f32, flipped: bool) -> Box<Self> {
        Box::new(Self {
            runner,
            steering: Steering {
                degrees,
                speed,
                ..Steering::default()
            },
            flipped,
        })
    }
}

/// A bullet's heading and speed, and the changes under way: each an amount a tick, and the ticks left.
#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    pub degrees: f32,
    pub vanished: bool,
    speed: f32,
    speeding: (f32, u32),
    turning: (f32, u32),
    pushing: (Vec2, u32),
}

impl Steering {
    pub fn change_speed(&mut self, to: f32, ticks: u32) {
        self.speeding = ((to - self.speed) / ticks.max(1) as f32, ticks.max(1));
    }

    pub fn turn(&mut self, degrees: f32, ticks: u32) {
        self.turning = (degrees / ticks.max(1) as f32, ticks.max(1));
    }

    pub fn push(&mut self, acceleration: Vec2, ticks: u32) {
        self.pushing = (acceleration * TICK_SECONDS, ticks);
    }

    /// Makes a tick's worth of each change, and returns the velocity.
    pub fn step(&mut self) -> Vec2 {
        for (value, (change, ticks)) in [
            (&mut self.speed, &mut self.speeding),
            (&mut self.degrees, &mut self.turning),
        ] {
            if *ticks > 0 {
                (*value, *ticks) = (*value + *change, *ticks - 1);
            }
        }
        if self.pushing.1 > 0 {
            self.pushing.1 -= 1;
            let velocity = down(self.degrees) * self.speed + self.pushing.0;
            (self.degrees, self.speed) = (
                degrees_from_down(velocity),
                velocity.length().min(MAX_BULLET_SPEED),
            );
        }
        // Never quite still, so that the bullet keeps its heading.
        down(self.degrees) * self.speed.max(0.01)
    }
}
