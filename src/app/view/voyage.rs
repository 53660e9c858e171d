//! The pictures and words for a voyage's stops and goods.

use pegnova::content::Pack;
use pegnova::content::voyage::{Goods, StopKind};
use pegnova::language::{decimal, listed, tr, tr_count};
use pegnova::math::{Vec2, clockwise, down, up, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::voyage::{Stop, Voyage};
use pegnova::theme::sprites;

use super::buckets;
use super::draw_portrait;
use crate::app::gfx::{Canvas, Color, Planet};
use crate::app::skin::{CYAN, GREEN, ORANGE, RED, VIOLET};

const RING_PEGS: u32 = 9;
const GAS_GIANT: Planet = Planet {
    sea: [112, 84, 140, 255],
    land: [236, 204, 160, 255],
    is_giant: true,
};
const RED_GIANT: Planet = Planet {
    sea: [150, 40, 60, 255],
    land: [255, 170, 90, 255],
    is_giant: true,
};
const DESERT: Planet = Planet {
    sea: [140, 62, 36, 255],
    land: [226, 150, 84, 255],
    is_giant: false,
};
const ICE_WORLD: Planet = Planet {
    sea: [52, 104, 160, 255],
    land: [206, 228, 245, 255],
    is_giant: false,
};

/// So much of one kind of goods.
struct Portion {
    sprite: &'static str,
    amount: f32,
    /// Such as "2 bombs".
    words: String,
}

impl Portion {
    fn new(sprite: &'static str, amount: f32, words: String) -> Self {
        Self {
            sprite,
            amount,
            words,
        }
    }
}

/// Each kind of thing that there is some of in `goods`.
fn portions(goods: Goods) -> Vec<Portion> {
    let [relics, cards, lives, bombs, balls, credits] = [
        goods.relics.0,
        goods.cards.0,
        goods.lives.0,
        goods.bombs.0,
        goods.balls.0,
        goods.credits.0,
    ]
    .map(|count| count as f32);
    let power = (goods.power.0 * 100.0).round() / 100.0;
    let gauge = goods.gauge.0.round();

    let mut portions = vec![
        Portion::new(
            sprites::RELIC,
            relics,
            tr_count!(relics, "{count} relic", "{count} relics"),
        ),
        Portion::new(
            sprites::POWERUP_TILE,
            cards,
            tr_count!(cards, "{count} card", "{count} cards"),
        ),
        Portion::new(
            sprites::LIFE_ITEM,
            lives,
            tr_count!(lives, "{count} life", "{count} lives"),
        ),
        Portion::new(
            sprites::BOMB,
            bombs,
            tr_count!(bombs, "{count} bomb", "{count} bombs"),
        ),
        Portion::new(
            sprites::BALL,
            balls,
            tr_count!(balls, "{count} ball", "{count} balls"),
        ),
        Portion::new(
            sprites::POWER_ITEM,
            power,
            tr!("{amount} power", amount = decimal(power)),
        ),
        Portion::new(
            sprites::GAUGE_ITEM,
            gauge,
            tr!("{amount} gauge", amount = gauge),
        ),
        Portion::new(
            sprites::CREDIT,
            credits,
            tr_count!(credits, "{count} credit", "{count} credits"),
        ),
    ];
    portions.retain(|portion| portion.amount > 0.0);
    portions
}

/// Such as "+1 life, +2 bombs".
pub fn goods_in_words(goods: Goods) -> String {
    signed_words(goods, '+')
}

/// Such as "-1 life".
pub fn losses_in_words(goods: Goods) -> String {
    signed_words(goods, '-')
}

fn signed_words(goods: Goods, sign: char) -> String {
    let signed = |portion: &Portion| format!("{sign}{}", portion.words);
    listed(portions(goods).iter().map(signed))
}

pub fn stop_name(kind: StopKind) -> &'static str {
    match kind {
        StopKind::Skirmish => "Skirmish",
        StopKind::EliteSkirmish => "Elite skirmish",
        StopKind::Board => "Board",
        StopKind::EliteBoard => "Elite board",
        StopKind::Repair => "Repair",
        StopKind::Trader => "Trader",
        StopKind::Signal => "Signal",
        StopKind::Boss => "Boss",
    }
}

/// The sprite of the first kind of thing in `goods`.
pub fn goods_sprite(goods: Goods) -> Option<&'static str> {
    portions(goods).first().map(|portion| portion.sprite)
}

