//! Draws the streak of light that a ball leaves behind it.

use pegnova::math::Vec2;

use crate::app::gfx::{Canvas, Color, direction};

/// The share of a trail's width over which its edges fade.
const SOFTNESS: f32 = 0.9;

/// A tapering streak of light through `points`, oldest first: a coloured halo with a white core.
pub fn draw_trail(canvas: &mut Canvas, points: &[Vec2], radius: f32, color: Color) {
    draw_taper(canvas, points, radius * 1.7, color.light(0.55));
    draw_taper(canvas, points, radius * 0.7, Color::WHITE.light(0.6));
}

/// A band that grows to its full width and colour at the last of `points`.
fn draw_taper(canvas: &mut Canvas, points: &[Vec2], full_half_width: f32, color: Color) {
    let cuts = points.iter().enumerate().map(|(index, &at)| {
        let before = points[index.saturating_sub(1)];
        let after = points[(index + 1).min(points.len() - 1)];
        let across = direction(after - before).unwrap_or_default().perp();

        let newness = (index + 1) as f32 / points.len() as f32;
        let half_width = full_half_width * (0.25 + 0.75 * newness);
        (at, across, half_width, color.fade(newness * newness))
    });
    canvas.band(cuts, SOFTNESS);
}
