//! What the player keeps: progress, settings, replays and drafts, in whatever store the platform has.

mod archive;
mod drafts;
mod file;
mod kinds;
mod replays;
mod settings;
mod store;
mod voyage;
mod writes;

pub use drafts::Discarded;
pub use file::{Salvage, Save};
pub use kinds::{StoredKind, file_stem};
pub use replays::Slot;
pub use settings::{Quality, Settings};
pub use store::SaveStore;
pub use voyage::{SavedVoyage, Superseded, VoyageSlot};
pub use writes::Storage;
