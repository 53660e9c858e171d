//! Bakes backdrops to textures on the graphics card, and keeps the latest few.

use macroquad::miniquad::{
    PassAction, Pipeline, RenderPass, TextureId, TextureParams, UniformDesc, UniformType,
};
use pegnova::content::art::Backdrop;

use super::Color;
use super::bake::{BakeTriangle, bake_pipeline};
use super::gpu::with_backend;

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
    triangle: BakeTriangle,
    /// Least lately used first.
    baked: Vec<BakedBackdrop>,
}

fn nebula_pipeline() -> Pipeline {
    bake_pipeline(
        concat!(
            include_str!("../../../assets/shaders/noise.glsl"),
            include_str!("../../../assets/shaders/nebula.frag")
        ),
        vec![
            UniformDesc::new("cloud", UniformType::Float3),
            UniformDesc::new("accent", UniformType::Float3),
            UniformDesc::new("dust", UniformType::Float3),
            UniformDesc::new("shape", UniformType::Float3),
        ],
        Vec::new(),
    )
}

impl Nebulae {
    pub fn new() -> Self {
        Self {
            pipeline: nebula_pipeline(),
            triangle: BakeTriangle::new(),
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
            self.triangle.draw(gl, self.pipeline, &uniforms, &[]);

            BakedBackdrop {
                backdrop: backdrop.clone(),
                side,
                pass,
                texture,
            }
        })
    }
}
