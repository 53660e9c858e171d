//! What the player has done and met over every game, and the achievements that has earned.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::progress::{Progress, Record};
use crate::content::goal::Trophy;
use crate::content::logbook::{Achievement, CodexEntry, Measure, Subject, Total};
use crate::content::{Definitions, Library, Pack};

/// Nothing in it ever goes down, so two copies merge by taking the greater.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Logbook {
    totals: BTreeMap<Total, u64>,
    /// How often each trick shot was made, by its name.
    tricks: BTreeMap<String, u64>,
    met: BTreeSet<Subject>,
    /// The ids of achievements. They stay earned if what they ask for is changed.
    earned: BTreeSet<String>,
}

impl Logbook {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn total(&self, total: Total) -> u64 {
        self.totals.get(&total).copied().unwrap_or(0)
    }

    pub fn has_met(&self, subject: &Subject) -> bool {
        self.met.contains(subject)
    }

    pub fn has_earned(&self, achievement: &str) -> bool {
        self.earned.contains(achievement)
    }

    /// Adds to a sum, or raises a peak.
    pub(crate) fn count(&mut self, total: Total, amount: u64) {
        if amount == 0 {
            return;
        }

        let held = self.totals.entry(total).or_default();
        *held = if total.is_peak() {
            amount.max(*held)
        } else {
            held.saturating_add(amount)
        };
    }

    pub(crate) fn count_trick(&mut self, name: &str, amount: u64) {
        let held = self.tricks.entry(name.into()).or_default();
        *held = held.saturating_add(amount);
    }

    pub(crate) fn meet(&mut self, subject: Subject) {
        self.met.insert(subject);
    }

    /// Takes in what has been done since it was last written in.
    pub(crate) fn add(&mut self, news: Self) {
        for (total, amount) in news.totals {
            self.count(total, amount);
        }
        for (name, amount) in news.tricks {
            self.count_trick(&name, amount);
        }
        self.met.extend(news.met);
    }

    /// Takes in another copy of the same logbook. Doing that twice changes nothing more.
    pub(crate) fn merge(&mut self, other: &Self) {
        keep_greater(&mut self.totals, &other.totals);
        keep_greater(&mut self.tricks, &other.tricks);
        self.met.extend(other.met.iter().cloned());
        self.earned.extend(other.earned.iter().cloned());
    }

    /// How far the player has got with what an achievement counts.
    pub fn measure(&self, measure: &Measure, progress: &Progress, pack: &Pack) -> u64 {
        let levels_where = |campaign: &str, counts: fn(&Record) -> bool| {
            let Some(campaign) = pack.campaigns.get(campaign) else {
                return 0;
            };
            let records = campaign.levels.iter().filter_map(|id| progress.record(id));
            records.filter(|record| counts(record)).count() as u64
        };

        match measure {
            Measure::Total(total) => self.total(*total),
            Measure::Trick(name) => self.tricks.get(name).copied().unwrap_or(0),
            Measure::Wins(id) => levels_where(id, |record| record.won),
            Measure::Pars(id) => levels_where(id, |record| record.beat_par),
            Measure::Sweeps(id) => levels_where(id, |record| record.swept),
            Measure::Golds(id) => levels_where(id, |record| record.trophy == Some(Trophy::Gold)),
            Measure::Streak => progress.longest_streak(),
            Measure::Met => self.met.len() as u64,
        }
    }

    /// Enters the achievements that have come due, and returns them.
    pub fn award<'a>(&mut self, progress: &Progress, library: &'a Library) -> Vec<&'a Achievement> {
        let pack = library.pack();
        let mut awarded = Vec::new();

        for (id, achievement) in achievements(library) {
            let count = self.measure(&achievement.counts, progress, pack);
            if count >= achievement.target && !self.has_earned(id) {
                self.earned.insert(id.clone());
                awarded.push(achievement);
            }
        }
        awarded
    }
}

/// A game's achievements and their ids, in order. An author's own game has only its own.
pub fn achievements(library: &Library) -> Vec<(&String, &Achievement)> {
    let mut list = of_this_game(library, |pack| &pack.achievements);
    list.sort_by_key(|(_, achievement)| achievement.order);
    list
}

/// The same for its codex.
pub fn codex(library: &Library) -> Vec<&CodexEntry> {
    let mut list = of_this_game(library, |pack| &pack.codex);
    list.sort_by_key(|(_, entry)| entry.order);
    list.into_iter().map(|(_, entry)| entry).collect()
}

fn of_this_game<T: PartialEq>(
    library: &Library,
    section: fn(&Pack) -> &Definitions<T>,
) -> Vec<(&String, &T)> {
    let mut list = Vec::new();
    for (id, definition) in section(library.pack()).iter() {
        let is_foreign = library.edition().is_some()
            && section(Library::stock().pack()).get(id) == Some(definition);
        if !is_foreign {
            list.push((id, definition.as_ref()));
        }
    }
    list
}

fn keep_greater<K: Clone + Ord>(own: &mut BTreeMap<K, u64>, other: &BTreeMap<K, u64>) {
    for (key, &theirs) in other {
        let held = own.entry(key.clone()).or_default();
        *held = theirs.max(*held);
    }
}
