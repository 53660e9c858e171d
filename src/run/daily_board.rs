//! The daily board: the same board, powerups and seed for everyone on one day.

use std::iter;

use super::campaign::{Run, RunChoices};
use super::daily::Daily;
use crate::content::{Level, Library};
use crate::sim::Rng;

const POWERUPS: usize = 2;

/// A day's board, if any campaign offers its boards for that.
pub fn daily_board(library: &Library, day: Daily) -> Option<Run> {
    let campaigns = library.campaigns();
    let campaign = campaigns.into_iter().find(|campaign| campaign.daily)?;
    let is_board = |id: &&String| matches!(library.level(id), Ok(Level::Board(_)));
    let boards: Vec<&String> = campaign.levels.iter().filter(is_board).collect();

    // Every board has its day before any comes round again.
    let round = day.number().checked_div(boards.len() as u64)?;
    let place = day.number() as usize % boards.len();
    let board = shuffled(boards, round)[place];

    let mut powerups = shuffled(campaign.daily_powerups.clone(), day.seed());
    powerups.truncate(POWERUPS);

    let choices = RunChoices {
        powerups: Some(powerups),
        daily: Some(day),
        ..RunChoices::default()
    };
    Some(Run::alone(board, choices))
}

fn shuffled<T>(mut items: Vec<T>, seed: u64) -> Vec<T> {
    let mut rng = Rng::new(seed);
    iter::from_fn(|| rng.draw(&mut items)).collect()
}
