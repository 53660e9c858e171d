//! Draws the player's ship and its charge bar, which boards and stages both show.

use pegnova::math::{Vec2, clockwise, vec2};
use pegnova::sim::Player;
use pegnova::sim::weapons::MAX_CHARGE;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, INK};

/// At full bank, the ship turns this far and loses this share of its width.
const BANK_DEGREES: f32 = 6.0;
const BANK_SQUASH: f32 = 0.18;

/// The charge bar has one segment for each level. These lay them out, in degrees.
const FIRST_SEGMENT_START: f32 = -62.0;
const SEGMENT_SPACING: f32 = 43.0;
const SEGMENT_LENGTH: f32 = 38.0;

/// The picture of a player's ship.
pub fn sprite_of(player: &Player) -> &str {
    player
        .model
        .as_ref()
        .map_or(sprites::SHIP, |model| &model.sprite)
}

/// The player's ship, pointing `degrees` from straight up. `bank` runs from -1 to 1.
pub fn draw_ship(
    canvas: &mut Canvas,
    sprite: &str,
    at: Vec2,
    radius: f32,
    degrees: f32,
    bank: f32,
    time: f32,
) {
    let turn = clockwise(degrees + BANK_DEGREES * bank);
    let squash = 1.0 - BANK_SQUASH * bank.abs();

    for side in [-1.0, 1.0] {
        let nozzle = at + turn.rotate(vec2(0.27 * side * squash, 0.95) * radius);
        let flicker = 1.0 + 0.16 * (time * 41.0 + side).sin() + 0.1 * (time * 67.0).sin();

        canvas.glow(nozzle, radius * 1.3, CYAN.light(0.4));
        canvas.sprite_stretched(
            sprites::ENGINE_FLAME,
            nozzle,
            radius * 0.5,
            turn,
            vec2(1.0, flicker),
            Color::WHITE,
        );
    }

    let stretch = vec2(squash, 1.0);
    canvas.sprite_stretched(sprite, at, radius, turn, stretch, Color::WHITE);
}

/// The charge bar, bent under a ship, once the charge has reached its first level.
pub fn draw_charge(canvas: &mut Canvas, ship: Vec2, radius: f32, nose: Vec2, charge: f32) {
    if charge < 1.0 {
        return;
    }

    canvas.glow(nose, 12.0 + 9.0 * charge, CYAN.light(0.9));
    for segment in 0..MAX_CHARGE {
        let start = FIRST_SEGMENT_START + SEGMENT_SPACING * segment as f32;
        let is_full = charge >= segment as f32 + 1.0;
        let color = if is_full { CYAN } else { INK.fade(0.22) };
        canvas.arc(ship, radius, [start, start + SEGMENT_LENGTH], 4.5, color);
    }
}
