//! The star map: columns of stops, joined by lanes that never cross.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Purpose;
use crate::content::voyage::{Goods, MapStep, StopKind, VoyageDef};
use crate::sim::Rng;

/// More than there is time for in the longest game that can be recorded.
const ENDLESS_LAPS: u32 = 24;

/// One place on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stop {
    pub kind: StopKind,
    /// What winning it gives.
    pub reward: Goods,
    /// The id of its boss.
    pub boss: Option<String>,
    /// The id of its signal.
    pub signal: Option<String>,
    /// The index of the family that one of its cards is from.
    pub family: Option<usize>,
    /// The rows of the next column that it leads to.
    pub lanes: RangeInclusive<usize>,
}

impl Stop {
    fn new(kind: StopKind, reward: Goods) -> Self {
        Self {
            kind,
            reward,
            boss: None,
            signal: None,
            family: None,
            lanes: 0..=0,
        }
    }

    pub fn offers_cards(&self) -> bool {
        !matches!(self.kind, StopKind::Trader | StopKind::Signal)
    }
}

/// The stops that a route takes one of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapColumn {
    /// The index of its sector in the voyage.
    pub sector: usize,
    /// How many times the sectors have come round before, on an endless voyage.
    pub lap: u32,
    pub stops: Vec<Stop>,
}

/// Lays out the map that a seed gives. Each sector ends in a column that holds only its boss.
pub(super) fn chart(def: &VoyageDef, seed: u64) -> Vec<MapColumn> {
    let mut rng = Rng::branch(seed, &[Purpose::Map as usize]);

    let laps = if def.terms.endless { ENDLESS_LAPS } else { 1 };
    let mut columns: Vec<MapColumn> = (0..laps)
        .flat_map(|lap| draw_lap(def, lap, &mut rng))
        .collect();

    for next in 1..columns.len() {
        let next_rows = columns[next].stops.len();
        lay_lanes(&mut columns[next - 1].stops, next_rows, &mut rng);
    }
    columns
}

/// Every sector once, with no lanes yet.
fn draw_lap(def: &VoyageDef, lap: u32, rng: &mut Rng) -> Vec<MapColumn> {
    let mut signals = Vec::new();

    let mut columns = Vec::new();
    for (sector, plan) in def.sectors.iter().enumerate() {
        for step in &plan.steps {
            let mut stops = draw_stops(def, step, rng);
            for stop in stops
                .iter_mut()
                .filter(|stop| stop.kind == StopKind::Signal)
            {
                if signals.is_empty() {
                    signals.clone_from(&def.signals);
                }
                stop.signal = rng.draw(&mut signals);
            }
            columns.push(MapColumn { sector, lap, stops });
        }

        let boss_stop = Stop {
            boss: rng.pick(&plan.bosses).cloned(),
            ..Stop::new(StopKind::Boss, plan.boss_reward)
        };
        columns.push(MapColumn {
            sector,
            lap,
            stops: vec![boss_stop],
        });
    }
    columns
}

/// The stops of one column, before they have lanes.
fn draw_stops(def: &VoyageDef, step: &MapStep, rng: &mut Rng) -> Vec<Stop> {
    let [least, most] = step.stops.map(|count| count.0 as usize);
    let count = least + rng.below(most - least + 1);

    // Nothing drawn is put back, so stops side by side differ and the choice is a real one.
    let mut kinds = step.pool.clone();
    let mut rewards = def.rewards.clone();
    let mut elite_rewards = def.elite.rewards.clone();
    let mut families: Vec<usize> = (0..def.families.len()).collect();

    let mut stops = Vec::new();
    for _ in 0..count {
        let kind = rng
            .draw(&mut kinds)
            .expect("the pool is checked to be large enough");
        let reward = match kind {
            StopKind::Repair => Some(def.repair),
            StopKind::Trader | StopKind::Signal => None,
            _ if kind.is_elite() => rng.draw(&mut elite_rewards),
            _ => rng.draw(&mut rewards),
        };

        let mut stop = Stop::new(kind, reward.unwrap_or_default());
        if stop.offers_cards() && !families.is_empty() {
            stop.family = rng.draw(&mut families);
        }
        stops.push(stop);
    }
    stops
}

/// Shares out the next column's rows in order. Neighbours have one in common, so every stop is led
/// to.
fn lay_lanes(stops: &mut [Stop], next_rows: usize, rng: &mut Rng) {
    let count = stops.len();

    let mut first = 0;
    for (row, stop) in stops.iter_mut().enumerate() {
        // Rounding the even share up or down at random keeps the forks spread out.
        let rounding = rng.below(count);
        let even_share = ((row + 1) * (next_rows - 1) + rounding) / count;

        let last = even_share.max(first);
        stop.lanes = first..=last;
        first = last;
    }
}
