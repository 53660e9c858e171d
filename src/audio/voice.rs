//! Turns a note on an instrument into samples.

use std::f32::consts::TAU;

use super::{SAMPLE_RATE, interval};
use crate::content::audio::Instrument;
use crate::sim::Rng;

const RATE: f32 = SAMPLE_RATE as f32;
const MIDDLE_C_HERTZ: f32 = 261.625_56;
/// The highest pitch, in turns a sample.
const HIGHEST_SPEED: f32 = 0.25;
/// A note that swelled any faster would click.
const SHORTEST_ATTACK_SECONDS: f32 = 0.002;
/// The shares of the tone that the note and its chorus have.
const NOTE_SHARE: f32 = 0.62;
const CHORUS_SHARE: f32 = 0.38;
/// Dying values stop here, clear of the tiny numbers that processors are slow at.
const NEGLIGIBLE: f32 = 1e-6;

/// What is left of some turns without the whole ones, from -0.5 to 0.5.
#[inline(always)]
fn within_turn(turns: f32) -> f32 {
    // A number this large has no room for a fraction. A cast or a `round` costs several times more.
    const ROUNDER: f32 = (3 << 22) as f32;
    turns - (turns + ROUNDER - ROUNDER)
}

/// A sine of `turns`, within a thousandth, and far quicker than the real one.
#[inline(always)]
fn sine(turns: f32) -> f32 {
    let half_turns = 2.0 * within_turn(turns);

    // A parabola is roughly a sine, and a blend with its square is very nearly one.
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

/// What a value is multiplied by each sample to fall to a twentieth in `seconds`.
fn falloff(seconds: f32) -> f32 {
    libm::expf(-3.0 / (seconds * RATE))
}

/// The place and pace of one sine wave.
struct Oscillator {
    /// How far it is through a turn, from -0.5 to 0.5.
    angle: f32,
    /// In turns a sample.
    speed: f32,
}

impl Oscillator {
    fn new(speed: f32) -> Self {
        Self { angle: 0.0, speed }
    }

    #[inline(always)]
    fn advance(&mut self, pitch_factor: f32) {
        self.angle = within_turn(self.angle + self.speed * pitch_factor);
    }
}

/// White noise through a band-pass filter.
struct Noise {
    rng: Rng,
    /// The centre of the band, in about radians a sample.
    tuning: f32,
    /// The filter's two states: what is below the band, and what is in it.
    low: f32,
    band: f32,
}

impl Noise {
    fn new(hertz: f32, seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            tuning: (hertz * 6.0 / RATE).clamp(0.002, 0.95),
            low: 0.0,
            band: 0.0,
        }
    }

    fn next_sample(&mut self, level: f32) -> f32 {
        let white = self.rng.between(-1.0, 1.0);
        self.low += self.tuning * self.band;
        self.band += self.tuning * (white - self.low - self.band);

        // A higher band is wider, and would otherwise be louder.
        level * self.band / self.tuning.sqrt()
    }
}

/// One note, sample by sample.
pub(super) struct Voice {
    instrument: Instrument,
    /// The samples that it has made, and that it makes in all.
    age: u32,
    life: u32,
    /// How long it swells at the start, and fades at the end.
    attack_samples: f32,
    release_samples: f32,

    note: Oscillator,
    /// A copy of the note, a little out of tune.
    chorus: Oscillator,
    /// The wave that colours both.
    colour: Oscillator,
    noise: Noise,

    /// What is left of its level above the sustain, from 1 down to nothing.
    decay: f32,
    decay_falloff: f32,
    /// How far it still is from its pitch, as a share of the frequency.
    bend: f32,
    bend_falloff: f32,
}

impl Voice {
    /// A note that is `semitones` above middle C, and is held for `seconds`.
    pub fn new(instrument: &Instrument, semitones: f32, seconds: f32) -> Self {
        let speed = (MIDDLE_C_HERTZ * interval(semitones) / RATE).min(HIGHEST_SPEED);
        let detune = instrument.chorus.0 / 2.0;
        let note_speed = speed * interval(detune);
        let chorus_speed = speed * interval(-detune);
        let colour_speed = f32::midpoint(note_speed, chorus_speed) * instrument.ratio.0;
        let noise_seed = u64::from(semitones.to_bits());

        Self {
            instrument: instrument.clone(),
            age: 0,
            life: ((seconds + instrument.release.0) * RATE) as u32,
            attack_samples: instrument.attack.0.max(SHORTEST_ATTACK_SECONDS) * RATE,
            release_samples: instrument.release.0 * RATE,
            note: Oscillator::new(note_speed),
            chorus: Oscillator::new(chorus_speed),
            colour: Oscillator::new(colour_speed),
            noise: Noise::new(instrument.noise_pitch.0, noise_seed),
            decay: 1.0,
            decay_falloff: falloff(instrument.decay.0),
            bend: interval(instrument.bend.0) - 1.0,
            bend_falloff: falloff(instrument.bend_time.0),
        }
    }

    pub fn samples_left(&self) -> usize {
        (self.life - self.age) as usize
    }

    /// Moves on by one sample.
    #[inline]
    fn advance(&mut self) {
        self.age += 1;
        if self.decay > NEGLIGIBLE {
            self.decay *= self.decay_falloff;
        }
        if self.bend.abs() < NEGLIGIBLE {
            self.bend = 0.0;
        } else {
            self.bend *= self.bend_falloff;
        }

        let pitch_factor = 1.0 + self.bend;
        self.note.advance(pitch_factor);
        self.chorus.advance(pitch_factor);
        self.colour.advance(pitch_factor);
    }

    /// The pitched part of the sound. Its colour fades with its `level`.
    #[inline]
    fn tone(&self, level: f32) -> f32 {
        let brightness = self.instrument.brightness.0;
        let shift = sine(self.colour.angle) * brightness * level * (1.0 / TAU);

        let note = sine(self.note.angle + shift);
        let chorus = sine(self.chorus.angle + shift);
        NOTE_SHARE * note + CHORUS_SHARE * chorus
    }

    /// `level`, with the swell at the start and the fade at the end.
    #[inline]
    fn envelope(&self, level: f32) -> f32 {
        let share = |samples: u32, span: f32| {
            let samples = samples as f32;
            if samples < span { samples / span } else { 1.0 }
        };
        let swell = share(self.age, self.attack_samples);
        let fade = share(self.life - self.age, self.release_samples);
        swell * level * fade * fade
    }
}

impl Iterator for Voice {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.age >= self.life {
            return None;
        }
        self.advance();

        let sustain = self.instrument.sustain.0;
        let level = sustain + (1.0 - sustain) * self.decay;

        let noise_share = self.instrument.noise.0;
        let mut sample = self.tone(level) * (1.0 - noise_share);
        if noise_share > 0.0 {
            sample += self.noise.next_sample(noise_share);
        }
        Some(sample * self.envelope(level))
    }
}
