//! How a game stands, and its `end` line.

use serde::{Deserialize, Serialize};

use super::{Carry, StateHash};
use crate::content::goal::Trophy;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

/// Writes `"event": "end"`, so that a summary reads like the events before it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum EndTag {
    End,
}

/// The `end` line of a game. Each optional field belongs to boards, to stages or to voyages.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub tick: u32,
    event: EndTag,
    pub outcome: Outcome,
    pub score: u64,
    pub multiplier: u64,
    pub hash: StateHash,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub balls: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs_left: Option<u32>,
    /// Only on a board that has stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars_left: Option<u32>,
    /// Lindslay Mode was used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted: Option<bool>,
    /// In a duel, each player's score. `score` and `outcome` are then the first player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<u64>>,
    /// The player who won a duel, unless it was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// What a win earned, on a level that has grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub grade: Option<Trophy>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bombs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_set: Option<usize>,
    /// How many continues were used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub continues: Option<u32>,

    /// How many stops of a voyage were reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stops: Option<usize>,
    /// Those held after the last stop that ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub powerups: Option<Vec<String>>,
    /// The relics aboard, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relics: Option<Vec<String>>,
    /// The credits in hand, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credits: Option<u32>,
}

impl Summary {
    /// A summary with no score, and none of the optional fields.
    pub(super) fn new(tick: u32, outcome: Outcome, hash: StateHash) -> Self {
        Self {
            tick,
            event: EndTag::End,
            outcome,
            score: 0,
            multiplier: 1,
            hash,
            balls: None,
            pegs_left: None,
            stars_left: None,
            assisted: None,
            scores: None,
            winner: None,
            grade: None,
            lives: None,
            bombs: None,
            power: None,
            weapon_set: None,
            continues: None,
            stops: None,
            powerups: None,
            relics: None,
            credits: None,
        }
    }

    /// Fills in what a ship holds, in a stage or on a voyage.
    pub(super) fn set_stock(&mut self, carry: &Carry) {
        self.lives = Some(carry.lives);
        self.bombs = Some(carry.bombs);
        self.power = Some(carry.power);
        self.continues = Some(carry.continues_used);
    }
}