/// A stop as a voyage's map shows it: a planet with what waits there, or a craft.
pub fn draw_stop(canvas: &mut Canvas, pack: &Pack, stop: &Stop, at: Vec2, radius: f32, time: f32) {
    if stop.kind.is_elite() {
        canvas.glow(at, 2.3 * radius, ORANGE.light(0.3));
        canvas.ring(at, 1.3 * radius, 1.5, ORANGE.fade(0.7));
    }

    match stop.kind {
        StopKind::Board => draw_peg_world(canvas, GAS_GIANT, at, radius, time),
        StopKind::EliteBoard => draw_peg_world(canvas, RED_GIANT, at, radius, time),
        StopKind::Skirmish => {
            draw_guarded_world(canvas, DESERT, sprites::SKIRMISH_STOP, at, radius, time)
        }
        StopKind::EliteSkirmish => draw_guarded_world(
            canvas,
            ICE_WORLD,
            sprites::ELITE_SKIRMISH_STOP,
            at,
            radius,
            time,
        ),
        StopKind::Repair => {
            canvas.glow(at, 2.2 * radius, GREEN.light(0.3));
            canvas.sprite(sprites::REPAIR_DOCK, at, radius);
        }
        StopKind::Trader => {
            canvas.glow(at, 2.2 * radius, CYAN.light(0.25));
            canvas.sprite_with(sprites::TRADER, at, radius, clockwise(-25.0), Color::WHITE);
        }
        StopKind::Signal => draw_beacon(canvas, at, radius, time),
        StopKind::Boss => {
            canvas.glow(at, 3.0 * radius, RED.light(0.35));
            let boss = stop.boss.as_ref().map(|id| &pack.bosses[id]);
            if let Some(body) = boss.and_then(|boss| boss.body.resolve(&pack.enemies)) {
                draw_portrait(canvas, body, at, radius, Color::WHITE);
            }
        }
    }
}

/// A ring of pegs goes round it: behind for half of the way, and in front for the rest.
fn draw_peg_world(canvas: &mut Canvas, planet: Planet, at: Vec2, radius: f32, time: f32) {
    let draw_pegs = |canvas: &mut Canvas, in_front: bool| {
        for peg in 0..RING_PEGS {
            let round = down(360.0 * peg as f32 / RING_PEGS as f32 + 12.0 * time);
            if (round.y > 0.0) == in_front {
                let sprite = if peg % 3 == 0 {
                    sprites::STAR_PEG
                } else {
                    sprites::PEG
                };
                let offset = clockwise(-12.0).rotate(round * vec2(1.35, 0.42));
                canvas.sprite(sprite, at + offset * radius, 0.15 * radius);
            }
        }
    };

    draw_pegs(canvas, false);
    canvas.planet(planet, at, 0.92 * radius);
    draw_pegs(canvas, true);
}

fn draw_guarded_world(
    canvas: &mut Canvas,
    planet: Planet,
    guard: &str,
    at: Vec2,
    radius: f32,
    time: f32,
) {
    canvas.planet(planet, at, 0.92 * radius);
    for degrees in [-62.0, -24.0] {
        let degrees = degrees + 6.0 * time.sin();
        canvas.sprite_with(
            guard,
            at + up(degrees) * 1.05 * radius,
            0.3 * radius,
            clockwise(degrees + 90.0),
            Color::WHITE,
        );
    }
}

fn draw_beacon(canvas: &mut Canvas, at: Vec2, radius: f32, time: f32) {
    for wave in 0..3 {
        let spread = (wave as f32 / 3.0 + 0.3 * time).fract();
        canvas.ring(
            at,
            radius * (0.45 + 0.75 * spread),
            1.5,
            VIOLET.light(1.0 - spread),
        );
    }
    canvas.sprite(sprites::SIGNAL, at, 0.62 * radius);
}

/// Marks each bucket with what it pays the ship, to the left of its value.
pub fn draw_bucket_goods(canvas: &mut Canvas, voyage: &Voyage, board: &Board) {
    let width = board.def().bucket_width();
    let y = board.def().size.0.y - buckets::LABEL_HEIGHT;

    for (index, bucket) in voyage.def().boards.buckets.iter().enumerate() {
        if let Some(sprite) = goods_sprite(bucket.gives) {
            let x = width * (index as f32 + 0.14);
            canvas.sprite(sprite, vec2(x, y), 10.0);
        }
    }
}
