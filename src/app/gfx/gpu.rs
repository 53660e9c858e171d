//! The quad batch, straight on miniquad: macroquad's own costs several times as much a sprite.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};
use pegnova::math::Vec2;

use super::Rect;

/// As many as 16-bit indices reach.
const MAX_QUADS: usize = 16_384;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    /// In pixels.
    pub position: [f32; 2],
    /// From 0 to 65,535 across the texture.
    pub texel: [u16; 2],
    pub color: [u8; 4],
}

pub fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the window's thread, and the reference does not outlive the call.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

pub fn pipeline(
    [vertex, fragment]: [&str; 2],
    attributes: &[VertexAttribute],
    uniforms: Vec<UniformDesc>,
    images: Vec<String>,
) -> Pipeline {
    let blend =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    with_backend(|gl| {
        let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images };
        let shader =
            gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).expect("the shaders compile");
        let parameters = PipelineParams { color_blend: Some(blend), ..PipelineParams::default() };
        gl.new_pipeline(&[BufferLayout::default()], attributes, shader, parameters)
    })
}

/// A run of quads that share a texture and a clipping rectangle.
struct Call {
    texture: TextureId,
    clip: Rect,
    end: usize,
}

pub struct Batch {
    pipeline: Pipeline,
    vertices: BufferId,
    indices: BufferId,
    quads: Vec<[Vertex; 4]>,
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
                include_str!("../../../assets/shaders/quad.frag"),
            ],
            &[
                VertexAttribute::new("position", VertexFormat::Float2),
                VertexAttribute::new("texel", VertexFormat::Short2),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ],
            vec![UniformDesc::new("to_clip", UniformType::Float2)],
            vec!["image".into()],
        );
        let order: Vec<u16> =
            (0..MAX_QUADS).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|it| (4 * quad + it) as u16)).collect();
        let (vertices, indices) = with_backend(|gl| {
            let room = BufferSource::empty::<[Vertex; 4]>(MAX_QUADS);
            let vertices = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room);
            (
                vertices,
                gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&order)),
            )
        });
        let (quads, calls) = (Vec::with_capacity(MAX_QUADS), Vec::new());
        Self { pipeline, vertices, indices, quads, calls, texture, clip: Rect::default(), screen: Vec2::ONE }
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
        if self.quads.len() > self.calls.last().map_or(0, |call| call.end) {
            self.calls.push(Call { texture: self.texture, clip: self.clip, end: self.quads.len() });
        }
    }

    pub fn flush(&mut self) {
        self.end_call();
        with_backend(|gl| {
            gl.buffer_update(self.vertices, BufferSource::slice(&self.quads));
            gl.begin_default_pass(PassAction::Nothing);
            gl.apply_pipeline(&self.pipeline);
            gl.apply_uniforms(UniformsSource::table(&[2.0 / self.screen.x, -2.0 / self.screen.y]));
            let mut start = 0;
            for Call { texture, clip, end } in self.calls.drain(..) {
                let (min, max) = (clip.min.round(), clip.max.round().max(clip.min.round()));
                gl.apply_scissor_rect(
                    min.x as i32,
                    (self.screen.y - max.y) as i32,
                    (max.x - min.x) as i32,
                    (max.y - min.y) as i32,
                );
                gl.apply_bindings_from_slice(&[self.vertices], self.indices, &[texture]);
                gl.draw(6 * start as i32, 6 * (end - start) as i32, 1);
                start = end;
            }
            gl.apply_scissor_rect(0, 0, self.screen.x as i32, self.screen.y as i32);
            gl.end_render_pass();
        });
        self.quads.clear();
    }
}
