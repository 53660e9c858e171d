//! Whether a voyage that was asked for is the saved one.

use crate::replay::Recording;

/// What asking for a voyage leads to. Only one run is ever saved.
pub enum VoyageStart {
    Resume(Box<Recording>),
    Fresh,
    /// Starting would end this different run, so the player has to agree.
    AskFirst(Box<Recording>),
}

impl VoyageStart {
    /// For the voyage with the id `level`, and the seed that the launch asked for, if any.
    pub fn decide(saved: Option<Recording>, level: &str, seed: Option<u64>) -> Self {
        let Some(saved) = saved else {
            return Self::Fresh;
        };

        let setup = saved.setup();
        let is_same_seed = seed.is_none_or(|seed| seed == setup.seed);
        if setup.content.id == level && is_same_seed {
            Self::Resume(Box::new(saved))
        } else {
            Self::AskFirst(Box::new(saved))
        }
    }
}
