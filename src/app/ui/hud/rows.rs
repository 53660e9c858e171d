//! The kinds of thing that the HUD shows, each large for a panel and small for a bar.

use pegnova::language::{capitals, grouped};
use pegnova::math::{Vec2, vec2};

use super::powerups::{self, Held};
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CAPTION, GOLD, INK, MUTED};

/// The height of a row's caption. The rest of the row is its body.
const CAPTION_HEIGHT: f32 = 16.0;
/// In a row narrower than this, the letters of the caption are set closer.
const NARROW_ROW: f32 = 150.0;
/// A stock shrinks its sprites until five fit, with a little over against rounding.
const STOCK_SLOTS: f32 = 5.01;

/// One thing shown on the HUD.
pub enum Row {
    Title {
        caption: String,
        name: String,
        /// With room for only one of them, the caption matters more.
        caption_leads: bool,
    },
    Score {
        score: u64,
        note: String,
    },
    /// A sprite and a number, out of a total.
    Count {
        caption: &'static str,
        sprite: String,
        count: u32,
        total: Option<u32>,
    },
    /// A sprite repeated.
    Stock {
        caption: &'static str,
        sprite: String,
        count: u32,
    },
    Multiplier(u64),
    Meter {
        caption: String,
        /// How full it is, from 0 to 1.
        share: f32,
        color: Color,
    },
    Powerups(Vec<Held>),
    /// A caption over a line of small text. Only panels have room for these.
    Note(&'static str, String),
    /// Room for the minimap, of this width over height.
    Map(f32),
}

impl Row {
    /// Its height in a panel with `room` to spare, with the gap below it.
    pub(super) fn height(&self, width: f32, room: f32, is_roomy: bool) -> f32 {
        let pick = |large: f32, small: f32| if is_roomy { large } else { small };
        match self {
            Self::Title { .. } => pick(64.0, 46.0),
            Self::Score { .. } => pick(100.0, 72.0),
            Self::Count { .. } | Self::Stock { .. } => pick(66.0, 50.0),
            Self::Multiplier(_) => pick(84.0, 52.0),
            Self::Meter { .. } => pick(44.0, 33.0),
            Self::Powerups(held) => powerups::row_height(held.len(), width, room, is_roomy),
            Self::Note(..) => pick(46.0, 39.0),
            Self::Map(aspect) => width / aspect + 8.0,
        }
    }

    /// Draws it large: a caption, with a body under it.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(caption) = self.caption() {
            draw_caption(canvas, area, caption);
        }

        let body = without_top(area, CAPTION_HEIGHT);
        match self {
            Self::Title { name, .. } => {
                canvas.text(name, body.at(0.0, 0.45), body_style(body, 0.6, INK));
            }
            Self::Score { score, note } => draw_score(canvas, body, *score, note),
            Self::Count {
                sprite,
                count,
                total,
                ..
            } => draw_count(canvas, body, sprite, *count, *total),
            Self::Stock { sprite, count, .. } => draw_stock(canvas, body, sprite, *count),
            Self::Multiplier(value) => draw_multiplier(canvas, body, *value),
            Self::Meter { share, color, .. } => {
                let height = body.height().min(14.0) * 0.7;
                let bar = Rect::new(body.min.x, body.min.y + 1.0, body.width(), height);
                skin::meter(canvas, bar, *share, *color);
            }
            Self::Powerups(held) => powerups::draw(canvas, held, without_top(body, 5.0)),
            Self::Note(_, text) => {
                let style = Style::new(15.0, INK).fitted(body.width());
                canvas.text(text, body.at(0.0, 0.45), style);
            }
            Self::Map(_) => {}
        }
    }

    /// Draws it small, on one line, and returns its width.
    pub(super) fn draw_chip(&self, canvas: &mut Canvas, pen: Vec2, room: f32) -> f32 {
        match self {
            Self::Count { sprite, count, .. } | Self::Stock { sprite, count, .. } => {
                canvas.sprite(sprite, pen + vec2(8.0, 0.0), 7.5);

                let indent = 21.0;
                let count_at = pen + vec2(indent, 0.0);
                let style = Style::new(17.0, INK);
                let count_width = canvas.text(&count.to_string(), count_at, style);
                indent + count_width
            }
            Self::Multiplier(value) => {
                let style = Style::new(18.0, GOLD).fitted(room);
                canvas.text(&format!("×{value}"), pen, style)
            }
            Self::Powerups(held) => {
                powerups::draw_line(canvas, held, pen, room);
                room
            }
            _ => 0.0,
        }
    }

    fn caption(&self) -> Option<&str> {
        match self {
            Self::Title { caption, .. } | Self::Meter { caption, .. } => Some(caption.as_str()),
            Self::Count { caption, .. } | Self::Stock { caption, .. } | Self::Note(caption, _) => {
                Some(*caption)
            }
            Self::Score { .. } => Some("Score"),
            Self::Multiplier(_) => Some("Multiplier"),
            Self::Powerups(_) => Some("Powerups"),
            Self::Map(_) => None,
        }
    }
}

