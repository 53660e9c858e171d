//! Solid things on the field, shared by both games: where their surfaces are, and what a ray
//! meets.

mod surface;
mod walls;

pub use surface::{Surface, surface};
pub use walls::{Wall, Walls};
