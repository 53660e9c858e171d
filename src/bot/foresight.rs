//! The best bot in a stage: it flies ahead on copies, and keeps a course that was never hit.

use std::collections::VecDeque;

use super::pilot::Pilot;
use crate::math::ticks;
use crate::sim::shooter::Stage;
use crate::sim::{Command, Event, Rng};

/// A course is tried for this long, and then only its start is played.
const HORIZON_TICKS: u32 = ticks(2.5);
const PLAYED_TICKS: u32 = ticks(1.0);
const MOST_TRIES: u32 = 24;
/// For a goal's tasks, it compares at least this many courses.
const TASK_TRIES: u32 = 8;

/// How far the first course strays from the obvious line, and how much further each failure sends
/// the next.
const FIRST_WANDER: f32 = 5.0;
const WANDER_PER_FAILURE: f32 = 20.0;

/// A course being flown on a copy of the stage.
struct TrialFlight {
    copy: Box<Stage>,
    pilot: Pilot,
    course: Vec<Command>,
}

impl TrialFlight {
    /// Flies one tick, and returns whether it has been hit or has reached the horizon.
    fn step(&mut self) -> bool {
        let command = self.pilot.command(&self.copy);
        self.course.push(command);

        let events = self.copy.step(command);
        let was_hit = events
            .iter()
            .any(|event| matches!(event, Event::ShipHit { .. } | Event::Mistake { .. }));
        was_hit || self.course.len() == HORIZON_TICKS as usize
    }
}

pub(super) struct Foresight {
    rng: Rng,
    /// The commands of the chosen course that have yet to be given.
    plan: VecDeque<Command>,
    under_way: Option<TrialFlight>,
    /// How many courses have been tried for the next plan, and the one that lasted longest.
    tries: u32,
    longest: Vec<Command>,
    /// How far along the goal's tasks that one gets.
    tasks_done: f32,
}

impl Foresight {
    pub fn new(rng: Rng) -> Self {
        Self {
            rng,
            plan: VecDeque::new(),
            under_way: None,
            tries: 0,
            longest: Vec::new(),
            tasks_done: 0.0,
        }
    }

    pub fn command(&mut self, stage: &Stage) -> Command {
        while self.think(stage) {}
        self.plan.pop_front().unwrap_or_default()
    }

    /// Tries one tick of a course, and returns whether there is more to try before it can act.
    ///
    /// It takes the first course that reaches the horizon, or else the one that lasts longest.
    /// While the goal has tasks, the one that does most of them breaks a tie.
    pub fn think(&mut self, stage: &Stage) -> bool {
        if !self.plan.is_empty() {
            return false;
        }

        let mut flight = self
            .under_way
            .take()
            .unwrap_or_else(|| self.take_off(stage));
        let has_ended = flight.step();
        if !has_ended {
            self.under_way = Some(flight);
            return true;
        }

        self.tries += 1;
        let tasks_done = flight.copy.goal().terms().share_done();
        if (flight.course.len(), tasks_done) > (self.longest.len(), self.tasks_done) {
            self.longest = flight.course;
            self.tasks_done = tasks_done;
        }

        let is_safe = self.longest.len() == HORIZON_TICKS as usize;
        let has_compared = stage.goal().terms().are_done() || self.tries >= TASK_TRIES;
        if !(is_safe && has_compared) && self.tries < MOST_TRIES {
            return true;
        }

        self.plan
            .extend(self.longest.drain(..).take(PLAYED_TICKS as usize));
        self.tries = 0;
        false
    }

    fn take_off(&mut self, stage: &Stage) -> TrialFlight {
        let wander = FIRST_WANDER + WANDER_PER_FAILURE * self.tries as f32;
        TrialFlight {
            copy: Box::new(stage.clone()),
            pilot: Pilot::sharp(Rng::new(self.rng.bits()), wander),
            course: Vec::new(),
        }
    }
}
