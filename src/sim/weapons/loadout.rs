//! The powerups that the ship holds.

use std::collections::BTreeMap;

use crate::content::Pack;

/// One id for each copy held, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout(Vec<String>);

impl Loadout {
    /// As many of `ids` as their stacks allow.
    pub fn of(ids: &[String], pack: &Pack) -> Self {
        let mut loadout = Self::default();
        for id in ids {
            loadout.add(id, pack);
        }
        loadout
    }

    /// How many copies of a powerup there are.
    pub fn copies(&self, id: &str) -> u32 {
        self.0.iter().filter(|held| *held == id).count() as u32
    }

    /// Whether a powerup's stack can take another copy.
    pub fn has_room_for(&self, id: &str, pack: &Pack) -> bool {
        let powerup = pack.powerup(id);
        powerup.is_some_and(|powerup| self.copies(id) < powerup.max_stack.0)
    }

    /// Adds a copy, unless the stack is full.
    pub(crate) fn add(&mut self, id: &str, pack: &Pack) {
        if self.has_room_for(id, pack) {
            self.0.push(id.into());
        }
    }

    pub(crate) fn lose_newest(&mut self, copies: usize) {
        self.0.truncate(self.0.len().saturating_sub(copies));
    }

    pub fn ids(&self) -> &[String] {
        &self.0
    }

    /// How many copies there are of each, by id, so that the order of pickup never matters.
    pub fn counts(&self) -> BTreeMap<&str, u32> {
        let mut counts = BTreeMap::new();
        for id in &self.0 {
            *counts.entry(id.as_str()).or_default() += 1;
        }
        counts
    }
}
