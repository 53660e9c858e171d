//! Flying the ship with the mouse, without getting in the way of someone who flies by keys.

use crate::math::Vec2;

/// The mouse takes the ship once it has moved this far on the screen, so that a nudge does not.
const TAKEOVER_DISTANCE: f32 = 24.0;

/// What a frame of play has that bears on it.
pub(super) struct MouseFrame {
    /// The cursor's place on the field, if the mouse may fly the ship.
    pub cursor: Option<Vec2>,
    /// Its place on the screen, which changes only when the mouse is moved.
    pub pointer: Vec2,
    pub is_clicking: bool,
    /// A key, a stick or a finger is steering.
    pub is_steered: bool,
    pub is_arena: bool,
}

#[derive(Default)]
pub(super) struct MouseFlight {
    /// Where the ship is to go.
    pub target: Option<Vec2>,
    /// Where the pointer was when it last had nothing to do with the ship.
    rest: Option<Vec2>,
    /// Something other than the mouse has steered in this stage.
    has_been_steered: bool,
}

impl MouseFlight {
    pub fn read(&mut self, frame: MouseFrame) {
        self.has_been_steered |= frame.is_steered;
        let Some(cursor) = frame.cursor else {
            return self.let_go();
        };
        if frame.is_steered {
            return self.let_go();
        }

        // In an arena the mouse aims. It flies only with its button down, for one who has no keys.
        if frame.is_arena {
            let flies = frame.is_clicking && !self.has_been_steered;
            self.target = flies.then_some(cursor);
            return;
        }

        let rest = *self.rest.get_or_insert(frame.pointer);
        if self.target.is_some() || frame.pointer.distance(rest) > TAKEOVER_DISTANCE {
            self.target = Some(cursor);
        }
    }

    /// The ship stays where it is, until the mouse is moved again.
    pub fn let_go(&mut self) {
        self.target = None;
        self.rest = None;
    }

    /// The movement for a tick in which a ship at `ship` can go `reach` units.
    pub fn movement(&self, ship: Vec2, reach: f32) -> Vec2 {
        let Some(target) = self.target else {
            return Vec2::ZERO;
        };
        ((target - ship) / reach.max(f32::EPSILON)).clamp_length_max(1.0)
    }
}
