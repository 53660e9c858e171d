//! What a run's terms come to: the twists in force, and what can be found.

use super::bends::Twist;
use super::run_terms::Unlock;
use super::voyage::VoyageDef;

/// What the id of a voyage's endless form ends in.
pub const ENDLESS_SUFFIX: &str = "-endless";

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

    /// How many unlocks are open to a player who has cleared this many stops.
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
        form.name = endless_name(&self.name);
        form.terms.endless = true;
        Some(form)
    }
}

pub(super) fn endless_name(voyage_name: &str) -> String {
    format!("Endless {voyage_name}")
}
