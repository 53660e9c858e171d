//! Powerups applied to a gun and its projectiles.

mod effects;
mod fire_control;
mod gun;
mod loadout;

pub use effects::Traits;
pub(crate) use effects::{EffectBudget, FRAGMENT_SIZE, Hit};
pub use fire_control::{FireControl, MAX_CHARGE};
pub use gun::{Gun, Muzzle};
pub use loadout::Loadout;
