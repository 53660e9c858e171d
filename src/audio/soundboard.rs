//! Decides which sounds play, how loud, at what pitch and where.

use crate::theme::sounds;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::cues::cue;
use super::synth::{Synthesis, peak};
use super::{EFFECTS_ROOM, SAMPLE_RATE, interval};
use crate::content::Pack;
use crate::content::audio::{Sound, Track};
use crate::sim::Event;

const MOST_VOICES: usize = 20;
/// The samples in each step of a sound's outline.
const OUTLINE_STEP: usize = 512;
/// How late a device may start a sound, which the count of what is still sounding allows for.
const SLACK_SECONDS: f64 = 0.03;
/// Peg hits climb this many degrees of the scale, and then circle round the top octave.
const TOP_DEGREE: i32 = 15;
/// The sounds that a player meets first, and so the first to be made.
const FIRST_HEARD: [&str; 3] = [sounds::MENU_MOVE, sounds::MENU_CHOOSE, sounds::LEVEL_START];

/// One sound to start now.
#[derive(Clone)]
pub struct SoundStart {
    /// The same number always comes with the same samples.
    pub number: usize,
    pub samples: Arc<[f32]>,
    pub gain: f32,
    /// The speed of playback, which sets the pitch.
    pub rate: f32,
    pub pan: f32,
}

struct Baked {
    sound: Arc<Sound>,
    number: usize,
    samples: Arc<[f32]>,
    /// For each step, the highest peak from there to the end.
    outline: Arc<[f32]>,
    last_started: f64,
}

struct Live {
    outline: Arc<[f32]>,
    started: f64,
    gain: f32,
    rate: f32,
}

#[derive(Default)]
pub struct Soundboard {
    baked: BTreeMap<String, Baked>,
    /// The id of the sound that is being made ahead of its first use, and how far that has got.
    warming: Option<(String, Synthesis)>,
    bakes: usize,
    live: Vec<Live>,
    /// The music, whose key and scale the sounds take.
    pub track: Arc<Track>,
    /// How far up the scale this shot has climbed.
    degree: i32,
    /// How many pegs have gone since the last turn ended, for the ripple to climb by.
    popped: i32,
}

impl Soundboard {
    fn bake(&mut self, id: &str, pack: &Pack) -> Option<&mut Baked> {
        let sound = pack.sounds.get(id)?;
        if self.baked.get(id).is_none_or(|baked| baked.sound != *sound) {
            let started = self.warming.take_if(|(_, started)| started.sound == *sound);
            let samples = started
                .map_or_else(|| Synthesis::new(sound, pack), |(_, started)| started)
                .finish();
            let mut outline: Vec<f32> = samples.chunks(OUTLINE_STEP).map(peak).collect();
            (1..outline.len())
                .rev()
                .for_each(|step| outline[step - 1] = outline[step - 1].max(outline[step]));
            self.bakes += 1;
            let (samples, outline) = (samples.into(), outline.into());
            self.baked.insert(
                id.into(),
                Baked {
                    sound: sound.clone(),
                    number: self.bakes,
                    samples,
                    outline,
                    last_started: f64::MIN,
                },
            );
        }
        self.baked.get_mut(id)
    }

    /// Synthesises this many more samples of the sounds that have not been heard, so that their first use costs nothing.
    pub fn warm_up(&mut self, pack: &Pack, samples: usize) {
        if self.warming.is_none() && self.baked.len() < pack.sounds.len() {
            let first = FIRST_HEARD
                .iter()
                .filter_map(|id| pack.sounds.get_key_value(*id));
            let next = first
                .chain(&pack.sounds)
                .find(|(id, _)| !self.baked.contains_key(*id));
            self.warming = next.map(|(id, sound)| (id.clone(), Synthesis::new(sound, pack)));
        }
        if let Some(id) = self
            .warming
            .as_mut()
            .and_then(|(id, started)| started.work(samples).then(|| id.clone()))
        {
            self.bake(&id, pack);
            self.warming = None;
        }
    }

    /// The sound of an event at `now` seconds, panned across the part of the field that is `seen`.
    pub fn event(
        &mut self,
        event: &Event,
        seen: Range<f32>,
        pack: &Pack,
        now: f64,
    ) -> Option<SoundStart> {
        let degree = match *event {
            Event::Launch { volley: 0, .. } => {
                self.degree = 0;
                0
            }
            Event::TurnEnd => {
                self.popped = 0;
                0
            }
            Event::PegRemoved { .. } => {
                self.popped += 1;
                (self.popped / 2).min(TOP_DEGREE / 2)
            }
            Event::PegHit { hits_left: 0, .. } => {
                let next = if self.degree == TOP_DEGREE {
                    TOP_DEGREE - self.track.scale.len() as i32
                } else {
                    self.degree + 1
                };
                std::mem::replace(&mut self.degree, next)
            }
            Event::Charge { level } => 2 * (level as i32 - 1),
            Event::Checkpoint { checkpoint, .. } => 2 * (checkpoint as i32 % 7),
            _ => 0,
        };
        let (id, at) = cue(event)?;
        self.start(
            id,
            degree,
            at.map_or(0.0, |at| {
                (1.4 * ((at.x - seen.start) / (seen.end - seen.start) - 0.5)).clamp(-0.7, 0.7)
            }),
            pack,
            now,
        )
    }

    /// A sound from the middle, on the keynote.
    pub fn named(&mut self, id: &str, pack: &Pack, now: f64) -> Option<SoundStart> {
        self.start(id, 0, 0.0, pack, now)
    }

    fn start(
        &mut self,
        id: &str,
        degree: i32,
        pan: f32,
        pack: &Pack,
        now: f64,
    ) -> Option<SoundStart> {
        let loudest_still = |live: &Live| {
            let played = (now - live.started - SLACK_SECONDS)
                * f64::from(live.rate)
                * f64::from(SAMPLE_RATE);
            live.outline
                .get(played as usize / OUTLINE_STEP)
                .map(|peak| peak * live.gain)
        };
        self.live.retain(|live| loudest_still(live).is_some());
        let room = EFFECTS_ROOM - self.live.iter().filter_map(loudest_still).sum::<f32>();
        let (crowded, rate) = (
            self.live.len() >= MOST_VOICES,
            interval(self.track.key.0 + self.track.semitones(degree)),
        );

        let baked = self.bake(id, pack)?;
        // No sound takes all the room that is left, so that the next is still heard.
        let gain = (0.7 * room / baked.outline.first()?).min(1.0);
        if crowded || gain < 0.1 || now - baked.last_started < baked.sound.gap.0.into() {
            return None;
        }
        baked.last_started = now;
        let play = SoundStart {
            number: baked.number,
            samples: baked.samples.clone(),
            gain,
            rate,
            pan,
        };
        let outline = baked.outline.clone();
        self.live.push(Live {
            outline,
            started: now,
            gain,
            rate,
        });
        Some(play)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;

    #[test]
    fn warming_up_makes_the_first_sounds_first_and_then_all_the_others() {
        let (library, mut soundboard) = (Library::built_in(), Soundboard::default());
        let pack = library.pack();
        pack.sounds
            .iter()
            .for_each(|_| soundboard.warm_up(pack, usize::MAX));
        assert_eq!(FIRST_HEARD.map(|id| soundboard.baked[id].number), [1, 2, 3]);
        assert!(soundboard.baked.keys().eq(pack.sounds.keys()));
    }
}
