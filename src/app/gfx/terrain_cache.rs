//! Bakes tiles of terrain on the graphics card, a few in each frame, and keeps the latest.

use macroquad::miniquad::{
    BufferId, BufferLayout, FilterMode, PassAction, Pipeline, RenderPass, RenderingBackend,
    TextureId, TextureParams, UniformsSource, VertexAttribute, VertexFormat,
};
use pegnova::content::world::Landform;

use super::gpu::{PipelineDef, fixed_vertex_buffer, index_buffer, with_backend};
use super::terrain_tile::{Tile, TileUniforms};

/// Past this many pixels in all, tiles that are not on show are freed.
const BUDGET_PIXELS: u32 = 6 << 20;
/// The most tiles baked in a frame while some are missing from view. Otherwise it is one.
const MOST_BAKES: u32 = 4;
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
    picture: Target,
    /// The frame in which it was last asked for.
    used: u64,
}

pub struct TerrainCache {
    /// A form's shader is compiled when it is first needed.
    pipelines: Vec<(Landform, Pipeline)>,
    /// One triangle that covers a whole texture.
    corners: BufferId,
    indices: BufferId,
    /// Where the first pass of a bake leaves its heights: one for each size of tile.
    heights: Vec<Target>,
    baked: Vec<BakedTile>,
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

    PipelineDef {
        vertex_shader: include_str!("../../../assets/shaders/bake.vert"),
        fragment_shader: &[
            shader!("common"),
            shape,
            shader!("structures"),
            shader!("light"),
        ]
        .concat(),
        buffers: &[BufferLayout::default()],
        attributes: &[VertexAttribute::new("corner", VertexFormat::Float2)],
        uniforms: TileUniforms::layout(),
        images: vec!["heights".into()],
    }
    .build_overwriting()
}

impl TerrainCache {
    pub fn new() -> Self {
        Self {
            pipelines: Vec::new(),
            corners: fixed_vertex_buffer(&[0.0f32, 0.0, 2.0, 0.0, 0.0, 2.0]),
            indices: index_buffer(&[0, 1, 2]),
            heights: Vec::new(),
            baked: Vec::new(),
            frame: 0,
            bakes_this_frame: 0,
        }
    }

    /// Frees the oldest tiles. Call it between frames, when no batch refers to them.
    pub fn begin_frame(&mut self) {
        let pixels_of = |baked: &BakedTile| baked.picture.pixels.iter().product::<u32>();
        let mut pixels_kept: u32 = self.baked.iter().map(pixels_of).sum();

        while pixels_kept > BUDGET_PIXELS
            && let Some(index) = self.oldest_unused()
        {
            let oldest = self.baked.swap_remove(index);
            pixels_kept -= pixels_of(&oldest);
            oldest.picture.free();
        }

        while self.heights.len() > MOST_SIZES {
            self.heights.remove(0).free();
        }

        self.frame += 1;
        self.bakes_this_frame = 0;
    }

    fn oldest_unused(&self) -> Option<usize> {
        let unused = (0..self.baked.len()).filter(|&index| self.baked[index].used < self.frame);
        unused.min_by_key(|&index| self.baked[index].used)
    }

    /// The picture of a tile that is in view, unless it has to wait for a later frame.
    pub fn texture(&mut self, tile: &Tile) -> Option<TextureId> {
        self.find_or_bake(tile, MOST_BAKES)
    }

    /// Bakes a tile that will soon be in view, if this frame has baked nothing else.
    pub fn expect(&mut self, tile: &Tile) {
        self.find_or_bake(tile, 1);
    }

    fn find_or_bake(&mut self, tile: &Tile, most_bakes: u32) -> Option<TextureId> {
        if let Some(baked) = self.baked.iter_mut().find(|baked| baked.tile == *tile) {
            baked.used = self.frame;
            return Some(baked.picture.texture);
        }
        if self.bakes_this_frame >= most_bakes {
            return None;
        }

        self.bakes_this_frame += 1;
        let picture = self.bake(tile);
        let texture = picture.texture;
        self.baked.push(BakedTile {
            tile: tile.clone(),
            picture,
            used: self.frame,
        });
        Some(texture)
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

    fn bake(&mut self, tile: &Tile) -> Target {
        let pipeline = self.pipeline(tile.form);
        let picture = Target::new(tile.pixels(), FilterMode::Linear);

        let index = self.heights_of_size(tile.height_pixels());
        let heights = &self.heights[index];

        let run_pass =
            |gl: &mut dyn RenderingBackend, to: &Target, from: &Target, uniforms: &TileUniforms| {
                gl.begin_pass(Some(to.pass), PassAction::Nothing);
                gl.apply_pipeline(&pipeline);
                gl.apply_bindings_from_slice(&[self.corners], self.indices, &[from.texture]);
                gl.apply_uniforms(UniformsSource::table(uniforms));
                gl.draw(0, 3, 1);
                gl.end_render_pass();
            };
        with_backend(|gl| {
            // The first pass reads nothing, but it must not be given what it draws to.
            run_pass(gl, heights, &picture, &tile.uniforms.for_heights());
            run_pass(gl, &picture, heights, &tile.uniforms);
        });
        picture
    }
}
