//! Setting a ball down somewhere new: Lindslay Mode, and the search for a place with room.

use super::rescue::StallWatch;
use super::{Ball, Board};
use crate::math::{Vec2, down, vec2};
use crate::sim::Event;

/// A ball is set down this far clear of the board's edges, and of solids to within the tolerance.
const CLEARANCE: f32 = 1.0;
const CLEARANCE_TOLERANCE: f32 = 0.5;

/// The search tries this many rings around the place that is wanted, at this many places on each.
const RINGS: u32 = 60;
const PLACES_PER_RING: u32 = 16;
const DEGREES_PER_PLACE: f32 = 360.0 / PLACES_PER_RING as f32;

/// The rings are spaced ever more widely.
fn ring_radius(ring: u32) -> f32 {
    (ring * (ring + 6)) as f32 / 3.0
}

impl Board {
    /// Lindslay Mode: the live ball jumps to the cursor and hangs there.
    pub(super) fn teleport(&mut self, cursor: Option<Vec2>) {
        let Some(cursor) = cursor else {
            return;
        };
        let Some(index) = self.balls.iter().position(Ball::is_flying) else {
            return;
        };

        let to = self.clear_place_near(cursor, self.balls[index].radius);
        let ball = &mut self.balls[index];
        self.events.push(Event::Teleport { from: ball.at, to });
        ball.jump(to, Vec2::ZERO);
        ball.stall_watch = StallWatch::new(to);
        self.players[ball.owner].tally.assisted = true;
    }

    /// The place nearest to `wanted` where a ball is on the board and touches nothing.
    pub(super) fn clear_place_near(&self, wanted: Vec2, radius: f32) -> Vec2 {
        let margin = radius + CLEARANCE;
        let wanted = wanted.clamp(Vec2::splat(margin), self.def.size.0 - margin);

        for ring in 0..RINGS {
            let distance = ring_radius(ring);
            // Each ring is tried from the top, so that a ball is set on a solid, not under it.
            for place in 0..PLACES_PER_RING {
                let at = wanted - down(DEGREES_PER_PLACE * place as f32) * distance;
                if self.has_room_at(at, radius) {
                    return at;
                }
            }
        }
        vec2(wanted.x, self.just_below_capture_line())
    }

    fn has_room_at(&self, at: Vec2, radius: f32) -> bool {
        if at != self.inside_board(at, radius) {
            return false;
        }

        let least_distance = radius + CLEARANCE - CLEARANCE_TOLERANCE;
        self.standing_solids()
            .all(|(_, solid)| solid.surface(self.tick, at).distance >= least_distance)
    }
}
