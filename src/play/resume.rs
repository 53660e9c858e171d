//! Whether a voyage that was asked for is a saved one.

use crate::save::SavedVoyage;

/// What asking for a voyage leads to.
pub enum VoyageStart {
    Resume(Box<SavedVoyage>),
    Fresh,
    /// Starting would end a different run, so the player has to agree.
    AskFirst,
}

impl VoyageStart {
    /// For the voyage with the id `level`, and the seed that the launch asked for, if any.
    pub fn decide(saved: &[SavedVoyage], level: &str, seed: Option<u64>) -> Self {
        let is_asked_for = |saved: &&SavedVoyage| {
            let setup = &saved.replay.setup;
            setup.content.id == level && seed.is_none_or(|seed| seed == setup.seed)
        };

        match saved.iter().find(is_asked_for) {
            Some(saved) => Self::Resume(Box::new(saved.clone())),
            None if saved.is_empty() => Self::Fresh,
            None => Self::AskFirst,
        }
    }
}
