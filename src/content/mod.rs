//! What JSON can say: the types of every file, and how files are read and checked.

#[doc(hidden)]
pub mod archive;
#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod audio;
pub(crate) mod audit;
#[doc(hidden)]
pub mod bends;
#[doc(hidden)]
pub mod board;
mod budget;
mod built_in;
#[doc(hidden)]
pub mod bulletml;
mod bundle;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod cue;
mod cycle;
mod definitions;
mod document;
mod edition;
#[doc(hidden)]
pub mod enemy;
mod error;
#[doc(hidden)]
pub mod expr;
mod format;
#[doc(hidden)]
pub mod goal;
mod guest;
pub(crate) mod json;
#[doc(hidden)]
pub mod ladder;
mod lazy;
mod level;
mod library;
#[doc(hidden)]
pub mod logbook;
#[doc(hidden)]
pub mod media;
mod named;
mod pack;
#[doc(hidden)]
pub mod path;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod pieces;
#[doc(hidden)]
pub mod powerup;
#[doc(hidden)]
pub mod relic;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod run_terms;
mod scope;
mod section;
#[doc(hidden)]
pub mod share_code;
#[doc(hidden)]
pub mod ship;
#[doc(hidden)]
pub mod signal;
#[doc(hidden)]
pub mod stage;
#[doc(hidden)]
pub mod units;
#[doc(hidden)]
pub mod voyage;
#[doc(hidden)]
pub mod world;

#[doc(hidden)]
pub use built_in::Mode;
pub use bundle::Bundle;
#[doc(hidden)]
pub use definitions::Definitions;
pub(crate) use document::Document;
pub use document::Source;
#[doc(hidden)]
pub use document::{SCHEMA_KINDS, schema};
#[doc(hidden)]
pub use edition::Edition;
pub use error::Error;
pub(crate) use error::{excerpt, unknown};
#[doc(hidden)]
pub use format::Format;
#[doc(hidden)]
pub use guest::DRAFT_PREFIX;
pub use json::MAX_FILE_BYTES;
#[doc(hidden)]
pub use level::Level;
pub use library::Library;
#[doc(hidden)]
pub use named::Named;
#[doc(hidden)]
pub use pack::Pack;
pub(crate) use scope::Scope;
#[doc(hidden)]
pub use section::Section;
