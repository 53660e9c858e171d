//! Lowers the quality when frames run long, for as long as that helps.

use crate::save::Quality;

/// Frames are judged after this much play.
const SPELL_SECONDS: f32 = 2.0;
/// A usual frame that is longer than this is too long.
const LONG_FRAME_SECONDS: f32 = 1.0 / 45.0;
/// The lowest quality is worth having only if it cuts a frame to this share of what it was.
const WORTHWHILE_SHARE: f32 = 0.85;

#[derive(Default)]
pub struct Governor {
    quality: Quality,
    /// The length of each frame since the last judgement.
    frames: Vec<f32>,
    /// The usual frame, when the quality was first lowered.
    first_usual_seconds: Option<f32>,
    /// There is nothing left to try.
    has_settled: bool,
}

impl Governor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Takes in the length of a frame of play.
    pub fn note_frame(&mut self, seconds: f32) {
        if self.has_settled || seconds <= 0.0 {
            return;
        }

        self.frames.push(seconds);
        if self.frames.iter().sum::<f32>() >= SPELL_SECONDS {
            self.frames.sort_by(f32::total_cmp);
            self.judge(self.frames[self.frames.len() / 2]);
            self.frames.clear();
        }
    }

    fn judge(&mut self, usual_seconds: f32) {
        if usual_seconds <= LONG_FRAME_SECONDS {
            return;
        }
        let first_usual_seconds = *self.first_usual_seconds.get_or_insert(usual_seconds);

        match self.quality {
            Quality::High => self.quality = Quality::Medium,
            Quality::Medium => self.quality = Quality::Low,
            Quality::Low => {
                // A slow display, or a battery saver, gives long frames whatever is drawn.
                if usual_seconds > WORTHWHILE_SHARE * first_usual_seconds {
                    self.quality = Quality::High;
                }
                self.has_settled = true;
            }
        }
    }
}
