//! A rival's ghost: their ship in a stage, and their shot on a board.

use pegnova::replay::Ghost;
use pegnova::sim::LevelView;
use pegnova::sim::pegs::Board;

use super::ship::{draw_ship, sprite_of};
use super::stage::SHIP_RADIUS;
use crate::app::gfx::Canvas;
use crate::app::skin::{INK, VIOLET};

/// It is faint enough that no bullet hides behind it.
const SHIP_OPACITY: f32 = 0.35;

pub fn draw_ghost(canvas: &mut Canvas, ghost: &Ghost) {
    match ghost.game().level() {
        LevelView::Board(board) => draw_shot(canvas, ghost, board),
        LevelView::Stage(_) if ghost.is_over() => {}
        LevelView::Stage(stage) => {
            let player = stage.player();
            let ship = &player.ship;
            let sprite = sprite_of(player);

            canvas.glow(ship.at, 2.2 * SHIP_RADIUS, VIOLET.light(0.5));
            canvas.faded(SHIP_OPACITY, |canvas| {
                draw_ship(canvas, sprite, ship.at, SHIP_RADIUS, ship.aim, 0.0, 0.0);
            });
        }
    }
}

fn draw_shot(canvas: &mut Canvas, ghost: &Ghost, board: &Board) {
    for step in ghost.track().windows(2) {
        canvas.soft_line(step[0], step[1], 3.0, VIOLET.fade(0.45));
    }

    for ball in board.balls() {
        canvas.glow(ball.at, 3.0 * ball.radius, VIOLET.light(0.5));
        canvas.ring(ball.at, ball.radius, 2.0, VIOLET.mix(INK, 0.5));
    }
}
