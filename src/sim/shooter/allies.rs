//! Whether it is safe to fire. Bots ask, and so does a gun that fires by itself.

use super::{Enemy, Stage};
use crate::math::{Vec2, up};
use crate::sim::Player;

/// An ally is in the way while its edge is this near to the line ahead.
const ALLY_CLEARANCE: f32 = 26.0;

impl Stage {
    pub fn has_ally_in_line(&self) -> bool {
        let mut allies = self.enemies().iter().filter(|enemy| enemy.def.ally);
        allies.any(|ally| is_in_line_of_fire(ally, self.player()))
    }
}

/// Whether something is ahead of the ship, or will be by the time that a shot gets there.
fn is_in_line_of_fire(enemy: &Enemy, player: &Player) -> bool {
    let ahead = up(player.ship.aim);
    let offset = enemy.at - player.ship.at;
    let later = offset + enemy.velocity() * offset.length() / player.gun().speed.max(1.0);

    let is_in_line = |offset: Vec2| {
        let reach = enemy.def.radius.0 + ALLY_CLEARANCE;
        offset.dot(ahead) > -reach && offset.perp_dot(ahead).abs() < reach
    };
    is_in_line(offset) || is_in_line(later)
}
