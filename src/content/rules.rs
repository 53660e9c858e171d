//! The rules file: every gameplay setting, shared by boards and stages.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use smart_default::SmartDefault;

use super::audit::{Audit, Audited};
use super::format::Format;
use super::section::Section;
use super::units::{Amount, Count, Length, Seconds, Speed, Times};

/// The least that an enabled gauge can hold, or lose in a second.
const LEAST_GAUGE: f32 = 0.001;

/// Gameplay settings. Left out, a switch is off, a cap is absent, and a duration or bonus is zero.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// Where an editor finds the schema. The game ignores it.
    #[serde(rename = "$schema", skip_serializing)]
    pub schema: Option<String>,
    /// The version of the file format.
    #[default(Format::UNSTATED)]
    pub format: u32,
    /// The name in menus.
    pub name: String,
    /// One line on how it plays.
    pub description: String,
    /// Chains, the multiplier and medals.
    pub scoring: Scoring,
    /// Lives, extends and continues.
    pub lives: Lives,
    /// Bombs and power.
    pub items: Items,
    /// The gauge, which runs the hyper.
    pub gauge: Gauge,
    /// How the ship flies, grazes and dies.
    pub ship: Ship,
}

impl Rules {
    pub(crate) const KEYS: &[&str] = &[
        "scoring",
        "lives",
        "items",
        "gauge",
        "ship",
        "name",
        "description",
    ];

    /// As many of `lives` as a player can hold.
    pub fn cap_lives(&self, lives: u32) -> u32 {
        self.lives.max.map_or(lives, |max| lives.min(max.0))
    }

    /// As many of `bombs` as a player can hold.
    pub fn cap_bombs(&self, bombs: u32) -> u32 {
        self.items.bombs.max.map_or(bombs, |max| bombs.min(max.0))
    }

    /// The most power that a player can hold.
    pub fn most_power(&self) -> f64 {
        match self.items.power.max {
            Some(Amount(max)) => max.into(),
            None => f64::INFINITY,
        }
    }
}

/// Chains, the multiplier and medals.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scoring {
    /// Kills in quick succession.
    pub chain: Chain,
    /// What every kill and medal is multiplied by.
    pub multiplier: Multiplier,
    /// The score items that enemies drop.
    pub medals: Medals,
    /// Points for each bullet that is cancelled by beating a phase, or by an enemy that `cancels`.
    pub cancel_points: u64,
}

/// Kills in quick succession.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Chain {
    /// The first kill starts a chain at 1. Each further kill in time adds 1 to it and to the multiplier.
    pub enabled: bool,
    /// The longest gap between kills. Past it the chain ends and the multiplier resets.
    pub interval: Seconds,
    /// On a board, the chain lasts for the shot instead.
    pub per_turn: bool,
    /// The chain stops growing here, and stops raising the multiplier, but stays alive.
    pub max: Option<u32>,
    /// A kill adds its base score to the chain's total, and scores that total instead.
    pub add_total: bool,
    /// Damaging an enemy restarts the timer without growing the chain.
    pub hits_keep_alive: bool,
}

/// What every kill and medal is multiplied by. It starts at 1.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Multiplier {
    /// The highest it goes.
    pub max: Option<u64>,
    /// A bomb resets it and breaks the chain.
    pub bomb_resets: bool,
    /// Starting the next level resets it.
    pub next_level_resets: bool,
    /// Death resets it.
    pub death_resets: bool,
}

/// The score items that enemies drop.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Medals {
    /// The values that a medal can have, in any order.
    #[default(vec![100])]
    #[serde(deserialize_with = "sorted")]
    pub types: Vec<u64>,
    /// The most that one medal is worth.
    pub max_value: Option<u64>,
    /// Each pickup makes the next medal to appear one type higher, up to the last.
    pub increment_type: bool,
    /// A medal is worth its type times the number collected.
    pub increment_score: bool,
    /// A pickup awards the running total of medal values instead of its own.
    pub add_total_to_score: bool,
    /// Each pickup adds 1 to the multiplier.
    pub increment_multiplier: bool,
    /// Each pickup adds the running total to the multiplier.
    pub add_score_to_multiplier: bool,
    /// A missed medal resets the counter, total and type; with `increment_multiplier`, the multiplier too.
    pub miss_breaks: bool,
    /// Death resets the counter, total and type.
    pub death_resets: bool,
}

fn sorted<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<u64>, D::Error> {
    let mut values = Vec::deserialize(reader)?;
    values.sort_unstable();
    Ok(values)
}

