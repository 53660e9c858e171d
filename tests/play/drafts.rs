//! Drafts that two tabs share.

use pegnova::editor::{Draft, Drafts, Kind};
use pegnova::save::SaveStore;

use crate::common::*;

const NOW: u64 = 1_800_000_000;

struct Tab {
    store: SaveStore,
    drafts: Drafts,
}

impl Tab {
    fn open(storage: &MemoryStorage) -> Self {
        let store = storage.open();
        let mut drafts = Drafts::default();
        drafts.refresh(&store);
        Self { store, drafts }
    }

    /// Stores a board of this name, and returns the id that it got.
    fn keep(&mut self, id: &str, name: &str) -> String {
        let mut draft = Draft::new(Kind::Board);
        draft.value["name"] = name.into();
        self.drafts.keep(&mut self.store, id, &draft, NOW)
    }

    fn names(&self) -> Vec<&str> {
        self.drafts
            .readable()
            .map(|(_, draft)| draft.name())
            .collect()
    }
}

#[test]
fn one_tab_keeps_writing_the_same_draft() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);

    assert_eq!(tab.keep("my-1", "First"), "my-1");
    assert_eq!(tab.keep("my-1", "Second"), "my-1");
    assert_eq!(Tab::open(&storage).names(), ["Second"]);
}

#[test]
fn a_draft_that_another_tab_has_changed_is_kept_in_both_versions() {
    let storage = MemoryStorage::default();
    let mut first = Tab::open(&storage);
    first.keep("my-1", "Shared");
    let mut second = Tab::open(&storage);

    first.keep("my-1", "From the first");
    assert_ne!(second.keep("my-1", "From the second"), "my-1");

    assert_eq!(
        Tab::open(&storage).names(),
        ["From the first", "From the second"]
    );
}

#[test]
fn a_draft_stays_open_where_nothing_can_be_stored() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    *storage.full.borrow_mut() = true;

    tab.keep("my-1", "Unsaved");
    tab.drafts.refresh(&tab.store);

    assert_eq!(tab.names(), ["Unsaved"]);
    assert!(tab.store.take_notices()[0].contains("cannot be saved"));
}
