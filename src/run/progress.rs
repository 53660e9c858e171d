//! Which levels the player has tried and won, and how well.

use crate::theme;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::content::campaign::Campaign;
use crate::content::goal::Trophy;
use crate::replay::{DAILY_RECORDS, Recording};
use crate::sim::pegs::Board;
use crate::sim::{Difficulty, Game, Outcome, Setup};

/// The best score with one difficulty, set of rules and ship: of a win or, on a voyage, of any
/// finished run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Best {
    pub difficulty: Difficulty,
    /// The name of the rules.
    pub rules: String,
    /// The id of the ship, unless that was the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<String>,
    /// The revision of the level.
    #[serde(skip_serializing_if = "is_first_revision")]
    pub revision: u32,
    pub score: u64,
    /// A continue was used.
    pub continued: bool,
    /// It was played at less than full speed.
    pub slowed: bool,
}

impl Best {
    /// What an attempt offers as a best score, if it counts as one.
    pub(crate) fn earned_by(attempt: &Recording) -> Option<Self> {
        let game = attempt.game();
        let is_finished_voyage = game.voyage().is_some() && attempt.is_over();
        let is_result = game.outcome() == Outcome::Won || is_finished_voyage;

        let is_fair = attempt.setup().drill.is_none() && !game.player().tally.assisted;
        (is_result && is_fair).then(|| Self::of(attempt))
    }

    /// What an attempt made, leaving out whatever was carried into it.
    pub(super) fn of(attempt: &Recording) -> Self {
        let setup = attempt.setup();
        let ledger = attempt.game().ledger();
        let carry = setup.carry.clone().unwrap_or_default();

        Self {
            difficulty: setup.difficulty,
            rules: setup.content.rules.name.clone(),
            ship: unusual_ship(setup).cloned(),
            revision: setup.content.level.revision(),
            score: ledger.score().saturating_sub(carry.score),
            continued: ledger.continues_used() > carry.continues_used,
            slowed: attempt.marks.slowed,
        }
    }

    /// It was played at full speed, with no continue.
    pub fn is_clean(&self) -> bool {
        !self.slowed && !self.continued
    }

    /// Scores compete only with those for which this is the same.
    fn class(&self) -> impl Ord {
        (
            self.revision,
            self.difficulty,
            &self.rules,
            &self.ship,
            self.is_clean(),
        )
    }

    fn is_under(&self, setup: &Setup) -> bool {
        self.difficulty == setup.difficulty
            && self.rules == setup.content.rules.name
            && self.ship.as_ref() == unusual_ship(setup)
            && self.revision == setup.content.level.revision()
    }
}

fn tier_id(id: &str, tier: u32) -> String {
    match tier {
        0 => id.into(),
        _ => format!("{id}/tier-{tier}"),
    }
}

fn is_first_revision(revision: &u32) -> bool {
    *revision == 0
}

/// The id of the ship that a game is flown with, unless that is the usual one.
fn unusual_ship(setup: &Setup) -> Option<&String> {
    let model = setup.content.rules.ship.model.as_ref();
    model.filter(|id| *id != theme::ships::USUAL)
}

/// What is known of one level that has been attempted.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub won: bool,
    /// The other two awards of a board with a par.
    pub beat_par: bool,
    pub swept: bool,
    /// The best grade, on a level that has grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trophy: Option<Trophy>,
    /// How many phases of its boss have been reached, and so can be practised.
    pub phases_reached: usize,
    /// The same for its sections.
    pub sections_reached: usize,
    /// For each revision, difficulty, set of rules and ship, a clean one, and one that was slowed or continued.
    best: Vec<Best>,
}

impl Record {
    /// The best with any choices. One on a later revision comes first, and then a clean one.
    pub fn highest(&self) -> Option<&Best> {
        self.best
            .iter()
            .max_by_key(|best| (best.revision, best.is_clean(), best.score))
    }

    /// The one that a game from this setup is up against. A clean one comes before any other.
    pub fn best(&self, setup: &Setup) -> Option<&Best> {
        let bests = self.best.iter().filter(|best| best.is_under(setup));
        bests.max_by_key(|best| best.is_clean())
    }

    pub fn bests(&self) -> &[Best] {
        &self.best
    }

    /// Returns whether it was better than the one held.
    fn offer(&mut self, new: &Best) -> bool {
        let is_as_good = |held: &Best| held.class() == new.class() && held.score >= new.score;
        if self.best.iter().any(is_as_good) {
            return false;
        }

        self.best.retain(|old| old.class() != new.class());
        self.best.push(new.clone());
        self.best.sort_by(|a, b| a.class().cmp(&b.class()));
        true
    }

    /// Takes the better of the two in everything.
    fn merge(&mut self, other: &Self) {
        self.won |= other.won;
        self.beat_par |= other.beat_par;
        self.swept |= other.swept;
        self.trophy = self.trophy.max(other.trophy);
        self.phases_reached = self.phases_reached.max(other.phases_reached);
        self.sections_reached = self.sections_reached.max(other.sections_reached);
        for best in &other.best {
            self.offer(best);
        }
    }

