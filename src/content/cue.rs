//! The entries of a stage's timeline, and the things that only they bring on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::Named;
use super::audit::{Audit, Audited};
use super::enemy::{Drop, Formation, MAX_DROPS};
use super::path::Path;
use super::pattern::Pattern;
use super::section::Section;
use super::units::{Amount, Degrees, Length, Period, Point, Seconds, Speed};
use super::world::Landmark;

/// A part of a stage, which can be practised once it has been reached.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StageSection {
    /// The name that is shown as it starts.
    pub name: String,
    /// The world that comes into view. Left out, the last one goes on.
    #[schemars(extend("x-ids" = "world"))]
    pub world: Option<String>,
    /// How fast the ground goes by. Left out, it keeps its speed.
    pub scroll: Option<Speed>,
}

/// A straight wall. It stops the ship and enemy bullets, and stops or reflects shots.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// One end.
    pub from: Point,
    /// The other end.
    pub to: Point,
    /// How thick it is.
    #[serde_inline_default(Length(20.0))]
    pub thickness: Length,
    /// How it drifts, in units a second.
    #[serde(default)]
    pub velocity: Point,
    /// How fast it turns about its middle, in degrees a second clockwise.
    #[serde(default)]
    pub spin: Degrees,
}

/// A drifting peg. Shots ricochet off it, and the first lights it. The ship and enemy fire pass over it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Peg {
    /// Its radius.
    #[default(Length(11.0))]
    pub radius: Length,
    /// Its base score. Lighting it counts as a kill.
    #[default(50)]
    pub score: u64,
    /// How it drifts, in units a second.
    #[default(Point::new(0.0, 70.0))]
    pub velocity: Point,
    /// The items that it leaves. With any, it is drawn as a star.
    pub drops: Vec<Named<Drop>>,
}

/// One entry of the timeline. Give one of `enemy`, `peg`, `item`, `wall`, `boss`, `midboss`, `section`, `landmark` and `prompt`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cue {
    /// When it happens.
    pub time: Seconds,
    /// The id of the enemy that a wave is made of.
    #[schemars(extend("x-ids" = "enemy"))]
    pub enemy: Option<String>,
    /// The peg that a wave is made of.
    pub peg: Option<Peg>,
    /// `medal`, `bomb`, `power`, `gauge`, `life`, or the id of a powerup.
    #[schemars(extend("x-ids" = "item"))]
    pub item: Option<String>,
    /// A wall that appears.
    pub wall: Option<Wall>,
    /// The id of the boss.
    #[schemars(extend("x-ids" = "boss"))]
    pub boss: Option<String>,
    /// The id of a boss that the timeline waits for, and then goes on.
    #[schemars(extend("x-ids" = "boss"))]
    pub midboss: Option<String>,
    /// A section that starts.
    pub section: Option<StageSection>,
    /// Something on the ground, which is at `at` at this time.
    pub landmark: Option<Landmark>,
    /// A line of advice to show. `{move}`, `{fire}`, `{focus}`, `{bomb}` and `{hyper}` name the controls.
    pub prompt: Option<String>,
    /// Where the wave, item, boss or landmark appears.
    pub at: Option<Point>,
    /// Where and when each member of the wave appears.
    pub formation: Option<Named<Formation>>,
    /// The wave's path, in place of the enemy's own.
    pub path: Option<Named<Path>>,
    /// The wave's pattern, in place of the enemy's own.
    pub pattern: Option<Named<Pattern>>,
    /// Reflects the wave or wall to the other side of the field.
    pub flip: bool,
    /// Sends the wave or wall on both sides of the field.
    pub mirror: bool,
    /// Items left by the last member of the wave, if none got away.
    pub reward: Vec<Named<Drop>>,
    /// How much power or gauge the item holds.
    #[default(Amount(1.0))]
    pub amount: Amount,
    /// A powerup that the item grants as well.
    #[schemars(extend("x-ids" = "powerup"))]
    pub grants: Option<String>,
    /// Beating the mid-boss within this long earns the `bonus` entries that follow.
    pub quick: Option<Period>,
    /// It happens only if the last mid-boss was beaten quickly.
    pub bonus: bool,
    /// Destroying the whole wave finds a secret.
    pub secret: bool,
}

impl Cue {
    /// For each side of the field that it plays on, whether left and right are swapped there.
    pub fn sides(&self) -> &'static [bool] {
        let is_boss = self.boss.is_some() || self.midboss.is_some();
        let can_mirror = !is_boss && self.section.is_none();

        match (self.mirror && can_mirror, self.flip) {
            (true, _) => &[false, true],
            (false, true) => &[true],
            (false, false) => &[false],
        }
    }
}

impl Audited for StageSection {
    fn audit(&self, audit: &mut Audit) {
        audit.link("world", Section::World, &self.world);
    }
}

impl Audited for Wall {
    fn audit(&self, audit: &mut Audit) {
        audit.ends_apart(self.from, self.to);
    }
}

impl Audited for Peg {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most("drops", self.drops.len(), MAX_DROPS, "entries");
        audit.visit("drops", &self.drops);
    }
}

impl Audited for Cue {
    fn audit(&self, audit: &mut Audit) {
        audit.one_of(&[
            ("enemy", self.enemy.is_some()),
            ("peg", self.peg.is_some()),
            ("item", self.item.is_some()),
            ("wall", self.wall.is_some()),
            ("boss", self.boss.is_some()),
            ("midboss", self.midboss.is_some()),
            ("section", self.section.is_some()),
            ("landmark", self.landmark.is_some()),
            ("prompt", self.prompt.is_some()),
        ]);

        let is_wave = self.enemy.is_some() || self.peg.is_some();
        if self.formation.is_some() && !is_wave {
            audit.fail_at("formation", "only a wave of enemies or pegs takes this");
        }
        audit.visit("peg", &self.peg);

        let needs_place = is_wave
            || self.item.is_some()
            || self.boss.is_some()
            || self.midboss.is_some()
            || self.landmark.is_some();
        if self.at.is_some() != needs_place {
            let message =
                "an enemy, peg, item, boss or landmark needs `at`, and nothing else takes it";
            audit.fail_at("at", message);
        }
        if self.enemy.is_none() {
            let message = "only a wave of enemies takes this";
            audit.require("path", self.path.is_none(), message);
            audit.require("pattern", self.pattern.is_none(), message);
            audit.require("reward", self.reward.is_empty(), message);
            audit.require("secret", !self.secret, message);
        }
        if self.grants.is_some() && self.item.is_none() {
            audit.fail_at("grants", "only an item takes this");
        }

        if self.quick.is_some() && self.midboss.is_none() {
            audit.fail_at("quick", "only a mid-boss takes this");
        }
        let is_fixed = self.boss.is_some() || self.section.is_some() || self.landmark.is_some();
        if self.bonus && is_fixed {
            audit.fail_at("bonus", "a boss, a section or a landmark cannot be a bonus");
        }

        audit.link("enemy", Section::Enemy, &self.enemy);
        audit.link("item", Section::Item, &self.item);
        audit.link("boss", Section::Boss, &self.boss);
        audit.link("midboss", Section::Boss, &self.midboss);
        audit.visit("section", &self.section);
        audit.visit("landmark", &self.landmark);
        audit.link("grants", Section::Powerup, &self.grants);
        audit.visit("wall", &self.wall);
        audit.visit("formation", &self.formation);
        audit.visit("path", &self.path);
        audit.visit("pattern", &self.pattern);
        audit.visit("reward", &self.reward);
    }
}
