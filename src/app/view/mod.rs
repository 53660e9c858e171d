//! Pictures of the simulation. Everything here reads it, and nothing writes it.

mod awards;
mod balls;
mod board;
mod board_features;
mod buckets;
pub mod camera;
pub mod close_up;
pub mod constellation;
mod culprit;
mod effects;
mod enemies;
mod ghost;
pub mod hud;
mod items;
mod launcher;
pub mod logo;
mod moment;
mod pegs;
mod projectiles;
mod reactions;
mod shadow;
mod ship;
mod ship_weapons;
pub mod sky;
mod slow_motion;
mod stage;
pub mod story;
pub mod thumbnail;
mod traces;
mod trail;
pub mod voyage;
mod world;
mod wrecks;

use pegnova::math::Vec2;

pub use awards::{draw_awards, trophy_sprite};
pub use board::{BoardView, draw_board_at_rest};
pub use effects::Effects;
pub use enemies::{draw_enemy_at_rest, draw_portrait, expect_enemy_sprites};
pub use ghost::draw_ghost;
pub use moment::Moment;
pub use reactions::react;
pub use ship::{draw_ship, sprite_of};
pub use stage::{Dressing, draw_stage, hides_sky};
pub use trail::draw_trail;

/// A ball that goes further than this in one tick has jumped, as it does through a portal.
const JUMP_DISTANCE: f32 = 20.0;

/// Whether a board's buckets and checkpoints show their numbers. A small picture leaves them out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    Shown,
    Hidden,
}

/// The rotation that points a sprite along `direction`, if its art points up.
fn facing(direction: Vec2) -> Vec2 {
    direction.normalize_or(Vec2::NEG_Y).perp()
}
