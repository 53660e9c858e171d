//! The level file of a shooter stage.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::art::{Backdrop, Effect, Sprite};
use super::audio::{Instrument, Sound};
use super::audit::{Audit, Audited};
use super::enemy::{Boss, Drop, Enemy, Formation, MAX_DROPS};
use super::format::Format;
use super::path::Path;
use super::pattern::Pattern;
use super::powerup::{Powerup, WeaponSet};
use super::rules::Rules;
use super::section::Section;
use super::units::{Amount, Degrees, Factor, Length, Period, Point, Seconds};
use super::{Definitions, Named};
use crate::math::{Vec2, vec2};

pub(super) const MAX_CUES: usize = 5_000;
/// The most walls on the field at once.
pub(crate) const MAX_WALLS: usize = 64;
/// The least that the hit points of enemies can be multiplied by.
pub(super) const LEAST_TOUGHNESS: f32 = 0.01;
/// How far above the bottom edge the ship usually starts.
const START_HEIGHT: f32 = 100.0;

/// The `mode` of a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StageMode {
    #[default]
    Shooter,
}

/// A shooter stage.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StageDef {
    /// Where an editor finds the schema. The game ignores it.
    #[serde(rename = "$schema", skip_serializing)]
    pub schema: Option<String>,
    /// The version of the file format.
    #[default(Format::UNSTATED)]
    pub format: u32,
    /// The kind of level.
    pub mode: StageMode,
    /// Its title.
    #[default("Untitled".into())]
    pub name: String,
    /// One line on its idea, shown under the title.
    pub idea: String,
    /// The width and height of the field.
    #[default(Point::new(540.0, 720.0))]
    pub size: Point,
    /// The id of its backdrop.
    #[default("deep".into())]
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: String,
    /// Its rules: a preset, or written in place.
    #[default(Named::Id("default".into()))]
    pub rules: Named<Rules>,
    /// The field is walled on all four sides, does not scroll, and the ship aims freely.
    pub arena: bool,
    /// Where the ship starts; 100 above the middle of the bottom edge if left out.
    pub start: Option<Point>,
    /// A stage without a boss is won after this long.
    pub duration: Option<Period>,
    /// Multiplies the hit points of every enemy but the boss, to keep pace with a stronger ship.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// What the ship holds when the stage is played on its own.
    pub loadout: StartingKit,
    /// Walls that are there from the start.
    pub walls: Vec<Wall>,
    /// What happens, and when.
    pub timeline: Vec<Cue>,
    /// Enemies of its own.
    pub enemies: Definitions<Enemy>,
    /// Bosses of its own.
    pub bosses: Definitions<Boss>,
    /// Formations of its own.
    pub formations: Definitions<Formation>,
    /// Paths of its own.
    pub paths: Definitions<Path>,
    /// Bullet patterns of its own.
    pub patterns: Definitions<Pattern>,
    /// Powerups of its own.
    pub powerups: Definitions<Powerup>,
    /// Weapon sets of its own.
    pub weapons: Definitions<WeaponSet>,
    /// Sprites of its own.
    pub sprites: Definitions<Sprite>,
    /// Backdrops of its own.
    pub backdrops: Definitions<Backdrop>,
    /// Particle effects of its own.
    pub effects: Definitions<Effect>,
    /// Sounds of its own.
    pub sounds: Definitions<Sound>,
    /// Instruments of its own.
    pub instruments: Definitions<Instrument>,
}

/// What the ship holds when a stage is played on its own.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StartingKit {
    /// Its power.
    pub power: Amount,
    /// Its powerups, once for each copy.
    #[schemars(extend("x-ids" = "powerup"))]
    pub powerups: Vec<String>,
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

/// One entry of the timeline. Give one of `enemy`, `peg`, `item`, `wall`, `boss` and `prompt`.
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
    /// A line of advice to show. `{move}`, `{fire}`, `{focus}`, `{bomb}` and `{hyper}` name the controls.
    pub prompt: Option<String>,
    /// Where the wave, item or boss appears.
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
}

