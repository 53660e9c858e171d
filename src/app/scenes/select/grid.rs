//! Fits a page of cards to the room that there is.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Rect;

/// Between cards, and between them and what is above and below.
pub const GAP: f32 = 10.0;
const WIDEST_CARD: f32 = 330.0;
/// A narrower card would cut its name short.
const NARROWEST_FOR_NAME: f32 = 100.0;
/// A card is at most this many times as wide as it is high.
const WIDEST_ASPECT: f32 = 1.7;

/// The places of `count` cards in `area`, in whichever number of columns makes them largest.
pub fn grid(area: Rect, count: usize) -> Vec<Rect> {
    // Counting down gives a tie to the fewest columns.
    let columns = (1..=count)
        .rev()
        .max_by_key(|&columns| worth(card_size(area, shape(count, columns))))
        .unwrap_or(1);

    let shape = shape(count, columns);
    let pitch = card_size(area, shape) + GAP;
    let corner = area.centre() - (pitch * shape - GAP) / 2.0;

    let place = |index: usize| {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        let min = corner + pitch * cell;
        let max = min + pitch - GAP;
        Rect { min, max }
    };
    (0..count).map(place).collect()
}

/// How many columns and rows the cards take.
fn shape(count: usize, columns: usize) -> Vec2 {
    vec2(columns as f32, count.div_ceil(columns) as f32)
}

/// A card fills its cell, as far as it can without becoming very wide or very tall.
fn card_size(area: Rect, shape: Vec2) -> Vec2 {
    let cell = (area.size() + GAP) / shape - GAP;
    let width = cell.x.min(WIDEST_CARD).min(cell.y * WIDEST_ASPECT);
    let tallest = width * 0.9 + 50.0;
    vec2(width, cell.y.min(tallest))
}

/// About how wide a thumbnail fits on a card of this size, in tenths of a unit. A card too narrow
/// for its name is worth half of that.
fn worth(card: Vec2) -> i32 {
    let height_above_name = card.y - 25.0;
    let width = card.x.min(height_above_name * 1.3);
    let share = if card.x < NARROWEST_FOR_NAME {
        0.5
    } else {
        1.0
    };
    (share * width * 10.0) as i32
}
