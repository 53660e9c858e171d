//! The Workshop: a list of drafts and of things to copy, and an editor for each kind.

mod desk;
mod form;
mod ground;
mod hub;
mod job;
mod lab;
mod level;
mod palette;
mod rating;
mod rules;
mod share;
mod sketch;
mod surface;
mod timeline;
mod viewport;

pub use desk::Desk;
pub use hub::Hub;
pub use share::Paste;
