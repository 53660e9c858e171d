//! The level file of a peg board.

mod features;
mod figure;
mod motion;
mod parts;
mod prizes;
mod spine;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use features::*;
pub use figure::Figure;
pub use motion::{Motion, Route, Spin};
pub use parts::{Bumper, Curve, Gate, Grid, Pegs, Placed, Ramp, Ring, Shape, Star, Switch};
pub use prizes::{Feat, Prizes, Trick};
pub use spine::{ArcDef, LineDef, Spine};

use super::art::{Backdrop, Effect, Scenery, Sprite};
use super::audio::{Instrument, Sound};
use super::audit::{Audit, Audited};
use super::format::Format;
use super::json::Segment;
use super::powerup::{Powerup, WeaponSet};
use super::rules::Rules;
use super::section::Section;
use super::units::{Acceleration, Count, Degrees, Fraction, Length, Point, Seconds, Speed, Times};
use super::{Definitions, Named, unknown};
use crate::math::{Vec2, vec2};

pub(crate) const MAX_PEGS: usize = 5_000;
const MAX_OF_EACH_FEATURE: usize = 200;
/// How high the rims between buckets stand.
pub const RIM_HEIGHT: f32 = 62.0;

/// The `mode` of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoardMode {
    #[default]
    Pegs,
}

/// A peg board. It is won by clearing every star, or with no stars every peg.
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
    #[default(Point::new(800.0, 720.0))]
    pub size: Point,
    /// The id of its backdrop.
    #[default("pillars".into())]
    #[schemars(extend("x-ids" = "backdrop"))]
    pub backdrop: String,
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
}

/// How the ball is launched and flies.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Physics {
    /// The pull downward.
    #[default(Acceleration(600.0))]
    pub gravity: Acceleration,
    /// The ball's speed as it leaves the launcher.
    #[default(Speed(500.0))]
    pub launch_speed: Speed,
    /// How far the launcher turns to each side of straight down.
    #[default(Degrees(85.0))]
    pub aim_limit: Degrees,
    /// The radius of the ball.
    #[default(Length(8.0))]
    pub ball_radius: Length,
    /// The share of its speed toward a peg or wall that the ball keeps.
    #[default(Fraction(0.8))]
    pub bounce: Fraction,
}

/// When lit pegs go.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Vanish {
    /// How long a peg stays after its last hit.
    #[default(Seconds(3.0))]
    pub after: Seconds,
    /// Lit pegs also go, in a ripple, when the turn ends.
    #[default(true)]
    pub at_turn_end: bool,
    /// The time between pegs in that ripple. A long ripple is hurried to last 0.6 s.
    #[default(Seconds(0.05))]
    pub ripple: Seconds,
}

impl BoardDef {
    /// The point that the launcher turns about.
    pub fn launcher(&self) -> Vec2 {
        vec2(self.size.0.x / 2.0, 30.0)
    }

    /// Whether the board has over twice the usual area.
    pub fn is_large(&self) -> bool {
        self.size.0.element_product() > 2.0 * 800.0 * 720.0
    }

    pub fn bucket_width(&self) -> f32 {
        self.size.0.x / self.buckets.len() as f32
    }

    /// How many pegs always are, may be or never are stars.
    pub(crate) fn pegs_that(&self, star: Star) -> u32 {
        let counts = self
            .pegs
            .iter()
            .filter(|pegs| pegs.star() == star)
            .map(|pegs| pegs.count() as u32);
        counts.fold(0, u32::saturating_add)
    }

    fn audit_pegs(&self, audit: &mut Audit) {
        let total = self
            .pegs
            .iter()
            .fold(0, |total: usize, pegs| total.saturating_add(pegs.count()));
        audit.require("pegs", total > 0, "expected at least one peg");
        audit.require(
            "pegs",
            total <= MAX_PEGS,
            &format!("{total} pegs is over the limit of 5,000"),
        );
        audit.visit("pegs", &self.pegs);
        if audit.fault.is_some() {
            return;
        }
        for (index, pegs) in self.pegs.iter().enumerate() {
            let centres = pegs
                .place(self.size.0.x)
                .into_iter()
                .map(|placed| placed.shape.centre());
            audit.within("pegs", |audit| {
                self.require_on_board(audit, index, "a peg", centres)
            });
        }
    }

