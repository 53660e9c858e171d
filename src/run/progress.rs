//! Which levels the player has tried and won, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::content::campaign::Campaign;
use crate::replay::Recording;
use crate::sim::{Difficulty, Game, Outcome, Setup};

/// The best score under one difficulty and one set of rules: of a win or, on a voyage, of any finished run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Best {
    pub difficulty: Difficulty,
    /// The name of the rules.
    pub rules: String,
    pub score: u64,
    pub continued: bool,
    /// It was played at less than full speed.
    pub slowed: bool,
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
            .find(|best| best.difficulty == difficulty && best.rules == rules_name)
    }

    /// Returns whether it was better than the one held.
    fn offer(&mut self, new: &Best) -> bool {
        let better = self
            .best(new.difficulty, &new.rules)
            .is_none_or(|old| new.score > old.score);
        if better {
            self.best
                .retain(|old| old.difficulty != new.difficulty || old.rules != new.rules);
            self.best.push(new.clone());
            self.best
                .sort_by_key(|best| (best.difficulty, best.rules.clone()));
        }
        better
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
            let ours = self.0.entry(level.clone()).or_default();
            ours.won |= theirs.won;
            ours.beat_par |= theirs.beat_par;
            ours.swept |= theirs.swept;
            ours.phases_reached = ours.phases_reached.max(theirs.phases_reached);
            for best in &theirs.best {
                ours.offer(best);
            }
        }
    }

    /// Notes an attempt, finished or not, and returns whether it set a new best score.
    pub fn note(&mut self, attempt: &Recording, slowed: bool) -> bool {
        let Setup { content, seed, .. } = attempt.setup();
        let daily = Daily::of_seed(*seed).filter(|_| attempt.game().voyage().is_some());
        let best_of_the_day =
            daily.is_some_and(|day| self.note_under(day.record_id(&content.id), attempt, slowed));
        self.note_under(content.id.clone(), attempt, slowed) || best_of_the_day
    }

    fn note_under(&mut self, id: String, attempt: &Recording, slowed: bool) -> bool {
        let (setup, game) = (attempt.setup(), attempt.game());
        let record = self.0.entry(id).or_default();
        if let Game::Stage(stage) = game {
            record.phases_reached = record.phases_reached.max(stage.phases_reached());
        }
        let won = game.outcome() == Outcome::Won;
        if !(won || game.voyage().is_some() && attempt.is_over()) || setup.drill.is_some() {
            return false;
        }
        record.won |= won;
        if let Some(awards) = game.board().and_then(|board| board.awards()) {
            record.beat_par |= awards.beat_par;
            record.swept |= awards.swept;
        }
        let carry = setup.carry.clone().unwrap_or_default();
        let best = Best {
            difficulty: setup.difficulty,
            rules: setup.content.rules.name.clone(),
            score: game.ledger().score().saturating_sub(carry.score),
            continued: game.ledger().continues_used() > carry.continues_used,
            slowed,
        };
        !game
            .board()
            .is_some_and(|board| board.player().tally.assisted)
            && record.offer(&best)
    }
}
