//! What destroyed enemies leave to be looked at. Nothing in play depends on it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Stage;
use super::enemies::Enemy;
use crate::content::enemy;
use crate::math::Vec2;

/// Past this many, the oldest that is not on the ground is forgotten.
const MAX_WRECKS: usize = 64;

/// An enemy as it was destroyed.
#[derive(Clone, Debug)]
pub struct Wreck {
    pub def: Arc<enemy::Enemy>,
    pub at: Vec2,
    pub flipped: bool,
    /// It was a boss, or a part of one.
    pub was_boss: bool,
    pub tick: u32,
    /// How far the ground had gone.
    pub distance: f32,
}

impl Stage {
    /// The latest last.
    pub fn wrecks(&self) -> &VecDeque<Wreck> {
        &self.wrecks
    }

    pub(super) fn leave_wreck(&mut self, enemy: &Enemy) {
        let distance = self.next_distance();
        let field_height = self.def.size.0.y;

        if self.wrecks.len() == MAX_WRECKS {
            let is_crater_in_view = |wreck: &Wreck| {
                wreck.def.ground && wreck.at.y + distance - wreck.distance < field_height
            };
            let oldest = self
                .wrecks
                .iter()
                .position(|wreck| !is_crater_in_view(wreck));
            self.wrecks.remove(oldest.unwrap_or(0));
        }

        self.wrecks.push_back(Wreck {
            def: enemy.def.clone(),
            at: enemy.at,
            flipped: enemy.flipped,
            was_boss: enemy.is_boss(),
            tick: self.tick,
            distance,
        });
    }
}
