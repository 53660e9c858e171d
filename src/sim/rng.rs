//! The simulation's random numbers. Replays depend on this exact sequence, so it never changes.

use crate::math::down;

/// How many bits of a fraction an `f32` holds exactly.
const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS;

/// SplitMix64.
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A generator of its own for each `purpose`, however many numbers the others have given.
    pub(crate) fn branch(seed: u64, purpose: &[usize]) -> Self {
        let scramble = |seed| Self::new(seed).bits();

        let mut seed = seed;
        for &part in purpose {
            seed = scramble(scramble(seed) ^ part as u64);
        }
        Self::new(seed)
    }

    /// The next 64 bits. The numbers here are those of the published algorithm.
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);

        let mut mixed = self.state;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        let top_bits = self.bits() >> (u64::BITS - FRACTION_BITS);
        top_bits as f32 / (1 << FRACTION_BITS) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From 0 up to, but not including, `count`; 0 if that is 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.bits() % count.max(1) as u64) as usize
    }

    /// One of `choices`. It uses up a number even if there are none.
    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let index = self.below(choices.len());
        choices.get(index)
    }

    /// Takes one of `choices` out of the list.
    pub(crate) fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        if choices.is_empty() {
            return None;
        }
        let index = self.below(choices.len());
        Some(choices.swap_remove(index))
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        if self.unit() < 0.5 { -1.0 } else { 1.0 }
    }

    /// Normally distributed, with a standard deviation of 1, by the Box-Muller transform.
    pub fn normal(&mut self) -> f32 {
        let radius = (-2.0 * libm::logf(1.0 - self.unit())).sqrt();
        let direction = down(360.0 * self.unit());
        radius * direction.x
    }

    pub(crate) fn state(&self) -> u64 {
        self.state
    }
}
