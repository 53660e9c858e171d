//! Reading content: what is forgiven, what is refused and how, and what is published about it.

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod published;
mod reading;
