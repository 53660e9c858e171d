//! A strip along the bottom of a page, with all that the ship holds on a voyage.

use pegnova::language::{decimal, grouped, in_context, tr};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Journey, Voyage};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{EDGE, GOLD, INK, PANEL, TARGET};
use crate::app::ui::hud::powerup_tile;

/// On a page narrower than this, the powerups have a row of their own.
const NARROW_PAGE: f32 = 600.0;
/// On a page wider than this, each figure has its name.
const WIDE_PAGE: f32 = 1_000.0;
/// From the top or the bottom of the strip to the middle of the nearest row.
const ROW_INSET: f32 = 21.0;
/// From one powerup's tile to the next, in radii.
const TILE_SPACING: f32 = 2.3;

/// Something that the ship has an amount of.
struct Supply {
    sprite: &'static str,
    name: &'static str,
    figure: String,
}

impl Supply {
    fn new(sprite: &'static str, name: &'static str, figure: String) -> Self {
        Self {
            sprite,
            name,
            figure,
        }
    }

    fn all_of(journey: &Journey) -> [Self; 6] {
        let carry = &journey.carry;
        let power = carry.power + 1.0;
        [
            Self::new(sprites::SHIP, "Lives", carry.lives.to_string()),
            Self::new(sprites::BOMB, "Bombs", carry.bombs.to_string()),
            Self::new(sprites::BALL, "Balls", format!("+{}", journey.balls)),
            Self::new(sprites::POWER_ITEM, "Power", decimal(format!("{power:.1}"))),
            Self::new(sprites::GAUGE_ITEM, "Gauge", format!("{:.0}", carry.gauge)),
            Self::new(
                sprites::CREDIT,
                in_context!("money", "Credits"),
                journey.credits.to_string(),
            ),
        ]
    }
}

fn has_two_rows(page: Rect) -> bool {
    page.width() < NARROW_PAGE
}

/// The part of `page` that the strip takes.
pub fn area(page: Rect) -> Rect {
    let height = if has_two_rows(page) { 70.0 } else { TARGET };
    Rect {
        min: vec2(page.min.x, page.max.y - height),
        ..page
    }
}

pub fn draw(canvas: &mut Canvas, voyage: &Voyage, page: Rect) {
    let journey = voyage.journey();
    let area = area(page);
    canvas.rounded(area, 10.0, PANEL.fade(0.9));

    let mut pen = area.min + vec2(18.0, ROW_INSET);
    for supply in Supply::all_of(journey) {
        let text = if page.width() > WIDE_PAGE {
            tr!(
                "{name} {number}",
                name = supply.name,
                number = supply.figure
            )
        } else {
            supply.figure
        };
        canvas.sprite(supply.sprite, pen, 7.5);
        let text_width = canvas.text(&text, pen + vec2(13.0, 0.0), Style::new(15.0, INK));
        pen.x += 26.0 + text_width;
    }

    let last_row = area.max - vec2(10.0, ROW_INSET);
    let score_width = canvas.text(
        &grouped(journey.carry.score),
        last_row,
        Style::new(16.0, GOLD).right(),
    );

    let left = if has_two_rows(page) {
        area.min.x + 6.0
    } else {
        pen.x - 8.0
    };
    let right = last_row.x - score_width - 6.0;
    draw_build(
        canvas,
        voyage,
        last_row.with_x(left.midpoint(right)),
        right - left,
        15.0,
    );
}

/// The slots and then the relics, in a row around `centre`. They shrink from `radius` to fit in `room`.
fn draw_build(canvas: &mut Canvas, voyage: &Voyage, centre: Vec2, room: f32, radius: f32) {
    let pack = &voyage.setup().content.pack;
    let build = voyage.build();
    let parts = build.parts();
    let slots = build.slots.unwrap_or(0).max(parts.len());

    let count = (slots + voyage.relics().len()) as f32;
    let spacing = (room / count).min(radius * TILE_SPACING);
    let radius = spacing / TILE_SPACING;
    let place = |index: usize| centre + vec2(spacing * (index as f32 - (count - 1.0) / 2.0), 0.0);

    for slot in 0..slots {
        match parts.get(slot) {
            Some(id) => powerup_tile(
                canvas,
                &pack.held_powerup(id).icon,
                build.copies(id),
                place(slot),
                radius,
            ),
            None => canvas.rounded_outline(
                Rect::around(place(slot), Vec2::splat(1.7 * radius)),
                5.0,
                1.5,
                EDGE,
            ),
        }
    }
    for (index, relic) in voyage.relics().iter().enumerate() {
        canvas.sprite(
            &pack.relics[&relic.id].icon,
            place(slots + index),
            0.85 * radius,
        );
    }
}
