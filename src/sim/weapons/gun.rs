//! Builds a gun from a weapon set and a loadout.

use std::sync::Arc;

use super::Loadout;
use super::effects::{Fan, GunStats, Traits};
use crate::content::Pack;
use crate::content::art::Rgba;
use crate::content::powerup::WeaponSet;
use crate::math::{Vec2, ticks};

/// Where one shot of a volley starts, for a ship that points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Muzzle {
    pub offset: Vec2,
    pub degrees: f32,
}

impl Muzzle {
    pub const STRAIGHT: Self = Self {
        offset: Vec2::ZERO,
        degrees: 0.0,
    };
}

/// A weapon set with every powerup applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Gun {
    pub muzzles: Vec<Muzzle>,
    pub interval_ticks: u32,
    pub damage: f32,
    pub radius: f32,
    pub speed: f32,
    pub lifetime_ticks: u32,
    pub color: Rgba,
    pub charge_ticks: u32,
    /// What each level of charge adds to the factor on radius and damage.
    pub power_per_level: f32,
    pub volleys_per_level: u32,
    pub volley_gap_ticks: u32,
    pub traits: Arc<Traits>,
}

impl Gun {
    pub fn build(set: &WeaponSet, loadout: &Loadout, pack: &Pack) -> Self {
        let mut stats = GunStats::new(set);
        for (id, copies) in loadout.counts() {
            let powerup = &pack.powerups[id];
            stats.traits.marks.extend(powerup.mark.clone());
            for _ in 0..copies {
                for effect in &powerup.effects {
                    stats.apply(effect);
                }
            }
        }

        Self {
            muzzles: muzzles(set, &stats.front, &stats.rear),
            interval_ticks: ticks(1.0 / stats.rate.within(0.01, 60.0)),
            damage: stats.damage.within(0.0, 1e9),
            radius: stats.radius.within(0.5, 60.0),
            speed: stats.speed.within(10.0, 3_000.0),
            lifetime_ticks: set.lifetime.ticks(),
            color: set.color,
            charge_ticks: set.charge_time.ticks(),
            power_per_level: stats.power_per_level,
            volleys_per_level: stats.volleys_per_level,
            volley_gap_ticks: stats.volley_gap_ticks,
            traits: Arc::new(stats.traits),
        }
    }

    /// The factor on radius and damage at a level of charge.
    pub fn scale(&self, charge: u32) -> f32 {
        1.0 + charge as f32 * self.power_per_level
    }

    /// Whether holding fire charges instead of firing.
    pub fn charges(&self) -> bool {
        self.power_per_level > 0.0 || self.volleys_per_level > 0
    }
}

/// The weapon set's own barrels take the middle slot of the front fan.
fn muzzles(set: &WeaponSet, front: &Fan, rear: &Fan) -> Vec<Muzzle> {
    let mut muzzles = Vec::new();
    for (slot, degrees) in front.angles(front.count + 1).enumerate() {
        if slot == front.count as usize / 2 {
            let barrels = set.barrels.iter();
            muzzles.extend(barrels.map(|barrel| Muzzle {
                offset: barrel.offset.0,
                degrees: degrees + barrel.angle.0,
            }));
        } else {
            muzzles.push(Muzzle {
                offset: Vec2::ZERO,
                degrees,
            });
        }
    }
    muzzles.extend(rear.angles(rear.count).map(|degrees| Muzzle {
        offset: Vec2::ZERO,
        degrees: 180.0 - degrees,
    }));
    muzzles
}
