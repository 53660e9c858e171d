//! Sets out the HUD: panels beside the field in landscape, and slim bars in portrait.

use pegnova::math::{Vec2, vec2};

use super::grouped;
use super::layout::Layout;
use super::theme::{self, CAPTION, GOLD, GREEN, INK, MUTED, PANEL, TARGET};
use crate::app::gfx::{Canvas, Color, Rect, Style};

/// One thing shown on the HUD.
pub enum Row {
    Title {
        caption: String,
        name: String,
    },
    Score {
        score: u64,
        note: String,
    },
    /// A sprite and a number, out of a total.
    Count {
        caption: &'static str,
        sprite: &'static str,
        count: u32,
        total: Option<u32>,
    },
    /// A sprite repeated.
    Stock {
        caption: &'static str,
        sprite: &'static str,
        count: u32,
    },
    Multiplier(u64),
    Meter {
        caption: String,
        share: f32,
        color: Color,
    },
    /// Each with its icon, name and number of copies.
    Powerups(Vec<(String, String, u32)>),
    /// A control, and what it does. Only panels have room for these.
    Hint(&'static str, &'static str),
    /// Room for the minimap, of this width over height.
    Map(f32),
}

/// The panels on each side of the field. The first holds the title and the score.
pub struct Hud(pub [Vec<Vec<Row>>; 2]);

/// Where the HUD left room for other things.
pub struct Places {
    /// For Back and Pause.
    pub buttons: [Rect; 2],
    pub fast_forward: Rect,
    pub map: Option<Rect>,
}

