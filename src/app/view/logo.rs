//! The game's name in two colours, with its tagline under it.

use pegnova::content::Edition;
use pegnova::content::art::Rgba;
use pegnova::language::{capitals, in_english};
use pegnova::math::{Vec2, vec2};

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{CAPTION, CYAN, ORANGE};

const TRACKING: f32 = 0.05;
/// The title is measured at this size, and then scaled to fit.
const MEASURING_SIZE: f32 = 100.0;
/// However short the title is, the logo is this many times as wide as the size of its letters.
const LEAST_WIDTH_IN_LETTERS: f32 = 4.6;
/// How far each copy of a word is printed from its place, as a share of its size.
const OVERPRINT: f32 = 0.014;
/// Under this width, the tagline's letters close up.
const NARROW_WIDTH: f32 = 400.0;

/// The colours that a word fades between.
#[derive(Clone, Copy)]
struct Gradient {
    top: Color,
    bottom: Color,
}

const COOL: Gradient = Gradient {
    top: Color::hex(0xf2_fb_ff),
    bottom: CYAN,
};
const WARM: Gradient = Gradient {
    top: Color::hex(0xff_ee_c4),
    bottom: ORANGE,
};

pub struct Logo {
    title: String,
    /// The byte of the title at which its colour changes.
    split: usize,
    tagline: String,
    /// Of the first part, and of the last.
    gradients: [Gradient; 2],
}

impl Logo {
    /// Pegnova's, or that of an author's own game, whose last word takes the second colour.
    pub fn of(edition: Option<&Edition>) -> Self {
        let Some(edition) = edition else {
            return Self {
                title: "PEGNOVA".into(),
                split: "PEG".len(),
                tagline: "ONE SHIP. TWO WAYS TO CLEAR THE SKY.".into(),
                gradients: [COOL, WARM],
            };
        };

        let paling = |color: Rgba| Gradient {
            top: Color::from(color).mix(Color::WHITE, 0.85),
            bottom: color.into(),
        };
        let title = capitals(&edition.title);
        Self {
            split: title.rfind(' ').map_or(title.len(), |space| space + 1),
            title,
            tagline: capitals(&edition.tagline),
            gradients: edition
                .colors
                .map_or([COOL, WARM], |colors| colors.map(paling)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2, width: f32) {
        let measuring_style = Style::new(MEASURING_SIZE, Color::WHITE).tracked(TRACKING);
        let measured = in_english(|| canvas.text_width(&self.title, measuring_style));
        let size = (MEASURING_SIZE * width / measured).min(width / LEAST_WIDTH_IN_LETTERS);

        let (first, last) = self.title.split_at(self.split);
        let mut pen = corner + vec2(0.0, size * 0.45);
        // The title has been translated whole, and its halves may be other words.
        in_english(|| {
            pen.x += draw_word(canvas, first, pen, size, self.gradients[0]);
            draw_word(canvas, last, pen, size, self.gradients[1]);
        });

        let tracking = if width < NARROW_WIDTH { 0.03 } else { 0.17 };
        let style = CAPTION.tracked(tracking).fitted(width).shadowed();
        let depth = (size * 1.12).max(size * 0.8 + 16.0);
        canvas.text(&self.tagline, corner + vec2(3.0, depth), style);
    }
}

/// An author's icon, floating in the light of the title's colours.
pub fn draw_emblem(canvas: &mut Canvas, edition: &Edition, icon: &str, area: Rect, time: f32) {
    let radius = 0.22 * area.size().min_element();
    let at = area.centre() + vec2(0.0, 0.06 * radius * (1.3 * time).sin());
    let [inner, outer] = Logo::of(Some(edition))
        .gradients
        .map(|gradient| gradient.bottom);

    canvas.glow(at, 3.4 * radius, outer.light(0.3));
    canvas.glow(at, 2.2 * radius, inner.light(0.5));
    for (reach, speed, color) in [(1.7, 14.0, inner), (1.95, -9.0, outer)] {
        for third in [0.0, 120.0, 240.0] {
            let from = third + speed * time;
            canvas.arc(
                area.centre(),
                reach * radius,
                [from, from + 80.0],
                2.0,
                color.light(0.7),
            );
        }
    }
    canvas.sprite(icon, at, radius);
}

/// Draws a word over a glow, and returns its width.
fn draw_word(canvas: &mut Canvas, word: &str, pen: Vec2, size: f32, gradient: Gradient) -> f32 {
    let Gradient { top, bottom } = gradient;
    let style = Style::new(size, top)
        .tracked(TRACKING)
        .fading_to(bottom.mix(top, 0.15));
    let width = canvas.text_width(word, style);

    canvas.streak(
        pen + vec2(width / 2.0, 0.0),
        vec2(width * 0.95, 0.0),
        size * 1.1,
        bottom.light(0.5),
    );

    // Overprinting thickens the one weight that the font comes in.
    let nudged = |way: Vec2| pen + way * size * OVERPRINT;
    canvas.text(word, nudged(Vec2::Y), style.shadowed());
    for way in [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y] {
        canvas.text(word, nudged(way), style);
    }
    width
}
