//! A strip along the bottom of a page, with all that the ship holds on a voyage.

use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Journey, Voyage};
use pegnova::sim::weapons::Loadout;
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{GOLD, INK, PANEL};
use crate::app::ui::grouped;
use crate::app::ui::hud::powerup_tile;

/// On a page narrower than this, the powerups have a row of their own.
const NARROW_PAGE: f32 = 600.0;
/// On a page wider than this, each figure has its name.
const WIDE_PAGE: f32 = 1_000.0;
/// From the top or the bottom of the strip to the middle of the nearest row.
const ROW_INSET: f32 = 20.0;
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

    fn all_of(journey: &Journey) -> [Self; 5] {
        let carry = &journey.carry;
        let power = carry.power + 1.0;
        [
            Self::new(sprites::SHIP, "Lives", carry.lives.to_string()),
            Self::new(sprites::BOMB, "Bombs", carry.bombs.to_string()),
            Self::new(sprites::BALL, "Balls", format!("+{}", journey.balls)),
            Self::new(sprites::POWER_ITEM, "Power", format!("{power:.1}")),
            Self::new(sprites::GAUGE_ITEM, "Gauge", format!("{:.0}", carry.gauge)),
        ]
    }
}

fn has_two_rows(page: Rect) -> bool {
    page.width() < NARROW_PAGE
}

/// The part of `page` that the strip takes.
pub fn area(page: Rect) -> Rect {
    let height = if has_two_rows(page) { 70.0 } else { 40.0 };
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
            format!("{} {}", supply.name, supply.figure)
        } else {
            supply.figure
        };
        canvas.sprite(supply.sprite, pen, 7.5);
        let text_width = canvas.text(&text, pen + vec2(13.0, 0.0), Style::new(15.0, INK));
        pen.x += 28.0 + text_width;
    }

    let score = grouped(journey.carry.score);
    let room = area.max.x - pen.x - 4.0;
    let style = Style::new(17.0, GOLD).right().fitted(room);
    let score_width = canvas.text(&score, pen.with_x(area.max.x - 10.0), style);

    let between = if has_two_rows(page) {
        area.min.x + 6.0..area.max.x - 6.0
    } else {
        pen.x..area.max.x - score_width - 20.0
    };
    let centre = vec2((between.start + between.end) / 2.0, area.max.y - ROW_INSET);
    draw_powerups(canvas, voyage, centre, between.end - between.start, 15.0);
}

/// The loadout as a row of tiles around `centre`. They shrink from `radius` to fit in `room`.
pub fn draw_powerups(canvas: &mut Canvas, voyage: &Voyage, centre: Vec2, room: f32, radius: f32) {
    let pack = &voyage.setup().content.pack;
    let loadout = Loadout::of(&voyage.journey().powerups, pack);
    let counts = loadout.counts();

    let spacing = (room / counts.len() as f32).min(radius * TILE_SPACING);
    for (index, (id, copies)) in counts.iter().enumerate() {
        let from_middle = index as f32 - (counts.len() - 1) as f32 / 2.0;
        let at = centre + vec2(spacing * from_middle, 0.0);
        let icon = &pack.powerups[*id].icon;
        powerup_tile(canvas, icon, *copies, at, spacing / TILE_SPACING);
    }
}
