//! All that a voyage carries from stop to stop. With the setup, it is enough to take a run up again.

use serde::{Deserialize, Serialize};

use super::MapColumn;
use crate::content::Pack;
use crate::content::rules::Rules;
use crate::content::voyage::Goods;
use crate::sim::Carry;
use crate::sim::hash::Hasher;

/// The most power that a voyage carries under rules with no cap.
const MOST_POWER: f64 = 1e9;

/// What a voyage is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum JourneyState {
    /// A board or a stage is being played.
    Playing,
    /// The choice of a card.
    Picking,
    /// The choice of a stop in the next step.
    Routing,
    /// Any choice, to go on with the same stop: from a boss's armour to its core, or to try the armour again.
    Regrouping,
    Won,
    Lost,
}

/// A stop that the route took.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    /// Its place among the stops of its step.
    pub row: usize,
    pub won: bool,
}

/// How a voyage stood when its phase last changed.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    #[serde(rename = "phase")]
    pub state: JourneyState,
    /// The tick of that change.
    pub tick: u32,
    /// One visit for each step so far. The ship is at the last.
    pub route: Vec<Visit>,
    pub carry: Carry,
    pub powerups: Vec<String>,
    /// Extra balls for the next board.
    pub balls: u32,
    /// What the last stop gave.
    pub haul: Goods,
    /// Of this stop's boss: its armour is broken, and how many tries at that have failed.
    pub armour_broken: bool,
    pub attempts: u32,
}

impl Journey {
    /// The step and row of the stop that the ship is at.
    pub fn place(&self) -> (usize, usize) {
        (self.route.len() - 1, self.route[self.route.len() - 1].row)
    }

    /// Gives the ship as much of `goods` as the rules let it hold.
    pub(super) fn receive(&mut self, goods: Goods, rules: &Rules) {
        let carry = &mut self.carry;
        carry.lives = rules.cap_lives(carry.lives.saturating_add(goods.lives.0));
        carry.bombs = rules.cap_bombs(carry.bombs.saturating_add(goods.bombs.0));
        carry.power =
            (carry.power + f64::from(goods.power.0)).min(rules.most_power().min(MOST_POWER));
        carry.gauge = (carry.gauge + f64::from(goods.gauge.0)).min(rules.gauge.max.0.into());
        // In thousandths, as a ledger keeps them, so that they are stored exactly.
        [carry.power, carry.gauge] =
            [carry.power, carry.gauge].map(|amount| (amount * 1e3).round() / 1e3);
        self.balls = self.balls.saturating_add(goods.balls.0);
        self.haul = goods;
    }

    /// Whether one from a file could have come about on this map.
    pub(super) fn fits(&self, map: &[MapColumn], pack: &Pack) -> bool {
        let on_the_map = self
            .route
            .iter()
            .zip(map)
            .all(|(visit, step)| visit.row < step.stops.len());
        let furthest = map.len()
            - usize::from(matches!(
                self.state,
                JourneyState::Picking | JourneyState::Routing
            ));
        (1..=furthest).contains(&self.route.len())
            && on_the_map
            && self
                .powerups
                .iter()
                .all(|id| pack.powerups.contains_key(id))
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        let Carry {
            score,
            lives,
            bombs,
            power,
            gauge,
            ..
        } = self.carry;
        hasher
            .count(self.state as u32)
            .count(score)
            .count(lives)
            .count(bombs)
            .count(self.balls);
        hasher.number(power as f32).number(gauge as f32);
        for visit in &self.route {
            hasher.count(visit.row as u64).count(visit.won);
        }
        for byte in self.powerups.iter().flat_map(|id| id.bytes()) {
            hasher.count(byte);
        }
    }
}
