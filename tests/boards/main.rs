//! The peg game, in small scenarios.

#[path = "../common/mod.rs"]
mod common;

mod changing;
mod duels;
mod effects;
mod elements;
mod flight;
mod goals;
mod powerups;
mod prizes;
mod stuck;
mod turns;
