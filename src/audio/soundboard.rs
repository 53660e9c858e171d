//! Decides which sounds play, how loud, at what pitch and where.

use std::ops::Range;
use std::sync::Arc;

use super::event_sound::{place_of, sound_of};
use super::recorded::Clips;
use super::sound_cache::{Outline, SoundCache};
use super::{EFFECTS_ROOM, SAMPLE_RATE, interval};
use crate::content::Pack;
use crate::content::audio::Track;
use crate::sim::Event;

const MOST_SOUNDS_AT_ONCE: usize = 20;
/// In play, no more than this is synthesised for one sound in one frame.
const MOST_SAMPLES_AT_ONCE: usize = 8 * SAMPLE_RATE as usize;
/// How late a device may start a sound, which the count of what is still sounding allows for.
const SLACK_SECONDS: f64 = 0.03;
/// A sound takes at most this share of the room that is left, so that the next is still heard.
const SHARE_OF_ROOM: f32 = 0.7;
/// A sound that would have to be quieter than this is not played.
const LOWEST_GAIN: f32 = 0.1;
/// The pan of a sound at the edge of what is seen.
const WIDEST_PAN: f32 = 0.7;

/// Peg hits climb this many degrees of the scale, and then circle round the top octave.
const TOP_DEGREE: i32 = 15;
/// The degrees between one note of a chord and the next. Charges and checkpoints climb by these.
const THIRD: i32 = 2;
/// After this many checkpoints, the climb starts again.
const CHECKPOINTS_PER_CLIMB: i32 = 7;

/// One sound to start now.
#[derive(Clone)]
pub struct SoundStart {
    /// The same number always comes with the same samples.
    pub number: usize,
    pub samples: Arc<[f32]>,
    pub gain: f32,
    /// The speed of playback, which sets the pitch.
    pub rate: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

/// A sound that has been started, and may still be taking up room.
struct LiveSound {
    outline: Outline,
    /// When, in seconds.
    started: f64,
    gain: f32,
    rate: f32,
}

impl LiveSound {
    /// The loudest that it can still get. `None` once it is over.
    fn peak_to_come(&self, now: f64) -> Option<f32> {
        let seconds_played = now - self.started - SLACK_SECONDS;
        let samples_played = seconds_played * f64::from(self.rate) * f64::from(SAMPLE_RATE);
        let peak = self.outline.peak_from(samples_played as usize)?;
        Some(peak * self.gain)
    }
}

/// Turns events into sounds that are in key, and that together never exceed [`EFFECTS_ROOM`].
#[derive(Default)]
pub struct Soundboard {
    cache: SoundCache,
    live: Vec<LiveSound>,
    /// The music, whose key and scale the sounds take.
    pub track: Arc<Track>,
    /// The degree of the scale for the next peg that this shot lights.
    next_peg_degree: i32,
    /// How many pegs have gone since the last turn ended, for the ripple to climb by.
    pegs_removed: i32,
}

impl Soundboard {
    /// One for play, where a long sound that is not ready is skipped rather than waited for.
    pub fn live() -> Self {
        let mut soundboard = Self::default();
        soundboard.cache.most_samples_at_once = Some(MOST_SAMPLES_AT_ONCE);
        soundboard
    }

    /// The recordings that sounds from files are played from.
    pub fn clips_mut(&mut self) -> &mut Clips {
        &mut self.cache.clips
    }

    /// Synthesises this many more samples of the sounds that have not been heard, so that their
    /// first use costs nothing.
    pub fn warm_up(&mut self, pack: &Pack, samples: usize) {
        self.cache.warm_up(pack, samples);
    }

    /// The sound of an event at `now` seconds, panned across the part of the field that is `seen`.
    pub fn event(
        &mut self,
        event: &Event,
        seen: Range<f32>,
        pack: &Pack,
        now: f64,
    ) -> Option<SoundStart> {
        // An event moves the melody on even if it is silent.
        let degree = self.advance_melody(event);

        let id = sound_of(event)?;
        let pan = place_of(event).map_or(0.0, |at| pan_at(at.x, seen));
        self.start(id, degree, pan, pack, now)
    }

    /// A sound from the middle, on the keynote.
    pub fn named(&mut self, id: &str, pack: &Pack, now: f64) -> Option<SoundStart> {
        self.start(id, 0, 0.0, pack, now)
    }

    /// Follows an event, and returns the degree of the scale that it sounds on.
    fn advance_melody(&mut self, event: &Event) -> i32 {
        match *event {
            Event::Launch { volley: 0, .. } => {
                self.next_peg_degree = 0;
                0
            }
            Event::TurnEnd => {
                self.pegs_removed = 0;
                0
            }
            Event::PegRemoved { .. } => {
                // The ripple climbs half as fast as peg hits do, and half as far.
                self.pegs_removed += 1;
                (self.pegs_removed / 2).min(TOP_DEGREE / 2)
            }
            Event::PegHit { hits_left: 0, .. } => {
                let degree = self.next_peg_degree;
                self.next_peg_degree = self.degree_after(degree);
                degree
            }
            Event::Charge { level } => THIRD * (level as i32 - 1),
            Event::Checkpoint { checkpoint, .. } => {
                THIRD * (checkpoint as i32 % CHECKPOINTS_PER_CLIMB)
            }
            _ => 0,
        }
    }

    fn degree_after(&self, degree: i32) -> i32 {
        if degree == TOP_DEGREE {
            let octave = self.track.scale.len() as i32;
            TOP_DEGREE - octave
        } else {
            degree + 1
        }
    }

    /// Starts a sound, unless there is no room for it or it has only just played.
    fn start(
        &mut self,
        id: &str,
        degree: i32,
        pan: f32,
        pack: &Pack,
        now: f64,
    ) -> Option<SoundStart> {
        self.live.retain(|live| live.peak_to_come(now).is_some());
        let room = self.room_left(now);

        let cached = self.cache.get_or_make(id, pack)?;
        let peak = cached.outline.peak_from(0)?;
        let gain = (SHARE_OF_ROOM * room / peak).min(1.0);

        let is_crowded = self.live.len() >= MOST_SOUNDS_AT_ONCE;
        let is_too_soon = now - cached.last_started < f64::from(cached.recipe.sound.gap.0);
        if is_crowded || gain < LOWEST_GAIN || is_too_soon {
            return None;
        }

        let rate = match cached.recipe.sound.file {
            Some(_) => 1.0,
            None => interval(self.track.key.0 + self.track.semitones(degree)),
        };
        cached.last_started = now;
        self.live.push(LiveSound {
            outline: cached.outline.clone(),
            started: now,
            gain,
            rate,
        });

        Some(SoundStart {
            number: cached.number,
            samples: cached.samples.clone(),
            gain,
            rate,
            pan,
        })
    }

    /// The share of full scale that no live sound can still reach.
    fn room_left(&self, now: f64) -> f32 {
        let peaks = self.live.iter().filter_map(|live| live.peak_to_come(now));
        EFFECTS_ROOM - peaks.sum::<f32>()
    }
}

/// The pan of a sound that comes from `x` on the field.
fn pan_at(x: f32, seen: Range<f32>) -> f32 {
    let share_across = (x - seen.start) / (seen.end - seen.start);
    let pan = 2.0 * WIDEST_PAN * (share_across - 0.5);
    pan.clamp(-WIDEST_PAN, WIDEST_PAN)
}
