//! What the screens do, without a window: attempts, voyages, imports, drafts and input.

#[path = "../common/mod.rs"]
mod common;

mod attempts;
mod commands;
mod contests;
mod daily;
mod devices;
mod drafts;
mod harmless;
mod imports;
mod logbook;
mod model;
mod voyages;
