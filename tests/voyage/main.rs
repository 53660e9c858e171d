//! The voyage, in small scenarios and whole runs.

#[path = "../common/mod.rs"]
mod common;

mod balance;
mod builds;
mod calls;
mod ladder;
mod records;
mod relics;
mod resuming;
mod runs;
mod short;
mod stops;
