//! What some enemies do besides flying and firing: guard others, drag the ship, and fire back.

use super::Stage;
use super::runner::Runner;
use crate::math::{Vec2, ticks};

/// The least time between an enemy's ripostes.
const RIPOSTE_TICKS: u32 = ticks(0.45);
/// All enemies together drag a ship no faster than this share of its focus speed.
const MOST_PULL_SHARE: f32 = 0.7;

impl Stage {
    /// Works out which enemies are guarded. A guard never is, so there is always a way in.
    pub(super) fn post_guards(&mut self) {
        let mut guards = Vec::new();
        for enemy in &self.enemies {
            if let Some(reach) = enemy.def.guards
                && self.is_target(enemy)
            {
                guards.push((enemy.at, reach.0));
            }
        }

        for enemy in self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.def.guards.is_none())
        {
            let guard = guards
                .iter()
                .find(|(at, reach)| at.distance(enemy.at) < *reach);
            enemy.guarded_from = guard.map(|(at, _)| *at);
        }
    }

    /// The velocity with which enemies drag a ship at `ship`. It can always fly against that.
    pub(super) fn pull_on(&self, ship: Vec2, focus_speed: f32) -> Vec2 {
        let mut pull = Vec2::ZERO;
        for enemy in &self.enemies {
            if enemy.def.pull.0 > 0.0 && self.is_target(enemy) {
                pull += (enemy.at - ship).normalize_or_zero() * enemy.def.pull.0;
            }
        }
        pull.clamp_length_max(MOST_PULL_SHARE * focus_speed)
    }

    /// Has an enemy that was just hit fire back, if it does and has not just done so.
    pub(super) fn riposte(&mut self, target: usize) {
        let enemy = &mut self.enemies[target];
        let Some(pattern) = &enemy.def.riposte else {
            return;
        };
        if enemy.age_ticks < enemy.next_riposte_age {
            return;
        }
        enemy.next_riposte_age = enemy.age_ticks + RIPOSTE_TICKS;

        let pattern = pattern
            .resolve(&self.pack.patterns)
            .expect("content is checked");
        let mut runner = Runner::new(pattern.clone(), None);
        let firer = enemy.firer();
        self.run_pattern(&mut runner, &firer, None);
    }
}
