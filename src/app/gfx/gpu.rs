//! The quad batch, straight on miniquad: macroquad's own costs several times as much a sprite.

use std::ops::Range;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use pegnova::math::Vec2;
use pegnova::sim::shooter::Swarm;

use super::Rect;
use super::bullets::{Bullets, MAX_GROUPS, Uniforms};

/// As many as 16-bit indices reach.
pub const MAX_QUADS: usize = 16_384;

pub const QUAD_FRAGMENT: &str = include_str!("../../../assets/shaders/quad.frag");

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    /// In pixels.
    pub position: [f32; 2],
    /// From 0 to 65,535 across the texture.
    pub texel: [u16; 2],
    pub color: [u8; 4],
}

/// Clockwise from the top left.
pub fn texel_corners(Rect { min, max }: Rect) -> [[u16; 2]; 4] {
    let (left, top, right, bottom) = (
        (min.x + 0.5) as u16,
        (min.y + 0.5) as u16,
        (max.x + 0.5) as u16,
        (max.y + 0.5) as u16,
    );
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

pub fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the window's thread, and the reference does not outlive the call.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

pub fn pipeline(
    [vertex, fragment]: [&str; 2],
    buffers: &[BufferLayout],
    attributes: &[VertexAttribute],
    uniforms: Vec<UniformDesc>,
    images: Vec<String>,
) -> Pipeline {
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    with_backend(|gl| {
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images,
        };
        let shader = gl
            .new_shader(ShaderSource::Glsl { vertex, fragment }, meta)
            .expect("the shaders compile");
        let parameters = PipelineParams {
            color_blend: Some(blend),
            ..PipelineParams::default()
        };
        gl.new_pipeline(buffers, attributes, shader, parameters)
    })
}

/// A run of quads that share a texture and a clipping rectangle.
struct Call {
    texture: TextureId,
    clip: Rect,
    quads: Range<usize>,
    /// With these, they are bullets.
    bullets: Option<Uniforms>,
}

pub struct Batch {
    pipeline: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    quads: Vec<[Vertex; 4]>,
    /// How many of them are in a call.
    called: usize,
    bullets: Bullets,
    calls: Vec<Call>,
    texture: TextureId,
    clip: Rect,
    screen: Vec2,
}

impl Batch {
    pub fn new(texture: TextureId) -> Self {
        let pipeline = pipeline(
            [
                include_str!("../../../assets/shaders/quad.vert"),
                QUAD_FRAGMENT,
            ],
            &[BufferLayout::default()],
            &[
                VertexAttribute::new("position", VertexFormat::Float2),
                VertexAttribute::new("texel", VertexFormat::Short2),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ],
            vec![UniformDesc::new("to_clip", UniformType::Float2)],
            vec!["image".into()],
        );
        let mut order = vec![[0u16; 6]; MAX_QUADS];
        for (indices, first) in order.iter_mut().zip((0..=u16::MAX).step_by(4)) {
            *indices = [first, first + 1, first + 2, first, first + 2, first + 3];
        }
        let (vertices, indices) = with_backend(|gl| {
            let room = BufferSource::empty::<[Vertex; 4]>(MAX_QUADS);
            let vertices = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room);
            (
                vertices,
                gl.new_buffer(
                    BufferType::IndexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(order.as_flattened()),
                ),
            )
        });
        let (quads, calls) = (Vec::with_capacity(MAX_QUADS), Vec::new());
        Self {
            pipeline,
            vertices,
            indices,
            quads,
            called: 0,
            bullets: Bullets::new(),
            calls,
            texture,
            clip: Rect::default(),
            screen: Vec2::ONE,
        }
    }

    pub fn begin(&mut self, screen_pixels: Vec2) {
        (self.screen, self.clip) = (screen_pixels, Rect::of_size(screen_pixels));
    }

    #[inline]
    pub fn push(&mut self, quad: [Vertex; 4]) {
        if self.quads.len() == MAX_QUADS {
            self.flush();
        }
        self.quads.push(quad);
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

    fn end_call(&mut self) {
        let quads = std::mem::replace(&mut self.called, self.quads.len())..self.called;
        if !quads.is_empty() {
            self.calls.push(Call {
                texture: self.texture,
                clip: self.clip,
                quads,
                bullets: None,
            });
        }
    }

    /// Adds them as they were `behind_seconds` ago.
    pub fn push_bullets(&mut self, swarm: &Swarm, behind_seconds: f32, uniforms: Uniforms) {
        for (index, groups) in swarm.groups().chunks(MAX_GROUPS).enumerate() {
            if !self.bullets.has_room_for(groups) {
                self.flush();
            }
            self.end_call();
            let first = self.bullets.add(groups, behind_seconds);
            let quads = first..first + (swarm.len() - index * MAX_QUADS).min(MAX_QUADS);
            self.calls.push(Call {
                texture: self.texture,
                clip: self.clip,
                quads,
                bullets: Some(uniforms),
            });
        }
    }

    /// What pixels are multiplied by on their way to clip space.
    pub fn to_clip(&self) -> Vec2 {
        Vec2::new(2.0, -2.0) / self.screen
    }

    fn cut_to(&self, gl: &mut dyn RenderingBackend, clip: Rect) {
        let (min, max) = (clip.min.round(), clip.max.round().max(clip.min.round()));
        gl.apply_scissor_rect(
            min.x as i32,
            (self.screen.y - max.y) as i32,
            (max.x - min.x) as i32,
            (max.y - min.y) as i32,
        );
    }

    pub fn flush(&mut self) {
        self.end_call();
        with_backend(|gl| {
            gl.buffer_update(self.vertices, BufferSource::slice(&self.quads));
            self.bullets.upload(gl);
            gl.begin_default_pass(PassAction::Nothing);
            // The texture of the ordinary quads before, if that is what they were.
            let mut bound = None;
            for Call {
                texture,
                clip,
                quads,
                bullets,
            } in &self.calls
            {
                if let Some(uniforms) = bullets {
                    self.bullets.apply(gl, uniforms, self.indices, *texture);
                    bound = None;
                } else if bound != Some(texture) {
                    if bound.replace(texture).is_none() {
                        gl.apply_pipeline(&self.pipeline);
                        gl.apply_uniforms(UniformsSource::table(&self.to_clip()));
                    }
                    gl.apply_bindings_from_slice(&[self.vertices], self.indices, &[*texture]);
                }
                self.cut_to(gl, *clip);
                gl.draw(6 * quads.start as i32, 6 * quads.len() as i32, 1);
            }
            self.cut_to(gl, Rect::of_size(self.screen));
            gl.end_render_pass();
        });
        self.calls.clear();
        self.quads.clear();
        self.called = 0;
    }
}
