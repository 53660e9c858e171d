//! Turns the time that frames take into whole ticks.

use crate::math::TICKS_PER_SECOND;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that is owed.
    owed: f64,
}

impl Clock {
    /// How many ticks to run for this much time.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.owed += f64::from(seconds) * f64::from(TICKS_PER_SECOND);
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// How far the frame falls between the last tick and the next.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_the_same_number_of_ticks_at_any_frame_rate() {
        for rate in [30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..60 * rate)
                .map(|_| clock.advance(1.0 / rate as f32))
                .sum();
            assert!(
                ticks.abs_diff(7_200) <= 1,
                "{ticks} ticks at {rate} frames a second"
            );
        }
    }
}
