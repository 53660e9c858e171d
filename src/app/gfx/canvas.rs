//! What everything draws on: a transform, a clip and an opacity over the batch and the atlas.

use pegnova::content::Pack;
use pegnova::content::art::Backdrop;
use pegnova::math::Vec2;

use super::atlas::Atlas;
use super::gpu::{Batch, Vertex, texel_corners};
use super::nebula::Nebulae;
use super::sprite_cache::SpriteCache;
use super::{Color, Rect, Transform};

const FONT: &[u8] = include_bytes!("../../../assets/fonts/Oxanium-SemiBold.ttf");

pub struct Canvas {
    pub(super) batch: Batch,
    pub(super) atlas: Atlas,
    pub(super) sprite_cache: SpriteCache,
    pub(super) font: fontdue::Font,
    /// How far each ASCII letter moves the pen, at a size of 1.
    pub(super) advances: Vec<f32>,
    /// From the units being drawn in to pixels.
    pub(super) transform: Transform,
    pub(super) opacity: f32,
    /// Pixels in a unit of the interface, whatever transform is in force.
    pub(super) interface_scale: f32,
    nebulae: Nebulae,
    size: Vec2,
}

impl Canvas {
    pub fn new(pack: &Pack) -> Self {
        let atlas = Atlas::new(2_048);
        let settings = fontdue::FontSettings {
            load_substitutions: false,
            ..Default::default()
        };
        let font = fontdue::Font::from_bytes(FONT, settings).expect("the font is valid");
        let mut canvas = Self {
            batch: Batch::new(atlas.texture),
            atlas,
            sprite_cache: SpriteCache::default(),
            advances: ('\0'..='~')
                .map(|letter| font.metrics(letter, 1.0).advance_width)
                .collect(),
            font,
            transform: Transform::IDENTITY,
            opacity: 1.0,
            interface_scale: 1.0,
            nebulae: Nebulae::new(),
            size: Vec2::ONE,
        };
        canvas.learn_sprites(pack);
        canvas
    }

    /// Starts a frame on a screen of `pixels`, where a unit of the interface is `scale` pixels. The last took
    /// `seconds`.
    pub fn begin(&mut self, pixels: Vec2, scale: f32, seconds: f32) {
        if scale != self.interface_scale {
            self.atlas.clear();
        }
        self.atlas.begin_frame(if pixels.min_element() > 1_200.0 {
            4_096
        } else {
            2_048
        });
        self.sprite_cache.begin_frame(&mut self.atlas, seconds);
        self.nebulae.trim();
        self.batch.begin(pixels);
        self.batch.set_texture(self.atlas.texture);
        (self.transform, self.interface_scale, self.size) = (
            Transform {
                scale,
                offset: Vec2::ZERO,
            },
            scale,
            pixels / scale,
        );
    }

    pub fn finish(&mut self) {
        self.batch.flush();
    }

    /// The whole screen, in units of the interface.
    pub fn screen(&self) -> Rect {
        Rect::of_size(self.size)
    }

    /// The width of a pixel in the current units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.transform.scale
    }

    /// The length of a unit of the interface in the current units.
    pub fn interface_unit(&self) -> f32 {
        self.interface_scale * self.pixel()
    }

    /// Draws through `transform`, showing only what falls in `clip`.
    pub fn within(&mut self, clip: Rect, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let (outer, outer_clip) = (self.transform, self.batch.clip());
        let (min, max) = (
            outer.apply(clip.min).max(outer_clip.min),
            outer.apply(clip.max).min(outer_clip.max),
        );
        self.batch.set_clip(Rect { min, max });
        self.transform = Transform {
            scale: outer.scale * transform.scale,
            offset: outer.apply(transform.offset),
        };
        draw(self);
        self.transform = outer;
        self.batch.set_clip(outer_clip);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer;
    }

    /// Corners run clockwise from the top left of `texels`.
    pub(super) fn quad(&mut self, corners: [Vec2; 4], texels: Rect, colors: [Color; 4]) {
        let (Transform { scale, offset }, texels) = (self.transform, texel_corners(texels));
        let mut quad = [Vertex {
            position: [0.0; 2],
            texel: [0; 2],
            color: [0; 4],
        }; 4];
        for (index, vertex) in quad.iter_mut().enumerate() {
            vertex.position = [
                corners[index].x * scale + offset.x,
                corners[index].y * scale + offset.y,
            ];
            vertex.texel = texels[index];
            vertex.color = colors[index].faded_bytes(self.opacity);
        }
        self.batch.push(quad);
    }

    /// Fills `area` with the part of a backdrop in `crop`, where the whole of it is one unit square.
    pub fn nebula(&mut self, backdrop: &Backdrop, area: Rect, crop: Rect, tint: Color) {
        // Cloud is soft, so it is baked at less than the screen's resolution.
        let shown = area.width() / crop.width() * self.transform.scale;
        let side = [256, 512, 1_024]
            .into_iter()
            .find(|side| *side as f32 >= shown * 0.55)
            .unwrap_or(1_536);
        let texture = self.nebulae.texture(backdrop, side);
        self.batch.set_texture(texture);
        self.quad(
            area.corners(),
            Rect {
                min: crop.min * 65_535.0,
                max: crop.max * 65_535.0,
            },
            [tint; 4],
        );
        self.batch.set_texture(self.atlas.texture);
    }
}
