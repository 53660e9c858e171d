//! Which bot plays.

use std::str::FromStr;

use super::faculties::Faculties;
use crate::content::unknown;

/// One of the first two bots. [`BotKind`] names them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Searches ahead freely, to prove that a level can be won.
    Best,
    /// Reacts late, but sees every bullet and judges a straight one exactly.
    Casual,
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "best" => Ok(Self::Best),
            "casual" => Ok(Self::Casual),
            _ => Err(unknown("bot", name, ["best", "casual"])),
        }
    }
}

/// Any bot. The last three fail as people do, and stages are tuned to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BotKind {
    /// As [`Skill::Best`].
    Best,
    /// As [`Skill::Casual`].
    Casual,
    /// Someone who is new to these games.
    Novice,
    /// Someone who plays them now and then.
    Regular,
    /// Someone who loves them.
    Expert,
}

impl BotKind {
    const ALL: [Self; 5] = [
        Self::Best,
        Self::Casual,
        Self::Novice,
        Self::Regular,
        Self::Expert,
    ];

    /// What `--bot` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Casual => "casual",
            Self::Novice => "novice",
            Self::Regular => "regular",
            Self::Expert => "expert",
        }
    }

    /// The limits of a bot that fails as people do.
    pub(super) fn faculties(self) -> Option<Faculties> {
        match self {
            Self::Best | Self::Casual => None,
            Self::Novice => Some(Faculties::NOVICE),
            Self::Regular => Some(Faculties::REGULAR),
            Self::Expert => Some(Faculties::EXPERT),
        }
    }
}

impl From<Skill> for BotKind {
    fn from(skill: Skill) -> Self {
        match skill {
            Skill::Best => Self::Best,
            Skill::Casual => Self::Casual,
        }
    }
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.name() == name)
            .ok_or_else(|| unknown("bot", name, Self::ALL.map(Self::name)))
    }
}
