//! A gamepad as the editors' pointer: the left stick moves it, A presses, and the right stick scrolls.

use super::{Change, Control, Input, MouseState, pad_buttons};
use crate::math::Vec2;
use crate::rect::Rect;

/// At full tilt, in units of the interface a second.
const SPEED: f32 = 700.0;
const NOTCHES_PER_SECOND: f32 = 8.0;
const PRESS: Control = Control::Pad(pad_buttons::A);

#[derive(Default)]
pub struct PadPointer {
    /// It starts in the middle of the screen.
    at: Option<Vec2>,
    /// Where the press that is held began.
    origin: Option<Vec2>,
    /// The part of a notch that has been scrolled.
    wheel_rest: f32,
}

impl PadPointer {
    /// Moves it on by a frame that lasts `seconds`.
    pub fn mouse(&mut self, input: &Input, screen: Rect, seconds: f32) -> MouseState {
        let [left_stick, right_stick] = input.sticks;
        // A light touch moves it slowly, to reach a small thing.
        let stride = left_stick * left_stick.length() * SPEED * seconds;
        let at = (self.at.unwrap_or(screen.centre()) + stride).clamp(screen.min, screen.max);
        self.at = Some(at);

        let wheel = -right_stick.y * NOTCHES_PER_SECOND * seconds;
        let wheel_steps = (self.wheel_rest + wheel).trunc();
        self.wheel_rest += wheel - wheel_steps;

        let pressed = input
            .edges
            .iter()
            .any(|edge| edge.control == PRESS && edge.change == Change::Down);
        if pressed {
            self.origin = Some(at);
        }
        let origin = self.origin;
        let released = !input.holds(PRESS) && self.origin.take().is_some();

        MouseState {
            at: Some(at),
            origin,
            pressed,
            released,
            wheel,
            wheel_steps,
        }
    }

    /// Whether the pad has just asked to go back.
    pub fn backs_out(input: &Input) -> bool {
        input
            .presses()
            .any(|control| control == Control::Pad(pad_buttons::B))
    }
}
