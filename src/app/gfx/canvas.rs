//! What everything draws on: a transform, a clip and an opacity over the batch and the atlas.

use std::mem;

use pegnova::content::Pack;
use pegnova::content::art::Backdrop;
use pegnova::math::Vec2;

use super::atlas::Atlas;
use super::batch::{Batch, Vertex, texel_corners};
use super::clouds::{Cloud, Clouds};
use super::gpu::TEXEL_RANGE;
use super::letters::{Letters, SpareFonts};
use super::nebula::Nebulae;
use super::paint_budget::PaintBudget;
use super::pictures::Pictures;
use super::sprite_cache::SpriteCache;
use super::terrain_cache::TerrainCache;
use super::transcript::Transcript;
use super::{Color, Rect, Transform};
use crate::app::media::MediaCache;

const SMALL_ATLAS_SIDE: usize = 2_048;
const LARGE_ATLAS_SIDE: usize = 4_096;
/// A screen with more pixels than this each way gets the large atlas.
const LARGE_SCREEN_PIXELS: f32 = 1_200.0;

/// How a picture goes in an area of another shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It fills the area, and its edges are cut off.
    Cover,
    /// All of it shows.
    Whole,
}

pub struct Canvas {
    /// It is kept only for a script that has asked.
    pub transcript: Option<Transcript>,
    pub(super) batch: Batch,
    pub(super) atlas: Atlas,
    pub(super) sprite_cache: SpriteCache,
    pub(super) terrain_cache: TerrainCache,
    pub(super) letters: Letters,
    clouds: Clouds,
    /// From the units being drawn in to pixels.
    pub(super) transform: Transform,
    pub(super) opacity: f32,
    pub(super) budget: PaintBudget,
    /// Pixels in a unit of the interface, whatever transform is in force.
    pub(super) interface_scale: f32,
    nebulae: Nebulae,
    pictures: Pictures,
    /// In units of the interface.
    screen_size: Vec2,
}

impl Canvas {
    pub fn new(pack: &Pack, fonts: Box<dyn SpareFonts>, media: MediaCache) -> Self {
        let atlas = Atlas::new(SMALL_ATLAS_SIDE);

        let mut sprite_cache = SpriteCache::default();
        sprite_cache.media = media;
        sprite_cache.share(pack);

        Self {
            transcript: None,
            batch: Batch::new(atlas.texture),
            atlas,
            sprite_cache,
            letters: Letters::new(fonts),
            transform: Transform::IDENTITY,
            opacity: 1.0,
            budget: PaintBudget::unlimited(),
            interface_scale: 1.0,
            nebulae: Nebulae::new(),
            pictures: Pictures::default(),
            clouds: Clouds::new(),
            terrain_cache: TerrainCache::new(),
            screen_size: Vec2::ONE,
        }
    }

    /// Makes afresh all that it keeps on the graphics card, after that has been lost.
    pub fn rebuild(&mut self) {
        self.atlas = Atlas::new(SMALL_ATLAS_SIDE);
        self.batch = Batch::new(self.atlas.texture);
        self.nebulae = Nebulae::new();
        self.pictures = Pictures::default();
        self.clouds = Clouds::new();
        self.terrain_cache = TerrainCache::new();
    }

    /// Forgets what it has made of an author's pictures. Call it before anything is drawn in a frame.
    pub fn forget_media(&mut self) {
        self.atlas.clear();
        self.pictures.clear();
    }

    /// Takes the font for the script of a language. Call it before anything is drawn in a frame.
    pub fn use_script_font(&mut self, font: Option<&[u8]>) {
        self.letters.use_script_font(font);
        self.atlas.clear();
    }

    /// Starts a frame on a screen of `pixels`, where a unit of the interface is `scale` pixels.
    /// The last frame took `seconds`.
    pub fn begin(&mut self, pixels: Vec2, scale: f32, seconds: f32) {
        if scale != self.interface_scale {
            self.atlas.clear();
        }
        let atlas_side = if pixels.min_element() > LARGE_SCREEN_PIXELS {
            LARGE_ATLAS_SIDE
        } else {
            SMALL_ATLAS_SIDE
        };
        self.atlas.begin_frame(atlas_side);
        self.sprite_cache.begin_frame(&mut self.atlas, seconds);
        self.nebulae.trim();
        self.pictures.trim();
        self.clouds.begin_frame();
        self.terrain_cache.begin_frame();
        self.budget = PaintBudget::unlimited();

        self.batch.begin(pixels);
        self.batch.set_texture(self.atlas.texture);

        self.transform = Transform {
            scale,
            offset: Vec2::ZERO,
        };
        self.interface_scale = scale;
        self.screen_size = pixels / scale;
    }

