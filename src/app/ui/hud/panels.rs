//! The HUD in landscape: a column of panels on each side of the field.

use super::{Extras, Places, Row, THUMB_ROW_HEIGHT};
use crate::app::gfx::{Canvas, Rect};
use crate::app::skin::{self, TARGET};
use crate::app::ui::layout::Layout;

/// The gap under a row, which its height includes.
const ROW_GAP: f32 = 8.0;
/// How far a panel's rows may run over their room, as the last has no need of its gap.
const OVERRUN: f32 = 9.0;
/// The gap above a row of buttons.
const BUTTON_GAP: f32 = 6.0;
/// Left clear in the bottom right corner, where a host page may put a button of its own.
const HOST_BUTTON_WIDTH: f32 = 40.0;

/// In a smaller strip the rows are set small, so that the last of them still fit.
const ROOMY_WIDTH: f32 = 215.0;
const ROOMY_HEIGHT: f32 = 690.0;

/// The measures that depend on how large the strips are.
#[derive(Clone, Copy)]
struct Spacing {
    is_roomy: bool,
    /// Around a column of panels.
    margin: f32,
    /// Inside a panel.
    padding: f32,
}

impl Spacing {
    fn for_strip(strip: Rect) -> Self {
        let is_roomy = strip.width() > ROOMY_WIDTH && strip.height() > ROOMY_HEIGHT;
        Self {
            is_roomy,
            margin: if is_roomy { 20.0 } else { 8.0 },
            padding: if is_roomy { 18.0 } else { 10.0 },
        }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    [left_panels, right_panels]: &[Vec<Vec<Row>>; 2],
    layout: &Layout,
    extras: Extras,
) -> Places {
    let spacing = Spacing::for_strip(layout.strips[0]);
    let [left, right] = layout.strips.map(|strip| strip.inset(spacing.margin));

    // The buttons take the foot of each column, and the panels have what is above them.
    let left_buttons = button_row(left);
    let right_buttons = button_row(right);
    let mut left_room = left;
    let mut right_room = right;
    left_room.max.y = left_buttons.min.y - BUTTON_GAP;
    right_room.max.y = right_buttons.min.y - BUTTON_GAP;

    let thumb_top = right_room.max.y - THUMB_ROW_HEIGHT;
    let thumb_row = Rect::new(right.min.x, thumb_top, right.width(), THUMB_ROW_HEIGHT);
    if extras.thumb_row {
        right_room.max.y = thumb_top - BUTTON_GAP;
    }

    let left_map = draw_column(canvas, left_panels, left_room, spacing);
    let right_map = draw_column(canvas, right_panels, right_room, spacing);

    let corner = right_buttons.min;
    let fast_forward_width = right_buttons.width() - HOST_BUTTON_WIDTH;
    Places {
        buttons: [0, 1].map(|index| left_buttons.column(index, 2, 8.0)),
        fast_forward: Rect::new(corner.x, corner.y, fast_forward_width, TARGET),
        map: left_map.or(right_map),
        thumb_row,
    }
}

fn button_row(column: Rect) -> Rect {
    Rect::new(column.min.x, column.max.y - TARGET, column.width(), TARGET)
}

/// Draws as much of each panel as fits in `column`. Returns where the minimap is, if it is here.
fn draw_column(
    canvas: &mut Canvas,
    panels: &[Vec<Row>],
    column: Rect,
    spacing: Spacing,
) -> Option<Rect> {
    let padding = spacing.padding;
    let row_width = column.width() - 2.0 * padding;
    let mut top = column.min.y;
    let mut map = None;

    for rows in panels {
        let room = column.max.y - top - 2.0 * padding;
        let heights = heights_that_fit(rows, row_width, room, spacing);
        if heights.is_empty() {
            continue;
        }

        let rows_height: f32 = heights.iter().sum();
        let panel_height = rows_height + 2.0 * padding - ROW_GAP;
        let panel = Rect::new(column.min.x, top, column.width(), panel_height);
        skin::panel(canvas, panel);

        let left = column.min.x + padding;
        let mut row_top = top + padding;
        for (row, height) in rows.iter().zip(heights) {
            let area = Rect::new(left, row_top, row_width, height - ROW_GAP);
            row.draw(canvas, area);
            if map.is_none() && matches!(row, Row::Map(_)) {
                map = Some(area);
            }
            row_top += height;
        }

        top = panel.max.y + spacing.margin * 0.75;
    }
    map
}

/// The height of each row, up to the first that there is no room for.
fn heights_that_fit(rows: &[Row], width: f32, room: f32, spacing: Spacing) -> Vec<f32> {
    let mut heights = Vec::new();
    let mut used = 0.0;

    for row in rows {
        let height = row.height(width, room, spacing.is_roomy);
        used += height;
        if used > room + OVERRUN {
            break;
        }
        heights.push(height);
    }
    heights
}
