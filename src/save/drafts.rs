//! The Workshop's drafts, each under a key of its own.

use super::kinds::DRAFT_PREFIX;
use super::{SaveStore, StoredKind};

impl SaveStore {
    /// The id and the bytes of every draft, oldest first.
    pub fn drafts(&self) -> Vec<(String, Vec<u8>)> {
        let mut drafts = Vec::new();
        for entry in self.list(StoredKind::Content) {
            if let Some((id, _extension)) = entry.key.rsplit_once('.')
                && let Some(bytes) = self.bytes_at(&entry.key)
            {
                drafts.push((id.to_owned(), bytes));
            }
        }
        drafts.sort();
        drafts
    }

    /// An id that no draft has. It comes from the time, so a new draft never inherits a deleted
    /// one's records.
    pub fn new_draft_id(&self, unix_seconds: u64, is_taken: impl Fn(&str) -> bool) -> String {
        (unix_seconds..)
            .map(|number| format!("{DRAFT_PREFIX}{number:08x}"))
            .find(|id| !is_taken(id) && self.draft(id).is_none())
            .expect("the numbers never run out")
    }

    pub fn draft(&self, id: &str) -> Option<Vec<u8>> {
        self.bytes_at(&StoredKind::Content.key(id))
    }

    /// Returns whether it reached the store.
    pub fn keep_draft(&mut self, id: &str, bytes: &[u8]) -> bool {
        let result = self.storage.set(&StoredKind::Content.key(id), bytes);
        if let Err(reason) = &result {
            let notice = format!("Drafts cannot be saved, so keep yours with Share: {reason}");
            self.notices.push(notice);
        }
        result.is_ok()
    }

    pub fn remove_draft(&mut self, id: &str) {
        self.storage.remove(&StoredKind::Content.key(id));
    }
}
