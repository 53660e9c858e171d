//! The level file of a shooter stage.

use super::cue::{Cue, StageSection, Wall};
use super::ship::ShipModel;
use super::world::World;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use smart_default::SmartDefault;

use super::art::{Backdrop, Effect, Sprite};
use super::audio::{Instrument, Sound};
use super::audit::{Audit, Audited};
use super::enemy::{Boss, Enemy, Formation};
use super::format::Format;
use super::goal::{GoalDef, Grades};
use super::path::Path;
use super::pattern::Pattern;
use super::powerup::{Powerup, WeaponSet};
use super::rules::Rules;
use super::section::Section;
use super::units::{Amount, Count, Factor, Period, Point, Speed};
use super::{Definitions, Named, Pack};
use crate::math::{Vec2, vec2};

pub(super) const MAX_CUES: usize = 5_000;
const MAX_SECTIONS: usize = 8;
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
    /// Raise it on rebuilding the stage, and records on it so far are shown as from an earlier version.
    pub revision: Count,
    /// The width and height of the field.
    #[default(Point::new(540.0, 720.0))]
    pub size: Point,
    /// The id of its backdrop.
    #[default("deep".into())]
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: String,
    /// The world that it flies over, until a section names another.
    #[schemars(extend("x-ids" = "world"))]
    pub world: Option<String>,
    /// How fast the ground goes by, until a section sets another speed. In an arena it stands still.
    #[default(Speed(60.0))]
    pub scroll: Speed,
    /// The track that plays. Left out, whatever is playing goes on.
    #[schemars(extend("x-ids" = "track"))]
    pub music: Option<String>,
    /// Its rules: a preset, or written in place.
    #[default(Named::Id("default".into()))]
    pub rules: Named<Rules>,
    /// The field is walled on all four sides, does not scroll, and the ship aims freely.
    pub arena: bool,
    /// Where the ship starts; 100 above the middle of the bottom edge if left out.
    pub start: Option<Point>,
    /// A stage without a boss is won after this long.
    pub duration: Option<Period>,
    /// What wins it, in place of the usual goal.
    pub goal: Option<GoalDef>,
    /// It is lost after this many seconds.
    pub time_limit: Option<Period>,
    /// What silver and gold take.
    pub grades: Option<Grades>,
    /// Multiplies the hit points of every enemy but the boss, to keep pace with a stronger ship.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// Enemies cannot be hit until they are this far below the top, so that they are seen before they fall.
    pub entry_depth: Amount,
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
    /// Ships of its own.
    pub ships: Definitions<ShipModel>,
    /// Sprites of its own.
    pub sprites: Definitions<Sprite>,
    /// Backdrops of its own.
    pub backdrops: Definitions<Backdrop>,
    /// Worlds of its own.
    pub worlds: Definitions<World>,
    /// Particle effects of its own.
    pub effects: Definitions<Effect>,
    /// Sounds of its own.
    pub sounds: Definitions<Sound>,
    /// Instruments of its own.
    pub instruments: Definitions<Instrument>,
    /// Definitions of any other kind that it carries, as a pack has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definitions: Option<Arc<Pack>>,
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
    /// Its gun does not fire, in a campaign either.
    pub unarmed: bool,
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

    /// Its sections and the time of each, in order of time.
    pub fn sections(&self) -> Vec<(f32, &StageSection)> {
        let mut sections = Vec::new();
        for cue in &self.timeline {
            if let Some(section) = &cue.section {
                sections.push((cue.time.0, section));
            }
        }

        sections.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        sections
    }

    /// The timeline must be of a length that can be played, and something must end the stage.
    fn audit_length(&self, audit: &mut Audit) {
        let boss_cues = self.timeline.iter().filter(|cue| cue.boss.is_some());
        let bosses = boss_cues.count();

        audit.require("timeline", bosses <= 1, "expected at most one boss");
        audit.count_at_most("timeline", self.sections().len(), MAX_SECTIONS, "sections");
        if self.timeline.len() > MAX_CUES {
            audit.fail_at("timeline", "over the limit of 5,000 entries");
        }

        let needs_an_end = self.goal.as_ref().is_none_or(GoalDef::needs_clearing);
        if needs_an_end && bosses == 0 && self.duration.is_none() {
            audit.fail_at(
                "duration",
                "a stage needs a `duration` or a boss, or a `goal` of its own",
            );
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
        audit.at_most("entry_depth", self.entry_depth.0, self.size.0.y / 4.0);
        audit.at_least("toughness", self.toughness.0, LEAST_TOUGHNESS);
        if self.walls.len() > MAX_WALLS {
            audit.fail_at("walls", format!("over the limit of {MAX_WALLS} walls"));
        }

        if let Some(goal) = &self.goal {
            audit.within("goal", |audit| goal.audit_in_stage(self.time_limit, audit));
        }

        audit.visit("grades", &self.grades);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.link("world", Section::World, &self.world);
        audit.link("music", Section::Track, &self.music);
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
