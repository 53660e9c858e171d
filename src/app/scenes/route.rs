//! Where a scene can ask to go, as plain data.

use std::sync::Arc;

use pegnova::content::campaign::{Campaign, StoryCard};
use pegnova::content::{Error, Library};
use pegnova::editor::{Catalog, Draft, DraftSlot, Rehearsal};
use pegnova::input::{Control, Input};
use pegnova::play::{Attempt, Contest, Imported};
use pegnova::replay::{Recording, Replay, Rival, RunId};
use pegnova::run::{Daily, Dare, Run, RunChoices};
use pegnova::save::Settings;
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
    /// Takes up a saved voyage, as the store now has it.
    Resume {
        run: Run,
        id: RunId,
    },
    /// Plays on from where an attempt has got to.
    Attempt(Box<Attempt>),
    /// Plays a level again at once, as its files have changed.
    Restart {
        run: Run,
        seed: u64,
    },
    /// Asks who a duel on this board is against.
    Duel(String),
    Contest(Contest),
    /// Plays a game again, and goes on only if it ends as it says.
    Verify(Box<Replay>, AfterVerifying),
    Rival(Box<Rival>),
    ShareGame(Box<Rival>),
    /// Brings a draft to the moment that it is tested from.
    Rehearse(Box<Rehearsal>),
    /// Tests a draft from the Workshop.
    Test(Box<Recording>),
    Ending {
        run: Run,
        total: u64,
        is_best: bool,
    },
    Lobby(Run),
    /// The hangar, with a challenge on offer.
    Dare(Dare),
    /// All that a ship holds on its voyage.
    Loadout(Box<Voyage>),
    Debrief {
        run: Run,
        voyage: Box<Voyage>,
        is_best: bool,
        day: Option<Daily>,
    },
    Logbook,
    Help,
    Options,
    Replays,
    Viewer(Box<Replay>),
    Problem(Vec<Error>),
    Workshop,
    /// The Workshop, at its list of projects.
    Games,
    Editor {
        slot: DraftSlot,
        draft: Draft,
    },
    /// The project that is open.
    Project,
    /// The editor of the piece of it that has this path.
    Piece(String),
    /// Plays it as its players will, from its title.
    PlayProject,
    Export,
    Story {
        cards: Vec<StoryCard>,
        /// With none, it goes back.
        onward: Option<Box<Route>>,
    },
    Share(Draft),
    /// Shares the piece that has this path.
    SharePiece(String),
    Paste,
    Ask(Question),
    /// What to do about drafts that a start did not finish with.
    Recovery,
    /// The warning that this browser will not keep the save.
    BriefStorage,
}

/// What a game is being verified for.
#[derive(Clone, Copy)]
pub enum AfterVerifying {
    Show,
    Race,
    Share,
}

/// Something that would replace what is the player's own.
pub enum Question {
    /// Playing this would end the attempt under way.
    Play(Run),
    /// These options came with an import.
    TakeSettings(Box<Settings>),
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
    /// Plays the run's level, after any story that comes before it.
    pub fn story_then_play(run: Run) -> Self {
        let cards = match run.choices().drill {
            Some(_) => Vec::new(),
            None => run.campaign().story_before(Some(run.level())),
        };
        Self::Play(run).after_story(cards)
    }

    pub fn after_story(self, cards: Vec<StoryCard>) -> Self {
        if cards.is_empty() {
            return self;
        }
        Self::Story {
            cards,
            onward: Some(Box::new(self)),
        }
    }

    /// What to open for something that has been imported, if anything.
    pub fn for_import(imported: Imported, catalog: &Catalog) -> Option<Self> {
        let library = catalog.library();

        match imported {
            Imported::Replay(replay) => Some(Self::Viewer(replay)),
            Imported::Rival(claim) => Some(Self::Verify(claim, AfterVerifying::Show)),
            Imported::Dare(dare) => Some(Self::Dare(dare)),
            Imported::Level { id } => Some(Self::Play(Run::from_level(
                library,
                &id,
                RunChoices::default(),
            ))),
            Imported::Draft { id, draft } => Some(Self::Editor {
                slot: catalog.drafts.slot(&id),
                draft,
            }),
            Imported::Save { offered } => Some(Self::Ask(Question::TakeSettings(offered?))),
            Imported::Content { .. } => None,
        }
    }
}

/// The place in its campaign of the level that a digit asks for, locks or no locks.
pub fn digit_pressed(input: &Input, library: &Library) -> Option<usize> {
    let index = input.presses().find_map(Control::number_row)?;
    jump_to(index, library).is_some().then_some(index)
}

/// The way into the campaign that has the number row.
pub fn jump_to(index: usize, library: &Library) -> Option<Transition> {
    let campaign = library
        .campaigns()
        .into_iter()
        .find(|campaign| campaign.number_row && index < campaign.levels.len())?;

    let run = Run::new(campaign.clone(), index, RunChoices::default());
    Some(Transition::To(Route::Play(run)))
}

/// Jumps at once, on a screen where there is nothing to lose.
pub fn number_row(input: &Input, library: &Library) -> Option<Transition> {
    jump_to(digit_pressed(input, library)?, library)
}
