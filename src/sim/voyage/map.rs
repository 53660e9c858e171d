//! The star map: rows of stops, joined by lanes that never cross.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Purpose;
use crate::content::voyage::{Goods, StopKind, VoyageDef};
use crate::sim::Rng;

/// One place on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stop {
    pub kind: StopKind,
    /// What winning it gives.
    pub reward: Goods,
    /// The id of its boss.
    pub boss: Option<String>,
    /// The stops of the next step that it leads to.
    pub lanes: RangeInclusive<usize>,
}

/// The stops that a route takes one of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapColumn {
    pub sector: usize,
    pub stops: Vec<Stop>,
}

pub(super) fn chart(def: &VoyageDef, seed: u64) -> Vec<MapColumn> {
    let mut rng = Rng::branch(seed, &[Purpose::Map as usize]);
    let mut steps = Vec::new();
    for (sector, plan) in def.sectors.iter().enumerate() {
        for step in &plan.steps {
            let [least, most] = step.stops.map(|count| count.0 as usize);
            let (mut kinds, mut rewards, mut elite_rewards) = (
                step.pool.clone(),
                def.rewards.clone(),
                def.elite.rewards.clone(),
            );
            let stops = (0..least + rng.below(most - least + 1)).map(|_| {
                let kind = rng
                    .draw(&mut kinds)
                    .expect("the pool is checked to be large enough");
                // Stops side by side have different rewards, so that the choice is a real one.
                let reward = match kind {
                    StopKind::Repair => Some(def.repair),
                    _ if kind.is_elite() => rng.draw(&mut elite_rewards),
                    _ => rng.draw(&mut rewards),
                };
                Stop {
                    kind,
                    reward: reward.unwrap_or_default(),
                    boss: None,
                    lanes: 0..=0,
                }
            });
            steps.push(MapColumn {
                sector,
                stops: stops.collect(),
            });
        }
        let boss = rng.pick(&plan.bosses).cloned();
        steps.push(MapColumn {
            sector,
            stops: vec![Stop {
                kind: StopKind::Boss,
                reward: Goods::default(),
                boss,
                lanes: 0..=0,
            }],
        });
    }
    for index in 1..steps.len() {
        let width = steps[index].stops.len();
        join(&mut steps[index - 1].stops, width, &mut rng);
    }
    steps
}

/// Shares out the next step's stops in order. Neighbours have one in common, so every stop is led to.
fn join(stops: &mut [Stop], width: usize, rng: &mut Rng) {
    let (count, mut first) = (stops.len(), 0);
    for (index, stop) in stops.iter_mut().enumerate() {
        // Rounding the even share up or down at random keeps the forks spread out.
        let last = (((index + 1) * (width - 1) + rng.below(count)) / count).max(first);
        (stop.lanes, first) = (first..=last, last);
    }
}
