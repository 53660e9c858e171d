//! Enemy bullets, each packed into eight bytes that a shader makes a quad of.
//!
//! The bytes are repeated for each corner. Instancing would save that, but software renderers,
//! which browsers fall back on, draw instances one at a time, and took three times as long over a
//! frame.

use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, Pipeline, RenderingBackend, TextureId, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use pegnova::content::pattern::BulletKind;
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::shooter::BulletGroup;
use wide::{f32x4, u32x4};

use super::Transform;
use super::atlas::Cell;
use super::color::ROUNDER;
use super::gpu::{MAX_QUADS, PipelineDef, fixed_vertex_buffer, streamed_vertex_buffer};

/// A new bullet starts large, and takes this long to shrink to its size.
const FLARE_TICKS: u32 = ticks(0.1);

/// A place is packed as a whole number of these notches, counted from this far outside the field.
/// Sixteen bits of them reach across the largest stage.
const NOTCHES_PER_UNIT: f32 = 30.0;
const MARGIN: f32 = 90.0;

/// More bullets than this are drawn unfiltered, and without their soft edges. In such a crowd that
/// cannot be seen, and it saves a software renderer much of its time.
pub const CROWD: usize = 2_000;

const BULLETS_PER_GROUP: usize = 4;
pub const MAX_GROUPS: usize = MAX_QUADS / BULLETS_PER_GROUP;

const KINDS: usize = BulletKind::ALL.len();
const TOP_LEFT_OF_CLIP_SPACE: Vec2 = vec2(-1.0, 1.0);

/// The vertices of a group of bullets, two to an element.
type PackedGroup = [u32x4; 8];

/// What the bullets' shaders are told, in the order that they expect.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct BulletUniforms {
    /// From notches to clip space.
    scale: Vec2,
    offset: Vec2,
    flare_ticks: f32,
    opacity: f32,
    /// For each kind, two opposite corners of its sprite: around the bullet, and in the atlas.
    bounds: [[Vec2; 2]; KINDS],
    texels: [[Vec2; 2]; KINDS],
}

impl BulletUniforms {
    /// `cells` has the sprite for each of [`BulletKind::ALL`]. `transform` leads from the field to
    /// pixels, and `to_clip_space` leads on from there.
    pub fn new(
        cells: [Cell; KINDS],
        transform: Transform,
        to_clip_space: Vec2,
        opacity: f32,
    ) -> Self {
        let bounds = std::array::from_fn(|index| {
            let radius = BulletKind::ALL[index].radius() * NOTCHES_PER_UNIT;
            let in_radii = cells[index].bounds;
            [in_radii.min * radius, in_radii.max * radius]
        });
        let first_notch = transform.apply(Vec2::splat(-MARGIN));

        Self {
            scale: to_clip_space * transform.scale / NOTCHES_PER_UNIT,
            offset: to_clip_space * first_notch + TOP_LEFT_OF_CLIP_SPACE,
            flare_ticks: FLARE_TICKS as f32,
            opacity,
            bounds,
            texels: cells.map(|cell| [cell.texels.min, cell.texels.max]),
        }
    }
}

pub struct Bullets {
    pipeline: Pipeline,
    /// Which corner of its quad each vertex is.
    corner_buffer: BufferId,
    bullet_buffer: BufferId,
    packed: Vec<PackedGroup>,
    /// How much of `packed` is in use.
    group_count: usize,
}

fn bullet_pipeline() -> Pipeline {
    PipelineDef {
        vertex_shader: include_str!("../../../assets/shaders/bullet.vert"),
        fragment_shader: include_str!("../../../assets/shaders/bullet.frag"),
        buffers: &[BufferLayout::default(), BufferLayout::default()],
        attributes: &[
            VertexAttribute::with_buffer("corner", VertexFormat::Byte4, 0),
            VertexAttribute::with_buffer("place", VertexFormat::Short2, 1),
            VertexAttribute::with_buffer("look", VertexFormat::Byte4, 1),
        ],
        uniforms: vec![
            UniformDesc::new("to_clip", UniformType::Float4),
            UniformDesc::new("flare_ticks", UniformType::Float1),
            UniformDesc::new("opacity", UniformType::Float1),
            UniformDesc::new("bounds", UniformType::Float4).array(KINDS),
            UniformDesc::new("texels", UniformType::Float4).array(KINDS),
        ],
        images: vec!["image".into()],
    }
    .build()
}

