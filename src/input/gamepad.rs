//! Turns the state of the gamepads into presses, and their sticks into directions.

use super::control::WAYS;
use super::{Change, Control, Device, Input, LOOSE_AXES, PadFamily, pad_buttons};
use crate::math::Vec2;
use crate::save::Settings;

/// A stick is at full tilt from this far, which even a worn one reaches.
const FULL_TILT: f32 = 0.85;
/// A stick or an axis presses a way past the first tilt, and holds it down to the second. The gap is
/// more than the jitter of a thumb.
const PRESSING_TILT: f32 = 0.72;
const HOLDING_TILT: f32 = 0.4;
/// A way held in a menu repeats after this long, and then this often.
const REPEAT_AFTER_SECONDS: f32 = 0.45;
const REPEAT_SECONDS: f32 = 0.12;

/// Every connected gamepad, taken as one.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// A bit for each button, in the order of the web's standard mapping.
    pub buttons: u32,
    /// Left and right, with y pointing down.
    pub sticks: [Vec2; 2],
    /// The axes of a device that has no standard mapping, if there is one.
    pub loose_axes: Option<[f32; LOOSE_AXES]>,
    /// Of the device that was used last.
    pub family: PadFamily,
}

impl Pad {
    /// The bit for a button of a device with no standard mapping, by its place there from 0.
    pub fn loose_button(index: u32) -> u32 {
        let first_of_d_pad = u32::from(pad_buttons::UP);
        let skipped = if index < first_of_d_pad {
            0
        } else {
            WAYS.len() as u32
        };
        1_u32.checked_shl(index + skipped).unwrap_or(0)
    }

    fn holds(self, button: u8) -> bool {
        self.buttons & (1 << button) != 0
    }
}

fn beyond_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    let tilt = (stick.length() - dead_zone) / (FULL_TILT - dead_zone);
    stick.normalize_or_zero() * tilt.clamp(0.0, 1.0)
}

impl Input {
    /// Takes in the gamepads, if any is connected, for a frame that lasts `seconds`.
    pub fn take_pad(&mut self, pad: Option<Pad>, settings: &Settings, seconds: f32) {
        if pad.is_none() && self.device == Device::Gamepad {
            self.device = Device::Keyboard;
            self.interrupted = true;
        }

        // Pulling the plug is no release.
        let ending = match pad {
            Some(_) => Change::Up,
            None => Change::Cancel,
        };
        let mut pad = pad.unwrap_or_default();
        self.pad_family = pad.family;
        self.take_loose_axes(&mut pad, ending, seconds);

        let dead_zone = settings.dead_zone.0.min(Settings::WIDEST_DEAD_ZONE);
        self.sticks = pad.sticks.map(|stick| beyond_dead_zone(stick, dead_zone));

        for button in 0..pad_buttons::COUNT {
            self.poll(Control::Pad(button), pad.holds(button), ending);
        }
        let [left_stick, _] = self.sticks;
        for (index, way) in (0..).zip(WAYS) {
            self.poll_tilt(Control::Stick(index), left_stick.dot(way), ending);
        }
        self.repeat_held_ways(seconds);
    }

    /// Makes a hat the d-pad, and the axes that steer the left stick.
    fn take_loose_axes(&mut self, pad: &mut Pad, ending: Change, seconds: f32) {
        match pad.loose_axes {
            Some(values) => {
                for (axis, value) in self.loose_axes.iter_mut().zip(values) {
                    axis.read(value, seconds);
                }
            }
            None => self.loose_axes = Default::default(),
        }

        for (index, axis) in (0..).zip(self.loose_axes) {
            pad.buttons |= axis.hat_bits() << pad_buttons::UP;

            let ways = [Control::Axis(2 * index), Control::Axis(2 * index + 1)];
            for (control, tilt) in ways.into_iter().zip([-axis.tilt(), axis.tilt()]) {
                self.poll_tilt(control, tilt, ending);
                pad.sticks[0] += self.bindings.steering_of(control) * tilt.max(0.0);
            }

            // Until they are given other jobs, the first two are taken for a stick.
            let is_free = !ways.into_iter().any(|way| self.bindings.uses(way));
            if index < 2 && is_free && axis.is_centred() {
                pad.sticks[0][usize::from(index)] += axis.tilt();
            }
        }
    }

    fn poll_tilt(&mut self, control: Control, tilt: f32, ending: Change) {
        let least_tilt = if self.holds(control) {
            HOLDING_TILT
        } else {
            PRESSING_TILT
        };
        self.poll(control, tilt > least_tilt, ending);
    }

    /// Begins a press or gives it this ending, if the control is not as it was.
    fn poll(&mut self, control: Control, is_down: bool, ending: Change) {
        if is_down == self.holds(control) {
            return;
        }
        self.pushed_seconds = 0.0;
        self.change(control, if is_down { Change::Down } else { ending });
    }

    fn repeat_held_ways(&mut self, seconds: f32) {
        self.pushed_seconds += seconds;
        if self.pushed_seconds > REPEAT_AFTER_SECONDS {
            self.pushed_seconds -= REPEAT_SECONDS;

            for &control in &self.held {
                // The system repeats keys itself.
                if control.way().is_some() && !matches!(control, Control::Key(_)) {
                    self.repeats.push(control);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{down, vec2};

    #[test]
    fn drift_is_ignored_and_full_tilt_is_full_speed_in_every_direction() {
        assert_eq!(beyond_dead_zone(vec2(0.12, -0.12), 0.2), Vec2::ZERO);
        for degrees in (0..360).step_by(15) {
            let way = down(degrees as f32);
            assert!(beyond_dead_zone(way * 0.9, 0.2).distance(way) < 1e-5);
        }
    }
}
