//! Bakes the figures of constellations to textures on the graphics card, a few in each frame.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use macroquad::miniquad::{
    PassAction, Pipeline, RenderPass, TextureId, TextureParams, UniformDesc, UniformType,
};
use pegnova::content::art::Rgba;
use pegnova::content::board::MOST_CORNERS;
use pegnova::math::Vec2;

use super::Rect;
use super::bake::{BakeTriangle, bake_pipeline};
use super::figure::enclose;
use super::gpu::with_backend;

/// The most that are kept, in pixels and in number.
const BUDGET_PIXELS: u32 = 6 << 20;
const MOST_KEPT: usize = 600;
/// Baking stops for the frame after this much: pixels, times the work for each.
const WORK_PER_FRAME: u32 = 2_000_000;
/// The work of a pixel's noise, counted in sides of the outline.
const NOISE_WORK: u32 = 24;

/// Cloud is soft, so this share of the screen's resolution is enough for it.
const LEAST_RESOLUTION: f32 = 0.5;
/// The lengths that a cloud's longer side is baked at.
const SMALLER_SIDES: [u32; 4] = [32, 64, 128, 256];
const LARGEST_SIDE: u32 = 384;

/// What `cloud.frag` is told, in the order that it expects.
#[repr(C)]
struct CloudUniforms {
    corners: [[f32; 2]; MOST_CORNERS + 1],
    color: [f32; 4],
    /// The shader takes these three as one, `shape`.
    size: [f32; 2],
    sides: f32,
    seed: f32,
    /// And these two as `reach`.
    rounding: f32,
    glow: f32,
}

/// A closed outline and its colour.
#[derive(Clone, Copy)]
pub struct Cloud<'a> {
    pub corners: &'a [Vec2],
    pub color: Rgba,
}

impl Cloud<'_> {
    fn key(self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.color.0.hash(&mut hasher);
        for corner in self.corners {
            corner.to_array().map(f32::to_bits).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn bounds(self) -> Rect {
        enclose(self.corners.iter().map(|&at| Rect { min: at, max: at }))
    }

    /// How far its glow goes beyond its outline.
    fn glow(self) -> f32 {
        (8.0 + 0.12 * self.bounds().size().min_element()).min(40.0)
    }

    /// All that its picture covers.
    pub(super) fn area(self) -> Rect {
        self.bounds().inset(-self.glow())
    }

    fn uniforms(self) -> CloudUniforms {
        let area = self.area();
        let closed = self.corners.iter().chain(self.corners.first());
        let mut corners = [[0.0; 2]; MOST_CORNERS + 1];
        for (slot, corner) in corners.iter_mut().zip(closed) {
            *slot = (*corner - area.centre()).into();
        }

        CloudUniforms {
            corners,
            color: self.color.0.map(|byte| f32::from(byte) / 255.0),
            size: area.size().into(),
            sides: self.corners.len() as f32,
            seed: (area.centre().element_sum() * 0.173).rem_euclid(61.0),
            rounding: (0.3 * self.bounds().size().min_element()).clamp(2.0, 80.0),
            glow: self.glow(),
        }
    }
}

struct BakedCloud {
    /// Its longer side, in pixels.
    side: u32,
    pixels: u32,
    pass: RenderPass,
    texture: TextureId,
    last_frame: u64,
}

pub struct Clouds {
    /// It is made when the first cloud is.
    pipeline: Option<Pipeline>,
    triangle: BakeTriangle,
    baked: HashMap<u64, BakedCloud>,
    /// Pictures that finer ones have replaced, which a batch may still refer to.
    replaced: Vec<RenderPass>,
    frame: u64,
    work_done: u32,
}

fn cloud_pipeline() -> Pipeline {
    bake_pipeline(
        concat!(
            include_str!("../../../assets/shaders/noise.glsl"),
            include_str!("../../../assets/shaders/cloud.frag")
        ),
        vec![
            UniformDesc::new("corners", UniformType::Float2).array(MOST_CORNERS + 1),
            UniformDesc::new("color", UniformType::Float4),
            UniformDesc::new("shape", UniformType::Float4),
            UniformDesc::new("reach", UniformType::Float2),
        ],
        Vec::new(),
    )
}

impl Clouds {
    pub fn new() -> Self {
        Self {
            pipeline: None,
            triangle: BakeTriangle::new(),
            baked: HashMap::new(),
            replaced: Vec::new(),
            frame: 0,
            work_done: 0,
        }
    }

    /// Frees the clouds that were least lately drawn. Call it between frames.
    pub fn begin_frame(&mut self) {
        while self.is_over_budget() {
            let oldest = self.baked.iter().min_by_key(|(_, baked)| baked.last_frame);
            let Some((&key, baked)) = oldest else { break };
            // One that is on show would only be baked again.
            if baked.last_frame == self.frame {
                break;
            }
            self.replaced.push(baked.pass);
            self.baked.remove(&key);
        }
        for pass in self.replaced.drain(..) {
            with_backend(|gl| gl.delete_render_pass(pass));
        }

        self.frame += 1;
        self.work_done = 0;
    }

    fn is_over_budget(&self) -> bool {
        let pixels: u32 = self.baked.values().map(|baked| baked.pixels).sum();
        pixels > BUDGET_PIXELS || self.baked.len() > MOST_KEPT
    }

    /// The finest picture that there is yet of a cloud that is shown this many pixels long.
    pub(super) fn texture(&mut self, cloud: Cloud, shown_pixels: f32) -> Option<TextureId> {
        let side = SMALLER_SIDES
            .into_iter()
            .find(|side| *side as f32 >= shown_pixels * LEAST_RESOLUTION)
            .unwrap_or(LARGEST_SIDE);

        let key = cloud.key();
        let will_do = self.baked.get(&key).is_some_and(|baked| baked.side >= side);
        if !will_do && self.work_done < WORK_PER_FRAME {
            let finer = self.bake(cloud, side);
            if let Some(coarser) = self.baked.insert(key, finer) {
                self.replaced.push(coarser.pass);
            }
        }

        let baked = self.baked.get_mut(&key)?;
        baked.last_frame = self.frame;
        Some(baked.texture)
    }

    fn bake(&mut self, cloud: Cloud, side: u32) -> BakedCloud {
        let size = cloud.area().size();
        let [width, height] = (size / size.max_element() * side as f32)
            .ceil()
            .as_uvec2()
            .into();
        let pixels = width * height;
        self.work_done += pixels * (cloud.corners.len() as u32 + NOISE_WORK);

        let pipeline = *self.pipeline.get_or_insert_with(cloud_pipeline);
        with_backend(|gl| {
            let texture = gl.new_render_texture(TextureParams {
                width,
                height,
                ..TextureParams::default()
            });
            let pass = gl.new_render_pass(texture, None);

            gl.begin_pass(Some(pass), PassAction::Nothing);
            self.triangle.draw(gl, pipeline, &cloud.uniforms(), &[]);

            BakedCloud {
                side,
                pixels,
                pass,
                texture,
                last_frame: self.frame,
            }
        })
    }
}
