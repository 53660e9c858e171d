//! The translations: that they are whole, how they are read, and what they make of a text.

mod authors;
mod built_in;
mod harvest;
#[allow(dead_code)]
#[path = "../common/imports.rs"]
mod imports;
mod reading;
mod wording;
