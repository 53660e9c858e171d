//! The best and the latest replay of each level, within a budget.

use super::{SaveStore, StoredKind};
use crate::content::Error;
use crate::replay::{Recording, Replay};

/// The most that all replays take. Browsers give about 5 MB to a whole host, and store these a third larger.
const BUDGET_BYTES: usize = 1_200_000;

/// Which of a level's two replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Best,
    Latest,
}

impl Slot {
    fn prefix(self) -> &'static str {
        ["best-", "latest-"][self as usize]
    }
}

impl SaveStore {
    /// Puts an attempt on record, finished or not, and keeps its replay. Returns whether it set a best score.
    pub fn note(&mut self, attempt: &Recording, slowed: bool) -> bool {
        let highest = |store: &Self| {
            Some(
                store
                    .save
                    .progress
                    .record(&attempt.setup().content.id)?
                    .highest()?
                    .score,
            )
        };
        let (before, is_record) = (highest(self), self.save.progress.note(attempt, slowed));
        // Progress goes first, so that it never finds the store filled by a replay.
        self.sync();
        let carried = attempt
            .setup()
            .carry
            .as_ref()
            .map_or(0, |carry| carry.score);
        if attempt.is_over() || attempt.game().ledger().score() != carried {
            let replay = attempt.replay();
            if is_record
                && highest(self) > before
                && Some(replay.end.score.saturating_sub(carried)) == highest(self)
            {
                self.keep(Slot::Best, &replay);
            }
            self.keep(Slot::Latest, &replay);
        }
        is_record
    }

    /// Keeps a replay. Other levels' latest attempts make room for it, largest first; a best one never does.
    pub fn keep(&mut self, slot: Slot, replay: &Replay) {
        // A level's id comes from a file, so it never becomes part of a path.
        let mut checksum = flate2::Crc::new();
        checksum.update(replay.setup.content.id.as_bytes());
        let (key, bytes) = (
            StoredKind::Replay.key(&format!("{}{:08x}", slot.prefix(), checksum.sum())),
            replay.to_bytes(),
        );

        let others = self
            .list(StoredKind::Replay)
            .into_iter()
            .filter(|(other, _)| *other != key);
        let (mut spare, kept): (Vec<_>, Vec<_>) =
            others.partition(|(other, _)| other.starts_with(Slot::Latest.prefix()));
        let total = |list: &[(String, usize)]| list.iter().map(|(_, size)| size).sum::<usize>();
        let Some(room) = BUDGET_BYTES.checked_sub(total(&kept) + bytes.len()) else {
            return self
                .notices
                .push("There is no room to keep this replay".into());
        };
        spare.sort_by_key(|(_, size)| *size);
        while total(&spare) > room
            && let Some((largest, _)) = spare.pop()
        {
            self.storage.remove(&largest);
        }
        if let Err(reason) = self.storage.set(&key, &bytes) {
            self.notices.push(format!("The game cannot save: {reason}"));
        }
    }

    /// The slot and key of every replay kept.
    pub fn replays(&self) -> Vec<(Slot, String)> {
        let keys = self
            .list(StoredKind::Replay)
            .into_iter()
            .map(|(key, _)| key);
        let slot = |key: &str| {
            [Slot::Best, Slot::Latest]
                .into_iter()
                .find(|slot| key.starts_with(slot.prefix()))
        };
        keys.filter_map(|key| Some((slot(&key)?, key))).collect()
    }

    pub fn replay(&self, key: &str) -> Result<Replay, Error> {
        let bytes = self
            .storage
            .get(key)
            .map_err(|reason| Error::new(key, reason))?;
        Replay::read(key, &bytes.unwrap_or_default())
    }
}
