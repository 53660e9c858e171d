//! The quad batch, straight on miniquad: macroquad's own costs several times as much a sprite.

use std::ops::Range;

use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, FilterMode, MipmapFilterMode, PassAction, Pipeline,
    RenderingBackend, TextureId, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat,
};
use pegnova::math::Vec2;
use pegnova::sim::shooter::Swarm;

use super::Rect;
use super::bullets::{BulletUniforms, Bullets, CROWD, MAX_GROUPS};
use super::gpu::{MAX_QUADS, PipelineDef, index_buffer, streamed_vertex_buffer, with_backend};

/// A quad is drawn as two triangles.
const INDICES_PER_QUAD: usize = 6;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    /// In pixels.
    pub position: [f32; 2],
    /// From 0 to 65,535 across the texture.
    pub texel: [u16; 2],
    pub color: [u8; 4],
}

impl Vertex {
    pub const BLANK: Self = Self {
        position: [0.0; 2],
        texel: [0; 2],
        color: [0; 4],
    };
}

/// Clockwise from the top left.
pub fn texel_corners(texels: Rect) -> [[u16; 2]; 4] {
    let left = (texels.min.x + 0.5) as u16;
    let top = (texels.min.y + 0.5) as u16;
    let right = (texels.max.x + 0.5) as u16;
    let bottom = (texels.max.y + 0.5) as u16;
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// A run of quads that share a texture and a clipping rectangle.
struct DrawCall {
    texture: TextureId,
    clip: Rect,
    quads: Range<usize>,
    /// With these, the quads are bullets, which have a buffer of their own.
    bullet_uniforms: Option<BulletUniforms>,
}

pub struct Batch {
    pipeline: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    quads: Vec<[Vertex; 4]>,
    /// How many of the quads are in a call already.
    quads_in_calls: usize,
    bullets: Bullets,
    calls: Vec<DrawCall>,
    /// The texture and the clipping rectangle of the quads that come next.
    texture: TextureId,
    clip: Rect,
    screen_pixels: Vec2,
}

fn quad_pipeline() -> Pipeline {
    PipelineDef {
        vertex_shader: include_str!("../../../assets/shaders/quad.vert"),
        fragment_shader: include_str!("../../../assets/shaders/quad.frag"),
        buffers: &[BufferLayout::default()],
        attributes: &[
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Short2),
            VertexAttribute::new("color", VertexFormat::Byte4),
        ],
        uniforms: vec![UniformDesc::new("to_clip", UniformType::Float2)],
        images: vec!["image".into()],
    }
    .build()
}

/// For each quad that there can be, the vertices of its two triangles.
fn quad_indices() -> Vec<[u16; INDICES_PER_QUAD]> {
    (0..=u16::MAX)
        .step_by(4)
        .map(|first| [first, first + 1, first + 2, first, first + 2, first + 3])
        .collect()
}

impl Batch {
    pub fn new(texture: TextureId) -> Self {
        Self {
            pipeline: quad_pipeline(),
            vertices: streamed_vertex_buffer::<[Vertex; 4]>(MAX_QUADS),
            indices: index_buffer(quad_indices().as_flattened()),
            quads: Vec::with_capacity(MAX_QUADS),
            quads_in_calls: 0,
            bullets: Bullets::new(),
            calls: Vec::new(),
            texture,
            clip: Rect::default(),
            screen_pixels: Vec2::ONE,
        }
    }

    pub fn begin(&mut self, screen_pixels: Vec2) {
        self.screen_pixels = screen_pixels;
        self.clip = Rect::of_size(screen_pixels);
    }

    #[inline]
    pub fn push(&mut self, quad: [Vertex; 4]) {
        if self.quads.len() == MAX_QUADS {
            self.flush();
        }
        self.quads.push(quad);
    }

