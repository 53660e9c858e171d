//! The Workshop without a window. Every editor changes a file's own JSON, so nothing is lost in translation.

mod catalog;
mod draft;
mod drafts;
mod element_kinds;
mod elements;
mod form;
mod gestures;
mod handles;
mod history;
mod kit;
mod moves;
mod portable;
mod property;
mod rehearsal;
mod review;
mod schema;
mod text;
mod tools;
mod value;

pub use catalog::Catalog;
pub use draft::{Draft, Kind};
pub use drafts::{Drafts, Entry};
pub use elements::{
    CueInfo, Element, delete, duplicate, elements, mirror, retime, stacked_pegs, trace_path,
};
pub use form::Form;
pub use gestures::{GRID, GestureInput, GestureResult, Gestures};
pub use handles::{Handle, extend_path, handles};
pub use history::History;
pub use kit::{Stroke, Tool, combine, preview_setups, tools};
pub use moves::Move;
pub use property::{Presence, Property, Widget};
pub use rehearsal::{Preview, rehearse};
pub use review::Review;
pub use tools::sprite_of;