fn without_top(area: Rect, height: f32) -> Rect {
    Rect {
        min: area.min + vec2(0.0, height),
        max: area.max,
    }
}

/// Text whose size is this `share` of the body's height.
fn body_style(body: Rect, share: f32, color: Color) -> Style {
    Style::new(body.height() * share, color).fitted(body.width())
}

fn draw_caption(canvas: &mut Canvas, area: Rect, caption: &str) {
    let mut style = CAPTION.fitted(area.width());
    if area.width() < NARROW_ROW {
        style = style.tracked(0.03);
    }
    canvas.text(&capitals(caption), area.min + vec2(0.0, 6.0), style);
}

fn draw_score(canvas: &mut Canvas, body: Rect, score: u64, note: &str) {
    let score_style = body_style(body, 0.48, INK);
    canvas.text(&grouped(score), body.at(0.0, 0.3), score_style);

    let note_style = body_style(body, 0.21, MUTED);
    canvas.text(note, body.at(0.0, 0.85), note_style);
}

fn draw_count(canvas: &mut Canvas, body: Rect, sprite: &str, count: u32, total: Option<u32>) {
    let start = body.at(0.0, 0.55);
    canvas.sprite(sprite, start + vec2(11.0, 0.0), 10.0);

    let count_at = start + vec2(32.0, 0.0);
    let count_style = body_style(body, 0.76, INK);
    let count_width = canvas.text(&count.to_string(), count_at, count_style);

    if let Some(total) = total {
        let total_at = count_at + vec2(count_width + 6.0, 3.0);
        let total_style = body_style(body, 0.42, MUTED);
        canvas.text(&format!("/ {total}"), total_at, total_style);
    }
}

/// Draws the sprite `count` times, or once with a number where that many would not fit.
fn draw_stock(canvas: &mut Canvas, body: Rect, sprite: &str, count: u32) {
    let start = body.at(0.0, 0.55);
    let pitch = (body.height() * 0.88).min(body.width() / STOCK_SLOTS);
    let overflows = count as f32 * pitch > body.width();
    let shown = if overflows { 1 } else { count };

    for index in 0..shown {
        let at = start + vec2(pitch * (index as f32 + 0.4), 0.0);
        canvas.sprite(sprite, at, pitch * 0.32);
    }

    if shown != count || count == 0 {
        let at = start + vec2(pitch * shown as f32, 0.0);
        canvas.text(&format!("×{count}"), at, body_style(body, 0.55, MUTED));
    }
}

fn draw_multiplier(canvas: &mut Canvas, body: Rect, value: u64) {
    let color = if value > 1 { GOLD } else { MUTED };
    canvas.glow(body.at(0.2, 0.5), body.height(), color.light(0.16));

    let text = format!("×{}", grouped(value));
    canvas.text(&text, body.at(0.0, 0.5), body_style(body, 0.84, color));
}
