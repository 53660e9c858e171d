//! Plays a track a little at a time, so that no frame waits for a whole one.

use std::sync::Arc;

use super::synth::Voice;
use super::{Frame, MUSIC_ROOM, SAMPLE_RATE, pan_gains};
use crate::content::audio::Track;
use crate::content::{Definitions, Pack};

const MOST_VOICES: usize = 96;
/// The silence after the last bar, in which its notes and echoes die away.
const TAIL_FRAMES: usize = 2 * SAMPLE_RATE as usize;
const ECHO_FEEDBACK: f32 = 0.42;

struct Sounding {
    voice: Voice,
    /// The frame of the track at which it starts.
    start: usize,
    gains: Frame,
    echo: f32,
}

/// A track being played.
pub struct Performance {
    track: Arc<Track>,
    instruments: Definitions<crate::content::audio::Instrument>,
    /// Each bar: its place in the track's order, and its place in that section.
    bars: Vec<(usize, usize)>,
    bars_started: usize,
    bar_frames: usize,
    position: usize,
    sounding: Vec<Sounding>,
    /// Three sixteenths of a bar of echo, which crosses from side to side.
    echoes: Vec<Frame>,
}

impl Performance {
    pub fn new(track: &Arc<Track>, pack: &Pack) -> Self {
        let lengths = track
            .order
            .iter()
            .map(|name| track.sections[name].chords.len());
        let bar_frames = (240.0 / track.tempo.0 * SAMPLE_RATE as f32) as usize;
        Self {
            track: track.clone(),
            instruments: pack.instruments.clone(),
            bars: lengths
                .enumerate()
                .flat_map(|(place, bars)| (0..bars).map(move |bar| (place, bar)))
                .collect(),
            bars_started: 0,
            bar_frames,
            position: 0,
            sounding: Vec::new(),
            echoes: vec![[0.0; 2]; bar_frames * 3 / 16],
        }
    }

    pub fn track(&self) -> &Arc<Track> {
        &self.track
    }

    /// How much has been rendered.
    pub fn seconds(&self) -> f32 {
        self.position as f32 / SAMPLE_RATE as f32
    }

    fn start_bar(&mut self) {
        let (place, bar) = self.bars[self.bars_started];
        let (track, frames) = (&self.track, self.bar_frames as f32);
        let section = &track.sections[&track.order[place]];
        for (name, line) in &section.lines {
            let part = &track.parts[name];
            let root = if part.follows { section.chords[bar] } else { 0 };
            for note in line.bars[bar % line.bars.len()]
                .iter()
                .take(MOST_VOICES - self.sounding.len())
            {
                let pitch = track.key.0
                    + part.transpose.0
                    + track.semitones(i32::from(root) + i32::from(note.degree));
                // Notes on the beat are a little louder.
                let accent = if (note.start * 4.0).fract() == 0.0 {
                    1.0
                } else {
                    0.8
                };
                self.sounding.push(Sounding {
                    voice: Voice::new(
                        &self.instruments[&part.instrument],
                        pitch,
                        0.92 * note.length * frames / SAMPLE_RATE as f32,
                    ),
                    start: self.bars_started * self.bar_frames + (note.start * frames) as usize,
                    gains: pan_gains(part.pan.0)
                        .map(|gain| gain * accent * part.level.0 * track.level.0),
                    echo: part.echo.0,
                });
            }
        }
        self.bars_started += 1;
    }

    /// The next `frames`, or fewer at the end of the track.
    pub fn render(&mut self, frames: usize) -> Vec<Frame> {
        let from = self.position;
        self.position = from
            .saturating_add(frames)
            .min(self.bars.len() * self.bar_frames + TAIL_FRAMES);
        let mut out = Vec::with_capacity(self.position - from);
        // Never across a bar line, so that the result does not depend on how it is asked for.
        while from + out.len() < self.position {
            let at = from + out.len();
            if at.is_multiple_of(self.bar_frames) && self.bars_started < self.bars.len() {
                self.start_bar();
            }
            out.extend(
                self.render_span(
                    at,
                    self.position
                        .min((at + 1).next_multiple_of(self.bar_frames)),
                ),
            );
        }
        out
    }

    fn render_span(&mut self, from: usize, to: usize) -> Vec<Frame> {
        let (mut dry, mut sent) = (vec![[0.0; 2]; to - from], vec![0.0; to - from]);
        self.sounding.retain_mut(
            |Sounding {
                 voice,
                 start,
                 gains,
                 echo,
             }| {
                for (frame, send) in dry
                    .iter_mut()
                    .zip(&mut sent)
                    .skip(start.saturating_sub(from))
                {
                    let Some(sample) = voice.next() else {
                        return false;
                    };
                    *frame = [frame[0] + sample * gains[0], frame[1] + sample * gains[1]];
                    *send += sample * gains[0] * *echo;
                }
                true
            },
        );
        let length = self.echoes.len();
        for (index, (frame, send)) in dry.iter_mut().zip(sent).enumerate() {
            let slot = &mut self.echoes[(from + index) % length];
            let heard = std::mem::replace(
                slot,
                [send + slot[1] * ECHO_FEEDBACK + 1e-12, slot[0] * 0.8],
            );
            // A soft ceiling, which never quite reaches the room that music has.
            *frame = [0, 1]
                .map(|side| frame[side] + heard[side])
                .map(|x| MUSIC_ROOM * x / (1.0 + x * x).sqrt());
        }
        dry
    }
}
