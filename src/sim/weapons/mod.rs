//! Powerups applied to a gun and its projectiles.

mod gun;
mod loadout;
mod trigger;

pub use gun::{Gun, Muzzle, Traits};
pub use loadout::Loadout;
pub use trigger::{MAX_CHARGE, Trigger};
