//! What makes one run of a voyage differ from another: its tier, its twists, and what is unlocked.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::bends::Twist;
use super::section::Section;
use super::units::Count;
use super::voyage::VoyageDef;

/// What the id of a voyage's endless form ends in.
pub const ENDLESS_SUFFIX: &str = "-endless";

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
    /// The stops that must have been reached, over all runs.
    pub stops: Count,
    /// The powerups that join the `cards`.
    pub cards: Vec<String>,
    /// The relics that join the `relics`.
    pub relics: Vec<String>,
}

impl Audited for Unlock {
    fn audit(&self, audit: &mut Audit) {
        audit.link_each("cards", Section::Powerup, &self.cards);
        audit.link_each("relics", Section::Relic, &self.relics);
    }
}

impl VoyageDef {
    /// The twists that last a whole run on this seed.
    pub fn twists(&self, seed: u64) -> impl Iterator<Item = &Twist> {
        let tiers = self.tiers.iter().take(self.terms.tier.0 as usize);
        let daily = if self.terms.daily {
            self.daily_twist(seed)
        } else {
            None
        };
        tiers.chain(daily)
    }

    pub fn daily_twist(&self, seed: u64) -> Option<&Twist> {
        let index = seed.checked_rem(self.daily_twists.len() as u64)?;
        self.daily_twists.get(index as usize)
    }

    /// How many unlocks are open to a player who has reached this many stops.
    pub fn unlocks_after(&self, stops: u64) -> u32 {
        let is_open = |unlock: &&Unlock| u64::from(unlock.stops.0) <= stops;
        self.unlocks.iter().take_while(is_open).count() as u32
    }

    fn open_unlocks(&self) -> impl Iterator<Item = &Unlock> {
        let count = self
            .terms
            .unlocked
            .map_or(usize::MAX, |count| count.0 as usize);
        self.unlocks.iter().take(count)
    }

    /// The powerups that this run can offer.
    pub fn open_cards(&self) -> Vec<&String> {
        let unlocked = self.open_unlocks().flat_map(|unlock| &unlock.cards);
        self.cards.iter().chain(unlocked).collect()
    }

    pub fn open_relics(&self) -> Vec<&String> {
        let unlocked = self.open_unlocks().flat_map(|unlock| &unlock.relics);
        self.relics.iter().chain(unlocked).collect()
    }

    /// The form of it that goes on until the ship is lost, if it has one.
    pub(super) fn endless_form(&self) -> Option<Self> {
        self.endless.as_ref()?;

        let mut form = self.clone();
        form.name = format!("Endless {}", self.name);
        form.terms.endless = true;
        Some(form)
    }
}
