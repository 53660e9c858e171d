//! Draws the balls in play, each with its trail and the marks of its powerups.

use pegnova::theme::sprites;
use std::collections::BTreeMap;

use pegnova::math::{Vec2, clockwise};
use pegnova::sim::pegs::{Ball, Board};

use super::{Moment, draw_trail, facing};
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, GOLD, ORANGE};

/// How many ticks of a ball's flight its trail shows.
const TRAIL_TICKS: usize = 22;
/// A longer step than this is a jump, which leaves no trail.
const JUMP_DISTANCE: f32 = 20.0;

/// Where each ball has lately been, by its id.
#[derive(Default)]
pub struct Trails(BTreeMap<u32, Vec<Vec2>>);

impl Trails {
    /// Call it after each tick.
    pub fn follow(&mut self, board: &Board) {
        self.0
            .retain(|id, _| board.balls().iter().any(|ball| ball.id == *id));
        for ball in board.balls() {
            let trail = self.0.entry(ball.id).or_default();
            if trail
                .last()
                .is_some_and(|last| last.distance(ball.previous) > JUMP_DISTANCE)
            {
                trail.clear();
            }
            trail.drain(..trail.len().saturating_sub(TRAIL_TICKS));
            trail.push(ball.previous);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, moment: Moment) {
        if let Some(ball) = board.balls().iter().find(|ball| board.can_fire_laser(ball)) {
            draw_laser_sights(canvas, board, ball, moment.between(ball.previous, ball.at));
        }
        for ball in board.balls() {
            let at = moment.between(ball.previous, ball.at);
            let color = match () {
                () if ball.powers.burning => ORANGE,
                () if board.is_finale() => GOLD,
                () => CYAN,
            };
            let trail = [self.0.get(&ball.id).map_or(&[][..], Vec::as_slice), &[at]].concat();
            draw_trail(
                canvas,
                &trail,
                ball.radius * if ball.powers.burning { 1.8 } else { 1.0 },
                color,
            );
            canvas.glow(
                at,
                ball.radius * 3.5,
                color.light(if ball.powers.hits > 1 { 0.9 } else { 0.45 }),
            );
            draw_ball(canvas, ball, at, moment);
        }
    }
}

fn draw_ball(canvas: &mut Canvas, ball: &Ball, at: Vec2, moment: Moment) {
    if ball.powers.burning {
        canvas.glow(at, ball.radius * 7.0, ORANGE.light(0.8));
        return canvas.sprite_with(
            sprites::FIREBALL,
            at,
            ball.radius,
            clockwise(moment.seconds() * 700.0),
            Color::WHITE,
        );
    }
    // All the marks on one ball would be a blur, so they take turns.
    let marks = &ball.powers.gun.traits.marks;
    let mark =
        marks.get((ball.id as usize + (moment.seconds() * 1.5) as usize) % marks.len().max(1));
    if let Some(mark) = mark.filter(|_| ball.is_flying()) {
        let way = ball.velocity.normalize_or(Vec2::Y);
        canvas.sprite_with(
            mark,
            at - way * ball.radius * 0.5,
            ball.radius,
            facing(way),
            Color::WHITE,
        );
    }
    canvas.sprite(sprites::BALL, at, ball.radius);
}

/// Faint lines to what the laser would destroy right now. A bomb shows only those that would take a star.
fn draw_laser_sights(canvas: &mut Canvas, board: &Board, ball: &Ball, at: Vec2) {
    for (end, peg) in board.laser_reach(at) {
        let telling = peg.is_some_and(|peg| board.is_required(peg));
        if ball.laser_ready || telling && board.quota().left <= 5 {
            canvas.line(at, end, 1.4, CYAN.light(if telling { 0.6 } else { 0.16 }));
            canvas.glow(end, 14.0, CYAN.light(f32::from(telling)));
        }
    }
}
