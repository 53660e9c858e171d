//! Enemies on the field: arriving, flying, firing and leaving.

use std::sync::Arc;

use super::Stage;
use super::path_follower::{Bearings, PathFollower};
use super::runner::{Firer, Runner};
use crate::content::path::Path;
use crate::content::pattern::Pattern;
use crate::content::{Named, Pack, enemy};
use crate::math::{TICK_SECONDS, Vec2, clockwise, seconds, ticks};
use crate::sim::PlayerId;

const MAX_ENEMIES: usize = 400;
/// In an arena, an enemy takes this long to arrive, and is harmless until it has.
const WARP_TICKS: u32 = ticks(0.9);
/// An enemy that has not reached the field by now never will.
const LATEST_ARRIVAL_TICKS: u32 = ticks(30.0);
/// The share of an enemy's radius that the ship must not touch.
const RAM_SHARE: f32 = 0.8;

/// An enemy in play.
#[derive(Clone, Debug)]
pub struct Enemy {
    pub def: Arc<enemy::Enemy>,
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub hp: f32,
    pub armoured: bool,
    pub flipped: bool,
    pub age_ticks: u32,
    pub last_hit_tick: Option<u32>,
    /// The player who is credited with destroying it.
    pub(super) last_hit_by: PlayerId,
    pub(super) id: u32,
    pub(super) role: EnemyRole,
    /// The cue whose wave it belongs to.
    pub(super) wave: Option<usize>,
    pub(super) follower: Option<PathFollower>,
    pub(super) runners: Vec<Runner>,
    warp_ticks: u32,
    arrived: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EnemyRole {
    Free,
    /// The body of the boss.
    Core,
    /// Fixed to the boss, and circling it at `orbit` degrees a second.
    Part {
        offset: Vec2,
        orbit: f32,
    },
}

impl Enemy {
    pub(super) fn new(def: Arc<enemy::Enemy>, at: Vec2, flipped: bool) -> Self {
        Self {
            at,
            previous: at,
            hp: def.hp.0,
            armoured: def.armour.0 > 0.0,
            flipped,
            age_ticks: 0,
            last_hit_tick: None,
            last_hit_by: PlayerId::FIRST,
            id: 0,
            role: EnemyRole::Free,
            wave: None,
            follower: None,
            runners: Vec::new(),
            warp_ticks: 0,
            arrived: false,
            def,
        }
    }

    pub(super) fn fly(&mut self, path: Option<&Named<Path>>, pack: &Pack) {
        self.follower = path
            .and_then(|path| path.resolve(&pack.paths))
            .cloned()
            .map(PathFollower::new);
    }

    pub(super) fn arm<'a>(
        &mut self,
        patterns: impl IntoIterator<Item = &'a Named<Pattern>>,
        pack: &Pack,
    ) {
        let patterns = patterns
            .into_iter()
            .filter_map(|pattern| pattern.resolve(&pack.patterns));
        self.runners = patterns
            .map(|pattern| Runner::new(pattern.clone(), None))
            .collect();
    }

    pub(super) fn firer(&self) -> Firer {
        Firer {
            at: self.at,
            velocity: self.velocity(),
            flipped: self.flipped,
            enemy: Some(self.id),
        }
    }

    pub fn velocity(&self) -> Vec2 {
        (self.at - self.previous) / TICK_SECONDS
    }

    /// How far it has warped in, from 0 to 1.
    pub fn presence(&self) -> f32 {
        1.0 - self.warp_ticks as f32 / WARP_TICKS as f32
    }

    /// Whether it is the boss or a part of it.
    pub fn is_boss(&self) -> bool {
        self.role != EnemyRole::Free
    }
}

impl Stage {
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub(super) fn add_enemy(&mut self, mut enemy: Enemy) {
        if self.enemies.len() < MAX_ENEMIES || enemy.role == EnemyRole::Core {
            enemy.id = self.enemies_added;
            enemy.warp_ticks = if self.def.arena { WARP_TICKS } else { 0 };
            enemy.hp *= if enemy.is_boss() {
                1.0
            } else {
                self.def.toughness.0
            };
            self.enemies_added += 1;

            self.enemies.push(enemy);
        }
    }

