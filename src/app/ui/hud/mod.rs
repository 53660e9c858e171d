//! Sets out the HUD: panels beside the field in landscape, and slim bars in portrait.

mod bars;
mod panels;
mod powerups;
mod rows;

pub use powerups::{Held, powerup_tile};
pub use rows::Row;

use super::layout::Layout;
use crate::app::gfx::{Canvas, Rect};

const THUMB_ROW_HEIGHT: f32 = 60.0;

/// The panels on each side of the field. The first holds the title and the score.
pub struct Hud(pub [Vec<Vec<Row>>; 2]);

/// Where the HUD left room for other things.
pub struct Places {
    /// For Back and Pause.
    pub buttons: [Rect; 2],
    pub fast_forward: Rect,
    /// For the minimap, if there is one and it fits.
    pub map: Option<Rect>,
    /// For the buttons that play by touch needs.
    pub thumb_row: Rect,
}

/// What the HUD must leave room for.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub fast_forward: bool,
    /// The buttons that play by touch needs.
    pub thumb_row: bool,
}

impl Extras {
    /// All that lies between the HUD's strips, and above any buttons for thumbs.
    pub fn free_room(self, layout: &Layout) -> Rect {
        let mut room = layout.room();
        if layout.portrait && self.thumb_row {
            let row_top = bars::thumb_row(layout).min.y;
            // In a short window, the row has to lie over the field.
            room.max.y = row_top.max(layout.field.max.y);
        }
        room
    }
}

impl Hud {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, extras: Extras) -> Places {
        if layout.portrait {
            let rows = self.0.iter().flatten().flatten();
            bars::draw(canvas, rows, layout, extras)
        } else {
            panels::draw(canvas, &self.0, layout, extras)
        }
    }
}
