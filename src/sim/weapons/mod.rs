//! Powerups applied to a gun and its projectiles.

mod gun;
mod loadout;
mod trigger;

pub(crate) use gun::FRAGMENT_SIZE;
pub use gun::{Gun, Muzzle, Traits};
pub use loadout::Loadout;
pub use trigger::{MAX_CHARGE, Trigger};
