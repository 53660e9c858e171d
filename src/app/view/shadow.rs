//! The shadows that things cast on the ground, away from the light in the upper left.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::{Canvas, Color};

const BLACK: Color = Color::hex(0x00_00_06);
/// A flying thing's shadow is its sprite baked this many times too small, which blurs it.
const BLUR: f32 = 3.5;

#[derive(Clone, Copy)]
pub enum Altitude {
    Ground,
    Air,
}

pub fn draw(
    canvas: &mut Canvas,
    sprite: &str,
    at: Vec2,
    radius: f32,
    turn: Vec2,
    altitude: Altitude,
) {
    match altitude {
        Altitude::Ground => {
            canvas.sprite_with(sprite, at + vec2(3.5, 4.5), radius, turn, BLACK.fade(0.5))
        }
        Altitude::Air => canvas.sprite_with(
            sprite,
            at + vec2(24.0, 32.0),
            radius / BLUR,
            turn * BLUR * 0.82,
            BLACK.fade(0.4),
        ),
    }
}
