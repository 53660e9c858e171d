//! What a gun leaves on the field, in either game.

use super::Deed;
use crate::math::Vec2;
use crate::sim::PlayerId;

/// The most on a field at once.
const MAX_REMNANTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemnantKind {
    /// Explodes when an enemy comes near, or on a board when its time is up.
    Mine,
    /// Explodes when its time is up.
    Aftershock,
    Vortex,
    /// On a board, leaps from peg to peg.
    Fire,
    /// In a stage, a peg that takes one bullet.
    Cover,
}

impl RemnantKind {
    /// What it counts as when it explodes.
    pub(crate) fn deed(self) -> Deed {
        match self {
            Self::Mine => Deed::Mine,
            _ => Deed::Aftershock,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Remnant {
    pub kind: RemnantKind,
    pub owner: PlayerId,
    pub at: Vec2,
    /// How far it reaches.
    pub radius: f32,
    /// What it deals to an enemy: at once, or in a second for a vortex.
    pub damage: f32,
    pub age_ticks: u32,
    pub life_ticks: u32,
}

impl Remnant {
    pub(crate) fn new(
        kind: RemnantKind,
        owner: PlayerId,
        at: Vec2,
        radius: f32,
        life_ticks: u32,
    ) -> Self {
        Self {
            kind,
            owner,
            at,
            radius,
            damage: 0.0,
            age_ticks: 0,
            life_ticks,
        }
    }

    pub(crate) fn dealing(self, damage: f32) -> Self {
        Self { damage, ..self }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.age_ticks >= self.life_ticks
    }

    /// Puts it among those on a field, if there is room.
    pub(crate) fn add_to(self, remnants: &mut Vec<Self>) {
        if remnants.len() < MAX_REMNANTS {
            remnants.push(self);
        }
    }
}
