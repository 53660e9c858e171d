//! Plays a track a little at a time, so that no frame waits for a whole one.

use std::sync::Arc;

use super::recorded::{Clips, RecordedTrack};
use super::voice::Voice;
use super::{Frame, MUSIC_ROOM, SAMPLE_RATE, SILENCE, pan_gains};
use crate::content::audio::{Instrument, LineNote, Part, Track};
use crate::content::{Definitions, Pack};

const MOST_VOICES: usize = 96;
const BEATS_PER_BAR: f32 = 4.0;
const SECONDS_PER_MINUTE: f32 = 60.0;
/// The silence after the last bar, in which its notes and echoes die away.
const TAIL_FRAMES: usize = 2 * SAMPLE_RATE as usize;

/// The share of its written length that a note is held for, which parts it from the next.
const HELD_SHARE: f32 = 0.92;
/// The gain of a note that does not start on a beat.
const OFFBEAT_GAIN: f32 = 0.8;

/// The time between echoes, in sixteenths of a bar.
const ECHO_SIXTEENTHS: usize = 3;
/// What is left of an echo as it crosses to the right, and as it comes back to the left.
const ECHO_CROSSING: f32 = 0.8;
const ECHO_FEEDBACK: f32 = 0.42;
/// Keeps a dying echo clear of the tiny numbers that processors are slow at.
const ECHO_FLOOR: f32 = 1e-12;

/// Where a bar is written in its track.
#[derive(Clone, Copy)]
struct Bar {
    /// The index of its section in the track's order.
    place_in_order: usize,
    place_in_section: usize,
}

/// A note that is sounding, or that starts later in this bar.
struct PlayingNote {
    voice: Voice,
    /// The frame of the track at which it starts.
    start: usize,
    /// The gain of each side.
    gains: Frame,
    /// How much of it echoes.
    echo: f32,
    has_ended: bool,
}

impl PlayingNote {
    /// Adds the note to `frames`, and its echoing share to `sends`. Both begin at frame `from`.
    fn add_to(&mut self, frames: &mut [Frame], sends: &mut [f32], from: usize) {
        let [left_gain, right_gain] = self.gains;
        let wait = self.start.saturating_sub(from);

        for (frame, send) in frames.iter_mut().zip(sends).skip(wait) {
            let Some(sample) = self.voice.next() else {
                self.has_ended = true;
                return;
            };
            frame[0] += sample * left_gain;
            frame[1] += sample * right_gain;
            *send += sample * left_gain * self.echo;
        }
    }
}

/// A track being played.
pub struct Performance {
    track: Arc<Track>,
    instruments: Definitions<Instrument>,
    /// Every bar, as they are played.
    bars: Vec<Bar>,
    bars_started: usize,
    frames_per_bar: usize,
    frames_rendered: usize,
    notes: Vec<PlayingNote>,
    /// A ring of the echoes that are still to be heard. They cross from side to side.
    echoes: Vec<Frame>,
    /// What is played in place of notes, for a track from a file.
    recording: Option<RecordedTrack>,
    /// A recording goes on looping past its length.
    pub keeps_looping: bool,
}

impl Performance {
    pub fn new(track: &Arc<Track>, pack: &Pack) -> Self {
        let bar_seconds = BEATS_PER_BAR * SECONDS_PER_MINUTE / track.tempo.0;
        let frames_per_bar = (bar_seconds * SAMPLE_RATE as f32) as usize;

        Self {
            track: track.clone(),
            instruments: pack.instruments.clone(),
            bars: bars_of(track),
            bars_started: 0,
            frames_per_bar,
            frames_rendered: 0,
            notes: Vec::new(),
            echoes: vec![SILENCE; frames_per_bar * ECHO_SIXTEENTHS / 16],
            recording: None,
            keeps_looping: false,
        }
    }

    /// For any track. `None` if it is from a file that is not among `clips`.
    pub fn with_clips(track: &Arc<Track>, pack: &Pack, clips: &Clips) -> Option<Self> {
        let mut performance = Self::new(track, pack);
        if let Some(file) = &track.file {
            performance.recording = Some(RecordedTrack::new(track, clips.get(file)?.clone()));
        }
        Some(performance)
    }

    pub fn track(&self) -> &Arc<Track> {
        &self.track
    }

    /// How much has been rendered.
    pub fn seconds(&self) -> f32 {
        self.frames_rendered as f32 / SAMPLE_RATE as f32
    }

    /// How many frames the whole track has.
    pub fn length(&self) -> usize {
        if let Some(recording) = &self.recording {
            return recording.length();
        }

        let bars = self.bars.len();
        bars.saturating_mul(self.frames_per_bar)
            .saturating_add(TAIL_FRAMES)
    }

