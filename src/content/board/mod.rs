//! The level file of a peg board.

mod checks;
mod features;
mod figure;
mod motion;
mod parts;
mod pegs;
mod physics;
mod prizes;
mod shape;
mod spine;

use std::sync::Arc;

use super::Pack;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use features::*;
pub use figure::{Figure, MOST_CORNERS};
pub use motion::{Motion, Route, Spin};
pub use parts::{Bumper, Gate, Ramp, Switch};
pub use pegs::{Grid, Pegs, Ring, Shift, Star};
pub use physics::{Physics, Vanish};
pub use prizes::{Feat, Prizes, Trick};
pub use shape::{Curve, Placed, Shape};
pub use spine::{ArcDef, LineDef, Spine};

use super::art::{Backdrop, Effect, Scenery, Sprite};
use super::audio::{Instrument, Sound};
use super::audit::{Audit, Audited};
use super::format::Format;
use super::goal::{GoalDef, Grades};
use super::powerup::{Powerup, WeaponSet};
use super::rules::Rules;
use super::section::Section;
use super::units::{Count, Period, Point, Times};
use super::{Definitions, Named};
use crate::math::{Vec2, vec2};

pub(crate) const MAX_PEGS: usize = 5_000;
pub(super) const MAX_OF_EACH_ELEMENT: usize = 200;
/// The size of a board that states none, and of every board of a voyage.
pub(super) const USUAL_SIZE: Point = Point::new(800.0, 720.0);
/// How far below the top edge the launcher's pivot is.
const LAUNCHER_DEPTH: f32 = 30.0;
/// How high the rims between buckets stand.
pub const RIM_HEIGHT: f32 = 62.0;

/// The `mode` of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardMode {
    #[default]
    Pegs,
}

/// A peg board. It is won by clearing every star, or with no stars every peg, unless it has a `goal`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BoardDef {
    /// Where an editor finds the schema. The game ignores it.
    #[serde(rename = "$schema", skip_serializing)]
    pub schema: Option<String>,
    /// The version of the file format.
    #[default(Format::UNSTATED)]
    pub format: u32,
    /// The kind of level.
    pub mode: BoardMode,
    /// Its title.
    #[default("Untitled".into())]
    pub name: String,
    /// One line on its idea, shown under the title. `{fire}`, `{bomb}` and `{hyper}` name the controls.
    pub idea: String,
    /// Its width and height. A large board gets a camera and a minimap.
    #[default(USUAL_SIZE)]
    pub size: Point,
    /// The id of its backdrop.
    #[default("pillars".into())]
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: String,
    /// The track that plays. Left out, whatever is playing goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-ids" = "track"))]
    pub music: Option<String>,
    /// Its rules: a preset, or written in place.
    #[default(Named::Id("classic".into()))]
    pub rules: Named<Rules>,
    /// How many balls the player has.
    #[default(Times(5))]
    pub balls: Times,
    /// How many pegs are stars. They are dealt from the seed, among the pegs that allow it.
    pub stars: Count,
    /// The least number of hits that a star takes.
    #[default(Times(1))]
    pub star_hits: Times,
    /// The score to beat. With one, a win earns up to three awards.
    pub par: Option<u64>,
    /// What wins it, in place of the usual goal.
    pub goal: Option<GoalDef>,
    /// It is lost after this many seconds.
    pub time_limit: Option<Period>,
    /// What silver and gold take.
    pub grades: Option<Grades>,
    /// The powerups held for every shot, once for each copy.
    #[schemars(extend("x-ids" = "powerup"))]
    pub loadout: Vec<String>,
    /// What it pays beyond pegs and buckets: a prize table's id, or one written in place.
    pub prizes: Option<Named<Prizes>>,
    /// How the ball is launched and flies.
    pub physics: Physics,
    /// When lit pegs go.
    pub vanish: Vanish,
    /// The pegs and bricks to clear. They are numbered from 0 in the order that these entries make them.
    pub pegs: Vec<Pegs>,
    /// The value of each bucket, left to right. They share the bottom edge equally.
    #[default(vec![0])]
    pub buckets: Vec<u64>,
    /// Unbreakable rails.
    pub ramps: Vec<Ramp>,
    /// Unbreakable discs that kick the ball.
    pub bumpers: Vec<Bumper>,
    /// Barriers that a button opens.
    pub gates: Vec<Gate>,
    /// Buttons that open gates.
    pub buttons: Vec<Switch>,
    /// Prizes that the ball collects by passing through them.
    pub pickups: Vec<Pickup>,
    /// Rings to pass through in order.
    pub checkpoints: Option<Checkpoints>,
    /// Pairs of linked holes.
    pub portals: Vec<Portal>,
    /// Gravity wells.
    pub wells: Vec<Well>,
    /// Missiles fired at the ball.
    pub missiles: Option<Missiles>,
    /// Gives each ball a laser bomb.
    pub laser: Option<Laser>,
    /// A moving saucer that gives a ball back.
    pub catcher: Option<Catcher>,
    /// The drawing behind the pegs.
    pub figures: Vec<Figure>,
    /// Pictures behind the pegs.
    pub scenery: Vec<Scenery>,
    /// Powerups of its own.
    pub powerups: Definitions<Powerup>,
    /// Sprites of its own.
    pub sprites: Definitions<Sprite>,
    /// Backdrops of its own.
    pub backdrops: Definitions<Backdrop>,
    /// Weapon sets of its own, for rules that name them.
    pub weapons: Definitions<WeaponSet>,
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

