//! Enemy bullets, each packed into eight bytes that a shader makes a quad of.
//!
//! The bytes are repeated for each corner. Instancing would save that, but software renderers, which browsers fall
//! back on, draw instances one at a time, and took three times as long over a frame.

use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Pipeline, RenderingBackend,
    TextureId, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use pegnova::content::pattern::BulletKind;
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::shooter::{BulletGroup, Swarm};
use wide::{f32x4, u32x4};

use super::Canvas;
use super::gpu::{MAX_QUADS, QUAD_FRAGMENT, pipeline, with_backend};

/// A new bullet starts large, and takes this long to shrink to its size.
const FLARE_TICKS: u32 = ticks(0.1);
/// A place is packed in these steps, from this far outside the field. That reaches across the largest stage.
const STEPS_PER_UNIT: f32 = 30.0;
const MARGIN: f32 = 90.0;
pub const MAX_GROUPS: usize = MAX_QUADS / 4;

/// The vertices of four bullets, two to an element.
type Packed = [u32x4; 8];

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Uniforms {
    to_clip: [Vec2; 2],
    style: [f32; 2],
    bounds: [[Vec2; 2]; 4],
    texels: [[Vec2; 2]; 4],
}

pub struct Bullets {
    pipeline: Pipeline,
    /// Which corner each vertex is, and the packed bullets.
    buffers: [BufferId; 2],
    packed: Vec<Packed>,
    /// How much of that is in use.
    count: usize,
}

impl Bullets {
    pub fn new() -> Self {
        let pipeline = pipeline(
            [
                include_str!("../../../assets/shaders/bullet.vert"),
                QUAD_FRAGMENT,
            ],
            &[BufferLayout::default(), BufferLayout::default()],
            &[
                VertexAttribute::with_buffer("corner", VertexFormat::Byte4, 0),
                VertexAttribute::with_buffer("place", VertexFormat::Short2, 1),
                VertexAttribute::with_buffer("look", VertexFormat::Byte4, 1),
            ],
            vec![
                UniformDesc::new("to_clip", UniformType::Float4),
                UniformDesc::new("style", UniformType::Float2),
                UniformDesc::new("bounds", UniformType::Float4).array(4),
                UniformDesc::new("texels", UniformType::Float4).array(4),
            ],
            vec!["image".into()],
        );
        let corners = [[0u8, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 0, 0]].repeat(MAX_QUADS);
        let buffers = with_backend(|gl| {
            [
                gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&corners),
                ),
                gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Packed>(MAX_GROUPS),
                ),
            ]
        });
        Self {
            pipeline,
            buffers,
            packed: vec![Packed::default(); MAX_GROUPS],
            count: 0,
        }
    }

    pub fn has_room_for(&self, groups: &[BulletGroup]) -> bool {
        self.count + groups.len() <= MAX_GROUPS
    }

    /// Returns the number of their first quad.
    pub fn add(&mut self, groups: &[BulletGroup], behind_seconds: f32) -> usize {
        pack(groups, behind_seconds, &mut self.packed[self.count..]);
        self.count += groups.len();
        4 * (self.count - groups.len())
    }

    /// Sends what has been added to the graphics card, and makes room for more.
    pub fn upload(&mut self, gl: &mut dyn RenderingBackend) {
        if let count @ 1.. = std::mem::take(&mut self.count) {
            gl.buffer_update(self.buffers[1], BufferSource::slice(&self.packed[..count]));
        }
    }

    pub fn apply(
        &self,
        gl: &mut dyn RenderingBackend,
        uniforms: &Uniforms,
        indices: BufferId,
        atlas: TextureId,
    ) {
        gl.apply_pipeline(&self.pipeline);
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.apply_bindings_from_slice(&self.buffers, indices, &[atlas]);
    }
}

/// Every bullet passes through here in every frame, so it is plain arithmetic, which is quick however it is compiled.
#[inline(never)]
fn pack(groups: &[BulletGroup], behind_seconds: f32, packed: &mut [Packed]) {
    // Added to a number from 0 to 65,535, this leaves that, rounded, in the low bits. A cast costs several times more.
    const ROUNDER: f32 = (1 << 23) as f32;
    // The page is built for size, and there each `splat` in the loop would be a call.
    let [behind, steps, origin, span, middle, tiny, oldest, rounder] = [
        behind_seconds,
        STEPS_PER_UNIT,
        MARGIN * STEPS_PER_UNIT + ROUNDER,
        127.0,
        128.0 + ROUNDER,
        1e-6,
        255.0,
        ROUNDER,
    ]
    .map(f32x4::splat);
    let [byte, short] = [0xFF, 0xFFFF].map(u32x4::splat);
    let mut index = 0;
    while index < groups.len() && index < packed.len() {
        let BulletGroup {
            x,
            y,
            velocity_x,
            velocity_y,
            age_ticks,
            kinds,
            ..
        } = groups[index];
        let x = ((x - velocity_x * behind) * steps + origin).to_bits();
        let y = ((y - velocity_y * behind) * steps + origin).to_bits();
        let shrink = span / (velocity_x.abs() + velocity_y.abs() + tiny);
        let way_x = (velocity_x * shrink + middle).to_bits();
        let way_y = (velocity_y * shrink + middle).to_bits();
        let age = (age_ticks.fast_min(oldest) + rounder).to_bits();
        let kind = u32x4::from_array([
            kinds[0] as u32,
            kinds[1] as u32,
            kinds[2] as u32,
            kinds[3] as u32,
        ]);
        let (place, look) = (
            x & short | y << 16,
            way_x & byte | (way_y & byte) << 8 | (age & byte) << 16 | kind << 24,
        );
        let [a, b, c, d] = u32x4::transpose([place, look, place, look]);
        packed[index] = [a, a, b, b, c, c, d, d];
        index += 1;
    }
}

impl Canvas {
    /// Draws them as they were `behind_seconds` ago, each with the sprite for its kind.
    pub fn bullets(&mut self, bullets: &Swarm, sprites: [&str; 4], behind_seconds: f32) {
        // The pictures are asked for even with no bullets, so that they are baked before the first is fired.
        let cell = |kind: BulletKind| {
            (
                self.sprite_cell(sprites[kind as usize], kind.radius()),
                kind.radius() * STEPS_PER_UNIT,
            )
        };
        let (cells, scale) = (BulletKind::ALL.map(cell), self.batch.to_clip());
        let uniforms = Uniforms {
            to_clip: [
                scale * self.transform.scale / STEPS_PER_UNIT,
                scale * self.transform.apply(Vec2::splat(-MARGIN)) + vec2(-1.0, 1.0),
            ],
            style: [FLARE_TICKS as f32, self.opacity],
            bounds: cells
                .map(|(cell, radius)| [cell.bounds.min * radius, cell.bounds.max * radius]),
            texels: cells.map(|(cell, _)| [cell.texels.min, cell.texels.max]),
        };
        self.batch.push_bullets(bullets, behind_seconds, uniforms);
    }
}
