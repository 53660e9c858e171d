//! Turns a note on an instrument into samples.

use std::sync::Arc;

use super::{EFFECTS_ROOM, SAMPLE_RATE, interval};
use crate::content::Pack;
use crate::content::audio::{Instrument, Note, Sound};
use crate::sim::Rng;

const MIDDLE_C_HERTZ: f32 = 261.625_56;
const RATE: f32 = SAMPLE_RATE as f32;

/// A sine of `turns`, within a thousandth, and far quicker than the real one.
fn sine(turns: f32) -> f32 {
    let x = 2.0 * (turns + 64.0 - (turns + 64.5) as i32 as f32);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

/// What a value is multiplied by each sample to fall to a twentieth in `seconds`.
fn falloff(seconds: f32) -> f32 {
    libm::expf(-3.0 / (seconds * RATE))
}

/// One note, sample by sample.
pub(super) struct Voice {
    instrument: Instrument,
    age: u32,
    /// In samples: how long it swells, how long it fades at the end, and its whole life.
    attack: f32,
    release: f32,
    life: u32,
    /// In turns a sample, for the note and its chorus.
    steps: [f32; 2],
    /// Of the note, its chorus and the colouring wave.
    phases: [f32; 3],
    /// Each is a value and its falloff.
    fade: [f32; 2],
    bend: [f32; 2],
    /// A band-pass filter for the noise: its tuning, and its two states.
    filter: [f32; 3],
    rng: Rng,
}

impl Voice {
    pub fn new(instrument: &Instrument, semitones: f32, seconds: f32) -> Self {
        let step = (MIDDLE_C_HERTZ * interval(semitones) / RATE).min(0.25);
        Self {
            age: 0,
            attack: instrument.attack.0.max(0.002) * RATE,
            release: instrument.release.0 * RATE,
            life: ((seconds + instrument.release.0) * RATE) as u32,
            steps: [1.0, -1.0].map(|side| step * interval(side * instrument.chorus.0 / 2.0)),
            phases: [0.0; 3],
            fade: [1.0, falloff(instrument.decay.0)],
            bend: [
                interval(instrument.bend.0) - 1.0,
                falloff(instrument.bend_time.0),
            ],
            filter: [
                (instrument.noise_pitch.0 * 6.0 / RATE).clamp(0.002, 0.95),
                0.0,
                0.0,
            ],
            rng: Rng::new(semitones.to_bits().into()),
            instrument: instrument.clone(),
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        let left = self.life.checked_sub(self.age + 1)? as f32;
        let Instrument {
            sustain,
            ratio,
            brightness,
            noise,
            ..
        } = self.instrument;
        self.age += 1;
        // The floors keep these clear of the tiny numbers that processors are slow at.
        self.fade[0] = (self.fade[0] * self.fade[1]).max(1e-6);
        self.bend[0] = if self.bend[0].abs() < 1e-6 {
            0.0
        } else {
            self.bend[0] * self.bend[1]
        };
        let body = sustain.0 + (1.0 - sustain.0) * self.fade[0];
        let ending = (left / self.release).min(1.0);
        let envelope = (self.age as f32 / self.attack).min(1.0) * body * ending * ending;

        let steps = [
            self.steps[0],
            self.steps[1],
            f32::midpoint(self.steps[0], self.steps[1]) * ratio.0,
        ];
        for (phase, step) in self.phases.iter_mut().zip(steps) {
            *phase += step * (1.0 + self.bend[0]);
            *phase -= *phase as u32 as f32;
        }
        let colour = sine(self.phases[2]) * brightness.0 * body / std::f32::consts::TAU;
        let mut sample = (0.62 * sine(self.phases[0] + colour)
            + 0.38 * sine(self.phases[1] + colour))
            * (1.0 - noise.0);
        if noise.0 > 0.0 {
            let [tuning, low, band] = &mut self.filter;
            *low += *tuning * *band;
            *band += *tuning * (self.rng.between(-1.0, 1.0) - *low - *band);
            sample += noise.0 * *band / tuning.sqrt();
        }
        Some(sample * envelope)
    }
}

/// A sound effect being synthesised.
pub(super) struct Synthesis {
    pub sound: Arc<Sound>,
    /// Each note that is left, last first: its voice, the sample that it has reached, and its level.
    notes: Vec<(Voice, usize, f32)>,
    samples: Vec<f32>,
}

impl Synthesis {
    pub fn new(sound: &Arc<Sound>, pack: &Pack) -> Self {
        let voice = |note: &Note| {
            Voice::new(
                &pack.instruments[&note.instrument],
                note.pitch.0,
                note.length.0,
            )
        };
        let notes: Vec<_> = sound
            .notes
            .iter()
            .rev()
            .map(|note| (voice(note), (note.time.0 * RATE) as usize, note.level.0))
            .collect();
        let length = notes
            .iter()
            .map(|(voice, start, _)| start + voice.life as usize)
            .max()
            .unwrap_or(0);
        Self {
            sound: sound.clone(),
            notes,
            samples: vec![0.0; length],
        }
    }

    /// Makes up to this many samples of its notes, and returns whether it is done.
    pub fn work(&mut self, mut samples: usize) -> bool {
        while let Some((voice, reached, level)) = self.notes.last_mut().filter(|_| samples > 0) {
            let count = samples.min((voice.life - voice.age) as usize);
            self.samples[*reached..*reached + count]
                .iter_mut()
                .zip(&mut *voice)
                .for_each(|(sum, sample)| *sum += sample * *level);
            (*reached, samples) = (*reached + count, samples - count);
            self.notes.pop_if(|(voice, ..)| voice.age == voice.life);
        }
        self.notes.is_empty()
    }

    /// Does what is left, and gives it in mono, with its peak at its level.
    pub fn finish(mut self) -> Vec<f32> {
        self.work(usize::MAX);
        let gain = self.sound.level.0 * EFFECTS_ROOM / peak(&self.samples).max(1e-6);
        self.samples.iter_mut().for_each(|sample| *sample *= gain);
        self.samples
    }
}

pub(super) fn peak(samples: &[f32]) -> f32 {
    // The bits of numbers that are not negative are in the same order as the numbers, and far quicker to compare.
    f32::from_bits(
        samples
            .iter()
            .fold(0, |peak, sample| peak.max(sample.abs().to_bits())),
    )
}

/// A sound effect in mono, with its peak at its level.
pub fn render_sound(sound: &Arc<Sound>, pack: &Pack) -> Vec<f32> {
    Synthesis::new(sound, pack).finish()
}
