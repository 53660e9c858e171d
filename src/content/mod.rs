//! What JSON can say: the types of every file, and how files are read and checked.

pub mod art;
pub mod audio;
pub(crate) mod audit;
pub mod board;
mod bundle;
pub mod campaign;
mod document;
mod edition;
pub mod enemy;
mod error;
pub mod expr;
pub(crate) mod json;
mod library;
mod named;
mod pack;
pub mod path;
pub mod pattern;
pub mod pieces;
pub mod powerup;
pub mod rules;
pub mod stage;
pub mod units;
pub mod voyage;

pub use bundle::Bundle;
pub(crate) use document::Document;
pub use document::{Level, SCHEMA_KINDS, Source, schema};
pub use edition::Edition;
pub use error::Error;
pub(crate) use error::unknown;
pub use json::MAX_FILE_BYTES;
pub use library::Library;
pub use named::Named;
pub(crate) use pack::Section;
pub use pack::{Definitions, Pack};
