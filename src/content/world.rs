//! The place that a stage flies over: layers of generated terrain, its weather, and what is built
//! on it. The simulation reads none of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::{Count, Degrees, Factor, Fraction, Length, Point, Speed};

const MOST_LAYERS: usize = 4;
/// The most points in the outline of a layer.
pub const MOST_OUTLINE_POINTS: usize = 8;
const MOST_FLAKES: u32 = 300;

/// What a stage, or a section of one, flies over.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct World {
    /// Its terrain, lowest first. The backdrop shows through any gaps.
    pub layers: Vec<Terrain>,
    /// What is in the air.
    pub weather: Option<Weather>,
}

/// One layer of a world: a field of heights under a light from the upper left.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    /// What it is made of.
    pub form: Landform,
    /// Picks its shapes.
    pub seed: Count,
    /// Its share of the stage's scrolling. At 1 it is the ground, below that far down, and above it overhead.
    #[default(Factor(1.0))]
    pub pace: Factor,
    /// How fast it moves down the field by itself. The ground does not.
    pub drift: Speed,
    /// The size of its hills, plates or cells, or the radius of a planet.
    #[default(Length(200.0))]
    pub grain: Length,
    /// How tall it is, which sets its shading and its shadows.
    #[default(Length(60.0))]
    pub relief: Length,
    /// How many ledges rock is cut into, or how many spokes rings have.
    pub steps: Count,
    /// How much of it there is: the height of rock, or the share that floes or clouds fill.
    #[default(Fraction(0.5))]
    pub cover: Fraction,
    /// Its colours, from the lowest parts to the highest.
    #[default([0x30, 0x48, 0x60, 0x78].map(|grey| Rgba([grey, grey, grey, 255])))]
    pub colors: [Rgba; 4],
    /// The colour of its markings: paint on metal, or woods on rock.
    #[default(Rgba([0; 4]))]
    pub trim: Rgba,
    /// The colour of its lamps, of lava, or of a planet's air.
    #[default(Rgba([80, 200, 255, 255]))]
    pub glow: Rgba,
    /// The centre of a planet or of rings, as the stage starts.
    pub centre: Point,
    /// A valley or a trench down the middle.
    pub channel: Option<Channel>,
    /// What fills its lowest parts.
    pub flood: Option<Flood>,
    /// The edge of plating, as `[half width, distance ahead]` from 0. After the last point it repeats.
    pub outline: Vec<Point>,
}

/// What a layer of terrain is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Landform {
    /// Hills, cliffs and ledges.
    #[default]
    Rock,
    /// Flat slabs with cracks between them, such as pack ice or basalt.
    Floes,
    /// Loose, faceted lumps.
    Boulders,
    /// Metal panels, as on a hull.
    Plating,
    /// Rings of tiles about a centre.
    Rings,
    /// Six-sided cells.
    Honeycomb,
    /// Cloud or smoke.
    Cloud,
    /// One planet.
    Planet,
}

/// A valley or a trench down the middle of the field.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Channel {
    /// From rim to rim.
    #[default(Length(300.0))]
    pub width: Length,
    /// Its depth, as a share of the relief.
    #[default(Fraction(0.5))]
    pub depth: Fraction,
    /// How far it winds to each side, as a share of half the field.
    pub wander: Fraction,
}

/// Water, lava or nothing at all, in the lowest parts of a layer.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Flood {
    /// How high it comes, as a share of the relief.
    #[default(Fraction(0.3))]
    pub level: Fraction,
    /// Its colour where it is deep. A clear one leaves a hole.
    #[default(Rgba([10, 40, 70, 255]))]
    pub deep: Rgba,
    /// Its colour at the shore.
    #[default(Rgba([30, 110, 120, 255]))]
    pub shallow: Rgba,
    /// How much of it is molten, and shines with the layer's `glow`.
    pub heat: Fraction,
}

/// Snow, embers, rain or dust.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Weather {
    /// How many flakes are in view.
    #[default(Count(60))]
    pub count: Count,
    /// Their colour.
    #[default(Rgba([255, 255, 255, 120]))]
    pub color: Rgba,
    /// The radius of the nearest.
    #[default(Length(3.0))]
    pub size: Length,
    /// The velocity of the nearest. Fast ones are drawn out into streaks.
    #[default(Point::new(20.0, 120.0))]
    pub wind: Point,
}

/// Something that stands on the ground, with no effect on play. Give `build`, `sprite` or both.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Landmark {
    /// What is built into the terrain.
    pub build: Option<Structure>,
    /// How far that reaches from its place.
    pub by: Point,
    /// Its radius, or half its width.
    #[default(Length(30.0))]
    pub radius: Length,
    /// A picture at its place.
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: Option<String>,
    /// How fast the picture turns, in degrees a second clockwise.
    pub spin: Degrees,
}

/// What can be built into the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Structure {
    /// A road, which becomes a bridge over low ground.
    Road,
    /// A railway.
    Rail,
    /// A concrete platform.
    Pad,
    /// A building.
    Block,
    /// A ribbed dome or tank.
    Dome,
    /// A hollow with a raised rim.
    Crater,
}

impl Terrain {
    /// Whether it is what ground units and landmarks stand on.
    pub fn is_ground(&self) -> bool {
        self.pace.0 == 1.0
    }

    /// Whether nothing shows through it, away from its ends.
    pub fn is_solid(&self) -> bool {
        let is_opaque = |Rgba([.., alpha]): Rgba| alpha == u8::MAX;
        let has_gaps = self
            .flood
            .as_ref()
            .is_some_and(|flood| !is_opaque(flood.deep) || !is_opaque(flood.shallow));

        matches!(
            self.form,
            Landform::Rock | Landform::Floes | Landform::Honeycomb
        ) && !has_gaps
    }
}

impl Audited for World {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most("layers", self.layers.len(), MOST_LAYERS, "layers");
        audit.visit("layers", &self.layers);
        audit.visit("weather", &self.weather);
    }
}

impl Audited for Terrain {
    fn audit(&self, audit: &mut Audit) {
        audit.at_least("grain", self.grain.0, 10.0);
        audit.at_most("pace", self.pace.0, 4.0);
        audit.count_at_most("outline", self.outline.len(), MOST_OUTLINE_POINTS, "points");

        let goes_ahead = self
            .outline
            .array_windows()
            .all(|[near, far]| near.0.y < far.0.y);
        audit.require(
            "outline",
            goes_ahead,
            "expected each point to be further ahead than the last",
        );
    }
}

impl Audited for Weather {
    fn audit(&self, audit: &mut Audit) {
        audit.at_most("count", self.count.0, MOST_FLAKES);
        audit.at_most("size", self.size.0, 20.0);
    }
}

impl Audited for Landmark {
    fn audit(&self, audit: &mut Audit) {
        if self.build.is_none() && self.sprite.is_none() {
            audit.fail("expected `build`, `sprite` or both");
        }
        audit.link("sprite", Section::Sprite, &self.sprite);
    }
}
