//! Bakes backdrops to textures on the graphics card, and keeps the latest few.

use macroquad::miniquad::{
    BufferId, BufferLayout, PassAction, Pipeline, RenderPass, TextureId, TextureParams,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use pegnova::content::art::Backdrop;

use super::Color;
use super::gpu::{PipelineDef, fixed_vertex_buffer, index_buffer, with_backend};

/// The most pixels kept, over all backdrops.
const BUDGET_PIXELS: u32 = 10 << 20;

/// Cloud is soft, so this share of the screen's resolution is enough for it.
const LEAST_RESOLUTION: f32 = 0.55;
/// The widths that a backdrop is baked at.
const SMALLER_SIDES: [u32; 3] = [256, 512, 1_024];
const LARGEST_SIDE: u32 = 1_536;

/// What `nebula.frag` is told, in the order that it expects.
#[repr(C)]
struct NebulaUniforms {
    cloud: [f32; 3],
    accent: [f32; 3],
    dust: [f32; 3],
    /// The shader takes these three as one, `shape`.
    seed: f32,
    cover: f32,
    pillars: f32,
}

struct BakedBackdrop {
    backdrop: Backdrop,
    /// Its width and its height, in pixels.
    side: u32,
    pass: RenderPass,
    texture: TextureId,
}

pub struct Nebulae {
    pipeline: Pipeline,
    /// One triangle that covers the whole texture.
    corners: BufferId,
    indices: BufferId,
    /// Least lately used first.
    baked: Vec<BakedBackdrop>,
}

fn nebula_pipeline() -> Pipeline {
    PipelineDef {
        vertex_shader: include_str!("../../../assets/shaders/bake.vert"),
        fragment_shader: concat!(
            include_str!("../../../assets/shaders/noise.glsl"),
            include_str!("../../../assets/shaders/nebula.frag")
        ),
        buffers: &[BufferLayout::default()],
        attributes: &[VertexAttribute::new("corner", VertexFormat::Float2)],
        uniforms: vec![
            UniformDesc::new("cloud", UniformType::Float3),
            UniformDesc::new("accent", UniformType::Float3),
            UniformDesc::new("dust", UniformType::Float3),
            UniformDesc::new("shape", UniformType::Float3),
        ],
        images: Vec::new(),
    }
    .build()
}

impl Nebulae {
    pub fn new() -> Self {
        Self {
            pipeline: nebula_pipeline(),
            corners: fixed_vertex_buffer(&[0.0f32, 0.0, 2.0, 0.0, 0.0, 2.0]),
            indices: index_buffer(&[0, 1, 2]),
            baked: Vec::new(),
        }
    }

    /// Frees the oldest backdrops. Call it between frames, when no batch refers to them.
    pub fn trim(&mut self) {
        while self.pixels_kept() > BUDGET_PIXELS {
            let oldest = self.baked.remove(0);
            with_backend(|gl| gl.delete_render_pass(oldest.pass));
        }
    }

    fn pixels_kept(&self) -> u32 {
        self.baked.iter().map(|baked| baked.side * baked.side).sum()
    }

    /// A square texture of the backdrop, fine enough to be shown this many pixels wide.
    pub fn texture(&mut self, backdrop: &Backdrop, shown_pixels: f32) -> TextureId {
        let side = SMALLER_SIDES
            .into_iter()
            .find(|side| *side as f32 >= shown_pixels * LEAST_RESOLUTION)
            .unwrap_or(LARGEST_SIDE);

        let will_do = |baked: &BakedBackdrop| baked.backdrop == *backdrop && baked.side >= side;
        let baked = match self.baked.iter().position(will_do) {
            Some(index) => self.baked.remove(index),
            None => self.bake(backdrop, side),
        };

        let texture = baked.texture;
        self.baked.push(baked);
        texture
    }

    fn bake(&self, backdrop: &Backdrop, side: u32) -> BakedBackdrop {
        let uniforms = NebulaUniforms {
            cloud: Color::from(backdrop.cloud).rgb(),
            accent: Color::from(backdrop.accent).rgb(),
            dust: Color::from(backdrop.dust).rgb(),
            seed: backdrop.seed.0 as f32,
            cover: backdrop.cover.0,
            pillars: backdrop.pillars.0,
        };

        with_backend(|gl| {
            let texture = gl.new_render_texture(TextureParams {
                width: side,
                height: side,
                ..TextureParams::default()
            });
            let pass = gl.new_render_pass(texture, None);

            gl.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
            gl.apply_pipeline(&self.pipeline);
            gl.apply_bindings_from_slice(&[self.corners], self.indices, &[]);
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            gl.draw(0, 3, 1);
            gl.end_render_pass();

            BakedBackdrop {
                backdrop: backdrop.clone(),
                side,
                pass,
                texture,
            }
        })
    }
}
