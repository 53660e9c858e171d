//! Powerups applied to a gun and its projectiles.

mod deeds;
mod effects;
mod fire_control;
mod gun;
mod hit;
mod loadout;
mod remnant;
mod traits;

pub use deeds::{Deed, Deeds};
pub(crate) use effects::MAX_MOONS;
pub use fire_control::{FireControl, MAX_CHARGE};
pub use gun::{Gun, Muzzle};
pub(crate) use hit::{EffectBudget, Hit};
pub use loadout::Loadout;
pub use remnant::{Remnant, RemnantKind};
pub(crate) use traits::FRAGMENT_SIZE;
pub use traits::Traits;
