//! The player's shots: firing, homing, and meeting walls and enemies.

use std::mem;
use std::sync::Arc;

use super::Stage;
use crate::math::{TICK_SECONDS, Vec2, clockwise, nearest_on_segment, steer, up, wrap_degrees};
use crate::sim::weapons::{Deed, Gun, Muzzle};
use crate::sim::{Button, Event, PlayerId};

/// The most shots alive at once.
pub const MAX_SHOTS: usize = 1_500;
/// How far from the ship's centre a shot starts.
pub(super) const NOSE: f32 = 18.0;
/// A shot is forgotten this far below a scrolling field, which has no floor.
const LOST_DEPTH: f32 = 40.0;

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
    /// How many more enemies it can pass through.
    pub(super) pierces_left: u32,
    pub(super) ticks_left: u32,
    pub(super) age_ticks: u32,
    pub(super) returns_left: u32,
    pub(super) caroms_left: u32,
    pub(super) has_arced: bool,
    /// The ids of enemies that it has hit, and cannot hit again, in order.
    pub(super) victims: Vec<u32>,
}

impl Shot {
    pub fn has_bounced(&self) -> bool {
        self.bounces_left < self.gun.traits.bounces
    }

    pub(super) fn has_hit(&self, enemy: u32) -> bool {
        self.victims.binary_search(&enemy).is_ok()
    }

    pub(super) fn add_victim(&mut self, enemy: u32) {
        let place = self.victims.partition_point(|victim| *victim < enemy);
        self.victims.insert(place, enemy);
    }

    pub(super) fn bounce(&mut self, normal: Vec2) {
        self.bounces_left -= 1;
        self.direction -= normal * 2.0 * self.direction.dot(normal).min(0.0);
    }

    /// Whether it touched a circle at any point of its last move.
    #[inline(always)]
    pub(super) fn has_touched(&self, centre: Vec2, radius: f32) -> bool {
        let reach = radius + self.radius;
        let nearest = nearest_on_segment(self.previous, self.at, centre);
        nearest.distance_squared(centre) < reach * reach
    }
}

impl Stage {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub(super) fn fire_gun(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        player.refit();
        if self.def.loadout.unarmed {
            return;
        }

        let mut command = player.command();
        if player.ledger.hyper() && self.rules.gauge.autofire {
            command = command.with(Button::Autofire);
        }

        let gun = player.gun().clone();
        let charges = player.fire_control.step(command, &gun, &mut self.events);

        let is_firing = command.holds(Button::Autofire) || command.holds(Button::Fire);
        let is_beaming = gun.has_beam() && player.ship.focused && is_firing;
        let beam = is_beaming.then(|| self.trace_beam(id));

        for charge in charges {
            self.players[id].ship.volleys += 1;
            self.players[id].tally.deeds.add_volley(&gun, charge);
            // A charged volley is let go as it is.
            let beam = if charge == 0 { beam.as_ref() } else { None };

            let room = MAX_SHOTS - self.shots.len();
            for muzzle in gun.muzzles.iter().take(room) {
                if beam.is_none() || !muzzle.faces_forward() {
                    self.fire_shot(id, muzzle, charge);
                }
            }
            self.fire_options(id, charge);
            self.fire_twin(id, charge);
            self.fire_pellets(id, charge);
            if let Some(beam) = beam {
                self.pulse_beam(beam);
            }
        }

        self.players[id].ship.beam = beam.map(|beam| beam.points).unwrap_or_default();
    }

    /// A shot as it leaves a player's gun from `at`.
    pub(super) fn new_shot(&self, owner: PlayerId, at: Vec2, degrees: f32, charge: u32) -> Shot {
        let player = &self.players[owner];
        let gun = player.gun();

        Shot {
            owner,
            at,
            previous: at,
            direction: up(degrees),
            radius: gun.radius * gun.scale(charge),
            damage: gun.damage * gun.scale(charge) * player.steadiness(),
            charge,
            gun: gun.clone(),
            volley: player.ship.volleys,
            fragment: false,
            bounces_left: gun.traits.bounces,
            pierces_left: gun.traits.pierces,
            ticks_left: gun.lifetime_ticks,
            victims: Vec::new(),
            age_ticks: 0,
            returns_left: gun.traits.returns,
            caroms_left: gun.traits.caroms,
            has_arced: false,
        }
    }

