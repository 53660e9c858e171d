//! Draws the items that drift through a stage.

use pegnova::content::Pack;
use pegnova::math::{ticks, vec2};
use pegnova::sim::shooter::{Item, ItemKind, Stage};
use pegnova::theme::sprites;

use super::moment::Moment;
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, GOLD, GREEN, INK};

/// An item that is running out of time dims to this, at a rate that would hide it in this long.
const FAINTEST: f32 = 0.25;
const FADE_TICKS: u32 = ticks(2.0);

/// How a kind of item is drawn.
struct Look {
    sprite: &'static str,
    radius: f32,
    glow: Color,
}

impl Look {
    fn new(sprite: &'static str, radius: f32, glow: Color) -> Self {
        Self {
            sprite,
            radius,
            glow,
        }
    }

    fn of(kind: &ItemKind) -> Self {
        match kind {
            ItemKind::Medal(rank) => {
                let growth = (*rank as f32 * 0.8).min(5.0);
                Self::new(sprites::MEDAL, 9.0 + growth, GOLD)
            }
            ItemKind::Bomb => Self::new(sprites::BOMB, 13.0, INK),
            ItemKind::Power(_) => Self::new(sprites::POWER_ITEM, 12.0, CYAN),
            ItemKind::Gauge(_) => Self::new(sprites::GAUGE_ITEM, 8.0, CYAN),
            ItemKind::Life => Self::new(sprites::LIFE_ITEM, 15.0, GREEN),
            ItemKind::Powerup(_) => Self::new(sprites::POWERUP_TILE, 17.0, GREEN),
        }
    }
}

pub fn draw(canvas: &mut Canvas, stage: &Stage, moment: Moment) {
    for item in stage.items() {
        let opacity = match item.ticks_left {
            Some(left) => FAINTEST + left as f32 / FADE_TICKS as f32,
            None => 1.0,
        };
        canvas.faded(opacity, |canvas| {
            draw_item(canvas, stage.pack(), item, moment)
        });
    }
}

fn draw_item(canvas: &mut Canvas, pack: &Pack, item: &Item, moment: Moment) {
    let at = moment.behind(item.at, item.velocity);
    let look = Look::of(&item.kind);
    let pulse = 0.35 + 0.1 * (moment.seconds() * 5.0).sin();

    canvas.glow(at, look.radius * 2.8, look.glow.light(pulse));
    canvas.sprite(look.sprite, at, look.radius);

    if let ItemKind::Powerup(id) = &item.kind {
        canvas.sprite(&pack.powerups[id].icon, at, 11.0);
    }
    if let Some(id) = &item.grants {
        let upper_right = at + vec2(13.0, -13.0);
        canvas.sprite(&pack.powerups[id].icon, upper_right, 7.0);
    }
}
