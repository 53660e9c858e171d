//! Computer players. They give ordinary commands, and get no help from the simulation.

mod aimer;
mod destination;
mod dodge;
mod faculties;
mod foresight;
mod kind;
mod navigator;
mod pacing;
mod perception;
mod person;
mod pilot;
mod rating;
mod shot;
mod snapshot;
mod survey;

pub use kind::{BotKind, Skill};
#[doc(hidden)]
pub use navigator::Picks;
#[doc(hidden)]
pub use rating::unreached_pegs;
pub use rating::{Rating, rate};
#[doc(hidden)]
pub use survey::Survey;

use crate::replay::Recording;
use crate::sim::voyage::Voyage;
use crate::sim::{Command, Event, Game, LevelView, Rng, Setup};
use aimer::Aimer;
use foresight::Foresight;
use person::Person;
use pilot::Pilot;

/// How a bot plays stages.
enum Flier {
    Best(Foresight),
    Casual(Pilot),
    Person(Person),
}

/// A player for one game.
pub struct Bot {
    kind: BotKind,
    /// For the choices between a voyage's stops.
    picks: Picks,
    rng: Rng,
    /// Plays boards.
    aimer: Aimer,
    flier: Flier,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self::of_kind(skill.into(), seed)
    }

    pub fn of_kind(kind: BotKind, seed: u64) -> Self {
        // Its own stream of numbers, unrelated to the game's.
        let rng = Rng::new(Rng::new(!seed).bits());

        let flier = match kind.faculties() {
            Some(faculties) => Flier::Person(Person::new(faculties, rng.clone())),
            None if kind == BotKind::Best => Flier::Best(Foresight::new(rng.clone())),
            None => Flier::Casual(Pilot::casual(rng.clone())),
        };
        Self {
            kind,
            picks: kind.usual_picks(),
            aimer: Aimer::new(kind, rng.clone()),
            flier,
            rng,
        }
    }

    /// The same bot, but for how it makes the choices of a voyage.
    #[must_use]
    #[doc(hidden)]
    pub fn picking(self, picks: Picks) -> Self {
        Self { picks, ..self }
    }

    /// Does a little of the work for the next command, and returns whether more is left. Calling it
    /// is optional.
    pub(crate) fn think(&mut self, game: &Game) -> bool {
        if game.voyage().is_some_and(Voyage::is_choosing) {
            return false;
        }

        match (game.level(), &mut self.flier) {
            (LevelView::Board(board), _) => self.aimer.think(board),
            (LevelView::Stage(stage), Flier::Best(foresight)) => foresight.think(stage),
            (LevelView::Stage(_), _) => false,
        }
    }

    /// The command for the next tick. Ask once a tick, and give the game what it says.
    pub fn command(&mut self, game: &Game) -> Command {
        if let Some(voyage) = game.voyage()
            && voyage.is_choosing()
        {
            // Its plans were for the stop that has ended.
            *self = Self::of_kind(self.kind, self.rng.bits()).picking(self.picks);
            let choice = navigator::choose(voyage, self.kind, self.picks, &mut self.rng);
            return Command::default().choosing(choice);
        }

        match (game.level(), &mut self.flier) {
            (LevelView::Board(board), _) => self.aimer.command(board),
            (LevelView::Stage(stage), Flier::Best(foresight)) => foresight.command(stage),
            (LevelView::Stage(stage), Flier::Casual(pilot)) => pilot.command(stage),
            (LevelView::Stage(stage), Flier::Person(person)) => person.command(stage),
        }
    }
}

impl BotKind {
    /// Has this bot play a whole game.
    pub fn play(self, setup: Setup) -> Recording {
        self.play_watching(setup, self.usual_picks(), |_| {})
    }

    /// The casual bot has no plan, and the rest have.
    #[doc(hidden)]
    pub fn usual_picks(self) -> Picks {
        match self {
            Self::Casual => Picks::Cautious,
            _ => Picks::Planned,
        }
    }

    /// Shows `watch` the events of each tick.
    fn play_watching(
        self,
        setup: Setup,
        picks: Picks,
        mut watch: impl FnMut(&[Event]),
    ) -> Recording {
        let mut bot = Bot::of_kind(self, setup.seed).picking(picks);
        let mut recording = Recording::new(setup);

        while !recording.is_over() {
            let command = bot.command(recording.game());
            watch(&recording.step(command));
        }
        recording
    }
}

/// Has a bot play a whole game.
pub fn play(setup: Setup, skill: Skill) -> Recording {
    BotKind::from(skill).play(setup)
}
