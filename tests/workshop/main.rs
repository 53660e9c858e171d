//! The Workshop without a window: editing, forms, sharing and damaged input.

mod bulletml;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod editing;
mod everyday;
mod forms;
mod gestures;
mod identity;
mod media;
mod media_mutations;
mod monkey;
mod mutations;
mod projects;
mod sharing;
mod values;
mod wild;
