//! The author's drafts. They live here, so that the Workshop goes on working where nothing can be
//! stored.

use super::{Draft, Kind};
use crate::content::{Error, Library, Source};
use crate::save::SaveStore;

pub struct Entry {
    pub id: String,
    /// One that cannot be read is left in the store as it is.
    pub draft: Result<Draft, Error>,
    /// What the store held when it was last read or written.
    stored: Option<Vec<u8>>,
}

/// Oldest first.
#[derive(Default)]
pub struct Drafts(pub Vec<Entry>);

impl Drafts {
    /// Takes in what the store has, which another tab may have changed.
    pub fn refresh(&mut self, store: &SaveStore) {
        for (id, bytes) in store.drafts() {
            if self.has_seen(&id, &bytes) {
                continue;
            }

            let source = Source::new(format!("{id}.json"), bytes.clone());
            self.put(Entry {
                id,
                draft: Draft::read(&source),
                stored: Some(bytes),
            });
        }
    }

    fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.id == id)
    }

    /// Whether these bytes are what the store held when this draft was last read or written.
    fn has_seen(&self, id: &str, bytes: &[u8]) -> bool {
        self.get(id)
            .is_some_and(|entry| entry.stored.as_deref() == Some(bytes))
    }

    fn put(&mut self, entry: Entry) {
        self.0.retain(|old| old.id != entry.id);
        self.0.push(entry);
        self.0.sort_by(|a, b| a.id.cmp(&b.id));
    }

    pub fn new_id(&self, store: &SaveStore, unix_seconds: u64) -> String {
        store.new_draft_id(unix_seconds, |id| self.get(id).is_some())
    }

    /// Stores a draft, and returns its id: a new one if another tab has changed it, so that both
    /// versions stay.
    pub fn keep(
        &mut self,
        store: &mut SaveStore,
        id: &str,
        draft: &Draft,
        unix_seconds: u64,
    ) -> String {
        let mut id = id.to_owned();
        let mut stored = store.draft(&id);
        if let Some(bytes) = &stored
            && !self.has_seen(&id, bytes)
        {
            id = self.new_id(store, unix_seconds);
            stored = None;
        }

        let bytes = draft.source(&id).bytes;
        let was_written = store.keep_draft(&id, &bytes);
        if was_written {
            stored = Some(bytes);
        }

        self.put(Entry {
            id: id.clone(),
            draft: Ok(draft.clone()),
            stored,
        });
        id
    }

    /// Stores something that was imported, unless it is there already, and returns its id.
    pub fn adopt(&mut self, store: &mut SaveStore, draft: &Draft, unix_seconds: u64) -> String {
        // A powerup's id is in its file, so they are compared under the same one.
        let bytes = draft.source("").bytes;
        for (id, known) in self.readable() {
            if known.source("").bytes == bytes {
                return id.clone();
            }
        }

        let id = self.new_id(store, unix_seconds);
        self.keep(store, &id, draft, unix_seconds)
    }

    pub fn remove(&mut self, store: &mut SaveStore, id: &str) {
        store.remove_draft(id);
        self.0.retain(|entry| entry.id != id);
    }

    /// The id and the draft of each that can be read.
    pub fn readable(&self) -> impl Iterator<Item = (&String, &Draft)> {
        self.0
            .iter()
            .filter_map(|entry| Some((&entry.id, entry.draft.as_ref().ok()?)))
    }

    /// The names of the other drafts that refer to one.
    pub fn users_of(&self, id: &str) -> Vec<String> {
        let quoted_id = format!("\"{id}\"");
        self.readable()
            .filter(|(other, _)| *other != id)
            .filter(|(_, draft)| draft.value.to_string().contains(&quoted_id))
            .map(|(_, draft)| format!("“{}”", draft.name()))
            .collect()
    }

    /// Something to start from, under a name that no draft has.
    pub fn fresh(&self, kind: Kind) -> Draft {
        let is_taken = |name: &str| self.readable().any(|(_, draft)| draft.name() == name);
        (1..)
            .map(|number| Draft::new(kind).numbered(number))
            .find(|draft| !is_taken(draft.name()))
            .expect("the numbers never run out")
    }

    /// A library with every valid draft laid over it.
    pub fn over(&self, base: &Library) -> Library {
        // Each goes in after any that it can refer to.
        let mut drafts: Vec<_> = self.readable().collect();
        drafts.sort_by_key(|(_, draft)| draft.kind);

        let mut library = base.clone();
        for (id, draft) in drafts {
            if let Ok(with_draft) = draft.added_to(&library, id) {
                library = with_draft;
            }
        }
        library
    }
}
