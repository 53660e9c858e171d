//! Where each letter comes from: the game's font, its language's, a gamepad's shapes, or else the system's fonts.

use std::cell::RefCell;

use foldhash::HashMap;
use fontdue::{Font, FontSettings};
use pegnova::math::{Vec2, nearest_on_segment, vec2};
use serde::Deserialize;

use super::Rect;
use super::atlas::Image;

const FONT: &[u8] = include_bytes!("../../../assets/fonts/Oxanium-SemiBold.ttf");

/// A gamepad's shape is as wide as this share of the size, and its line this thick.
const SHAPE_WIDTH: f32 = 0.9;
const SHAPE_STROKE: f32 = 0.11;
/// How far its middle is above the baseline.
const SHAPE_LIFT: f32 = 0.35;

/// A letter as a font has drawn it.
#[derive(Deserialize)]
pub struct DrawnLetter {
    /// Where its pixels start, from the pen.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    /// How much of each pixel it covers, row by row.
    pub cover: Vec<u8>,
}

/// The fonts that have the letters which the game's own lacks.
pub trait SpareFonts {
    /// How far a letter moves the pen, at a size of 1.
    fn advance(&mut self, letter: char) -> Option<f32>;
    fn draw(&mut self, letter: char, size_pixels: f32) -> Option<DrawnLetter>;
}

pub struct Letters {
    font: Font,
    /// For a language whose letters the game's font lacks.
    script_font: Option<Font>,
    /// How far each ASCII letter moves the pen, at a size of 1.
    ascii_advances: Vec<f32>,
    other_advances: RefCell<HashMap<char, f32>>,
    system: RefCell<Box<dyn SpareFonts>>,
}

impl Letters {
    pub fn new(system: Box<dyn SpareFonts>) -> Self {
        let font = read_font(FONT).expect("the font is valid");
        let ascii_advances = ('\0'..='~')
            .map(|letter| font.metrics(letter, 1.0).advance_width)
            .collect();

        Self {
            font,
            script_font: None,
            ascii_advances,
            other_advances: RefCell::default(),
            system: RefCell::new(system),
        }
    }

    pub fn use_script_font(&mut self, font: Option<&[u8]>) {
        self.script_font = font.and_then(read_font);
        self.other_advances.take();
    }

    /// Of the game's own fonts, the first that has a letter.
    fn font_with(&self, letter: char) -> Option<&Font> {
        let mut fonts = [&self.font].into_iter().chain(&self.script_font);
        fonts.find(|font| font.has_glyph(letter))
    }

    /// How far a letter moves the pen, at a size of 1.
    pub fn advance(&self, letter: char) -> f32 {
        if let Some(&advance) = self.ascii_advances.get(letter as usize) {
            return advance;
        }
        *self
            .other_advances
            .borrow_mut()
            .entry(letter)
            .or_insert_with(|| self.measure(letter))
    }

    fn measure(&self, letter: char) -> f32 {
        if distance_from_shape(letter, Vec2::ZERO).is_some() {
            return SHAPE_WIDTH;
        }
        let font = self.font_with(letter);
        if font.is_none()
            && let Some(advance) = self.system.borrow_mut().advance(letter)
        {
            return advance;
        }
        font.unwrap_or(&self.font)
            .metrics(letter, 1.0)
            .advance_width
    }

    /// A letter with a clear border of one pixel. Its bounds are in pixels from the pen.
    pub fn image(&self, letter: char, size_pixels: f32) -> Image {
        let DrawnLetter {
            left,
            top,
            width,
            cover,
        } = self.draw(letter, size_pixels);
        let padded_width = width + 2;
        let padded_height = cover.len() / width.max(1) + 2;

        let mut pixels = vec![[0; 4]; padded_width * padded_height];
        for (index, &cover) in cover.iter().enumerate() {
            let x = index % width + 1;
            let y = index / width + 1;
            pixels[y * padded_width + x] = [cover; 4];
        }

        Image {
            width: padded_width,
            pixels,
            bounds: Rect::new(
                left as f32 - 1.0,
                top as f32 - 1.0,
                padded_width as f32,
                padded_height as f32,
            ),
        }
    }

    fn draw(&self, letter: char, size_pixels: f32) -> DrawnLetter {
        if let Some(shape) = draw_shape(letter, size_pixels) {
            return shape;
        }
        let font = self.font_with(letter);
        if font.is_none()
            && let Some(drawn) = self.system.borrow_mut().draw(letter, size_pixels)
        {
            return drawn;
        }

        let (metrics, cover) = font.unwrap_or(&self.font).rasterize(letter, size_pixels);
        DrawnLetter {
            left: metrics.xmin,
            top: -(metrics.ymin + metrics.height as i32),
            width: metrics.width,
            cover,
        }
    }
}

fn read_font(bytes: &[u8]) -> Option<Font> {
    let settings = FontSettings {
        load_substitutions: false,
        ..FontSettings::default()
    };
    Font::from_bytes(bytes, settings).ok()
}

/// If a letter is one of a gamepad's shapes, how far a place is from its line. Both are in shares
/// of the size, from the middle of the shape.
fn distance_from_shape(letter: char, place: Vec2) -> Option<f32> {
    // Each is the same on both sides, so only its right half is given.
    let place = place.with_x(place.x.abs());
    let corners: &[Vec2] = match letter {
        '○' => return Some((place.length() - 0.32).abs()),
        '✕' => &[vec2(0.29, -0.29), Vec2::ZERO, vec2(0.29, 0.29)],
        '□' => &[
            vec2(0.0, -0.29),
            vec2(0.29, -0.29),
            vec2(0.29, 0.29),
            vec2(0.0, 0.29),
        ],
        '△' => &[vec2(0.0, -0.32), vec2(0.35, 0.29), vec2(0.0, 0.29)],
        _ => return None,
    };

    let from_side = |[from, to]: &[Vec2; 2]| nearest_on_segment(*from, *to, place).distance(place);
    corners.array_windows().map(from_side).reduce(f32::min)
}

fn draw_shape(letter: char, size_pixels: f32) -> Option<DrawnLetter> {
    let width = (SHAPE_WIDTH * size_pixels).ceil() as usize;
    let half = width as f32 / 2.0;

    let mut cover = Vec::new();
    for index in 0..width * width {
        let pixel = vec2((index % width) as f32, (index / width) as f32) + 0.5;
        let distance = distance_from_shape(letter, (pixel - half) / size_pixels)?;
        let share = 0.5 + (SHAPE_STROKE / 2.0 - distance) * size_pixels;
        cover.push((255.0 * share) as u8);
    }

    let top = -(half + SHAPE_LIFT * size_pixels).round() as i32;
    Some(DrawnLetter {
        left: 0,
        top,
        width,
        cover,
    })
}
