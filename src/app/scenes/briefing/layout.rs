//! Where the briefing's panel goes, and the rows in it.

use pegnova::math::{Vec2, vec2};

use crate::app::gfx::Rect;
use crate::app::skin::TARGET;

pub const GAP: f32 = 6.0;
const DESCRIPTION_LINE_HEIGHT: f32 = 19.0;
const WIDEST_PANEL: f32 = 620.0;
/// A screen lower than this has the `SHORT` spacing.
const SHORT_SCREEN: f32 = 540.0;

/// Each caption is above its row.
const ROOMY: Spacing = Spacing {
    padding: 22.0,
    heading_height: 66.0,
    caption_depth: 16.0,
    buttons_offset: vec2(0.0, 30.0),
    description_lines: 3,
};

/// Each caption is beside its row.
const SHORT: Spacing = Spacing {
    padding: 12.0,
    heading_height: 50.0,
    caption_depth: TARGET / 2.0,
    buttons_offset: vec2(140.0, 0.0),
    description_lines: 2,
};

/// The measures that depend on the height of the screen.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub padding: f32,
    pub heading_height: f32,
    /// From the top of a row to its caption.
    pub caption_depth: f32,
    /// From the corner of a row to its buttons.
    pub buttons_offset: Vec2,
    /// The most lines that a description may take.
    pub description_lines: usize,
}

impl Spacing {
    /// The height that a description takes.
    pub fn description_room(self) -> f32 {
        DESCRIPTION_LINE_HEIGHT * self.description_lines as f32
    }
}

pub struct BriefingLayout {
    pub spacing: Spacing,
    pub panel: Rect,
    /// The top left corner of what is in the panel, and its width.
    pub corner: Vec2,
    pub width: f32,
    /// For Back and Launch.
    pub foot: Rect,
}

impl BriefingLayout {
    /// For this many rows, of which some have descriptions.
    pub fn new(screen: Rect, rows: usize, descriptions: usize) -> Self {
        let is_short = screen.height() < SHORT_SCREEN;
        let spacing = if is_short { SHORT } else { ROOMY };
        let padding = spacing.padding;

        let rows_height = (TARGET + GAP + spacing.buttons_offset.y) * rows as f32;
        let above_foot = 2.0 * padding
            + spacing.heading_height
            + rows_height
            + spacing.description_room() * descriptions as f32
            + 4.0;
        let width = (screen.width() - 12.0).min(WIDEST_PANEL);
        let panel = Rect::around(screen.centre(), vec2(width, above_foot + TARGET));

        let inner = panel.inset(padding.min(panel.width() / 30.0));
        let foot_top = panel.max.y - padding - TARGET;
        Self {
            spacing,
            panel,
            corner: vec2(inner.min.x, panel.min.y + padding),
            width: inner.width(),
            foot: Rect::new(inner.min.x, foot_top, inner.width(), TARGET),
        }
    }

    /// The place for the buttons of the row that starts at `top`.
    pub fn buttons(&self, top: f32) -> Rect {
        let offset = self.spacing.buttons_offset;
        let corner = self.corner.with_y(top) + offset;
        Rect::new(corner.x, corner.y, self.width - offset.x, TARGET)
    }
}
