//! The Workshop's drafts, each under a key of its own.

use super::kinds::StoredKind;
use super::replays::Slot;
use super::store::SaveStore;
use crate::content::DRAFT_PREFIX;

/// A draft and its replays, which are out of storage and can be put back.
pub struct Discarded {
    pub(super) files: Vec<(String, Vec<u8>)>,
}

impl Discarded {
    /// The draft had never been stored.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }
}

impl SaveStore {
    /// The id of every draft, oldest first.
    pub fn draft_ids(&self) -> Vec<String> {
        let entries = self.files.list(StoredKind::Content).into_iter();
        entries
            .filter_map(|entry| Some(entry.key.rsplit_once('.')?.0.into()))
            .collect()
    }

    /// The id and the bytes of every draft, oldest first.
    pub fn drafts(&self) -> Vec<(String, Vec<u8>)> {
        let with_bytes = |id: String| {
            let bytes = self.draft(&id)?;
            Some((id, bytes))
        };
        self.draft_ids()
            .into_iter()
            .filter_map(with_bytes)
            .collect()
    }

    /// An id that no draft has. It comes from the time, so a new draft never inherits a deleted
    /// one's records.
    pub fn new_draft_id(&self, unix_seconds: u64) -> String {
        (unix_seconds..)
            .map(|number| format!("{DRAFT_PREFIX}{number:08x}"))
            .find(|id| self.draft(id).is_none())
            .expect("the numbers never run out")
    }

    pub fn draft(&self, id: &str) -> Option<Vec<u8>> {
        self.files.get(&StoredKind::Content.key(id))
    }

    pub fn keep_draft(&mut self, id: &str, bytes: Vec<u8>) {
        self.files.keep(&StoredKind::Content.key(id), bytes);
    }

    /// Takes out a draft, and the replays of all its versions. Its records stay.
    pub fn discard_draft(&mut self, id: &str) -> Discarded {
        let mut record_ids = vec![id];
        record_ids.extend(
            self.save
                .progress
                .versions_of(id)
                .map(|(id, _)| id.as_str()),
        );

        let mut keys = vec![StoredKind::Content.key(id)];
        for record_id in record_ids {
            keys.extend(Slot::ALL.map(|slot| slot.key(record_id)));
        }

        let mut files = Vec::new();
        for key in keys {
            if let Some(bytes) = self.files.get(&key) {
                self.files.remove(&key);
                files.push((key, bytes));
            }
        }
        Discarded { files }
    }

    /// Takes in a draft from elsewhere. If its id has another version here, both are kept.
    pub(super) fn take_in_draft(&mut self, key: &str, bytes: Vec<u8>) {
        let (id, _extension) = key.rsplit_once('.').unwrap_or_default();

        // Each other version goes under the first of these that is free, so it is found there if it
        // comes again.
        let copies = (2..).map(|number| format!("{id}-{number}"));
        for id in [id.to_owned()].into_iter().chain(copies) {
            match self.draft(&id) {
                None => return self.keep_draft(&id, bytes),
                Some(own) if own == bytes => return,
                Some(_) => {}
            }
        }
    }
}
