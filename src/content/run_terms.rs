//! The terms that one run of a voyage is played on, and what play unlocks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::Count;

/// How one run is played. The game fills this in, and a replay keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RunTerms {
    /// How many of the `tiers` are in force.
    pub tier: Count,
    /// One of the `daily_twists` is, chosen by the seed.
    pub daily: bool,
    /// The sectors come round again and again.
    pub endless: bool,
    /// How many of the `unlocks` are open. Left out, all are.
    pub unlocked: Option<Count>,
    /// The score of the challenge that it answers.
    pub to_beat: Option<u64>,
}

/// More things to find, for a player who has come far enough.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Unlock {
    /// The stops that must have been cleared, over all runs.
    pub stops: Count,
    /// The powerups that join the `cards`.
    #[schemars(extend("x-ids" = "powerup"))]
    pub cards: Vec<String>,
    /// The relics that join the `relics`.
    #[schemars(extend("x-ids" = "relic"))]
    pub relics: Vec<String>,
}

impl Audited for Unlock {
    fn audit(&self, audit: &mut Audit) {
        audit.link_each("cards", Section::Powerup, &self.cards);
        audit.link_each("relics", Section::Relic, &self.relics);
    }
}
