//! Enemies on the field: arriving, flying, firing and leaving.

use std::mem;
use std::sync::Arc;

use super::Stage;
use super::path_follower::{Bearings, PathFollower};
use super::runner::{Course, Firer, Runner};
use super::steering::Steering;
use crate::content::path::Path;
use crate::content::pattern::Pattern;
use crate::content::{Named, Pack, enemy};
use crate::math::{TICK_SECONDS, Vec2, clockwise, down, seconds, ticks, vec2};
use crate::sim::{Culprit, PlayerId};

const MAX_ENEMIES: usize = 400;
/// In an arena, an enemy takes this long to arrive, and is harmless until it has.
const WARP_TICKS: u32 = ticks(0.9);
/// An enemy that has not reached the field by now never will.
const LATEST_ARRIVAL_TICKS: u32 = ticks(30.0);
/// An enemy has left once it is its own width outside the field, and this much more.
const LEAVING_MARGIN: f32 = 30.0;
/// The share of an enemy's radius that the ship must not touch.
const RAM_SHARE: f32 = 0.8;
/// How long an enemy takes to dive, and to come up.
const DIVE_SECONDS: f32 = 0.4;
/// An enemy that moves less than this in a tick keeps its heading.
const LEAST_STRIDE: f32 = 0.02;

/// An enemy in play.
#[derive(Clone, Debug)]
pub struct Enemy {
    pub def: Arc<enemy::Enemy>,
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub hp: f32,
    /// The hit points that it started with, or that its phase did.
    pub full_hp: f32,
    /// The way that it last moved by itself, and not with the ground.
    pub heading: Vec2,
    /// Where the enemy is that keeps shots from hurting it.
    pub guarded_from: Option<Vec2>,
    /// It has armour that no charged shot has broken yet.
    pub armoured: bool,
    /// Left and right are swapped, in its path and its patterns.
    pub flipped: bool,
    pub age_ticks: u32,
    pub last_hit_tick: Option<u32>,
    pub ailments: Ailments,
    /// The player who is credited with destroying it.
    pub(super) last_hit_by: PlayerId,
    /// Counts up from 0 through the stage.
    pub(super) id: u32,
    pub(super) role: EnemyRole,
    /// The cue whose wave it belongs to.
    pub(super) wave: Option<usize>,
    /// Its path, part-way through.
    pub(super) follower: Option<PathFollower>,
    /// Its patterns, each part-way through.
    pub(super) runners: Vec<Runner>,
    /// How those steer it, once one of them keeps the conventions of BulletML.
    steering: Option<Box<Steering>>,
    /// If it is on the ground: how far that had gone when it last moved, and has carried it in all.
    pub(super) distance: f32,
    carried: f32,
    /// It may riposte again once it is this old.
    pub(super) next_riposte_age: u32,
    /// The ticks until it has warped in.
    warp_ticks: u32,
    /// It has been on the field, so it may fire and may leave.
    arrived: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EnemyRole {
    /// No part of a boss.
    Free,
    /// The body of the boss.
    Core,
    Part(Mounting),
}

/// How a part is fixed to its boss. Each field is as in its definition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mounting {
    pub offset: Vec2,
    pub orbit: f32,
    pub swing: Vec2,
    pub period: f32,
    pub last_phase: Option<usize>,
    pub on_top: bool,
}

impl Mounting {
    /// Where the part is, from the centre of the boss, at this age.
    fn place(self, age_seconds: f32) -> Vec2 {
        let swung = self.swing * down(360.0 * (age_seconds / self.period).fract()).x;
        clockwise(self.orbit * age_seconds).rotate(self.offset + swung)
    }
}

/// The fire and the frost on an enemy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ailments {
    /// The damage that its fire has yet to do, and the time that it has to do it in.
    pub(super) burn_damage: f32,
    pub burn_ticks: u32,
    pub frozen_ticks: u32,
}

impl Enemy {
    pub(super) fn new(def: Arc<enemy::Enemy>, at: Vec2, flipped: bool) -> Self {
        Self {
            at,
            previous: at,
            hp: def.hp.0,
            full_hp: def.hp.0,
            heading: Vec2::Y,
            guarded_from: None,
            distance: 0.0,
            carried: 0.0,
            next_riposte_age: 0,
            armoured: def.armour.0 > 0.0,
            flipped,
            age_ticks: 0,
            last_hit_tick: None,
            ailments: Ailments::default(),
            last_hit_by: PlayerId::FIRST,
            id: 0,
            role: EnemyRole::Free,
            wave: None,
            follower: None,
            runners: Vec::new(),
            steering: None,
            warp_ticks: 0,
            arrived: false,
            def,
        }
    }

