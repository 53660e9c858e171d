//! The state of a bullet pattern that is part-way through, for an enemy or for a bullet.

use std::sync::Arc;

use super::steering::Steering;
use crate::content::pattern::{Pattern, Steps};
use crate::math::{Vec2, vec2};

/// How deep repeats and calls can nest.
const MAX_DEPTH: usize = 32;
/// The same, for a pattern that may call itself.
const MAX_RECURSIVE_DEPTH: usize = 256;
/// How deep lists that run side by side can nest.
const MAX_BRANCH_DEPTH: u8 = 8;

/// The values of a pattern's parameters.
pub(super) type Arguments = Arc<Vec<(String, f32)>>;

#[derive(Clone, Copy)]
pub(super) struct Course {
    pub degrees: f32,
    pub speed: f32,
}

impl Course {
    pub fn of(steering: &Steering) -> Option<Self> {
        steering.can_reverse.then(|| Self {
            degrees: steering.degrees,
            speed: steering.speed(),
        })
    }
}

/// Whoever runs a pattern.
pub(super) struct Firer {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Left and right are swapped.
    pub flipped: bool,
    /// Its heading from straight down and its speed, where a pattern of BulletML steers it. Unlike
    /// its velocity, these leave out its drift, and hold as it stops or reverses.
    pub course: Option<Course>,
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
#[derive(Clone, Debug, Default)]
pub(super) struct Runner {
    /// The pattern, until its first run has worked out its parameters.
    pub unstarted: Option<Unstarted>,
    /// The repeats and calls that it is in, with the innermost last.
    frames: Vec<CallFrame>,
    /// The ticks until its next step.
    pub wait_ticks: u32,
    /// The direction and the speed that it last fired with, which a sequence goes on from.
    pub last_degrees: Option<f32>,
    pub last_speed: Option<f32>,
    /// It keeps the conventions of BulletML.
    pub is_bulletml: bool,
    /// What it is running side by side, and waits for.
    pub branches: Vec<Runner>,
    /// How many runners it is a branch within.
    branch_depth: u8,
}

impl Runner {
    /// A pattern written inside another is given that one's arguments as `outer`.
    pub fn new(pattern: Arc<Pattern>, outer: Option<Arguments>) -> Self {
        Self {
            is_bulletml: pattern.is_bulletml(),
            unstarted: Some(Unstarted { pattern, outer }),
            ..Self::default()
        }
    }

    /// Starts each list of steps, to run side by side.
    pub fn branch_out(&mut self, lists: &[Steps]) {
        if self.branch_depth == MAX_BRANCH_DEPTH {
            return;
        }

        for steps in lists {
            let mut branch = Self {
                is_bulletml: self.is_bulletml,
                branch_depth: self.branch_depth + 1,
                ..Self::default()
            };
            branch.enter(steps, Some(1), self.arguments());
            self.branches.push(branch);
        }
    }

    pub fn has_ended(&self) -> bool {
        self.unstarted.is_none()
            && self.frames.is_empty()
            && self.branches.is_empty()
            && self.wait_ticks == 0
    }

    /// Forgets the lists that have nothing left, so that a pattern can end by calling itself for ever.
    pub fn leave_finished_lists(&mut self) {
        let is_finished = |frame: &mut CallFrame| {
            frame.next == frame.steps.len() && frame.rounds == Some(frame.round.saturating_add(1))
        };
        while self.frames.pop_if(is_finished).is_some() {}
    }

    /// Starts on a list of steps. The list that it is in goes on afterwards.
    pub fn enter(&mut self, steps: &Steps, rounds: Option<u32>, arguments: Arguments) {
        let has_nothing_to_do = rounds == Some(0) || steps.is_empty();
        let max_depth = if self.is_bulletml {
            MAX_RECURSIVE_DEPTH
        } else {
            MAX_DEPTH
        };
        if has_nothing_to_do || self.frames.len() >= max_depth {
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
        let mut steering = Steering::new(degrees, speed);
        steering.can_reverse = runner.is_bulletml;
        Box::new(Self {
            runner,
            steering,
            flipped,
        })
    }
}
