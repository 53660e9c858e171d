//! Everything that a game starts from.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::{Bundle, unknown};

/// With the commands, this decides the whole game.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub content: Bundle,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The powerups held at the start, oldest first, in place of the level's own.
    pub powerups: Option<Vec<String>>,
    /// What the level before left.
    #[doc(hidden)]
    pub carry: Option<Carry>,
    #[doc(hidden)]
    pub drill: Option<Drill>,
}

impl Setup {
    /// The level on its own, on normal, with seed 0.
    pub fn new(content: Bundle) -> Self {
        Self {
            content,
            seed: 0,
            difficulty: Difficulty::Normal,
            powerups: None,
            carry: None,
            drill: None,
        }
    }
}

/// What a campaign takes from one level to the next, besides powerups.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Carry {
    pub score: u64,
    pub multiplier: u64,
    pub lives: u32,
    pub bombs: u32,
    pub power: f64,
    pub gauge: f64,
    pub continues_used: u32,
    /// Medals collected since the last reset, and the sum of their values.
    pub medals: u64,
    pub medal_total: u64,
}

/// A level played for some other purpose than a record.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Drill {
    /// Starts at this phase of the boss. Hits are counted, and the ship never dies.
    Practice { phase: usize },
    /// The same, but from the start of this section.
    Section { section: usize },
    /// Keeps this many enemy bullets alive around a ship that never dies, for measuring speed.
    Stress { bullets: usize },
    /// The stage as it is from `first_tick`, but nothing touches the ship for `safe_ticks`.
    Rehearsal {
        #[serde(default)]
        first_tick: u32,
        safe_ticks: u32,
    },
    /// Two players take turns on a board.
    Duel,
}

impl Drill {
    /// Whether neither death nor the stage's `duration` ends it.
    pub fn is_endless(self) -> bool {
        !matches!(self, Self::Rehearsal { .. } | Self::Duel)
    }
}

/// How hard a stage is. Patterns read it as `rank`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    #[doc(hidden)]
    pub fn rank(self) -> f32 {
        match self {
            Self::Easy => 0.0,
            Self::Normal => 0.5,
            Self::Hard => 1.0,
        }
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)
            .ok_or_else(|| unknown("difficulty", name, Self::ALL.map(Self::name)))
    }
}
