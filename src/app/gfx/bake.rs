//! Has a shader work out every pixel of a texture.

use macroquad::miniquad::{
    BufferId, BufferLayout, Pipeline, RenderingBackend, TextureId, UniformDesc, UniformsSource,
    VertexAttribute, VertexFormat,
};

use super::gpu::{PipelineDef, fixed_vertex_buffer, index_buffer};

/// `images` are the names of the textures that the shader reads.
pub fn bake_pipeline(
    fragment_shader: &str,
    uniforms: Vec<UniformDesc>,
    images: Vec<String>,
) -> Pipeline {
    PipelineDef {
        vertex_shader: include_str!("../../../assets/shaders/bake.vert"),
        fragment_shader,
        buffers: &[BufferLayout::default()],
        attributes: &[VertexAttribute::new("corner", VertexFormat::Float2)],
        uniforms,
        images,
    }
    .build_overwriting()
}

/// One triangle that covers a whole texture.
pub struct BakeTriangle {
    corners: BufferId,
    indices: BufferId,
}

impl BakeTriangle {
    pub fn new() -> Self {
        Self {
            corners: fixed_vertex_buffer(&[0.0f32, 0.0, 2.0, 0.0, 0.0, 2.0]),
            indices: index_buffer(&[0, 1, 2]),
        }
    }

    /// Fills the pass that has begun, and ends it.
    pub fn draw<T>(
        &self,
        gl: &mut dyn RenderingBackend,
        pipeline: Pipeline,
        uniforms: &T,
        images: &[TextureId],
    ) {
        gl.apply_pipeline(&pipeline);
        gl.apply_bindings_from_slice(&[self.corners], self.indices, images);
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.draw(0, 3, 1);
        gl.end_render_pass();
    }
}
