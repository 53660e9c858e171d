//! What the logbook has to offer: achievements, and the pages of its codex.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;

use super::audit::{Audit, Audited};
use super::section::Section;

/// Something that the logbook counts over every game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Total {
    Seconds,
    BoardsWon,
    Shots,
    Pegs,
    Stars,
    Catches,
    Tricks,
    /// The most pegs lit by one shot.
    BestShot,
    StagesWon,
    /// Stages won without a hit.
    FlawlessStages,
    /// Stages won on hard.
    HardStages,
    Kills,
    Grazes,
    Medals,
    Secrets,
    /// The longest chain.
    BestChain,
    VoyagesWon,
    /// The stops of voyages that were come through.
    Stops,
    Fusions,
    /// Duels won against a bot.
    DuelsWon,
    /// Games won with a higher score than the ghost's.
    RacesWon,
}

impl Total {
    /// It is the most that was ever reached, and not a sum.
    pub fn is_peak(self) -> bool {
        matches!(self, Self::BestShot | Self::BestChain)
    }
}

/// What an achievement counts.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// One of the logbook's totals.
    Total(Total),
    /// How often the trick shot of this name was made.
    Trick(String),
    /// The levels won in this campaign.
    Wins(#[schemars(extend("x-ids" = "campaign"))] String),
    /// The boards of this campaign on which par was beaten.
    Pars(#[schemars(extend("x-ids" = "campaign"))] String),
    /// The boards of this campaign on which every peg was lit.
    Sweeps(#[schemars(extend("x-ids" = "campaign"))] String),
    /// The levels of this campaign won with gold.
    Golds(#[schemars(extend("x-ids" = "campaign"))] String),
    /// The most days in a row on which the daily board was won.
    Streak,
    /// The enemies, bosses, powerups, fusions and relics met.
    Met,
}

/// Something to earn, once.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Achievement {
    /// The name in the logbook.
    pub name: String,
    /// One line on how it is earned.
    pub hint: String,
    /// The sprite on its badge.
    #[serde_inline_default("award".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub icon: String,
    /// Its place in the logbook, lowest first.
    #[serde(default)]
    pub order: u32,
    /// What it counts.
    pub counts: Measure,
    /// The count that earns it.
    #[serde_inline_default(1)]
    pub target: u64,
}

impl Audited for Achievement {
    fn audit(&self, audit: &mut Audit) {
        audit.link("icon", Section::Sprite, &self.icon);
        if self.target == 0 {
            audit.fail_at("target", "expected at least 1");
        }

        if let Measure::Wins(campaign)
        | Measure::Pars(campaign)
        | Measure::Sweeps(campaign)
        | Measure::Golds(campaign) = &self.counts
        {
            audit.link("counts", Section::Campaign, campaign);
        }
    }
}

/// Something that can be met in play, by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Subject {
    Enemy(#[schemars(extend("x-ids" = "enemy"))] String),
    Boss(#[schemars(extend("x-ids" = "boss"))] String),
    Powerup(#[schemars(extend("x-ids" = "powerup"))] String),
    Fusion(#[schemars(extend("x-ids" = "fusion"))] String),
    Relic(#[schemars(extend("x-ids" = "relic"))] String),
}

/// What the codex says of something once it has been met.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CodexEntry {
    /// What it is about.
    pub of: Subject,
    /// Its place in the codex, lowest first.
    #[serde(default)]
    pub order: u32,
    /// The heading.
    pub name: String,
    /// A sentence or two.
    pub text: String,
}

impl Audited for CodexEntry {
    fn audit(&self, audit: &mut Audit) {
        match &self.of {
            Subject::Enemy(id) => audit.link("of", Section::Enemy, id),
            Subject::Boss(id) => audit.link("of", Section::Boss, id),
            Subject::Powerup(id) => audit.link("of", Section::Powerup, id),
            Subject::Fusion(id) => audit.link("of", Section::Fusion, id),
            Subject::Relic(id) => audit.link("of", Section::Relic, id),
        }
    }
}
