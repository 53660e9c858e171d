//! Computer players. They give ordinary commands, and get no help from the simulation.

mod aimer;
mod destination;
mod dodge;
mod foresight;
mod navigator;
mod pilot;
mod rating;
mod shot;
mod snapshot;
mod survey;

use std::str::FromStr;

#[doc(hidden)]
pub use rating::unreached_pegs;
pub use rating::{Rating, rate};
#[doc(hidden)]
pub use survey::Survey;

use crate::content::unknown;
use crate::replay::Recording;
use crate::sim::voyage::Voyage;
use crate::sim::{Command, Game, LevelView, Rng, Setup};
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
    /// For the choices between a voyage's stops.
    rng: Rng,
    /// Plays boards.
    aimer: Aimer,
    /// Plays stages for the casual bot.
    pilot: Pilot,
    /// Plays stages for the best bot.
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
            foresight: Foresight::new(rng.clone()),
            rng,
        }
    }

    /// Does a little of the work for the next command, and returns whether more is left. Calling it
    /// is optional.
    pub(crate) fn think(&mut self, game: &Game) -> bool {
        if game.voyage().is_some_and(Voyage::is_choosing) {
            return false;
        }
        match (game.level(), self.skill) {
            (LevelView::Board(board), _) => self.aimer.think(board),
            (LevelView::Stage(_), Skill::Casual) => false,
            (LevelView::Stage(stage), Skill::Best) => self.foresight.think(stage),
        }
    }

    /// The command for the next tick. Ask once a tick, and give the game what it says.
    pub fn command(&mut self, game: &Game) -> Command {
        if let Some(voyage) = game.voyage()
            && voyage.is_choosing()
        {
            // Its plans were for the stop that has ended.
            *self = Self::new(self.skill, self.rng.bits());

            let choice = navigator::choose(voyage, self.skill, &mut self.rng);
            return Command::default().choosing(choice);
        }

        match (game.level(), self.skill) {
            (LevelView::Board(board), _) => self.aimer.command(board),
            (LevelView::Stage(stage), Skill::Casual) => self.pilot.command(stage),
            (LevelView::Stage(stage), Skill::Best) => self.foresight.command(stage),
        }
    }
}

/// Has a bot play a whole game.
pub fn play(setup: Setup, skill: Skill) -> Recording {
    let mut bot = Bot::new(skill, setup.seed);
    let mut recording = Recording::new(setup);
    while !recording.is_over() {
        let command = bot.command(recording.game());
        recording.step(command);
    }
    recording
}
