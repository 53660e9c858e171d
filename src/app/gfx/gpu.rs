//! The way to the graphics card, and what all its pipelines share.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource,
    UniformBlockLayout, UniformDesc, VertexAttribute,
};

/// As many as 16-bit indices reach.
pub const MAX_QUADS: usize = 16_384;

/// Places in a texture run from 0 to this, whatever its size.
pub const TEXEL_RANGE: f32 = 65_535.0;

pub fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the window's thread, and the reference does not outlive the call.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// A vertex buffer that never changes.
pub fn fixed_vertex_buffer<T>(vertices: &[T]) -> BufferId {
    let data = BufferSource::slice(vertices);
    with_backend(|gl| gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, data))
}

/// A vertex buffer with room for `count` of `T`, to be filled afresh in every frame.
pub fn streamed_vertex_buffer<T>(count: usize) -> BufferId {
    let room = BufferSource::empty::<T>(count);
    with_backend(|gl| gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room))
}

pub fn index_buffer(indices: &[u16]) -> BufferId {
    let data = BufferSource::slice(indices);
    with_backend(|gl| gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, data))
}

/// A pair of shaders, and what they are given.
pub struct PipelineDef<'a> {
    pub vertex_shader: &'a str,
    pub fragment_shader: &'a str,
    pub buffers: &'a [BufferLayout],
    pub attributes: &'a [VertexAttribute],
    pub uniforms: Vec<UniformDesc>,
    /// The names of the textures that the shaders read.
    pub images: Vec<String>,
}

impl PipelineDef<'_> {
    /// It blends colours as premultiplied.
    pub fn build(self) -> Pipeline {
        let blend = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        self.build_with(Some(blend))
    }

    /// It replaces whatever it draws over, so that needs no clearing.
    pub fn build_overwriting(self) -> Pipeline {
        self.build_with(None)
    }

    fn build_with(self, color_blend: Option<BlendState>) -> Pipeline {
        let code = ShaderSource::Glsl {
            vertex: self.vertex_shader,
            fragment: self.fragment_shader,
        };
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout {
                uniforms: self.uniforms,
            },
            images: self.images,
        };
        let parameters = PipelineParams {
            color_blend,
            ..PipelineParams::default()
        };

        with_backend(|gl| {
            let shader = gl.new_shader(code, meta).expect("the shaders compile");
            gl.new_pipeline(self.buffers, self.attributes, shader, parameters)
        })
    }
}
