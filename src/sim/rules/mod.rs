//! Score, lives, bombs, power and the gauge, as the rules file sets them. In both games, each
//! player has one [`Ledger`].

mod gauge;
mod scoring;
mod stock;

use std::sync::Arc;

use super::hash::Hasher;
use super::{Carry, Event};
use crate::content::rules::Rules;
use scoring::Chain;

/// Power is kept in thousandths, so that ten pickups of 0.1 make exactly 1.
const UNITS_PER_POWER: f64 = 1_000.0;

/// The player's standing under a set of rules.
#[derive(Clone, Debug)]
pub struct Ledger {
    rules: Arc<Rules>,

    score: u64,
    multiplier: u64,
    chain: Chain,
    /// Medals collected since the last reset, and the sum of their values.
    medals: u64,
    medal_total: u64,

    lives: u32,
    continues_used: u32,
    bombs: u32,
    /// Bombs that explode on pickup, waiting only for the cooldown.
    bombs_lit: u32,
    bomb_cooldown_ticks: u32,
    power_units: u64,

    gauge_units: u64,
    /// The hyper is running, and draining the gauge.
    hyper: bool,

    /// How much longer nothing can hurt the ship.
    safe_ticks: u32,
    /// How much longer enemies hold their fire.
    ceasefire_ticks: u32,
}

impl Ledger {
    pub(crate) fn new(rules: Arc<Rules>, power: f32) -> Self {
        let mut ledger = Self {
            score: 0,
            multiplier: 1,
            chain: Chain::default(),
            medals: 0,
            medal_total: 0,
            lives: rules.lives.start.0,
            continues_used: 0,
            bombs: rules.items.bombs.start.0,
            bombs_lit: 0,
            bomb_cooldown_ticks: 0,
            power_units: 0,
            gauge_units: 0,
            hyper: false,
            safe_ticks: 0,
            ceasefire_ticks: 0,
            rules,
        };
        ledger.set_power(power_units(power.into()));
        ledger
    }

    /// Takes up where the level before left off.
    pub(crate) fn resume(&mut self, carry: &Carry) {
        self.score = carry.score;
        if !self.rules.scoring.multiplier.next_level_resets {
            self.raise_multiplier(carry.multiplier.saturating_sub(1));
        }
        self.medals = carry.medals;
        self.medal_total = carry.medal_total;

        self.lives = carry.lives.max(1);
        self.bombs = carry.bombs;
        self.continues_used = carry.continues_used;
        self.set_power(power_units(carry.power));
        self.fill_gauge(carry.gauge as f32);
    }

    /// What the next level starts from. A chain does not outlast its level, nor does the
    /// multiplier that it built.
    pub fn carry(&self) -> Carry {
        Carry {
            score: self.score,
            multiplier: self.multiplier_without_chain(),
            lives: self.lives,
            bombs: self.bombs,
            power: self.power(),
            gauge: self.gauge(),
            continues_used: self.continues_used,
            medals: self.medals,
            medal_total: self.medal_total,
        }
    }

    /// Runs the timers. Call it once, at the start of each tick. The gauge drains only `in_action`.
    pub(crate) fn step(&mut self, in_action: bool, events: &mut Vec<Event>) {
        self.bomb_cooldown_ticks = self.bomb_cooldown_ticks.saturating_sub(1);
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        self.ceasefire_ticks = self.ceasefire_ticks.saturating_sub(1);

        self.age_chain(events);
        if in_action {
            self.drain_gauge(events);
        }
    }

    /// Keeps the ship safe, and enemies silent, for at least this long.
    fn protect(&mut self, safe_ticks: u32, ceasefire_ticks: u32) {
        self.safe_ticks = self.safe_ticks.max(safe_ticks);
        self.ceasefire_ticks = self.ceasefire_ticks.max(ceasefire_ticks);
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// How much longer nothing can hurt the ship.
    pub fn safe_ticks(&self) -> u32 {
        self.safe_ticks
    }

    pub(crate) fn ceasefire(&self) -> bool {
        self.ceasefire_ticks > 0
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher
            .count(self.score)
            .count(self.multiplier)
            .count(self.chain())
            .count(self.medals)
            .count(self.lives)
            .count(self.bombs)
            .count(self.power_units)
            .count(self.gauge_units);
    }
}

fn power_units(power: f64) -> u64 {
    (power * UNITS_PER_POWER).round() as u64
}
