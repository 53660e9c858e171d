//! Draws the launcher with the balls left on its base, and the aim guide.

use pegnova::math::{Vec2, clockwise, down, vec2};
use pegnova::sim::pegs::{Board, Guide};
use pegnova::theme::sprites;

use super::JUMP_DISTANCE;
use super::moment::Moment;
use super::ship::{draw_charge, draw_ship, sprite_of};
use crate::app::gfx::{Canvas, Color, Style};
use crate::app::skin::{CYAN, INK, ORANGE, STEEL};

const BASE_RADIUS: f32 = 74.0;
const SHIP_RADIUS: f32 = 20.0;
/// How far a launch pushes the ship back.
const RECOIL_DISTANCE: f32 = 9.0;

/// More balls than this are given as a number too.
const MOST_SOCKETS: u32 = 10;
/// The sockets share this much of the base's rim, unless that would set them too far apart.
const SOCKET_FAN_DEGREES: f32 = 140.0;
const WIDEST_SOCKET_DEGREES: f32 = 20.0;

const GUIDE_DOT_SPACING: f32 = 15.0;

/// `recoil` is 1 at a launch, and fades to 0.
pub fn draw(canvas: &mut Canvas, board: &Board, moment: Moment, recoil: f32) {
    let pivot = board.def().launcher();
    let base = pivot.with_y(0.0);
    canvas.sprite(sprites::LAUNCHER_BASE, base, BASE_RADIUS);
    draw_balls_left(canvas, board, base);

    let time = moment.seconds();
    let ahead = down(board.aim());
    let ship = pivot - ahead * RECOIL_DISTANCE * recoil * recoil;
    let degrees_from_up = 180.0 - board.aim();
    draw_ship(
        canvas,
        sprite_of(board.player()),
        ship,
        SHIP_RADIUS,
        degrees_from_up,
        0.0,
        time,
    );

    if !board.is_ready() {
        return;
    }

    let player = board.player();
    let nose = pivot + ahead * 32.0;
    canvas.glow(nose, 20.0, CYAN.light(0.7));
    draw_charge(canvas, base, BASE_RADIUS + 18.0, nose, player.charge());

    if player.ledger.hyper() {
        let turn = clockwise(time * 300.0);
        canvas.glow(nose, 46.0, ORANGE.light(0.9));
        canvas.sprite_with(sprites::FIREBALL, nose, 7.0, turn, Color::WHITE);
    }
}

/// A fan of sockets around the base, with a ball in one for each that is left.
fn draw_balls_left(canvas: &mut Canvas, board: &Board, base: Vec2) {
    let balls_left = board.player().balls_left;
    let sockets = balls_left.max(board.def().balls.0).min(MOST_SOCKETS);
    let degrees_apart = (SOCKET_FAN_DEGREES / sockets as f32).min(WIDEST_SOCKET_DEGREES);

    for socket in 0..sockets {
        let from_middle = (sockets - 1) as f32 / 2.0 - socket as f32;
        let at = base + down(degrees_apart * from_middle) * (BASE_RADIUS + 1.0);

        canvas.sprite(sprites::BALL_SOCKET, at, 8.5);
        if socket < balls_left {
            canvas.sprite(sprites::BALL, at, 6.0);
        }
    }

    if balls_left > MOST_SOCKETS {
        let at = base + vec2(BASE_RADIUS + 14.0, 18.0);
        let style = Style::new(18.0, INK).shadowed();
        canvas.text(&format!("×{balls_left}"), at, style);
    }
}

/// Dots that creep along the way that a ball would take, and a ring where it would strike.
pub fn draw_guide(canvas: &mut Canvas, guide: &Guide, moment: Moment) {
    let creep = (moment.seconds() * 2.0).fract();
    let mut until_dot = creep * GUIDE_DOT_SPACING;

    for ends in guide.points.windows(2) {
        let (heading, length) = (ends[1] - ends[0]).normalize_and_length();
        if length < JUMP_DISTANCE {
            while until_dot < length {
                canvas.sprite(sprites::GUIDE_DOT, ends[0] + heading * until_dot, 2.3);
                until_dot += GUIDE_DOT_SPACING;
            }
        }
        until_dot = (until_dot - length).max(0.0);
    }

    if guide.contact.is_some()
        && let Some(&end) = guide.points.last()
    {
        canvas.glow(end, guide.radius * 2.6, CYAN.light(0.4));
        canvas.ring(end, guide.radius, 1.8, STEEL.mix(INK, 0.7));
    }
}
