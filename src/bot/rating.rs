//! How hard a level is, measured by having a bot play it.

use super::pacing::Pacing;
use std::cmp::Reverse;

use serde::Serialize;

use super::shot::pegs_hit;
use super::{BotKind, Picks, Skill};
use crate::math::seconds;
use crate::sim::pegs::Board;
use crate::sim::{Game, Outcome, Setup};

/// How many of a board's hardest pegs a rating lists.
const MOST_HARDEST_PEGS: usize = 8;

/// The results of a series of games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The level's id.
    pub level: String,
    pub games: u32,
    pub wins: u32,
    /// From 0 to 1.
    pub win_rate: f64,
    pub median_score: u64,
    /// Of the games that were won. A good place for a board's par.
    pub median_winning_score: Option<u64>,
    pub median_seconds: f32,
    pub median_winning_seconds: Option<f32>,
    /// On a board: how many pegs it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs: Option<usize>,
    /// On a board: how many pegs that had to be lit were left on average.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_pegs_left: Option<f64>,
    /// On a board: the pegs that were most often left after a loss, worst first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest_pegs: Option<Vec<usize>>,
    /// In a stage: deaths in the average game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_deaths: Option<f64>,
    /// In a stage, up to its boss: the share of seconds in which no enemy fired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiet_share: Option<f64>,
    /// In a stage, up to its boss: the enemies destroyed in a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kills_per_second: Option<f64>,
    /// On a voyage: how many stops the average run reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_stops: Option<f64>,
}

/// Plays seeds 0 to `games` − 1, telling `progress` how many are done.
pub fn rate(setup: &Setup, skill: Skill, games: u32, progress: impl FnMut(u32)) -> Rating {
    BotKind::from(skill).rate(setup, games, progress)
}

impl BotKind {
    /// Plays seeds 0 to `games` − 1, telling `progress` how many are done.
    pub fn rate(self, setup: &Setup, games: u32, progress: impl FnMut(u32)) -> Rating {
        self.rate_picking(self.usual_picks(), setup, games, progress)
    }

    /// The same, with this way of making the choices of a voyage.
    #[doc(hidden)]
    pub fn rate_picking(
        self,
        picks: Picks,
        setup: &Setup,
        games: u32,
        mut progress: impl FnMut(u32),
    ) -> Rating {
        let mut results = Results::default();

        for seed in 0..games {
            let seeded = Setup {
                seed: seed.into(),
                ..setup.clone()
            };
            results.pacing.start_game();
            let recording =
                self.play_watching(seeded, picks, |events| results.pacing.follow(events));

            results.add(recording.game());
            progress(seed + 1);
        }
        results.into_rating(&setup.content.id)
    }
}

/// The scores and lengths of some games.
#[derive(Default)]
struct Sample {
    scores: Vec<u64>,
    ticks: Vec<u32>,
}

impl Sample {
    fn add(&mut self, game: &Game) {
        self.scores.push(game.ledger().score());
        self.ticks.push(game.tick());
    }

    fn count(&self) -> u32 {
        self.scores.len() as u32
    }

    fn median_score(&self) -> Option<u64> {
        median(&self.scores)
    }

    /// To the nearest second.
    fn median_seconds(&self) -> Option<f32> {
        median(&self.ticks).map(|ticks| seconds(ticks).round())
    }
}

/// What the games so far add up to.
#[derive(Default)]
struct Results {
    played: Sample,
    won: Sample,
    /// On a board: for each peg, in how many games it had to be lit and was not.
    times_left: Vec<u32>,
    /// In a stage: the deaths in all games.
    deaths: u32,
    pacing: Pacing,
    /// On a voyage: the stops reached in all games.
    stops: u32,
}

impl Results {
    fn add(&mut self, game: &Game) {
        self.played.add(game);
        if game.outcome() == Outcome::Won {
            self.won.add(game);
        }

        match game {
            Game::Board(board) => self.count_pegs_left(board),
            Game::Stage(stage) => self.deaths += stage.player().tally.hits_taken,
            Game::Voyage(voyage) => self.stops += voyage.journey().route.len() as u32,
        }
    }

    fn count_pegs_left(&mut self, board: &Board) {
        self.times_left.resize(board.pegs().len(), 0);
        for (index, peg) in board.pegs().iter().enumerate() {
            if peg.hits_left > 0 && board.is_required(index) {
                self.times_left[index] += 1;
            }
        }
    }

    fn hardest_pegs(&self) -> Vec<usize> {
        let mut pegs: Vec<usize> = (0..self.times_left.len())
            .filter(|&peg| self.times_left[peg] > 0)
            .collect();
        pegs.sort_by_key(|&peg| Reverse(self.times_left[peg]));
        pegs.truncate(MOST_HARDEST_PEGS);
        pegs
    }

    fn into_rating(self, level: &str) -> Rating {
        let games = self.played.count();
        let wins = self.won.count();
        let per_game = |total: u32| f64::from(total) / f64::from(games.max(1));

        let mut rating = Rating {
            level: level.into(),
            games,
            wins,
            win_rate: per_game(wins),
            median_score: self.played.median_score().unwrap_or_default(),
            median_winning_score: self.won.median_score(),
            median_seconds: self.played.median_seconds().unwrap_or_default(),
            median_winning_seconds: self.won.median_seconds(),
            pegs: None,
            mean_pegs_left: None,
            hardest_pegs: None,
            mean_deaths: None,
            quiet_share: None,
            kills_per_second: None,
            mean_stops: None,
        };

        if !self.times_left.is_empty() {
            rating.pegs = Some(self.times_left.len());
            rating.mean_pegs_left = Some(per_game(self.times_left.iter().sum()));
            rating.hardest_pegs = Some(self.hardest_pegs());
        } else if self.stops > 0 {
            rating.mean_stops = Some(per_game(self.stops));
        } else {
            rating.mean_deaths = Some(per_game(self.deaths));
            rating.quiet_share = self.pacing.quiet_share();
            rating.kills_per_second = self.pacing.kills_per_second();
        }
        rating
    }
}

/// The middle value, or the higher of the two in the middle.
fn median<T: Ord + Copy>(values: &[T]) -> Option<T> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied()
}

/// The pegs that no single shot from here touches, trying every `step_degrees`.
pub fn unreached_pegs(board: &Board, step_degrees: f32) -> Vec<usize> {
    let limit = board.def().physics.aim_limit.0;
    let last_shot = (2.0 * limit / step_degrees) as u32;

    let mut reached: Vec<bool> = board.pegs().iter().map(|peg| peg.hits_left == 0).collect();
    for shot in 0..=last_shot {
        let angle = shot as f32 * step_degrees - limit;
        for peg in pegs_hit(board, angle) {
            reached[peg] = true;
        }
    }

    (0..reached.len()).filter(|&peg| !reached[peg]).collect()
}