    /// The next `frames`, or fewer at the end of the track.
    pub fn render(&mut self, frames: usize) -> Vec<Frame> {
        let Some(recording) = &self.recording else {
            return self.synthesise(frames);
        };

        let from = self.frames_rendered;
        let end = if self.keeps_looping {
            usize::MAX
        } else {
            recording.length().max(from)
        };
        self.frames_rendered = from.saturating_add(frames).min(end);
        (from..self.frames_rendered)
            .map(|position| recording.frame(position))
            .collect()
    }

    fn synthesise(&mut self, frames: usize) -> Vec<Frame> {
        let end = self
            .frames_rendered
            .saturating_add(frames)
            .min(self.length());

        let mut rendered = Vec::with_capacity(end - self.frames_rendered);
        while self.frames_rendered < end {
            let from = self.frames_rendered;
            let is_on_bar_line = from.is_multiple_of(self.frames_per_bar);
            if is_on_bar_line && self.bars_started < self.bars.len() {
                self.start_bar();
            }

            // Never across a bar line, so that the result does not depend on how it is asked for.
            let next_bar_line = (from + 1).next_multiple_of(self.frames_per_bar);
            let to = end.min(next_bar_line);
            rendered.extend(self.render_span(from, to));
            self.frames_rendered = to;
        }
        rendered
    }

    /// Lines up the notes of the next bar, as far as there are voices for them.
    fn start_bar(&mut self) {
        let bar = self.bars[self.bars_started];
        let section_name = &self.track.order[bar.place_in_order];
        let section = &self.track.sections[section_name];
        let chord = section.chords[bar.place_in_section];

        for (part_name, line) in &section.lines {
            let part = &self.track.parts[part_name];
            let written_notes = &line.bars[bar.place_in_section % line.bars.len()];
            let free_voices = MOST_VOICES - self.notes.len();

            for written in written_notes.iter().take(free_voices) {
                let note = self.note_in_next_bar(written, part, chord);
                self.notes.push(note);
            }
        }
        self.bars_started += 1;
    }

    fn note_in_next_bar(&self, note: &LineNote, part: &Part, chord: i8) -> PlayingNote {
        let track = &self.track;
        let root = if part.follows { chord } else { 0 };
        let degree = i32::from(root) + i32::from(note.degree);
        let pitch = track.key.0 + part.transpose.0 + track.semitones(degree);

        let bar_start = self.bars_started * self.frames_per_bar;
        let bar_frames = self.frames_per_bar as f32;
        let seconds = HELD_SHARE * note.length * bar_frames / SAMPLE_RATE as f32;

        let is_on_beat = (note.start * BEATS_PER_BAR).fract() == 0.0;
        let accent = if is_on_beat { 1.0 } else { OFFBEAT_GAIN };
        let sides = pan_gains(part.pan.0);

        PlayingNote {
            voice: Voice::new(&self.instruments[&part.instrument], pitch, seconds),
            start: bar_start + (note.start * bar_frames) as usize,
            gains: sides.map(|side| side * accent * part.level.0 * track.level.0),
            echo: part.echo.0,
            has_ended: false,
        }
    }

    fn render_span(&mut self, from: usize, to: usize) -> Vec<Frame> {
        let mut frames = vec![SILENCE; to - from];
        let mut sends = vec![0.0; to - from];
        for note in &mut self.notes {
            note.add_to(&mut frames, &mut sends, from);
        }
        self.notes.retain(|note| !note.has_ended);

        for (index, (frame, send)) in frames.iter_mut().zip(sends).enumerate() {
            let echo = self.exchange_echo(from + index, send);
            frame[0] = soft_ceiling(frame[0] + echo[0]);
            frame[1] = soft_ceiling(frame[1] + echo[1]);
        }
        frames
    }

    /// Takes the echo that is due at this frame of the track, and leaves the next in its place.
    fn exchange_echo(&mut self, position: usize, send: f32) -> Frame {
        let slot = position % self.echoes.len();
        let [left, right] = self.echoes[slot];

        let next_left = send + right * ECHO_FEEDBACK + ECHO_FLOOR;
        let next_right = left * ECHO_CROSSING;
        self.echoes[slot] = [next_left, next_right];
        [left, right]
    }
}

fn bars_of(track: &Track) -> Vec<Bar> {
    let mut bars = Vec::new();
    for (place_in_order, name) in track.order.iter().enumerate() {
        for place_in_section in 0..track.sections[name].chords.len() {
            bars.push(Bar {
                place_in_order,
                place_in_section,
            });
        }
    }
    bars
}

/// Bends a sample so that it never quite reaches the room that music has.
fn soft_ceiling(sample: f32) -> f32 {
    MUSIC_ROOM * sample / (1.0 + sample * sample).sqrt()
}
