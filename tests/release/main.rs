//! What was released keeps working: programs written against it, and files stored with it.

#[path = "../common/mod.rs"]
mod common;

mod interface;
mod second;
mod stored;
