//! Lays plaques out in a grid, over as many pages as it takes to show all their words.

use std::ops::Range;

use pegnova::math::{Vec2, vec2};

use super::plaque::{GAP, Plaque};
use crate::app::gfx::{Canvas, Rect};
use crate::app::skin::TARGET;

/// The shape that a plaque reads best at.
const BEST_ASPECT: f32 = 2.8;
/// No plaque gets less room than this, however few its words.
const SMALLEST_PLAQUE: Vec2 = vec2(180.0, TARGET);
const MORE_WIDTH: f32 = 56.0;

/// One page of plaques.
pub struct Spread {
    /// Which of them are on it.
    pub shown: Range<usize>,
    pub cells: Vec<Rect>,
    /// Where the button for the next page goes, if there are others.
    pub more: Option<Rect>,
}

impl Spread {
    /// The page on show after so many `turns`. No plaque is larger than `largest`.
    pub fn new(
        canvas: &Canvas,
        plaques: &[Plaque],
        area: Rect,
        largest: Vec2,
        turns: usize,
    ) -> Self {
        let suits = |area: Rect, count: usize| {
            let cell = grid(area, count, largest)[0];
            cell.size().cmpge(SMALLEST_PLAQUE).all()
                && plaques.iter().all(|plaque| plaque.fits(canvas, cell))
        };

        let count = plaques.len();
        if count <= 1 || suits(area, count) {
            return Self {
                shown: 0..count,
                cells: grid(area, count, largest),
                more: None,
            };
        }

        let (room, more) = if area.width() > area.height() {
            area.split_right(MORE_WIDTH, GAP)
        } else {
            area.split_bottom(TARGET, GAP)
        };
        let on_page = (2..count)
            .rev()
            .find(|&on_page| suits(room, on_page))
            .unwrap_or(1);
        let first = on_page * (turns % count.div_ceil(on_page));
        Self {
            shown: first..count.min(first + on_page),
            cells: grid(room, on_page, largest),
            more: Some(more),
        }
    }
}

/// Cells for `count` plaques, each no larger than `largest`, in the middle of `area`.
fn grid(area: Rect, count: usize, largest: Vec2) -> Vec<Rect> {
    let shape = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let cell_size = |columns: usize| ((area.size() + GAP) / shape(columns) - GAP).min(largest);
    let aspect = BEST_ASPECT.min(largest.x / largest.y);
    let room_in = |columns: &usize| {
        let size = cell_size(*columns);
        (size.x * size.y * (size.x / size.y / aspect).min(1.0).sqrt()) as i32
    };

    let columns = (1..=count).rev().max_by_key(room_in).unwrap_or(1);
    let size = cell_size(columns);
    let corner = area.centre() - (shape(columns) * (size + GAP) - GAP) / 2.0;

    let cell = |index: usize| {
        let min = corner + vec2((index % columns) as f32, (index / columns) as f32) * (size + GAP);
        Rect {
            min,
            max: min + size,
        }
    };
    (0..count).map(cell).collect()
}
