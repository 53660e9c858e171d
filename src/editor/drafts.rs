//! The author's drafts. They live here, so that the Workshop goes on working where nothing can be stored.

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
            if self
                .get(&id)
                .is_none_or(|known| known.stored.as_ref() != Some(&bytes))
            {
                let draft = Draft::read(&Source::new(format!("{id}.json"), bytes.clone()));
                self.put(Entry {
                    id,
                    draft,
                    stored: Some(bytes),
                });
            }
        }
    }

    fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.id == id)
    }

    fn put(&mut self, entry: Entry) {
        self.0.retain(|old| old.id != entry.id);
        self.0.push(entry);
        self.0.sort_by(|a, b| a.id.cmp(&b.id));
    }

    pub fn new_id(&self, store: &SaveStore, unix_seconds: u64) -> String {
        store.new_draft_id(unix_seconds, |id| self.get(id).is_some())
    }

    /// Stores a draft, and returns its id: a new one if another tab has changed it, so that both versions stay.
    pub fn keep(
        &mut self,
        store: &mut SaveStore,
        id: &str,
        draft: &Draft,
        unix_seconds: u64,
    ) -> String {
        let found = store.draft(id);
        let is_ours = found.is_none()
            || found.as_ref() == self.get(id).and_then(|known| known.stored.as_ref());
        let (id, found) = if is_ours {
            (id.into(), found)
        } else {
            (self.new_id(store, unix_seconds), None)
        };
        let bytes = draft.source(&id).bytes;
        let stored = if store.keep_draft(&id, &bytes) {
            Some(bytes)
        } else {
            found
        };
        self.put(Entry {
            id: id.clone(),
            draft: Ok(draft.clone()),
            stored,
        });
        id
    }

    /// Stores something that was imported, unless it is there already, and returns its id.
    pub fn adopt(&mut self, store: &mut SaveStore, draft: &Draft, unix_seconds: u64) -> String {
        let same = |entry: &&Entry| {
            entry
                .draft
                .as_ref()
                .is_ok_and(|it| it.source("").bytes == draft.source("").bytes)
        };
        let known = self.0.iter().find(same).map(|entry| entry.id.clone());
        known.unwrap_or_else(|| {
            self.keep(
                store,
                &self.new_id(store, unix_seconds),
                draft,
                unix_seconds,
            )
        })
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
        let users = self.readable().filter(|(other, draft)| {
            *other != id && draft.value.to_string().contains(&format!("\"{id}\""))
        });
        users
            .map(|(_, draft)| format!("“{}”", draft.name()))
            .collect()
    }

    /// Something to start from, under a name that no draft has.
    pub fn fresh(&self, kind: Kind) -> Draft {
        let mut drafts = (1..).map(|number| Draft::new(kind).numbered(number));
        drafts
            .find(|new| self.readable().all(|(_, old)| old.name() != new.name()))
            .expect("the numbers never run out")
    }

    /// A library with every valid draft laid over it.
    pub fn over(&self, base: &Library) -> Library {
        let mut drafts: Vec<_> = self.readable().collect();
        drafts.sort_by_key(|(_, draft)| draft.kind);
        drafts
            .into_iter()
            .fold(base.clone(), |library, (id, draft)| {
                library.overlaid(&[draft.source(id)]).unwrap_or(library)
            })
    }
}