    /// Starts it on a path. With none, it keeps still.
    pub(super) fn fly(&mut self, path: Option<&Named<Path>>, pack: &Pack) {
        self.follower = path
            .and_then(|path| path.resolve(&pack.paths))
            .cloned()
            .map(PathFollower::new);
    }

    /// Starts these patterns, in place of any that it was running.
    pub(super) fn arm<'a>(
        &mut self,
        patterns: impl IntoIterator<Item = &'a Named<Pattern>>,
        pack: &Pack,
    ) {
        self.runners.clear();
        self.steering = None;
        for pattern in patterns {
            if let Some(pattern) = pattern.resolve(&pack.patterns) {
                self.runners.push(Runner::new(pattern.clone(), None));
            }
        }
    }

    /// Moves it with the ground, which has now gone this far.
    fn ride_ground(&mut self, distance: f32) {
        let stride = distance - self.distance;
        self.distance = distance;
        self.carried += stride;
        self.at.y += stride;
    }

    /// A path, or a place on a boss, comes before what a pattern asks.
    fn follow_steering(&mut self) {
        let Some(steering) = &mut self.steering else {
            return;
        };

        let velocity = steering.step();
        if self.follower.is_none() && self.role == EnemyRole::Free {
            self.at += velocity * TICK_SECONDS;
        }
    }

    pub(super) fn firer(&self) -> Firer {
        Firer {
            at: self.at,
            velocity: self.velocity(),
            flipped: self.flipped,
            course: self.steering.as_deref().and_then(Course::of),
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

    pub(super) fn mounting(&self) -> Option<Mounting> {
        match self.role {
            EnemyRole::Part(mounting) => Some(mounting),
            _ => None,
        }
    }

    /// Whether it is a part that is drawn over the body of its boss.
    pub fn is_on_top(&self) -> bool {
        self.mounting().is_some_and(|mounting| mounting.on_top)
    }

    pub fn is_unseen(&self) -> bool {
        self.def.unseen && self.hp > self.full_hp / 2.0
    }

    /// Whether anything that picks its own target may pick this.
    pub fn draws_fire(&self) -> bool {
        !self.is_unseen() && !self.def.ally
    }

    /// From 0 while it is up, to 1 while it is right under.
    pub fn depth(&self) -> f32 {
        let Some(dives) = &self.def.dives else {
            return 0.0;
        };
        let cycle_ticks = dives.under.ticks() + dives.up.ticks();
        let seconds_in = seconds(self.age_ticks % cycle_ticks);

        // It starts right under, and only later has to go down first.
        let mut from_surface = dives.under.0 - seconds_in;
        if self.age_ticks >= cycle_ticks {
            from_surface = from_surface.min(seconds_in);
        }
        (from_surface / DIVE_SECONDS).clamp(0.0, 1.0)
    }

    /// Whether it has left the field, or is too late to reach it. A boss never is.
    fn is_gone(&self, field_size: Vec2) -> bool {
        if self.is_boss() {
            return false;
        }
        if !self.arrived {
            return self.age_ticks >= LATEST_ARRIVAL_TICKS;
        }

        let nearest_inside = self.at.clamp(Vec2::ZERO, field_size);
        self.at.distance(nearest_inside) > self.def.radius.0 * 2.0 + LEAVING_MARGIN
    }
}

impl Stage {
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub(super) fn add_enemy(&mut self, mut enemy: Enemy) {
        if self.enemies.len() >= MAX_ENEMIES && enemy.role != EnemyRole::Core {
            return;
        }

        if self.def.arena {
            enemy.warp_ticks = WARP_TICKS;
        }
        if !enemy.is_boss() {
            enemy.hp *= self.def.toughness.0;
            enemy.full_hp = enemy.hp;
        }

        enemy.id = self.enemies_added;
        self.enemies_added += 1;
        self.enemies.push(enemy);
    }

    /// Whether an enemy can hurt and be hurt.
    pub(crate) fn is_target(&self, enemy: &Enemy) -> bool {
        enemy.hp > 0.0
            && enemy.warp_ticks == 0
            && self.outside(enemy.at) == 0.0
            && enemy.at.y >= self.def.entry_depth.0
            && enemy.depth() == 0.0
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
        let mut nearest = None;
        let mut least_squared = range * range;

        for (index, enemy) in self.enemies.iter().enumerate() {
            let distance_squared = enemy.at.distance_squared(at);
            if distance_squared < least_squared && wanted(index) && self.is_target(enemy) {
                nearest = Some(index);
                least_squared = distance_squared;
            }
        }
        nearest
    }

    pub(super) fn move_enemies(&mut self) {
        // The boss's body comes before its parts in the list, so this is set in time for them.
        let mut core_at = Vec2::ZERO;
        let distance = self.next_distance();

        // By index, because a pattern can add enemies as it runs.
        for index in 0..self.enemies.len() {
            self.move_enemy(index, core_at, distance);

            let enemy = &self.enemies[index];
            if enemy.role == EnemyRole::Core {
                core_at = enemy.at;
            }
            let is_up = enemy.arrived && enemy.depth() == 0.0;
            if is_up && !self.is_resting(enemy) && !enemy.is_numb(self.tick) {
                self.run_enemy_patterns(index);
            }
        }

        let field_size = self.def.size.0;
        self.enemies.retain(|enemy| !enemy.is_gone(field_size));
    }

    fn run_enemy_patterns(&mut self, index: usize) {
        let firer = self.enemies[index].firer();

        let mut runners = mem::take(&mut self.enemies[index].runners);
        let mut steering = self.enemies[index].steering.take();

        for runner in &mut runners {
            if runner.is_bulletml {
                let steering = steering.get_or_insert_default();
                steering.can_reverse = true;
                self.run_pattern(runner, &firer, Some(steering));
            } else {
                self.run_pattern(runner, &firer, None);
            }
        }

        let enemy = &mut self.enemies[index];
        enemy.runners = runners;
        enemy.steering = steering;
        enemy.follow_steering();
    }

    fn move_enemy(&mut self, index: usize, core_at: Vec2, distance: f32) {
        let size = self.def.size.0;
        let ship = self.target_from(self.enemies[index].at);

        let enemy = &mut self.enemies[index];
        enemy.previous = enemy.at;
        enemy.warp_ticks = enemy.warp_ticks.saturating_sub(1);
        let has_warped_in = enemy.warp_ticks == 0;
        let can_move = has_warped_in && (enemy.is_boss() || !enemy.is_numb(self.tick));

        if enemy.def.ground && !enemy.is_boss() {
            enemy.ride_ground(distance);
        }

        if let Some(mounting) = enemy.mounting() {
            enemy.at = core_at + mounting.place(seconds(enemy.age_ticks));
        } else if can_move && let Some(follower) = &mut enemy.follower {
            // Its path is laid on the ground, if that has carried it.
            let shift = vec2(0.0, enemy.carried);
            let bearings = Bearings {
                ship: ship - shift,
                field_width: size.x,
                flipped: enemy.flipped,
            };
            let from = enemy.at - shift;
            let to = follower.advance(from, &bearings);
            enemy.at = to + shift;
            if to.distance(from) > LEAST_STRIDE {
                enemy.heading = (to - from).normalize();
            }

            // An arena's walls and edges hold in all but the boss.
            if self.def.arena && !enemy.is_boss() {
                let radius = enemy.def.radius.0;
                let margin = Vec2::splat(radius).min(size / 2.0);
                let clear_of_walls = self.walls.push_out(enemy.at, radius);
                enemy.at = clear_of_walls.clamp(margin, size - margin);
            }
        }

        enemy.age_ticks += 1;
        let is_on_field = enemy.at == enemy.at.clamp(Vec2::ZERO, size);
        if has_warped_in && is_on_field {
            enemy.arrived = true;
        }
    }

    /// Marks a ship as struck if it is touching an enemy.
    pub(super) fn ram_enemies(&mut self, id: PlayerId) {
        let ship = self.players[id].ship.at;
        let hitbox = self.rules.ship.hitbox.0;
        let rams_ship = |enemy: &&Enemy| {
            let reach = enemy.def.radius.0 * RAM_SHARE + hitbox;
            let is_harmless = enemy.def.ground || enemy.def.ally;
            enemy.at.distance(ship) < reach && !is_harmless && self.is_target(enemy)
        };

        if let Some(enemy) = self.enemies.iter().find(rams_ship) {
            self.players[id].ship.struck_by = Some(Culprit::Enemy {
                at: enemy.at,
                radius: enemy.def.radius.0,
                sprite: enemy.def.sprite.clone(),
            });
        }
    }
}
