//! Draws the parts of a board that are not solid.

use pegnova::content::board::{Checkpoints, Portal, Well};
use pegnova::math::{Vec2, clockwise, vec2};
use pegnova::sim::pegs::{Board, Role, Solid};
use pegnova::theme::sprites;

use super::{Moment, facing};
use crate::app::gfx::{Canvas, Color, Style};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, PINK, STEEL};

const PORTAL_COLORS: [Color; 3] = [
    Color::hex(0x3d_f0_d0),
    Color::hex(0xff_b0_4a),
    Color::hex(0xd8_e4_ff),
];

/// The gates that a button would still open.
pub fn gates_of(board: &Board, button: usize) -> impl Iterator<Item = &Solid> {
    let def = board.def();
    let opened = move |role| matches!(role, Role::Gate { entry } if def.gates[entry].id == def.buttons[button].opens);
    board
        .solids()
        .filter(move |(_, solid, standing)| *standing && opened(solid.role))
        .map(|(_, solid, _)| solid)
}

/// Dots that creep from one place to another, to show that they are linked.
fn draw_link(canvas: &mut Canvas, from: Vec2, to: Vec2, time: f32, color: Color) {
    let count = (from.distance(to) / 16.0).ceil();
    for dot in 0..count as u32 {
        canvas.glow(
            from.lerp(to, (dot as f32 + (time * 1.5).fract()) / count),
            3.5,
            color,
        );
    }
}

pub fn draw_under(canvas: &mut Canvas, board: &Board, moment: Moment, labelled: bool) {
    let (def, time) = (board.def(), moment.seconds());
    draw_routes(canvas, board);
    def.wells
        .iter()
        .for_each(|well| draw_well(canvas, well, time));
    for (index, portal) in def.portals.iter().enumerate() {
        draw_portal(
            canvas,
            portal,
            PORTAL_COLORS[index % PORTAL_COLORS.len()],
            time,
        );
    }
    for (index, button) in def.buttons.iter().enumerate() {
        gates_of(board, index)
            .for_each(|gate| draw_link(canvas, button.at.0, gate.centre(0), time, GOLD.light(0.8)));
    }
    if let Some(rings) = &def.checkpoints {
        draw_checkpoints(
            canvas,
            rings,
            board.features().checkpoints_passed,
            time,
            labelled,
        );
    }
    for (_, pickup) in def
        .pickups
        .iter()
        .enumerate()
        .filter(|(index, _)| !board.features().pickups_taken[*index])
    {
        let (at, radius) = (
            pickup.at.0 + vec2(0.0, 2.5 * (time * 2.2).sin()),
            pickup.radius.0,
        );
        canvas.glow(at, radius * 3.6, GOLD.light(0.55));
        canvas.sprite_with(
            sprites::PICKUP,
            at,
            radius * 0.9,
            clockwise(9.0 * (time * 1.7).sin()),
            Color::WHITE,
        );
    }
    if def.missiles.is_some() {
        for (x, turn) in [(0.0, Vec2::X), (def.size.0.x, Vec2::NEG_X)] {
            for y in (1..(def.size.0.y / 90.0) as u32).map(|row| 90.0 * row as f32) {
                canvas.sprite_with(sprites::MISSILE_SILO, vec2(x, y), 13.0, turn, Color::WHITE);
            }
        }
    }
}

/// Marks the way that each entry of moving pegs takes.
fn draw_routes(canvas: &mut Canvas, board: &Board) {
    let mut last_role = None;
    for (_, solid, _) in board.solids().filter(|(.., standing)| *standing) {
        let Some(motion) = &solid.placed.motion else {
            continue;
        };
        let period = match (&motion.spin, &motion.path) {
            (Some(spin), None) => spin.period,
            (None, Some(route)) => route.period,
            _ => continue,
        };
        if last_role.replace(solid.role) != Some(solid.role) {
            let place = |step| {
                solid
                    .pose(f64::from(period.ticks() * step) / 72.0)
                    .apply(solid.placed.shape.centre())
            };
            (0..72).for_each(|step| canvas.glow(place(step), 3.0, STEEL.light(0.4)));
        }
    }
}

