//! The draft that is open: its history, what it comes to, and keeping it stored.

use std::sync::Arc;

use pegnova::content::Library;
use pegnova::editor::{Clipping, Draft, DraftSlot, History, Review};

use super::workspace::Workspace;
use crate::app::gfx::{Canvas, SpriteSet};
use crate::app::platform;
use crate::app::ui::Frontend;

/// Where a draft is kept.
pub enum Home {
    Drafts(DraftSlot),
    /// In the open project, at this path.
    Project(String),
}

pub struct OpenDraft {
    pub id: String,
    pub home: Home,
    pub history: History,
    /// The content that it is reviewed beside.
    pub library: Arc<Library>,
    pub review: Review,
    sprites: SpriteSet,
    /// Goes up with each new review.
    pub reviews: u64,
    /// What was last copied, in any editor.
    pub clipping: Option<Arc<Clipping>>,
    /// A name that the author has just typed, for a piece of a project.
    pub new_name: Option<String>,
    /// The revision of the draft that was last reviewed, and that was last stored.
    reviewed_revision: u64,
    stored_revision: u64,
}

impl OpenDraft {
    /// A new draft or a copy is not stored until it is changed.
    pub fn new(
        canvas: &mut Canvas,
        library: Arc<Library>,
        id: String,
        home: Home,
        draft: Draft,
    ) -> Self {
        let review = Review::new(&draft, &id, &library);

        Self {
            id,
            home,
            history: History::new(draft),
            library,
            sprites: canvas.sprite_set(&review.pack),
            review,
            reviews: 0,
            clipping: None,
            new_name: None,
            reviewed_revision: 0,
            stored_revision: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    /// Stores a finished edit, and catches up with any change to the draft or the other content.
    /// Its own sprites are then in force.
    pub fn sync(&mut self, frontend: &mut Frontend, workspace: &mut Workspace) {
        let id_before = self.id.clone();
        let revision = self.history.revision();
        if revision != self.stored_revision && !self.history.is_dragging() {
            self.stored_revision = revision;
            self.store(frontend, workspace);
        }

        let library = match workspace.projects.project() {
            Some(project) => project.library(),
            None => workspace.catalog.library(),
        };
        if !Arc::ptr_eq(&self.library, library) || self.id != id_before {
            self.library = library.clone();
            self.review_again(&mut frontend.canvas);
        }
        self.review_if_edited(&mut frontend.canvas);

        match &self.clipping {
            Some(clipping) => workspace.catalog.clipping = Some(clipping.clone()),
            None => self.clipping.clone_from(&workspace.catalog.clipping),
        }
    }

    fn store(&mut self, frontend: &mut Frontend, workspace: &mut Workspace) {
        let draft = self.history.draft();
        let Home::Drafts(slot) = &mut self.home else {
            workspace
                .projects
                .edit(|project| project.replace(&self.id, draft));
            return;
        };

        let has_moved = slot.keep(workspace.store, draft, platform::unix_seconds());
        if has_moved {
            self.id = slot.id.clone();
            frontend
                .toasts
                .show("This draft was changed elsewhere, so yours is now a copy.".into());
        }
    }

    pub fn review_if_edited(&mut self, canvas: &mut Canvas) {
        if self.reviewed_revision != self.history.revision() {
            self.review_again(canvas);
        }
        canvas.use_sprites(&self.sprites);
    }

    fn review_again(&mut self, canvas: &mut Canvas) {
        self.review = Review::new(self.draft(), &self.id, &self.library);
        self.reviewed_revision = self.history.revision();
        self.reviews += 1;
        self.sprites = canvas.sprite_set(&self.review.pack);
    }
}
