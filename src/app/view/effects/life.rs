//! How long a particle, a pop-up or a bolt lasts.

#[derive(Clone, Copy)]
pub struct Life {
    /// The share that has gone, from 0 to 1.
    pub spent: f32,
    /// Its whole length.
    pub seconds: f32,
}

impl Life {
    pub fn of(seconds: f32) -> Self {
        Self {
            spent: 0.0,
            seconds,
        }
    }

    pub fn spend(&mut self, seconds: f32) {
        self.spent += seconds / self.seconds;
    }

    pub fn remains(self) -> bool {
        self.spent < 1.0
    }

    /// The share that is still to come, from 1 to 0.
    pub fn left(self) -> f32 {
        1.0 - self.spent
    }
}