/// Lives, extends and continues.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Lives {
    /// Lives at the start, the one in play included.
    #[default(Times(3))]
    pub start: Times,
    /// The most that can be held.
    pub max: Option<Times>,
    /// The scores that give a life.
    pub extends: Option<Extends>,
    /// The effect played for a new life.
    #[schemars(extend("x-ids" = "effect"))]
    pub extend_effect: Option<String>,
    /// The sound of a new life.
    #[schemars(extend("x-ids" = "sound"))]
    pub extend_sound: Option<String>,
    /// How many times play can go on, with the starting lives and bombs, after the last life.
    pub continues: Count,
    /// A continue restarts the score.
    pub continue_resets_score: bool,
}

/// The scores that give a life.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Extends {
    /// Every multiple of this score.
    Every(u64),
    /// Each of these scores.
    At(Vec<u64>),
}

/// Bombs and power.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Items {
    /// A bomb hurts every enemy at once.
    pub bombs: Bombs,
    /// Power picks the weapon set.
    pub power: Power,
}

/// A button that the rules can give a job.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Fire,
    Autofire,
    Focus,
    Bomb,
    Hyper,
    Teleport,
}

/// A bomb hurts every enemy at once.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bombs {
    /// Whether a pickup is stocked or explodes at once.
    pub activation: BombActivation,
    /// The button that sets one off.
    #[default(Trigger::Bomb)]
    pub button: Trigger,
    /// The stock at the start.
    pub start: Count,
    /// The most that can be held.
    pub max: Option<Count>,
    /// No second bomb goes off for this long.
    pub cooldown: Seconds,
    /// Hit points taken from every enemy on the field.
    pub power: Amount,
    /// The effect played.
    #[schemars(extend("x-ids" = "effect"))]
    pub explosion: Option<String>,
    /// What becomes of enemy bullets.
    pub cancel: Cancel,
    /// Death returns the stock to `start`.
    pub death_resets: bool,
    /// How long the ship is safe.
    pub invincibility: Seconds,
    /// How long enemies hold their fire.
    pub enemy_ceasefire: Seconds,
}

/// When a bomb goes off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BombActivation {
    /// Pickups are stocked.
    #[default]
    Button,
    /// A pickup explodes at once.
    Collision,
}

/// What a bomb does to enemy bullets.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cancel {
    /// Enemy bullets vanish.
    pub enabled: bool,
    /// The item that each leaves.
    #[schemars(extend("x-ids" = "item"))]
    pub item: Option<String>,
    /// The effect shown for each.
    #[schemars(extend("x-ids" = "effect"))]
    pub effect: Option<String>,
    /// The sound played.
    #[schemars(extend("x-ids" = "sound"))]
    pub sound: Option<String>,
}

/// Power starts at 0, and its whole part picks the weapon set.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    /// The ids of the weapon sets, weakest first.
    #[schemars(extend("x-ids" = "weapon set"))]
    pub weapon_sets: Vec<String>,
    /// The most that can be held.
    pub max: Option<Amount>,
    /// What death does to it.
    pub on_death: PowerLoss,
    /// The effect shown around the ship on gaining a set.
    #[schemars(extend("x-ids" = "effect"))]
    pub effect: Option<String>,
}

/// What death does to power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PowerLoss {
    /// Nothing.
    #[default]
    Keep,
    /// It falls by 1, but not below 0.
    Decrement,
    /// It returns to 0.
    Reset,
}

/// Gauge items fill it. Active, it is the hyper, and lasts until it has drained.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Gauge {
    /// There is a gauge.
    pub enabled: bool,
    /// How much it holds.
    pub max: Amount,
    /// How much it loses a second while active.
    pub drain: Amount,
    /// Nothing fills it during the hyper.
    pub locked_while_active: bool,
    /// What starts the hyper.
    pub activation: GaugeActivation,
    /// The button that starts it.
    #[default(Trigger::Hyper)]
    pub button: Trigger,
    /// The least gauge that the button needs; `max` if left out.
    pub minimum: Option<Amount>,
    /// The ship fires by itself during the hyper.
    pub autofire: bool,
    /// The weapon set used during the hyper.
    #[schemars(extend("x-ids" = "weapon set"))]
    pub weapon_set: Option<String>,
    /// Every award during the hyper is multiplied by this as well.
    #[default(Amount(1.0))]
    pub multiplier: Amount,
    /// Points for each hit during the hyper, outside the chain multiplier.
    pub hit_points: u64,
    /// Points for each kill during the hyper, outside the chain multiplier.
    pub kill_points: u64,
    /// The item dropped by each hit during the hyper.
    #[schemars(extend("x-ids" = "item"))]
    pub hit_item: Option<String>,
    /// Enemy bullets vanish as the hyper starts.
    pub cancel_bullets: bool,
    /// The item that each of them leaves.
    #[schemars(extend("x-ids" = "item"))]
    pub cancel_item: Option<String>,
    /// How long enemies hold their fire from the start of the hyper.
    pub enemy_ceasefire: Seconds,
    /// How long the ship is safe from the start of the hyper.
    pub invincibility: Seconds,
}

