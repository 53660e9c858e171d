//! Keeps the samples of each sound effect, and makes them ahead of their first use.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::synth::{Synthesis, peak};
use crate::content::Pack;
use crate::content::audio::Sound;
use crate::theme::sounds;

/// How many samples share each peak of an outline.
const SAMPLES_PER_PEAK: usize = 512;
/// The sounds that a player meets first, and so the first to be made.
const FIRST_HEARD: [&str; 3] = [sounds::MENU_MOVE, sounds::MENU_CHOOSE, sounds::LEVEL_START];

/// For each stretch of a sound, the highest peak from there to the end.
#[derive(Clone)]
pub(super) struct Outline(Arc<[f32]>);

impl Outline {
    fn of(samples: &[f32]) -> Self {
        let mut peaks: Vec<f32> = samples.chunks(SAMPLES_PER_PEAK).map(peak).collect();
        for index in (1..peaks.len()).rev() {
            peaks[index - 1] = peaks[index - 1].max(peaks[index]);
        }
        Self(peaks.into())
    }

    /// The loudest that the sound gets from this sample on. `None` once it is over.
    pub fn peak_from(&self, sample: usize) -> Option<f32> {
        self.0.get(sample / SAMPLES_PER_PEAK).copied()
    }
}

/// A sound effect that is ready to play.
pub(super) struct CachedSound {
    /// What it was made from.
    pub sound: Arc<Sound>,
    /// No other samples have had this number.
    pub number: usize,
    pub samples: Arc<[f32]>,
    pub outline: Outline,
    /// When it last started to play, in seconds.
    pub last_started: f64,
}

/// A sound that is being made ahead of its first use.
struct Warming {
    id: String,
    synthesis: Synthesis,
}

#[derive(Default)]
pub(super) struct SoundCache {
    /// By id.
    ready: BTreeMap<String, CachedSound>,
    warming: Option<Warming>,
    sounds_made: usize,
}

impl SoundCache {
    /// The sound `id`, which is made now if it is new or has changed. `None` if `pack` lacks it.
    pub fn get_or_make(&mut self, id: &str, pack: &Pack) -> Option<&mut CachedSound> {
        let sound = pack.sounds.get(id)?;
        let is_ready = self
            .ready
            .get(id)
            .is_some_and(|cached| cached.sound == *sound);
        if !is_ready {
            self.make(id, sound, pack);
        }
        self.ready.get_mut(id)
    }

    fn make(&mut self, id: &str, sound: &Arc<Sound>, pack: &Pack) {
        let head_start = self
            .warming
            .take_if(|warming| warming.synthesis.sound == *sound);
        let synthesis = match head_start {
            Some(warming) => warming.synthesis,
            None => Synthesis::new(sound, pack),
        };
        let samples = synthesis.finish();

        self.sounds_made += 1;
        let cached = CachedSound {
            sound: sound.clone(),
            number: self.sounds_made,
            outline: Outline::of(&samples),
            samples: samples.into(),
            last_started: f64::MIN,
        };
        self.ready.insert(id.into(), cached);
    }

    /// Makes up to this many more samples of a sound that has not been heard.
    pub fn warm_up(&mut self, pack: &Pack, samples: usize) {
        if self.warming.is_none() && self.ready.len() < pack.sounds.len() {
            self.warming = self.next_to_warm(pack);
        }
        let Some(warming) = &mut self.warming else {
            return;
        };

        warming.synthesis.work(samples);
        if warming.synthesis.is_done() {
            let id = warming.id.clone();
            self.get_or_make(&id, pack);
            self.warming = None;
        }
    }

    fn next_to_warm(&self, pack: &Pack) -> Option<Warming> {
        let first_heard = FIRST_HEARD
            .iter()
            .filter_map(|id| pack.sounds.get_key_value(*id));
        let mut in_order = first_heard.chain(&pack.sounds);
        let (id, sound) = in_order.find(|(id, _)| !self.ready.contains_key(*id))?;

        Some(Warming {
            id: id.clone(),
            synthesis: Synthesis::new(sound, pack),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;

    #[test]
    fn warming_up_makes_the_first_sounds_first_and_then_all_the_others() {
        let library = Library::built_in();
        let pack = library.pack();
        let mut cache = SoundCache::default();

        for _ in 0..pack.sounds.len() {
            cache.warm_up(pack, usize::MAX);
        }

        assert_eq!(FIRST_HEARD.map(|id| cache.ready[id].number), [1, 2, 3]);
        assert!(cache.ready.keys().eq(pack.sounds.keys()));
    }
}
