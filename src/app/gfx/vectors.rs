//! Lengths, by the processor's own square root. For the sake of replays glam is set to work them out
//! in software, which in a browser takes many times as long.

use pegnova::math::Vec2;

#[inline(always)]
pub fn length(vector: Vec2) -> f32 {
    (vector.x * vector.x + vector.y * vector.y).sqrt()
}

/// The unit vector that points the same way, if there is one.
#[inline(always)]
pub fn direction(vector: Vec2) -> Option<Vec2> {
    let length = length(vector);
    if length > 0.0 {
        Some(vector / length)
    } else {
        None
    }
}
