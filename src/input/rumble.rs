//! What a gamepad feels of the game.

use crate::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// From 0 to 1.
    pub strength: f32,
    pub seconds: f32,
}

impl Rumble {
    pub fn of(event: &Event) -> Option<Self> {
        let (strength, seconds) = match event {
            Event::ShipHit { .. } | Event::Death { .. } => (1.0, 0.4),
            Event::Bomb { .. } | Event::Nova { .. } => (0.8, 0.5),
            Event::PhaseEnd { .. } | Event::ShieldBreak { .. } => (0.7, 0.3),
            Event::HyperStart | Event::Laser { .. } | Event::Blast { .. } => (0.5, 0.2),
            Event::Launch { .. } | Event::Bumper { .. } | Event::Catch { .. } => (0.25, 0.06),
            _ => return None,
        };
        Some(Self { strength, seconds })
    }
}
