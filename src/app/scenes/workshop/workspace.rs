//! All that an author keeps.

use pegnova::content::Error;
use pegnova::editor::{Catalog, Projects};
use pegnova::save::SaveStore;

pub struct Workspace<'a> {
    /// It has the drafts that are in no project.
    pub catalog: &'a mut Catalog,
    pub store: &'a mut SaveStore,
    pub projects: &'a mut Projects,
}

impl Workspace<'_> {
    /// What is wrong with whatever is being edited, in its author's words.
    pub fn explain(&self, error: &Error) -> String {
        match self.projects.project() {
            Some(project) => project.explain(error),
            None => self.catalog.drafts.explain(error),
        }
    }
}
