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

/// How far the first course strays from the obvious line, and how much further each failure sends
/// the next.
const FIRST_WANDER: f32 = 5.0;
const WANDER_PER_FAILURE: f32 = 20.0;

pub(super) struct Foresight {
    rng: Rng,
    /// The commands of the chosen course that have yet to be given.
    plan: VecDeque<Command>,
}

impl Foresight {
    pub fn new(rng: Rng) -> Self {
        Self {
            rng,
            plan: VecDeque::new(),
        }
    }

    pub fn command(&mut self, stage: &Stage) -> Command {
        if self.plan.is_empty() {
            let mut course = self.safest_course(stage);
            course.truncate(PLAYED_TICKS as usize);
            self.plan.extend(course);
        }
        self.plan.pop_front().unwrap_or_default()
    }

    /// The first course that reaches the horizon, or else the one that lasts longest.
    fn safest_course(&mut self, stage: &Stage) -> Vec<Command> {
        let mut longest = Vec::new();
        for failures in 0..MOST_TRIES {
            let wander = FIRST_WANDER + WANDER_PER_FAILURE * failures as f32;
            let pilot = Pilot::sharp(Rng::new(self.rng.bits()), wander);

            let course = fly_until_hit(stage, pilot);
            if course.len() == HORIZON_TICKS as usize {
                return course;
            }
            if course.len() > longest.len() {
                longest = course;
            }
        }
        longest
    }
}

/// The commands that a pilot gives on a copy of the stage, up to the first hit or the horizon.
fn fly_until_hit(stage: &Stage, mut pilot: Pilot) -> Vec<Command> {
    let mut copy = stage.clone();
    let mut commands = Vec::new();

    for _ in 0..HORIZON_TICKS {
        let command = pilot.command(&copy);
        commands.push(command);

        let events = copy.step(command);
        let was_hit = events
            .iter()
            .any(|event| matches!(event, Event::ShipHit { .. }));
        if was_hit {
            break;
        }
    }
    commands
}
