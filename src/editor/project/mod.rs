//! Projects: whole games, each a folder of plain files with one level or definition in each.

mod export;
mod faults;
mod intake;
mod piece;
mod shelf;
mod state;
mod templates;
mod translations;

pub use export::export_game;
pub use intake::Added;
pub use piece::Piece;
pub use shelf::{Listed, Projects};
pub use state::Project;
pub use templates::Template;
pub use translations::texts_of;