impl BoardDef {
    /// The point that the launcher turns about.
    pub fn launcher(&self) -> Vec2 {
        vec2(self.size.0.x / 2.0, LAUNCHER_DEPTH)
    }

    /// Whether the board has over twice the usual area.
    pub fn is_large(&self) -> bool {
        self.size.0.element_product() > 2.0 * USUAL_SIZE.0.element_product()
    }

    /// Whether it is made for an upright screen.
    pub fn is_tall(&self) -> bool {
        self.size.0.y > 1.25 * self.size.0.x
    }

    pub fn bucket_width(&self) -> f32 {
        self.size.0.x / self.buckets.len() as f32
    }

    /// How many pegs always are, may be or never are stars.
    pub(crate) fn pegs_that(&self, star: Star) -> u32 {
        self.pegs
            .iter()
            .filter(|pegs| pegs.star() == star)
            .map(|pegs| pegs.count() as u32)
            .fold(0, u32::saturating_add)
    }
}

impl Audited for BoardDef {
    fn audit(&self, audit: &mut Audit) {
        audit.size_in(self.size, 300.0..=5_000.0);
        audit.visit("physics", &self.physics);
        self.audit_buckets(audit);
        self.audit_element_counts(audit);

        // These lay the board out and count its pegs, which is safe only within the limits above.
        if audit.fault.is_none() {
            self.audit_buttons(audit);
            self.audit_pegs(audit);
            self.audit_places(audit);
        }
        if audit.fault.is_none() {
            self.audit_stars(audit);
        }
        self.audit_catcher(audit);
        self.audit_goal(audit);

        audit.visit("grades", &self.grades);
        audit.link_each("loadout", Section::Powerup, &self.loadout);
        audit.visit("prizes", &self.prizes);
        audit.visit("figures", &self.figures);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.link("music", Section::Track, &self.music);
        audit.visit("rules", &self.rules);
        audit.visit("ramps", &self.ramps);
        audit.visit("bumpers", &self.bumpers);
        audit.visit("gates", &self.gates);
        audit.visit("checkpoints", &self.checkpoints);
        audit.visit("missiles", &self.missiles);
        audit.visit("scenery", &self.scenery);
    }
}

// The checks that list the kinds of element. A new kind joins these, and the visits above.
impl BoardDef {
    fn audit_element_counts(&self, audit: &mut Audit) {
        let counts = [
            ("ramps", self.ramps.len()),
            ("bumpers", self.bumpers.len()),
            ("gates", self.gates.len()),
            ("buttons", self.buttons.len()),
            ("pickups", self.pickups.len()),
            ("portals", self.portals.len()),
            ("wells", self.wells.len()),
            ("scenery", self.scenery.len()),
            ("figures", self.figures.len()),
        ];
        for (key, count) in counts {
            if count > MAX_OF_EACH_ELEMENT {
                audit.fail_at(key, format!("over the limit of {MAX_OF_EACH_ELEMENT}"));
            }
        }
    }

    /// What the ball has to reach must be where it can go. Bumpers and wells may stand in a wall.
    fn audit_places(&self, audit: &mut Audit) {
        for (index, button) in self.buttons.iter().enumerate() {
            self.require_on_board(audit, "buttons", index, "a button", button.at);
        }
        for (index, pickup) in self.pickups.iter().enumerate() {
            self.require_on_board(audit, "pickups", index, "a pickup", pickup.at);
        }
        for (index, portal) in self.portals.iter().enumerate() {
            self.require_on_board(audit, "portals", index, "a portal", portal.from);
            self.require_on_board(audit, "portals", index, "a portal", portal.to);
        }
        if let Some(checkpoints) = &self.checkpoints {
            for &at in &checkpoints.at {
                self.require_on_board(audit, "checkpoints", "at", "a checkpoint", at);
            }
        }
    }
}
