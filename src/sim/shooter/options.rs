//! Options: small craft that trail a ship in a V, fire with it, and hold their place in focus.

use super::Stage;
use super::shots::MAX_SHOTS;
use crate::math::{Vec2, clockwise, vec2};
use crate::sim::{PlayerId, ShipOption};

/// Where an option on the right wants to be, from the ship or from the option that it follows.
const STATION: Vec2 = vec2(34.0, 12.0);
/// The share of the way there that it goes in a tick.
const GRIP: f32 = 0.07;

impl Stage {
    pub(super) fn move_options(&mut self, id: PlayerId) {
        let size = self.def.size.0;
        let player = &mut self.players[id];
        let count = player.gun().traits.options as usize;

        let ship = &mut player.ship;
        ship.options.resize(
            count,
            ShipOption {
                at: ship.at,
                previous: ship.at,
            },
        );
        let turn = clockwise(ship.aim);

        // They take the left and the right in turn, so each follows the last but one.
        for index in 0..count {
            let leader = if index < 2 {
                ship.at
            } else {
                ship.options[index - 2].at
            };
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            let station = leader + turn.rotate(STATION * vec2(side, 1.0));

            let option = &mut ship.options[index];
            option.previous = option.at;
            if !ship.focused {
                option.at += (station.clamp(Vec2::ZERO, size) - option.at) * GRIP;
            }
        }
    }

    /// Each fires one shot the way that the ship points.
    pub(super) fn fire_options(&mut self, id: PlayerId, charge: u32) {
        let player = &self.players[id];
        let gun = player.gun();
        let damage = gun.forward_damage() * gun.traits.option_share * gun.scale(charge);

        let room = MAX_SHOTS - self.shots.len();
        for option in player.ship.options.iter().take(room) {
            let mut shot = self.new_shot(id, option.at, player.ship.aim, charge);
            shot.damage = damage;
            self.shots.push(shot);
        }
    }
}
