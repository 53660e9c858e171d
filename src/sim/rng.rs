//! The simulation's random numbers. Replays depend on this exact sequence, so it never changes.

/// SplitMix64.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// A generator of its own for each `purpose`, however many numbers the others have given.
    pub(crate) fn branch(seed: u64, purpose: &[usize]) -> Self {
        Self(purpose.iter().fold(seed, |seed, part| {
            Self(Self(seed).bits() ^ *part as u64).bits()
        }))
    }

    /// From 0 up to, but not including, `count`; 0 if that is 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.bits() % count.max(1) as u64) as usize
    }

    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    /// Takes one of `choices` out of the list.
    pub(crate) fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        if self.unit() < 0.5 { -1.0 } else { 1.0 }
    }

    /// Normally distributed, with a standard deviation of 1.
    pub fn normal(&mut self) -> f32 {
        (-2.0 * libm::logf(1.0 - self.unit())).sqrt() * crate::math::down(360.0 * self.unit()).x
    }

    pub(crate) fn state(&self) -> u64 {
        self.0
    }
}
