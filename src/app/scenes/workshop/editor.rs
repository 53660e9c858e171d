//! What each kind of draft has its own version of.

use pegnova::content::{Error, Library};
use pegnova::editor::Rehearsal;

use super::open_draft::OpenDraft;
use crate::app::gfx::Rect;
use crate::app::ui::Ui;

/// The part of an editor that depends on what is being edited.
pub trait Editor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect);

    /// The game to test the draft in, given a library that has it.
    fn test_game(&self, library: &Library, id: &str) -> Result<Rehearsal, Error>;

    /// Selects what is at `pointer`, and brings its row into view.
    fn reveal(&mut self, open: &mut OpenDraft, pointer: &str);
}