    fn fire_shot(&mut self, owner: PlayerId, muzzle: &Muzzle, charge: u32) {
        let ship = &self.players[owner].ship;
        let angle = ship.aim + muzzle.degrees;

        // A ship pressed against a wall must not shoot from its far side.
        let mount = ship.at + clockwise(ship.aim).rotate(muzzle.offset);
        let nose = mount + up(angle) * NOSE;
        let blocked = self.walls.between(ship.at, nose) || self.outside(nose) > 0.0;
        let at = if blocked { ship.at } else { nose };

        let shot = self.new_shot(owner, at, angle, charge);
        let Shot { damage, radius, .. } = shot;
        self.shots.push(shot);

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
        let mut shots = mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.move_shot(shot));

        let room = MAX_SHOTS - shots.len();
        shots.extend(self.shots.drain(..).take(room));
        self.shots = shots;
    }

    /// Returns whether the shot lives on.
    fn move_shot(&mut self, shot: &mut Shot) -> bool {
        self.steer_to_target(shot, TICK_SECONDS);
        self.work_traits(shot);
        shot.previous = shot.at;
        shot.at += shot.direction * shot.gun.speed * TICK_SECONDS;

        let mut wall_normal = self.stop_at_wall(shot);
        let has_ricocheted = self.ricochet(shot);
        if has_ricocheted {
            // It stays where it was, so only a moving wall can still reach it.
            wall_normal = self.stop_at_wall(shot);
        }

        if let Some(enemy) = self.enemy_in_way_of(shot) {
            self.strike(shot, enemy);
            if !self.goes_on_after_hit(shot) {
                return false;
            }
        }

        if let Some(normal) = wall_normal
            && !self.comes_off_wall(shot, normal)
        {
            self.events.push(Event::ShotStopped { at: shot.at });
            return false;
        }

        shot.ticks_left -= 1;
        shot.ticks_left > 0 && shot.at.y < self.def.size.0.y + LOST_DEPTH
    }

    fn comes_off_wall(&mut self, shot: &mut Shot, normal: Vec2) -> bool {
        // A normal of zero means that a wall has closed over the shot.
        if normal == Vec2::ZERO {
            return false;
        }

        if shot.bounces_left > 0 {
            shot.bounce(normal);
            self.players[shot.owner].tally.deeds.add(Deed::Bounce, 1);
            self.events.push(Event::Bounce { at: shot.at });
            true
        } else if shot.returns_left > 0 {
            self.turn_back(shot);
            true
        } else {
            false
        }
    }

    /// The nearest enemy within `range` that the shot has not hit.
    pub(super) fn next_victim(&self, shot: &Shot, range: f32) -> Option<usize> {
        let is_new = |index: usize| {
            let enemy = &self.enemies[index];
            !shot.has_hit(enemy.id) && enemy.draws_fire()
        };
        self.nearest_enemy(shot.at, range, is_new)
    }

    /// Turns a homing shot toward the nearest enemy in range that it has not hit.
    pub(super) fn steer_to_target(&self, shot: &mut Shot, seconds: f32) {
        let traits = &shot.gun.traits;
        if traits.homing_range > 0.0
            && let Some(target) = self.next_victim(shot, traits.homing_range)
        {
            let to_target = self.enemies[target].at - shot.at;
            let most_degrees = traits.turn_rate * seconds;
            shot.direction = steer(shot.direction, to_target, most_degrees);
        }
    }

    /// The nearest enemy that the shot has just touched, and has not hit before.
    pub(super) fn enemy_in_way_of(&self, shot: &Shot) -> Option<usize> {
        let is_hit = |index: usize| {
            let enemy = &self.enemies[index];
            shot.has_touched(enemy.at, enemy.def.radius.0) && !shot.has_hit(enemy.id)
        };
        self.nearest_enemy(shot.previous, f32::MAX, is_hit)
    }

    /// Cuts the shot's move short at the first wall or edge, and returns the normal there.
    pub(super) fn stop_at_wall(&self, shot: &mut Shot) -> Option<Vec2> {
        let edge_normal = self.stop_at_edge(shot);
        let Some(impact) = self.walls.sweep(shot.previous, shot.at) else {
            return edge_normal;
        };

        shot.at = impact.at;
        Some(impact.normal)
    }

    /// Keeps the shot on the field, and returns the normal of the edge that it had crossed most.
    fn stop_at_edge(&self, shot: &mut Shot) -> Option<Vec2> {
        let size = self.def.size.0;
        let floor = if self.def.arena { size.y } else { f32::MAX };
        let wanted = shot.at;
        shot.at = wanted.clamp(Vec2::ZERO, size.with_y(floor));
        if shot.at == wanted {
            return None;
        }

        let overshoot = wanted - shot.at;
        if overshoot.x.abs() > overshoot.y.abs() {
            Some(Vec2::NEG_X * overshoot.x.signum())
        } else {
            Some(Vec2::NEG_Y * overshoot.y.signum())
        }
    }
}
