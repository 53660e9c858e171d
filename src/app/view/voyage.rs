//! The pictures and words for a voyage's stops and goods.

use pegnova::content::Pack;
use pegnova::content::voyage::{Goods, StopKind};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::voyage::{Stop, Voyage};
use pegnova::theme::sprites;

use super::buckets;
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{BLUE, CYAN, GREEN, NIGHT, ORANGE, RED};

/// So much of one kind of goods.
struct Portion {
    sprite: &'static str,
    amount: f32,
    singular: &'static str,
    plural: &'static str,
}

impl Portion {
    fn new(
        sprite: &'static str,
        amount: f32,
        singular: &'static str,
        plural: &'static str,
    ) -> Self {
        Self {
            sprite,
            amount,
            singular,
            plural,
        }
    }

    /// Such as "+2 bombs".
    fn in_words(&self) -> String {
        let noun = if self.amount == 1.0 {
            self.singular
        } else {
            self.plural
        };
        format!("+{} {noun}", self.amount)
    }
}

/// Each kind of thing that there is some of in `goods`.
fn portions(goods: Goods) -> Vec<Portion> {
    let power_to_two_places = (goods.power.0 * 100.0).round() / 100.0;
    let mut portions = vec![
        Portion::new(sprites::LIFE_ITEM, goods.lives.0 as f32, "life", "lives"),
        Portion::new(sprites::BOMB, goods.bombs.0 as f32, "bomb", "bombs"),
        Portion::new(sprites::BALL, goods.balls.0 as f32, "ball", "balls"),
        Portion::new(sprites::POWER_ITEM, power_to_two_places, "power", "power"),
        Portion::new(sprites::GAUGE_ITEM, goods.gauge.0.round(), "gauge", "gauge"),
    ];
    portions.retain(|portion| portion.amount > 0.0);
    portions
}

/// Such as "+1 life, +2 bombs".
pub fn goods_in_words(goods: Goods) -> String {
    let words: Vec<String> = portions(goods).iter().map(Portion::in_words).collect();
    words.join(", ")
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

/// A stop as a voyage's map shows it: an emblem in a coloured frame.
pub fn draw_stop(canvas: &mut Canvas, pack: &Pack, stop: &Stop, at: Vec2, radius: f32) {
    let (emblem, color) = match stop.kind {
        StopKind::Skirmish => (sprites::SKIRMISH_STOP, CYAN),
        StopKind::EliteSkirmish => (sprites::ELITE_SKIRMISH_STOP, ORANGE),
        StopKind::Board => (sprites::STAR_PEG, BLUE),
        StopKind::EliteBoard => (sprites::STAR_PEG, ORANGE),
        StopKind::Repair => (sprites::LIFE_ITEM, GREEN),
        StopKind::Boss => {
            let sprite = boss_sprite(pack, stop).unwrap_or(sprites::SKIRMISH_STOP);
            (sprite, RED)
        }
    };
    let frame = if stop.kind.is_elite() {
        sprites::ELITE_STOP
    } else {
        sprites::STOP
    };

    canvas.glow(at, radius * 2.4, color.light(0.4));
    canvas.ring(at, radius / 2.0, radius, NIGHT.fade(0.85));
    canvas.sprite_with(frame, at, radius, Vec2::X, color.mix(Color::WHITE, 0.25));
    canvas.sprite(emblem, at, radius * 0.5);
}

fn boss_sprite<'a>(pack: &'a Pack, stop: &Stop) -> Option<&'a str> {
    let id = stop.boss.as_ref()?;
    let body = pack.bosses[id].body.resolve(&pack.enemies)?;
    Some(body.sprite.as_str())
}

/// Marks each bucket with what it pays the ship, to the left of its value.
pub fn draw_bucket_goods(canvas: &mut Canvas, voyage: &Voyage, board: &Board) {
    let width = board.def().bucket_width();
    let y = board.def().size.0.y - buckets::LABEL_HEIGHT;

    for (index, bucket) in voyage.def().boards.buckets.iter().enumerate() {
        if let Some(portion) = portions(bucket.gives).first() {
            let x = width * (index as f32 + 0.14);
            canvas.sprite(portion.sprite, vec2(x, y), 10.0);
        }
    }
}
