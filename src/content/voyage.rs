//! The level file of a voyage: its map, pools, rewards and difficulty curve.

use std::ops::AddAssign;

use std::sync::Arc;

use super::Pack;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Named;
use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::bends::Twist;
use super::board::{Catcher, Prizes, USUAL_SIZE};
use super::format::Format;
use super::rules::Rules;
use super::run_terms::{RunTerms, Unlock};
use super::section::Section;
use super::stage::LEAST_TOUGHNESS;
use super::units::{Amount, Count, Factor, Times};

/// Goods add up to no more than a file can say, so that a saved voyage can be read again.
const MOST_COUNT: u32 = 5_000;
const MOST_AMOUNT: f32 = 1e9;

/// The most different powerups that a ship can have slots for.
pub const MOST_SLOTS: u32 = 8;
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
    /// Raise it on rebuilding the voyage, and records on it so far are shown as from an earlier version.
    pub revision: Count,
    /// The rules of its skirmishes and bosses. They also set the ship's lives, and the caps on what it holds.
    #[default(Named::Id("default".into()))]
    pub rules: Named<Rules>,
    /// The powerups that can be offered after a stop.
    #[schemars(extend("x-ids" = "powerup"))]
    pub cards: Vec<String>,
    /// How many different powerups the ship can hold. Left out, there is no limit and a card must be taken.
    pub slots: Option<Times>,
    /// What passing over the cards gives.
    pub pass: Goods,
    /// Groups of cards that go together. Each stop on the map promises a card from one.
    pub families: Vec<Family>,
    /// The fusions that can be made.
    #[schemars(extend("x-ids" = "fusion"))]
    pub fusions: Vec<String>,
    /// The relics that can be found.
    #[schemars(extend("x-ids" = "relic"))]
    pub relics: Vec<String>,
    /// The relics that are aboard from the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-ids" = "relic"))]
    pub starting_relics: Vec<String>,
    /// The signals that can be met.
    #[schemars(extend("x-ids" = "signal"))]
    pub signals: Vec<String>,
    /// What traders stock and ask.
    pub trader: Trader,
    /// In its stages, nothing can be hit until it is this far onto the field.
    pub entry_depth: Amount,
    /// No piece comes twice in a run, for as long as there are others.
    pub fresh_pieces: bool,
    /// The ships that the player may choose between.
    #[schemars(extend("x-ids" = "ship"))]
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
    /// The ladder. Each tier adds its twist to those below, and is opened by a win on the one before.
    pub tiers: Vec<Twist>,
    /// The daily run has one of these.
    pub daily_twists: Vec<Twist>,
    /// Gives it an endless form, with `-endless` after its id. Each lap adds this twist again.
    pub endless: Option<Twist>,
    /// What play opens up, in order.
    pub unlocks: Vec<Unlock>,
    /// How this run is played. The game fills it in.
    pub terms: RunTerms,
    /// Definitions of any kind that it carries, as a pack has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definitions: Option<Arc<Pack>>,
}

/// Cards that go together.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// Its name on the map.
    pub name: String,
    /// The ids of its powerups. The first lends it its icon.
    #[schemars(extend("x-ids" = "powerup"))]
    pub cards: Vec<String>,
}

/// What traders stock and ask. They pay half the price of a card for each copy sold.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Trader {
    /// How many powerups are on sale.
    #[default(Count(3))]
    pub cards: Count,
    /// How many relics are.
    #[default(Count(2))]
    pub relics: Count,
    /// The price of a powerup.
    #[default(Count(40))]
    pub card_price: Count,
    /// The price of a relic.
    #[default(Count(70))]
    pub relic_price: Count,
    /// The price of new stock. Each time adds as much again.
    #[default(Count(10))]
    pub reroll_price: Count,
    /// The price of what a repair stop gives.
    #[default(Count(60))]
    pub repair_price: Count,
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
    /// Credits, which traders take.
    pub credits: Count,
    /// Picks of a relic.
    pub relics: Count,
    /// Picks of a card, beyond the one that a stop gives.
    pub cards: Count,
}

