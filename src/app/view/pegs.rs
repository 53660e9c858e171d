//! Draws one peg or brick, in the colour and shape that say what it is.

use pegnova::content::board::{Curve, Pegs, Shape};
use pegnova::math::{Pose, Vec2, vec2};
use pegnova::sim::pegs::{Board, Peg};
use pegnova::theme::sprites;

use super::moment::Moment;
use crate::app::gfx::{Canvas, Color, Ends};
use crate::app::skin::{BLUE, GOLD, GREEN, NIGHT, ORANGE, PINK, STEEL, VIOLET};
use crate::app::ui::hud::powerup_tile;

/// Rings and rivets count up to this many hits. A peg that takes more has a meter.
const MOST_COUNTED_HITS: u32 = 4;
/// Stars send out rings once no more than this many are left.
const LAST_STARS: u32 = 3;
/// After a hit, a peg flashes for this long, and its light flares for this long.
const FLASH_SECONDS: f32 = 0.22;
const FLARE_SECONDS: f32 = 0.4;

/// The light around a lit peg, and around one that is worth aiming for.
pub fn draw_light(
    canvas: &mut Canvas,
    board: &Board,
    index: usize,
    shape: Shape,
    pose: Pose,
    moment: Moment,
) {
    let peg = &board.pegs()[index];
    let def = board.peg_def(index);
    let at = pose.apply(shape.centre());
    let radius = disc_radius(shape).unwrap_or(13.0);
    let pulse = (moment.seconds() * 4.0).sin();

    if peg.hits_left == 0 {
        let color = if peg.star { ORANGE } else { BLUE };
        let flare = moment.fade_since(peg.last_hit_tick, FLARE_SECONDS);
        canvas.glow(at, radius * 3.0 + 22.0, color.light(0.6 + flare * 0.4));
    } else if def.forbidden {
        canvas.glow(at, radius * 2.0 + 18.0, PINK.light(0.3 + 0.12 * pulse));
    } else if def.blast.is_some() {
        canvas.glow(at, radius * 2.0 + 22.0, ORANGE.light(0.45 + 0.15 * pulse));
    } else if def.grants.is_some() {
        canvas.glow(at, radius * 2.0 + 22.0, GREEN.light(0.4 + 0.12 * pulse));
    } else if peg.star && board.goal().terms().needs_clearing && board.quota().left <= LAST_STARS {
        let spread = (moment.seconds() * 0.7).fract();
        let ring_color = GOLD.light(0.8 * (1.0 - spread));
        canvas.glow(at, radius * 2.0 + 26.0, GOLD.light(0.5));
        canvas.ring(at, radius + 30.0 * spread, 1.6, ring_color);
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
    let peg = &board.pegs()[index];
    let def = board.peg_def(index);

    let least_hits = if peg.star { board.def().star_hits.0 } else { 1 };
    let full_hits = def.hits.0.max(least_hits);
    let has_meter = full_hits > MOST_COUNTED_HITS;

    let (disc_sprite, brick_sprite) = disc_and_brick_sprites(peg, def);
    let flash = moment.fade_since(peg.last_hit_tick, FLASH_SECONDS);
    match shape {
        Shape::Disc { at, radius } => {
            let at = pose.apply(at);
            let sprite = def.sprite.as_deref().unwrap_or(disc_sprite);
            draw_disc(canvas, sprite, at, radius, flash);
            if !has_meter {
                draw_rings(canvas, at, radius, peg.hits_left, moment);
            }
        }
        Shape::Brick(curve) | Shape::Rail(curve) => {
            draw_brick(canvas, brick_sprite, curve, pose, flash);
            if !has_meter && peg.hits_left > 1 {
                draw_rivets(canvas, curve, pose, peg.hits_left);
            }
        }
    }

    if peg.hits_left == 0 {
        return;
    }
    if has_meter {
        let health = peg.hits_left as f32 / full_hits as f32;
        draw_meter_bar(canvas, shape, pose, 1.0, 5.0, NIGHT.fade(0.8));
        draw_meter_bar(canvas, shape, pose, health, 3.0, STEEL);
    }
    if peg.star && def.shift.is_some() {
        let radius = disc_radius(shape).unwrap_or(9.0) + 4.0;
        draw_dashed_ring(canvas, pose.apply(shape.centre()), radius, VIOLET);
    }
    if let Some(powerup) = &def.grants {
        draw_badge(canvas, &board.pack().powerups[powerup].icon, shape, pose);
    }
}

/// The trace of each peg that will be back: its outline, in gold for a star.
pub fn draw_absent(canvas: &mut Canvas, board: &Board, moment: Moment) {
    for index in (0..board.pegs().len()).filter(|&index| board.is_away(index)) {
        let def = board.peg_def(index);
        let color = match def.regrows {
            _ if board.pegs()[index].star => GOLD,
            _ if def.forbidden => PINK,
            Some(_) => GREEN,
            None => VIOLET,
        };

        let solid = &board.solids()[index];
        let pose = solid.pose(moment.ticks());
        match solid.placed.shape {
            Shape::Disc { at, radius } => {
                let at = pose.apply(at);
                canvas.glow(at, radius * 1.4, NIGHT.fade(0.7));
                draw_dashed_ring(canvas, at, radius - 1.0, color);
            }
            Shape::Brick(curve) | Shape::Rail(curve) => {
                let (_, sprite) = disc_and_brick_sprites(&board.pegs()[index], def);
                canvas.ribbon(sprite, curve, pose, Ends::Flush, color.fade(0.32));
            }
        }
    }
}

/// The sign of a peg that comes and goes.
fn draw_dashed_ring(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
    for quarter in 0..4 {
        let start = 90.0 * quarter as f32 + 18.0;
        canvas.arc(at, radius, [start, start + 54.0], 2.0, color);
    }
}

fn disc_radius(shape: Shape) -> Option<f32> {
    match shape {
        Shape::Disc { radius, .. } => Some(radius),
        Shape::Brick(_) | Shape::Rail(_) => None,
    }
}

/// Damage shows in colour and in shape: dark steel, bright steel, then cracked blue.
fn disc_and_brick_sprites(peg: &Peg, def: &Pegs) -> (&'static str, &'static str) {
    match peg.hits_left {
        0 if peg.star => (sprites::LIT_STAR_PEG, sprites::LIT_STAR_BRICK),
        0 => (sprites::LIT_PEG, sprites::LIT_BRICK),
        _ if def.forbidden => (sprites::FORBIDDEN_PEG, sprites::FORBIDDEN_BRICK),
        _ if peg.star => (sprites::STAR_PEG, sprites::STAR_BRICK),
        _ if def.grants.is_some() => (sprites::POWER_PEG, sprites::POWER_BRICK),
        1 if def.blast.is_some() => (sprites::BLAST_PEG, sprites::BLAST_BRICK),
        1 if def.regrows.is_some() => (sprites::REGROWING_PEG, sprites::REGROWING_BRICK),
        1 if def.shift.is_some() => (sprites::SHIFT_PEG, sprites::SHIFT_BRICK),
        1 if def.hits.0 > 1 => (sprites::CRACKED_PEG, sprites::CRACKED_BRICK),
        1 => (sprites::PEG, sprites::BRICK),
        2 => (sprites::TWO_HIT_PEG, sprites::TWO_HIT_BRICK),
        _ => (sprites::MANY_HIT_PEG, sprites::MANY_HIT_BRICK),
    }
}

/// `flash` is 1 at a hit, and fades to 0.
fn flash_tint(flash: f32) -> Color {
    Color::WHITE.light(0.7 * flash)
}

fn draw_disc(canvas: &mut Canvas, sprite: &str, at: Vec2, radius: f32, flash: f32) {
    // A rotation longer than a unit vector enlarges the sprite.
    let swell = Vec2::X * (1.0 + 0.28 * flash * flash);

    canvas.sprite_with(sprite, at, radius, swell, Color::WHITE);
    if flash > 0.0 {
        canvas.sprite_with(sprite, at, radius, swell, flash_tint(flash));
    }
}

fn draw_brick(canvas: &mut Canvas, sprite: &str, curve: Curve, pose: Pose, flash: f32) {
    canvas.ribbon(sprite, curve, pose, Ends::Flush, Color::WHITE);
    if flash > 0.0 {
        canvas.ribbon(sprite, curve, pose, Ends::Flush, flash_tint(flash));
    }
}

/// A broken ring for each hit but the last. Each turns against its neighbour.
fn draw_rings(canvas: &mut Canvas, at: Vec2, radius: f32, hits_left: u32, moment: Moment) {
    for ring in 1..hits_left {
        let degrees_a_second = if ring % 2 == 0 { -24.0 } else { 18.0 };
        let spin = moment.seconds() * degrees_a_second;
        let ring_radius = radius + 0.5 + 3.6 * ring as f32;

        for quarter in 0..4 {
            let start = spin + 90.0 * quarter as f32;
            canvas.arc(at, ring_radius, [start, start + 64.0], 2.0, STEEL);
        }
    }
}

/// A rivet for each hit, spread evenly along a brick.
fn draw_rivets(canvas: &mut Canvas, curve: Curve, pose: Pose, hits_left: u32) {
    for rivet in 0..hits_left {
        let along = (rivet as f32 + 1.0) / (hits_left as f32 + 1.0);
        canvas.sprite(sprites::RIVET, pose.apply(curve.spine.point(along)), 2.6);
    }
}

/// A bar that runs `share` of the way around a disc, or along the edge of a brick.
fn draw_meter_bar(
    canvas: &mut Canvas,
    shape: Shape,
    pose: Pose,
    share: f32,
    width: f32,
    color: Color,
) {
    match shape {
        Shape::Disc { at, radius } => {
            let angles = [180.0, 180.0 - 360.0 * share];
            canvas.arc(pose.apply(at), radius + 3.5, angles, width, color);
        }
        Shape::Brick(curve) | Shape::Rail(curve) => {
            let empty = pose.apply(edge_point(curve, 0.1));
            let full = pose.apply(edge_point(curve, 0.9));
            canvas.line(empty, empty.lerp(full, share), width, color);
        }
    }
}

fn edge_point(curve: Curve, along: f32) -> Vec2 {
    curve.spine.point(along) + curve.spine.normal(along) * curve.thickness * 0.5
}

/// Says which powerup a peg grants, at its upper right.
fn draw_badge(canvas: &mut Canvas, icon: &str, shape: Shape, pose: Pose) {
    let radius = disc_radius(shape).unwrap_or(11.0);
    let at = pose.apply(shape.centre()) + vec2(0.9, -0.9) * (radius + 3.0);
    powerup_tile(canvas, icon, 1, at, 9.5);
}
