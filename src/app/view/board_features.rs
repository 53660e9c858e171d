//! Draws the parts of a board that are not solid.

use std::cmp::Ordering;

use pegnova::content::board::{Checkpoints, Pickup, Portal, Well};
use pegnova::math::{Vec2, clockwise, down, vec2};
use pegnova::sim::pegs::{Board, Missile, Role, Shockwave, Solid};
use pegnova::theme::sprites;

use super::moment::Moment;
use super::{Labels, facing};
use crate::app::gfx::{Canvas, Color, Style};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, PINK, STEEL};

/// The two ends of a portal share a colour, and each portal takes the next.
const PORTAL_COLORS: [Color; 3] = [
    Color::hex(0x3d_f0_d0),
    Color::hex(0xff_b0_4a),
    Color::hex(0xd8_e4_ff),
];
const LINK_DOT_SPACING: f32 = 16.0;
/// How many dots mark one lap of a moving peg.
const ROUTE_DOTS: u32 = 72;
const WELL_RINGS: u32 = 5;
const SILO_SPACING: f32 = 90.0;

/// Draws what lies under the solids.
pub(super) fn draw_under(canvas: &mut Canvas, board: &Board, moment: Moment, labels: Labels) {
    let def = board.def();
    let features = board.features();
    let time = moment.seconds();

    draw_routes(canvas, board);
    for well in &def.wells {
        draw_well(canvas, well, time);
    }
    for (index, portal) in def.portals.iter().enumerate() {
        let color = PORTAL_COLORS[index % PORTAL_COLORS.len()];
        draw_portal(canvas, portal, color, time);
    }
    for (index, button) in def.buttons.iter().enumerate() {
        for gate in gates_of(board, index) {
            draw_link(canvas, button.at.0, gate.centre(0), time, GOLD.light(0.8));
        }
    }
    if let Some(rings) = &def.checkpoints {
        draw_checkpoints(canvas, rings, features.checkpoints_passed, time, labels);
    }
    for (index, pickup) in def.pickups.iter().enumerate() {
        if !features.pickups_taken[index] {
            draw_pickup(canvas, pickup, time);
        }
    }
    if def.missiles.is_some() {
        draw_silos(canvas, def.size.0);
    }
}

/// Draws what lies over the solids and the balls.
pub fn draw_over(canvas: &mut Canvas, board: &Board, moment: Moment) {
    draw_catcher(canvas, board, moment);
    for shockwave in board.shockwaves() {
        draw_shockwave(canvas, shockwave);
    }
    for missile in board.missiles() {
        draw_missile(canvas, missile, moment);
    }
}

/// The gates that a button would still open.
pub fn gates_of(board: &Board, button: usize) -> impl Iterator<Item = &Solid> {
    let def = board.def();
    let is_opened = move |solid: &Solid| match solid.role {
        Role::Gate { entry } => def.gates[entry].id == def.buttons[button].opens,
        _ => false,
    };
    standing_solids(board).filter(move |solid| is_opened(solid))
}

fn standing_solids(board: &Board) -> impl Iterator<Item = &Solid> {
    board.standing_solids().map(|(_, solid)| solid)
}

/// Dots that creep from one place to another, to show that they are linked.
fn draw_link(canvas: &mut Canvas, from: Vec2, to: Vec2, time: f32, color: Color) {
    let count = (from.distance(to) / LINK_DOT_SPACING).ceil();
    let creep = (time * 1.5).fract();

    for dot in 0..count as u32 {
        let at = from.lerp(to, (dot as f32 + creep) / count);
        canvas.glow(at, 3.5, color);
    }
}

/// Marks the way that each entry of moving pegs takes, if it only spins or only follows a path.
fn draw_routes(canvas: &mut Canvas, board: &Board) {
    let mut last_role = None;
    for solid in standing_solids(board) {
        let Some(motion) = &solid.placed.motion else {
            continue;
        };
        let period = match (&motion.spin, &motion.path) {
            (Some(spin), None) => spin.period,
            (None, Some(route)) => route.period,
            _ => continue,
        };

        // The pegs of one entry come together and share a role, and the first stands for them all.
        if last_role != Some(solid.role) {
            draw_route(canvas, solid, period.ticks());
            last_role = Some(solid.role);
        }
    }
}

fn draw_route(canvas: &mut Canvas, solid: &Solid, period_ticks: u32) {
    for dot in 0..ROUTE_DOTS {
        let tick = f64::from(period_ticks * dot) / f64::from(ROUTE_DOTS);
        let at = solid.pose(tick).apply(solid.placed.shape.centre());
        canvas.glow(at, 3.0, STEEL.light(0.4));
    }
}

