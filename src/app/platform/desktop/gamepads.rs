//! Gamepads, which may come and go while the game runs.

use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use pegnova::input::Pad;
use pegnova::math::{Vec2, vec2};

/// In the order of the web's standard mapping, which is that of the bits of [`Pad::buttons`].
#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub struct Gamepads {
    /// `None` if the system offers no way to read gamepads.
    gilrs: Option<Gilrs>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
        }
    }

    /// All the gamepads as one. `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        let gilrs = self.gilrs.as_mut()?;
        let mut pad = Pad::default();

        // A tap between two frames still counts as down for one.
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(button, _) = event.event {
                pad.buttons |= mask_of(button);
            }
        }

        let mut is_connected = false;
        for (_, gamepad) in gilrs.gamepads() {
            is_connected = true;
            for button in BUTTONS {
                if gamepad.is_pressed(button) {
                    pad.buttons |= mask_of(button);
                }
            }
            pad.sticks[0] += stick(&gamepad, Axis::LeftStickX, Axis::LeftStickY);
            pad.sticks[1] += stick(&gamepad, Axis::RightStickX, Axis::RightStickY);
        }
        is_connected.then_some(pad)
    }
}

/// A button's bit in [`Pad::buttons`], or nothing for one that the game does not know.
fn mask_of(button: Button) -> u32 {
    match BUTTONS.iter().position(|known| *known == button) {
        Some(bit) => 1 << bit,
        None => 0,
    }
}

/// Where a stick is, with y pointing down.
fn stick(gamepad: &Gamepad<'_>, across: Axis, up: Axis) -> Vec2 {
    vec2(gamepad.value(across), -gamepad.value(up))
}
