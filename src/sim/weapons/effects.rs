//! Adds up the effects of powerups.

use std::ops::RangeInclusive;

use super::Traits;
use crate::content::powerup::{Modifier, Scale, WeaponSet};
use crate::math::ticks;

/// The most shots that powerups add to each of the front and the rear.
const MAX_EXTRA_SHOTS: u32 = 32;
const MAX_VOLLEYS_PER_LEVEL: u32 = 16;
const MAX_FRAGMENTS: u32 = 12;
const MAX_JUMPS: u32 = 16;
const MAX_OPTIONS: u32 = 8;
const MAX_SHIELDS: u32 = 9;
pub const MAX_MOONS: usize = 6;
const MAX_RETURNS: u32 = 5;
const MAX_CAROMS: u32 = 24;
const MAX_MINES_PER_SECOND: f32 = 8.0;
const MAX_WEAVE_DEGREES: f32 = 80.0;
const MAX_STRAIGHT_TICKS: u32 = ticks(3.0);
/// The most that powerups multiply any number by.
const MAX_FACTOR: f32 = 1e6;

/// A gun's numbers, while the effects of its powerups are being added up.
pub(super) struct GunStats {
    pub rate: Stat,
    pub damage: Stat,
    pub radius: Stat,
    pub speed: Stat,
    pub spread: Stat,
    pub front: Fan,
    pub rear: Fan,
    pub power_per_level: f32,
    pub volleys_per_level: u32,
    pub volley_gap_ticks: u32,
    pub traits: Traits,
}

impl GunStats {
    pub fn new(weapon: &WeaponSet) -> Self {
        Self {
            rate: Stat::new(1.0 / weapon.interval.0),
            damage: Stat::new(weapon.damage.0),
            radius: Stat::new(weapon.radius.0),
            speed: Stat::new(weapon.speed.0),
            spread: Stat::new(1.0),
            front: Fan::default(),
            rear: Fan::default(),
            power_per_level: 0.0,
            volleys_per_level: 0,
            volley_gap_ticks: 1,
            traits: Traits::default(),
        }
    }

