//! All that a voyage carries from stop to stop. With the setup, it is enough to take the voyage up
//! again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::map::MapColumn;
use super::relics::HeldRelic;
use crate::content::Pack;
use crate::content::rules::Rules;
use crate::content::units::Amount;
use crate::content::voyage::{Goods, VoyageDef};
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
    /// The choice of a powerup to give up for the card just taken.
    Swapping,
    /// The choice of a relic.
    Salvaging,
    Trading,
    /// The answer to a signal.
    Hailing,
    /// Any choice, once what came of that has been read.
    Answered,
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

    #[serde(default)]
    pub credits: u32,
    /// In the order that they came aboard.
    #[serde(default)]
    pub relics: Vec<HeldRelic>,
    /// How far the choices at this stop have got.
    #[serde(default)]
    pub call: PortCall,
    /// The ids of the pieces played in this lap.
    #[serde(default)]
    pub pieces_seen: BTreeSet<String>,
    /// For each powerup, how often it has done what it is for.
    #[serde(default)]
    pub work: BTreeMap<String, u64>,
}

/// What is owed, on offer or decided at the stop that the ship is at.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct PortCall {
    pub cards_owed: u32,
    pub relics_owed: u32,
    /// How many picks or rerolls there have been. Each has a deal of its own.
    pub deals: u32,
    /// The card that is waiting for a slot.
    pub pending: Option<String>,
    /// What the trader has left.
    pub stock: Vec<Ware>,
    /// The answer that was given to the signal, and whether it went well.
    pub answer: Option<(usize, bool)>,
}

/// Something that a trader sells, by its id.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Powerup(String),
    Relic(String),
}

impl Ware {
    pub fn id(&self) -> &str {
        let (Self::Powerup(id) | Self::Relic(id)) = self;
        id
    }
}

impl Journey {
    /// How a voyage stands at its first stop.
    pub(super) fn new(def: &VoyageDef, setup: &Setup) -> Self {
        let mut carry = match &setup.carry {
            Some(carry) => carry.clone(),
            None => Ledger::new(setup.content.rules.clone(), 0.0).carry(),
        };
        for twist in def.twists(setup.seed) {
            carry.lives = twist.bends.lives.applied_to(carry.lives);
        }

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
            credits: 0,
            relics: Vec::new(),
            call: PortCall::default(),
            pieces_seen: BTreeSet::new(),
            work: BTreeMap::new(),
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
        self.call = PortCall::default();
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
        self.credits = self.credits.saturating_add(goods.credits.0);
        self.call.cards_owed = self.call.cards_owed.saturating_add(goods.cards.0);
        self.call.relics_owed = self.call.relics_owed.saturating_add(goods.relics.0);
    }

    /// Whether the ship has all of `goods`, and a life besides.
    pub(super) fn can_spare(&self, goods: Goods) -> bool {
        let carry = &self.carry;
        carry.lives > goods.lives.0
            && carry.bombs >= goods.bombs.0
            && carry.power >= round_to_thousandths(goods.power.0.into())
            && carry.gauge >= round_to_thousandths(goods.gauge.0.into())
            && self.balls >= goods.balls.0
            && self.credits >= goods.credits.0
    }

    /// Takes as much of `goods` as the ship has, but never its last life.
    pub(super) fn give_up(&mut self, goods: Goods) {
        let less =
            |held: f64, taken: Amount| round_to_thousandths((held - f64::from(taken.0)).max(0.0));

        let carry = &mut self.carry;
        carry.lives = carry.lives.saturating_sub(goods.lives.0).max(1);
        carry.bombs = carry.bombs.saturating_sub(goods.bombs.0);
        carry.power = less(carry.power, goods.power);
        carry.gauge = less(carry.gauge, goods.gauge);
        self.balls = self.balls.saturating_sub(goods.balls.0);
        self.credits = self.credits.saturating_sub(goods.credits.0);
    }

    pub fn has_relic(&self, id: &str) -> bool {
        self.relics.iter().any(|relic| relic.id == id)
    }

    /// Whether one from a file could have come about on this map.
    pub(super) fn fits(&self, map: &[MapColumn], pack: &Pack) -> bool {
        // A card or a lane is only ever chosen with a column still ahead.
        let longest_route = match self.state {
            JourneyState::Playing
            | JourneyState::Regrouping
            | JourneyState::Won
            | JourneyState::Lost => map.len(),
            _ => map.len() - 1,
        };
        if !(1..=longest_route).contains(&self.route.len()) {
            return false;
        }

        let mut visits = self.route.iter().zip(map);
        let stops_exist = visits.all(|(visit, column)| visit.row < column.stops.len());
        let is_alive = self.carry.lives > 0;
        if !stops_exist || !is_alive || !self.names_only_what_is_in(pack) {
            return false;
        }

        let (column, row) = self.place();
        let signal = map[column].stops[row]
            .signal
            .as_ref()
            .map(|id| &pack.signals[id]);
        match self.state {
            JourneyState::Swapping => self.call.pending.is_some(),
            JourneyState::Hailing => signal.is_some(),
            JourneyState::Answered => signal
                .zip(self.call.answer)
                .is_some_and(|(signal, (answer, _))| answer < signal.answers.len()),
            _ => true,
        }
    }

    fn names_only_what_is_in(&self, pack: &Pack) -> bool {
        let is_powerup = |id: &String| pack.powerup(id).is_some();
        let is_ware = |ware: &Ware| match ware {
            Ware::Powerup(id) => is_powerup(id),
            Ware::Relic(id) => pack.relics.contains_key(id),
        };

        self.powerups
            .iter()
            .chain(&self.call.pending)
            .all(is_powerup)
            && self
                .relics
                .iter()
                .all(|relic| pack.relics.contains_key(&relic.id))
            && self.call.stock.iter().all(is_ware)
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

        // Released replays have neither, and their hashes must stay as they are.
        if self.credits > 0 {
            hasher.count(self.credits);
        }
        for byte in self.relics.iter().flat_map(|relic| relic.id.bytes()) {
            hasher.count(byte);
        }
    }
}

/// A ledger keeps power and gauge in thousandths, so these are the amounts that it stores exactly.
fn round_to_thousandths(amount: f64) -> f64 {
    (amount * 1e3).round() / 1e3
}
