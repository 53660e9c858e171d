//! Draws one peg or brick, in the colour and shape that say what it is.

use pegnova::content::board::Shape;
use pegnova::math::{Pose, Vec2};
use pegnova::sim::pegs::Board;
use pegnova::theme::sprites;

use super::Moment;
use crate::app::gfx::{Canvas, Color, Ends};
use crate::app::skin::{BLUE, GOLD, GREEN, NIGHT, ORANGE, STEEL};
use crate::app::ui::hud::powerup_tile;

/// The light around a lit peg, and around one that is worth aiming for.
pub fn draw_light(
    canvas: &mut Canvas,
    board: &Board,
    index: usize,
    shape: Shape,
    pose: Pose,
    moment: Moment,
) {
    let (peg, def, at) = (
        &board.pegs()[index],
        board.peg_def(index),
        pose.apply(shape.centre()),
    );
    let radius = if let Shape::Disc { radius, .. } = shape {
        radius
    } else {
        13.0
    };
    let pulse = (moment.seconds() * 4.0).sin();
    if peg.hits_left == 0 {
        let strength = 0.6 + moment.after(peg.last_hit_tick, 0.4) * 0.4;
        canvas.glow(
            at,
            radius * 3.0 + 22.0,
            if peg.star { ORANGE } else { BLUE }.light(strength),
        );
    } else if def.blast.is_some() {
        canvas.glow(at, radius * 2.0 + 22.0, ORANGE.light(0.45 + 0.15 * pulse));
    } else if def.grants.is_some() {
        canvas.glow(at, radius * 2.0 + 22.0, GREEN.light(0.4 + 0.12 * pulse));
    } else if peg.star && board.quota().left <= 3 {
        let spread = (moment.seconds() * 0.7).fract();
        canvas.glow(at, radius * 2.0 + 26.0, GOLD.light(0.5));
        canvas.ring(
            at,
            radius + 30.0 * spread,
            1.6,
            GOLD.light(0.8 * (1.0 - spread)),
        );
    }
}

pub fn draw(
    canvas: &mut Canvas,
    board: &Board,
    index: usize,
    shape: Shape,
    pose: Pose,
    moment: Moment,
) {
    let (peg, def) = (&board.pegs()[index], board.peg_def(index));
    let hits = def
        .hits
        .0
        .max(if peg.star { board.def().star_hits.0 } else { 1 });
    // Rings and rivets count up to four hits. A peg that takes more has a meter.
    let (metered, counted) = (hits > 4, if hits > 4 { 1 } else { peg.hits_left });
    let struck = moment.after(peg.last_hit_tick, 0.22);
    // Damage shows in colour and in shape: dark steel, bright steel, then cracked blue.
    let (disc, brick) = match peg.hits_left {
        0 if peg.star => (sprites::LIT_STAR_PEG, sprites::LIT_STAR_BRICK),
        0 => (sprites::LIT_PEG, sprites::LIT_BRICK),
        _ if peg.star => (sprites::STAR_PEG, sprites::STAR_BRICK),
        _ if def.grants.is_some() => (sprites::POWER_PEG, sprites::POWER_BRICK),
        1 if def.blast.is_some() => (sprites::BLAST_PEG, sprites::BLAST_BRICK),
        1 if def.hits.0 > 1 => (sprites::CRACKED_PEG, sprites::CRACKED_BRICK),
        1 => (sprites::PEG, sprites::BRICK),
        2 => (sprites::TWO_HIT_PEG, sprites::TWO_HIT_BRICK),
        _ => (sprites::MANY_HIT_PEG, sprites::MANY_HIT_BRICK),
    };
    let tints = [Color::WHITE, Color::WHITE.light(0.7 * struck)];
    let tints = &tints[..if struck > 0.0 { 2 } else { 1 }];
    match shape {
        Shape::Disc { at, radius } => {
            let (at, swell) = (pose.apply(at), Vec2::X * (1.0 + 0.28 * struck * struck));

            let sprite = def.sprite.as_deref().unwrap_or(disc);
            tints
                .iter()
                .for_each(|tint| canvas.sprite_with(sprite, at, radius, swell, *tint));
            for layer in 1..counted {
                let spin = moment.seconds() * if layer % 2 == 0 { -24.0 } else { 18.0 };
                for start in (0..4).map(|quarter| spin + 90.0 * quarter as f32) {
                    canvas.arc(
                        at,
                        radius + 0.5 + 3.6 * layer as f32,
                        [start, start + 64.0],
                        2.0,
                        STEEL,
                    );
                }
            }
        }
        Shape::Brick(curve) | Shape::Rail(curve) => {
            tints
                .iter()
                .for_each(|tint| canvas.ribbon(brick, curve, pose, Ends::Flush, *tint));
            let rivets = if counted > 1 { counted } else { 0 };
            for rivet in 0..rivets {
                canvas.sprite(
                    sprites::RIVET,
                    pose.apply(
                        curve
                            .spine
                            .point((rivet as f32 + 1.0) / (rivets as f32 + 1.0)),
                    ),
                    2.6,
                );
            }
        }
    }
    if metered && peg.hits_left > 0 {
        draw_health(canvas, shape, pose, peg.hits_left as f32 / hits as f32);
    }
    if let Some(powerup) = def.grants.as_ref().filter(|_| peg.hits_left > 0) {
        // A badge says which powerup it is.
        let radius = if let Shape::Disc { radius, .. } = shape {
            radius
        } else {
            11.0
        };
        let badge = pose.apply(shape.centre()) + Vec2::new(0.9, -0.9) * (radius + 3.0);
        powerup_tile(canvas, &board.pack().powerups[powerup].icon, 1, badge, 9.5);
    }
}

fn draw_health(canvas: &mut Canvas, shape: Shape, pose: Pose, share: f32) {
    for (share, width, color) in [(1.0, 5.0, NIGHT.fade(0.8)), (share, 3.0, STEEL)] {
        match shape {
            Shape::Disc { at, radius } => canvas.arc(
                pose.apply(at),
                radius + 3.5,
                [180.0, 180.0 - 360.0 * share],
                width,
                color,
            ),
            Shape::Brick(curve) | Shape::Rail(curve) => {
                let edge = |t: f32| {
                    pose.apply(curve.spine.point(t) + curve.spine.normal(t) * curve.thickness * 0.5)
                };
                canvas.line(edge(0.1), edge(0.1).lerp(edge(0.9), share), width, color);
            }
        }
    }
}
