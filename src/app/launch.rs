//! What the command line or the page's address asked for.

#[cfg(not(target_arch = "wasm32"))]
use std::path::PathBuf;

use pegnova::bot::BotKind;
use pegnova::content::{Error, Library, Source};
use pegnova::replay::{Replay, Rival};
use pegnova::run::{Dare, RunChoices};

/// What the window opens with.
pub enum Start {
    Title,
    /// The level with this id.
    Level(String, RunChoices),
    #[cfg(not(target_arch = "wasm32"))]
    Replay(Box<Replay>),
    /// The game that a code claims to be.
    Rival(Box<Replay>),
    Dare(Dare),
    /// A list of what is wrong with the content or the request.
    Problem(Vec<Error>),
}

/// Gives the content afresh when its files have changed.
pub type Reloader = Box<dyn FnMut() -> Option<Result<Library, Vec<Error>>>>;

/// All that the game is started with.
pub struct Launch {
    pub library: Library,
    /// Watches the content, if that comes from files.
    pub reloader: Option<Reloader>,
    pub start: Start,
    pub overrides: Overrides,
    /// The tag of a language, in place of the one in the settings.
    pub language: Option<String>,
    /// The status is to list all the text on the screen.
    pub keeps_transcript: bool,
}

/// What holds for every attempt until the game is closed.
#[derive(Clone, Default)]
pub struct Overrides {
    /// The seed of every attempt; otherwise each gets a new one.
    pub seed: Option<u64>,
    /// It plays in place of a person.
    pub bot: Option<BotKind>,
    /// A level starts again when its files change.
    pub follows_files: bool,
    /// Where the replay of an attempt is written.
    #[cfg(not(target_arch = "wasm32"))]
    pub record_file: Option<PathBuf>,
    /// Where the status is written, for scripts.
    #[cfg(not(target_arch = "wasm32"))]
    pub status_file: Option<PathBuf>,
}

impl Launch {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            reloader: None,
            start: Start::Title,
            overrides: Overrides::default(),
            language: None,
            keeps_transcript: false,
        }
    }
}

impl Start {
    /// For the file in the code of a rival or of a challenge.
    pub fn of_contest(file: &Source, library: &Library) -> Result<Self, Error> {
        if Dare::recognises(&file.bytes) {
            Ok(Self::Dare(Dare::read(file, library)?))
        } else {
            Ok(Self::Rival(Box::new(Rival::read_claim(file)?)))
        }
    }
}
