//! One texture that holds every sprite and letter, each baked on first use at the size it is shown.

use foldhash::HashMap;
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};
use pegnova::math::{Vec2, vec2};

use super::gpu::{TEXEL_RANGE, with_backend};
use super::{Color, Rect};

/// Pixels ready for the atlas. Their outermost ring must be clear, or as good as their neighbours.
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
    /// What they cover, in the units of the thing drawn.
    pub bounds: Rect,
}

impl Image {
    /// Paints a square around the origin, with `paint` given each pixel's place from -1 to 1.
    pub fn square(side: usize, paint: impl Fn(Vec2) -> Color) -> Self {
        let mut pixels = Vec::with_capacity(side * side);
        for y in 0..side {
            for x in 0..side {
                let centre = vec2(x as f32, y as f32) + 0.5;
                let place = centre / side as f32 * 2.0 - 1.0;
                pixels.push(paint(place).bytes());
            }
        }

        Self {
            width: side,
            pixels,
            bounds: Rect {
                min: Vec2::NEG_ONE,
                max: Vec2::ONE,
            },
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Where an image is in the atlas.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// The part of the texture that it has, out of [`TEXEL_RANGE`].
    pub texels: Rect,
    /// What that covers, in the units of the thing drawn.
    pub bounds: Rect,
}

/// What a cell holds. Lengths are in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    White,
    Glow,
    Puff,
    Planet {
        colors: [[u8; 4]; 2],
        is_giant: bool,
        is_horizon: bool,
    },
    Corner {
        radius: u16,
        stroke: u16,
    },
    Glyph {
        letter: char,
        size: u16,
    },
    Sprite(SpriteKey),
    /// One frame of a sprite that has an image.
    Frame(SpriteKey, usize),
}

/// One sprite at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpriteKey {
    /// Its place in the sprite cache's list.
    pub index: usize,
    /// Which of the cache's sizes it is, counting up from a radius of one pixel.
    pub size: i16,
}

/// A row of images of about the same height, filled from the left.
struct Shelf {
    top: usize,
    height: usize,
    used_width: usize,
}

/// Rounds a height up to one of a few for each doubling, so that images can share shelves.
fn shelf_height(image_height: usize) -> usize {
    let grain = (image_height.next_power_of_two() / 4).max(4);
    image_height.next_multiple_of(grain)
}

pub struct Atlas {
    pub texture: TextureId,
    /// Its width and its height, in pixels.
    side: usize,
    shelves: Vec<Shelf>,
    cells: HashMap<Key, Cell>,
    /// Something did not fit, so the next frame starts afresh.
    full: bool,
}

impl Atlas {
    pub fn new(side: usize) -> Self {
        let parameters = TextureParams {
            width: side as u32,
            height: side as u32,
            ..TextureParams::default()
        };
        let texture = with_backend(|gl| {
            gl.new_texture(TextureAccess::Static, TextureSource::Empty, parameters)
        });

        Self {
            texture,
            side,
            shelves: Vec::new(),
            cells: HashMap::default(),
            full: false,
        }
    }

    /// Makes sure that there is room, in an atlas at least `side` pixels square.
    pub fn begin_frame(&mut self, side: usize) {
        if side > self.side {
            with_backend(|gl| gl.delete_texture(self.texture));
            *self = Self::new(side);
        } else if self.full {
            self.clear();
        }
    }

    /// In pixels.
    pub fn area(&self) -> f32 {
        (self.side * self.side) as f32
    }

    pub fn clear(&mut self) {
        self.shelves.clear();
        self.cells.clear();
        self.full = false;
    }

    pub fn find(&self, key: Key) -> Option<Cell> {
        self.cells.get(&key).copied()
    }

    /// The cell for `key`; an empty one for the rest of this frame if the atlas is full.
    pub fn get(&mut self, key: Key, bake: impl FnOnce() -> Image) -> Cell {
        if let Some(cell) = self.find(key) {
            return cell;
        }
        if self.full {
            return Cell::default();
        }

        let Some(cell) = self.add(&bake()) else {
            self.full = true;
            return Cell::default();
        };
        self.cells.insert(key, cell);
        cell
    }

    /// Copies an image into the texture, if there is room.
    fn add(&mut self, image: &Image) -> Option<Cell> {
        let width = image.width;
        let height = image.height();

        let shelf = self.shelf_with_room(width, shelf_height(height))?;
        let x = shelf.used_width;
        let y = shelf.top;
        shelf.used_width += width;

        with_backend(|gl| {
            gl.texture_update_part(
                self.texture,
                x as i32,
                y as i32,
                width as i32,
                height as i32,
                image.pixels.as_flattened(),
            );
        });
        let pixels = Rect::new(x as f32, y as f32, width as f32, height as f32);
        Some(self.cell_at(pixels, image.bounds))
    }

    /// Puts up a new shelf if none will do.
    fn shelf_with_room(&mut self, width: usize, height: usize) -> Option<&mut Shelf> {
        let has_room =
            |shelf: &Shelf| shelf.height == height && shelf.used_width + width <= self.side;
        if let Some(index) = self.shelves.iter().position(has_room) {
            return Some(&mut self.shelves[index]);
        }

        let top = self.shelves.last().map_or(0, |last| last.top + last.height);
        if top + height > self.side || width > self.side {
            return None;
        }
        self.shelves.push(Shelf {
            top,
            height,
            used_width: 0,
        });
        self.shelves.last_mut()
    }

    /// The same cell, less a pixel on each side.
    pub fn trimmed(&self, cell: Cell) -> Cell {
        let texels_per_pixel = TEXEL_RANGE / self.side as f32;
        let pixels = cell.texels.size() / texels_per_pixel;
        if pixels.min_element() <= 2.0 {
            return cell;
        }

        let one_pixel = cell.bounds.size() / pixels;
        Cell {
            texels: cell.texels.inset(texels_per_pixel),
            bounds: Rect {
                min: cell.bounds.min + one_pixel,
                max: cell.bounds.max - one_pixel,
            },
        }
    }

    /// Half a pixel is left off each side, so that filtering never reads a neighbour.
    fn cell_at(&self, pixels: Rect, bounds: Rect) -> Cell {
        let inner = pixels.inset(0.5);
        let texels_per_pixel = TEXEL_RANGE / self.side as f32;
        let half_a_pixel = bounds.size() / pixels.size() / 2.0;
        Cell {
            texels: Rect {
                min: inner.min * texels_per_pixel,
                max: inner.max * texels_per_pixel,
            },
            bounds: Rect {
                min: bounds.min + half_a_pixel,
                max: bounds.max - half_a_pixel,
            },
        }
    }
}