impl Bullets {
    pub fn new() -> Self {
        // Each is an x and a y, padded to four bytes.
        let corners: [[u8; 4]; 4] = [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 0, 0]];
        Self {
            pipeline: bullet_pipeline(),
            corner_buffer: fixed_vertex_buffer(&corners.repeat(MAX_QUADS)),
            bullet_buffer: streamed_vertex_buffer::<PackedGroup>(MAX_GROUPS),
            packed: vec![PackedGroup::default(); MAX_GROUPS],
            group_count: 0,
        }
    }

    pub fn has_room_for(&self, groups: &[BulletGroup]) -> bool {
        self.group_count + groups.len() <= MAX_GROUPS
    }

    /// Returns the number of their first quad.
    pub fn add(&mut self, groups: &[BulletGroup], behind_seconds: f32) -> usize {
        let first_group = self.group_count;
        pack(groups, behind_seconds, &mut self.packed[first_group..]);
        self.group_count += groups.len();
        BULLETS_PER_GROUP * first_group
    }

    /// Sends what has been added to the graphics card, and makes room for more.
    pub fn upload(&mut self, gl: &mut dyn RenderingBackend) {
        if self.group_count == 0 {
            return;
        }
        let added = &self.packed[..self.group_count];
        gl.buffer_update(self.bullet_buffer, BufferSource::slice(added));
        self.group_count = 0;
    }

    /// Makes the graphics card ready to draw bullets.
    pub fn apply(
        &self,
        gl: &mut dyn RenderingBackend,
        uniforms: &BulletUniforms,
        indices: BufferId,
        atlas: TextureId,
    ) {
        gl.apply_pipeline(&self.pipeline);
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.apply_bindings_from_slice(&[self.corner_buffer, self.bullet_buffer], indices, &[atlas]);
    }
}

/// Gives each bullet a place, which is sixteen bits each of x and y, and a look, which is a byte
/// each of its heading's x and y, its age and its kind.
///
/// Every bullet passes through here in every frame, so it is plain arithmetic in a plain loop,
/// which is quick however it is compiled.
#[inline(never)]
fn pack(groups: &[BulletGroup], behind_seconds: f32, packed: &mut [PackedGroup]) {
    // The page is built for size, and there each `splat` in the loop would be a call.
    let behind = f32x4::splat(behind_seconds);
    let notches_per_unit = f32x4::splat(NOTCHES_PER_UNIT);
    let place_zero = f32x4::splat(MARGIN * NOTCHES_PER_UNIT + ROUNDER);
    let heading_range = f32x4::splat(127.0);
    let heading_zero = f32x4::splat(128.0 + ROUNDER);
    let tiny = f32x4::splat(1e-6);
    let oldest = f32x4::splat(255.0);
    let rounder = f32x4::splat(ROUNDER);
    let low_8 = u32x4::splat(0xFF);
    let low_16 = u32x4::splat(0xFFFF);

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

        let x = ((x - velocity_x * behind) * notches_per_unit + place_zero).to_bits();
        let y = ((y - velocity_y * behind) * notches_per_unit + place_zero).to_bits();
        let place = (x & low_16) | (y << 16);

        let shrink = heading_range / (velocity_x.abs() + velocity_y.abs() + tiny);
        let heading_x = (velocity_x * shrink + heading_zero).to_bits() & low_8;
        let heading_y = (velocity_y * shrink + heading_zero).to_bits() & low_8;
        let age = (age_ticks.fast_min(oldest) + rounder).to_bits() & low_8;
        let kind = u32x4::from_array([
            kinds[0] as u32,
            kinds[1] as u32,
            kinds[2] as u32,
            kinds[3] as u32,
        ]);
        let look = heading_x | (heading_y << 8) | (age << 16) | (kind << 24);

        // Each of these is two vertices of one bullet.
        let [a, b, c, d] = u32x4::transpose([place, look, place, look]);
        packed[index] = [a, a, b, b, c, c, d, d];
        index += 1;
    }
}
