//! What the game's screens do, without the screens: playing an attempt, taking up a voyage, and
//! taking in a file.

mod attempt;
mod clock;
mod contest;
mod governor;
mod import;
mod keeper;
mod resume;
mod scribe;

pub use attempt::{Attempt, Opening};
pub use clock::Clock;
pub use contest::{Contest, Opponent};
pub use governor::Governor;
pub use import::{Imported, Importer};
pub use resume::VoyageStart;
