//! Playing against someone: in turns on a board, or beside the ghost of a recorded game.

use crate::bot::{Bot, BotKind};
use crate::content::Error;
use crate::editor::Catalog;
use crate::replay::{Ghost, Ranking, Recording, Replay};
use crate::run::{Run, RunChoices};
use crate::sim::{Drill, Game, PlayerId, Setup};

/// What a contest is started from, and started again from.
#[derive(Clone, Debug)]
pub enum Contest {
    Duel {
        level: String,
        /// It plays second. Without it, a second person does.
        bot: Option<BotKind>,
    },
    /// The same level and seed as this game, which has been verified.
    Race(Box<Replay>),
}

/// Whoever is on the other side.
pub enum Opponent {
    Friend,
    Bot(Box<Bot>),
    Ghost(Box<Ghost>),
}

impl Contest {
    /// Its game at the start. A race takes its rival's seed, and not this one.
    pub(super) fn begin(&self, catalog: &Catalog, seed: u64) -> Result<(Run, Recording), Error> {
        match self {
            Self::Duel { level, .. } => begin_duel(level, catalog, seed),
            Self::Race(rival) => Ok(begin_race(rival, catalog)),
        }
    }

    pub(super) fn opponent(&self, seed: u64) -> Opponent {
        match self {
            Self::Duel { bot: None, .. } => Opponent::Friend,
            Self::Duel {
                bot: Some(kind), ..
            } => Opponent::Bot(Box::new(Bot::of_kind(*kind, seed))),
            Self::Race(rival) => Opponent::Ghost(Box::new(Ghost::new(rival))),
        }
    }
}

fn begin_duel(level: &str, catalog: &Catalog, seed: u64) -> Result<(Run, Recording), Error> {
    let choices = RunChoices {
        drill: Some(Drill::Duel),
        ..RunChoices::default()
    };
    let run = Run::alone(level, choices);

    let mut recording = Recording::new(run.setup(catalog.library(), seed)?);
    recording.marks.ranking = Ranking::Unranked;
    Ok((run, recording))
}

/// A race can set a record only if the rival played the level just as it now stands here.
fn begin_race(rival: &Replay, catalog: &Catalog) -> (Run, Recording) {
    let setup = &rival.setup;
    let choices = RunChoices {
        difficulty: setup.difficulty,
        ..RunChoices::default()
    };
    let run = Run::alone(&setup.content.id, choices);
    let own_setup = run.setup(catalog.library(), setup.seed);

    let mut recording = Recording::new(setup.clone());
    recording.marks.ranking = match own_setup {
        Ok(own) if is_same_when_stored(&own, setup) => catalog.ranking(&run, &own),
        _ => Ranking::Unranked,
    };
    (run, recording)
}

/// Storing a setup drops what has no part in play, such as a level's `$schema`.
fn is_same_when_stored(one: &Setup, other: &Setup) -> bool {
    let stored = |setup| serde_json::to_string(setup).expect("a setup is plain data");
    stored(one) == stored(other)
}

impl Opponent {
    /// The bot, if it has the next shot.
    pub(super) fn bot_to_play(&mut self, game: &Game) -> Option<&mut Bot> {
        match self {
            Self::Bot(bot) if game.board()?.at_launcher() == PlayerId::SECOND => Some(bot),
            _ => None,
        }
    }
}
