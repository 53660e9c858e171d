//! What the pop-ups of several kinds of event have in common.

use pegnova::language::{grouped, tr};
use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Color;
use crate::app::view::effects::Effects;

/// How long each kind of pop-up stays on show.
const POINTS_SECONDS: f32 = 0.8;
pub const MISHAP_SECONDS: f32 = 1.4;
pub const GAIN_SECONDS: f32 = 1.6;
pub const TRICK_SECONDS: f32 = 1.7;
pub const BONUS_SECONDS: f32 = 2.0;

pub fn above(at: Vec2, distance: f32) -> Vec2 {
    at - vec2(0.0, distance)
}

pub fn below(at: Vec2, distance: f32) -> Vec2 {
    at + vec2(0.0, distance)
}

/// Shows points, if there are any, a little above where they were won.
pub fn show_points(effects: &mut Effects, points: u64, at: Vec2, size: f32, color: Color) {
    if points > 0 {
        let text = format!("+{}", grouped(points));
        effects.popup(text, above(at, 26.0), size, color, POINTS_SECONDS);
    }
}

/// Such as "Bonus +5,000".
pub fn named_points(name: &str, points: u64) -> String {
    tr!("{name} +{points}", name, points = grouped(points))
}