impl AddAssign for Goods {
    fn add_assign(&mut self, more: Self) {
        let add_counts = |Count(a), Count(b)| Count(u32::saturating_add(a, b).min(MOST_COUNT));
        let add_amounts = |Amount(a), Amount(b)| Amount((a + b).min(MOST_AMOUNT));

        self.lives = add_counts(self.lives, more.lives);
        self.bombs = add_counts(self.bombs, more.bombs);
        self.balls = add_counts(self.balls, more.balls);
        self.credits = add_counts(self.credits, more.credits);
        self.relics = add_counts(self.relics, more.relics);
        self.cards = add_counts(self.cards, more.cards);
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
    #[schemars(extend("x-ids" = "board piece"))]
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
    /// The credits that each medal pays.
    pub credits: Factor,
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
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: String,
    /// The worlds that its skirmishes and its boss fly over, one step after another.
    #[schemars(extend("x-ids" = "world"))]
    pub worlds: Vec<String>,
    /// The sea and the land of its planet on the map.
    #[default([Rgba([30, 100, 190, 255]), Rgba([90, 160, 90, 255])])]
    pub colors: [Rgba; 2],
    /// What makes it dangerous, at every stop.
    pub hazard: Option<Twist>,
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
    /// Its boards' pieces, in place of those that all boards share.
    #[schemars(extend("x-ids" = "board piece"))]
    pub board_pieces: Vec<Vec<String>>,
    /// Multiplies the hit points of the enemies in a skirmish.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// How many pieces a skirmish has.
    #[default(Times(4))]
    pub skirmish_length: Times,
    /// The pieces that skirmishes are drawn from.
    #[schemars(extend("x-ids" = "skirmish piece"))]
    pub skirmishes: Vec<String>,
    /// An elite skirmish ends with one of these instead.
    #[schemars(extend("x-ids" = "skirmish piece"))]
    pub elites: Vec<String>,
    /// Its boss is one of these.
    #[schemars(extend("x-ids" = "boss"))]
    pub bosses: Vec<String>,
    /// Multiplies that one's hit points.
    #[default(Factor(1.0))]
    pub boss_toughness: Factor,
    /// What beating it gives.
    pub boss_reward: Goods,
    /// A board piece whose stars must be lit before the boss is flown against.
    #[schemars(extend("x-ids" = "board piece"))]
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
    Trader,
    Signal,
    /// Every sector ends in one, so no pool has it.
    Boss,
}

impl MapStep {
    /// Whether it is sure to be a single stop with something to play.
    fn can_open_voyage(&self) -> bool {
        let [_, Times(most)] = self.stops;
        most == 1 && self.pool.iter().all(|kind| kind.is_played())
    }
}

impl StopKind {
    /// Whether it has a board or a stage.
    pub fn is_played(self) -> bool {
        !matches!(self, Self::Repair | Self::Trader | Self::Signal)
    }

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
            let message = "the first step is where play starts: expected one stop, and no repair, trader or signal";
            audit.fail_at("sectors", message);
        }

        audit.visit("rules", &self.rules);
        audit.link_each("cards", Section::Powerup, &self.cards);
        audit.link_each("ships", Section::ShipModel, &self.ships);
        audit.visit("boards", &self.boards);
        audit.visit("elite", &self.elite);

        audit.link_each("fusions", Section::Fusion, &self.fusions);
        audit.link_each("relics", Section::Relic, &self.relics);
        audit.link_each("starting_relics", Section::Relic, &self.starting_relics);
        audit.link_each("signals", Section::Signal, &self.signals);
        let mut steps = self.sectors.iter().flat_map(|sector| &sector.steps);
        if self.signals.is_empty() && steps.any(|step| step.pool.contains(&StopKind::Signal)) {
            audit.fail_at(
                "signals",
                "expected at least one, since the map has signal stops",
            );
        }

        audit.at_most("slots", self.slots.map_or(0, |slots| slots.0), MOST_SLOTS);
        audit.count_at_most("tiers", self.tiers.len(), 40, "tiers");
        audit.visit("trader", &self.trader);
        audit.visit("families", &self.families);
        audit.visit("tiers", &self.tiers);
        audit.visit("daily_twists", &self.daily_twists);
        audit.visit("endless", &self.endless);
        audit.visit("unlocks", &self.unlocks);
    }
}

impl Audited for Family {
    fn audit(&self, audit: &mut Audit) {
        audit.require(
            "cards",
            !self.cards.is_empty(),
            "expected at least one card",
        );
        audit.link_each("cards", Section::Powerup, &self.cards);
    }
}

impl Audited for Trader {
    fn audit(&self, audit: &mut Audit) {
        audit.at_most("cards", self.cards.0, 4);
        audit.at_most("relics", self.relics.0, 2);
    }
}

/// Checks lists that a board takes one piece from each of.
fn audit_piece_lists(lists: &[Vec<String>], key: &str, audit: &mut Audit) {
    if lists.len() > MOST_PIECE_LISTS || lists.iter().any(Vec::is_empty) {
        audit.fail_at(
            key,
            format!("expected 1 to {MOST_PIECE_LISTS} lists, each with a piece"),
        );
    }
    audit.within(key, |audit| {
        for (index, list) in lists.iter().enumerate() {
            audit.link_each(index, Section::BoardPiece, list);
        }
    });
}

impl Audited for Elite {
    fn audit(&self, audit: &mut Audit) {
        audit.at_least("toughness", self.toughness.0, 1.0);
    }
}

impl Audited for Boards {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in(
            "pieces",
            self.pieces.len(),
            1..=MOST_PIECE_LISTS,
            "lists, each with a piece",
        );
        audit_piece_lists(&self.pieces, "pieces", audit);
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
    }
}

impl Audited for Sector {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("steps", self.steps.len(), 1..=8, "steps");
        audit.at_least("toughness", self.toughness.0, LEAST_TOUGHNESS);
        if self.skirmishes.len() < self.skirmish_length.0 as usize {
            audit.fail_at("skirmishes", "expected at least `skirmish_length` pieces");
        }
        if self.bosses.is_empty() {
            audit.fail_at("bosses", "expected at least one boss");
        }

        audit.visit("steps", &self.steps);
        audit.visit("hazard", &self.hazard);
        audit.at_least("boss_toughness", self.boss_toughness.0, LEAST_TOUGHNESS);
        audit_piece_lists(&self.board_pieces, "board_pieces", audit);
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
