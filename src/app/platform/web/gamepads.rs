//! Gamepads, as the page reads them. The other half is `web/gamepad.js`.

use std::array;

use pegnova::input::{Pad, PadFamily, Rumble};
use pegnova::math::vec2;
use serde::Deserialize;

use super::bridge::{call, page_has_gamepad, tell};

/// The standard mapping has a Home button after these, which is the system's.
const STANDARD_BUTTONS: u32 = 16;

/// One gamepad, as the browser has it.
#[derive(Deserialize)]
struct Device {
    name: String,
    is_standard: bool,
    /// The number of each button that is down.
    pressed: Vec<u32>,
    axes: Vec<f32>,
}

impl Device {
    fn family(&self) -> PadFamily {
        if self.is_standard {
            PadFamily::of(&self.name)
        } else {
            PadFamily::Numbers
        }
    }

    fn axis(&self, index: usize) -> f32 {
        self.axes.get(index).copied().unwrap_or_default()
    }

    fn add_to(&self, pad: &mut Pad) {
        if self.is_standard {
            for button in self
                .pressed
                .iter()
                .filter(|button| **button < STANDARD_BUTTONS)
            {
                pad.buttons |= 1 << button;
            }
            pad.sticks[0] += vec2(self.axis(0), self.axis(1));
            pad.sticks[1] += vec2(self.axis(2), self.axis(3));
        } else {
            for &button in &self.pressed {
                pad.buttons |= Pad::loose_button(button);
            }
            pad.loose_axes
                .get_or_insert(array::from_fn(|index| self.axis(index)));
        }
    }
}

pub struct Gamepads {
    /// Of the one whose button was pressed last.
    family: Option<PadFamily>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { family: None }
    }

    /// All the gamepads as one. `None` while there is no gamepad.
    pub fn poll(&mut self) -> Option<Pad> {
        if !page_has_gamepad() {
            return None;
        }
        let devices: Vec<Device> = call(["gamepads"]).ok()?;

        let mut pad = Pad::default();
        for device in &devices {
            device.add_to(&mut pad);
            if self.family.is_none() || !device.pressed.is_empty() {
                self.family = Some(device.family());
            }
        }
        pad.family = self.family?;
        Some(pad)
    }

    pub fn rumble(&mut self, rumble: Rumble) {
        tell(("rumble", rumble.strength, rumble.seconds));
    }
}
