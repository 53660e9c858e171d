//! The draft that is open: its history, what it comes to, and keeping it stored.

use std::sync::Arc;

use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft, History, Review};
use pegnova::save::SaveStore;

use crate::app::gfx::Canvas;
use crate::app::platform;
use crate::app::ui::Frontend;

pub struct OpenDraft {
    pub id: String,
    pub history: History,
    /// The content that it is reviewed beside.
    pub library: Arc<Library>,
    pub review: Review,
    /// Goes up with each new review.
    pub reviews: u64,
    /// The revision of the draft that was last reviewed, and that was last stored.
    reviewed_revision: u64,
    stored_revision: u64,
}

impl OpenDraft {
    /// A new draft or a copy is not stored until it is changed.
    pub fn new(canvas: &mut Canvas, library: Arc<Library>, id: String, draft: Draft) -> Self {
        let review = Review::new(&draft, &id, &library);
        canvas.learn_sprites(&review.pack);

        Self {
            id,
            history: History::new(draft),
            library,
            review,
            reviews: 0,
            reviewed_revision: 0,
            stored_revision: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// Stores a finished edit, and catches up with any change to the draft or the other content.
    pub fn sync(&mut self, frontend: &mut Frontend, catalog: &mut Catalog, store: &mut SaveStore) {
        let mut is_stale = !Arc::ptr_eq(&self.library, catalog.library());
        self.library = catalog.library().clone();

        let revision = self.history.revision();
        if revision != self.stored_revision && !self.history.is_dragging() {
            let now = platform::unix_seconds();
            let id = catalog.drafts.keep(store, &self.id, self.draft(), now);
            if id != self.id {
                frontend
                    .toasts
                    .show("This draft was changed elsewhere, so yours is now a copy.".into());
                is_stale = true;
            }
            self.id = id;
            self.stored_revision = revision;
        }

        if is_stale {
            self.review_again(&mut frontend.canvas);
        } else {
            self.review_if_edited(&mut frontend.canvas);
        }
    }

    pub fn review_if_edited(&mut self, canvas: &mut Canvas) {
        if self.reviewed_revision != self.history.revision() {
            self.review_again(canvas);
        }
    }

    fn review_again(&mut self, canvas: &mut Canvas) {
        self.review = Review::new(self.draft(), &self.id, &self.library);
        self.reviewed_revision = self.history.revision();
        self.reviews += 1;
        canvas.learn_sprites(&self.review.pack);
    }
}
