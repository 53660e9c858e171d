//! What is known of a game besides its setup and its commands.

use serde::{Deserialize, Serialize};

/// The room that an id leaves for telling apart the runs of one second.
const IDS_PER_SECOND: u64 = 1_000_000;

/// How the ids of the daily boards' records start. No level's id has a slash.
pub(crate) const DAILY_RECORDS: &str = "daily/";

/// Tells one run from every other, in any tab or export. Later runs have higher ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub struct RunId(u64);

impl RunId {
    pub fn new(unix_seconds: u64, random: u64) -> Self {
        Self(unix_seconds * IDS_PER_SECOND + random % IDS_PER_SECOND)
    }

    /// When the run began. A voyage that was saved in format 1 does not say.
    pub fn unix_seconds(self) -> Option<u64> {
        (self.0 >= IDS_PER_SECOND).then_some(self.0 / IDS_PER_SECOND)
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

/// Whose record a game can set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    Level,
    /// That of the version of a draft that has this checksum.
    Version(u32),
    /// That of the daily board that has this seed.
    Daily(u64),
    /// None, as its content, rules or powerups are not the level's own.
    Unranked,
}

impl Ranking {
    /// What the record of a level is kept under.
    pub fn record_id(self, level: &str) -> Option<String> {
        match self {
            Self::Level => Some(level.into()),
            Self::Version(checksum) => Some(format!("{level}@{checksum:08x}")),
            Self::Daily(seed) => Some(format!("{DAILY_RECORDS}{seed}")),
            Self::Unranked => None,
        }
    }

    pub(super) fn is_usual(&self) -> bool {
        *self == Self::Level
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// Some of it was played at less than full speed.
    pub slowed: bool,
    pub run: Option<RunId>,
    pub ranking: Ranking,
}
