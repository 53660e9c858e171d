//! The kinds of thing that the HUD shows, each large for a panel and small for a bar.

use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CAPTION, GOLD, GREEN, INK, MUTED};
use crate::app::ui::grouped;

/// A powerup in hand.
pub struct Held {
    pub icon: String,
    pub name: String,
    pub copies: u32,
    /// How long it lasts, if it runs out.
    pub lasts: Option<String>,
}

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
    Powerups(Vec<Held>),
    /// A caption over a line of small text. Only panels have room for these.
    Note(&'static str, String),
    /// Room for the minimap, of this width over height.
    Map(f32),
}

impl Row {
    /// Its height in a panel with `room` to spare, with the gap below it.
    pub(super) fn height(&self, width: f32, room: f32, roomy: bool) -> f32 {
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
            Self::Powerups(list) => {
                28.0 + 34.0 * list.len().div_ceil((width / 34.0) as usize) as f32
            }
            Self::Note(..) => pick(46.0, 39.0),
            Self::Map(aspect) => width / aspect + 8.0,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let caption = |canvas: &mut Canvas, text: &str| {
            let style = if area.width() < 150.0 {
                CAPTION.tracked(0.03)
            } else {
                CAPTION
            };
            canvas.text(
                &text.to_uppercase(),
                area.min + vec2(0.0, 6.0),
                style.fitted(area.width()),
            );
        };
        let body = Rect {
            min: area.min + vec2(0.0, 16.0),
            ..area
        };
        let large =
            |share: f32, color| Style::new(body.height() * share, color).fitted(area.width());
        match self {
            Self::Title {
                caption: above,
                name,
            } => {
                caption(canvas, above);
                canvas.text(name, body.at(0.0, 0.45), large(0.6, INK));
            }
            Self::Score { score, note } => {
                caption(canvas, "Score");
                canvas.text(&grouped(*score), body.at(0.0, 0.3), large(0.48, INK));
                canvas.text(note, body.at(0.0, 0.85), large(0.21, MUTED));
            }
            Self::Count {
                caption: name,
                sprite,
                count,
                total,
            } => {
                caption(canvas, name);
                canvas.sprite(sprite, body.at(0.0, 0.55) + vec2(11.0, 0.0), 10.0);
                let pen = body.at(0.0, 0.55) + vec2(32.0, 0.0);
                let used = canvas.text(&count.to_string(), pen, large(0.76, INK));
                if let Some(total) = total {
                    canvas.text(
                        &format!("/ {total}"),
                        pen + vec2(used + 6.0, 3.0),
                        large(0.42, MUTED),
                    );
                }
            }
            Self::Stock {
                caption: name,
                sprite,
                count,
            } => {
                caption(canvas, name);
                let (step, pen) = (
                    (body.height() * 0.88).min(area.width() / 5.01),
                    body.at(0.0, 0.55),
                );
                let shown = if *count as f32 * step > area.width() {
                    1
                } else {
                    *count
                };
                (0..shown).for_each(|index| {
                    canvas.sprite(
                        sprite,
                        pen + vec2(step * (index as f32 + 0.4), 0.0),
                        step * 0.32,
                    )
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
                canvas.text(
                    &format!("×{}", grouped(*value)),
                    body.at(0.0, 0.5),
                    large(0.84, color),
                );
            }
            Self::Meter {
                caption: name,
                share,
                color,
            } => {
                caption(canvas, name);
                skin::meter(
                    canvas,
                    Rect::new(
                        area.min.x,
                        body.min.y + 1.0,
                        area.width(),
                        body.height().min(14.0) * 0.7,
                    ),
                    *share,
                    *color,
                );
            }
            Self::Powerups(list) => {
                caption(canvas, "Powerups");
                draw_powerups(
                    canvas,
                    list,
                    Rect {
                        min: body.min + vec2(0.0, 5.0),
                        ..body
                    },
                );
            }
            Self::Note(name, text) => {
                caption(canvas, name);
                canvas.text(
                    text,
                    body.at(0.0, 0.45),
                    Style::new(15.0, INK).fitted(area.width()),
                );
            }
            Self::Map(_) => {}
        }
    }

    /// Draws it small, on one line, and returns its width.
    pub(super) fn draw_chip(&self, canvas: &mut Canvas, pen: Vec2, room: f32) -> f32 {
        match self {
            Self::Count { sprite, count, .. } | Self::Stock { sprite, count, .. } => {
                canvas.sprite(sprite, pen + vec2(8.0, 0.0), 7.5);
                21.0 + canvas.text(
                    &count.to_string(),
                    pen + vec2(21.0, 0.0),
                    Style::new(17.0, INK),
                )
            }
            Self::Multiplier(value) => canvas.text(
                &format!("×{value}"),
                pen,
                Style::new(18.0, GOLD).fitted(room),
            ),
            Self::Powerups(list) => {
                let step = (room / list.len() as f32).clamp(15.0, 23.0);
                for (index, Held { icon, .. }) in
                    list.iter().take((room / step + 0.01) as usize).enumerate()
                {
                    powerup_tile(
                        canvas,
                        icon,
                        1,
                        pen + vec2(step * (index as f32 + 0.5), 0.0),
                        step * 0.45,
                    );
                }
                room
            }
            _ => 0.0,
        }
    }
}

fn draw_powerups(canvas: &mut Canvas, list: &[Held], area: Rect) {
    let named = area.height() >= 42.0 * list.len() as f32;
    let per_line = (area.width() / 34.0) as usize;
    for (
        index,
        Held {
            icon,
            name,
            copies,
            lasts,
        },
    ) in list.iter().enumerate()
    {
        let count = if *copies > 1 {
            format!("×{copies}")
        } else {
            String::new()
        };
        if named {
            let pen = area.min + vec2(18.0, 21.0 + 42.0 * index as f32);
            powerup_tile(canvas, icon, 1, pen, 18.0);
            let (room, lift) = (
                area.width() - 76.0,
                if lasts.is_some() { -8.0 } else { 0.0 },
            );
            canvas.text(
                name,
                pen + vec2(30.0, lift),
                Style::new(17.0, INK).fitted(room),
            );
            if let Some(lasts) = lasts {
                canvas.text(
                    lasts,
                    pen + vec2(30.0, 10.0),
                    Style::new(13.0, MUTED).fitted(room),
                );
            }
            canvas.text(
                &count,
                pen.with_x(area.max.x),
                Style::new(16.0, GREEN).right(),
            );
        } else {
            let pen =
                area.min + 15.0 + 34.0 * vec2((index % per_line) as f32, (index / per_line) as f32);
            powerup_tile(canvas, icon, *copies, pen, 15.0);
        }
    }
}

/// A powerup's icon on its tile, with the number of copies if there are several.
pub fn powerup_tile(canvas: &mut Canvas, icon: &str, copies: u32, at: Vec2, radius: f32) {
    canvas.sprite(sprites::POWERUP_TILE, at, radius);
    canvas.sprite(icon, at, radius * 0.62);
    if copies > 1 {
        canvas.text(
            &copies.to_string(),
            at + vec2(0.95, 0.6) * radius,
            Style::new(12.0, GOLD).right().shadowed(),
        );
    }
}
