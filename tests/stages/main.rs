//! The shooter, in small scenarios.

#[path = "../common/mod.rs"]
mod common;

mod behaviours;
mod midbosses;
mod ships;
mod worlds;
mod bosses;
mod bots;
mod flying;
mod patterns;
mod powerups;
mod rule_keys;
mod rules;
mod script;
