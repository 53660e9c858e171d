//! Where a scene can ask to go, as plain data.

use std::sync::Arc;

use pegnova::content::campaign::Campaign;
use pegnova::content::{Error, Library};
use pegnova::editor::Draft;
use pegnova::input::{Control, Input};
use pegnova::play::Imported;
use pegnova::replay::{Recording, Replay};
use pegnova::run::{Run, RunChoices};
use pegnova::sim::voyage::Voyage;

/// A scene to open, with all that it is opened on.
pub enum Route {
    Title,
    /// Level select, at this campaign or else the first.
    Select(Option<Arc<Campaign>>),
    /// Starts a run, by way of a briefing if its campaign has choices to make.
    Briefing(Run),
    /// Plays the run's level. A voyage is resumed if it is the saved one.
    Play(Run),
    /// Plays the run's level from its start, on this seed.
    PlaySeed {
        run: Run,
        seed: u64,
    },
    /// Plays on from where a recording has got to.
    Resume {
        run: Run,
        recording: Box<Recording>,
    },
    /// Plays a level again at once, as its files have changed.
    Restart {
        run: Run,
        recording: Box<Recording>,
    },
    /// Tests a draft from the Workshop.
    Test(Box<Recording>),
    Ending {
        run: Run,
        total: u64,
    },
    Lobby(Run),
    Logbook {
        run: Run,
        voyage: Box<Voyage>,
        is_best: bool,
    },
    Help,
    Options,
    Replays,
    Viewer(Box<Replay>),
    Problem(Vec<Error>),
    Workshop,
    Editor {
        id: String,
        draft: Draft,
    },
    Share(Draft),
    Paste,
}

/// What becomes of the stack of scenes.
pub enum Transition {
    /// Leaves every scene for this one.
    To(Route),
    /// Opens a scene over this one, which waits for `Back`.
    Over(Route),
    /// Takes the place of this scene, and leaves those under it.
    Replace(Route),
    Back,
    Quit,
}

impl Route {
    /// What to open for something that has been imported, if anything.
    pub fn for_import(imported: Imported, library: &Library) -> Option<Self> {
        match imported {
            Imported::Replay(replay) => Some(Self::Viewer(replay)),
            Imported::Level { id } => Some(Self::Play(Run::from_level(
                library,
                &id,
                RunChoices::default(),
            ))),
            Imported::Draft { id, draft } => Some(Self::Editor { id, draft }),
            Imported::Save | Imported::Content { .. } => None,
        }
    }
}

/// The number row jumps into the campaign that has it, locks or no locks.
pub fn number_row(input: &Input, library: &Library) -> Option<Transition> {
    let index = input.presses().find_map(Control::number_row)?;
    let campaign = library
        .campaigns()
        .into_iter()
        .find(|campaign| campaign.number_row && index < campaign.levels.len())?;

    let run = Run::new(campaign.clone(), index, RunChoices::default());
    Some(Transition::To(Route::Play(run)))
}
