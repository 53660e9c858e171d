//! What a press lands on during play.

use super::Action;
use crate::math::Vec2;

/// What is under a finger or the mouse.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// This place on the field, or beyond its edge.
    Field(Vec2),
    /// An on-screen button for the game itself.
    Button(Action),
    /// Some other part of the interface.
    Covered,
}

impl Spot {
    /// The place on the field, unless something is in front of it.
    pub(super) fn place(self) -> Option<Vec2> {
        match self {
            Self::Field(place) => Some(place),
            Self::Button(_) | Self::Covered => None,
        }
    }
}
