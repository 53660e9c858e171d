//! The shooter, in small scenarios.

mod bosses;
#[path = "../common/mod.rs"]
mod common;
mod flying;
mod patterns;
mod powerups;
mod settings;
