//! Enemies that are burning, frozen or marked.

use super::{Enemy, Stage};
use crate::math::Vec2;
use crate::sim::PlayerId;

/// A frozen enemy loses one tick in this many.
const NUMB_EVERY: u32 = 2;
const BOSS_NUMB_EVERY: u32 = 5;

impl Enemy {
    /// Whether frost takes this tick from it.
    pub(super) fn is_numb(&self, tick: u32) -> bool {
        let every = if self.is_boss() {
            BOSS_NUMB_EVERY
        } else {
            NUMB_EVERY
        };
        self.ailments.frozen_ticks > 0 && tick.is_multiple_of(every)
    }
}

impl Stage {
    pub(super) fn run_ailments(&mut self) {
        for index in 0..self.enemies.len() {
            let ailments = &mut self.enemies[index].ailments;
            ailments.frozen_ticks = ailments.frozen_ticks.saturating_sub(1);
            if ailments.burn_ticks == 0 {
                continue;
            }

            let damage = ailments.burn_damage / ailments.burn_ticks as f32;
            ailments.burn_damage -= damage;
            ailments.burn_ticks -= 1;

            // Fire gets under armour.
            if self.is_target(&self.enemies[index]) {
                self.enemies[index].hp -= damage;
            }
        }
    }

    /// Freezes the enemies within `radius`, and returns how many were not frozen already.
    pub(super) fn freeze_near(&mut self, at: Vec2, radius: f32, ticks: u32) -> u32 {
        let mut newly_frozen = 0;
        for enemy in &mut self.enemies {
            if enemy.draws_fire() && enemy.at.distance(at) < radius + enemy.def.radius.0 {
                newly_frozen += u32::from(enemy.ailments.frozen_ticks == 0);
                enemy.ailments.frozen_ticks = ticks;
            }
        }
        newly_frozen
    }

    /// The enemy that a player has marked, for as long as it can be hurt.
    pub fn marked_by(&self, player: PlayerId) -> Option<&Enemy> {
        let id = self.players[player].ship.marked?;
        // The list is in the order that enemies appeared.
        let index = self
            .enemies
            .binary_search_by_key(&id, |enemy| enemy.id)
            .ok()?;
        let enemy = &self.enemies[index];
        self.is_target(enemy).then_some(enemy)
    }
}
