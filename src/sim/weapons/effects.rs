//! What each effect of a powerup does. An effect that acts on a hit is written once, here, and
//! works for a shot and for a ball.

use std::ops::RangeInclusive;

use crate::content::powerup::{Modifier, Scale, WeaponSet};
use crate::math::{Vec2, clockwise};
use crate::sim::Event;

/// The most shots that powerups add to each of the front and the rear.
const MAX_EXTRA_SHOTS: u32 = 32;
const MAX_VOLLEYS_PER_LEVEL: u32 = 16;
const MAX_FRAGMENTS: u32 = 12;
const MAX_JUMPS: u32 = 16;
const MAX_OPTIONS: u32 = 8;
const MAX_SHIELDS: u32 = 9;
/// The most that powerups multiply any number by.
const MAX_FACTOR: f32 = 1e6;
/// The angle over which fragments fan out.
const FRAGMENT_FAN_DEGREES: f32 = 240.0;
/// A fragment's radius, as a share of its parent's.
pub(crate) const FRAGMENT_SIZE: f32 = 0.7;

/// How many more targets the effects of one tick may look through.
///
/// The built-in levels stay far below it. It keeps a tick short when a thousand shots with every
/// effect meet hundreds of targets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EffectBudget(usize);

impl EffectBudget {
    pub const FULL: Self = Self(100_000);

    /// Pays for `searches` through this many `targets`, and returns whether it could.
    pub fn spend(&mut self, searches: u32, targets: usize) -> bool {
        let Some(left) = self.0.checked_sub(searches as usize * targets) else {
            return false;
        };
        self.0 = left;
        true
    }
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
    /// The width of the beam that focus fires, or 0 if there is none.
    pub beam_width: f32,
    pub beam_share: f32,
    pub options: u32,
    pub option_share: f32,
    pub shields: u32,
    pub shield_recharge_ticks: u32,
    /// The sprites that powerups add to a projectile.
    pub marks: Vec<String>,
}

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
            Modifier::ExtraShots { count, spread } => self.front.widen(count.0, spread.0),
            Modifier::RearShots { count, spread } => self.rear.widen(count.0, spread.0),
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
        }
    }
}

/// A projectile that has just hit something. A target is an enemy or an unlit peg, by its index.
pub(crate) trait Hit {
    /// The target that was hit. It has taken the hit already, so it may be lit or dead.
    fn target(&self) -> usize;

    fn place_of(&self, target: usize) -> Vec2;

    fn nearest_target(&self, from: Vec2, range: f32, except: &[usize]) -> Option<usize>;

    /// Pays for this many searches through the targets, and returns whether the tick could.
    fn affords(&mut self, searches: u32) -> bool;

    /// Whether an effect that deals `share` of the damage goes off at this hit. Ask once a hit.
    ///
    /// In a stage it always does. A peg cannot take part of a hit, so a ball saves up the shares
    /// under the effect's name, and the effect goes off whenever they come to a whole one.
    fn goes_off(&mut self, effect: &'static str, share: f32) -> bool;

    /// Deals `share` of the projectile's damage to an enemy, or one hit to a peg. A lit peg
    /// takes nothing.
    fn hurt(&mut self, target: usize, share: f32);

    /// Hurts every target within `radius` of the hit.
    fn blast(&mut self, radius: f32, share: f32);

    /// Throws off fragments, if this is the projectile's first hit.
    fn split(&mut self);

    fn report(&mut self, event: Event);
}

impl Traits {
    /// Adds to a hit all that these traits do. Replays depend on this order.
    pub(crate) fn follow_hit(&self, hit: &mut impl Hit) {
        if self.blast_radius > 0.0 && hit.affords(1) && hit.goes_off("blast", self.blast_share) {
            hit.blast(self.blast_radius, self.blast_share);
        }
        if self.jumps > 0 && hit.affords(self.jumps) && hit.goes_off("lightning", self.jump_share) {
            self.throw_lightning(hit);
        }
        if self.fragments > 0 {
            hit.split();
        }
    }

    fn throw_lightning(&self, hit: &mut impl Hit) {
        let mut struck = vec![hit.target()];
        let mut from = hit.place_of(hit.target());

        for _ in 0..self.jumps {
            let Some(next) = hit.nearest_target(from, self.jump_range, &struck) else {
                return;
            };
            let to = hit.place_of(next);
            hit.report(Event::Lightning { from, to });
            hit.hurt(next, self.jump_share);

            struck.push(next);
            from = to;
        }
    }

    /// How each fragment is turned from its parent's way.
    pub(crate) fn fragment_turns(&self) -> impl Iterator<Item = Vec2> {
        (0..self.fragments).map(|index| {
            let share_of_fan = (index as f32 + 0.5) / self.fragments as f32;
            clockwise((share_of_fan - 0.5) * FRAGMENT_FAN_DEGREES)
        })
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
