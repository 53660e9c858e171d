//! One texture that holds every sprite and letter, each baked on first use at the size it is shown.

use foldhash::HashMap;
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};
use pegnova::math::{Vec2, vec2};

use super::gpu::with_backend;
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
        let place = |index: usize| {
            (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32 * 2.0 - 1.0
        };
        let pixels = (0..side * side)
            .map(|index| paint(place(index)).bytes())
            .collect();
        Self {
            width: side,
            pixels,
            bounds: Rect {
                min: Vec2::NEG_ONE,
                max: Vec2::ONE,
            },
        }
    }
}

/// Where an image is in the atlas.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub texels: Rect,
    pub bounds: Rect,
}

/// What a cell holds. Sizes are in pixels, or in steps of scale for a sprite.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    White,
    Glow,
    Corner { radius: u16, stroke: u16 },
    Glyph { letter: char, size: u16 },
    Sprite { index: usize, step: i16 },
}

struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    pub texture: TextureId,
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
        let Some(cell) = (!self.full).then(bake).and_then(|image| self.add(&image)) else {
            self.full = true;
            return Cell::default();
        };
        self.cells.insert(key, cell);
        cell
    }

    fn add(&mut self, image: &Image) -> Option<Cell> {
        let (width, height) = (image.width, image.pixels.len() / image.width);
        let tall = height.next_multiple_of((height.next_power_of_two() / 4).max(4));
        let found = self
            .shelves
            .iter()
            .position(|shelf| shelf.height == tall && shelf.used + width <= self.side);
        let index = found.or_else(|| {
            let top = self
                .shelves
                .last()
                .map_or(0, |shelf| shelf.top + shelf.height);
            (top + tall <= self.side && width <= self.side).then(|| {
                self.shelves.push(Shelf {
                    top,
                    height: tall,
                    used: 0,
                });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        let (x, y) = (shelf.used, shelf.top);
        shelf.used += width;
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

        // Half a pixel is left off each side, so that filtering never reads a neighbour.
        let pixels = Rect::new(x as f32, y as f32, width as f32, height as f32);
        let (inner, scale) = (pixels.inset(0.5), 65_535.0 / self.side as f32);
        let trim = image.bounds.size() / pixels.size() / 2.0;
        Some(Cell {
            texels: Rect {
                min: inner.min * scale,
                max: inner.max * scale,
            },
            bounds: Rect {
                min: image.bounds.min + trim,
                max: image.bounds.max - trim,
            },
        })
    }
}