    pub fn finish(&mut self) {
        self.batch.flush();
    }

    /// The whole screen, in units of the interface.
    pub fn screen(&self) -> Rect {
        Rect::of_size(self.screen_size)
    }

    /// What can be seen, in the current units.
    pub fn view(&self) -> Rect {
        let clip = self.batch.clip();
        Rect {
            min: self.transform.undo(clip.min),
            max: self.transform.undo(clip.max),
        }
    }

    /// The width of a pixel in the current units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.transform.scale
    }

    /// The length of a unit of the interface in the current units.
    pub fn interface_unit(&self) -> f32 {
        self.interface_scale * self.pixel()
    }

    /// Draws through `transform`, showing only what falls in `clip`, and no more than a
    /// [`PaintBudget`].
    pub fn within(&mut self, clip: Rect, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let outer_transform = self.transform;
        let outer_clip = self.batch.clip();

        self.batch.set_clip(Rect {
            min: outer_transform.apply(clip.min).max(outer_clip.min),
            max: outer_transform.apply(clip.max).min(outer_clip.max),
        });
        self.transform = Transform {
            scale: outer_transform.scale * transform.scale,
            offset: outer_transform.apply(transform.offset),
        };
        let outer_budget =
            mem::replace(&mut self.budget, PaintBudget::for_field(self.batch.clip()));

        draw(self);

        self.budget = outer_budget;
        self.transform = outer_transform;
        self.batch.set_clip(outer_clip);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer_opacity = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = outer_opacity;
    }

    /// Corners run clockwise from the top left of `texels`.
    pub(super) fn quad(&mut self, corners: [Vec2; 4], texels: Rect, colors: [Color; 4]) {
        let Transform { scale, offset } = self.transform;
        let texels = texel_corners(texels);

        let mut quad = [Vertex::BLANK; 4];
        for index in 0..4 {
            let Vec2 { x, y } = corners[index];
            quad[index].position = [x * scale + offset.x, y * scale + offset.y];
            quad[index].texel = texels[index];
            quad[index].color = if index > 0 && colors[index] == colors[index - 1] {
                quad[index - 1].color
            } else {
                colors[index].faded_bytes(self.opacity)
            };
        }
        self.push(quad);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, quad: [Vertex; 4]) {
        if self.budget.spend(&quad) {
            self.batch.push(quad);
        }
    }

    /// Draws a cloud, moved by `place`. It may take a few frames to appear.
    pub fn cloud(&mut self, cloud: Cloud, place: impl Fn(Vec2) -> Vec2, tint: Color) {
        let area = cloud.area();
        let shown_pixels = area.size().max_element() * self.transform.scale;
        let Some(texture) = self.clouds.texture(cloud, shown_pixels) else {
            return;
        };

        let texels = Rect::of_size(Vec2::splat(TEXEL_RANGE));
        self.batch.set_texture(texture);
        self.quad(area.corners().map(place), texels, [tint; 4]);
        self.batch.set_texture(self.atlas.texture);
    }

    /// Draws the picture in a file. It may take a few frames to appear.
    pub fn picture(&mut self, name: &str, pixel_art: bool, area: Rect, fit: Fit) {
        let shown_pixels = area.size().max_element() * self.transform.scale;
        let Some(picture) =
            self.pictures
                .get(&self.sprite_cache.media, name, pixel_art, shown_pixels)
        else {
            return;
        };

        let shown = if fit == Fit::Whole {
            area.fit(picture.size)
        } else {
            area
        };
        let crop = Rect::of_size(picture.size).fit(shown.size());
        let texels = Rect {
            min: crop.min / picture.size * TEXEL_RANGE,
            max: crop.max / picture.size * TEXEL_RANGE,
        };

        self.batch.set_texture(picture.texture);
        self.quad(shown.corners(), texels, [Color::WHITE; 4]);
        self.batch.set_texture(self.atlas.texture);
    }

    /// Fills `area` with the part of a backdrop in `crop`. The whole backdrop is one unit square.
    pub fn nebula(&mut self, backdrop: &Backdrop, area: Rect, crop: Rect, tint: Color) {
        let shown_pixels = area.width() / crop.width() * self.transform.scale;
        let texture = self.nebulae.texture(backdrop, shown_pixels);
        let texels = Rect {
            min: crop.min * TEXEL_RANGE,
            max: crop.max * TEXEL_RANGE,
        };

        self.batch.set_texture(texture);
        self.quad(area.corners(), texels, [tint; 4]);
        self.batch.set_texture(self.atlas.texture);
    }
}
