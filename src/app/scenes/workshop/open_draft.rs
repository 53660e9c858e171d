//! The draft that is open: its history, what it comes to, and keeping it stored.

use std::sync::Arc;

use pegnova::content::Library;
use pegnova::editor::{Catalog, Draft, DraftSlot, History, Review};
use pegnova::save::SaveStore;

use crate::app::gfx::{Canvas, SpriteSet};
use crate::app::platform;
use crate::app::ui::Frontend;

pub struct OpenDraft {
    pub slot: DraftSlot,
    pub history: History,
    /// The content that it is reviewed beside.
    pub library: Arc<Library>,
    pub review: Review,
    sprites: SpriteSet,
    /// Goes up with each new review.
    pub reviews: u64,
    /// The revision of the draft that was last reviewed, and that was last stored.
    reviewed_revision: u64,
    stored_revision: u64,
}

impl OpenDraft {
    /// A new draft or a copy is not stored until it is changed.
    pub fn new(canvas: &mut Canvas, library: Arc<Library>, slot: DraftSlot, draft: Draft) -> Self {
        let review = Review::new(&draft, &slot.id, &library);

        Self {
            slot,
            history: History::new(draft),
            library,
            sprites: canvas.sprite_set(&review.pack),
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
    /// Its own sprites are then in force.
    pub fn sync(&mut self, frontend: &mut Frontend, catalog: &Catalog, store: &mut SaveStore) {
        let mut is_stale = !Arc::ptr_eq(&self.library, catalog.library());
        self.library = catalog.library().clone();

        let revision = self.history.revision();
        if revision != self.stored_revision && !self.history.is_dragging() {
            self.stored_revision = revision;

            let has_moved = self
                .slot
                .keep(store, self.history.draft(), platform::unix_seconds());
            if has_moved {
                frontend
                    .toasts
                    .show("This draft was changed elsewhere, so yours is now a copy.".into());
                is_stale = true;
            }
        }

        if is_stale {
            self.review_again(&mut frontend.canvas);
        }
        self.review_if_edited(&mut frontend.canvas);
    }

    pub fn review_if_edited(&mut self, canvas: &mut Canvas) {
        if self.reviewed_revision != self.history.revision() {
            self.review_again(canvas);
        }
        canvas.use_sprites(&self.sprites);
    }

    fn review_again(&mut self, canvas: &mut Canvas) {
        self.review = Review::new(self.draft(), &self.slot.id, &self.library);
        self.reviewed_revision = self.history.revision();
        self.reviews += 1;
        self.sprites = canvas.sprite_set(&self.review.pack);
    }
}
