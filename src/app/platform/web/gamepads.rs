//! Gamepads, as the page reads them.

use pegnova::input::Pad;
use pegnova::math::vec2;

use super::bridge;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    /// `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        let mut values = [0.0; 5];
        // SAFETY: the page writes exactly these five numbers.
        let is_connected = unsafe { bridge::page_gamepad(&raw mut values) };
        if !is_connected {
            return None;
        }

        let [buttons, left_x, left_y, right_x, right_y] = values;
        Some(Pad {
            buttons: buttons as u32,
            sticks: [vec2(left_x, left_y), vec2(right_x, right_y)],
        })
    }
}
