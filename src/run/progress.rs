//! Which levels the player has tried and won, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::content::campaign::Campaign;
use crate::replay::Recording;
use crate::sim::pegs::Board;
use crate::sim::{Difficulty, Game, Outcome, Setup};

/// The best score under one difficulty and one set of rules: of a win or, on a voyage, of any
/// finished run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Best {
    pub difficulty: Difficulty,
    /// The name of the rules.
    pub rules: String,
    pub score: u64,
    /// A continue was used.
    pub continued: bool,
    /// It was played at less than full speed.
    pub slowed: bool,
}

impl Best {
    /// What an attempt made, leaving out whatever was carried into it.
    fn of(attempt: &Recording, slowed: bool) -> Self {
        let setup = attempt.setup();
        let ledger = attempt.game().ledger();
        let carry = setup.carry.clone().unwrap_or_default();

        Self {
            difficulty: setup.difficulty,
            rules: setup.content.rules.name.clone(),
            score: ledger.score().saturating_sub(carry.score),
            continued: ledger.continues_used() > carry.continues_used,
            slowed,
        }
    }

    fn is_under(&self, difficulty: Difficulty, rules_name: &str) -> bool {
        self.difficulty == difficulty && self.rules == rules_name
    }
}

/// What is known of one level that has been attempted.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub won: bool,
    /// The other two awards of a board with a par.
    pub beat_par: bool,
    pub swept: bool,
    /// How many phases of its boss have been reached, and so can be practised.
    pub phases_reached: usize,
    /// One for each difficulty and set of rules, in that order.
    best: Vec<Best>,
}

impl Record {
    /// The best under any difficulty and rules.
    pub fn highest(&self) -> Option<&Best> {
        self.best.iter().max_by_key(|best| best.score)
    }

    pub fn best(&self, difficulty: Difficulty, rules_name: &str) -> Option<&Best> {
        self.best
            .iter()
            .find(|best| best.is_under(difficulty, rules_name))
    }

    /// Returns whether it was better than the one held.
    fn offer(&mut self, new: &Best) -> bool {
        let held = self.best(new.difficulty, &new.rules);
        if held.is_some_and(|held| held.score >= new.score) {
            return false;
        }

        self.best
            .retain(|old| !old.is_under(new.difficulty, &new.rules));
        self.best.push(new.clone());
        self.best
            .sort_by_key(|best| (best.difficulty, best.rules.clone()));
        true
    }

    /// Takes the better of the two in everything.
    fn merge(&mut self, other: &Self) {
        self.won |= other.won;
        self.beat_par |= other.beat_par;
        self.swept |= other.swept;
        self.phases_reached = self.phases_reached.max(other.phases_reached);
        for best in &other.best {
            self.offer(best);
        }
    }

    /// Returns whether the attempt set a new best score.
    fn note(&mut self, attempt: &Recording, slowed: bool) -> bool {
        let game = attempt.game();
        if let Game::Stage(stage) = game {
            self.phases_reached = self.phases_reached.max(stage.phases_reached());
        }

        let won = game.outcome() == Outcome::Won;
        let is_finished_voyage = game.voyage().is_some() && attempt.is_over();
        let counts = (won || is_finished_voyage) && attempt.setup().drill.is_none();
        if !counts {
            return false;
        }

        self.won |= won;
        let board = game.board();
        if let Some(awards) = board.and_then(Board::awards) {
            self.beat_par |= awards.beat_par;
            self.swept |= awards.swept;
        }

        if board.is_some_and(|board| board.player().tally.assisted) {
            return false;
        }
        self.offer(&Best::of(attempt, slowed))
    }
}

/// The records of all levels, by id.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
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

    /// Takes the better of the two for every level.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (level, theirs) in &other.0 {
            self.record_mut(level.clone()).merge(theirs);
        }
    }

    /// Notes an attempt, finished or not, and returns whether it set a new best score.
    ///
    /// A daily voyage has a record for its day as well, and a best in either counts.
    pub fn note(&mut self, attempt: &Recording, slowed: bool) -> bool {
        let Setup { content, seed, .. } = attempt.setup();
        let mut is_best = self.record_mut(content.id.clone()).note(attempt, slowed);

        if attempt.game().voyage().is_some()
            && let Some(day) = Daily::of_seed(*seed)
        {
            let of_the_day = self.record_mut(day.record_id(&content.id));
            is_best |= of_the_day.note(attempt, slowed);
        }
        is_best
    }

    /// Starts a record if there is none.
    fn record_mut(&mut self, id: String) -> &mut Record {
        self.0.entry(id).or_default()
    }
}
