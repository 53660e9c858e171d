//! The HUD in portrait: a slim bar above the field, and another below it.

use pegnova::language::grouped;
use pegnova::math::vec2;

use super::{Extras, Places, Row, THUMB_ROW_HEIGHT};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{INK, MUTED, PANEL, TARGET};
use crate::app::ui::layout::Layout;

const GAP: f32 = 6.0;
/// A narrower meter would cut its caption short, but there is always room made for a few.
const NARROWEST_METER: f32 = 84.0;
const FEWEST_METERS: usize = 3;
const BUTTON_WIDTH: f32 = 63.0;
/// The width that Back and Pause take from the right of the top bar.
const BUTTONS_WIDTH: f32 = 2.0 * BUTTON_WIDTH + GAP;
const THUMB_ROW_WIDTH: f32 = 220.0;
const THUMB_ROW_MARGIN: f32 = 8.0;
/// The minimap's height, as a share of the field's.
const MAP_SCALE: f32 = 0.26;

pub fn draw<'a>(
    canvas: &mut Canvas,
    rows: impl Iterator<Item = &'a Row>,
    layout: &Layout,
    extras: Extras,
) -> Places {
    for bar in layout.strips {
        canvas.fill(bar, PANEL.fade(0.92));
    }
    let [top, bottom] = layout.strips.map(|bar| bar.inset(GAP));

    let mut map = None;
    let mut chips = Vec::new();
    let mut meters = Vec::new();
    for row in rows {
        match row {
            Row::Title {
                caption,
                caption_leads: true,
                ..
            } => draw_title(canvas, top, caption),
            Row::Title { name, .. } => draw_title(canvas, top, name),
            Row::Score { score, note } => draw_score(canvas, top, *score, note),
            Row::Map(aspect) => map = Some(map_area(layout, *aspect)),
            Row::Note(..) => {}
            Row::Meter { .. } => meters.push(row),
            _ => chips.push(row),
        }
    }

    let fast_forward = button_at(bottom.min.x, bottom);
    let mut readouts = bottom;
    readouts.min.x = if extras.fast_forward {
        fast_forward.max.x + 10.0
    } else {
        bottom.min.x + 4.0
    };
    draw_readouts(canvas, readouts, &chips, &meters);

    let back = button_at(top.max.x - BUTTONS_WIDTH, top);
    let pause = button_at(top.max.x - BUTTON_WIDTH, top);
    Places {
        buttons: [back, pause],
        fast_forward,
        map,
        thumb_row: thumb_row(layout),
    }
}

/// At the left, just above the bottom bar.
pub fn thumb_row(layout: &Layout) -> Rect {
    let top = layout.strips[1].min.y - THUMB_ROW_HEIGHT - THUMB_ROW_MARGIN;
    Rect::new(THUMB_ROW_MARGIN, top, THUMB_ROW_WIDTH, THUMB_ROW_HEIGHT)
}

fn button_at(left: f32, bar: Rect) -> Rect {
    Rect::new(left, bar.min.y, BUTTON_WIDTH, TARGET)
}

/// The width that the buttons leave for text in the top bar.
fn room_for_text(bar: Rect) -> f32 {
    bar.width() - (BUTTONS_WIDTH + 14.0)
}

fn draw_title(canvas: &mut Canvas, bar: Rect, name: &str) {
    let style = Style::new(13.0, MUTED).fitted(room_for_text(bar));
    canvas.text(name, bar.min + vec2(6.0, 8.0), style);
}

/// The note follows the score, if it fits.
fn draw_score(canvas: &mut Canvas, bar: Rect, score: u64, note: &str) {
    let room = room_for_text(bar);
    let score_at = bar.min + vec2(6.0, 31.0);
    let score_style = Style::new(23.0, INK).fitted(room);
    let score_width = canvas.text(&grouped(score), score_at, score_style);

    let note_style = Style::new(12.0, MUTED);
    if canvas.text_width(note, note_style) < room - score_width - 10.0 {
        let note_at = bar.min + vec2(score_width + 16.0, 34.0);
        canvas.text(note, note_at, note_style);
    }
}

/// At the field's top right corner: above it if there is room, and otherwise inside it.
fn map_area(layout: &Layout, aspect: f32) -> Rect {
    let field = layout.field;
    let size = vec2(aspect, 1.0) * field.height() * MAP_SCALE;

    let room_above = field.min.y - layout.strips[0].max.y;
    let fits_above = room_above > size.y + 2.0 * GAP;
    let below_field_top = if fits_above { -size.y - GAP } else { GAP };

    let left = field.max.x - size.x - GAP;
    Rect::new(left, field.min.y + below_field_top, size.x, size.y)
}

/// Counts and powerups go along the upper line, and meters share the lower.
fn draw_readouts(canvas: &mut Canvas, area: Rect, chips: &[&Row], meters: &[&Row]) {
    let chip_line = if meters.is_empty() { 22.0 } else { 9.0 };
    let mut pen = vec2(area.min.x, area.min.y + chip_line);
    for chip in chips {
        let width = chip.draw_chip(canvas, pen, area.max.x - pen.x);
        pen.x += width + 12.0;
    }

    let meter_line = Rect::new(area.min.x, area.min.y + 23.0, area.width() - 4.0, 23.0);

    // Those of the goal come first, so it is the scoring's that give way.
    let fitting = (meter_line.width() / NARROWEST_METER) as usize;
    let meters = &meters[..meters.len().min(fitting.max(FEWEST_METERS))];
    for (index, meter) in meters.iter().enumerate() {
        meter.draw(canvas, meter_line.column(index, meters.len(), 10.0));
    }
}
