//! Bakes backdrops to textures on the graphics card, and keeps the latest few.

use macroquad::miniquad::{
    BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline,
    RenderPass, TextureId, TextureParams, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use pegnova::content::art::Backdrop;

use super::Color;
use super::gpu::{pipeline, with_backend};

/// The most pixels kept, over all backdrops.
const BUDGET_PIXELS: u32 = 10 << 20;

struct Baked {
    backdrop: Backdrop,
    side: u32,
    pass: RenderPass,
    texture: TextureId,
}

pub struct Nebulae {
    pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
    /// Least lately used first.
    baked: Vec<Baked>,
}

impl Nebulae {
    pub fn new() -> Self {
        let pipeline = pipeline(
            [
                include_str!("../../../assets/shaders/nebula.vert"),
                include_str!("../../../assets/shaders/nebula.frag"),
            ],
            &[BufferLayout::default()],
            &[VertexAttribute::new("corner", VertexFormat::Float2)],
            ["cloud", "accent", "dust", "shape"]
                .map(|name| UniformDesc::new(name, UniformType::Float3))
                .into(),
            Vec::new(),
        );
        with_backend(|gl| {
            // One triangle that covers the whole texture.
            let points = BufferSource::slice(&[0.0f32, 0.0, 2.0, 0.0, 0.0, 2.0]);
            let corners = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, points);
            let indices = gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&[0u16, 1, 2]),
            );
            Self {
                pipeline,
                corners,
                indices,
                baked: Vec::new(),
            }
        })
    }

    /// Frees the oldest backdrops. Call it between frames, when no batch refers to them.
    pub fn trim(&mut self) {
        while self
            .baked
            .iter()
            .map(|baked| baked.side * baked.side)
            .sum::<u32>()
            > BUDGET_PIXELS
        {
            let oldest = self.baked.remove(0);
            with_backend(|gl| gl.delete_render_pass(oldest.pass));
        }
    }

    /// A square texture of the backdrop, at least `side` pixels wide.
    pub fn texture(&mut self, backdrop: &Backdrop, side: u32) -> TextureId {
        let found = self
            .baked
            .iter()
            .position(|baked| baked.backdrop == *backdrop && baked.side >= side);
        let baked = match found {
            Some(index) => self.baked.remove(index),
            None => self.bake(backdrop, side),
        };
        self.baked.push_mut(baked).texture
    }

    fn bake(&self, backdrop: &Backdrop, side: u32) -> Baked {
        let [cloud, accent, dust] =
            [backdrop.cloud, backdrop.accent, backdrop.dust].map(|it| Color::from(it).rgb());
        let shape = [backdrop.seed.0 as f32, backdrop.cover.0, backdrop.pillars.0];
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
            gl.apply_uniforms(UniformsSource::table(&[cloud, accent, dust, shape]));
            gl.draw(0, 3, 1);
            gl.end_render_pass();
            Baked {
                backdrop: backdrop.clone(),
                side,
                pass,
                texture,
            }
        })
    }
}
