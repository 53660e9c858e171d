//! The Workshop without a window: editing, forms, sharing and damaged input.

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod editing;
mod forms;
mod gestures;
mod identity;
mod monkey;
mod mutations;
mod sharing;
mod values;
mod wild;