fn draw_well(canvas: &mut Canvas, well: &Well, time: f32) {
    let (at, radius) = (well.at.0, well.radius.0);
    canvas.glow(at, radius * 1.3, Color::hex(0).fade(0.85));
    canvas.ring(at, radius, 1.2, STEEL.light(0.16));
    for ring in 0..5 {
        let phase = (ring as f32 / 5.0 + time * 0.28).fract();
        let share = if well.strength.0 < 0.0 {
            phase
        } else {
            1.0 - phase * phase
        };
        canvas.ring(
            at,
            radius * share,
            1.6,
            CYAN.mix(ORANGE, 1.0 - share)
                .light(1.5 * phase * (1.0 - phase)),
        );
    }
    canvas.sprite_with(
        sprites::WELL,
        at,
        17.0,
        clockwise(time * 140.0),
        Color::WHITE,
    );
}

fn draw_portal(canvas: &mut Canvas, portal: &Portal, color: Color, time: f32) {
    let radius = portal.radius.0;
    draw_link(canvas, portal.from.0, portal.to.0, time, color.light(0.3));
    for (at, spin) in [(portal.from.0, 150.0), (portal.to.0, -150.0)] {
        canvas.glow(at, radius * 2.8, color.light(0.5));
        canvas.sprite_with(sprites::PORTAL, at, radius, clockwise(time * spin), color);
    }
    if let Some(way) = portal.exit_angle.map(|angle| pegnova::math::down(angle.0)) {
        canvas.sprite_with(
            sprites::ARROW,
            portal.to.0 + way * (radius + 13.0),
            8.0,
            facing(way),
            color,
        );
    }
}

fn draw_checkpoints(
    canvas: &mut Canvas,
    rings: &Checkpoints,
    passed: usize,
    time: f32,
    labelled: bool,
) {
    let radius = rings.radius.0;
    for (index, at) in rings.at.iter().map(|at| at.0).enumerate() {
        let (color, fill) = match index.cmp(&passed) {
            std::cmp::Ordering::Less => (GREEN, 0.6),
            std::cmp::Ordering::Equal => (GOLD, 0.16 + 0.07 * (time * 4.0).sin()),
            std::cmp::Ordering::Greater => (STEEL.fade(0.75), 0.08),
        };
        if let Some(next) = rings.at.get(index + 1).filter(|_| index + 1 >= passed) {
            let rim = (next.0 - at).normalize_or_zero() * (radius + 6.0);
            draw_link(canvas, at + rim, next.0 - rim, time, color.light(0.6));
        }
        canvas.ring(at, radius / 2.0, radius, color.fade(fill));
        canvas.sprite_with(
            sprites::CHECKPOINT,
            at,
            radius,
            clockwise(time * 20.0),
            color,
        );
        if labelled {
            canvas.text(
                &(index + 1).to_string(),
                at,
                Style::new(radius.min(30.0), color.mix(INK, 0.6))
                    .centred()
                    .shadowed(),
            );
        }
    }
}

fn draw_catcher(canvas: &mut Canvas, board: &Board, moment: Moment) {
    let Some((mouth, catcher)) = board
        .catcher(moment.ticks())
        .zip(board.def().catcher.as_ref())
    else {
        return;
    };
    let half = catcher.width.0 / 2.0;
    canvas.faded(if board.catcher_is_open() { 1.0 } else { 0.35 }, |canvas| {
        canvas.streak(
            mouth - vec2(0.0, 6.0),
            vec2(half * 1.25, 0.0),
            34.0,
            CYAN.light(0.55),
        );
        canvas.sprite(sprites::CATCHER, mouth, half);
    });
}

pub fn draw_over(canvas: &mut Canvas, board: &Board, moment: Moment) {
    draw_catcher(canvas, board, moment);
    for shockwave in board.shockwaves() {
        canvas.soft_ring(
            shockwave.at,
            shockwave.radius,
            26.0,
            ORANGE.light(1.0 - 0.6 * shockwave.radius / shockwave.reach),
        );
    }
    for missile in board.missiles() {
        let (at, heading) = (
            moment.behind(missile.at, missile.velocity),
            missile.velocity.normalize_or_zero(),
        );
        canvas.streak(at - heading * 42.0, heading * 48.0, 9.0, PINK.light(0.9));
        canvas.sprite_with(sprites::MISSILE, at, 12.0, facing(heading), Color::WHITE);
    }
}
