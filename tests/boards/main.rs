//! The peg game, in small scenarios.

#[path = "../common/mod.rs"]
mod common;

mod elements;
mod flight;
mod powerups;
mod prizes;
mod stuck;
mod turns;
