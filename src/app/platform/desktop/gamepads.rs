//! Gamepads, which may come and go while the game runs.

use gilrs::{Axis, Button, EventType, Gilrs};
use pegnova::math::vec2;

use pegnova::input::Pad;

#[rustfmt::skip]
const BUTTONS: [Button; 16] = [
    Button::South, Button::East, Button::West, Button::North,
    Button::LeftTrigger, Button::RightTrigger, Button::LeftTrigger2, Button::RightTrigger2,
    Button::Select, Button::Start, Button::LeftThumb, Button::RightThumb,
    Button::DPadUp, Button::DPadDown, Button::DPadLeft, Button::DPadRight,
];

pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        let gilrs = self.0.as_mut()?;
        let mut pad = Pad::default();
        while let Some(event) = gilrs.next_event() {
            // A tap between two frames still counts as down for one.
            if let EventType::ButtonPressed(button, _) = event.event {
                pad.buttons |= BUTTONS
                    .iter()
                    .position(|known| *known == button)
                    .map_or(0, |bit| 1 << bit);
            }
        }
        for (_, gamepad) in gilrs.gamepads() {
            for (bit, button) in BUTTONS.into_iter().enumerate() {
                pad.buttons |= u32::from(gamepad.is_pressed(button)) << bit;
            }
            pad.sticks[0] += vec2(
                gamepad.value(Axis::LeftStickX),
                -gamepad.value(Axis::LeftStickY),
            );
            pad.sticks[1] += vec2(
                gamepad.value(Axis::RightStickX),
                -gamepad.value(Axis::RightStickY),
            );
        }
        gilrs.gamepads().next().map(|_| pad)
    }
}