    /// Adds one copy of an effect. There is no `_` arm, so a new effect cannot be forgotten.
    pub fn apply(&mut self, effect: &Modifier) {
        let traits = &mut self.traits;
        match effect {
            Modifier::ExtraShots { count, spread } => {
                self.front.widen(count.0, spread.0);
                traits.extra_shots = self.front.count;
            }
            Modifier::RearShots { count, spread } => {
                self.rear.widen(count.0, spread.0);
                traits.rear_shots = self.rear.count;
            }
            Modifier::FireRate(scale) => self.rate.apply(scale),
            Modifier::Damage(scale) => self.damage.apply(scale),
            Modifier::Radius(scale) => self.radius.apply(scale),
            Modifier::Speed(scale) => self.speed.apply(scale),
            Modifier::ChargePower { per_level } => self.power_per_level += per_level.0,
            Modifier::ChargeVolleys { per_level, gap } => {
                let volleys = self.volleys_per_level + per_level.0;
                self.volleys_per_level = volleys.min(MAX_VOLLEYS_PER_LEVEL);
                self.volley_gap_ticks = self.volley_gap_ticks.max(gap.ticks());
            }
            Modifier::Bounce { count } => traits.bounces = traits.bounces.saturating_add(count.0),
            Modifier::Pierce { count } => traits.pierces = traits.pierces.saturating_add(count.0),
            Modifier::Homing { range, turn_rate } => {
                traits.homing_range += range.0;
                traits.turn_rate += turn_rate.0.abs();
            }
            Modifier::Split { count, share } => {
                traits.fragments = (traits.fragments + count.0).min(MAX_FRAGMENTS);
                traits.fragment_share = traits.fragment_share.max(share.0);
            }
            Modifier::Blast { radius, share } => {
                traits.blast_radius += radius.0;
                traits.blast_share = traits.blast_share.max(share.0);
            }
            Modifier::Lightning {
                jumps,
                range,
                share,
            } => {
                traits.jumps = (traits.jumps + jumps.0).min(MAX_JUMPS);
                traits.jump_range = traits.jump_range.max(range.0);
                traits.jump_share = traits.jump_share.max(share.0);
            }
            Modifier::Magnet { range } => traits.magnet_range += range.0,
            Modifier::Spread(scale) => self.spread.apply(scale),
            Modifier::Beam { share, width } => {
                traits.beam_width += width.0;
                traits.beam_share = traits.beam_share.max(share.0);
            }
            Modifier::Options { count, share } => {
                traits.options = (traits.options + count.0).min(MAX_OPTIONS);
                traits.option_share = traits.option_share.max(share.0);
            }
            Modifier::Shield { hits, recharge } => {
                traits.shields = (traits.shields + hits.0).min(MAX_SHIELDS);
                traits.shield_recharge_ticks = traits.shield_recharge_ticks.max(recharge.ticks());
            }
            Modifier::Burn { share, time } => {
                traits.burn_share += share.0;
                traits.burn_ticks = traits.burn_ticks.max(time.ticks());
            }
            Modifier::Freeze { radius, time } => {
                traits.frost_radius += radius.0;
                traits.frost_ticks = traits.frost_ticks.max(time.ticks());
            }
            Modifier::Moons {
                count,
                radius,
                share,
            } => {
                traits.moons = (traits.moons + count.0 as usize).min(MAX_MOONS);
                traits.moon_orbit = traits.moon_orbit.max(radius.0);
                traits.moon_share = traits.moon_share.max(share.0);
            }
            Modifier::Vortex {
                radius,
                time,
                share,
            } => {
                traits.vortex_share += share.0;
                traits.vortex_radius += radius.0;
                traits.vortex_ticks = traits.vortex_ticks.max(time.ticks());
            }
            Modifier::Mines {
                per_second,
                radius,
                share,
            } => {
                traits.mine_rate = (traits.mine_rate + per_second.0).min(MAX_MINES_PER_SECOND);
                traits.mine_radius = traits.mine_radius.max(radius.0);
                traits.mine_share = traits.mine_share.max(share.0);
            }
            Modifier::Mark { turn_rate, share } => {
                traits.mark_turn_rate += turn_rate.0.abs();
                traits.mark_share += share.0;
            }
            Modifier::Weave { angle, period } => {
                traits.weave_degrees =
                    (traits.weave_degrees + angle.0.abs()).min(MAX_WEAVE_DEGREES);
                traits.weave_ticks = traits.weave_ticks.max(period.ticks());
            }
            Modifier::Boomerang { count, after } => {
                traits.returns = (traits.returns + count.0).min(MAX_RETURNS);
                traits.return_ticks = traits.return_ticks.max(after.ticks());
            }
            Modifier::Grow { per_second } => traits.growth += per_second.0,
            Modifier::Pellets {
                count,
                spread,
                time,
                share,
            } => {
                traits.pellets = (traits.pellets + count.0).min(MAX_FRAGMENTS);
                traits.pellet_degrees = traits.pellet_degrees.max(spread.0.abs());
                traits.pellet_ticks = traits.pellet_ticks.max(time.ticks());
                traits.pellet_share = traits.pellet_share.max(share.0);
            }
            Modifier::Steady { share, time } => {
                traits.steady_share += share.0;
                traits.straight_ticks =
                    (traits.straight_ticks + time.ticks()).min(MAX_STRAIGHT_TICKS);
            }
            Modifier::Carom { count, range } => {
                traits.caroms = (traits.caroms + count.0).min(MAX_CAROMS);
                traits.carom_range = traits.carom_range.max(range.0);
            }
            Modifier::Mirror { share } => traits.mirror_share += share.0,
            Modifier::Burst { count, share } => {
                traits.burst_count = (traits.burst_count + count.0).min(MAX_FRAGMENTS);
                traits.burst_share = traits.burst_share.max(share.0);
            }
            Modifier::Erase { radius } => traits.erase_radius += radius.0,
            Modifier::Siphon { gauge } => traits.siphon += gauge.0,
            Modifier::Cull { share } => traits.cull_share = (traits.cull_share + share.0).min(1.0),
            Modifier::Arc { range, share } => {
                traits.arc_range = traits.arc_range.max(range.0);
                traits.arc_share += share.0;
            }
            Modifier::Aftershock { radius, share } => {
                traits.aftershock_radius = traits.aftershock_radius.max(radius.0);
                traits.aftershock_share += share.0;
            }
        }
    }
}

/// A number under change: every addition comes before any multiplication.
pub(super) struct Stat {
    sum: f32,
    factor: f32,
}

impl Stat {
    fn new(sum: f32) -> Self {
        Self { sum, factor: 1.0 }
    }

    fn apply(&mut self, scale: &Scale) {
        self.sum += scale.add.0;
        self.factor = (self.factor * scale.multiply.0).min(MAX_FACTOR);
    }

    pub fn within(&self, limits: RangeInclusive<f32>) -> f32 {
        (self.sum * self.factor).clamp(*limits.start(), *limits.end())
    }
}

/// Shots added to one side of the ship, and the angle between them.
#[derive(Default)]
pub(super) struct Fan {
    pub count: u32,
    spread: f32,
}

impl Fan {
    fn widen(&mut self, count: u32, spread: f32) {
        self.count = (self.count + count).min(MAX_EXTRA_SHOTS);
        self.spread = self.spread.max(spread.abs());
    }

    /// The angles of `slots` shots, centred on 0.
    pub fn angles(&self, slots: u32) -> impl Iterator<Item = f32> {
        (0..slots).map(move |slot| (slot as f32 - (slots - 1) as f32 / 2.0) * self.spread)
    }
}