    /// What the ball has to reach must be where it can go. Bumpers and wells may stand in a wall.
    fn audit_targets(&self, audit: &mut Audit) {
        let mut require = |key: &str, index, what, places: &[Point]| {
            audit.within(key, |audit| {
                self.require_on_board(audit, index, what, places.iter().map(|at| at.0))
            });
        };
        for (index, button) in self.buttons.iter().enumerate() {
            require("buttons", index, "a button", &[button.at]);
        }
        for (index, pickup) in self.pickups.iter().enumerate() {
            require("pickups", index, "a pickup", &[pickup.at]);
        }
        for (index, portal) in self.portals.iter().enumerate() {
            require("portals", index, "a portal", &[portal.from, portal.to]);
        }
        if let Some(Checkpoints { at, .. }) = &self.checkpoints {
            let places = at.iter().map(|at| at.0);
            audit.within("checkpoints", |audit| {
                self.require_on_board(audit, "at", "a checkpoint", places)
            });
        }
    }

    fn require_on_board(
        &self,
        audit: &mut Audit,
        segment: impl Into<Segment>,
        what: &str,
        mut places: impl Iterator<Item = Vec2>,
    ) {
        if let Some(at) =
            places.find(|at| at.cmplt(Vec2::ZERO).any() || at.cmpgt(self.size.0).any())
        {
            let Vec2 {
                x: width,
                y: height,
            } = self.size.0;
            let message = format!(
                "{what} at [{:.0}, {:.0}] is off the {width}×{height} board",
                at.x, at.y
            );
            audit.within(segment, |audit| audit.fail(message));
        }
    }

    fn audit_stars(&self, audit: &mut Audit) {
        let least = self.pegs_that(Star::Always);
        let most = least + self.pegs_that(Star::May);
        let message = format!(
            "expected {least} to {most}: the pegs that are always stars, and those that may be"
        );
        audit.require("stars", (least..=most).contains(&self.stars.0), &message);
    }

    fn audit_buttons(&self, audit: &mut Audit) {
        for (index, button) in self.buttons.iter().enumerate() {
            if !self.gates.iter().any(|gate| gate.id == button.opens) {
                let message = unknown(
                    "gate",
                    &button.opens,
                    self.gates.iter().map(|gate| gate.id.as_str()),
                );
                audit.within(index, |audit| audit.require("opens", false, &message));
            }
        }
    }
}

impl Audited for BoardDef {
    fn audit(&self, audit: &mut Audit) {
        let sized = self.size.0.min_element() >= 300.0 && self.size.0.max_element() <= 5_000.0;
        audit.require(
            "size",
            sized,
            "expected a width and height from 300 to 5000",
        );
        audit.visit("physics", &self.physics);
        let roomy = !self.buckets.is_empty()
            && self.bucket_width() >= 2.0 * self.physics.ball_radius.0 + 16.0;
        audit.require(
            "buckets",
            roomy,
            "expected at least one bucket, and room in each for the ball",
        );
        for (key, count) in [
            ("ramps", self.ramps.len()),
            ("bumpers", self.bumpers.len()),
            ("gates", self.gates.len()),
            ("buttons", self.buttons.len()),
            ("pickups", self.pickups.len()),
            ("portals", self.portals.len()),
            ("wells", self.wells.len()),
            ("scenery", self.scenery.len()),
            ("figures", self.figures.len()),
        ] {
            audit.require(key, count <= MAX_OF_EACH_FEATURE, "over the limit of 200");
        }
        if audit.fault.is_none() {
            audit.within("buttons", |audit| self.audit_buttons(audit));
            self.audit_pegs(audit);
            self.audit_targets(audit);
        }
        if audit.fault.is_none() {
            self.audit_stars(audit);
        }
        let fits = self
            .catcher
            .as_ref()
            .is_none_or(|catcher| catcher.width.0 <= self.size.0.x);
        audit.within("catcher", |audit| {
            audit.require("width", fits, "expected at most the board's width")
        });
        audit.visit("prizes", &self.prizes);
        audit.visit("figures", &self.figures);
        audit.link("backdrop", Section::Backdrop, &self.backdrop);
        audit.visit("rules", &self.rules);
        audit.visit("ramps", &self.ramps);
        audit.visit("bumpers", &self.bumpers);
        audit.visit("gates", &self.gates);
        audit.visit("checkpoints", &self.checkpoints);
        audit.visit("missiles", &self.missiles);
        audit.visit("scenery", &self.scenery);
    }
}

impl Audited for Physics {
    fn audit(&self, audit: &mut Audit) {
        audit.require(
            "gravity",
            (50.0..=5_000.0).contains(&self.gravity.0),
            "expected 50 to 5000",
        );
        audit.require(
            "launch_speed",
            (50.0..=1_500.0).contains(&self.launch_speed.0),
            "expected 50 to 1500",
        );
        audit.require(
            "aim_limit",
            (0.0..=85.0).contains(&self.aim_limit.0),
            "expected 0 to 85",
        );
        audit.require(
            "ball_radius",
            (4.0..=24.0).contains(&self.ball_radius.0),
            "expected 4 to 24",
        );
    }
}
