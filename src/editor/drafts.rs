//! The author's drafts, as the store has them.

use std::collections::{BTreeMap, BTreeSet};

use super::wording::{in_words, unknown_in};
use super::{Draft, Kind};
use crate::content::{DRAFT_PREFIX, Error, Source};
use crate::save::{Discarded, SaveStore};

pub struct Entry {
    /// One that cannot be read is left in the store as it is.
    pub draft: Result<Draft, Error>,
    /// The ids that it names and does not define itself.
    pub(super) uses: BTreeSet<String>,
    stored: Vec<u8>,
}

impl Entry {
    fn read(id: &str, stored: Vec<u8>) -> Self {
        let source = Source::new("The draft", stored.clone());
        let draft = Draft::read(&source);
        let uses = draft
            .as_ref()
            .map(|draft| draft.outside_ids(id))
            .unwrap_or_default();
        Self {
            draft,
            uses,
            stored,
        }
    }
}

/// Where one editor keeps its draft, and what was there when it last looked.
#[derive(Clone, Debug)]
pub struct DraftSlot {
    pub id: String,
    seen: Option<Vec<u8>>,
}

impl DraftSlot {
    /// For a draft that has not been stored.
    pub fn new(store: &SaveStore, unix_seconds: u64) -> Self {
        Self {
            id: store.new_draft_id(unix_seconds),
            seen: None,
        }
    }

    /// Whether another editor, in this tab or another, has stored a version since.
    fn is_overtaken(&self, store: &SaveStore) -> bool {
        let stored = store.draft(&self.id);
        stored.is_some() && stored != self.seen
    }

    /// Stores a draft. If it was overtaken, it moves to a new id so that both versions stay, and
    /// this returns true.
    pub fn keep(&mut self, store: &mut SaveStore, draft: &Draft, unix_seconds: u64) -> bool {
        let has_moved = self.is_overtaken(store);
        if has_moved {
            *self = Self::new(store, unix_seconds);
        }

        let bytes = draft.source(&self.id).bytes;
        self.seen = Some(bytes.clone());
        store.keep_draft(&self.id, bytes);
        has_moved
    }

    /// Takes the draft out of the store, unless it was overtaken.
    pub fn discard(&self, store: &mut SaveStore) -> Option<Discarded> {
        if self.is_overtaken(store) {
            return None;
        }
        Some(store.discard_draft(&self.id))
    }
}

#[derive(Default)]
pub struct Drafts {
    /// By id, and so oldest first.
    entries: BTreeMap<String, Entry>,
    /// The ids of those that are not even read, because a start did not finish with them.
    held_back: BTreeSet<String>,
}

impl Drafts {
    /// Leaves all that the store has now unread.
    pub fn holding_back(store: &SaveStore) -> Self {
        Self {
            entries: BTreeMap::new(),
            held_back: store.draft_ids().into_iter().collect(),
        }
    }

    pub fn held_back(&self) -> &BTreeSet<String> {
        &self.held_back
    }

    /// Takes in what the store has, which another tab may have changed.
    pub fn refresh(&mut self, store: &SaveStore) {
        let mut old = std::mem::take(&mut self.entries);

        for (id, bytes) in store.drafts() {
            if self.held_back.contains(&id) {
                continue;
            }
            let entry = match old.remove(&id) {
                Some(entry) if entry.stored == bytes => entry,
                _ => Entry::read(&id, bytes),
            };
            self.entries.insert(id, entry);
        }
    }

    pub fn entries(&self) -> &BTreeMap<String, Entry> {
        &self.entries
    }

    pub fn get(&self, id: &str) -> Option<&Draft> {
        self.entries.get(id)?.draft.as_ref().ok()
    }

    /// For editing the version that is known here.
    pub fn slot(&self, id: &str) -> DraftSlot {
        let seen = self.entries.get(id).map(|entry| entry.stored.clone());
        DraftSlot {
            id: id.into(),
            seen,
        }
    }

    /// Stores something that was imported, unless it is there already, and returns its id.
    pub fn adopt(&self, store: &mut SaveStore, draft: &Draft, unix_seconds: u64) -> String {
        // A powerup's id is in its file, so they are compared under the same one.
        let bytes = draft.source("").bytes;
        if let Some((id, _)) = self
            .readable()
            .find(|(_, known)| known.source("").bytes == bytes)
        {
            return id.clone();
        }

        let mut slot = DraftSlot::new(store, unix_seconds);
        slot.keep(store, draft, unix_seconds);
        slot.id
    }

    /// The id and the draft of each that can be read.
    pub fn readable(&self) -> impl Iterator<Item = (&String, &Draft)> {
        self.entries
            .iter()
            .filter_map(|(id, entry)| Some((id, entry.draft.as_ref().ok()?)))
    }

    /// The names of the other drafts that would not play without one.
    pub fn users_of(&self, id: &str) -> Vec<String> {
        self.readable()
            .filter(|(user, _)| self.entries[*user].uses.contains(id))
            .map(|(_, draft)| format!("“{}”", draft.name()))
            .collect()
    }

    /// Something to start from, under a name that no draft has.
    pub fn fresh(&self, kind: Kind) -> Draft {
        self.named_apart(&Draft::new(kind))
    }

    /// A copy of something, under a name that neither that nor any draft has.
    pub fn copy(&self, original: Draft) -> Draft {
        let name = format!("{} copy", original.name());
        self.named_apart(&original.named(&name))
    }

    fn named_apart(&self, draft: &Draft) -> Draft {
        let taken: BTreeSet<&str> = self.readable().map(|(_, draft)| draft.name()).collect();
        let numbered = (2..).map(|number| format!("{} {number}", draft.name()));

        let mut names = [draft.name().to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| !taken.contains(name.as_str()));
        draft
            .clone()
            .named(&name.expect("the numbers never run out"))
    }

    /// The draft that an error says is missing, by its id. It may be faulty, or gone.
    pub(super) fn missing_in(error: &Error) -> Option<&str> {
        let (_, id) = unknown_in(&error.message)?;
        id.starts_with(DRAFT_PREFIX).then_some(id)
    }

    /// What is wrong with a draft, with the author's names in place of ids.
    pub fn explain(&self, error: &Error) -> String {
        let mut error = Error {
            file: String::new(),
            line: None,
            ..error.clone()
        };

        // The key path of a powerup starts with its id.
        if let Some(rest) = error.path.strip_prefix("powerups.")
            && let Some((id, within)) = rest.split_once('.')
            && (id.starts_with(DRAFT_PREFIX) || id == Draft::PASSING_ID)
        {
            error.path = within.into();
        }

        if let Some(id) = Self::missing_in(&error) {
            error.message = match self.get(id) {
                Some(draft) => format!(
                    "the {} “{}” must be mended first, in the Workshop",
                    draft.kind.noun(),
                    draft.name()
                ),
                None => "it uses a draft that has been discarded".into(),
            };
        }

        // Later ids go first, as one may be an earlier one with a number after it.
        for (id, entry) in self.entries.iter().rev() {
            if let Ok(draft) = &entry.draft
                && error.message.contains(id)
            {
                error.message = error.message.replace(id, draft.name());
            }
        }
        in_words(&error.path, &error.message)
    }
}