impl StageDef {
    pub fn start(&self) -> Vec2 {
        match self.start {
            Some(Point(start)) => start,
            None => Self::usual_start(self.size.0),
        }
    }

    /// Where the ship starts on a field of this size, unless the stage says otherwise.
    pub fn usual_start(size: Vec2) -> Vec2 {
        vec2(size.x / 2.0, size.y - START_HEIGHT)
    }

    /// The cue that brings on the boss.
    pub fn boss_cue(&self) -> Option<&Cue> {
        self.timeline.iter().find(|cue| cue.boss.is_some())
    }

    /// The timeline must be of a length that can be played, and something must end the stage.
    fn audit_length(&self, audit: &mut Audit) {
        let boss_cues = self.timeline.iter().filter(|cue| cue.boss.is_some());
        let bosses = boss_cues.count();

        audit.require("timeline", bosses <= 1, "expected at most one boss");
        if self.timeline.len() > MAX_CUES {
            audit.fail_at("timeline", "over the limit of 5,000 entries");
        }
        if bosses == 0 && self.duration.is_none() {
            audit.fail_at("duration", "a stage needs a `duration` or a boss");
        }
    }

    /// Without a boss, a cue after the stage's `duration` would never happen.
    fn audit_late_cues(&self, audit: &mut Audit) {
        if self.boss_cue().is_none()
            && let Some(Period(end)) = self.duration
            && let Some(late) = self.timeline.iter().position(|cue| cue.time.0 > end)
        {
            let message = format!("expected at most {end}: the stage ends at its `duration`");
            audit.within("timeline", |audit| {
                audit.within(late, |audit| audit.fail_at("time", message));
            });
        }
    }
}

impl Audited for StageDef {
    fn audit(&self, audit: &mut Audit) {
        audit.size_in(self.size, 200.0..=2_000.0);
        let start = self.start();
        let is_on_field = start.cmpge(Vec2::ZERO).all() && start.cmple(self.size.0).all();
        audit.require("start", is_on_field, "expected a place on the field");

        self.audit_length(audit);
        audit.at_least("toughness", self.toughness.0, LEAST_TOUGHNESS);
        if self.walls.len() > MAX_WALLS {
            audit.fail_at("walls", format!("over the limit of {MAX_WALLS} walls"));
        }

        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.visit("rules", &self.rules);
        audit.visit("loadout", &self.loadout);
        audit.visit("walls", &self.walls);
        audit.visit("timeline", &self.timeline);
        self.audit_late_cues(audit);
    }
}

impl Audited for StartingKit {
    fn audit(&self, audit: &mut Audit) {
        audit.link_each("powerups", Section::Powerup, &self.powerups);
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
            ("prompt", self.prompt.is_some()),
        ]);

        let is_wave = self.enemy.is_some() || self.peg.is_some();
        if self.formation.is_some() && !is_wave {
            audit.fail_at("formation", "only a wave of enemies or pegs takes this");
        }
        audit.visit("peg", &self.peg);

        let needs_place = is_wave || self.item.is_some() || self.boss.is_some();
        if self.at.is_some() != needs_place {
            let message = "an enemy, peg, item or boss needs `at`, and nothing else takes it";
            audit.fail_at("at", message);
        }
        if self.enemy.is_none() {
            let message = "only a wave of enemies takes this";
            audit.require("path", self.path.is_none(), message);
            audit.require("pattern", self.pattern.is_none(), message);
            audit.require("reward", self.reward.is_empty(), message);
        }
        if self.grants.is_some() && self.item.is_none() {
            audit.fail_at("grants", "only an item takes this");
        }

        audit.link("enemy", Section::Enemy, &self.enemy);
        audit.link("item", Section::Item, &self.item);
        audit.link("boss", Section::Boss, &self.boss);
        audit.link("grants", Section::Powerup, &self.grants);
        audit.visit("wall", &self.wall);
        audit.visit("formation", &self.formation);
        audit.visit("path", &self.path);
        audit.visit("pattern", &self.pattern);
        audit.visit("reward", &self.reward);
    }
}
