//! Draws the launcher with the balls left on its base, and the aim guide.

use pegnova::math::{clockwise, down, vec2};
use pegnova::sim::pegs::{Board, Guide};
use pegnova::theme::sprites;

use super::{Moment, draw_ship};
use crate::app::gfx::{Canvas, Color, Style};
use crate::app::skin::{CYAN, INK, ORANGE, STEEL};

const BASE_RADIUS: f32 = 74.0;
const MOST_SOCKETS: u32 = 10;
const DOT_SPACING: f32 = 15.0;

/// `recoil` is 1 at a launch, and fades to 0.
pub fn draw(canvas: &mut Canvas, board: &Board, moment: Moment, recoil: f32) {
    let (pivot, left) = (board.def().launcher(), board.player().balls_left);
    let base = pivot.with_y(0.0);
    canvas.sprite(sprites::LAUNCHER_BASE, base, BASE_RADIUS);
    let sockets = left.max(board.def().balls.0).min(MOST_SOCKETS);
    for socket in 0..sockets {
        let step = (140.0 / sockets as f32).min(20.0);
        let at =
            base + down(step * ((sockets - 1) as f32 / 2.0 - socket as f32)) * (BASE_RADIUS + 1.0);
        canvas.sprite(sprites::BALL_SOCKET, at, 8.5);
        if socket < left {
            canvas.sprite(sprites::BALL, at, 6.0);
        }
    }
    if left > MOST_SOCKETS {
        canvas.text(
            &format!("×{left}"),
            base + vec2(BASE_RADIUS + 14.0, 18.0),
            Style::new(18.0, INK).shadowed(),
        );
    }

    let ahead = down(board.aim());
    draw_ship(
        canvas,
        pivot - ahead * 9.0 * recoil * recoil,
        20.0,
        180.0 - board.aim(),
        0.0,
        moment.seconds(),
    );
    if board.is_ready() {
        let nose = pivot + ahead * 32.0;
        canvas.glow(nose, 20.0, CYAN.light(0.7));
        super::draw_charge(
            canvas,
            base,
            BASE_RADIUS + 18.0,
            nose,
            board.player().charge(),
        );
        if board.player().ledger.hyper() {
            canvas.glow(nose, 46.0, ORANGE.light(0.9));
            canvas.sprite_with(
                sprites::FIREBALL,
                nose,
                7.0,
                clockwise(moment.seconds() * 300.0),
                Color::WHITE,
            );
        }
    }
}

pub fn draw_guide(canvas: &mut Canvas, guide: &Guide, moment: Moment) {
    let mut until_dot = (moment.seconds() * 2.0).fract() * DOT_SPACING;
    for step in guide.points.windows(2) {
        let (way, length) = (step[1] - step[0]).normalize_and_length();
        // A longer step is the jump through a portal.
        while until_dot < length && length < 20.0 {
            canvas.sprite_with(
                sprites::GUIDE_DOT,
                step[0] + way * until_dot,
                2.3,
                vec2(1.0, 0.0),
                Color::WHITE,
            );
            until_dot += DOT_SPACING;
        }
        until_dot = (until_dot - length).max(0.0);
    }
    if let (Some(end), Some(_)) = (guide.points.last(), guide.contact) {
        let radius = guide.radius;
        canvas.glow(*end, radius * 2.6, CYAN.light(0.4));
        canvas.ring(*end, radius, 1.8, STEEL.mix(INK, 0.7));
    }
}
