//! How things look: sprites, particle effects and backdrops. The simulation reads none of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::{Count, Degrees, Factor, Fraction, Length, Period, Point, Speed, Times};

const MAX_LAYERS: usize = 64;
const MAX_POINTS: usize = 64;
const MAX_COPIES: u32 = 24;

/// A colour, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Rgba = Rgba([255; 4]);
}

impl TryFrom<String> for Rgba {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xFF).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!(
                "found `{text}`, expected a colour such as \"#40c8ff\""
            )),
        }
    }
}

impl From<Rgba> for String {
    fn from(color: Rgba) -> String {
        format!("#{:08x}", u32::from_be_bytes(color.0))
    }
}

/// A picture made of shaded shapes around the origin, baked at the resolution of the screen.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sprite {
    /// The radius that the shapes are drawn for. A thing of another radius scales them.
    #[default(Length(10.0))]
    pub radius: Length,
    /// The shapes, back to front.
    pub layers: Vec<Layer>,
}

/// One shape of a sprite. Give one of `polygon`, `line` and `circle`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    /// The corners of a filled shape.
    pub polygon: Vec<Point>,
    /// The points of an open line, as thick as `stroke`.
    pub line: Vec<Point>,
    /// The radius of a circle.
    pub circle: Option<Length>,
    /// Keeps only this part of a stroked circle: two angles from straight down.
    pub arc: Option<[Degrees; 2]>,
    /// Moves the shape.
    pub at: Point,
    /// Reflects the shape's right half to its left.
    pub mirror: bool,
    /// Repeats the shape evenly around the origin.
    #[default(Times(1))]
    pub copies: Times,
    /// Grows the shape by this much, which rounds its corners.
    pub round: Factor,
    /// Draws only the edge, this thick.
    pub stroke: Option<Length>,
    /// One colour, or several from top to bottom.
    #[default(vec![Rgba::WHITE])]
    pub fill: Vec<Rgba>,
    /// The width of a lit, curved rim. As wide as a circle's radius, it makes a sphere.
    pub bevel: Factor,
    /// The width of a dark outline.
    pub outline: Factor,
    /// How far light of the fill's colour spills around the shape.
    pub glow: Factor,
}

impl Audited for Sprite {
    fn audit(&self, audit: &mut Audit) {
        audit.require(
            "layers",
            (1..=MAX_LAYERS).contains(&self.layers.len()),
            "expected 1 to 64 layers",
        );
        audit.visit("layers", &self.layers);
    }
}

impl Audited for Layer {
    fn audit(&self, audit: &mut Audit) {
        let (polygon, line) = (self.polygon.len(), self.line.len());
        audit.one_of(&[
            ("polygon", polygon > 0),
            ("line", line > 0),
            ("circle", self.circle.is_some()),
        ]);
        audit.require(
            "polygon",
            polygon == 0 || (3..=MAX_POINTS).contains(&polygon),
            "expected 3 to 64 points",
        );
        audit.require(
            "line",
            line == 0 || (2..=MAX_POINTS).contains(&line),
            "expected 2 to 64 points",
        );
        audit.require(
            "copies",
            self.copies.0 <= MAX_COPIES,
            "expected at most 24 copies",
        );
        audit.require(
            "fill",
            !self.fill.is_empty(),
            "expected at least one colour",
        );
    }
}

/// Particles and screen shake for one moment of play.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// The particles, in groups.
    pub bursts: Vec<Burst>,
    /// How far the field shakes, in field units.
    pub shake: Factor,
    /// How strongly the field flashes.
    pub flash: Fraction,
}

/// A group of particles. Sizes and speeds are for a thing of radius 10, and scale with it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Burst {
    /// What each particle is.
    pub shape: ParticleShape,
    /// How many there are.
    #[default(Count(1))]
    pub count: Count,
    /// The colour. Left out, it is that of whatever caused the effect.
    pub color: Option<Rgba>,
    /// The speed of the fastest; each flies its own way and slows.
    pub speed: Speed,
    /// The radius at the start and at the end.
    #[default([Length(10.0), Length(10.0)])]
    pub size: [Length; 2],
    /// The life of the longest-lived.
    #[default(Period(0.4))]
    pub life: Period,
}

/// The look of a particle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParticleShape {
    /// A soft ball of light.
    #[default]
    Glow,
    /// A streak along its way.
    Spark,
    /// A thin circle.
    Ring,
    /// A tumbling splinter.
    Shard,
}

impl Audited for Effect {
    fn audit(&self, audit: &mut Audit) {
        audit.require(
            "bursts",
            self.bursts.len() <= MAX_LAYERS,
            "expected at most 64 bursts",
        );
    }
}

/// A generated nebula.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Backdrop {
    /// Picks the shapes of the clouds.
    pub seed: Count,
    /// The colour of the main cloud.
    #[default(Rgba([20, 80, 130, 255]))]
    pub cloud: Rgba,
    /// The colour of a second, thinner cloud.
    #[default(Rgba([70, 45, 110, 255]))]
    pub accent: Rgba,
    /// The colour of the lit edges of dust.
    #[default(Rgba([130, 85, 60, 255]))]
    pub dust: Rgba,
    /// How much of the sky the clouds cover.
    #[default(Fraction(0.5))]
    pub cover: Fraction,
    /// How high pillars of dust rise.
    pub pillars: Fraction,
    /// Quasars, placed from `[0, 0]` at the top left of the screen to `[1, 1]`.
    pub quasars: Vec<Point>,
}

impl Audited for Backdrop {
    fn audit(&self, audit: &mut Audit) {
        audit.require(
            "quasars",
            self.quasars.len() <= 4,
            "expected at most 4 quasars",
        );
    }
}

/// A sprite placed in a level's picture, with no effect on play.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The id of the sprite.
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: String,
    /// Its centre.
    pub at: Point,
    /// Its radius.
    pub radius: Length,
    /// How far it is turned clockwise.
    #[serde(default)]
    pub angle: Degrees,
}

impl Audited for Scenery {
    fn audit(&self, audit: &mut Audit) {
        audit.link("sprite", Section::Sprite, &self.sprite);
    }
}
