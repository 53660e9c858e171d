//! Turns the state of the gamepads into presses, and their sticks into directions.

use super::control::WAYS;
use super::{Change, Control, Device, Input, pad_buttons};
use crate::math::Vec2;

/// A stick counts from this far out.
const DEAD_ZONE: f32 = 0.2;
/// It is at full tilt from this far, which even a worn one reaches.
const FULL_TILT: f32 = 0.85;
/// The left stick presses a way past the first tilt, and holds it down to the second. The gap is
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
}

impl Pad {
    fn holds(self, button: u8) -> bool {
        self.buttons & (1 << button) != 0
    }
}

fn beyond_dead_zone(stick: Vec2) -> Vec2 {
    let tilt = (stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    stick.normalize_or_zero() * tilt.clamp(0.0, 1.0)
}

impl Input {
    /// Takes in the gamepads, if any is connected, for a frame that lasts `seconds`.
    pub fn take_pad(&mut self, pad: Option<Pad>, seconds: f32) {
        if pad.is_none() && self.device == Device::Gamepad {
            self.device = Device::Keyboard;
            self.interrupted = true;
        }

        // Pulling the plug is no release.
        let ending = match pad {
            Some(_) => Change::Up,
            None => Change::Cancel,
        };
        let pad = pad.unwrap_or_default();
        self.sticks = pad.sticks.map(beyond_dead_zone);

        for button in 0..pad_buttons::COUNT {
            self.poll(Control::Pad(button), pad.holds(button), ending);
        }
        self.poll_left_stick(ending);
        self.repeat_held_ways(seconds);
    }

    fn poll_left_stick(&mut self, ending: Change) {
        let [left_stick, _] = self.sticks;
        for (index, way) in (0..).zip(WAYS) {
            let control = Control::Stick(index);
            let least_tilt = if self.holds(control) {
                HOLDING_TILT
            } else {
                PRESSING_TILT
            };
            self.poll(control, left_stick.dot(way) > least_tilt, ending);
        }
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
        assert_eq!(beyond_dead_zone(vec2(0.12, -0.12)), Vec2::ZERO);
        for degrees in (0..360).step_by(15) {
            let way = down(degrees as f32);
            assert!(beyond_dead_zone(way * 0.9).distance(way) < 1e-5);
        }
    }
}
