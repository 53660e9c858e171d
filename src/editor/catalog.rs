//! All the content that can be played: what the game was launched with, and the author's drafts.

use std::sync::Arc;

use super::Drafts;
use crate::content::Library;
use crate::save::SaveStore;

pub struct Catalog {
    pub drafts: Drafts,
    base: Library,
    library: Arc<Library>,
    revision: u64,
}

impl Catalog {
    pub fn new(base: Library, store: &SaveStore) -> Self {
        let mut catalog = Self {
            drafts: Drafts::default(),
            base,
            library: Arc::default(),
            revision: 0,
        };
        catalog.refresh(store);
        catalog
    }

    /// The content without any draft.
    pub fn base(&self) -> &Library {
        &self.base
    }

    /// The content with every valid draft, as of the last refresh.
    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// Goes up with every refresh.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Brings the library up to date with the drafts, including those of another tab.
    pub fn refresh(&mut self, store: &SaveStore) {
        self.drafts.refresh(store);
        self.library = Arc::new(self.drafts.over(&self.base));
        self.revision += 1;
    }

    pub fn replace_base(&mut self, base: Library, store: &SaveStore) {
        self.base = base;
        self.refresh(store);
    }
}
