//! The Workshop: a list of drafts and of things to copy, and an editor for each kind.

mod editor;
mod editor_scene;
mod field_editor;
mod form;
mod form_row;
mod hub;
mod hub_card;
mod level;
mod level_preview;
mod open_draft;
mod palette;
mod panes;
mod powerup;
mod powerup_stack;
mod rating;
mod rules;
mod share;
mod timeline;
mod toolbar;
mod viewport;

pub use editor_scene::EditorScene;
pub use hub::WorkshopScene;
pub use share::{Paste, Share};
