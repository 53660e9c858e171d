//! Turns the notes of a sound effect into samples, all at once or a few at a time.

use std::sync::Arc;

use super::recorded::{Clips, effect_samples};
use super::voice::Voice;
use super::{EFFECTS_ROOM, SAMPLE_RATE};
use crate::content::Pack;
use crate::content::audio::{Note, Sound};
use crate::media::Clip;

/// Silence counts as having this peak, so that nothing is divided by zero.
const LOWEST_PEAK: f32 = 1e-6;

/// A note that has not been made in full.
struct PendingNote {
    voice: Voice,
    /// The index in the sound of its next sample.
    position: usize,
    level: f32,
}

impl PendingNote {
    fn new(note: &Note, pack: &Pack) -> Self {
        let instrument = &pack.instruments[&note.instrument];
        Self {
            voice: Voice::new(instrument, note.pitch.0, note.length.0),
            position: (note.time.0 * SAMPLE_RATE as f32) as usize,
            level: note.level.0,
        }
    }

    /// The index in the sound just past its last sample.
    fn end(&self) -> usize {
        self.position + self.voice.samples_left()
    }

    /// Adds its next `count` samples to those of the sound.
    fn add_to(&mut self, samples: &mut [f32], count: usize) {
        let span = &mut samples[self.position..self.position + count];
        for (sum, sample) in span.iter_mut().zip(&mut self.voice) {
            *sum += sample * self.level;
        }
        self.position += count;
    }
}

/// A sound effect being synthesised.
pub(super) struct Synthesis {
    pub sound: Arc<Sound>,
    /// The notes that are left, last first.
    notes: Vec<PendingNote>,
    /// The sum of all that has been made so far.
    samples: Vec<f32>,
}

impl Synthesis {
    /// `clip` is what its `file` holds, if it has one.
    pub fn new(sound: &Arc<Sound>, pack: &Pack, clip: Option<&Arc<Clip>>) -> Self {
        if let Some(clip) = clip {
            return Self {
                sound: sound.clone(),
                notes: Vec::new(),
                samples: effect_samples(clip),
            };
        }

        let last_first = sound.notes.iter().rev();
        let notes: Vec<_> = last_first
            .map(|note| PendingNote::new(note, pack))
            .collect();
        let length = notes.iter().map(PendingNote::end).max().unwrap_or(0);

        Self {
            sound: sound.clone(),
            notes,
            samples: vec![0.0; length],
        }
    }

    /// Makes up to `budget` samples of its notes.
    pub fn work(&mut self, mut budget: usize) {
        while budget > 0
            && let Some(note) = self.notes.last_mut()
        {
            let count = budget.min(note.voice.samples_left());
            note.add_to(&mut self.samples, count);
            budget -= count;

            if note.voice.samples_left() == 0 {
                self.notes.pop();
            }
        }
    }

    pub fn samples_left(&self) -> usize {
        self.notes
            .iter()
            .map(|note| note.voice.samples_left())
            .sum()
    }

    /// Does what is left, and gives it in mono, with its peak at its level.
    pub fn finish(mut self) -> Vec<f32> {
        self.work(usize::MAX);

        let wanted_peak = self.sound.level.0 * EFFECTS_ROOM;
        let gain = wanted_peak / peak(&self.samples).max(LOWEST_PEAK);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self.samples
    }
}

/// The furthest that any sample is from zero.
pub(super) fn peak(samples: &[f32]) -> f32 {
    // The bits of numbers that are not negative are in the same order as the numbers, and far
    // quicker to compare.
    let bits = samples.iter().map(|sample| sample.abs().to_bits());
    f32::from_bits(bits.fold(0, u32::max))
}

/// A sound effect in mono, with its peak at its level.
/// If it is from a recording, that is among the `clips`.
pub fn render_sound(sound: &Arc<Sound>, pack: &Pack, clips: &Clips) -> Vec<f32> {
    let clip = sound.file.as_ref().and_then(|file| clips.get(file));
    Synthesis::new(sound, pack, clip).finish()
}
