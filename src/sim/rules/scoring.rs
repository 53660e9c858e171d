//! Points: kills, chains, medals and the multiplier. Scores saturate and never wrap.

use super::Ledger;
use crate::sim::Event;

#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    length: u32,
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
        let interval = self.rules.scoring.chain.interval.ticks().max(1);
        if self.chain.length == 0 {
            0.0
        } else {
            1.0 - self.chain.idle_ticks as f32 / interval as f32
        }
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
        // In thousandths, so that a hyper multiplier such as 1.5 is exact however large the award.
        let factor = if self.hyper {
            (f64::from(self.rules.gauge.multiplier.0) * 1e3).round() as u128
        } else {
            1_000
        };
        let points = u64::try_from(u128::from(points) * factor / 1_000).unwrap_or(u64::MAX);
        let before = self.score;
        self.score = before.saturating_add(points);
        self.grant_extends(before, events);
        points
    }

    /// Scores a destroyed enemy or peg, and returns the points.
    pub(crate) fn kill(&mut self, base: u64, events: &mut Vec<Event>) -> u64 {
        let rules = &self.rules.scoring.chain;
        let mut value = base;
        if rules.enabled {
            self.chain.idle_ticks = 0;
            self.chain.total = self.chain.total.saturating_add(base);
            if rules.add_total {
                value = self.chain.total;
            }
            if self.chain.length < rules.max.unwrap_or(u32::MAX) {
                self.chain.length += 1;
                self.chain.raised += self.raise_multiplier((self.chain.length > 1).into());
            }
        }
        let bonus = if self.hyper {
            self.rules.gauge.kill_points
        } else {
            0
        };
        self.award(
            value.saturating_mul(self.multiplier).saturating_add(bonus),
            events,
        )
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
        self.fill_gauge(self.rules.ship.graze_gauge.0);
        self.award(self.rules.ship.graze_points, events)
    }

    /// Scores a medal of the given type, and returns the points.
    pub(crate) fn collect_medal(&mut self, kind: usize, events: &mut Vec<Event>) -> u64 {
        let rules = self.rules.clone();
        let rules = &rules.scoring.medals;
        self.medals = self.medals.saturating_add(1);
        let value = rules.types[kind].saturating_mul(if rules.increment_score {
            self.medals
        } else {
            1
        });
        let value = value.min(rules.max_value.unwrap_or(u64::MAX));
        self.medal_total = self.medal_total.saturating_add(value);
        let worth = if rules.add_total_to_score {
            self.medal_total
        } else {
            value
        };
        let points = self.award(worth.saturating_mul(self.multiplier), events);
        self.raise_multiplier(rules.increment_multiplier.into());
        if rules.add_score_to_multiplier {
            self.raise_multiplier(self.medal_total);
        }
        points
    }

    pub(crate) fn miss_medal(&mut self, events: &mut Vec<Event>) {
        let rules = &self.rules.scoring.medals;
        if rules.miss_breaks && self.medals > 0 {
            if rules.increment_multiplier {
                self.reset_multiplier();
            }
            self.reset_medals();
            events.push(Event::MedalMissed);
        }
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
        if self.chain.length > 0 && !self.chain.for_turn {
            self.chain.idle_ticks += 1;
            if self.chain.idle_ticks > self.rules.scoring.chain.interval.ticks() {
                self.break_chain(events);
            }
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
        let before = self.multiplier;
        self.multiplier = before
            .saturating_add(by)
            .min(self.rules.scoring.multiplier.max.unwrap_or(u64::MAX));
        self.multiplier - before
    }

    pub(super) fn multiplier_without_chain(&self) -> u64 {
        self.multiplier - self.chain.raised
    }

    pub(super) fn reset_multiplier(&mut self) {
        (self.multiplier, self.chain.raised) = (1, 0);
    }

    pub(super) fn reset_medals(&mut self) {
        (self.medals, self.medal_total) = (0, 0);
    }
}
