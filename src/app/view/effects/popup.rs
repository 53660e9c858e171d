//! A few words or a score, which drift up from the field and fade.

use pegnova::math::{Vec2, vec2};

use super::life::Life;
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::NIGHT;

/// In field units a second.
const RISE_SPEED: f32 = 20.0;
/// At this rate, a pop-up fades over the last fifth of a second of its life.
const FADE_PER_SECOND: f32 = 5.0;
/// A pop-up that lives longer than this is never replaced by another.
const LASTING_SECONDS: f32 = 1.5;
/// About half the width of a letter, as a share of the text's size.
const HALF_LETTER_WIDTH: f32 = 0.38;
/// As a share of the same.
const PLATE_HEIGHT: f32 = 1.15;

pub struct Popup {
    text: String,
    /// The middle of the text.
    at: Vec2,
    style: Style,
    /// The size of the text, which is also taken as its height.
    size: f32,
    pub life: Life,
}

impl Popup {
    pub fn new(text: String, at: Vec2, size: f32, color: Color, seconds: f32) -> Self {
        Self {
            text,
            at,
            style: Style::new(size, color).centred().shadowed(),
            size,
            life: Life::of(seconds),
        }
    }

    pub fn is_lasting(&self) -> bool {
        self.life.seconds > LASTING_SECONDS
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let gap = (other.at - self.at).abs();
        let clear_across = self.rough_half_width() + other.rough_half_width();
        gap.x < clear_across && gap.y < self.line_spacing(other)
    }

    pub fn move_below(&mut self, other: &Self) {
        self.at.y = other.at.y + self.line_spacing(other) + 1.0;
    }

    /// A guess, since only a canvas can measure text.
    fn rough_half_width(&self) -> f32 {
        HALF_LETTER_WIDTH * self.size * self.text.len() as f32
    }

    /// How far apart in height the two are when they just touch.
    fn line_spacing(&self, other: &Self) -> f32 {
        PLATE_HEIGHT * (self.size + other.size) / 2.0
    }

    pub fn update(&mut self, seconds: f32) {
        self.at.y -= RISE_SPEED * seconds;
        self.life.spend(seconds);
    }

    /// Draws it as near its place as keeps it within `view`.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let half_width = canvas.text_width(&self.text, self.style) / 2.0 + 6.0;
        let margin = vec2(half_width, 16.0);
        let at = self.at.min(view.max - margin).max(view.min + margin);

        let seconds_left = self.life.left() * self.life.seconds;
        canvas.faded(seconds_left * FADE_PER_SECOND, |canvas| {
            // A dark plate in a dark cloud keeps it readable over lit pegs and explosions.
            let cloud_reach = vec2(half_width + self.size, 0.0);
            canvas.streak(at, cloud_reach, 1.5 * self.size, NIGHT);
            let plate = Rect::around(at, vec2(2.0 * half_width, PLATE_HEIGHT * self.size));
            canvas.rounded(plate, 0.5 * self.size, NIGHT.fade(0.72));
            canvas.text(&self.text, at, self.style);
        });
    }
}
