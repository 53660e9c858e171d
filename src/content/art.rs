//! How things look: sprites, particle effects and backdrops. The simulation reads none of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::audit::{Audit, Audited};
use super::media::MediaKind;
use super::section::Section;
use super::units::{Count, Degrees, Factor, Fraction, Length, Period, Point, Speed, Times};

/// The most points in a polygon or a line.
const MAX_POINTS: usize = 64;
const MAX_FRAMES: usize = 64;

/// A colour, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("x-color" = true))]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Rgba = Rgba([255; 4]);

    fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?;
        // Parsing alone would let a sign through.
        if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }

        let number = u32::from_str_radix(digits, 16).ok()?;
        let rgba = match digits.len() {
            6 => (number << 8) | 0xFF,
            8 => number,
            _ => return None,
        };
        Some(Self(rgba.to_be_bytes()))
    }
}

impl TryFrom<String> for Rgba {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::from_hex(&text)
            .ok_or_else(|| format!("found `{text}`, expected a colour such as \"#40c8ff\""))
    }
}

impl From<Rgba> for String {
    fn from(color: Rgba) -> String {
        format!("#{:08x}", u32::from_be_bytes(color.0))
    }
}

/// A picture around the origin: shaded shapes, or an `image` of your own.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sprite {
    /// A PNG or JPEG file, in place of any shapes.
    #[schemars(extend("x-file" = "picture"))]
    pub image: Option<String>,
    /// How many frames of an animation the image has, side by side.
    #[default(Times(1))]
    pub frames: Times,
    /// How many rows of those frames it has.
    #[default(Times(1))]
    pub rows: Times,
    /// The frames shown in a second.
    #[default(Factor(8.0))]
    pub fps: Factor,
    /// The image keeps hard edges as it is enlarged.
    pub pixel_art: bool,
    /// At 1, the image's longer side is as wide as the thing that it shows.
    #[default(Factor(1.0))]
    pub scale: Factor,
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

impl Sprite {
    pub fn frame_count(&self) -> usize {
        self.frames.0 as usize * self.rows.0 as usize
    }

    /// The frame that is on show after this long.
    pub fn frame_at(&self, seconds: f64) -> usize {
        (seconds * f64::from(self.fps.0)) as usize % self.frame_count()
    }
}

impl Audited for Sprite {
    fn audit(&self, audit: &mut Audit) {
        let least_layers = usize::from(self.image.is_none());
        audit.count_in("layers", self.layers.len(), least_layers..=64, "layers");
        audit.file("image", MediaKind::Picture, self.image.as_ref());
        audit.count_at_most(
            "frames",
            self.frame_count(),
            MAX_FRAMES,
            "frames over all rows",
        );
        audit.in_range("scale", self.scale.0, 0.1..=8.0);
        audit.visit("layers", &self.layers);
    }
}

impl Audited for Layer {
    fn audit(&self, audit: &mut Audit) {
        let is_polygon = !self.polygon.is_empty();
        let is_line = !self.line.is_empty();
        audit.one_of(&[
            ("polygon", is_polygon),
            ("line", is_line),
            ("circle", self.circle.is_some()),
        ]);

        if is_polygon {
            audit.count_in("polygon", self.polygon.len(), 3..=MAX_POINTS, "points");
        }
        if is_line {
            audit.count_in("line", self.line.len(), 2..=MAX_POINTS, "points");
        }
        audit.count_at_most("copies", self.copies.0 as usize, 24, "copies");
        if self.fill.is_empty() {
            audit.fail_at("fill", "expected at least one colour");
        }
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
    /// A billow of flame, which cools to smoke.
    Flame,
    /// A puff of smoke.
    Smoke,
}

impl Audited for Effect {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most("bursts", self.bursts.len(), 64, "bursts");
    }
}

/// A generated nebula, or an `image` of your own.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Backdrop {
    /// A PNG or JPEG file, which fills the screen in place of the nebula and the stars.
    #[schemars(extend("x-file" = "picture"))]
    pub image: Option<String>,
    /// The image keeps hard edges as it is enlarged.
    pub pixel_art: bool,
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
        audit.file("image", MediaKind::Picture, self.image.as_ref());
        audit.count_at_most("quasars", self.quasars.len(), 4, "quasars");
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