impl Hud {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, has_fast_forward: bool) -> Places {
        if layout.portrait {
            self.draw_bars(canvas, layout, has_fast_forward)
        } else {
            self.draw_panels(canvas, layout)
        }
    }

    fn draw_panels(&self, canvas: &mut Canvas, layout: &Layout) -> Places {
        let roomy = layout.strips[0].width() > 215.0 && layout.strips[0].height() > 560.0;
        let (margin, padding) = if roomy { (20.0, 18.0) } else { (8.0, 10.0) };
        let columns = layout.strips.map(|strip| strip.inset(margin));
        let mut map = None;
        for (column, panels) in columns.iter().zip(&self.0) {
            let (mut top, width) = (column.min.y, column.width() - 2.0 * padding);
            for rows in panels.iter().filter(|rows| !rows.is_empty()) {
                let room = column.max.y - TARGET - 6.0 - top - 2.0 * padding;
                let mut used = 0.0;
                let heights = rows.iter().map(|row| row.height(width, room, roomy));
                let heights: Vec<f32> = heights
                    .take_while(|height| (used + height <= room + 9.0).then(|| used += height).is_some())
                    .collect();
                if heights.is_empty() {
                    continue;
                }
                let area = Rect::new(column.min.x, top, column.width(), used + 2.0 * padding - 8.0);
                theme::panel(canvas, area);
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
        let [left, right] =
            columns.map(|column| Rect::new(column.min.x, column.max.y - TARGET, column.width(), TARGET));
        // A host page may put a button of its own in the bottom right corner.
        let fast_forward = Rect::new(right.min.x, right.min.y, right.width() - 40.0, TARGET);
        Places { buttons: [0, 1].map(|index| left.column(index, 2, 8.0)), fast_forward, map }
    }

    fn draw_bars(&self, canvas: &mut Canvas, layout: &Layout, has_fast_forward: bool) -> Places {
        layout.strips.iter().for_each(|bar| canvas.fill(*bar, PANEL.fade(0.92)));
        let [top, bottom] = layout.strips.map(|bar| bar.inset(6.0));
        let buttons =
            [132.0, 63.0].map(|from_right| Rect::new(top.max.x - from_right, top.min.y, 63.0, TARGET));
        let fast_forward = Rect::new(bottom.min.x, bottom.min.y, 63.0, TARGET);
        let room = top.width() - 146.0;
        let (mut chips, mut map) = (Vec::new(), None);
        for row in self.0.iter().flatten().flatten() {
            match row {
                Row::Title { name, .. } => {
                    canvas.text(name, top.min + vec2(6.0, 8.0), Style::new(13.0, MUTED).fitted(room));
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
                    let (field, size) = (layout.field, vec2(*aspect, 1.0) * layout.field.height() * 0.26);
                    let above = field.min.y - layout.strips[0].max.y > size.y + 12.0;
                    map = Some(Rect::new(
                        field.max.x - size.x - 6.0,
                        field.min.y + if above { -size.y - 6.0 } else { 6.0 },
                        size.x,
                        size.y,
                    ));
                }
                Row::Hint(..) => {}
                _ => chips.push(row),
            }
        }
        // Counts and powerups go along the upper line, and meters share the lower.
        let left = if has_fast_forward { fast_forward.max.x + 10.0 } else { bottom.min.x + 4.0 };
        let (meters, counts): (Vec<&Row>, Vec<&Row>) =
            chips.into_iter().partition(|row| matches!(row, Row::Meter { .. }));
        let mut pen = vec2(left, bottom.min.y + if meters.is_empty() { 22.0 } else { 9.0 });
        for row in counts {
            pen.x += row.draw_chip(canvas, pen, bottom.max.x - pen.x) + 12.0;
        }
        let line = Rect::new(left, bottom.min.y + 23.0, bottom.max.x - left - 4.0, 23.0);
        meters
            .iter()
            .enumerate()
            .for_each(|(index, row)| row.draw(canvas, line.column(index, meters.len(), 10.0)));
        Places { buttons, fast_forward, map }
    }
}

impl Row {
    /// Its height in a panel with `room` to spare, with the gap below it.
    fn height(&self, width: f32, room: f32, roomy: bool) -> f32 {
        let pick = |large: f32, small: f32| if roomy { large } else { small };
        match self {
            Self::Title { .. } => pick(64.0, 46.0),
            Self::Score { .. } => pick(100.0, 72.0),
            Self::Count { .. } | Self::Stock { .. } => pick(66.0, 50.0),
            Self::Multiplier(_) => pick(84.0, 52.0),
            Self::Meter { .. } => pick(44.0, 33.0),
            Self::Powerups(list) if roomy && 30.0 + 42.0 * (list.len() as f32) < room => {
                30.0 + 42.0 * list.len() as f32
            }
            Self::Powerups(list) => 28.0 + 34.0 * list.len().div_ceil((width / 34.0) as usize) as f32,
            Self::Hint(..) => pick(46.0, 39.0),
            Self::Map(aspect) => width / aspect + 8.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let caption = |canvas: &mut Canvas, text: &str| {
            let style = if area.width() < 150.0 { CAPTION.tracked(0.03) } else { CAPTION };
            canvas.text(&text.to_uppercase(), area.min + vec2(0.0, 6.0), style.fitted(area.width()));
        };
        let body = Rect { min: area.min + vec2(0.0, 16.0), ..area };
        let large = |share: f32, color| Style::new(body.height() * share, color).fitted(area.width());
        match self {
            Self::Title { caption: above, name } => {
                caption(canvas, above);
                canvas.text(name, body.at(0.0, 0.45), large(0.6, INK));
            }
            Self::Score { score, note } => {
                caption(canvas, "Score");
                canvas.text(&grouped(*score), body.at(0.0, 0.3), large(0.48, INK));
                canvas.text(note, body.at(0.0, 0.85), large(0.21, MUTED));
            }
            Self::Count { caption: name, sprite, count, total } => {
                caption(canvas, name);
                canvas.sprite(sprite, body.at(0.0, 0.55) + vec2(11.0, 0.0), 10.0);
                let pen = body.at(0.0, 0.55) + vec2(32.0, 0.0);
                let used = canvas.text(&count.to_string(), pen, large(0.76, INK));
                if let Some(total) = total {
                    canvas.text(&format!("/ {total}"), pen + vec2(used + 6.0, 3.0), large(0.42, MUTED));
                }
            }
            Self::Stock { caption: name, sprite, count } => {
                caption(canvas, name);
                let (step, pen) = ((body.height() * 0.88).min(area.width() / 5.01), body.at(0.0, 0.55));
                let shown = if *count as f32 * step > area.width() { 1 } else { *count };
                (0..shown).for_each(|index| {
                    canvas.sprite(sprite, pen + vec2(step * (index as f32 + 0.4), 0.0), step * 0.32)
                });
                if shown != *count || shown == 0 {
                    canvas.text(
                        &format!("×{count}"),
                        pen + vec2(step * shown as f32, 0.0),
                        large(0.55, MUTED),
                    );
                }
            }
            Self::Multiplier(value) => {
                caption(canvas, "Multiplier");
                let color = if *value > 1 { GOLD } else { MUTED };
                canvas.glow(body.at(0.2, 0.5), body.height(), color.light(0.16));
                canvas.text(&format!("×{}", grouped(*value)), body.at(0.0, 0.5), large(0.84, color));
            }
            Self::Meter { caption: name, share, color } => {
                caption(canvas, name);
                theme::meter(
                    canvas,
                    Rect::new(area.min.x, body.min.y + 1.0, area.width(), body.height().min(14.0) * 0.7),
                    *share,
                    *color,
                );
            }
            Self::Powerups(list) => {
                caption(canvas, "Powerups");
                draw_powerups(canvas, list, Rect { min: body.min + vec2(0.0, 5.0), ..body });
            }
            Self::Hint(control, job) => {
                caption(canvas, job);
                canvas.text(control, body.at(0.0, 0.45), Style::new(15.0, INK).fitted(area.width()));
            }
            Self::Map(_) => {}
        }
    }

    /// Draws it small, on one line, and returns its width.
    fn draw_chip(&self, canvas: &mut Canvas, pen: Vec2, room: f32) -> f32 {
        match self {
            Self::Count { sprite, count, .. } | Self::Stock { sprite, count, .. } => {
                canvas.sprite(sprite, pen + vec2(8.0, 0.0), 7.5);
                21.0 + canvas.text(&count.to_string(), pen + vec2(21.0, 0.0), Style::new(17.0, INK))
            }
            Self::Multiplier(value) => {
                canvas.text(&format!("×{value}"), pen, Style::new(18.0, GOLD).fitted(room))
            }
            Self::Powerups(list) => {
                let step = (room / list.len() as f32).min(23.0);
                for (index, (icon, ..)) in list.iter().enumerate() {
                    powerup_tile(canvas, icon, pen + vec2(step * (index as f32 + 0.5), 0.0), step * 0.45);
                }
                room
            }
            _ => 0.0,
        }
    }
}

fn draw_powerups(canvas: &mut Canvas, list: &[(String, String, u32)], area: Rect) {
    let named = area.height() >= 42.0 * list.len() as f32;
    let per_line = (area.width() / 34.0) as usize;
    for (index, (icon, name, copies)) in list.iter().enumerate() {
        let count = if *copies > 1 { format!("×{copies}") } else { String::new() };
        if named {
            let pen = area.min + vec2(18.0, 21.0 + 42.0 * index as f32);
            powerup_tile(canvas, icon, pen, 18.0);
            canvas.text(name, pen + vec2(30.0, 0.0), Style::new(17.0, INK).fitted(area.width() - 76.0));
            canvas.text(&count, pen.with_x(area.max.x), Style::new(16.0, GREEN).right());
        } else {
            let pen = area.min + 15.0 + 34.0 * vec2((index % per_line) as f32, (index / per_line) as f32);
            powerup_tile(canvas, icon, pen, 15.0);
            canvas.text(
                count.trim_start_matches('×'),
                pen + vec2(14.0, 9.0),
                Style::new(12.0, GOLD).right().shadowed(),
            );
        }
    }
}

fn powerup_tile(canvas: &mut Canvas, icon: &str, at: Vec2, radius: f32) {
    canvas.sprite("powerup-tile", at, radius);
    canvas.sprite(icon, at, radius * 0.62);
}
