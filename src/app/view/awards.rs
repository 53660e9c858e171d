//! Draws the awards and trophies that a level gives.

use pegnova::content::goal::Trophy;
use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use crate::app::gfx::Canvas;

/// The three awards of a board in a row, each lit if it is earned.
pub fn draw_awards(canvas: &mut Canvas, centre: Vec2, radius: f32, earned: [bool; 3]) {
    let spacing = 2.3 * radius;

    for (index, is_earned) in earned.into_iter().enumerate() {
        let at = centre + vec2(spacing * (index as f32 - 1.0), 0.0);
        let sprite = if is_earned {
            sprites::AWARD
        } else {
            sprites::MISSED_AWARD
        };
        canvas.sprite(sprite, at, radius);
    }
}

pub fn trophy_sprite(trophy: Trophy) -> &'static str {
    match trophy {
        Trophy::Bronze => sprites::BRONZE_TROPHY,
        Trophy::Silver => sprites::SILVER_TROPHY,
        Trophy::Gold => sprites::GOLD_TROPHY,
    }
}
