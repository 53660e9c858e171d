//! The backdrop: a baked nebula, its quasars, and layers of stars.

use pegnova::content::Pack;
use pegnova::content::art::Backdrop;
use pegnova::math::{Vec2, clockwise, vec2};
use quad_rand::RandGenerator;

use crate::app::gfx::{Canvas, Color, Fit, Rect};
use crate::app::skin::NIGHT;

/// The share of the nebula that the longer side of the area shows. The rest is room to sway in.
const NEBULA_SHOWN: f32 = 0.92;
/// The nebula is finite, so it sways to and fro as the view travels.
const SWAY_RADIANS_PER_UNIT: f32 = 0.000_2;

const QUASAR_JET_COLOR: Color = Color::hex(0x9f_d8_ff);
const QUASAR_DISC_COLOR: Color = Color::hex(0xff_c8_8c);

/// One star for each square of this many units.
const AREA_PER_STAR: f32 = 4_200.0;
const MOST_STARS: usize = 500;
const BLUEST_STAR: Color = Color::hex(0xa8_c8_ff);
const YELLOWEST_STAR: Color = Color::hex(0xff_e8_c8);
/// A star nearer than this has a cross of light on it.
const SPARKLE_NEARNESS: f32 = 0.9;

/// Fills `area`. `travel` is how far the view has moved, which slides nearer layers further.
pub fn draw(canvas: &mut Canvas, pack: &Pack, id: &str, area: Rect, travel: Vec2, time: f32) {
    draw_parts(canvas, pack, id, area, &[area], travel, time);
}

/// The same, where only these `parts` of the area will be left to see.
pub fn draw_parts(
    canvas: &mut Canvas,
    pack: &Pack,
    id: &str,
    area: Rect,
    parts: &[Rect],
    travel: Vec2,
    time: f32,
) {
    let plain = Backdrop::default();
    let backdrop: &Backdrop = match pack.backdrops.get(id) {
        Some(backdrop) => backdrop,
        None => &plain,
    };

    if let Some(image) = &backdrop.image {
        canvas.fill(area, NIGHT);
        return canvas.picture(image, backdrop.pixel_art, area, Fit::Cover);
    }

    let radians = travel * SWAY_RADIANS_PER_UNIT;
    let sway = vec2(radians.x.sin(), radians.y.sin());

    draw_nebula(canvas, backdrop, area, parts, sway);
    draw_quasars(canvas, backdrop, area, sway, time);
    draw_stars(canvas, backdrop, area, parts, travel, time);
}

fn draw_nebula(canvas: &mut Canvas, backdrop: &Backdrop, area: Rect, parts: &[Rect], sway: Vec2) {
    // These are all shares of the nebula's picture.
    let shown = area.size() / area.size().max_element() * NEBULA_SHOWN;
    let margin = shown / 2.0;
    let centre = vec2(0.5, 0.56) + sway * (1.0 - shown) * 0.5;
    let crop = Rect::around(centre.clamp(margin, 1.0 - margin), shown);

    let in_picture = |at: Vec2| crop.min + (at - area.min) / area.size() * crop.size();
    for &part in parts.iter().filter(|part| part.size().min_element() > 0.0) {
        let crop = Rect {
            min: in_picture(part.min),
            max: in_picture(part.max),
        };
        canvas.nebula(backdrop, part, crop, Color::WHITE);
    }
}

/// Each is a halo, a long jet, a disc across the jet, and a white core.
fn draw_quasars(canvas: &mut Canvas, backdrop: &Backdrop, area: Rect, sway: Vec2, time: f32) {
    let scale = area.size().min_element();
    let tint = Color::from(backdrop.cloud).mix(QUASAR_JET_COLOR, 0.6);
    let disc_color = QUASAR_DISC_COLOR.light(0.5);

    for (index, quasar) in backdrop.quasars.iter().enumerate() {
        let at = area.at(quasar.0.x, quasar.0.y) - sway * scale * 0.08;
        let axis = clockwise(62.0 + 47.0 * index as f32);
        let pulse = 0.85 + 0.15 * (time * 0.9 + 2.0 * index as f32).sin();
        let jet_color = tint.light(0.55 * pulse);

        canvas.glow(at, scale * 0.26, tint.light(0.3));
        canvas.streak(at, axis * scale * 0.42, scale * 0.012, jet_color);
        canvas.streak(at, axis.perp() * scale * 0.11, scale * 0.026, disc_color);
        canvas.glow(at, scale * 0.03, Color::WHITE.light(0.8 * pulse));
    }
}

fn draw_stars(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    area: Rect,
    parts: &[Rect],
    travel: Vec2,
    time: f32,
) {
    // Seeded afresh each frame, so that the same stars come out without being stored.
    let rng = RandGenerator::new();
    rng.srand(backdrop.seed.0.into());

    let room_for = (area.size().element_product() / AREA_PER_STAR) as usize;
    for _ in 0..room_for.min(MOST_STARS) {
        let star = Star::random(&rng);
        let at = star.place(area, travel);
        if parts.iter().any(|part| part.contains(at)) {
            star.draw(canvas, at, time);
        }
    }
}

/// Every field runs from 0 to 1.
struct Star {
    /// Its place before any travel, as shares of the area.
    home: Vec2,
    /// A nearer star is larger, brighter and faster.
    nearness: f32,
    /// Sets its colour, and the pace of its twinkle.
    warmth: f32,
}

impl Star {
    fn random(rng: &RandGenerator) -> Self {
        let x = rng.gen_range(0.0, 1.0);
        let y = rng.gen_range(0.0, 1.0);
        let layer: f32 = rng.gen_range(0.0, 1.0);
        let warmth = rng.gen_range(0.0, 1.0);

        Self {
            home: vec2(x, y),
            // Most stars are far away.
            nearness: layer.powi(4),
            warmth,
        }
    }

    fn place(&self, area: Rect, travel: Vec2) -> Vec2 {
        let parallax = 0.06 + 0.5 * self.nearness;
        let offset = self.home * area.size() - travel * parallax;
        area.min + offset.rem_euclid(area.size())
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2, time: f32) {
        let twinkle = 0.8 + 0.2 * (time * (0.6 + self.warmth) + self.warmth * 40.0).sin();
        let brightness = (0.4 + 0.5 * self.nearness) * twinkle;
        let color = BLUEST_STAR
            .mix(YELLOWEST_STAR, self.warmth)
            .light(brightness);
        canvas.glow(at, 1.9 + 2.2 * self.nearness, color);

        if self.nearness > SPARKLE_NEARNESS {
            for axis in [Vec2::X, Vec2::Y] {
                canvas.streak(at, axis * 11.0, 1.3, color.fade(0.6));
            }
        }
    }
}
