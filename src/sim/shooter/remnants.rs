//! Mines, aftershocks, vortices and cover in a stage.

use std::mem;

use super::{Enemy, Stage};
use crate::math::{TICK_SECONDS, Vec2, ticks, up, vec2};
use crate::sim::weapons::{Remnant, RemnantKind};
use crate::sim::{Event, PlayerId};

/// A mine drifts ahead of where it was laid, and goes off when an enemy is within this share of
/// its reach.
const MINE_SPEED: f32 = 170.0;
const MINE_TICKS: u32 = ticks(4.0);
const MINE_TRIGGER_SHARE: f32 = 0.55;

/// A vortex drags enemies at this speed, and swallows bullets within this share of its reach.
const VORTEX_SPEED: f32 = 110.0;
const VORTEX_MOUTH_SHARE: f32 = 0.45;

const COVER_RADIUS: f32 = 13.0;
const COVER_PER_ROW: u32 = 10;
const MOST_COVER: u32 = 30;
/// The nearest row is this share of the way down the field.
const COVER_DEPTH: f32 = 0.66;

impl Stage {
    pub fn remnants(&self) -> &[Remnant] {
        &self.remnants
    }

    pub(super) fn lay_mine(&mut self, id: PlayerId) {
        let player = &self.players[id];
        let gun = player.gun();
        if self.def.loadout.unarmed || !gun.traits.lays_mine_at(self.tick) {
            return;
        }

        Remnant::new(
            RemnantKind::Mine,
            id,
            player.ship.at,
            gun.traits.mine_radius,
            MINE_TICKS,
        )
        .dealing(gun.damage_per_second() * gun.traits.mine_share)
        .add_to(&mut self.remnants);
    }

    /// Stands pegs in staggered rows across the field.
    pub(super) fn raise_cover(&mut self, count: u32) {
        let size = self.def.size.0;
        let count = count.min(MOST_COVER);

        for index in 0..count {
            let row = index / COVER_PER_ROW;
            let in_row = COVER_PER_ROW.min(count - row * COVER_PER_ROW);
            let stagger = if row.is_multiple_of(2) { 0.35 } else { 0.65 };
            let across = ((index % COVER_PER_ROW) as f32 + stagger) / in_row as f32;
            let y = size.y * COVER_DEPTH - row as f32 * 3.0 * COVER_RADIUS;

            let at = vec2(size.x * across, y);
            Remnant::new(
                RemnantKind::Cover,
                PlayerId::FIRST,
                at,
                COVER_RADIUS,
                u32::MAX,
            )
            .add_to(&mut self.remnants);
        }
    }

    /// Has a place explode in the next tick, for what the gun deals in a second.
    pub(crate) fn set_off(&mut self, at: Vec2, radius: f32) {
        let player = self.player();
        Remnant::new(RemnantKind::Aftershock, player.id, at, radius, 1)
            .dealing(player.gun().damage_per_second())
            .add_to(&mut self.remnants);
    }

    /// Clears the bullets near a place between ticks, and returns the events of that.
    pub(crate) fn clear_near(&mut self, at: Vec2, radius: f32) -> Vec<Event> {
        let before = self.events.len();
        self.cancel_where(|bullet| bullet.distance(at) < radius);
        self.events.split_off(before)
    }

    pub(super) fn run_remnants(&mut self) {
        let mut remnants = mem::take(&mut self.remnants);
        remnants.retain_mut(|remnant| self.run_remnant(remnant));
        self.remnants = remnants;
    }

    /// Returns whether it stays.
    fn run_remnant(&mut self, remnant: &mut Remnant) -> bool {
        remnant.age_ticks += 1;
        let Remnant { at, radius, .. } = *remnant;

        match remnant.kind {
            RemnantKind::Mine if self.is_enemy_near(at, radius * MINE_TRIGGER_SHARE) => {
                self.explode(remnant);
                return false;
            }
            RemnantKind::Mine => {
                let ahead = up(self.players[remnant.owner].ship.aim);
                remnant.at += ahead * MINE_SPEED * TICK_SECONDS;
            }
            RemnantKind::Aftershock if remnant.is_spent() => self.explode(remnant),
            RemnantKind::Vortex => self.whirl(remnant),
            RemnantKind::Cover => {
                return self.cancel_where(|bullet| bullet.distance(at) < radius) == 0;
            }
            RemnantKind::Aftershock | RemnantKind::Fire => {}
        }
        !remnant.is_spent()
    }

    fn is_enemy_near(&self, at: Vec2, reach: f32) -> bool {
        self.enemies.iter().any(|enemy| {
            let is_near = enemy.at.distance(at) < reach + enemy.def.radius.0;
            is_near && enemy.draws_fire() && self.is_target(enemy)
        })
    }

    fn explode(&mut self, remnant: &Remnant) {
        self.blast(remnant.at, remnant.radius, remnant.damage, remnant.owner);
        self.players[remnant.owner]
            .tally
            .deeds
            .add(remnant.kind.deed(), 1);
    }

    fn whirl(&mut self, vortex: &Remnant) {
        let Remnant { at, radius, .. } = *vortex;
        let is_within = |enemy: &Enemy| enemy.at.distance(at) < radius + enemy.def.radius.0;
        self.bomb_enemies(vortex.damage * TICK_SECONDS, vortex.owner, is_within);

        for enemy in &mut self.enemies {
            let is_loose = !enemy.is_boss() && !enemy.def.ground && enemy.draws_fire();
            if is_loose && enemy.at.distance(at) < radius {
                enemy.at = enemy.at.move_towards(at, VORTEX_SPEED * TICK_SECONDS);
            }
        }
        self.cancel_where(|bullet| bullet.distance(at) < radius * VORTEX_MOUTH_SHARE);
    }
}
