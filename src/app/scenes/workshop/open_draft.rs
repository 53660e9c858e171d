//! The draft that is open: its history, what it comes to, and keeping it stored.

use pegnova::editor::{Draft, History, Review};

use crate::app::Context;

pub struct OpenDraft {
    pub id: String,
    pub history: History,
    pub review: Review,
    /// Goes up with each new review.
    pub reviews: u64,
    /// The revisions of the draft and of the library that the review is of.
    reviewed: (u64, u64),
    stored_revision: u64,
}

impl OpenDraft {
    /// A new draft or a copy is not stored until it is changed.
    pub fn new(context: &mut Context, id: String, draft: Draft) -> Self {
        let review = review(context, &draft, &id);
        Self {
            id,
            history: History::new(draft),
            review,
            reviews: 0,
            reviewed: (0, context.revision),
            stored_revision: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// Catches up with any change.
    pub fn refresh(&mut self, context: &mut Context) {
        let (revision, mut stale) = (self.history.revision(), false);
        if revision != self.stored_revision && !self.history.is_dragging() {
            let id = context
                .drafts
                .keep(&mut context.store, &self.id, self.history.draft());
            if id != self.id {
                context
                    .toasts
                    .show("This draft was changed elsewhere, so yours is now a copy.".into());
                stale = true;
            }
            (self.id, self.stored_revision) = (id, revision);
        }
        if stale || self.reviewed != (revision, context.revision) {
            self.review = review(context, self.history.draft(), &self.id);
            (self.reviewed, self.reviews) = ((revision, context.revision), self.reviews + 1);
        }
    }
}

fn review(context: &mut Context, draft: &Draft, id: &str) -> Review {
    let review = Review::new(draft, id, &context.library);
    context.canvas.learn_sprites(&review.pack);
    review
}
