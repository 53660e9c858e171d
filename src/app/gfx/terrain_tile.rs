//! One tile of a layer of terrain, as its shader is told of it.

use macroquad::miniquad::{UniformDesc, UniformType};
use pegnova::content::art::Rgba;
use pegnova::content::world::{Channel, Flood, Landform, MOST_OUTLINE_POINTS, Terrain};
use pegnova::math::vec2;
use pegnova::sim::shooter::PlacedLandmark;

use super::Rect;

pub const TILE_HEIGHT: f32 = 128.0;
/// How far a tile reaches past each side of the field, so that a shake uncovers nothing.
pub const OVERHANG: f32 = 20.0;
/// How far heights are needed beyond a tile: toward the sun for shadows, and away for creases.
const SUNWARD_MARGIN: f32 = 44.0;
const LEEWARD_MARGIN: f32 = 24.0;

/// The pixels to a unit that tiles are baked at. Each makes any multiple of 4 units whole pixels.
const RESOLUTIONS: [f32; 6] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0];
/// A tile may be stretched by this much before the next resolution is used.
const MOST_STRETCH: f32 = 1.1;
const WIDEST_PIXELS: f32 = 1_600.0;

/// The most structures on one tile.
const MOST_STRUCTURES: usize = 16;
/// How far a structure changes the ground around it, as a share of its radius and in units more.
const STRUCTURE_REACH: f32 = 1.5;
const STRUCTURE_MARGIN: f32 = 16.0;

/// A layer of terrain, over the stretch of a stage that has it.
pub struct Strip<'a> {
    pub terrain: &'a Terrain,
    /// The y at which it starts, and the lower y at which it ends.
    pub start: f32,
    pub end: f32,
    pub field_width: f32,
    pub landmarks: &'a [&'a PlacedLandmark],
}

type Vec4 = [f32; 4];

/// What `terrain/common.glsl` is told, in the order that it expects. It says what each holds.
#[derive(Clone, PartialEq)]
#[repr(C)]
pub struct TileUniforms {
    area: Vec4,
    heights_area: Vec4,
    bake: Vec4,
    build: Vec4,
    placing: Vec4,
    channel: Vec4,
    flood: Vec4,
    ramp: [Vec4; 4],
    paints: [Vec4; 4],
    outline: [Vec4; MOST_OUTLINE_POINTS],
    structure_ends: [Vec4; MOST_STRUCTURES],
    structure_looks: [Vec4; MOST_STRUCTURES],
}

impl TileUniforms {
    pub fn layout() -> Vec<UniformDesc> {
        let singles = [
            "area",
            "heights_area",
            "bake",
            "build",
            "placing",
            "channel",
            "flood",
        ];
        let arrays = [
            ("ramp", 4),
            ("paints", 4),
            ("outline", MOST_OUTLINE_POINTS),
            ("structure_ends", MOST_STRUCTURES),
            ("structure_looks", MOST_STRUCTURES),
        ];

        let mut layout = singles
            .map(|name| UniformDesc::new(name, UniformType::Float4))
            .to_vec();
        layout.extend(
            arrays.map(|(name, count)| UniformDesc::new(name, UniformType::Float4).array(count)),
        );
        layout
    }

    /// The same for the first pass, which stores heights.
    pub fn for_heights(&self) -> Self {
        let mut first = self.clone();
        first.area = self.heights_area;
        first.bake[0] = 0.0;
        first
    }
}

/// All that decides the pixels of a tile.
#[derive(Clone, PartialEq)]
pub struct Tile {
    /// What it shows of its layer.
    pub area: Rect,
    pub form: Landform,
    /// In pixels to a unit.
    resolution: f32,
    pub uniforms: TileUniforms,
}

