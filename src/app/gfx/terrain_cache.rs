//! Bakes tiles of terrain on the graphics card, a few in each frame, and keeps the latest.
//!
//! Tiles of one size share a texture, a sheet, so that a whole world takes one draw call.

use macroquad::miniquad::{
    FilterMode, PassAction, Pipeline, RenderPass, RenderingBackend, TextureId, TextureParams,
};
use pegnova::content::world::Landform;

use super::Rect;
use super::bake::{BakeTriangle, bake_pipeline};
use super::gpu::{TEXEL_RANGE, with_backend};
use super::terrain_tile::{Tile, TileUniforms};

/// Past this many pixels in all, sheets that are not on show are freed.
const BUDGET_PIXELS: u32 = 6 << 20;
/// The most tiles baked in a frame while some are missing from view. Otherwise it is one.
const MOST_BAKES: u32 = 4;
/// At the finest resolution, this many stay within the 4,096 pixels that graphics cards allow.
const TILES_ON_SHEET: usize = 15;
/// How many sizes of tile there is kept room to bake.
const MOST_SIZES: usize = 4;

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/terrain/", $name, ".glsl"))
    };
}

/// A texture that can be drawn to.
struct Target {
    pass: RenderPass,
    texture: TextureId,
    pixels: [u32; 2],
}

impl Target {
    fn new(pixels: [u32; 2], filter: FilterMode) -> Self {
        let [width, height] = pixels;
        let parameters = TextureParams {
            width,
            height,
            min_filter: filter,
            mag_filter: filter,
            ..TextureParams::default()
        };

        with_backend(|gl| {
            let texture = gl.new_render_texture(parameters);
            Self {
                pass: gl.new_render_pass(texture, None),
                texture,
                pixels,
            }
        })
    }

    fn free(self) {
        with_backend(|gl| gl.delete_render_pass(self.pass));
    }
}

struct BakedTile {
    tile: Tile,
    /// The frame in which it was last asked for.
    used: u64,
}

/// Tiles of one size, one above another.
struct Sheet {
    target: Target,
    tile_pixels: [u32; 2],
    slots: Vec<BakedTile>,
}

impl Sheet {
    fn new(tile_pixels: [u32; 2]) -> Self {
        let [width, height] = tile_pixels;
        Self {
            target: Target::new([width, height * TILES_ON_SHEET as u32], FilterMode::Linear),
            tile_pixels,
            slots: Vec::new(),
        }
    }

    /// A slot that is empty, or whose tile was not asked for in this frame or the one before.
    fn spare_slot(&self, frame: u64) -> Option<usize> {
        if self.slots.len() < TILES_ON_SHEET {
            return Some(self.slots.len());
        }
        let stale = (0..TILES_ON_SHEET).filter(|&slot| self.slots[slot].used + 1 < frame);
        stale.min_by_key(|&slot| self.slots[slot].used)
    }

    fn last_used(&self) -> u64 {
        self.slots.iter().map(|baked| baked.used).max().unwrap_or(0)
    }

    fn picture(&self, slot: usize) -> TilePicture {
        let height = TEXEL_RANGE / TILES_ON_SHEET as f32;
        TilePicture {
            texture: self.target.texture,
            texels: Rect::new(0.0, slot as f32 * height, TEXEL_RANGE, height),
        }
    }
}

/// Where a tile has been baked.
#[derive(Clone, Copy)]
pub struct TilePicture {
    pub texture: TextureId,
    pub texels: Rect,
}

pub struct TerrainCache {
    /// A form's shader is compiled when it is first needed.
    pipelines: Vec<(Landform, Pipeline)>,
    triangle: BakeTriangle,
    /// Where the first pass of a bake leaves its heights: one for each size of tile.
    heights: Vec<Target>,
    sheets: Vec<Sheet>,
    frame: u64,
    bakes_this_frame: u32,
}

fn pipeline_for(form: Landform) -> Pipeline {
    let shape = match form {
        Landform::Rock => shader!("rock"),
        Landform::Floes => shader!("floes"),
        Landform::Boulders => shader!("boulders"),
        Landform::Plating => shader!("plating"),
        Landform::Rings => shader!("rings"),
        Landform::Honeycomb => shader!("honeycomb"),
        Landform::Cloud => shader!("cloud"),
        Landform::Planet => shader!("planet"),
    };

    bake_pipeline(
        &[
            shader!("common"),
            shape,
            shader!("structures"),
            shader!("light"),
        ]
        .concat(),
        TileUniforms::layout(),
        vec!["heights".into()],
    )
}

impl TerrainCache {
    pub fn new() -> Self {
        Self {
            pipelines: Vec::new(),
            triangle: BakeTriangle::new(),
            heights: Vec::new(),
            sheets: Vec::new(),
            frame: 0,
            bakes_this_frame: 0,
        }
    }

