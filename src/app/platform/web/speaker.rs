//! Web Audio, once a gesture has let it start.

use pegnova::audio::{Frame, SoundStart};

use super::bridge;

pub struct Speaker;

impl Speaker {
    pub fn open() -> Self {
        Self
    }

    /// How much music is waiting, if anything can be heard at all.
    pub fn queued_seconds(&self) -> Option<f32> {
        let seconds = bridge::page_queued_seconds();
        if seconds >= 0.0 { Some(seconds) } else { None }
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        // SAFETY: the page copies the samples before it returns.
        unsafe { bridge::page_queue_music(frames.as_ptr().cast(), frames.len()) };
    }

    pub fn set_music_gain(&mut self, gain: f32) {
        bridge::page_music_gain(gain);
    }

    pub fn play(&mut self, start: SoundStart) {
        let SoundStart {
            number,
            samples,
            gain,
            rate,
            pan,
        } = start;
        // SAFETY: the page copies the samples before it returns.
        unsafe { bridge::page_play(number, samples.as_ptr(), samples.len(), gain, rate, pan) };
    }
}
