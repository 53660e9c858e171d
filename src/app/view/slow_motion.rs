//! The slow lean toward a board's last star. It changes how fast ticks run, and never what is in them.

use pegnova::math::{Vec2, nearest_on_segment};
use pegnova::sim::pegs::Board;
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

#[derive(Default)]
pub struct SlowMotion {
    /// From 0 to 1.
    tension: f32,
    pub focus: Vec2,
    closing_seconds: f32,
    linger_seconds: f32,
    won: bool,
}

impl SlowMotion {
    /// Moves on by a frame, and returns a sound to play.
    pub fn update(&mut self, board: &Board, seconds: f32) -> Option<&'static str> {
        let closing = self.closing_in(board);
        let (was_closing, nova) = (self.closing_seconds > 0.0, board.is_finale() && !self.won);
        self.won = board.is_finale();
        self.closing_seconds = if closing {
            self.closing_seconds + seconds
        } else {
            0.0
        };
        self.linger_seconds = if nova {
            LINGER_SECONDS
        } else {
            self.linger_seconds - seconds
        };
        let tense = closing && self.closing_seconds < LONGEST_SECONDS || self.linger_seconds > 0.0;
        self.tension = approach(
            self.tension,
            tense.into(),
            if tense { 9.0 } else { 4.0 },
            seconds,
        );
        match (was_closing, closing) {
            (false, true) => Some(sounds::NEAR_LAST_STAR),
            (true, false) if !self.won && self.tension > 0.5 => Some(sounds::MISSED_LAST_STAR),
            _ => None,
        }
    }

    fn closing_in(&mut self, board: &Board) -> bool {
        let last = |index: usize| {
            board
                .pegs()
                .get(index)
                .is_some_and(|peg| peg.star && peg.hits_left > 0)
        };
        let star = board
            .solids()
            .find(|(index, ..)| board.stars_left() == Some(1) && last(*index));
        let Some((_, star, _)) = star else {
            // A shot may take the last two at once, with no approach.
            if board.is_finale() && !self.won && self.tension < 0.05 {
                self.focus = board.balls().first().map_or(self.focus, |ball| ball.at);
            }
            return false;
        };
        self.focus = star.centre(board.tick());
        board
            .balls()
            .iter()
            .filter(|ball| ball.is_flying())
            .any(|ball| {
                let fall = Vec2::Y * board.def().physics.gravity.0 * AHEAD_SECONDS / 2.0;
                let ahead = ball.at + (ball.velocity + fall) * AHEAD_SECONDS;
                nearest_on_segment(ball.at, ahead, self.focus).distance(self.focus) < NEAR
            })
    }

    /// The share of its usual speed that play goes at.
    pub fn pace(&self) -> f32 {
        1.0 + (SLOWEST_PACE - 1.0) * self.tension
    }

    pub fn zoom(&self) -> f32 {
        1.0 + (CLOSEST_ZOOM - 1.0) * self.tension * self.tension
    }
}
