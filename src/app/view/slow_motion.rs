//! The slow lean toward a board's last star.
//!
//! It changes how fast ticks run, and never what is in them.

use pegnova::math::{Vec2, nearest_on_segment};
use pegnova::sim::pegs::{Ball, Board};
use pegnova::theme::sounds;

use crate::app::ui::approach;

const SLOWEST_PACE: f32 = 0.22;
const CLOSEST_ZOOM: f32 = 1.9;
/// A ball is closing in if it would pass this near the star within this much play.
const NEAR: f32 = 38.0;
const AHEAD_SECONDS: f32 = 0.26;
/// How long the view lingers on the nova.
const LINGER_SECONDS: f32 = 1.1;
/// A ball that rattles about beside the star does not hold the game up for longer than this.
const LONGEST_SECONDS: f32 = 2.5;

/// Tension builds faster than it eases.
const BUILD_RATE: f32 = 9.0;
const EASE_RATE: f32 = 4.0;
/// Below this tension, the view has not begun to lean.
const SLACK_TENSION: f32 = 0.05;
/// A miss is heard only if the tension had risen above this.
const NEAR_MISS_TENSION: f32 = 0.5;

#[derive(Default)]
pub struct SlowMotion {
    /// From 0, at the usual pace, to 1, at the slowest and closest.
    tension: f32,
    /// The place on the field that the view leans toward.
    pub focus: Vec2,
    /// How long a ball has been closing in on the star.
    closing_seconds: f32,
    /// How much longer the view stays on the nova.
    linger_seconds: f32,
    /// The finale had begun by the last update.
    won: bool,
}

impl SlowMotion {
    /// Moves on by a frame, and returns a sound to play.
    pub fn update(&mut self, board: &Board, seconds: f32) -> Option<&'static str> {
        let has_just_won = board.is_finale() && !self.won;
        self.won = board.is_finale();

        let star = last_star(board);
        if let Some(star) = star {
            self.focus = star;
        } else if has_just_won
            && self.tension < SLACK_TENSION
            && let Some(ball) = board.balls().first()
        {
            // A shot may take the last two at once, with no approach.
            self.focus = ball.at;
        }

        let was_closing = self.closing_seconds > 0.0;
        let is_closing = star.is_some_and(|star| is_any_ball_closing(board, star));
        if is_closing {
            self.closing_seconds += seconds;
        } else {
            self.closing_seconds = 0.0;
        }

        if has_just_won {
            self.linger_seconds = LINGER_SECONDS;
        } else {
            self.linger_seconds -= seconds;
        }

        let is_in_suspense = is_closing && self.closing_seconds < LONGEST_SECONDS;
        self.tension = if is_in_suspense || self.linger_seconds > 0.0 {
            approach(self.tension, 1.0, BUILD_RATE, seconds)
        } else {
            approach(self.tension, 0.0, EASE_RATE, seconds)
        };

        let is_near_miss = !self.won && self.tension > NEAR_MISS_TENSION;
        match (was_closing, is_closing) {
            (false, true) => Some(sounds::NEAR_LAST_STAR),
            (true, false) if is_near_miss => Some(sounds::MISSED_LAST_STAR),
            _ => None,
        }
    }

    /// The share of its usual speed that play goes at.
    pub fn pace(&self) -> f32 {
        1.0 + (SLOWEST_PACE - 1.0) * self.tension
    }

    pub fn zoom(&self) -> f32 {
        1.0 + (CLOSEST_ZOOM - 1.0) * self.tension * self.tension
    }
}

/// Where the last star is, if just one is left.
fn last_star(board: &Board) -> Option<Vec2> {
    if board.stars_left() != Some(1) {
        return None;
    }

    // The pegs are the first solids, in the same order.
    for (peg, solid) in board.pegs().iter().zip(board.solids()) {
        if peg.star && peg.hits_left > 0 {
            return Some(solid.centre(board.tick()));
        }
    }
    None
}

fn is_any_ball_closing(board: &Board, star: Vec2) -> bool {
    // What gravity adds to a ball's mean velocity over the time looked ahead.
    let fall = Vec2::Y * board.def().physics.gravity.0 * AHEAD_SECONDS / 2.0;

    let is_closing = |ball: &Ball| {
        let ahead = ball.at + (ball.velocity + fall) * AHEAD_SECONDS;
        let nearest = nearest_on_segment(ball.at, ahead, star);
        ball.is_flying() && nearest.distance(star) < NEAR
    };
    board.balls().iter().any(is_closing)
}
