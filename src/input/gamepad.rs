//! Turns the state of the gamepads into presses, and their sticks into directions.

use crate::math::Vec2;

use super::control::WAYS;
use super::{Change, Control, Device, Input};

/// A stick counts from this far out, and is at full tilt from this far, which even a worn one reaches.
const DEAD_ZONE: f32 = 0.2;
const FULL_TILT: f32 = 0.85;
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

fn beyond_dead_zone(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero()
        * ((stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0)
}

impl Input {
    pub fn take_pad(&mut self, pad: Option<Pad>, seconds: f32) {
        if pad.is_none() && self.device == Device::Gamepad {
            (self.device, self.interrupted) = (Device::Keyboard, true);
        }
        let Pad { buttons, sticks } = pad.unwrap_or_default();
        self.sticks = sticks.map(beyond_dead_zone);
        let mut states: Vec<_> = (0..16)
            .map(|bit| (Control::Pad(bit), buttons >> bit & 1 == 1))
            .collect();
        for (control, way) in (0..).map(Control::Stick).zip(WAYS) {
            // Letting go takes more than the jitter of a thumb.
            states.push((
                control,
                self.sticks[0].dot(way)
                    > if self.held.contains(&control) {
                        0.4
                    } else {
                        0.72
                    },
            ));
        }
        for (control, down) in states {
            if down != self.held.contains(&control) {
                self.pushed_seconds = 0.0;
                self.change(
                    control,
                    if down {
                        Change::Down
                    } else if pad.is_some() {
                        Change::Up
                    } else {
                        Change::Cancel
                    },
                );
            }
        }
        self.pushed_seconds += seconds;
        if self.pushed_seconds > REPEAT_AFTER_SECONDS {
            self.pushed_seconds -= REPEAT_SECONDS;
            self.repeats.extend(
                self.held
                    .iter()
                    .filter(|it| !matches!(it, Control::Key(_)) && it.way().is_some()),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::math::{down, vec2};

    use super::*;

    #[test]
    fn drift_is_ignored_and_full_tilt_is_full_speed_in_every_direction() {
        assert_eq!(beyond_dead_zone(vec2(0.12, -0.12)), Vec2::ZERO);
        for degrees in (0..360).step_by(15) {
            let way = down(degrees as f32);
            assert!(beyond_dead_zone(way * 0.9).distance(way) < 1e-5);
        }
    }
}
