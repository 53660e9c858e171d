//! Builds a gun from a weapon set and a loadout.

use crate::content::ship::ShipModel;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::effects::{Fan, GunStats};
use super::{Loadout, Traits};
use crate::content::Pack;
use crate::content::art::Rgba;
use crate::content::powerup::{Modifier, WeaponSet};
use crate::math::{Vec2, seconds, ticks};

// Whatever its powerups, a gun stays within these.
const VOLLEYS_PER_SECOND: RangeInclusive<f32> = 0.01..=60.0;
const DAMAGE: RangeInclusive<f32> = 0.0..=1e9;
const RADIUS: RangeInclusive<f32> = 0.5..=60.0;
const SPEED: RangeInclusive<f32> = 10.0..=3_000.0;
const SPREAD: RangeInclusive<f32> = 0.0..=4.0;

/// Where one shot of a volley starts, for a ship that points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Muzzle {
    pub offset: Vec2,
    pub degrees: f32,
    /// On a board, it fires to the other side.
    pub mirrored: bool,
}

impl Muzzle {
    pub const STRAIGHT: Self = Self::angled(0.0);

    pub fn faces_forward(&self) -> bool {
        self.degrees.abs() <= 90.0
    }

    /// A muzzle at the middle of the ship.
    pub const fn angled(degrees: f32) -> Self {
        Self {
            offset: Vec2::ZERO,
            degrees,
            mirrored: false,
        }
    }
}

/// A weapon set with every powerup applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Gun {
    pub muzzles: Vec<Muzzle>,
    /// The time between plain volleys.
    pub interval_ticks: u32,
    pub damage: f32,
    pub radius: f32,
    pub speed: f32,
    pub lifetime_ticks: u32,
    pub color: Rgba,

    /// How long each level of charge takes to build.
    pub charge_ticks: u32,
    /// What each level of charge adds to the factor on radius and damage.
    pub power_per_level: f32,
    /// How many more volleys each level releases, and the time between them.
    pub volleys_per_level: u32,
    pub volley_gap_ticks: u32,

    pub traits: Arc<Traits>,
}

impl Gun {
    /// `extras` are effects that come from neither the ship nor a powerup.
    pub fn build(
        set: &WeaponSet,
        ship: Option<&ShipModel>,
        extras: &[Modifier],
        loadout: &Loadout,
        pack: &Pack,
    ) -> Self {
        let mut stats = GunStats::new(set);

        for effect in ship.iter().flat_map(|ship| &ship.effects).chain(extras) {
            stats.apply(effect);
        }
        for (id, copies) in loadout.counts() {
            let powerup = pack.held_powerup(id);
            if let Some(mark) = &powerup.mark {
                stats.traits.marks.push(mark.clone());
            }
            for _ in 0..copies {
                for effect in &powerup.effects {
                    stats.apply(effect);
                }
            }
        }

        Self {
            muzzles: muzzles(set, &stats.front, &stats.rear, stats.spread.within(SPREAD)),
            interval_ticks: ticks(1.0 / stats.rate.within(VOLLEYS_PER_SECOND)),
            damage: stats.damage.within(DAMAGE),
            radius: stats.radius.within(RADIUS),
            speed: stats.speed.within(SPEED),
            lifetime_ticks: set.lifetime.ticks(),
            color: ship.and_then(|ship| ship.color).unwrap_or(set.color),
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

    /// The damage of all the forward shots of a plain volley.
    pub fn forward_damage(&self) -> f32 {
        let forward = self.muzzles.iter().filter(|muzzle| muzzle.faces_forward());
        self.damage * forward.count() as f32
    }

    /// What the forward shots deal in a second.
    pub fn damage_per_second(&self) -> f32 {
        self.forward_damage() / seconds(self.interval_ticks)
    }

    pub fn has_beam(&self) -> bool {
        self.traits.beam_width > 0.0
    }

    /// Whether holding fire charges instead of firing.
    pub fn charges(&self) -> bool {
        self.power_per_level > 0.0 || self.volleys_per_level > 0
    }
}

/// The weapon set's own barrels take the middle slot of the front fan.
fn muzzles(set: &WeaponSet, front: &Fan, rear: &Fan, spread: f32) -> Vec<Muzzle> {
    let middle_slot = front.count as usize / 2;
    let mut muzzles = Vec::new();

    for (slot, degrees) in front.angles(front.count + 1).enumerate() {
        if slot == middle_slot {
            muzzles.extend(set.barrels.iter().map(|barrel| Muzzle {
                offset: barrel.offset.0,
                degrees: degrees + barrel.angle.0,
                mirrored: false,
            }));
        } else {
            muzzles.push(Muzzle::angled(degrees));
        }
    }
    for muzzle in &mut muzzles {
        muzzle.offset.x *= spread;
        muzzle.degrees *= spread;
    }

    for degrees in rear.angles(rear.count) {
        muzzles.push(Muzzle::angled(180.0 - degrees));
    }
    muzzles
}
