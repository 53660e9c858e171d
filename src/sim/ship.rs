//! A player's ship as it stands, and what has hit it. `shooter` flies it, and `pegs` aims it.

use super::weapons::MAX_MOONS;
use crate::content::pattern::BulletKind;
use crate::math::{Vec2, ticks};

const FULLY_STEADY_TICKS: u32 = ticks(0.6);

/// A small craft that trails a ship.
#[derive(Clone, Copy, Debug)]
pub struct ShipOption {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
}

/// What has hit a ship, as it was at that moment.
#[derive(Clone, Debug, PartialEq)]
pub enum Culprit {
    Bullet {
        at: Vec2,
        velocity: Vec2,
        kind: BulletKind,
    },
    Beam {
        from: Vec2,
        to: Vec2,
        at: Vec2,
    },
    Enemy {
        at: Vec2,
        radius: f32,
        sprite: String,
    },
}

/// A player's ship. On a board it is the launcher, and only turns.
#[derive(Clone, Debug, Default)]
pub struct Ship {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    /// Degrees from straight ahead, which is down on a board and up in a stage.
    pub aim: f32,
    /// It is flying at its focus speed.
    pub focused: bool,
    /// How many volleys it has fired in a stage.
    pub(super) volleys: u32,
    /// Where each of its options is.
    pub options: Vec<ShipOption>,
    /// The points that its beam passes through, while that is on.
    pub beam: Vec<Vec2>,
    /// How much longer the aura of its bomb lasts.
    pub aura_ticks: u32,
    /// The last thing that hit it, and when.
    pub last_hit: Option<(Culprit, u32)>,
    /// How long it has been still or in focus, up to a limit.
    pub steady_ticks: u32,
    /// The tick from which each of its moons can catch another bullet.
    pub moon_ready_ticks: [u32; MAX_MOONS],
    /// The tick from which it can open another vortex.
    pub(super) vortex_ready_tick: u32,
    /// The id of the enemy that it has marked.
    pub(super) marked: Option<u32>,
    /// How many shields have broken, and how long the next has been coming back.
    pub(super) shields_broken: u32,
    pub(super) recharge_ticks: u32,
    /// What touched it during this tick.
    pub(super) struck_by: Option<Culprit>,
    /// After a hit, the ticks left in which a bomb still saves it.
    pub(super) grace_ticks: Option<u32>,
}

impl Ship {
    /// It has been hit, and only a bomb can still save it.
    pub fn is_dying(&self) -> bool {
        self.grace_ticks.is_some()
    }

    /// Steadiness drains as fast as it builds, so a short dodge costs little.
    pub(super) fn hold_steady(&mut self, is_steady: bool) {
        self.steady_ticks = if is_steady {
            (self.steady_ticks + 1).min(FULLY_STEADY_TICKS)
        } else {
            self.steady_ticks.saturating_sub(1)
        };
    }

    /// From 0 to 1.
    pub fn share_steady(&self) -> f32 {
        self.steady_ticks as f32 / FULLY_STEADY_TICKS as f32
    }
}
