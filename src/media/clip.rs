//! A decoded recording.

/// A longer recording is refused. At this length, one takes 60 MB.
pub const LONGEST_CLIP_SECONDS: usize = 360;

const FULL_SCALE: f32 = i16::MAX as f32;

#[derive(Debug, PartialEq)]
pub struct Clip {
    /// Frames a second.
    pub rate: u32,
    /// Left and right.
    pub frames: Vec<[i16; 2]>,
}

impl Clip {
    /// Why a recording is refused, if it is longer than [`LONGEST_CLIP_SECONDS`].
    pub fn too_long() -> String {
        format!(
            "it is over the limit of {} minutes",
            LONGEST_CLIP_SECONDS / 60
        )
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 / f64::from(self.rate)
    }

    /// Both sides at any moment, from -1 to 1. Past the end, that is silence.
    pub fn at(&self, seconds: f64) -> [f32; 2] {
        let position = seconds * f64::from(self.rate);
        let index = position as usize;
        let Some(before) = self.frames.get(index) else {
            return [0.0; 2];
        };
        let after = self.frames.get(index + 1).unwrap_or(before);

        [0, 1].map(|side| {
            let rise = f32::from(after[side]) - f32::from(before[side]);
            (f32::from(before[side]) + rise * position.fract() as f32) / FULL_SCALE
        })
    }
}
