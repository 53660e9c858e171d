//! Text, with each letter baked at the size it is shown and set on whole pixels.

use pegnova::math::{Vec2, vec2};

use super::atlas::{Image, Key};
use super::{Canvas, Color, Rect};

/// No text is smaller than this, in units of the interface.
const LEAST_SIZE: f32 = 12.0;
/// The height of a capital, as a share of the size.
const CAP_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.35;
const MAX_LETTERS: usize = 400;

/// How a line of text is set.
#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    /// At the top and at the bottom of each letter.
    colors: [Color; 2],
    /// Which point along the line is placed: 0 for its start, 1 for its end.
    anchor: f32,
    /// Extra space after each letter, as a share of the size.
    tracking: f32,
    max_width: f32,
    shadow: bool,
}

impl Style {
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            colors: [color; 2],
            anchor: 0.0,
            tracking: 0.0,
            max_width: f32::MAX,
            shadow: false,
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            anchor: 0.5,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            anchor: 1.0,
            ..self
        }
    }

    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub const fn fading_to(self, bottom: Color) -> Self {
        Self {
            colors: [self.colors[0], bottom],
            ..self
        }
    }

    /// Longer text is shrunk, and at the least size cut short.
    pub const fn fitted(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self {
            shadow: true,
            ..self
        }
    }
}

impl Canvas {
    fn least_pixels(&self) -> f32 {
        (LEAST_SIZE * self.interface_scale).ceil()
    }

    fn size_in_pixels(&self, style: Style) -> f32 {
        (style.size * self.transform.scale)
            .round()
            .max(self.least_pixels())
    }

    /// Each letter with how far it moves the pen, in pixels.
    fn advances(&self, text: &str, pixels: f32, tracking: f32) -> Vec<(char, f32)> {
        let advance = |letter| {
            let known = self.advances.get(letter as usize).copied();
            (known.unwrap_or_else(|| self.font.metrics(letter, 1.0).advance_width) + tracking)
                * pixels
        };
        text.chars()
            .take(MAX_LETTERS)
            .map(|it| if it.is_control() { ' ' } else { it })
            .map(|it| (it, advance(it)))
            .collect()
    }

    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        total(&self.advances(text, self.size_in_pixels(style), style.tracking)) * self.pixel()
    }

    /// Draws one line with the middle of its capitals at `at.y`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let (mut pixels, room) = (
            self.size_in_pixels(style),
            style.max_width * self.transform.scale,
        );
        let mut letters = self.advances(text, pixels, style.tracking);
        if total(&letters) > room {
            pixels = (pixels * room / total(&letters))
                .floor()
                .max(self.least_pixels());
            letters = self.advances(text, pixels, style.tracking);
        }
        if total(&letters) > room + 1.0 {
            let dots = self.advances("…", pixels, 0.0);
            while total(&letters) + total(&dots) > room && letters.pop().is_some() {}
            letters.extend(dots);
        }
        let width = total(&letters) - style.tracking * pixels;
        let pen = self.transform.apply(at) + vec2(-width * style.anchor, pixels * CAP_HEIGHT / 2.0);
        if style.shadow {
            let drop = (pixels / 16.0).clamp(1.0, 3.0 * self.interface_scale);
            self.set_letters(
                &letters,
                pen + vec2(0.0, drop),
                pixels,
                [Color::hex(0x02_03_0c).fade(0.8); 2],
            );
        }
        self.set_letters(&letters, pen, pixels, style.colors);
        width * self.pixel()
    }

    fn set_letters(
        &mut self,
        letters: &[(char, f32)],
        mut pen: Vec2,
        pixels: f32,
        [top, bottom]: [Color; 2],
    ) {
        for &(letter, advance) in letters {
            let cell = self.atlas.get(
                Key::Glyph {
                    letter,
                    size: pixels as u16,
                },
                || glyph(&self.font, letter, pixels),
            );
            let corners = cell
                .bounds
                .shifted(pen.round())
                .corners()
                .map(|corner| self.transform.undo(corner));
            self.quad(corners, cell.texels, [top, top, bottom, bottom]);
            pen.x += advance;
        }
    }

    /// Breaks text into lines no wider than `width`, between words where it can.
    pub fn wrap(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().take(40) {
            let mut line = String::new();
            for letter in paragraph.chars().take(2 * MAX_LETTERS) {
                line.push(letter);
                if letter != ' '
                    && line.len() > letter.len_utf8()
                    && self.text_width(&line, style) > width
                {
                    let cut = line
                        .rfind(' ')
                        .map_or(line.len() - letter.len_utf8(), |space| space + 1);
                    let rest = line.split_off(cut);
                    lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
                }
            }
            lines.push(line);
        }
        lines
    }

    pub fn line_height(&self, style: Style) -> f32 {
        self.size_in_pixels(style) * self.pixel() * LINE_HEIGHT
    }

    /// Draws wrapped lines downward from `top`, and returns their height.
    pub fn lines(&mut self, lines: &[String], top: Vec2, style: Style) -> f32 {
        let height = self.line_height(style);
        for (index, line) in lines.iter().enumerate() {
            self.text(line, top + vec2(0.0, height * (index as f32 + 0.5)), style);
        }
        height * lines.len() as f32
    }
}

fn total(letters: &[(char, f32)]) -> f32 {
    letters.iter().map(|(_, advance)| advance).sum()
}

/// A letter with a clear border. Its bounds are in pixels from the pen.
fn glyph(font: &fontdue::Font, letter: char, pixels: f32) -> Image {
    let (metrics, coverage) = font.rasterize(letter, pixels);
    let (width, height) = (metrics.width + 2, metrics.height + 2);
    let mut image = vec![[0; 4]; width * height];
    for (index, &cover) in coverage.iter().enumerate() {
        image[(index / metrics.width + 1) * width + index % metrics.width + 1] = [cover; 4];
    }
    let top = -(metrics.ymin + metrics.height as i32) - 1;
    Image {
        width,
        pixels: image,
        bounds: Rect::new(
            (metrics.xmin - 1) as f32,
            top as f32,
            width as f32,
            height as f32,
        ),
    }
}