/// Rings fall into the dark of a well that pulls. One that pushes is pale, with arrows that point out.
fn draw_well(canvas: &mut Canvas, well: &Well, time: f32) {
    let at = well.at.0;
    let radius = well.radius.0;
    let pushes = well.strength.0 < 0.0;

    let shade = if pushes {
        CYAN.light(0.22)
    } else {
        Color::hex(0).fade(0.85)
    };
    canvas.glow(at, radius * 1.3, shade);
    canvas.ring(at, radius, 1.2, STEEL.light(0.16));

    for ring in 0..WELL_RINGS {
        let age = (ring as f32 / WELL_RINGS as f32 + time * 0.28).fract();
        let spread = if pushes { age } else { 1.0 - age * age };
        let brightness = 1.5 * age * (1.0 - age);
        let color = CYAN.mix(ORANGE, 1.0 - spread).light(brightness);
        canvas.ring(at, radius * spread, 1.6, color);
    }

    if pushes {
        for spoke in 0..6 {
            let way = down(60.0 * spoke as f32);
            canvas.sprite_with(sprites::ARROW, at + way * 28.0, 7.0, facing(way), CYAN);
        }
    }

    let turn = clockwise(time * 140.0);
    canvas.sprite_with(sprites::WELL, at, 17.0, turn, Color::WHITE);
}

fn draw_portal(canvas: &mut Canvas, portal: &Portal, color: Color, time: f32) {
    let entrance = portal.from.0;
    let exit = portal.to.0;
    let radius = portal.radius.0;

    draw_link(canvas, entrance, exit, time, color.light(0.3));
    for (at, degrees_a_second) in [(entrance, 150.0), (exit, -150.0)] {
        let turn = clockwise(time * degrees_a_second);
        canvas.glow(at, radius * 2.8, color.light(0.5));
        canvas.sprite_with(sprites::PORTAL, at, radius, turn, color);
    }

    if let Some(angle) = portal.exit_angle {
        let heading = down(angle.0);
        let at = exit + heading * (radius + 13.0);
        canvas.sprite_with(sprites::ARROW, at, 8.0, facing(heading), color);
    }
}

/// Those passed are green, the next pulses in gold, and the rest are dim.
fn draw_checkpoints(
    canvas: &mut Canvas,
    rings: &Checkpoints,
    passed: usize,
    time: f32,
    labels: Labels,
) {
    let radius = rings.radius.0;
    let turn = clockwise(time * 20.0);

    for (index, place) in rings.at.iter().enumerate() {
        let at = place.0;
        let number = index + 1;
        let (color, fill_opacity) = match index.cmp(&passed) {
            Ordering::Less => (GREEN, 0.6),
            Ordering::Equal => (GOLD, 0.16 + 0.07 * (time * 4.0).sin()),
            Ordering::Greater => (STEEL.fade(0.75), 0.08),
        };

        // A link shows until the ring that it leads to is passed.
        if number >= passed
            && let Some(next) = rings.at.get(index + 1)
        {
            let to_rim = (next.0 - at).normalize_or_zero() * (radius + 6.0);
            draw_link(canvas, at + to_rim, next.0 - to_rim, time, color.light(0.6));
        }

        canvas.ring(at, radius / 2.0, radius, color.fade(fill_opacity));
        canvas.sprite_with(sprites::CHECKPOINT, at, radius, turn, color);

        if labels == Labels::Shown {
            let style = Style::new(radius.min(30.0), color.mix(INK, 0.6));
            canvas.text(&number.to_string(), at, style.centred().shadowed());
        }
    }
}

fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, time: f32) {
    let bob = 2.5 * (time * 2.2).sin();
    let sway = clockwise(9.0 * (time * 1.7).sin());
    let at = pickup.at.0 + vec2(0.0, bob);
    let radius = pickup.radius.0;

    canvas.glow(at, radius * 3.6, GOLD.light(0.55));
    canvas.sprite_with(sprites::PICKUP, at, radius * 0.9, sway, Color::WHITE);
}

/// A column of missile silos down each side of the field.
fn draw_silos(canvas: &mut Canvas, field_size: Vec2) {
    let rows = (field_size.y / SILO_SPACING) as u32;

    for (x, turn) in [(0.0, Vec2::X), (field_size.x, Vec2::NEG_X)] {
        for row in 1..rows {
            let at = vec2(x, SILO_SPACING * row as f32);
            canvas.sprite_with(sprites::MISSILE_SILO, at, 13.0, turn, Color::WHITE);
        }
    }
}

fn draw_catcher(canvas: &mut Canvas, board: &Board, moment: Moment) {
    let Some(catcher) = &board.def().catcher else {
        return;
    };
    let Some(mouth) = board.catcher(moment.ticks()) else {
        return;
    };

    let half_width = catcher.width.0 / 2.0;
    let opacity = if board.catcher_is_open() { 1.0 } else { 0.35 };
    canvas.faded(opacity, |canvas| {
        let reach = vec2(half_width * 1.25, 0.0);
        canvas.streak(mouth - vec2(0.0, 6.0), reach, 34.0, CYAN.light(0.55));
        canvas.sprite(sprites::CATCHER, mouth, half_width);
    });
}

fn draw_shockwave(canvas: &mut Canvas, shockwave: &Shockwave) {
    let brightness = 1.0 - 0.6 * shockwave.radius / shockwave.reach;
    let color = ORANGE.light(brightness);
    canvas.soft_ring(shockwave.at, shockwave.radius, 26.0, color);
}

fn draw_missile(canvas: &mut Canvas, missile: &Missile, moment: Moment) {
    let at = moment.behind(missile.at, missile.velocity);
    let heading = missile.velocity.normalize_or_zero();
    let exhaust = at - heading * 42.0;

    canvas.streak(exhaust, heading * 48.0, 9.0, PINK.light(0.9));
    canvas.sprite_with(sprites::MISSILE, at, 12.0, facing(heading), Color::WHITE);
}
