//! What the command line or the page's address asked for.

use pegnova::bot::Skill;
use pegnova::content::{Error, Library};
use pegnova::run::RunChoices;

/// What the window opens with.
pub enum Start {
    Title,
    Level(String, RunChoices),
    #[cfg(not(target_arch = "wasm32"))]
    Replay(Box<pegnova::replay::Replay>),
    Problem(Vec<Error>),
}

/// Gives the content afresh when its files have changed.
pub type Reloader = Box<dyn FnMut() -> Option<Result<Library, Vec<Error>>>>;

pub struct Launch {
    pub library: Library,
    pub reloader: Option<Reloader>,
    pub start: Start,
    pub overrides: Overrides,
}

/// What holds for every attempt until the game is closed.
#[derive(Clone, Default)]
pub struct Overrides {
    /// The seed of every attempt; otherwise each gets a new one.
    pub seed: Option<u64>,
    /// It plays in place of a person.
    pub bot: Option<Skill>,
    /// A level starts again when its files change.
    pub follows_files: bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub record_file: Option<std::path::PathBuf>,
    #[cfg(not(target_arch = "wasm32"))]
    pub status_file: Option<std::path::PathBuf>,
}

impl Launch {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            reloader: None,
            start: Start::Title,
            overrides: Overrides::default(),
        }
    }
}