impl Tile {
    /// The tile in this `row`, counted down from a y of 0, for showing at `scale` pixels to a unit.
    pub fn new(strip: &Strip, row: i32, scale: f32) -> Self {
        let terrain = strip.terrain;
        let width = (strip.field_width / 4.0).ceil() * 4.0 + 2.0 * OVERHANG;
        let area = Rect::new(-OVERHANG, row as f32 * TILE_HEIGHT, width, TILE_HEIGHT);
        let resolution = resolution_for(terrain.form, scale, width);

        let no_channel = Channel {
            depth: Default::default(),
            ..Channel::default()
        };
        let no_flood = Flood {
            level: Default::default(),
            ..Flood::default()
        };
        let channel = terrain.channel.as_ref().unwrap_or(&no_channel);
        let flood = terrain.flood.as_ref().unwrap_or(&no_flood);

        let mut uniforms = TileUniforms {
            area: corner_and_size(area.inset(-1.0 / resolution)),
            heights_area: corner_and_size(with_margins(area)),
            bake: [1.0, 1.0 / resolution, strip.start, strip.end],
            build: [
                terrain.seed.0 as f32,
                terrain.grain.0,
                terrain.relief.0,
                terrain.steps.0 as f32,
            ],
            placing: [
                terrain.cover.0,
                strip.field_width / 2.0,
                terrain.centre.0.x,
                terrain.centre.0.y,
            ],
            channel: [channel.width.0, channel.depth.0, channel.wander.0, 0.0],
            flood: [
                flood.level.0,
                flood.heat.0,
                terrain.outline.len() as f32,
                0.0,
            ],
            ramp: terrain.colors.map(straight),
            paints: [terrain.trim, terrain.glow, flood.deep, flood.shallow].map(straight),
            outline: Default::default(),
            structure_ends: Default::default(),
            structure_looks: Default::default(),
        };
        for (slot, point) in uniforms.outline.iter_mut().zip(&terrain.outline) {
            *slot = [point.0.x, point.0.y, 0.0, 0.0];
        }
        add_structures(&mut uniforms, strip.landmarks, with_margins(area));

        Self {
            area,
            form: terrain.form,
            resolution,
            uniforms,
        }
    }

    /// The size of its picture, which has a pixel to spare all round so that tiles join unseen.
    pub fn pixels(&self) -> [u32; 2] {
        (self.area.size() * self.resolution + 2.0)
            .to_array()
            .map(|side| side as u32)
    }

    pub fn height_pixels(&self) -> [u32; 2] {
        (with_margins(self.area).size() * self.resolution)
            .to_array()
            .map(|side| side as u32)
    }

    /// The part of its picture that shows a part of its area, as shares of the picture.
    pub fn crop(&self, part: Rect) -> Rect {
        let pictured = self.area.inset(-1.0 / self.resolution);
        Rect {
            min: (part.min - pictured.min) / pictured.size(),
            max: (part.max - pictured.min) / pictured.size(),
        }
    }
}

fn resolution_for(form: Landform, scale: f32, width: f32) -> f32 {
    // Cloud is soft, so half as many pixels each way are enough for it.
    let softness = if form == Landform::Cloud { 2.0 } else { 1.0 };
    let wanted = scale.min(WIDEST_PIXELS / width) / softness / MOST_STRETCH;

    let [.., finest] = RESOLUTIONS;
    RESOLUTIONS
        .into_iter()
        .find(|resolution| *resolution >= wanted)
        .unwrap_or(finest)
}

fn with_margins(area: Rect) -> Rect {
    Rect {
        min: area.min - SUNWARD_MARGIN,
        max: area.max + vec2(LEEWARD_MARGIN, LEEWARD_MARGIN),
    }
}

fn corner_and_size(area: Rect) -> Vec4 {
    [area.min.x, area.min.y, area.width(), area.height()]
}

/// A colour that is not premultiplied.
fn straight(Rgba(bytes): Rgba) -> Vec4 {
    bytes.map(|byte| f32::from(byte) / 255.0)
}

fn add_structures(uniforms: &mut TileUniforms, landmarks: &[&PlacedLandmark], area: Rect) {
    let mut count = 0;

    for &&PlacedLandmark {
        ref def, from, to, ..
    } in landmarks
    {
        let reach = STRUCTURE_REACH * def.radius.0 + STRUCTURE_MARGIN;
        let touches =
            from.y.min(to.y) - reach < area.max.y && from.y.max(to.y) + reach > area.min.y;

        if let Some(structure) = def.build
            && touches
            && count < MOST_STRUCTURES
        {
            uniforms.structure_ends[count] = [from.x, from.y, to.x, to.y];
            uniforms.structure_looks[count] = [f32::from(structure as u8), def.radius.0, 0.0, 0.0];
            count += 1;
        }
    }
    uniforms.channel[3] = count as f32;
}
