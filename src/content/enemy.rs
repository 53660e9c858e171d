//! Enemies, the formations they fly in, and bosses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::Named;
use super::audit::{Audit, Audited};
use super::path::Path;
use super::pattern::Pattern;
use super::section::{InSection, Section};
use super::units::{
    Amount, Count, Degrees, Fraction, Length, Period, Point, Seconds, Speed, Times,
};
use crate::math::Vec2;

/// The most entries in the `drops` of an enemy or a peg.
pub(super) const MAX_DROPS: usize = 32;

/// An enemy. With no path or pattern it stands still, and kills on touch.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Enemy {
    /// The damage that destroys it.
    #[default(Amount(1.0))]
    pub hp: Amount,
    /// Its base score.
    pub score: u64,
    /// The radius of its body.
    #[default(Length(16.0))]
    pub radius: Length,
    /// The share of damage that its armour stops, until a charged shot breaks it.
    pub armour: Fraction,
    /// Its picture, drawn pointing down.
    #[default("drone".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: String,
    /// Which way the picture turns.
    pub faces: Facing,
    /// The effect played when it is destroyed.
    #[default("explosion".into())]
    #[schemars(extend("x-ids" = "effect"))]
    pub explosion: String,
    /// How it flies, unless its wave says otherwise.
    pub path: Option<Named<Path>>,
    /// What it fires once on the field, unless its wave says otherwise.
    pub pattern: Option<Named<Pattern>>,
    /// What it fires as it is destroyed. Only the steps before the first wait run.
    pub last_words: Option<Named<Pattern>>,
    /// The items that it leaves.
    pub drops: Vec<Named<Drop>>,
    /// It stands on the ground, and moves with it. The ship can fly over it.
    pub ground: bool,
    /// The picture that it leaves on the ground, in place of a crater.
    #[schemars(extend("x-ids" = "sprite"))]
    pub remains: Option<String>,
    /// Pictures fixed to it, such as a turret, a rotor or an engine's flame.
    pub fittings: Vec<Fitting>,
    /// What it fires back when it is hit, a few times a second at most. Only the steps before the first wait run.
    pub riposte: Option<Named<Pattern>>,
    /// It dives out of reach, and comes up again.
    pub dives: Option<Diving>,
    /// No shot hurts another enemy that is this close to it.
    pub guards: Option<Length>,
    /// How fast it drags the ship toward itself.
    pub pull: Speed,
    /// As it is destroyed, it cancels the bullets that are this close.
    pub cancels: Option<Length>,
    /// Until it has lost half its hit points, only a glint gives it away, and nothing aims at it.
    pub unseen: bool,
    /// It is on the player's side: only shots hurt it, and destroying it is a mistake.
    pub ally: bool,
}

/// A picture fixed to an enemy.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fitting {
    /// The id of the sprite, drawn pointing down.
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: String,
    /// Its radius.
    #[serde_inline_default(Length(10.0))]
    pub radius: Length,
    /// Its place, from the centre of the enemy.
    #[serde(default)]
    pub offset: Point,
    /// Adds a mirror image on the other side.
    #[serde(default)]
    pub mirror: bool,
    /// Which way it turns. Left out, it turns with the enemy.
    pub faces: Option<Facing>,
    /// It is a flame, which flickers behind the enemy.
    #[serde(default)]
    pub burns: bool,
}

impl Fitting {
    /// What its offset and its sprite are multiplied by, once for each side that it is on.
    pub fn flips(&self) -> &'static [Vec2] {
        const BOTH: [Vec2; 2] = [Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
        if self.mirror { &BOTH } else { &BOTH[..1] }
    }
}

/// While an enemy is under, it can neither hurt nor be hurt.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Diving {
    /// How long it stays under. It starts there.
    pub under: Period,
    /// How long it stays up.
    pub up: Period,
}

impl Audited for Fitting {
    fn audit(&self, audit: &mut Audit) {
        audit.link("sprite", Section::Sprite, &self.sprite);
    }
}

/// Which way an enemy's picture turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// Straight down.
    #[default]
    Down,
    /// The way it flies.
    Travel,
    /// Toward the ship.
    Ship,
    /// Round and round.
    Spin,
}

/// Items left behind. An item's id alone is short for one of it.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drop {
    /// `medal`, `bomb`, `power`, `gauge`, `life`, or the id of a powerup.
    #[schemars(extend("x-ids" = "item"))]
    pub item: String,
    /// How many items.
    #[serde_inline_default(Times(1))]
    pub count: Times,
    /// How much power or gauge each holds.
    #[serde_inline_default(Amount(1.0))]
    pub amount: Amount,
    /// A powerup that each grants as well.
    #[schemars(extend("x-ids" = "powerup"))]
    pub grants: Option<String>,
}

impl Drop {
    /// One item, holding an amount of 1.
    pub fn of(item: &str) -> Self {
        Self {
            item: item.into(),
            count: Times(1),
            amount: Amount(1.0),
            grants: None,
        }
    }
}

impl InSection for Drop {
    const SECTION: Section = Section::Item;
}