/// What starts the hyper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GaugeActivation {
    /// A full gauge.
    #[default]
    Automatic,
    /// The button.
    Button,
}

/// How the ship flies, grazes and dies.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ship {
    /// The ship that is flown, unless the player chooses another.
    #[schemars(extend("x-ids" = "ship"))]
    pub model: Option<String>,
    /// How long the ship is safe after a death.
    #[default(Seconds(3.0))]
    pub respawn_safety: Seconds,
    /// How long after a hit a bomb still saves it.
    pub bomb_grace: Seconds,
    /// Points for each bullet that passes close.
    pub graze_points: u64,
    /// Gauge for each bullet that passes close.
    pub graze_gauge: Amount,
    /// A bullet that passes close restarts the timer of the chain.
    pub graze_keeps_chain: bool,
    /// How many copies of powerups a death takes, newest first.
    pub powerups_lost_on_death: Count,
    /// How fast it flies.
    #[default(Speed(300.0))]
    pub speed: Speed,
    /// How fast it flies while focused.
    #[default(Speed(135.0))]
    pub focus_speed: Speed,
    /// The radius of the part that can be hit.
    #[default(Length(3.0))]
    pub hitbox: Length,
    /// How close a bullet must pass to be grazed.
    #[default(Length(24.0))]
    pub graze_radius: Length,
}

impl Audited for Rules {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("scoring", &self.scoring);
        audit.visit("lives", &self.lives);
        audit.visit("items", &self.items);
        audit.visit("gauge", &self.gauge);
        audit.within("ship", |audit| {
            audit.link("model", Section::ShipModel, &self.ship.model)
        });
    }
}

impl Audited for Scoring {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("chain", &self.chain);
        audit.visit("multiplier", &self.multiplier);
        audit.visit("medals", &self.medals);
    }
}

impl Audited for Chain {
    fn audit(&self, audit: &mut Audit) {
        let can_last = self.interval.0 > 0.0 || self.per_turn;
        if self.enabled && !can_last {
            audit.fail("an enabled chain needs `interval` or `per_turn`");
        }
        audit.require("max", self.max != Some(0), "expected 1 or more");
    }
}

impl Audited for Multiplier {
    fn audit(&self, audit: &mut Audit) {
        audit.require("max", self.max != Some(0), "expected 1 or more");
    }
}

impl Audited for Medals {
    fn audit(&self, audit: &mut Audit) {
        audit.require("types", !self.types.is_empty(), "expected a value");
    }
}

impl Audited for Lives {
    fn audit(&self, audit: &mut Audit) {
        if self.max.is_some_and(|max| max < self.start) {
            audit.fail_at("max", "expected at least `start`");
        }
        if self.extends == Some(Extends::Every(0)) {
            audit.fail_at("extends", "expected `every` to be 1 or more");
        }

        audit.link("extend_effect", Section::Effect, &self.extend_effect);
        audit.link("extend_sound", Section::Sound, &self.extend_sound);
    }
}

impl Audited for Items {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("bombs", &self.bombs);
        audit.visit("power", &self.power);
    }
}

impl Audited for Bombs {
    fn audit(&self, audit: &mut Audit) {
        if self.max.is_some_and(|max| max < self.start) {
            audit.fail_at("max", "expected at least `start`");
        }
        audit.link("explosion", Section::Effect, &self.explosion);
        audit.visit("cancel", &self.cancel);
    }
}

impl Audited for Cancel {
    fn audit(&self, audit: &mut Audit) {
        audit.link("item", Section::Item, &self.item);
        audit.link("effect", Section::Effect, &self.effect);
        audit.link("sound", Section::Sound, &self.sound);
    }
}

impl Audited for Power {
    fn audit(&self, audit: &mut Audit) {
        audit.link_each("weapon_sets", Section::WeaponSet, &self.weapon_sets);
        audit.link("effect", Section::Effect, &self.effect);
    }
}

impl Audited for Gauge {
    fn audit(&self, audit: &mut Audit) {
        if self.enabled {
            let message = "an enabled gauge needs `max` and `drain`, each 0.001 or more";
            audit.require("max", self.max.0 >= LEAST_GAUGE, message);
            audit.require("drain", self.drain.0 >= LEAST_GAUGE, message);

            let reachable = self.minimum.is_none_or(|minimum| minimum <= self.max);
            audit.require("minimum", reachable, "expected at most `max`");
        }

        audit.link("weapon_set", Section::WeaponSet, &self.weapon_set);
        audit.link("hit_item", Section::Item, &self.hit_item);
        audit.link("cancel_item", Section::Item, &self.cancel_item);
    }
}
