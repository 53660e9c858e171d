//! The axes of a device with no standard mapping, where any may be a stick, a pedal or a hat.

use super::control::WAYS;
use crate::math::{Vec2, clockwise};

/// How many are read.
pub const LOOSE_AXES: usize = 10;

/// An axis that is first seen this far out is taken to rest there.
const RESTING_REACH: f32 = 0.4;
/// One that then stays this near its middle for this long was a stick that was being pushed.
const MIDDLE_REACH: f32 = 0.1;
const CENTRING_SECONDS: f32 = 0.6;
/// A hat reads from -1 to 1 around its eight ways, and more than this when it is let go.
const HAT_AT_REST: f32 = 1.1;
const HAT_STEP: f32 = 2.0 / 7.0;

#[derive(Clone, Copy, Default)]
pub struct LooseAxis {
    /// Where it lies when it is left alone, once it has been seen.
    rest: Option<f32>,
    is_hat: bool,
    seconds_in_middle: f32,
    value: f32,
}

impl LooseAxis {
    pub fn read(&mut self, value: f32, seconds: f32) {
        self.value = value;
        self.is_hat |= value > HAT_AT_REST;
        self.rest.get_or_insert(if value.abs() > RESTING_REACH {
            value
        } else {
            0.0
        });

        if value.abs() > MIDDLE_REACH {
            self.seconds_in_middle = 0.0;
        } else {
            self.seconds_in_middle += seconds;
        }
        if self.seconds_in_middle > CENTRING_SECONDS {
            self.rest = Some(0.0);
        }
    }

    /// How far it is from its rest, from -1 to 1.
    pub fn tilt(&self) -> f32 {
        let rest = self.rest.unwrap_or_default();
        if self.is_hat {
            0.0
        } else {
            (self.value - rest) / (1.0 + rest.abs())
        }
    }

    /// Whether it rests in its middle, as a stick does.
    pub fn is_centred(&self) -> bool {
        self.rest == Some(0.0)
    }

    /// If it is a hat, a bit for each of the [`WAYS`] that it presses.
    pub fn hat_bits(&self) -> u32 {
        if !self.is_hat || self.value > HAT_AT_REST {
            return 0;
        }

        let eighths = ((self.value + 1.0) / HAT_STEP).round();
        let pressed = clockwise(45.0 * eighths).rotate(Vec2::NEG_Y);
        let bits = (0..).zip(WAYS).filter(|(_, way)| way.dot(pressed) > 0.5);
        bits.map(|(bit, _)| 1 << bit).sum()
    }
}