    /// Whether an enemy can hurt and be hurt.
    pub(crate) fn is_target(&self, enemy: &Enemy) -> bool {
        enemy.hp > 0.0
            && enemy.warp_ticks == 0
            && self.outside(enemy.at) == 0.0
            && !self.is_resting(enemy)
    }

    fn is_resting(&self, enemy: &Enemy) -> bool {
        enemy.is_boss() && self.boss.as_ref().is_some_and(|boss| boss.is_resting())
    }

    /// The place in the list of the nearest target within `range` that is `wanted`.
    pub(super) fn nearest_enemy(
        &self,
        at: Vec2,
        range: f32,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut best = (range * range, None);
        for (index, enemy) in self.enemies.iter().enumerate() {
            let distance = enemy.at.distance_squared(at);
            if distance < best.0 && wanted(index) && self.is_target(enemy) {
                best = (distance, Some(index));
            }
        }
        best.1
    }

    pub(super) fn move_enemies(&mut self) {
        let mut core = Vec2::ZERO;
        // By index, because a pattern can add enemies as it runs.
        for index in 0..self.enemies.len() {
            self.move_enemy(index, core);
            let enemy = &self.enemies[index];
            if enemy.role == EnemyRole::Core {
                core = enemy.at;
            }
            if enemy.arrived && !self.is_resting(enemy) {
                let (firer, mut runners) = (
                    enemy.firer(),
                    std::mem::take(&mut self.enemies[index].runners),
                );
                runners
                    .iter_mut()
                    .for_each(|runner| self.run_pattern(runner, &firer, None));
                self.enemies[index].runners = runners;
            }
        }
        let size = self.def.size.0;
        self.enemies.retain(|enemy| {
            let away = enemy.at.distance(enemy.at.clamp(Vec2::ZERO, size))
                > enemy.def.radius.0 * 2.0 + 30.0;
            enemy.is_boss()
                || if enemy.arrived {
                    !away
                } else {
                    enemy.age_ticks < LATEST_ARRIVAL_TICKS
                }
        });
    }

    fn move_enemy(&mut self, index: usize, core: Vec2) {
        let size = self.def.size.0;
        let target = self.target_from(self.enemies[index].at);
        let enemy = &mut self.enemies[index];
        enemy.previous = enemy.at;
        enemy.warp_ticks = enemy.warp_ticks.saturating_sub(1);
        if let EnemyRole::Part { offset, orbit } = enemy.role {
            enemy.at = core + clockwise(orbit * seconds(enemy.age_ticks)).rotate(offset);
        } else if let Some(follower) = enemy.follower.as_mut().filter(|_| enemy.warp_ticks == 0) {
            enemy.at = follower.advance(
                enemy.at,
                &Bearings {
                    ship: target,
                    field_width: size.x,
                    flipped: enemy.flipped,
                },
            );
            if self.def.arena && enemy.role == EnemyRole::Free {
                let margin = Vec2::splat(enemy.def.radius.0).min(size / 2.0);
                enemy.at = self
                    .walls
                    .push_out(enemy.at, enemy.def.radius.0)
                    .clamp(margin, size - margin);
            }
        }
        enemy.age_ticks += 1;
        enemy.arrived |= enemy.warp_ticks == 0 && enemy.at == enemy.at.clamp(Vec2::ZERO, size);
    }

    /// Marks a ship as struck if it is touching an enemy.
    pub(super) fn ram_enemies(&mut self, id: PlayerId) {
        let ship = self.players[id].ship.at;
        let hitbox = self.rules.ship.hitbox.0;
        let touches =
            |enemy: &Enemy| enemy.at.distance(ship) < enemy.def.radius.0 * RAM_SHARE + hitbox;

        if self
            .enemies
            .iter()
            .any(|enemy| touches(enemy) && self.is_target(enemy))
        {
            self.players[id].ship.struck = true;
        }
    }
}
