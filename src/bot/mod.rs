//! Computer players. They give ordinary commands, and get no help from the simulation.

mod aimer;
mod foresight;
mod pilot;
mod rating;
mod view;

use std::str::FromStr;

pub use rating::{Rating, rate, unreached_pegs};

use crate::content::unknown;
use crate::replay::Recording;
use crate::sim::{Command, Game, Rng, Setup};
use aimer::Aimer;
use foresight::Foresight;
use pilot::Pilot;

/// Which bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Searches ahead freely, to prove that a level can be won.
    Best,
    /// Stands in for a person, to measure difficulty.
    Casual,
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "best" => Ok(Self::Best),
            "casual" => Ok(Self::Casual),
            _ => Err(unknown("bot", name, ["best", "casual"])),
        }
    }
}

/// A player for one game.
pub struct Bot {
    skill: Skill,
    aimer: Aimer,
    pilot: Pilot,
    foresight: Foresight,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        // Its own stream of numbers, unrelated to the game's.
        let rng = Rng::new(Rng::new(!seed).bits());
        Self {
            skill,
            aimer: Aimer::new(skill, rng.clone()),
            pilot: Pilot::casual(rng.clone()),
            foresight: Foresight::new(rng),
        }
    }

    /// The command for the next tick. Ask once a tick, and give the game what it says.
    pub fn command(&mut self, game: &Game) -> Command {
        match (game, self.skill) {
            (Game::Board(board), _) => self.aimer.command(board),
            (Game::Stage(stage), Skill::Casual) => self.pilot.command(stage),
            (Game::Stage(stage), Skill::Best) => self.foresight.command(stage),
        }
    }
}

/// Has a bot play a whole game.
pub fn play(setup: Setup, skill: Skill) -> Recording {
    let mut bot = Bot::new(skill, setup.seed);
    let mut recording = Recording::new(setup);
    while !recording.is_over() {
        recording.step(bot.command(recording.game()));
    }
    recording
}
