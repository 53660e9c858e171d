//! A rival's game, played beside the player's own.

use super::{Playback, Replay};
use crate::math::Vec2;
use crate::sim::pegs::Board;
use crate::sim::{Game, Outcome};

/// The most ticks that it runs for each of the player's, to get through the rival's aiming.
const HURRY: u32 = 12;
/// A shot's track has a point for every few ticks, up to a limit.
const TRACK_EVERY_TICKS: u32 = 3;
const MOST_TRACK_POINTS: usize = 600;

/// In a stage or on a voyage it keeps time with the player. On a board it keeps count: it plays
/// each shot as the player launches theirs.
#[derive(Clone)]
pub struct Ghost {
    game: Game,
    playback: Playback,
    end_tick: u32,
    final_score: u64,
    carried_score: u64,
    /// Where the first ball of its latest shot has been.
    track: Vec<Vec2>,
}

impl Ghost {
    pub fn new(replay: &Replay) -> Self {
        Self {
            game: Game::new(&replay.setup),
            playback: replay.input.play(),
            end_tick: replay.end.tick,
            final_score: replay.score_gained(),
            carried_score: replay.end.score - replay.score_gained(),
            track: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn track(&self) -> &[Vec2] {
        &self.track
    }

    /// What it has made so far.
    pub fn score(&self) -> u64 {
        self.game
            .ledger()
            .score()
            .saturating_sub(self.carried_score)
    }

    /// What it will have made at its end.
    pub fn final_score(&self) -> u64 {
        self.final_score
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome() != Outcome::Running || self.game.tick() >= self.end_tick
    }

    /// Call it after each tick of the player's game.
    pub fn keep_up_with(&mut self, own: &Game) {
        let Game::Board(own) = own else {
            self.step();
            return;
        };

        let shots_due = own.shots_played();
        for _ in 0..HURRY {
            let Some(board) = self.game.board() else {
                return;
            };
            let is_behind = board.shots_played() < shots_due;
            if is_behind || !board.is_ready() {
                self.step();
            }
            if !is_behind {
                return;
            }
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }

        let shots_before = self.game.board().map(Board::shots_played);
        self.game.step(self.playback.command(self.game.tick()));

        let Some(board) = self.game.board() else {
            return;
        };
        if shots_before != Some(board.shots_played()) {
            self.track.clear();
        }
        let is_due = board.tick().is_multiple_of(TRACK_EVERY_TICKS);
        if is_due && self.track.len() < MOST_TRACK_POINTS {
            self.track.extend(board.balls().first().map(|ball| ball.at));
        }
    }
}