    /// Frees the oldest sheets. Call it between frames, when no batch refers to them.
    pub fn begin_frame(&mut self) {
        let pixels_of = |sheet: &Sheet| sheet.target.pixels.iter().product::<u32>();
        let mut pixels_kept: u32 = self.sheets.iter().map(pixels_of).sum();

        while pixels_kept > BUDGET_PIXELS
            && let Some(index) = self.oldest_unused()
        {
            let oldest = self.sheets.swap_remove(index);
            pixels_kept -= pixels_of(&oldest);
            oldest.target.free();
        }

        while self.heights.len() > MOST_SIZES {
            self.heights.remove(0).free();
        }

        self.frame += 1;
        self.bakes_this_frame = 0;
    }

    fn oldest_unused(&self) -> Option<usize> {
        let last_used = |index: &usize| self.sheets[*index].last_used();
        let unused = (0..self.sheets.len()).filter(|index| last_used(index) < self.frame);
        unused.min_by_key(last_used)
    }

    /// The picture of a tile that is in view, unless it has to wait for a later frame.
    pub fn picture(&mut self, tile: &Tile) -> Option<TilePicture> {
        self.find_or_bake(tile, MOST_BAKES)
    }

    /// Bakes a tile that will soon be in view, if this frame has baked nothing else.
    pub fn expect(&mut self, tile: &Tile) {
        self.find_or_bake(tile, 1);
    }

    fn find_or_bake(&mut self, tile: &Tile, most_bakes: u32) -> Option<TilePicture> {
        for sheet in &mut self.sheets {
            if let Some(slot) = sheet.slots.iter().position(|baked| baked.tile == *tile) {
                sheet.slots[slot].used = self.frame;
                return Some(sheet.picture(slot));
            }
        }
        if self.bakes_this_frame >= most_bakes {
            return None;
        }

        self.bakes_this_frame += 1;
        let (sheet, slot) = self.room_for(tile.pixels());
        self.bake(tile, sheet, slot);

        let sheet = &mut self.sheets[sheet];
        let baked = BakedTile {
            tile: tile.clone(),
            used: self.frame,
        };
        match sheet.slots.get_mut(slot) {
            Some(stale) => *stale = baked,
            None => sheet.slots.push(baked),
        }
        Some(sheet.picture(slot))
    }

    /// The place of a sheet, which may be new, and a spare slot on it.
    fn room_for(&mut self, tile_pixels: [u32; 2]) -> (usize, usize) {
        for (index, sheet) in self.sheets.iter().enumerate() {
            if sheet.tile_pixels == tile_pixels
                && let Some(slot) = sheet.spare_slot(self.frame)
            {
                return (index, slot);
            }
        }

        self.sheets.push(Sheet::new(tile_pixels));
        (self.sheets.len() - 1, 0)
    }

    fn pipeline(&mut self, form: Landform) -> Pipeline {
        if let Some(&(_, pipeline)) = self.pipelines.iter().find(|(known, _)| *known == form) {
            return pipeline;
        }
        let pipeline = pipeline_for(form);
        self.pipelines.push((form, pipeline));
        pipeline
    }

    /// The place in `heights` of a target with this many pixels.
    fn heights_of_size(&mut self, pixels: [u32; 2]) -> usize {
        if let Some(index) = self
            .heights
            .iter()
            .position(|target| target.pixels == pixels)
        {
            return index;
        }

        // A height is split over two bytes, which must not be blended with their neighbours'.
        self.heights.push(Target::new(pixels, FilterMode::Nearest));
        self.heights.len() - 1
    }

    fn bake(&mut self, tile: &Tile, sheet: usize, slot: usize) {
        let pipeline = self.pipeline(tile.form);
        let index = self.heights_of_size(tile.height_pixels());
        let heights = &self.heights[index];
        let sheet = &self.sheets[sheet].target;

        let draw_from = |gl: &mut dyn RenderingBackend, from: &Target, uniforms: &TileUniforms| {
            self.triangle.draw(gl, pipeline, uniforms, &[from.texture]);
        };
        let [width, height] = tile.pixels().map(|side| side as i32);
        let bottom = slot as i32 * height;

        with_backend(|gl| {
            // The first pass reads nothing, but it must not be given what it draws to.
            gl.begin_pass(Some(heights.pass), PassAction::Nothing);
            draw_from(gl, sheet, &tile.uniforms.for_heights());

            gl.begin_pass(Some(sheet.pass), PassAction::Nothing);
            gl.apply_viewport(0, bottom, width, height);
            draw_from(gl, heights, &tile.uniforms);
        });
    }
}
