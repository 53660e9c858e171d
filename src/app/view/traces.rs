//! Draws what powerups leave on a field or put round a ship or a ball: mines, frost, moons and the like.

use pegnova::math::{Vec2, clockwise, vec2};
use pegnova::sim::pegs::Board;
use pegnova::sim::shooter::Stage;
use pegnova::sim::weapons::{Remnant, RemnantKind};
use pegnova::theme::sprites;

use super::moment::Moment;
use super::ship::{draw_ship, sprite_of};
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, GOLD, GREEN, NIGHT, ORANGE};

const MOON_RADIUS: f32 = 8.0;
const TWIN_RADIUS: f32 = 17.0;
/// Frost and reticles are baked at this radius, and scaled.
const BAKED_RADIUS: f32 = 28.0;
/// A vortex opens and closes over this share of its life.
const VORTEX_FADE: f32 = 0.15;

/// All of it goes under enemy fire.
pub fn draw_in_stage(canvas: &mut Canvas, stage: &Stage, ship_at: Vec2, moment: Moment) {
    let time = moment.seconds();
    for remnant in stage.remnants() {
        draw_remnant(canvas, remnant, time);
    }

    for enemy in stage.enemies() {
        let at = moment.between(enemy.previous, enemy.at);
        let radius = enemy.def.radius.0;
        if enemy.ailments.frozen_ticks > 0 {
            draw_frost(canvas, at, radius);
        }
        if enemy.ailments.burn_ticks > 0 {
            for (index, offset) in [vec2(-0.5, 0.1), vec2(0.45, -0.2)].into_iter().enumerate() {
                draw_fire(canvas, at + offset * radius, time + index as f32);
            }
        }
    }
    if let Some(enemy) = stage.marked_by(stage.player().id) {
        draw_reticle(
            canvas,
            moment.between(enemy.previous, enemy.at),
            enemy.def.radius.0,
            time,
        );
    }

    if stage.player().ledger.lives() > 0 {
        draw_escorts(canvas, stage, ship_at, moment);
    }
}

fn draw_escorts(canvas: &mut Canvas, stage: &Stage, ship_at: Vec2, moment: Moment) {
    let player = stage.player();
    let traits = &player.gun().traits;

    if let Some(at) = stage.twin_of(player.id) {
        canvas.faded(0.42, |canvas| {
            draw_ship(
                canvas,
                sprite_of(player),
                at,
                TWIN_RADIUS,
                -player.ship.aim,
                0.0,
                moment.seconds(),
            );
        });
    }
    if traits.steady_share > 0.0 {
        let sweep = 150.0 * player.ship.share_steady();
        canvas.arc(ship_at, 31.0, [-sweep, sweep], 2.0, GOLD.light(0.7));
    }

    for moon in 0..traits.moons {
        let is_ready = stage.tick() >= player.ship.moon_ready_ticks[moon];
        let at = ship_at + traits.moon_offset(moon, stage.tick());
        canvas.faded(if is_ready { 1.0 } else { 0.25 }, |canvas| {
            draw_moon(canvas, at, MOON_RADIUS)
        });
    }
}

pub fn draw_on_board(canvas: &mut Canvas, board: &Board, moment: Moment) {
    let time = moment.seconds();
    let centre_of = |peg: usize| {
        let solid = &board.solids()[peg];
        solid
            .pose(moment.ticks())
            .apply(solid.placed.shape.centre())
    };

    for (index, peg) in board.pegs().iter().enumerate() {
        if peg.frozen && peg.hits_left > 0 {
            draw_frost(canvas, centre_of(index), 13.0);
        }
    }
    if let Some(peg) = board.marked() {
        draw_reticle(canvas, centre_of(peg), 14.0, time);
    }
    for remnant in board.remnants() {
        draw_remnant(canvas, remnant, time);
    }

    for ball in board.balls() {
        let at = moment.between(ball.previous, ball.at);
        for offset in ball.moon_offsets() {
            draw_moon(canvas, at + offset, 0.6 * MOON_RADIUS);
        }
    }
}

fn draw_remnant(canvas: &mut Canvas, remnant: &Remnant, time: f32) {
    let Remnant { at, radius, .. } = *remnant;
    let age = remnant.age_ticks as f32 / remnant.life_ticks as f32;

    match remnant.kind {
        RemnantKind::Mine => {
            let blink = 0.35 + 0.2 * (time * 12.0).sin();
            canvas.glow(at, 24.0, GREEN.light(blink));
            canvas.sprite_with(sprites::MINE, at, 9.0, clockwise(90.0 * time), Color::WHITE);
        }
        RemnantKind::Aftershock => {
            canvas.ring(at, radius * (1.0 - age), 1.5, GOLD.light(0.5 * age))
        }
        RemnantKind::Vortex => {
            let open = (age.min(1.0 - age) / VORTEX_FADE).min(1.0);
            let turn_and_scale = clockwise(-400.0 * time) * open * radius / (2.0 * BAKED_RADIUS);
            canvas.glow(at, radius * open, NIGHT.fade(0.8));
            canvas.sprite_with(
                sprites::VORTEX,
                at,
                2.0 * BAKED_RADIUS,
                turn_and_scale,
                Color::WHITE.fade(0.75),
            );
        }
        RemnantKind::Fire => draw_fire(canvas, at, time),
        RemnantKind::Cover => {
            canvas.ring(at, radius + 2.0, 1.5, GREEN.light(0.7));
            canvas.sprite(sprites::PEG, at, radius - 2.0);
        }
    }
}

fn draw_fire(canvas: &mut Canvas, at: Vec2, time: f32) {
    let flicker = vec2(1.0, 1.1 + 0.25 * (time * 23.0).sin());
    canvas.glow(at, 26.0, ORANGE.light(0.5));
    canvas.sprite_stretched(
        sprites::FIRE,
        at - vec2(0.0, 5.0),
        9.0,
        Vec2::X,
        flicker,
        Color::WHITE,
    );
}

fn draw_frost(canvas: &mut Canvas, at: Vec2, radius: f32) {
    let scale = Vec2::X * radius / BAKED_RADIUS;
    canvas.glow(at, 1.6 * radius, CYAN.light(0.3));
    canvas.sprite_with(
        sprites::FROST,
        at,
        BAKED_RADIUS,
        scale,
        Color::WHITE.fade(0.8),
    );
}

fn draw_reticle(canvas: &mut Canvas, at: Vec2, radius: f32, time: f32) {
    let turn_and_scale = clockwise(60.0 * time) * (radius + 7.0) / BAKED_RADIUS;
    canvas.sprite_with(
        sprites::RETICLE,
        at,
        BAKED_RADIUS,
        turn_and_scale,
        Color::WHITE,
    );
}

fn draw_moon(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.glow(at, 2.4 * radius, CYAN.light(0.35));
    canvas.sprite(sprites::MOON, at, radius);
}
