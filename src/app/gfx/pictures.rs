//! Keeps whole pictures on the graphics card, each in a texture of its own.

use macroquad::miniquad::{FilterMode, MipmapFilterMode, TextureId};
use pegnova::math::{Vec2, vec2};
use pegnova::media::Sampling;

use super::gpu::with_backend;
use crate::app::media::MediaCache;

const BUDGET_PIXELS: f32 = 12e6;
/// A picture that is shown no larger than this is kept at this size, and any other at the larger.
const THUMBNAIL_SIDE: f32 = 256.0;
const FULL_SIDE: f32 = 2_048.0;

#[derive(Clone, PartialEq)]
struct Wanted {
    name: String,
    pixel_art: bool,
    longest_side: f32,
}

#[derive(Clone, Copy)]
pub struct Uploaded {
    pub texture: TextureId,
    pub size: Vec2,
}

#[derive(Default)]
pub struct Pictures {
    /// Least lately used first.
    kept: Vec<(Wanted, Uploaded)>,
}

impl Pictures {
    /// Frees the oldest. Call it between frames, when no batch refers to them.
    pub fn trim(&mut self) {
        self.trim_to(BUDGET_PIXELS);
    }

    pub fn clear(&mut self) {
        self.trim_to(0.0);
    }

    fn trim_to(&mut self, most_pixels: f32) {
        while self
            .kept
            .iter()
            .map(|(_, it)| it.size.element_product())
            .sum::<f32>()
            > most_pixels
        {
            let (_, oldest) = self.kept.remove(0);
            with_backend(|gl| gl.delete_texture(oldest.texture));
        }
    }

    /// `None` until the file has been decoded.
    pub fn get(
        &mut self,
        media: &MediaCache,
        name: &str,
        pixel_art: bool,
        shown_pixels: f32,
    ) -> Option<Uploaded> {
        let longest_side = if shown_pixels <= THUMBNAIL_SIDE {
            THUMBNAIL_SIDE
        } else {
            FULL_SIDE
        };
        let wanted = Wanted {
            name: name.into(),
            pixel_art,
            longest_side,
        };

        let uploaded = match self.kept.iter().position(|(kept, _)| *kept == wanted) {
            Some(index) => self.kept.remove(index).1,
            None => upload(media, &wanted)?,
        };
        self.kept.push((wanted, uploaded));
        Some(uploaded)
    }
}

fn upload(media: &MediaCache, wanted: &Wanted) -> Option<Uploaded> {
    let picture = media.picture(&wanted.name)?;
    let own_size = vec2(picture.width as f32, picture.height as f32);
    let shrinking = (wanted.longest_side / own_size.max_element()).min(1.0);
    let size = (own_size * shrinking).round().max(Vec2::ONE);

    let pixels = picture.resampled(Sampling {
        corner: [0, 0],
        part_size: [picture.width, picture.height],
        wanted_size: [size.x as usize, size.y as usize],
    });
    let filter = if wanted.pixel_art {
        FilterMode::Nearest
    } else {
        FilterMode::Linear
    };
    let texture = with_backend(|gl| {
        let texture =
            gl.new_texture_from_rgba8(size.x as u16, size.y as u16, pixels.as_flattened());
        gl.texture_set_filter(texture, filter, MipmapFilterMode::None);
        texture
    });
    Some(Uploaded { texture, size })
}
