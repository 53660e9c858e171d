//! Mixes sounds and music, for a desktop sound device and for rendering to a file.

use std::collections::VecDeque;

use super::{Frame, SAMPLE_RATE, SILENCE, SoundStart, pan_gains};

/// A sound effect on its way through the mixer.
struct PlayingSound {
    start: SoundStart,
    /// How far it is through its samples. It may be between two of them.
    position: f64,
    /// The gain of each side.
    gains: Frame,
}

impl PlayingSound {
    /// The samples on either side of its position, until it has ended.
    fn nearest_samples(&self) -> Option<&[f32]> {
        let index = self.position as usize;
        self.start.samples.get(index..index + 2)
    }

    fn add_to(&mut self, frame: &mut Frame, step: f64) {
        let Some(&[before, after]) = self.nearest_samples() else {
            return;
        };

        let sample = interpolate(before, after, self.position);
        frame[0] += sample * self.gains[0];
        frame[1] += sample * self.gains[1];
        self.position += step * f64::from(self.start.rate);
    }
}

/// What is playing now.
#[derive(Default)]
pub struct Mixer {
    sounds: Vec<PlayingSound>,
    /// The music that is waiting to be heard.
    music: VecDeque<Frame>,
    /// How far it is between the first two frames of the music.
    music_position: f64,
    pub music_gain: f32,
}

impl Mixer {
    pub fn play(&mut self, start: SoundStart) {
        let gains = pan_gains(start.pan).map(|side| side * start.gain);
        self.sounds.push(PlayingSound {
            start,
            position: 0.0,
            gains,
        });
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        self.music.extend(frames);
    }

    pub fn queued_seconds(&self) -> f32 {
        self.music.len() as f32 / SAMPLE_RATE as f32
    }

    /// The next frame for an output of `rate` samples a second.
    pub fn next_frame(&mut self, rate: u32) -> Frame {
        // How many of our samples pass in one of the output's.
        let step = f64::from(SAMPLE_RATE) / f64::from(rate);

        let mut frame = self.next_music_frame(step);
        for sound in &mut self.sounds {
            sound.add_to(&mut frame, step);
        }
        self.sounds
            .retain(|sound| sound.nearest_samples().is_some());
        frame
    }

    fn next_music_frame(&mut self, step: f64) -> Frame {
        if self.music.len() < 2 {
            return SILENCE;
        }

        let before = self.music[0];
        let after = self.music[1];
        let left = interpolate(before[0], after[0], self.music_position);
        let right = interpolate(before[1], after[1], self.music_position);

        self.music_position += step;
        let frames_passed = (self.music_position as usize).min(self.music.len());
        self.music.drain(..frames_passed);
        self.music_position = self.music_position.fract();

        [left * self.music_gain, right * self.music_gain]
    }
}

/// The value between two samples, by the fractional part of `position`.
fn interpolate(before: f32, after: f32, position: f64) -> f32 {
    before + (after - before) * position.fract() as f32
}
