//! The Workshop without a window. Every editor changes a file's own JSON, so nothing is lost in translation.

pub mod code;
mod draft;
mod elements;
mod field;
mod form;
mod handles;
mod history;
mod kit;
mod moves;
mod portable;
mod rehearsal;
mod review;
mod schema;
mod text;
mod tools;
mod value;

pub use draft::{Draft, Kind};
pub use elements::{Element, delete, duplicate, elements, flight, mirror, retime, stacked_pegs};
pub use field::{Control, Field, Presence};
pub use form::Form;
pub use handles::{Handle, extend_path, handles};
pub use history::History;
pub use kit::{Stroke, Tool, combine, proving_grounds, tools};
pub use moves::Move;
pub use rehearsal::{Preview, rehearse};
pub use review::Review;
pub use tools::sprite_of;
