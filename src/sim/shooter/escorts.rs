//! What a ship has besides its own gun: a twin, pellets and moons.

use super::Stage;
use super::shots::MAX_SHOTS;
use crate::math::{Vec2, degrees_from_up, ticks};
use crate::sim::weapons::{Deed, FRAGMENT_SIZE};
use crate::sim::{Event, PlayerId};

/// How near to a moon a bullet is caught, and how long that moon then rests.
const MOON_REACH: f32 = 13.0;
const MOON_REST_TICKS: u32 = ticks(1.2);
/// A bullet thrown back is this many times as large as a shot.
const THROWN_SIZE: f32 = 1.8;

impl Stage {
    /// Where a player's twin is, if the gun has one.
    pub fn twin_of(&self, id: PlayerId) -> Option<Vec2> {
        let player = &self.players[id];
        let at = player.ship.at;
        (player.gun().traits.mirror_share > 0.0).then(|| at.with_x(self.def.size.0.x - at.x))
    }

    pub(super) fn fire_twin(&mut self, id: PlayerId, charge: u32) {
        let Some(at) = self.twin_of(id) else {
            return;
        };
        let player = &self.players[id];
        let gun = player.gun();

        let forward = gun.muzzles.iter().filter(|muzzle| muzzle.faces_forward());
        for muzzle in forward.take(MAX_SHOTS - self.shots.len()) {
            let degrees = -(player.ship.aim + muzzle.degrees);
            let mut shot = self.new_shot(id, at - muzzle.offset, degrees, charge);
            shot.damage *= gun.traits.mirror_share;
            shot.radius *= FRAGMENT_SIZE;
            self.shots.push(shot);
        }
    }

    pub(super) fn fire_pellets(&mut self, id: PlayerId, charge: u32) {
        let player = &self.players[id];
        let ship = &player.ship;
        let gun = player.gun();
        let damage = gun.forward_damage() * gun.traits.pellet_share * gun.scale(charge);

        let angles = gun.traits.pellet_angles(ship.volleys);
        for degrees in angles.take(MAX_SHOTS - self.shots.len()) {
            let mut pellet = self.new_shot(id, ship.at, ship.aim + degrees, charge);
            pellet.damage = damage;
            pellet.radius *= FRAGMENT_SIZE;
            pellet.fragment = true;
            pellet.ticks_left = gun.traits.pellet_ticks;
            self.shots.push(pellet);
        }
    }

    pub(super) fn turn_moons(&mut self, id: PlayerId) {
        for moon in 0..self.players[id].gun().traits.moons {
            let player = &self.players[id];
            if self.tick < player.ship.moon_ready_ticks[moon] {
                continue;
            }

            let at = player.ship.at + player.gun().traits.moon_offset(moon, self.tick);
            let caught = self.cancel_where(|bullet| bullet.distance(at) < MOON_REACH);
            if caught > 0 {
                self.players[id].ship.moon_ready_ticks[moon] = self.tick + MOON_REST_TICKS;
                self.throw_back(id, at);
            }
        }
    }

    fn throw_back(&mut self, id: PlayerId, at: Vec2) {
        self.players[id].tally.deeds.add(Deed::MoonStrike, 1);
        self.events.push(Event::MoonStrike { at });

        let target = self.nearest_enemy(at, f32::MAX, |index| self.enemies[index].draws_fire());
        let degrees = target.map_or(0.0, |index| degrees_from_up(self.enemies[index].at - at));
        let mut shot = self.new_shot(id, at, degrees, 0);
        shot.damage = shot.gun.forward_damage() * shot.gun.traits.moon_share;
        shot.radius *= THROWN_SIZE;

        if self.shots.len() < MAX_SHOTS {
            self.shots.push(shot);
        }
    }
}