    /// Adds them as they were `behind_seconds` ago.
    pub fn push_bullets(&mut self, swarm: &Swarm, behind_seconds: f32, uniforms: BulletUniforms) {
        for (chunk, groups) in swarm.groups().chunks(MAX_GROUPS).enumerate() {
            if !self.bullets.has_room_for(groups) {
                self.flush();
            }
            self.end_call();

            let first = self.bullets.add(groups, behind_seconds);
            // The last group may not be full.
            let count = (swarm.len() - chunk * MAX_QUADS).min(MAX_QUADS);
            self.calls.push(DrawCall {
                texture: self.texture,
                clip: self.clip,
                quads: first..first + count,
                bullet_uniforms: Some(uniforms),
            });
        }
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub fn set_clip(&mut self, pixels: Rect) {
        self.end_call();
        self.clip = pixels;
    }

    pub fn set_texture(&mut self, texture: TextureId) {
        self.end_call();
        self.texture = texture;
    }

    /// Puts the quads that are not yet in a call into one, which is the last if that can take them.
    fn end_call(&mut self) {
        let quads = self.quads_in_calls..self.quads.len();
        if quads.is_empty() {
            return;
        }
        self.quads_in_calls = quads.end;

        if let Some(last) = self.calls.last_mut()
            && last.bullet_uniforms.is_none()
            && last.texture == self.texture
            && last.clip == self.clip
        {
            last.quads.end = quads.end;
            return;
        }
        self.calls.push(DrawCall {
            texture: self.texture,
            clip: self.clip,
            quads,
            bullet_uniforms: None,
        });
    }

    /// What pixels are multiplied by on their way to clip space.
    pub fn to_clip_space(&self) -> Vec2 {
        Vec2::new(2.0, -2.0) / self.screen_pixels
    }

    /// Draws all that has been added, and makes room for more.
    pub fn flush(&mut self) {
        self.end_call();
        with_backend(|gl| {
            gl.buffer_update(self.vertices, BufferSource::slice(&self.quads));
            self.bullets.upload(gl);

            gl.begin_default_pass(PassAction::Nothing);
            self.draw_calls(gl);
            self.cut_to(gl, Rect::of_size(self.screen_pixels));
            gl.end_render_pass();
        });

        self.calls.clear();
        self.quads.clear();
        self.quads_in_calls = 0;
    }

    fn draw_calls(&self, gl: &mut dyn RenderingBackend) {
        // The texture of the call before, unless that was of bullets.
        let mut bound = None;
        for call in &self.calls {
            if let Some(uniforms) = &call.bullet_uniforms {
                self.bullets.apply(gl, uniforms, self.indices, call.texture);
                bound = None;
            } else if bound != Some(call.texture) {
                if bound.is_none() {
                    gl.apply_pipeline(&self.pipeline);
                    gl.apply_uniforms(UniformsSource::table(&self.to_clip_space()));
                }
                gl.apply_bindings_from_slice(&[self.vertices], self.indices, &[call.texture]);
                bound = Some(call.texture);
            }

            self.cut_to(gl, call.clip);
            let first = INDICES_PER_QUAD * call.quads.start;
            let count = INDICES_PER_QUAD * call.quads.len();
            let is_crowd = call.bullet_uniforms.is_some() && call.quads.len() > CROWD;
            if is_crowd {
                gl.texture_set_filter(call.texture, FilterMode::Nearest, MipmapFilterMode::None);
            }
            gl.draw(first as i32, count as i32, 1);
            if is_crowd {
                gl.texture_set_filter(call.texture, FilterMode::Linear, MipmapFilterMode::None);
            }
        }
    }

    fn cut_to(&self, gl: &mut dyn RenderingBackend, clip: Rect) {
        let min = clip.min.round();
        let max = clip.max.round().max(min);
        let size = max - min;
        // The graphics card counts up from the bottom of the screen.
        let bottom = self.screen_pixels.y - max.y;
        gl.apply_scissor_rect(min.x as i32, bottom as i32, size.x as i32, size.y as i32);
    }
}
