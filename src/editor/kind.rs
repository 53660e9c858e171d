//! The kinds of thing that the Workshop makes.

use serde_json::Value;

use super::schema::Node;
use crate::content::{Format, Level, Pack};

/// In the order that they can refer to each other: a level to rules, and rules to a powerup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Powerup,
    Rules,
    Board,
    Stage,
    Voyage,
}

impl Kind {
    pub fn of_level(level: &Level) -> Self {
        match level {
            Level::Board(_) => Self::Board,
            Level::Stage(_) => Self::Stage,
            Level::Voyage(_) => Self::Voyage,
        }
    }

    /// A pack is of no kind, unless it has exactly one powerup.
    pub(super) fn of_file(file: &Value) -> Option<Self> {
        let is_pack = Pack::KEYS.iter().any(|key| file.get(key).is_some());
        match file["mode"].as_str() {
            Some("pegs") => Some(Self::Board),
            Some("shooter") => Some(Self::Stage),
            Some(_) => Some(Self::Voyage),
            None if is_pack => {
                let powerups = file["powerups"].as_object()?;
                (powerups.len() == 1).then_some(Self::Powerup)
            }
            None => Some(Self::Rules),
        }
    }

    /// What messages and `kit.json` call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Powerup => "powerup",
            Self::Rules => "rules",
            Self::Board => "board",
            Self::Stage => "stage",
            Self::Voyage => "voyage",
        }
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Board | Self::Stage | Self::Voyage)
    }

    /// The format of the file that holds one.
    pub(super) fn format(self) -> Format {
        match self {
            Self::Powerup => Format::PACK,
            Self::Rules => Format::RULES,
            Self::Board | Self::Stage | Self::Voyage => Format::LEVEL,
        }
    }

    /// The schema of one.
    pub(super) fn node(self) -> Node {
        Node::named(match self {
            Self::Powerup => "Powerup",
            Self::Rules => "Rules",
            Self::Board => "BoardDef",
            Self::Stage => "StageDef",
            Self::Voyage => "VoyageDef",
        })
    }
}
