//! The shooter, in small scenarios.

#[path = "../common/mod.rs"]
mod common;

mod behaviours;
mod bosses;
mod bots;
mod effects;
mod flying;
mod goals;
mod midbosses;
mod patterns;
mod powerups;
mod rule_keys;
mod rules;
mod script;
mod ships;
mod worlds;
