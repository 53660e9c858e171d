//! Text, in the player's language, with each letter baked at the size it is shown and set on whole pixels.

use pegnova::language::tr;
use pegnova::math::{Vec2, vec2};
use unicode_linebreak::linebreaks;

use super::atlas::Key;
use super::{Canvas, Color, Rect, Transcript};

/// No text is smaller than this, in units of the interface.
const LEAST_SIZE: f32 = 12.0;
/// The heights of a capital and of a line, as shares of the size.
const CAP_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.35;

/// Anything more than this is left out.
const MOST_LETTERS_IN_LINE: usize = 400;
const MOST_LETTERS_IN_PARAGRAPH: usize = 2 * MOST_LETTERS_IN_LINE;
const MOST_PARAGRAPHS: usize = 40;

/// The narrowest that letters are squeezed to, as a share of their width.
pub const MOST_SQUEEZE: f32 = 0.72;
/// A line may be this much too long before it is cut short.
const OVERRUN_PIXELS: f32 = 1.0;

const SHADOW: Color = Color::hex(0x02_03_0c).fade(0.8);
/// How far below its letters a shadow falls: a share of their size, up to so many units of the
/// interface.
const SHADOW_DROP: f32 = 1.0 / 16.0;
const MOST_SHADOW_DROP: f32 = 3.0;

/// How a line of text is set.
#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    /// The colours at the top and at the bottom of each letter.
    top: Color,
    bottom: Color,
    /// Which point along the line is placed: 0 for its start, 1 for its end.
    anchor: f32,
    /// Extra space after each letter, as a share of the size.
    spacing: f32,
    max_width: f32,
    shadow: bool,
}

impl Style {
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            top: color,
            bottom: color,
            anchor: 0.0,
            spacing: 0.0,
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

    /// Puts this share of the size after each letter.
    pub const fn tracked(self, spacing: f32) -> Self {
        Self { spacing, ..self }
    }

    pub const fn fading_to(self, bottom: Color) -> Self {
        Self { bottom, ..self }
    }

    /// Longer text is shrunk, then squeezed, and at last cut short.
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

struct Glyph {
    letter: char,
    /// How far it moves the pen, in pixels.
    advance: f32,
}

/// A line of text that has been measured at one size.
struct MeasuredLine {
    glyphs: Vec<Glyph>,
    size_pixels: f32,
    /// The extra space after each letter, in pixels.
    spacing: f32,
    /// The share of their width that its letters are drawn at.
    squeeze: f32,
    is_cut: bool,
}

impl MeasuredLine {
    fn width_pixels(&self) -> f32 {
        let natural: f32 = self.glyphs.iter().map(|glyph| glyph.advance).sum();
        natural * self.squeeze
    }
}

impl Canvas {
    /// Draws one line with the middle of its capitals at `at.y`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        self.draw_line(&tr(text), at, style)
    }

    fn draw_line(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let line = self.fit(text, style);
        // The space after the last letter is not part of the line.
        let width = line.width_pixels() - line.spacing;
        let to_baseline = line.size_pixels * CAP_HEIGHT / 2.0;
        let pen = self.transform.apply(at) + vec2(-width * style.anchor, to_baseline);

        if style.shadow {
            let farthest = MOST_SHADOW_DROP * self.interface_scale;
            let drop = (line.size_pixels * SHADOW_DROP).min(farthest).max(1.0);
            self.draw_glyphs(&line, pen + vec2(0.0, drop), SHADOW, SHADOW);
        }
        self.draw_glyphs(&line, pen, style.top, style.bottom);

        if let Some(transcript) = &mut self.transcript {
            let height = line.size_pixels * CAP_HEIGHT;
            let area = Rect {
                min: (pen - vec2(0.0, height)) / self.interface_scale,
                max: (pen + vec2(width, 0.0)) / self.interface_scale,
            };
            transcript.lines.push((text.into(), area));
        }
        if line.is_cut {
            self.note_cut(text);
        }
        width * self.pixel()
    }

