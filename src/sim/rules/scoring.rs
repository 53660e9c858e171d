//! Points: kills, chains, medals and the multiplier. Scores saturate and never wrap.

use super::Ledger;
use crate::sim::Event;

/// Kills that follow each other closely.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    length: u32,
    /// The sum of its kills' base points.
    total: u64,
    /// How much of the multiplier this chain has added.
    raised: u64,
    /// The ticks since it was last fed.
    idle_ticks: u32,
    /// It lasts for the shot, however long that takes.
    for_turn: bool,
}

impl Ledger {
    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn multiplier(&self) -> u64 {
        self.multiplier
    }

    pub fn chain(&self) -> u32 {
        self.chain.length
    }

    /// The share of its time that the chain has left.
    pub fn chain_time_left(&self) -> f32 {
        if self.chain.length == 0 {
            return 0.0;
        }
        let interval = self.rules.scoring.chain.interval.ticks().max(1);
        1.0 - self.chain.idle_ticks as f32 / interval as f32
    }

    /// Medals collected since the last reset.
    pub fn medals(&self) -> u64 {
        self.medals
    }

    /// The type of a medal that appears now, counted from 0.
    pub fn medal_type(&self) -> usize {
        let medals = &self.rules.scoring.medals;
        if medals.increment_type {
            self.medals.min(medals.types.len() as u64 - 1) as usize
        } else {
            0
        }
    }

    /// Adds points that no chain multiplies, and returns what they came to.
    pub(crate) fn award(&mut self, points: u64, events: &mut Vec<Event>) -> u64 {
        let points = self.with_hyper_multiplier(points);

        let before = self.score;
        self.score = before.saturating_add(points);
        self.grant_extends(before, events);
        points
    }

    /// Takes back points that were just made.
    pub(crate) fn forfeit(&mut self, points: u64) {
        self.score -= points;
    }

    /// Works in thousandths, so that a multiplier such as 1.5 is exact however large the award.
    fn with_hyper_multiplier(&self, points: u64) -> u64 {
        if !self.hyper {
            return points;
        }
        let thousandths = (f64::from(self.rules.gauge.multiplier.0) * 1_000.0).round() as u128;
        u64::try_from(u128::from(points) * thousandths / 1_000).unwrap_or(u64::MAX)
    }

    /// Scores a destroyed enemy or peg, and returns the points.
    pub(crate) fn kill(&mut self, base: u64, events: &mut Vec<Event>) -> u64 {
        let value = self.feed_chain(base);

        let mut points = value.saturating_mul(self.multiplier);
        if self.hyper {
            points = points.saturating_add(self.rules.gauge.kill_points);
        }
        self.award(points, events)
    }

    /// Adds a kill to the chain, and returns what the kill is worth before the multiplier.
    fn feed_chain(&mut self, base: u64) -> u64 {
        let rules = &self.rules.scoring.chain;
        if !rules.enabled {
            return base;
        }

        self.chain.idle_ticks = 0;
        self.chain.total = self.chain.total.saturating_add(base);
        let value = if rules.add_total {
            self.chain.total
        } else {
            base
        };

        if self.chain.length < rules.max.unwrap_or(u32::MAX) {
            self.chain.length += 1;
            if self.chain.length > 1 {
                let rise = self.raise_multiplier(1);
                self.chain.raised += rise;
            }
        }
        value
    }

    /// Notes damage done to an enemy or peg.
    pub(crate) fn hit(&mut self, events: &mut Vec<Event>) {
        self.note_damage();
        if self.hyper {
            self.award(self.rules.gauge.hit_points, events);
        }
    }

    /// An enemy was hurt, by a hit or by a bomb.
    pub(crate) fn note_damage(&mut self) {
        if self.rules.scoring.chain.hits_keep_alive {
            self.chain.idle_ticks = 0;
        }
    }

    pub(crate) fn graze(&mut self, events: &mut Vec<Event>) -> u64 {
        if self.rules.ship.graze_keeps_chain {
            self.chain.idle_ticks = 0;
        }

        self.fill_gauge(self.rules.ship.graze_gauge.0);
        self.award(self.rules.ship.graze_points, events)
    }

    /// Scores a medal of the given type, and returns the points.
    pub(crate) fn collect_medal(&mut self, kind: usize, events: &mut Vec<Event>) -> u64 {
        let rules = self.rules.clone();
        let rules = &rules.scoring.medals;
        self.medals = self.medals.saturating_add(1);

        let mut value = rules.types[kind];
        if rules.increment_score {
            value = value.saturating_mul(self.medals);
        }
        value = value.min(rules.max_value.unwrap_or(u64::MAX));
        self.medal_total = self.medal_total.saturating_add(value);

        let worth = if rules.add_total_to_score {
            self.medal_total
        } else {
            value
        };
        let points = self.award(worth.saturating_mul(self.multiplier), events);

        if rules.increment_multiplier {
            self.raise_multiplier(1);
        }
        if rules.add_score_to_multiplier {
            self.raise_multiplier(self.medal_total);
        }
        points
    }

    pub(crate) fn miss_medal(&mut self, events: &mut Vec<Event>) {
        let rules = &self.rules.scoring.medals;
        if !rules.miss_breaks || self.medals == 0 {
            return;
        }

        if rules.increment_multiplier {
            self.reset_multiplier();
        }
        self.reset_medals();
        events.push(Event::MedalMissed);
    }

    pub(crate) fn start_turn(&mut self) {
        self.chain.for_turn = self.rules.scoring.chain.per_turn;
    }

    pub(crate) fn end_turn(&mut self, events: &mut Vec<Event>) {
        if self.chain.for_turn {
            self.break_chain(events);
        }
    }

    pub(super) fn age_chain(&mut self, events: &mut Vec<Event>) {
        if self.chain.length == 0 || self.chain.for_turn {
            return;
        }

        self.chain.idle_ticks += 1;
        if self.chain.idle_ticks > self.rules.scoring.chain.interval.ticks() {
            self.break_chain(events);
        }
    }

    pub(super) fn break_chain(&mut self, events: &mut Vec<Event>) {
        if self.chain.length > 0 {
            events.push(Event::ChainEnd {
                chain: self.chain.length,
            });
        }
        self.chain = Chain::default();
        self.reset_multiplier();
    }

    /// Returns how much the cap let it rise.
    pub(super) fn raise_multiplier(&mut self, by: u64) -> u64 {
        let cap = self.rules.scoring.multiplier.max.unwrap_or(u64::MAX);
        let before = self.multiplier;
        self.multiplier = before.saturating_add(by).min(cap);
        self.multiplier - before
    }

    pub(super) fn multiplier_without_chain(&self) -> u64 {
        self.multiplier - self.chain.raised
    }

    pub(super) fn reset_multiplier(&mut self) {
        self.multiplier = 1;
        self.chain.raised = 0;
    }

    pub(super) fn reset_medals(&mut self) {
        self.medals = 0;
        self.medal_total = 0;
    }
}
