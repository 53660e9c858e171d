//! Which levels the player has tried and won, and how well.

use std::collections::BTreeMap;

use crate::content::campaign::Campaign;
use crate::replay::Recording;
use crate::sim::{Difficulty, Outcome};

/// What is known of one level that has been attempted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub won: bool,
    /// How many phases of its boss have been reached, and so can be practised.
    pub phases_reached: usize,
    /// The best winning score, and whether it took a continue, by difficulty and name of the rules.
    best: BTreeMap<(Difficulty, String), (u64, bool)>,
}

impl Record {
    /// The best winning score, under any difficulty and rules.
    pub fn highest(&self) -> Option<u64> {
        self.best.values().map(|(score, _)| *score).max()
    }

    /// The best winning score, and whether it took a continue.
    pub fn best(&self, difficulty: Difficulty, rules_name: &str) -> Option<(u64, bool)> {
        self.best.get(&(difficulty, rules_name.into())).copied()
    }
}

/// The records of all levels, by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeMap<String, Record>);

impl Progress {
    pub fn record(&self, level: &str) -> Option<&Record> {
        self.0.get(level)
    }

    pub fn is_won(&self, level: &str) -> bool {
        self.record(level).is_some_and(|record| record.won)
    }

    /// A level is open if it is the first, has been attempted, or follows one that was won.
    pub fn is_unlocked(&self, campaign: &Campaign, index: usize) -> bool {
        index == 0
            || self.record(&campaign.levels[index]).is_some()
            || self.is_won(&campaign.levels[index - 1])
    }

    /// The first level of a campaign that has not been won.
    pub fn next_to_win(&self, campaign: &Campaign) -> Option<usize> {
        campaign.levels.iter().position(|level| !self.is_won(level))
    }

    /// Notes an attempt, finished or not, and returns whether it set a new best score.
    pub fn note(&mut self, attempt: &Recording) -> bool {
        let (setup, game) = (attempt.setup(), attempt.game());
        let record = self.0.entry(setup.content.id.clone()).or_default();
        if let Some(stage) = game.stage() {
            record.phases_reached = record.phases_reached.max(stage.tally().phases_reached);
        }
        if game.outcome() != Outcome::Won || setup.drill.is_some() {
            return false;
        }
        record.won = true;
        let carry = setup.carry.clone().unwrap_or_default();
        let score = game.ledger().score().saturating_sub(carry.score);
        let key = (setup.difficulty, setup.content.rules.name.clone());
        let assisted = game.board().is_some_and(|board| board.assisted());
        let better = !assisted && record.best.get(&key).is_none_or(|(best, _)| score > *best);
        if better {
            record.best.insert(key, (score, game.ledger().continues_used() > carry.continues_used));
        }
        better
    }
}
