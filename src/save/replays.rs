//! The best and the latest replay of each level, within a budget.

use super::{Entry, SaveStore, StoredKind};
use crate::content::Error;
use crate::replay::{Recording, Replay};

/// The most that all replays take. Browsers give about 5 MB to a whole host, and store these a
/// third larger.
const BUDGET_BYTES: usize = 1_200_000;

/// Which of a level's two replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Best,
    Latest,
}

impl Slot {
    fn prefix(self) -> &'static str {
        match self {
            Self::Best => "best-",
            Self::Latest => "latest-",
        }
    }

    /// The key of a level's replay. The id comes from a file, so it never becomes part of a path.
    fn key(self, level: &str) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(level.as_bytes());
        StoredKind::Replay.key(&format!("{}{:08x}", self.prefix(), checksum.sum()))
    }

    fn of_key(key: &str) -> Option<Self> {
        [Self::Best, Self::Latest]
            .into_iter()
            .find(|slot| key.starts_with(slot.prefix()))
    }
}

fn total_size(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.size).sum()
}

impl SaveStore {
    /// Puts an attempt on record, finished or not, and keeps its replay. Returns whether it set a
    /// best score.
    pub fn note(&mut self, attempt: &Recording, slowed: bool) -> bool {
        let setup = attempt.setup();
        let highest_before = self.highest_score(&setup.content.id);
        let is_record = self.save.progress.note(attempt, slowed);
        // Progress goes first, so that it never finds the store filled by a replay.
        self.sync();

        let carried = setup.carry.as_ref().map_or(0, |carry| carry.score);
        let has_scored = attempt.game().ledger().score() != carried;
        if !attempt.is_over() && !has_scored {
            return is_record;
        }

        // The sync may have brought in a higher score from another copy of the game.
        let replay = attempt.replay();
        let score = replay.end.score.saturating_sub(carried);
        let highest = self.highest_score(&setup.content.id);
        if is_record && highest > highest_before && highest == Some(score) {
            self.keep(Slot::Best, &replay);
        }
        self.keep(Slot::Latest, &replay);
        is_record
    }

    fn highest_score(&self, level: &str) -> Option<u64> {
        let best = self.save.progress.record(level)?.highest()?;
        Some(best.score)
    }

    /// Keeps a replay. Other levels' latest attempts make room for it, largest first; a best one
    /// never does.
    pub fn keep(&mut self, slot: Slot, replay: &Replay) {
        let key = slot.key(&replay.setup.content.id);
        let bytes = replay.to_bytes();

        let (latest, best): (Vec<Entry>, Vec<Entry>) = self
            .list(StoredKind::Replay)
            .into_iter()
            .filter(|other| other.key != key)
            .partition(|other| Slot::of_key(&other.key) == Some(Slot::Latest));
        let Some(room) = BUDGET_BYTES.checked_sub(total_size(&best) + bytes.len()) else {
            self.notices
                .push("There is no room to keep this replay".into());
            return;
        };
        self.remove_largest_to_fit(latest, room);

        if let Err(reason) = self.storage.set(&key, &bytes) {
            self.report_failure(&reason);
        }
    }

    fn remove_largest_to_fit(&mut self, mut entries: Vec<Entry>, room: usize) {
        let mut used = total_size(&entries);
        entries.sort_by_key(|entry| entry.size);

        for largest in entries.iter().rev() {
            if used <= room {
                return;
            }
            self.storage.remove(&largest.key);
            used -= largest.size;
        }
    }

    /// The slot and key of every replay kept.
    pub fn replays(&self) -> Vec<(Slot, String)> {
        self.list(StoredKind::Replay)
            .into_iter()
            .filter_map(|Entry { key, .. }| Slot::of_key(&key).map(|slot| (slot, key)))
            .collect()
    }

    pub fn replay(&self, key: &str) -> Result<Replay, Error> {
        let bytes = self
            .storage
            .get(key)
            .map_err(|reason| Error::new(key, reason))?;
        Replay::read(key, &bytes.unwrap_or_default())
    }
}
