//! What the effects of a gun come to, and the geometry that shots and balls share.

use crate::math::{Vec2, clockwise, down, ticks, up};

/// The angle over which fragments fan out.
const FRAGMENT_FAN_DEGREES: f32 = 240.0;
/// A fragment's radius, as a share of its parent's.
pub(crate) const FRAGMENT_SIZE: f32 = 0.7;

/// How long a moon takes to go round.
const MOON_TICKS: u32 = ticks(1.5);

/// What every projectile of a gun does, besides flying and hitting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traits {
    pub extra_shots: u32,
    pub rear_shots: u32,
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
    pub burn_share: f32,
    pub burn_ticks: u32,
    pub frost_radius: f32,
    pub frost_ticks: u32,
    pub moons: usize,
    pub moon_orbit: f32,
    pub moon_share: f32,
    pub vortex_radius: f32,
    pub vortex_ticks: u32,
    pub vortex_share: f32,
    /// How many are laid in a second.
    pub mine_rate: f32,
    pub mine_radius: f32,
    pub mine_share: f32,
    pub mark_turn_rate: f32,
    pub mark_share: f32,
    pub weave_degrees: f32,
    pub weave_ticks: u32,
    /// How often a boomerang turns back, and how long it flies before each turn.
    pub returns: u32,
    pub return_ticks: u32,
    /// The share of its damage that it gains in a second.
    pub growth: f32,
    pub pellets: u32,
    pub pellet_degrees: f32,
    pub pellet_ticks: u32,
    pub pellet_share: f32,
    pub steady_share: f32,
    /// How long a ball flies before it starts to fall.
    pub straight_ticks: u32,
    pub caroms: u32,
    pub carom_range: f32,
    pub mirror_share: f32,
    pub burst_count: u32,
    pub burst_share: f32,
    pub erase_radius: f32,
    /// The gauge that each target destroyed gives.
    pub siphon: f32,
    pub cull_share: f32,
    pub arc_range: f32,
    pub arc_share: f32,
    pub aftershock_radius: f32,
    pub aftershock_share: f32,
    /// The sprites that powerups add to a projectile.
    pub marks: Vec<String>,
}

impl Traits {
    /// How each fragment is turned from its parent's way.
    pub(crate) fn fragment_turns(&self) -> impl Iterator<Item = Vec2> {
        (0..self.fragments).map(|index| {
            let share_of_fan = (index as f32 + 0.5) / self.fragments as f32;
            clockwise((share_of_fan - 0.5) * FRAGMENT_FAN_DEGREES)
        })
    }

    /// The direction of each fragment of a burst.
    pub(crate) fn burst_directions(&self) -> impl Iterator<Item = Vec2> {
        let spacing = 360.0 / self.burst_count as f32;
        (0..self.burst_count).map(move |index| up((index as f32 + 0.5) * spacing))
    }

    /// The angle of each pellet. They shift from volley to volley, so that no gap stays open.
    pub(crate) fn pellet_angles(&self, volley: u32) -> impl Iterator<Item = f32> {
        let shift = [0.5, 0.17, 0.83][volley as usize % 3];
        (0..self.pellets).map(move |index| {
            let share_of_fan = (index as f32 + shift) / self.pellets as f32;
            (share_of_fan - 0.5) * self.pellet_degrees
        })
    }

    /// How a weaving projectile turns in the tick at this age. Odd volleys start the other way.
    pub(crate) fn weave_turn(&self, age_ticks: u32, volley: u32) -> Vec2 {
        let lean = |age: u32| {
            let share_of_period = (age % self.weave_ticks) as f32 / self.weave_ticks as f32;
            down(360.0 * share_of_period).y
        };
        let lean_before = age_ticks.checked_sub(1).map_or(0.0, lean);
        let side = if volley.is_multiple_of(2) { 1.0 } else { -1.0 };
        clockwise(side * self.weave_degrees * (lean(age_ticks) - lean_before))
    }

    /// Where a moon is, from what it circles.
    pub fn moon_offset(&self, moon: usize, tick: u32) -> Vec2 {
        let share_turned = (tick % MOON_TICKS) as f32 / MOON_TICKS as f32;
        up(360.0 * (share_turned + moon as f32 / self.moons as f32)) * self.moon_orbit
    }

    pub fn marks_targets(&self) -> bool {
        self.mark_share > 0.0 || self.mark_turn_rate > 0.0
    }

    /// Whether a mine is laid in this tick.
    pub(crate) fn lays_mine_at(&self, tick: u32) -> bool {
        self.mine_rate > 0.0 && tick > 0 && tick.is_multiple_of(ticks(1.0 / self.mine_rate))
    }
}
