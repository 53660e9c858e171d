//! Draws the balls in play, each with its trail and the marks of its powerups.

use std::collections::BTreeMap;

use pegnova::math::{Vec2, clockwise};
use pegnova::sim::pegs::{Ball, Board};
use pegnova::theme::sprites;

use super::moment::Moment;
use super::trail::draw_trail;
use super::{JUMP_DISTANCE, facing};
use crate::app::gfx::{Canvas, Color};
use crate::app::skin::{CYAN, GOLD, ORANGE};

/// How many ticks of a ball's flight its trail shows.
const TRAIL_TICKS: usize = 22;
/// How often a ball with several powerups goes on to the mark of the next.
const MARKS_PER_SECOND: f32 = 1.5;
/// A laser that would cost a bomb shows its sights once no more than this many pegs are needed.
const BOMB_SIGHTS_QUOTA: u32 = 5;

/// Where each ball has lately been.
#[derive(Default)]
pub struct Trails {
    /// By the ball's id, oldest place first.
    places: BTreeMap<u32, Vec<Vec2>>,
}

impl Trails {
    /// Call it after each tick.
    pub fn follow(&mut self, board: &Board) {
        let is_in_play = |id: u32| board.balls().iter().any(|ball| ball.id == id);
        self.places.retain(|id, _| is_in_play(*id));

        for ball in board.balls() {
            let trail = self.places.entry(ball.id).or_default();
            if let Some(last) = trail.last()
                && last.distance(ball.previous) > JUMP_DISTANCE
            {
                trail.clear();
            }

            let too_old = trail.len().saturating_sub(TRAIL_TICKS);
            trail.drain(..too_old);
            trail.push(ball.previous);
        }
    }

    /// The places that a ball has come through, up to where it is `now`.
    fn leading_to(&self, ball: &Ball, now: Vec2) -> Vec<Vec2> {
        match self.places.get(&ball.id) {
            Some(earlier) => [earlier.as_slice(), &[now]].concat(),
            None => vec![now],
        }
    }
}

pub fn draw(canvas: &mut Canvas, board: &Board, trails: &Trails, moment: Moment) {
    if let Some(ball) = board.balls().iter().find(|ball| board.can_fire_laser(ball)) {
        let at = moment.between(ball.previous, ball.at);
        draw_laser_sights(canvas, board, ball, at);
    }

    for ball in board.balls() {
        let at = moment.between(ball.previous, ball.at);
        let color = light_color(board, ball);

        let trail = trails.leading_to(ball, at);
        let trail_scale = if ball.powers.burning { 1.8 } else { 1.0 };
        draw_trail(canvas, &trail, ball.radius * trail_scale, color);

        let brightness = if ball.powers.hits > 1 { 0.9 } else { 0.45 };
        canvas.glow(at, ball.radius * 3.5, color.light(brightness));

        if ball.powers.burning {
            draw_fireball(canvas, ball, at, moment);
        } else {
            draw_mark(canvas, ball, at, moment);
            canvas.sprite(sprites::BALL, at, ball.radius);
        }
    }
}

/// The colour of a ball's trail and glow.
fn light_color(board: &Board, ball: &Ball) -> Color {
    if ball.powers.burning {
        ORANGE
    } else if board.is_finale() {
        GOLD
    } else {
        CYAN
    }
}

fn draw_fireball(canvas: &mut Canvas, ball: &Ball, at: Vec2, moment: Moment) {
    let turn = clockwise(moment.seconds() * 700.0);
    canvas.glow(at, ball.radius * 7.0, ORANGE.light(0.8));
    canvas.sprite_with(sprites::FIREBALL, at, ball.radius, turn, Color::WHITE);
}

/// All the marks on one ball would be a blur, so they show one at a time.
fn draw_mark(canvas: &mut Canvas, ball: &Ball, at: Vec2, moment: Moment) {
    let marks = &ball.powers.gun.traits.marks;
    if marks.is_empty() || !ball.is_flying() {
        return;
    }

    let changes = (moment.seconds() * MARKS_PER_SECOND) as usize;
    let mark = &marks[(ball.id as usize + changes) % marks.len()];

    let heading = ball.velocity.normalize_or(Vec2::Y);
    let behind = at - heading * ball.radius * 0.5;
    canvas.sprite_with(mark, behind, ball.radius, facing(heading), Color::WHITE);
}

/// Faint lines to what the laser would destroy right now.
///
/// A laser that would cost a bomb shows only those that would take one of the last pegs needed.
fn draw_laser_sights(canvas: &mut Canvas, board: &Board, ball: &Ball, at: Vec2) {
    for (end, peg) in board.laser_reach(at) {
        let is_required = peg.is_some_and(|peg| board.is_required(peg));
        let is_worth_a_bomb = is_required && board.quota().left <= BOMB_SIGHTS_QUOTA;
        if !ball.laser_ready && !is_worth_a_bomb {
            continue;
        }

        let line_brightness = if is_required { 0.6 } else { 0.16 };
        let end_brightness = if is_required { 1.0 } else { 0.0 };
        canvas.line(at, end, 1.4, CYAN.light(line_brightness));
        canvas.glow(end, 14.0, CYAN.light(end_brightness));
    }
}
