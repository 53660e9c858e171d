//! Putting an attempt on record, and the replays that are kept of each level.

use super::kinds::{BEST_PREFIX, LATEST_PREFIX, MARKED_PREFIX, StoredKind};
use super::store::SaveStore;
use super::writes::{Entry, checksum};
use crate::content::Error;
use crate::replay::{Ranking, Recording, Replay};
use crate::run::{Best, Run};

/// Latest attempts are kept while all replays take less than this. Browsers give about 5 MB to a
/// whole host, and store these a third larger.
const BUDGET_BYTES: usize = 1_200_000;

/// Which of a level's replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Best,
    /// The best that was slowed, or took a continue.
    Marked,
    Latest,
}

impl Slot {
    pub(super) const ALL: [Self; 3] = [Self::Best, Self::Marked, Self::Latest];

    fn prefix(self) -> &'static str {
        match self {
            Self::Best => BEST_PREFIX,
            Self::Marked => MARKED_PREFIX,
            Self::Latest => LATEST_PREFIX,
        }
    }

    /// The key of a record's replay. The id comes from a file, so it never becomes part of a path.
    pub(super) fn key(self, record_id: &str) -> String {
        let name = format!("{}{:08x}", self.prefix(), checksum(record_id.as_bytes()));
        StoredKind::Replay.key(&name)
    }

    fn of_key(key: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|slot| key.starts_with(slot.prefix()))
    }
}

impl SaveStore {
    /// Puts an attempt on record, finished or not, and keeps its replay. Returns whether it set a
    /// best score.
    pub fn note(&mut self, attempt: &Recording) -> bool {
        let level = &attempt.setup().content.id;
        let is_record = self.save.progress.note(attempt);

        // Progress goes first, so that it never finds the store filled by a replay.
        self.sync();

        let replay = attempt.replay();
        if !attempt.is_over() && replay.score_gained() == 0 {
            return is_record;
        }

        let bytes = replay.to_bytes();
        // A best replay for every day would crowd out those of the levels.
        let is_daily = matches!(attempt.marks.ranking, Ranking::Daily(_));
        if !is_daily
            && let Some(best) = Best::earned_by(attempt)
            && let Some(record_id) = attempt.marks.ranking.record_id(level)
        {
            self.keep_if_best(&record_id, &best, bytes.clone());
        }
        self.keep_latest(&Slot::Latest.key(level), bytes);
        is_record
    }

    /// Puts on record what an attempt does to its run, and returns whether that set a best total.
    pub fn note_run(&mut self, run: &Run, attempt: &Recording) -> bool {
        let is_record = run.note(attempt, &mut self.save.runs, &mut self.save.progress);
        self.sync();
        is_record
    }

    /// The replay of the best score so far at what an attempt is playing, if it has been kept.
    pub fn best_replay(&self, attempt: &Recording) -> Option<Replay> {
        let setup = attempt.setup();
        let record_id = attempt.marks.ranking.record_id(&setup.content.id)?;
        let best = self.save.progress.record(&record_id)?.best(setup)?;
        self.replay(&best_key(&record_id, best)).ok()
    }

    fn keep_if_best(&mut self, record_id: &str, best: &Best, bytes: Vec<u8>) {
        self.move_marked_best(record_id);

        let key = best_key(record_id, best);
        if self.score_at(&key) <= Some(best.score) {
            self.files.keep(&key, bytes);
        }
    }

    /// In format 1 a level had one best replay, whether or not that was clean.
    fn move_marked_best(&mut self, record_id: &str) {
        let key = Slot::Best.key(record_id);
        let marked_key = Slot::Marked.key(record_id);
        let Some(record) = self.save.progress.record(record_id) else {
            return;
        };
        if record.bests().iter().all(Best::is_clean) || self.files.get(&marked_key).is_some() {
            return;
        }

        let score = self.score_at(&key);
        let mut its_records = record
            .bests()
            .iter()
            .filter(|best| Some(best.score) == score)
            .peekable();
        let is_marked = its_records.peek().is_some() && !its_records.any(Best::is_clean);
        if is_marked && let Some(bytes) = self.files.get(&key) {
            self.files.keep(&marked_key, bytes);
            self.files.remove(&key);
        }
    }

    /// What the replay under a key scored. One from a newer game cannot be beaten, and so is left
    /// alone.
    fn score_at(&self, key: &str) -> Option<u64> {
        match Replay::read(key, &self.files.get(key)?) {
            Ok(replay) => Some(replay.score_gained()),
            Err(error) if error.is_about_format() => Some(u64::MAX),
            Err(_) => None,
        }
    }

    /// Other levels' latest attempts make room for it, largest first. A best one never does.
    fn keep_latest(&mut self, key: &str, bytes: Vec<u8>) {
        let mut others = self.files.list(StoredKind::Replay);
        others.retain(|other| other.key != key);
        let mut used = bytes.len() + others.iter().map(|other| other.size).sum::<usize>();

        others.retain(|other| Slot::of_key(&other.key) == Some(Slot::Latest));
        others.sort_by_key(|other| other.size);
        while used > BUDGET_BYTES
            && let Some(largest) = others.pop()
        {
            self.files.remove(&largest.key);
            used -= largest.size;
        }

        self.files.keep(key, bytes);
    }

    /// Takes in a replay from elsewhere. It takes the place only of a best one that it beats.
    pub(super) fn take_in_replay(&mut self, key: &str, bytes: Vec<u8>) {
        let is_free = self.files.get(key).is_none();

        if Slot::of_key(key) == Some(Slot::Latest) {
            if is_free {
                self.keep_latest(key, bytes);
            }
            return;
        }

        let its_score = || Some(Replay::read(key, &bytes).ok()?.score_gained());
        if is_free || self.score_at(key) < its_score() {
            self.files.keep(key, bytes);
        }
    }

    /// The slot and key of every replay kept.
    pub fn replays(&self) -> Vec<(Slot, String)> {
        self.files
            .list(StoredKind::Replay)
            .into_iter()
            .filter_map(|Entry { key, .. }| Slot::of_key(&key).map(|slot| (slot, key)))
            .collect()
    }

    pub fn replay(&self, key: &str) -> Result<Replay, Error> {
        match self.files.get(key) {
            Some(bytes) => Replay::read(key, &bytes),
            None => Err(Error::new("", "that replay is no longer kept")),
        }
    }
}

/// Where the replay of a best score is kept.
fn best_key(record_id: &str, best: &Best) -> String {
    let slot = if best.is_clean() {
        Slot::Best
    } else {
        Slot::Marked
    };
    // Each ship, and each revision of a level, keeps a replay of its own.
    match (&best.ship, best.revision) {
        (None, 0) => slot.key(record_id),
        (ship, revision) => slot.key(&format!(
            "{record_id}/{revision}/{}",
            ship.as_deref().unwrap_or_default()
        )),
    }
}