impl Audited for Drop {
    fn audit(&self, audit: &mut Audit) {
        audit.at_most("count", self.count.0, 200);
        audit.link("item", Section::Item, &self.item);
        audit.link("grants", Section::Powerup, &self.grants);
    }
}

impl Audited for Enemy {
    fn audit(&self, audit: &mut Audit) {
        audit.require("hp", self.hp.0 > 0.0, "expected more than 0");
        audit.link("sprite", Section::Sprite, &self.sprite);
        audit.link("explosion", Section::Effect, &self.explosion);
        audit.visit("path", &self.path);
        audit.visit("pattern", &self.pattern);
        audit.visit("last_words", &self.last_words);
        audit.visit("riposte", &self.riposte);
        audit.link("remains", Section::Sprite, &self.remains);
        audit.count_at_most("fittings", self.fittings.len(), 8, "fittings");
        audit.visit("fittings", &self.fittings);
        audit.count_at_most("drops", self.drops.len(), MAX_DROPS, "entries");
        audit.visit("drops", &self.drops);
    }
}

/// Where and when each member of a wave appears.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Formation {
    /// The members of one rank, as offsets from the wave's `at`.
    #[default(vec![Point::default()])]
    pub places: Vec<Point>,
    /// How many ranks there are.
    #[default(Times(1))]
    pub ranks: Times,
    /// The time between ranks.
    pub every: Seconds,
    /// How far each rank starts from the one before.
    pub step: Point,
}

impl Formation {
    /// How many there are, over all its ranks.
    pub(super) fn members(&self) -> usize {
        self.places.len().saturating_mul(self.ranks.0 as usize)
    }
}

impl Audited for Formation {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("places", self.members(), 1..=200, "members over all ranks");
    }
}

/// A boss or a mid-boss.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The name over its health bar.
    pub name: String,
    /// Its sprite, radius, armour, score and drops. Hit points, paths and patterns come from the phases.
    pub body: Named<Enemy>,
    /// Parts fixed to it, which can be destroyed on their own.
    #[serde(default)]
    pub parts: Vec<Part>,
    /// Its phases, in order.
    pub phases: Vec<Phase>,
    /// The track that plays while it is fought.
    #[schemars(extend("x-ids" = "track"))]
    pub music: Option<String>,
}

/// An enemy fixed to a boss.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// What it is.
    pub enemy: Named<Enemy>,
    /// Its place, from the centre of the boss.
    pub offset: Point,
    /// Adds a mirror image on the other side.
    #[serde(default)]
    pub mirror: bool,
    /// How fast it circles the boss, in degrees a second clockwise.
    #[serde(default)]
    pub orbit: Degrees,
    /// The phase that it appears in, counted from 0.
    #[serde(default)]
    pub from_phase: Count,
    /// The phase at whose end it is blown off, if it has lasted so long.
    pub until_phase: Option<Count>,
    /// How far it swings to and fro about its place.
    #[serde(default)]
    pub swing: Point,
    /// The time for one swing there and back.
    #[serde_inline_default(Period(3.0))]
    pub period: Period,
    /// It is drawn over the body, and not under it.
    #[serde(default)]
    pub on_top: bool,
}

/// One phase of a boss.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The name of the attack.
    #[serde(default)]
    pub name: String,
    /// The damage that ends it.
    pub hp: Amount,
    /// How long it lasts at most. A phase that times out scores nothing.
    pub time: Period,
    /// How long it lasts at least. However hard it is hit, its hit points run out no faster.
    pub least_time: Option<Period>,
    /// The bonus for beating it without being hit.
    #[serde(default)]
    pub bonus: u64,
    /// How the boss moves.
    pub path: Option<Named<Path>>,
    /// Patterns that run side by side.
    #[serde(default)]
    pub patterns: Vec<Named<Pattern>>,
    /// The items left when it is beaten.
    #[serde(default)]
    pub drops: Vec<Named<Drop>>,
}

impl Audited for Boss {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("phases", self.phases.len(), 1..=20, "phases");
        audit.count_at_most("parts", self.parts.len(), 32, "parts");

        audit.visit("body", &self.body);
        audit.link("music", Section::Track, &self.music);
        audit.visit("phases", &self.phases);
        audit.within("parts", |audit| {
            for (index, part) in self.parts.iter().enumerate() {
                audit.within(index, |audit| self.audit_part(part, audit));
            }
        });
    }
}

impl Boss {
    fn audit_part(&self, part: &Part, audit: &mut Audit) {
        audit.visit("enemy", &part.enemy);
        if part.from_phase.0 as usize >= self.phases.len() {
            let message = "expected the number of a phase, counted from 0";
            audit.fail_at("from_phase", message);
        }
    }
}

impl Audited for Phase {
    fn audit(&self, audit: &mut Audit) {
        audit.require("hp", self.hp.0 > 0.0, "expected more than 0");
        audit.count_at_most("patterns", self.patterns.len(), 16, "patterns");
        audit.visit("path", &self.path);
        audit.visit("patterns", &self.patterns);
        audit.visit("drops", &self.drops);
    }
}
