//! The player's shots: firing, homing, and meeting walls and enemies.

use std::sync::Arc;

use super::Stage;
use crate::math::{TICK_SECONDS, Vec2, clockwise, nearest_on_segment, steer, up, wrap_degrees};
use crate::sim::weapons::{Gun, Muzzle};
use crate::sim::{Button, Event, PlayerId};

/// The most shots alive at once.
pub const MAX_SHOTS: usize = 1_500;
/// How far from the ship's centre a shot starts.
const NOSE: f32 = 18.0;

/// A shot from the player's gun. It always moves the way it faces.
#[derive(Clone, Debug)]
pub struct Shot {
    pub owner: PlayerId,
    pub at: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    pub damage: f32,
    /// The level of charge that it was fired with.
    pub charge: u32,
    pub gun: Arc<Gun>,
    /// The number of its volley.
    pub volley: u32,
    /// It split from another shot, and does not split again.
    pub fragment: bool,
    pub(super) bounces_left: u32,
    pub(super) pierces_left: u32,
    pub(super) ticks_left: u32,
    /// The ids of enemies that it has hit, and cannot hit again.
    pub(super) victims: Vec<u32>,
}

impl Stage {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub(super) fn fire_gun(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        player.refit();

        let mut command = player.command();
        if player.ledger.hyper() && self.rules.gauge.autofire {
            command = command.with(Button::Autofire);
        }

        let gun = player.gun().clone();
        for charge in player.fire_control.step(command, &gun, &mut self.events) {
            self.players[id].ship.volleys += 1;
            let room = MAX_SHOTS - self.shots.len();
            for muzzle in gun.muzzles.iter().take(room) {
                self.fire_shot(id, muzzle, charge);
            }
        }
    }

    fn fire_shot(&mut self, owner: PlayerId, muzzle: &Muzzle, charge: u32) {
        let ship = &self.players[owner].ship;
        let gun = self.players[owner].gun();
        let damage = gun.damage * gun.scale(charge);
        let radius = gun.radius * gun.scale(charge);
        let angle = ship.aim + muzzle.degrees;

        // A ship pressed against a wall must not shoot from its far side.
        let nose = ship.at + clockwise(ship.aim).rotate(muzzle.offset) + up(angle) * NOSE;
        let blocked = self.walls.between(ship.at, nose) || self.outside(nose) > 0.0;
        let at = if blocked { ship.at } else { nose };

        self.shots.push(Shot {
            owner,
            at,
            previous: at,
            direction: up(angle),
            radius,
            damage,
            charge,
            gun: gun.clone(),
            volley: ship.volleys,
            fragment: false,
            bounces_left: gun.traits.bounces,
            pierces_left: gun.traits.pierces,
            ticks_left: gun.lifetime_ticks,
            victims: Vec::new(),
        });

        let angle = if angle.abs() > 180.0 {
            wrap_degrees(angle)
        } else {
            angle
        };
        self.events.push(Event::Shot {
            angle,
            damage,
            radius,
        });
    }

    pub(super) fn move_shots(&mut self) {
        // While the list is out, `self.shots` gathers the fragments that hits throw off.
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot));
        let room = MAX_SHOTS - shots.len();
        shots.extend(self.shots.drain(..).take(room));
        self.shots = shots;
    }

    /// Returns whether the shot lives on.
    fn move_shot(&mut self, shot: &mut Shot) -> bool {
        let traits = &shot.gun.traits;
        if traits.homing_range > 0.0
            && let Some(target) = self.nearest_enemy(shot.at, traits.homing_range, |enemy| {
                !shot.victims.contains(&self.enemies[enemy].id)
            })
        {
            shot.direction = steer(
                shot.direction,
                self.enemies[target].at - shot.at,
                traits.turn_rate * TICK_SECONDS,
            );
        }
        shot.previous = shot.at;
        shot.at += shot.direction * shot.gun.speed * TICK_SECONDS;
        let wall = self.stop_at_wall(shot);
        // A shot that turns off a peg stays where it was, so only a moving wall can still reach it.
        let wall = if self.ricochet(shot) {
            self.stop_at_wall(shot)
        } else {
            wall
        };

        let touched = |index: usize| {
            let enemy = &self.enemies[index];
            let reach = enemy.def.radius.0 + shot.radius;
            nearest_on_segment(shot.previous, shot.at, enemy.at).distance_squared(enemy.at)
                < reach * reach
                && !shot.victims.contains(&enemy.id)
        };
        if let Some(enemy) = self.nearest_enemy(shot.previous, f32::MAX, touched) {
            self.strike(shot, enemy);
            if shot.pierces_left == 0 {
                return false;
            }
            shot.pierces_left -= 1;
        }

        if let Some(normal) = wall {
            // A normal of zero means that a wall has closed over the shot.
            if shot.bounces_left == 0 || normal == Vec2::ZERO {
                self.events.push(Event::ShotStopped { at: shot.at });
                return false;
            }
            shot.bounces_left -= 1;
            shot.direction -= normal * 2.0 * shot.direction.dot(normal).min(0.0);
            self.events.push(Event::Bounce { at: shot.at });
        }
        shot.ticks_left -= 1;
        shot.ticks_left > 0 && shot.at.y < self.def.size.0.y + 40.0
    }

    /// Cuts the shot's move short at the first wall or edge, and returns the normal there.
    fn stop_at_wall(&self, shot: &mut Shot) -> Option<Vec2> {
        let size = self.def.size.0;
        let floor = if self.def.arena { size.y } else { f32::MAX };
        let inside = shot.at.clamp(Vec2::ZERO, size.with_y(floor));
        let edge = (inside != shot.at).then(|| {
            let out = shot.at - inside;
            if out.x.abs() > out.y.abs() {
                Vec2::NEG_X * out.x.signum()
            } else {
                Vec2::NEG_Y * out.y.signum()
            }
        });
        shot.at = inside;
        let Some(impact) = self.walls.sweep(shot.previous, shot.at) else {
            return edge;
        };
        shot.at = impact.at;
        Some(impact.normal)
    }
}
