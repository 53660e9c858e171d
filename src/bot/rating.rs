//! How hard a level is, measured by having a bot play it.

use serde::Serialize;

use super::aimer::ShotPlan;
use super::{Skill, play};
use crate::math::seconds;
use crate::sim::pegs::Board;
use crate::sim::{Game, Outcome, Setup};

/// The results of a run of games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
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
    /// On a board: how many pegs it has, and how many that had to be cleared were left on average.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_pegs_left: Option<f64>,
    /// On a board: the pegs that were most often left after a loss, worst first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest_pegs: Option<Vec<usize>>,
    /// In a stage: deaths in the average game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_deaths: Option<f64>,
    /// On a voyage: how many stops the average run reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_stops: Option<f64>,
}

/// Plays seeds 0 to `games` − 1, telling `progress` how many are done.
pub fn rate(setup: &Setup, skill: Skill, games: u32, mut progress: impl FnMut(u32)) -> Rating {
    let (mut winning_scores, mut winning_lengths, mut deaths, mut stops) =
        (Vec::new(), Vec::new(), 0, 0);
    let (mut scores, mut lengths, mut times_left) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let recording = play(
            Setup {
                seed: seed.into(),
                ..setup.clone()
            },
            skill,
        );
        let game = recording.game();
        winning_scores.extend((game.outcome() == Outcome::Won).then_some(game.ledger().score()));
        winning_lengths.extend((game.outcome() == Outcome::Won).then_some(game.tick()));
        scores.push(game.ledger().score());
        lengths.push(game.tick());
        match game {
            Game::Voyage(voyage) => stops += voyage.journey().route.len() as u32,
            Game::Stage(stage) => deaths += stage.player().tally.hits_taken,
            Game::Board(board) => {
                times_left.resize(board.pegs().len(), 0);
                for (peg, left) in times_left.iter_mut().enumerate() {
                    *left += u32::from(board.pegs()[peg].hits_left > 0 && board.is_required(peg));
                }
            }
        }
        progress(seed + 1);
    }
    let mut hardest: Vec<usize> = (0..times_left.len())
        .filter(|peg| times_left[*peg] > 0)
        .collect();
    hardest.sort_by_key(|peg| std::cmp::Reverse(times_left[*peg]));
    hardest.truncate(8);
    let (mean, on_board) = (
        |total: u32| f64::from(total) / f64::from(games.max(1)),
        !times_left.is_empty(),
    );
    let wins = winning_scores.len() as u32;
    Rating {
        level: setup.content.id.clone(),
        games,
        wins,
        win_rate: mean(wins),
        median_score: median(scores),
        median_winning_score: (wins > 0).then(|| median(winning_scores)),
        median_seconds: seconds(median(lengths)).round(),
        pegs: on_board.then_some(times_left.len()),
        mean_pegs_left: on_board.then(|| mean(times_left.iter().sum())),
        hardest_pegs: on_board.then_some(hardest),
        mean_deaths: (!on_board && stops == 0).then(|| mean(deaths)),
        mean_stops: (stops > 0).then(|| mean(stops)),
        median_winning_seconds: (!winning_lengths.is_empty())
            .then(|| seconds(median(winning_lengths)).round()),
    }
}

fn median<T: Ord + Default + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The pegs that no single shot from here touches, trying every `step_degrees`.
pub fn unreached_pegs(board: &Board, step_degrees: f32) -> Vec<usize> {
    let limit = board.def().physics.aim_limit.0;
    let mut reached: Vec<bool> = board.pegs().iter().map(|peg| peg.hits_left == 0).collect();
    for step in 0..=(2.0 * limit / step_degrees) as u32 {
        for peg in pegs_hit(board, step as f32 * step_degrees - limit) {
            reached[peg] = true;
        }
    }
    (0..reached.len()).filter(|peg| !reached[*peg]).collect()
}

pub(super) fn pegs_hit(board: &Board, angle: f32) -> Vec<usize> {
    ShotPlan::new(board, angle, 0).try_on(board).pegs_hit
}
