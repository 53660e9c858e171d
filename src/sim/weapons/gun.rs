//! Builds a gun from a weapon set and a loadout.

use std::sync::Arc;

use super::Loadout;
use crate::content::Pack;
use crate::content::art::Rgba;
use crate::content::powerup::{Modifier, Scale, WeaponSet};
use crate::math::{Vec2, clockwise, ticks};

/// The most shots that powerups add to each of the front and the rear.
const MAX_EXTRA_SHOTS: u32 = 32;
const MAX_FRAGMENTS: u32 = 12;
const MAX_JUMPS: u32 = 16;
/// The angle over which fragments fan out.
const FRAGMENT_FAN: f32 = 240.0;
/// A fragment's radius, as a share of its parent's.
pub(crate) const FRAGMENT_SIZE: f32 = 0.7;

/// Where one shot of a volley starts, for a ship that points up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Muzzle {
    pub offset: Vec2,
    pub degrees: f32,
}

/// What every projectile of a gun does, besides flying and hitting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traits {
    pub bounces: u32,
    pub pierces: u32,
    pub homing_range: f32,
    /// In degrees a second.
    pub turn_rate: f32,
    pub fragments: u32,
    pub fragment_share: f32,
    pub blast_radius: f32,
    pub blast_share: f32,
    pub jumps: u32,
    pub jump_range: f32,
    pub jump_share: f32,
    pub magnet_range: f32,
    /// The sprites that powerups add to a projectile.
    pub marks: Vec<String>,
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

/// A number under change: every addition comes before any multiplication.
struct Stat {
    sum: f32,
    factor: f32,
}

impl Stat {
    fn apply(&mut self, scale: &Scale) {
        self.sum += scale.add.0;
        self.factor = (self.factor * scale.multiply.0).min(1e6);
    }

    fn within(&self, low: f32, high: f32) -> f32 {
        (self.sum * self.factor).clamp(low, high)
    }
}

/// Shots added to one side of the ship, and the angle between them.
#[derive(Default)]
struct Fan {
    count: u32,
    spread: f32,
}

impl Fan {
    fn widen(&mut self, count: u32, spread: f32) {
        (self.count, self.spread) = (
            (self.count + count).min(MAX_EXTRA_SHOTS),
            self.spread.max(spread.abs()),
        );
    }

    /// The angles of `slots` shots, centred on 0.
    fn angles(&self, slots: u32) -> impl Iterator<Item = f32> {
        (0..slots).map(move |slot| (slot as f32 - (slots - 1) as f32 / 2.0) * self.spread)
    }
}

impl Gun {
    pub fn build(set: &WeaponSet, loadout: &Loadout, pack: &Pack) -> Self {
        let [mut rate, mut damage, mut radius, mut speed] = [
            1.0 / set.interval.0,
            set.damage.0,
            set.radius.0,
            set.speed.0,
        ]
        .map(|sum| Stat { sum, factor: 1.0 });
        let (mut front, mut rear, mut traits) = (Fan::default(), Fan::default(), Traits::default());
        let (mut power_per_level, mut volleys_per_level, mut volley_gap_ticks) = (0.0, 0u32, 1);

        for (id, copies) in loadout.counts() {
            let powerup = &pack.powerups[id];
            traits.marks.extend(powerup.mark.clone());
            for effect in (0..copies).flat_map(|_| &powerup.effects) {
                match effect {
                    Modifier::ExtraShots { count, spread } => front.widen(count.0, spread.0),
                    Modifier::RearShots { count, spread } => rear.widen(count.0, spread.0),
                    Modifier::FireRate(scale) => rate.apply(scale),
                    Modifier::Damage(scale) => damage.apply(scale),
                    Modifier::Radius(scale) => radius.apply(scale),
                    Modifier::Speed(scale) => speed.apply(scale),
                    Modifier::ChargePower { per_level } => power_per_level += per_level.0,
                    Modifier::ChargeVolleys { per_level, gap } => {
                        volleys_per_level = (volleys_per_level + per_level.0).min(16);
                        volley_gap_ticks = gap.ticks().max(volley_gap_ticks);
                    }
                    other => traits.apply(other),
                }
            }
        }

        Self {
            muzzles: muzzles(set, &front, &rear),
            interval_ticks: ticks(1.0 / rate.within(0.01, 60.0)),
            damage: damage.within(0.0, 1e9),
            radius: radius.within(0.5, 60.0),
            speed: speed.within(10.0, 3_000.0),
            lifetime_ticks: set.lifetime.ticks(),
            color: set.color,
            charge_ticks: set.charge_time.ticks(),
            power_per_level,
            volleys_per_level,
            volley_gap_ticks,
            traits: Arc::new(traits),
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

impl Traits {
    /// How each fragment is turned from its parent's way.
    pub(crate) fn fragment_turns(&self) -> impl Iterator<Item = Vec2> {
        (0..self.fragments).map(|index| {
            clockwise(((index as f32 + 0.5) / self.fragments as f32 - 0.5) * FRAGMENT_FAN)
        })
    }

    fn apply(&mut self, effect: &Modifier) {
        match effect {
            Modifier::Bounce { count } => self.bounces = self.bounces.saturating_add(count.0),
            Modifier::Pierce { count } => self.pierces = self.pierces.saturating_add(count.0),
            Modifier::Homing { range, turn_rate } => {
                self.homing_range += range.0;
                self.turn_rate += turn_rate.0.abs();
            }
            Modifier::Split { count, share } => {
                self.fragments = (self.fragments + count.0).min(MAX_FRAGMENTS);
                self.fragment_share = self.fragment_share.max(share.0);
            }
            Modifier::Blast { radius, share } => {
                self.blast_radius += radius.0;
                self.blast_share = self.blast_share.max(share.0);
            }
            Modifier::Lightning {
                jumps,
                range,
                share,
            } => {
                self.jumps = (self.jumps + jumps.0).min(MAX_JUMPS);
                self.jump_range = self.jump_range.max(range.0);
                self.jump_share = self.jump_share.max(share.0);
            }
            Modifier::Magnet { range } => self.magnet_range += range.0,
            _ => unreachable!("`Gun::build` applies the gun's own modifiers"),
        }
    }
}
