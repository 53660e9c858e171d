//! The state of a bullet pattern that is part-way through, for an enemy or for a bullet.

use std::sync::Arc;

use super::steering::Steering;
use crate::content::pattern::{Pattern, Steps};
use crate::math::{Vec2, vec2};

/// How deep repeats and calls can nest.
const MAX_DEPTH: usize = 32;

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
    /// The factor for anything that is measured to the right.
    pub fn side(&self) -> f32 {
        if self.flipped { -1.0 } else { 1.0 }
    }

    /// A pattern's offset, mirrored if the firer is flipped.
    pub fn mirror(&self, offset: Vec2) -> Vec2 {
        offset * vec2(self.side(), 1.0)
    }
}

/// One list of steps being worked through.
#[derive(Clone, Debug)]
struct CallFrame {
    steps: Steps,
    /// The place in `steps` of the next to take.
    next: usize,
    /// The `i` of formulas: how many times it has been through the list.
    round: u32,
    /// How many rounds there are. `None` is for ever.
    rounds: Option<u32>,
    arguments: Arguments,
}

/// A pattern whose parameters have yet to be worked out.
#[derive(Clone, Debug)]
pub(super) struct Unstarted {
    pub pattern: Arc<Pattern>,
    /// The arguments of the pattern that it is written inside.
    pub outer: Option<Arguments>,
}

/// A pattern part-way through.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    /// The pattern, until its first run has worked out its parameters.
    pub unstarted: Option<Unstarted>,
    /// The repeats and calls that it is in, with the innermost last.
    frames: Vec<CallFrame>,
    /// The ticks until its next step.
    pub wait_ticks: u32,
    /// The direction and the speed that it last fired with, which a sequence goes on from.
    pub last_degrees: Option<f32>,
    pub last_speed: f32,
}

impl Runner {
    /// A pattern written inside another is given that one's arguments as `outer`.
    pub fn new(pattern: Arc<Pattern>, outer: Option<Arguments>) -> Self {
        Self {
            unstarted: Some(Unstarted { pattern, outer }),
            frames: Vec::new(),
            wait_ticks: 0,
            last_degrees: None,
            last_speed: 0.0,
        }
    }

    /// Starts on a list of steps. The list that it is in goes on afterwards.
    pub fn enter(&mut self, steps: &Steps, rounds: Option<u32>, arguments: Arguments) {
        let has_nothing_to_do = rounds == Some(0) || steps.is_empty();
        if has_nothing_to_do || self.frames.len() >= MAX_DEPTH {
            return;
        }

        self.frames.push(CallFrame {
            steps: steps.clone(),
            next: 0,
            round: 0,
            rounds,
            arguments,
        });
    }

    /// The next step to take, as a list and a place in it.
    pub fn advance(&mut self) -> Option<(Steps, usize)> {
        loop {
            let frame = self.frames.last_mut()?;
            let index = frame.next;
            if index < frame.steps.len() {
                frame.next += 1;
                return Some((frame.steps.clone(), index));
            }

            frame.next = 0;
            frame.round = frame.round.saturating_add(1);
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
    /// Left and right are swapped, as they were for whoever fired it.
    pub flipped: bool,
}

impl BulletProgram {
    pub fn new(runner: Runner, degrees: f32, speed: f32, flipped: bool) -> Box<Self> {
        Box::new(Self {
            runner,
            steering: Steering::new(degrees, speed),
            flipped,
        })
    }
}