    /// Returns whether the attempt set a new best score.
    fn note(&mut self, attempt: &Recording) -> bool {
        let game = attempt.game();
        if let Game::Stage(stage) = game {
            self.phases_reached = self.phases_reached.max(stage.phases_reached());
            self.sections_reached = self.sections_reached.max(stage.sections_reached());
        }

        if attempt.setup().drill.is_some() {
            return false;
        }

        self.won |= match game {
            Game::Voyage(_) => game.outcome() == Outcome::Won,
            _ => game.level().goal().is_won_or_sure(),
        };
        self.trophy = self.trophy.max(game.level().trophy());
        if let Some(awards) = game.board().and_then(Board::awards) {
            self.beat_par |= awards.beat_par;
            self.swept |= awards.swept;
        }

        Best::earned_by(attempt).is_some_and(|best| self.offer(&best))
    }
}

/// Days in a row on which the daily board was won.
struct Streak {
    /// Counted from the start of 1970.
    first_day: u64,
    days: u64,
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

    /// A level is open if it is the first, has been attempted, or follows one that was won. Where
    /// a campaign opens by groups, it is open with its group.
    pub fn is_unlocked(&self, campaign: &Campaign, index: usize) -> bool {
        if index == 0 || self.record(&campaign.levels[index]).is_some() {
            return true;
        }

        match self.wins_lacking(campaign, index) {
            Some(wins) => wins == 0,
            None => self.is_won(&campaign.levels[index - 1]),
        }
    }

    /// How many more wins open a level's group, in a campaign that opens by groups.
    pub fn wins_lacking(&self, campaign: &Campaign, index: usize) -> Option<usize> {
        let needed = campaign.wins_to_open?;
        let size = campaign.group_size();
        let Some(group_before) = (index / size).checked_sub(1) else {
            return Some(0);
        };

        let levels = campaign.levels.iter().skip(group_before * size).take(size);
        let won = levels.filter(|level| self.is_won(level)).count();
        Some(needed.saturating_sub(won))
    }

    /// The days in a row on which the daily board was won. Today's may be still to come.
    pub fn streak(&self, today: Daily) -> u64 {
        let today = today.number();
        let is_alive =
            |streak: &&Streak| (streak.first_day..=streak.first_day + streak.days).contains(&today);
        self.streaks()
            .iter()
            .find(is_alive)
            .map_or(0, |streak| streak.days)
    }

    pub fn longest_streak(&self) -> u64 {
        self.streaks()
            .iter()
            .map(|streak| streak.days)
            .max()
            .unwrap_or(0)
    }

    fn streaks(&self) -> Vec<Streak> {
        // Ids that end in a date are sorted by it.
        let days_won = self
            .0
            .iter()
            .filter(|(_, record)| record.won)
            .filter_map(|(id, _)| {
                let seed = id.strip_prefix(DAILY_RECORDS)?.parse().ok()?;
                Daily::of_seed(seed).map(Daily::number)
            });

        let mut streaks: Vec<Streak> = Vec::new();
        for day in days_won {
            match streaks.last_mut() {
                Some(last) if last.first_day + last.days == day => last.days += 1,
                _ => streaks.push(Streak {
                    first_day: day,
                    days: 1,
                }),
            }
        }
        streaks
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
    pub fn note(&mut self, attempt: &Recording) -> bool {
        let Some(id) = attempt.marks.ranking.record_id(&attempt.setup().content.id) else {
            return false;
        };

        let mut is_best = false;
        if let Some(day) = Daily::of_attempt(attempt) {
            is_best = self.record_mut(day.record_id(&id)).note(attempt);
        }

        let tier = attempt
            .game()
            .voyage()
            .map_or(0, |voyage| voyage.def().terms.tier.0);
        is_best | self.record_mut(tier_id(&id, tier)).note(attempt)
    }

    /// The record of one tier of the voyage whose records have this id.
    pub fn tier_record(&self, id: &str, tier: u32) -> Option<&Record> {
        self.record(&tier_id(id, tier))
    }

    /// The highest tier that is open: each is opened by a win on the one below.
    pub fn open_tier(&self, id: &str, tiers: u32) -> u32 {
        let is_won = |&tier: &u32| self.tier_record(id, tier).is_some_and(|record| record.won);
        (0..tiers).take_while(is_won).count() as u32
    }

    /// The record of finished runs through a campaign.
    pub fn totals(&self, campaign: &Campaign) -> Option<&Record> {
        self.record(&total_id(campaign))
    }

    /// Returns whether it is a new best.
    pub(super) fn note_total(&mut self, campaign: &Campaign, total: &Best) -> bool {
        let record = self.record_mut(total_id(campaign));
        record.won = true;
        record.offer(total)
    }

    /// The id and the record of every version of a draft that has been played.
    pub fn versions_of<'a>(
        &'a self,
        draft: &'a str,
    ) -> impl Iterator<Item = (&'a String, &'a Record)> {
        self.0
            .range(draft.to_owned()..)
            .take_while(move |(id, _)| id.starts_with(draft))
            .filter(move |(id, _)| id.split('@').next() == Some(draft))
    }

    /// Starts a record if there is none.
    fn record_mut(&mut self, id: String) -> &mut Record {
        self.0.entry(id).or_default()
    }
}

/// A level's id comes from a file's name, so it has no slash.
fn total_id(campaign: &Campaign) -> String {
    format!("campaigns/{}", campaign.id)
}