    /// Draws wrapped lines downward from `top`, and returns their height.
    pub fn lines(&mut self, lines: &[String], top: Vec2, style: Style) -> f32 {
        let height = self.line_height(style);
        for (index, line) in lines.iter().enumerate() {
            self.draw_line(line, top + vec2(0.0, height * (index as f32 + 0.5)), style);
        }
        height * lines.len() as f32
    }

    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.untranslated_width(&tr(text), style)
    }

    fn untranslated_width(&self, text: &str, style: Style) -> f32 {
        let line = self.measure(text, self.size_in_pixels(style), style.spacing);
        line.width_pixels() * self.pixel()
    }

    pub fn line_height(&self, style: Style) -> f32 {
        self.size_in_pixels(style) * self.pixel() * LINE_HEIGHT
    }

    /// Breaks text into lines no wider than `width`, where its script allows if it can.
    pub fn wrap(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in tr(text).lines().take(MOST_PARAGRAPHS) {
            let paragraph: String = paragraph.chars().take(MOST_LETTERS_IN_PARAGRAPH).collect();
            self.wrap_paragraph(&paragraph, width, style, &mut lines);
        }
        lines
    }

    fn wrap_paragraph(&self, paragraph: &str, width: f32, style: Style, lines: &mut Vec<String>) {
        let mut breaks = linebreaks(paragraph).map(|(at, _)| at).peekable();
        let mut line_start = 0;
        let mut last_break = 0;
        let mut used = 0.0;

        for (at, letter) in paragraph.char_indices() {
            last_break = breaks.next_if_eq(&at).unwrap_or(last_break);
            let end = at + letter.len_utf8();
            used += self.advance(letter, self.size_in_pixels(style), style.spacing) * self.pixel();

            if used > width && letter != ' ' && at > line_start {
                let cut = if last_break > line_start {
                    last_break
                } else {
                    at
                };
                lines.push(paragraph[line_start..cut].trim_end().to_owned());
                line_start = cut;
                used = self.untranslated_width(&paragraph[cut..end], style);
            }
        }
        lines.push(paragraph[line_start..].to_owned());
    }

    /// Like [`Self::wrap`], but it trails off if it needs more than `most_lines`.
    pub fn wrap_within(
        &mut self,
        text: &str,
        width: f32,
        most_lines: usize,
        style: Style,
    ) -> Vec<String> {
        let mut lines = self.wrap(text, width, style);
        if lines.len() > most_lines {
            lines.truncate(most_lines);
            if let Some(last) = lines.last_mut() {
                last.pop();
                last.push('…');
            }
            self.note_cut(&tr(text));
        }
        lines
    }

    /// Tells any transcript that there was not room for all of a text.
    pub fn note_cut(&mut self, text: &str) {
        if let Some(transcript) = &mut self.transcript {
            transcript.cut.push(text.into());
        }
    }

    /// Tells any transcript that all the text so far has been covered.
    pub fn note_covered(&mut self) {
        if let Some(transcript) = &mut self.transcript {
            *transcript = Transcript::default();
        }
    }

    /// How far a letter moves the pen, in pixels.
    fn advance(&self, letter: char, size_pixels: f32, spacing: f32) -> f32 {
        (self.letters.advance(letter) + spacing) * size_pixels
    }

    fn least_size_in_pixels(&self) -> f32 {
        (LEAST_SIZE * self.interface_scale).ceil()
    }

    fn size_in_pixels(&self, style: Style) -> f32 {
        let asked = (style.size * self.transform.scale).round();
        asked.max(self.least_size_in_pixels())
    }

    fn measure(&self, text: &str, size_pixels: f32, spacing: f32) -> MeasuredLine {
        let glyph = |letter: char| {
            let letter = if letter.is_control() { ' ' } else { letter };
            Glyph {
                letter,
                advance: self.advance(letter, size_pixels, spacing),
            }
        };
        MeasuredLine {
            glyphs: text.chars().take(MOST_LETTERS_IN_LINE).map(glyph).collect(),
            size_pixels,
            spacing: spacing * size_pixels,
            squeeze: 1.0,
            is_cut: false,
        }
    }

    /// Makes a line that is too long for its style fit, losing as little as it can.
    fn fit(&self, text: &str, style: Style) -> MeasuredLine {
        let room = style.max_width * self.transform.scale;
        let mut line = self.measure(text, self.size_in_pixels(style), style.spacing);

        if line.width_pixels() > room {
            let fitting_size = (line.size_pixels * room / line.width_pixels()).floor();
            let size_pixels = fitting_size.max(self.least_size_in_pixels());
            line = self.measure(text, size_pixels, style.spacing);
        }

        if line.width_pixels() > room + OVERRUN_PIXELS {
            line = self.measure(text, line.size_pixels, 0.0);
            line.squeeze = (room / line.width_pixels()).clamp(MOST_SQUEEZE, 1.0);
        }

        if line.width_pixels() > room + OVERRUN_PIXELS {
            let dots = self.measure("…", line.size_pixels, 0.0);
            while !line.glyphs.is_empty() && line.width_pixels() + dots.width_pixels() > room {
                line.glyphs.pop();
            }
            line.glyphs.extend(dots.glyphs);
            line.is_cut = true;
        }
        line
    }

    /// `pen` is the start of the baseline, in pixels.
    fn draw_glyphs(&mut self, line: &MeasuredLine, mut pen: Vec2, top: Color, bottom: Color) {
        for &Glyph { letter, advance } in &line.glyphs {
            let size = line.size_pixels as u16;
            let bake = || self.letters.image(letter, line.size_pixels);
            let cell = self.atlas.get(Key::Glyph { letter, size }, bake);

            let narrowing = vec2(line.squeeze, 1.0);
            let bounds = Rect {
                min: cell.bounds.min * narrowing,
                max: cell.bounds.max * narrowing,
            };
            let pixels = bounds.shifted(pen.round());
            let corners = pixels.corners().map(|corner| self.transform.undo(corner));
            self.quad(corners, cell.texels, [top, top, bottom, bottom]);
            pen.x += advance * line.squeeze;
        }
    }
}
