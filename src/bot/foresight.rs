//! The best bot in a stage: it flies ahead on copies, and keeps a flight that was never hit.

use std::collections::VecDeque;

use super::pilot::Pilot;
use crate::math::ticks;
use crate::sim::shooter::Stage;
use crate::sim::{Command, Event, Rng};

/// A flight is tried for this long, and then only its start is played.
const HORIZON_TICKS: u32 = ticks(2.5);
const PLAYED_TICKS: u32 = ticks(1.0);
const MOST_ATTEMPTS: u32 = 24;

pub(super) struct Foresight {
    rng: Rng,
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
            let mut longest = Vec::new();
            for attempt in 0..MOST_ATTEMPTS {
                // Each failure sends the next flight further from the obvious line.
                let commands = fly(
                    stage,
                    Pilot::sharp(Rng::new(self.rng.bits()), 5.0 + 20.0 * attempt as f32),
                );
                if commands.len() > longest.len() {
                    longest = commands;
                }
                if longest.len() == HORIZON_TICKS as usize {
                    break;
                }
            }
            self.plan
                .extend(longest.into_iter().take(PLAYED_TICKS as usize));
        }
        self.plan.pop_front().unwrap_or_default()
    }
}

/// The commands of a flight, up to the first hit.
fn fly(stage: &Stage, mut pilot: Pilot) -> Vec<Command> {
    let (mut copy, mut commands) = (stage.clone(), Vec::new());
    for _ in 0..HORIZON_TICKS {
        let command = pilot.command(&copy);
        commands.push(command);
        if copy
            .step(command)
            .iter()
            .any(|event| matches!(event, Event::ShipHit { .. }))
        {
            break;
        }
    }
    commands
}
