//! The pictures and words for a voyage's stops and goods.

use pegnova::content::Pack;
use pegnova::content::voyage::{Goods, StopKind};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::voyage::{Stop, Voyage};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{BLUE, CYAN, GREEN, NIGHT, ORANGE, RED};

/// Each kind of thing in `goods`, as a sprite and a few words.
pub fn describe_goods(goods: Goods) -> Vec<(&'static str, String)> {
    let all = [
        (sprites::LIFE_ITEM, goods.lives.0 as f32, ["life", "lives"]),
        (sprites::BOMB, goods.bombs.0 as f32, ["bomb", "bombs"]),
        (sprites::BALL, goods.balls.0 as f32, ["ball", "balls"]),
        (
            sprites::POWER_ITEM,
            (goods.power.0 * 100.0).round() / 100.0,
            ["power"; 2],
        ),
        (sprites::GAUGE_ITEM, goods.gauge.0.round(), ["gauge"; 2]),
    ];
    let given = all.into_iter().filter(|(_, amount, _)| *amount > 0.0);
    given
        .map(|(sprite, amount, names)| {
            (
                sprite,
                format!("+{amount} {}", names[usize::from(amount != 1.0)]),
            )
        })
        .collect()
}

pub fn goods_in_words(goods: Goods) -> String {
    describe_goods(goods)
        .into_iter()
        .map(|(_, words)| words)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn stop_name(kind: StopKind) -> &'static str {
    match kind {
        StopKind::Skirmish => "Skirmish",
        StopKind::EliteSkirmish => "Elite skirmish",
        StopKind::Board => "Board",
        StopKind::EliteBoard => "Elite board",
        StopKind::Repair => "Repair",
        StopKind::Boss => "Boss",
    }
}

pub fn draw_stop(canvas: &mut Canvas, pack: &Pack, stop: &Stop, at: Vec2, radius: f32) {
    let body = stop
        .boss
        .as_ref()
        .and_then(|id| pack.bosses[id].body.resolve(&pack.enemies));
    let (sprite, color) = match stop.kind {
        StopKind::Skirmish => (sprites::SKIRMISH_STOP, CYAN),
        StopKind::EliteSkirmish => (sprites::ELITE_SKIRMISH_STOP, ORANGE),
        StopKind::Board => (sprites::STAR_PEG, BLUE),
        StopKind::EliteBoard => (sprites::STAR_PEG, ORANGE),
        StopKind::Repair => (sprites::LIFE_ITEM, GREEN),
        StopKind::Boss => (
            body.map_or(sprites::SKIRMISH_STOP, |body| body.sprite.as_str()),
            RED,
        ),
    };
    canvas.glow(at, radius * 2.4, color.light(0.4));
    canvas.ring(at, radius / 2.0, radius, NIGHT.fade(0.85));
    canvas.sprite_with(
        if stop.kind.is_elite() {
            sprites::ELITE_STOP
        } else {
            sprites::STOP
        },
        at,
        radius,
        Vec2::X,
        color.mix(Color::WHITE, 0.25),
    );
    canvas.sprite(sprite, at, radius * 0.5);
}

/// Marks each bucket with what it pays the ship.
pub fn draw_bucket_goods(canvas: &mut Canvas, voyage: &Voyage, board: &Board) {
    let (width, floor) = (board.def().bucket_width(), board.def().size.0.y);
    for (index, bucket) in voyage.def().boards.buckets.iter().enumerate() {
        if let Some((sprite, _)) = describe_goods(bucket.gives).first() {
            canvas.sprite(
                sprite,
                vec2(width * (index as f32 + 0.14), floor - 32.0),
                10.0,
            );
        }
    }
}
