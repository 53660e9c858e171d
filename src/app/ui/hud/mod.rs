//! Sets out the HUD: panels beside the field in landscape, and slim bars in portrait.

mod rows;

use pegnova::math::vec2;

pub use rows::{Held, Row, powerup_tile};

use super::grouped;
use super::layout::Layout;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, INK, MUTED, PANEL, TARGET};

/// The panels on each side of the field. The first holds the title and the score.
pub struct Hud(pub [Vec<Vec<Row>>; 2]);

/// Where the HUD left room for other things.
pub struct Places {
    /// For Back and Pause.
    pub buttons: [Rect; 2],
    pub fast_forward: Rect,
    pub map: Option<Rect>,
    /// For the buttons that play by touch needs.
    pub thumb_row: Rect,
}

/// What the HUD must leave room for.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub fast_forward: bool,
    pub thumb_row: bool,
}

const THUMB_ROW_HEIGHT: f32 = 60.0;

impl Hud {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, extras: Extras) -> Places {
        if layout.portrait {
            self.draw_bars(canvas, layout, extras.fast_forward)
        } else {
            self.draw_panels(canvas, layout, extras)
        }
    }

    fn draw_panels(&self, canvas: &mut Canvas, layout: &Layout, extras: Extras) -> Places {
        let roomy = layout.strips[0].width() > 215.0 && layout.strips[0].height() > 560.0;
        let (margin, padding) = if roomy { (20.0, 18.0) } else { (8.0, 10.0) };
        let columns = layout.strips.map(|strip| strip.inset(margin));
        let mut map = None;
        let above_buttons = |column: Rect| column.max.y - TARGET - 6.0;
        let thumb_row = Rect::new(
            columns[1].min.x,
            above_buttons(columns[1]) - THUMB_ROW_HEIGHT,
            columns[1].width(),
            THUMB_ROW_HEIGHT,
        );
        let floors = [
            above_buttons(columns[0]),
            if extras.thumb_row {
                thumb_row.min.y - 6.0
            } else {
                above_buttons(columns[1])
            },
        ];
        for ((column, panels), floor) in columns.iter().zip(&self.0).zip(floors) {
            let (mut top, width) = (column.min.y, column.width() - 2.0 * padding);
            for rows in panels.iter().filter(|rows| !rows.is_empty()) {
                let room = floor - top - 2.0 * padding;
                let mut used = 0.0;
                let heights = rows.iter().map(|row| row.height(width, room, roomy));
                let heights: Vec<f32> = heights
                    .take_while(|height| {
                        (used + height <= room + 9.0)
                            .then(|| used += height)
                            .is_some()
                    })
                    .collect();
                if heights.is_empty() {
                    continue;
                }
                let area = Rect::new(
                    column.min.x,
                    top,
                    column.width(),
                    used + 2.0 * padding - 8.0,
                );
                skin::panel(canvas, area);
                let mut y = top + padding;
                for (row, height) in rows.iter().zip(heights) {
                    let place = Rect::new(column.min.x + padding, y, width, height - 8.0);
                    row.draw(canvas, place);
                    map = map.or(matches!(row, Row::Map(_)).then_some(place));
                    y += height;
                }
                top = area.max.y + margin * 0.75;
            }
        }
        let [left, right] = columns
            .map(|column| Rect::new(column.min.x, column.max.y - TARGET, column.width(), TARGET));
        // A host page may put a button of its own in the bottom right corner.
        let fast_forward = Rect::new(right.min.x, right.min.y, right.width() - 40.0, TARGET);
        Places {
            buttons: [0, 1].map(|index| left.column(index, 2, 8.0)),
            fast_forward,
            map,
            thumb_row,
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, layout: &Layout, has_fast_forward: bool) -> Places {
        layout
            .strips
            .iter()
            .for_each(|bar| canvas.fill(*bar, PANEL.fade(0.92)));
        let [top, bottom] = layout.strips.map(|bar| bar.inset(6.0));
        let buttons = [132.0, 63.0]
            .map(|from_right| Rect::new(top.max.x - from_right, top.min.y, 63.0, TARGET));
        let fast_forward = Rect::new(bottom.min.x, bottom.min.y, 63.0, TARGET);
        let room = top.width() - 146.0;
        let (mut chips, mut map) = (Vec::new(), None);
        for row in self.0.iter().flatten().flatten() {
            match row {
                Row::Title { name, .. } => {
                    canvas.text(
                        name,
                        top.min + vec2(6.0, 8.0),
                        Style::new(13.0, MUTED).fitted(room),
                    );
                }
                Row::Score { score, note } => {
                    let used = canvas.text(
                        &grouped(*score),
                        top.min + vec2(6.0, 31.0),
                        Style::new(23.0, INK).fitted(room),
                    );
                    let style = Style::new(12.0, MUTED);
                    if canvas.text_width(note, style) < room - used - 10.0 {
                        canvas.text(note, top.min + vec2(used + 16.0, 34.0), style);
                    }
                }
                Row::Map(aspect) => {
                    let (field, size) = (
                        layout.field,
                        vec2(*aspect, 1.0) * layout.field.height() * 0.26,
                    );
                    let above = field.min.y - layout.strips[0].max.y > size.y + 12.0;
                    map = Some(Rect::new(
                        field.max.x - size.x - 6.0,
                        field.min.y + if above { -size.y - 6.0 } else { 6.0 },
                        size.x,
                        size.y,
                    ));
                }
                Row::Note(..) => {}
                _ => chips.push(row),
            }
        }
        // Counts and powerups go along the upper line, and meters share the lower.
        let left = if has_fast_forward {
            fast_forward.max.x + 10.0
        } else {
            bottom.min.x + 4.0
        };
        let (meters, counts): (Vec<&Row>, Vec<&Row>) = chips
            .into_iter()
            .partition(|row| matches!(row, Row::Meter { .. }));
        let mut pen = vec2(
            left,
            bottom.min.y + if meters.is_empty() { 22.0 } else { 9.0 },
        );
        for row in counts {
            pen.x += row.draw_chip(canvas, pen, bottom.max.x - pen.x) + 12.0;
        }
        let line = Rect::new(left, bottom.min.y + 23.0, bottom.max.x - left - 4.0, 23.0);
        meters
            .iter()
            .enumerate()
            .for_each(|(index, row)| row.draw(canvas, line.column(index, meters.len(), 10.0)));
        let thumb_row = Rect::new(
            8.0,
            layout.strips[1].min.y - THUMB_ROW_HEIGHT - 8.0,
            220.0,
            THUMB_ROW_HEIGHT,
        );
        Places {
            buttons,
            fast_forward,
            map,
            thumb_row,
        }
    }
}
