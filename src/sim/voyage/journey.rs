//! All that a voyage carries from stop to stop. With the setup, it is enough to take the voyage up
//! again.

use serde::{Deserialize, Serialize};

use super::map::MapColumn;
use crate::content::Pack;
use crate::content::rules::Rules;
use crate::content::voyage::Goods;
use crate::sim::hash::Hasher;
use crate::sim::rules::Ledger;
use crate::sim::weapons::Loadout;
use crate::sim::{Carry, Setup};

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
    /// The choice of a stop in the next column.
    Routing,
    /// Any choice, to go on with the same stop: from a boss's armour to its core, or to try the
    /// armour again.
    Regrouping,
    Won,
    Lost,
}

/// A stop that the route took.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    /// Its place among the stops of its column.
    pub row: usize,
    pub won: bool,
}

/// How a voyage stood when its state last changed.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    #[serde(rename = "phase")]
    pub state: JourneyState,
    /// The tick of that change.
    pub tick: u32,
    /// One visit for each column so far. The ship is at the last.
    pub route: Vec<Visit>,
    pub carry: Carry,
    /// The ids of the powerups held, once for each copy.
    pub powerups: Vec<String>,
    /// Extra balls for the next board.
    pub balls: u32,
    /// What the last stop gave.
    pub haul: Goods,
    /// The armour of this stop's boss is broken.
    pub armour_broken: bool,
    /// How many attempts at that armour have failed.
    pub attempts: u32,
}

impl Journey {
    /// How a voyage stands at its first stop.
    pub(super) fn new(setup: &Setup) -> Self {
        let carry = match &setup.carry {
            Some(carry) => carry.clone(),
            None => Ledger::new(setup.content.rules.clone(), 0.0).carry(),
        };
        let powerups = setup.powerups.as_deref().unwrap_or_default();
        let loadout = Loadout::of(powerups, &setup.content.pack);

        Self {
            state: JourneyState::Playing,
            tick: 0,
            route: vec![Visit { row: 0, won: false }],
            carry,
            powerups: loadout.ids().into(),
            balls: 0,
            haul: Goods::default(),
            armour_broken: false,
            attempts: 0,
        }
    }

    /// The column and row of the stop that the ship is at.
    pub fn place(&self) -> (usize, usize) {
        let column = self.route.len() - 1;
        (column, self.route[column].row)
    }

    /// Moves the ship to a stop of the next column.
    pub(super) fn advance(&mut self, row: usize) {
        self.route.push(Visit { row, won: false });
        self.armour_broken = false;
        self.attempts = 0;
    }

    /// Gives the ship as much of `goods` as the rules let it hold.
    pub(super) fn receive(&mut self, goods: Goods, rules: &Rules) {
        let carry = &mut self.carry;
        carry.lives = rules.cap_lives(carry.lives.saturating_add(goods.lives.0));
        carry.bombs = rules.cap_bombs(carry.bombs.saturating_add(goods.bombs.0));

        let power = carry.power + f64::from(goods.power.0);
        let most_power = rules.most_power().min(MOST_POWER);
        carry.power = round_to_thousandths(power.min(most_power));

        let gauge = carry.gauge + f64::from(goods.gauge.0);
        let most_gauge = f64::from(rules.gauge.max.0);
        carry.gauge = round_to_thousandths(gauge.min(most_gauge));

        self.balls = self.balls.saturating_add(goods.balls.0);
        self.haul = goods;
    }

    /// Whether one from a file could have come about on this map.
    pub(super) fn fits(&self, map: &[MapColumn], pack: &Pack) -> bool {
        // A card or a lane is only ever chosen with a column still ahead.
        let longest_route = match self.state {
            JourneyState::Picking | JourneyState::Routing => map.len() - 1,
            _ => map.len(),
        };
        if !(1..=longest_route).contains(&self.route.len()) {
            return false;
        }

        let mut visits = self.route.iter().zip(map);
        let stops_exist = visits.all(|(visit, column)| visit.row < column.stops.len());
        let powerups_exist = self
            .powerups
            .iter()
            .all(|id| pack.powerups.contains_key(id));
        let is_alive = self.carry.lives > 0;
        stops_exist && powerups_exist && is_alive
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        hasher
            .count(self.state as u32)
            .count(self.carry.score)
            .count(self.carry.lives)
            .count(self.carry.bombs)
            .count(self.balls)
            .number(self.carry.power as f32)
            .number(self.carry.gauge as f32);

        for visit in &self.route {
            hasher.count(visit.row as u64).count(visit.won);
        }
        for byte in self.powerups.iter().flat_map(|id| id.bytes()) {
            hasher.count(byte);
        }
    }
}

/// A ledger keeps power and gauge in thousandths, so these are the amounts that it stores exactly.
fn round_to_thousandths(amount: f64) -> f64 {
    (amount * 1e3).round() / 1e3
}
