//! The Workshop: lists of drafts and of projects, and an editor for each kind of thing.

mod actions;
mod card_grid;
mod definition;
mod editor;
mod editor_scene;
mod export;
mod field_editor;
mod form;
mod form_row;
mod hub;
mod hub_card;
mod intake;
mod level;
mod level_preview;
mod open_draft;
mod options;
mod palette;
mod panes;
mod powerup;
mod powerup_stack;
mod previews;
mod project;
mod rating;
mod rules;
mod share;
mod timeline;
mod toolbar;
mod viewport;
mod workspace;

pub use editor_scene::EditorScene;
pub use export::Export;
pub use hub::WorkshopScene;
pub use intake::{add_to_project, as_stage_if_bulletml, is_for_project, is_whole_game, open_zip};
pub use project::ProjectScene;
pub use share::{Paste, Share};
pub use workspace::Workspace;
