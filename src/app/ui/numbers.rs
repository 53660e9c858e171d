//! How numbers are written, and how they move toward a new value.

use pegnova::math::TICKS_PER_SECOND;

/// The share of the gap to its target that a [`Counter`] closes, per second.
const COUNTING_RATE: f32 = 9.0;

/// A length of play, such as 2:05.
pub fn minutes(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Moves `value` toward `target`, closing most of the gap in `1 / rate` seconds at any frame rate.
pub fn approach(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    let share_left = (-rate * seconds).exp();
    target + (value - target) * share_left
}

/// A number that counts up to its target.
#[derive(Clone, Copy, Default)]
pub struct Counter(pub u64);

impl Counter {
    /// Counts on for a frame of this many `seconds`, and returns the number to show.
    pub fn follow(&mut self, target: u64, seconds: f32) -> u64 {
        let gap = target.saturating_sub(self.0);
        let share = (COUNTING_RATE * seconds).min(1.0);
        let gain = (gap as f32 * share).ceil() as u64;

        self.0 = self.0.saturating_add(gain).min(target);
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_passes_through_lower_numbers_and_arrives() {
        let frame_seconds = 1.0 / 60.0;
        let mut counter = Counter(0);

        let first = counter.follow(500, frame_seconds);
        assert!((1..500).contains(&first));

        for _ in 0..120 {
            counter.follow(500, frame_seconds);
        }
        assert_eq!(counter.0, 500);
    }
}
