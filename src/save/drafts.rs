//! The Workshop's drafts, each under a key of its own.

use super::kinds::DRAFT_PREFIX;
use super::{SaveStore, StoredKind};

impl SaveStore {
    /// The id and the bytes of every draft, oldest first.
    pub fn drafts(&self) -> Vec<(String, Vec<u8>)> {
        let read = |(key, _): (String, usize)| {
            let (id, _extension) = key.rsplit_once('.')?;
            Some((id.to_owned(), self.storage.get(&key).ok()??))
        };
        let mut drafts: Vec<_> = self
            .list(StoredKind::Content)
            .into_iter()
            .filter_map(read)
            .collect();
        drafts.sort();
        drafts
    }

    /// An id that no draft has. It comes from the time, so a new draft never inherits a deleted one's records.
    pub fn new_draft_id(&self, unix_seconds: u64, is_taken: impl Fn(&str) -> bool) -> String {
        let mut ids = (unix_seconds..).map(|number| format!("{DRAFT_PREFIX}{number:08x}"));
        ids.find(|id| !is_taken(id) && self.draft(id).is_none())
            .expect("the numbers never run out")
    }

    pub fn draft(&self, id: &str) -> Option<Vec<u8>> {
        self.storage
            .get(&StoredKind::Content.key(id))
            .ok()
            .flatten()
    }

    /// Returns whether it reached the store.
    pub fn keep_draft(&mut self, id: &str, bytes: &[u8]) -> bool {
        let failure = self.storage.set(&StoredKind::Content.key(id), bytes).err();
        let advise = |reason| format!("Drafts cannot be saved, so keep yours with Share: {reason}");
        self.notices.extend(failure.as_ref().map(advise));
        failure.is_none()
    }

    pub fn remove_draft(&mut self, id: &str) {
        self.storage.remove(&StoredKind::Content.key(id));
    }
}
