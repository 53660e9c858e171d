//! Powerups applied to a gun and its projectiles.

mod fire_control;
mod gun;
mod loadout;

pub use fire_control::{FireControl, MAX_CHARGE};
pub(crate) use gun::FRAGMENT_SIZE;
pub use gun::{Gun, Muzzle, Traits};
pub use loadout::Loadout;
