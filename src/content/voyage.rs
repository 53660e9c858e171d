//! The level file of a voyage: its map, pools, rewards and difficulty curve.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Named;
use super::audit::{Audit, Audited};
use super::board::{Catcher, Prizes, USUAL_SIZE};
use super::format::Format;
use super::rules::Rules;
use super::section::Section;
use super::stage::LEAST_TOUGHNESS;
use super::units::{Amount, Count, Factor, Times};

/// Goods add up to no more than a file can say, so that a saved voyage can be read again.
const MOST_COUNT: u32 = 5_000;
const MOST_AMOUNT: f32 = 1e9;

const MOST_PIECE_LISTS: usize = 8;
/// The most stops side by side in one step of the map.
const MOST_STOPS: usize = 3;

/// The `mode` of a voyage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum VoyageMode {
    #[default]
    Voyage,
}

/// One run through boards and skirmishes on a branching map, put together from the seed.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct VoyageDef {
    /// Where an editor finds the schema. The game ignores it.
    #[serde(rename = "$schema", skip_serializing)]
    pub schema: Option<String>,
    /// The version of the file format.
    #[default(Format::UNSTATED)]
    pub format: u32,
    /// The kind of level.
    pub mode: VoyageMode,
    /// Its title.
    #[default("Untitled".into())]
    pub name: String,
    /// One line on what it is.
    pub idea: String,
    /// The rules of its skirmishes and bosses. They also set the ship's lives, and the caps on what it holds.
    #[default(Named::Id("default".into()))]
    pub rules: Named<Rules>,
    /// The powerups that can be offered after a stop.
    pub cards: Vec<String>,
    /// The ships that the player may choose between.
    pub ships: Vec<String>,
    /// What all its boards share.
    pub boards: Boards,
    /// What a skirmish's medals buy.
    pub medals: MedalTrade,
    /// A stop's reward is drawn from these.
    pub rewards: Vec<Goods>,
    /// What makes an elite stop harder, and what it pays.
    pub elite: Elite,
    /// What a repair stop gives.
    pub repair: Goods,
    /// Its sectors, in order.
    pub sectors: Vec<Sector>,
}

/// Things that the ship can be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Goods {
    /// Lives.
    pub lives: Count,
    /// Bombs.
    pub bombs: Count,
    /// Extra balls for the next board.
    pub balls: Count,
    /// Power.
    pub power: Amount,
    /// Gauge.
    pub gauge: Amount,
}

impl AddAssign for Goods {
    fn add_assign(&mut self, more: Self) {
        let add_counts = |Count(a), Count(b)| Count((a + b).min(MOST_COUNT));
        let add_amounts = |Amount(a), Amount(b)| Amount((a + b).min(MOST_AMOUNT));

        self.lives = add_counts(self.lives, more.lives);
        self.bombs = add_counts(self.bombs, more.bombs);
        self.balls = add_counts(self.balls, more.balls);
        self.power = add_amounts(self.power, more.power);
        self.gauge = add_amounts(self.gauge, more.gauge);
    }
}

/// What all the boards of a voyage share.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Boards {
    /// Their rules.
    #[default(Named::Id("nebula".into()))]
    pub rules: Named<Rules>,
    /// Their prize table.
    pub prizes: Option<Named<Prizes>>,
    /// Their catcher.
    pub catcher: Option<Catcher>,
    /// A board has one piece from each of these lists, so each list keeps to its own part of the board.
    pub pieces: Vec<Vec<String>>,
    /// The buckets, left to right.
    #[default(vec![Bucket::default()])]
    pub buckets: Vec<Bucket>,
    /// What each star gives the ship.
    pub star: Goods,
}

/// A bucket on a voyage's board.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bucket {
    /// The points for each ball.
    pub score: u64,
    /// What it gives the ship, if a shot's first ball to land does so here.
    pub gives: Goods,
}

/// What a skirmish's medals buy.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MedalTrade {
    /// The price of a ball for the next board.
    #[default(Times(10))]
    pub per_ball: Times,
    /// The most balls that one skirmish buys.
    pub most_balls: Count,
}

/// What makes an elite stop harder, and what it pays.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Elite {
    /// Multiplies the sector's toughness.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// Added to the sector's stars.
    pub stars: Count,
    /// Its reward is drawn from these.
    pub rewards: Vec<Goods>,
}

