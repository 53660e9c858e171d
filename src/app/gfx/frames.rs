//! Cuts a frame out of a sprite's image, at the size that it is shown.

use pegnova::content::art::Sprite;
use pegnova::math::{Vec2, vec2};
use pegnova::media::{Picture, Sampling};

use super::Rect;
use super::atlas::Image;

/// All the frames of one sprite take about this many pixels of the atlas, at most.
const MOST_PIXELS: f32 = 600_000.0;

/// It fills its whole image. The bounds are in radii.
pub fn cut_frame(sprite: &Sprite, picture: &Picture, frame: usize, radius_pixels: f32) -> Image {
    let columns = sprite.frames.0 as usize;
    let part_size = [
        picture.width / columns,
        picture.height / sprite.rows.0 as usize,
    ]
    .map(|side| side.max(1));
    let own_size = vec2(part_size[0] as f32, part_size[1] as f32);
    let size_in_radii = 2.0 * sprite.scale.0 * own_size / own_size.max_element();

    // The graphics card enlarges smoothly, so only pixel art is enlarged here.
    let shown = radius_pixels * size_in_radii.x / own_size.x;
    let wanted = if sprite.pixel_art && shown > 1.0 {
        shown.ceil()
    } else {
        shown.min(1.0)
    };
    let longest_side = (MOST_PIXELS / sprite.frame_count() as f32).sqrt();
    let size = (own_size * wanted.min(longest_side / own_size.max_element()))
        .round()
        .max(Vec2::ONE);

    let sampling = Sampling {
        corner: [
            frame % columns * part_size[0],
            frame / columns * part_size[1],
        ],
        part_size,
        wanted_size: [size.x as usize, size.y as usize],
    };
    Image {
        width: size.x as usize,
        pixels: picture.resampled(sampling),
        bounds: Rect::around(Vec2::ZERO, size_in_radii),
    }
}

/// With the ring of clear pixels that the atlas needs.
pub fn bordered(image: &Image) -> Image {
    let width = image.width + 2;
    let mut pixels = vec![[0; 4]; width * (image.height() + 2)];
    for (y, row) in image.pixels.chunks(image.width).enumerate() {
        pixels[(y + 1) * width + 1..][..row.len()].copy_from_slice(row);
    }

    let pixel = image.bounds.size() / vec2(image.width as f32, image.height() as f32);
    let bounds = Rect {
        min: image.bounds.min - pixel,
        max: image.bounds.max + pixel,
    };
    Image {
        width,
        pixels,
        bounds,
    }
}