/// A stretch of the map that ends in a boss.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sector {
    /// Its name on the map.
    pub name: String,
    /// The id of its backdrop.
    #[default("deep".into())]
    pub backdrop: String,
    /// The worlds that its skirmishes and its boss fly over, one step after another.
    pub worlds: Vec<String>,
    /// The steps before its boss. A route takes one stop from each.
    pub steps: Vec<MapStep>,
    /// The balls that a board starts with, before any that were earned.
    #[default(Times(5))]
    pub balls: Times,
    /// The stars on a board.
    #[default(Times(10))]
    pub stars: Times,
    /// How many hits each takes.
    #[default(Times(1))]
    pub star_hits: Times,
    /// Multiplies the hit points of the enemies in a skirmish.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// How many pieces a skirmish has.
    #[default(Times(4))]
    pub skirmish_length: Times,
    /// The pieces that skirmishes are drawn from.
    pub skirmishes: Vec<String>,
    /// An elite skirmish ends with one of these instead.
    pub elites: Vec<String>,
    /// Its boss is one of these.
    pub bosses: Vec<String>,
    /// A board piece whose stars must be lit before the boss is flown against.
    pub armour: Option<String>,
}

/// One step along the map.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapStep {
    /// Its stops are drawn from these, each at most once.
    pub pool: Vec<StopKind>,
    /// The fewest and the most stops that it has.
    pub stops: [Times; 2],
}

/// What happens at a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StopKind {
    Skirmish,
    EliteSkirmish,
    Board,
    EliteBoard,
    Repair,
    /// Every sector ends in one, so no pool has it.
    Boss,
}

impl MapStep {
    /// Whether it is sure to be a single stop with something to play.
    fn can_open_voyage(&self) -> bool {
        let [_, Times(most)] = self.stops;
        most == 1 && !self.pool.contains(&StopKind::Repair)
    }
}

impl StopKind {
    pub fn is_elite(self) -> bool {
        matches!(self, Self::EliteSkirmish | Self::EliteBoard)
    }
}

impl Audited for VoyageDef {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("sectors", self.sectors.len(), 1..=6, "sectors");
        audit.visit("sectors", &self.sectors);
        if let Some(sector) = self.sectors.first()
            && let Some(opening) = sector.steps.first()
            && !opening.can_open_voyage()
        {
            let message = "the first step is where play starts: expected one stop, and no repair";
            audit.fail_at("sectors", message);
        }

        audit.visit("rules", &self.rules);
        audit.link_each("cards", Section::Powerup, &self.cards);
        audit.link_each("ships", Section::ShipModel, &self.ships);
        audit.visit("boards", &self.boards);
        audit.visit("elite", &self.elite);
    }
}

impl Audited for Elite {
    fn audit(&self, audit: &mut Audit) {
        audit.at_least("toughness", self.toughness.0, 1.0);
    }
}

impl Audited for Boards {
    fn audit(&self, audit: &mut Audit) {
        let has_lists = (1..=MOST_PIECE_LISTS).contains(&self.pieces.len());
        if !has_lists || self.pieces.iter().any(Vec::is_empty) {
            let message = format!("expected 1 to {MOST_PIECE_LISTS} lists, each with a piece");
            audit.fail_at("pieces", message);
        }
        audit.count_in("buckets", self.buckets.len(), 1..=12, "buckets");

        let board_width = USUAL_SIZE.0.x;
        if let Some(catcher) = &self.catcher
            && catcher.width.0 > board_width
        {
            let message = format!("expected a width of at most {board_width}");
            audit.fail_at("catcher", message);
        }

        audit.visit("rules", &self.rules);
        audit.visit("prizes", &self.prizes);
        audit.within("pieces", |audit| {
            for (index, pool) in self.pieces.iter().enumerate() {
                audit.link_each(index, Section::BoardPiece, pool);
            }
        });
    }
}

impl Audited for Sector {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("steps", self.steps.len(), 1..=4, "steps");
        audit.at_least("toughness", self.toughness.0, LEAST_TOUGHNESS);
        if self.skirmishes.len() < self.skirmish_length.0 as usize {
            audit.fail_at("skirmishes", "expected at least `skirmish_length` pieces");
        }
        if self.bosses.is_empty() {
            audit.fail_at("bosses", "expected at least one boss");
        }

        audit.visit("steps", &self.steps);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.link_each("worlds", Section::World, &self.worlds);
        audit.link_each("skirmishes", Section::SkirmishPiece, &self.skirmishes);
        audit.link_each("elites", Section::SkirmishPiece, &self.elites);
        audit.link_each("bosses", Section::Boss, &self.bosses);
        audit.link("armour", Section::BoardPiece, &self.armour);
    }
}

impl Audited for MapStep {
    fn audit(&self, audit: &mut Audit) {
        let [Times(fewest), Times(most)] = self.stops;
        let room = self.pool.len().min(MOST_STOPS);
        if fewest > most || most as usize > room {
            let message = format!(
                "expected the fewest and then the most: up to {MOST_STOPS}, and no more than \
                 `pool` has"
            );
            audit.fail_at("stops", message);
        }
        if self.pool.contains(&StopKind::Boss) {
            audit.fail_at("pool", "a boss comes only at the end of its sector");
        }
    }
}
