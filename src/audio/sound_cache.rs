//! Keeps the samples of each sound effect, and makes them ahead of their first use.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::recorded::Clips;
use super::synth::{Synthesis, peak};
use crate::content::Pack;
use crate::content::audio::{Instrument, Sound};
use crate::media::Clip;
use crate::theme::sounds;

/// How many samples share each peak of an outline.
const SAMPLES_PER_PEAK: usize = 512;
/// The sounds that a player meets first, and so the first to be made.
const FIRST_HEARD: [&str; 3] = [sounds::MENU_MOVE, sounds::MENU_CHOOSE, sounds::LEVEL_START];

/// Past this many, a sound is made only when it is first played.
const MOST_WARMED: usize = 200;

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

/// All that decides a sound's samples. A level may bring its own version of any of it.
#[derive(Clone)]
pub(super) struct Recipe {
    pub sound: Arc<Sound>,
    /// One for each note.
    instruments: Vec<Arc<Instrument>>,
    clip: Option<Arc<Clip>>,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        let clip_address = |recipe: &Self| recipe.clip.as_ref().map(Arc::as_ptr);
        self.sound == other.sound
            && self.instruments == other.instruments
            && clip_address(self) == clip_address(other)
    }
}

impl Recipe {
    /// `None` if there is no such sound, or its file has yet to be decoded.
    fn of(id: &str, pack: &Pack, clips: &Clips) -> Option<Self> {
        let sound = pack.sounds.get(id)?.clone();
        let clip = match &sound.file {
            Some(file) => Some(clips.get(file)?.clone()),
            None => None,
        };

        let notes = sound.notes.iter();
        let instruments = notes
            .map(|note| pack.instruments[&note.instrument].clone())
            .collect();
        Some(Self {
            sound,
            instruments,
            clip,
        })
    }
}

/// A sound effect that is ready to play.
pub(super) struct CachedSound {
    pub recipe: Recipe,
    /// No other samples have had this number.
    pub number: usize,
    pub samples: Arc<[f32]>,
    pub outline: Outline,
    /// When it last started to play, in seconds.
    pub last_started: f64,
}

/// A sound that is being made.
struct Unfinished {
    id: String,
    recipe: Recipe,
    synthesis: Synthesis,
}

impl Unfinished {
    fn new(id: &str, recipe: Recipe, pack: &Pack) -> Self {
        let synthesis = Synthesis::new(&recipe.sound, pack, recipe.clip.as_ref());
        Self {
            id: id.into(),
            recipe,
            synthesis,
        }
    }
}

#[derive(Default)]
pub(super) struct SoundCache {
    /// By id.
    ready: BTreeMap<String, CachedSound>,
    /// What [`Self::warm_up`] is working on.
    warming: Option<Unfinished>,
    sounds_made: usize,
    pub clips: Clips,
    /// A sound that has more samples than this left to make is left to `warm_up`.
    pub most_samples_at_once: Option<usize>,
}

impl SoundCache {
    /// The sound `id`, which is made now if it is new or has changed. `None` if `pack` lacks it, or
    /// it would take too long.
    pub fn get_or_make(&mut self, id: &str, pack: &Pack) -> Option<&mut CachedSound> {
        let recipe = Recipe::of(id, pack, &self.clips)?;
        if self
            .ready
            .get(id)
            .is_some_and(|cached| cached.recipe == recipe)
        {
            return self.ready.get_mut(id);
        }

        let head_start = self
            .warming
            .take_if(|warming| warming.id == id && warming.recipe == recipe);
        let sound = head_start.unwrap_or_else(|| Unfinished::new(id, recipe, pack));
        let samples_left = sound.synthesis.samples_left();
        if self
            .most_samples_at_once
            .is_some_and(|most| samples_left > most)
        {
            self.warming = Some(sound);
            return None;
        }

        self.finish(sound);
        self.ready.get_mut(id)
    }

    fn finish(
        &mut self,
        Unfinished {
            id,
            recipe,
            synthesis,
        }: Unfinished,
    ) {
        let samples = synthesis.finish();
        self.sounds_made += 1;

        let cached = CachedSound {
            recipe,
            number: self.sounds_made,
            outline: Outline::of(&samples),
            samples: samples.into(),
            last_started: f64::MIN,
        };
        self.ready.insert(id, cached);
    }

    /// Makes up to this many more samples of a sound that has not been heard.
    pub fn warm_up(&mut self, pack: &Pack, samples: usize) {
        let Some(mut sound) = self.warming.take().or_else(|| self.next_to_warm(pack)) else {
            return;
        };

        sound.synthesis.work(samples);
        if sound.synthesis.samples_left() == 0 {
            self.finish(sound);
        } else {
            self.warming = Some(sound);
        }
    }

    fn next_to_warm(&self, pack: &Pack) -> Option<Unfinished> {
        if self.ready.len() >= pack.sounds.len().min(MOST_WARMED) {
            return None;
        }

        let all = pack.sounds.keys().map(String::as_str);
        FIRST_HEARD
            .into_iter()
            .chain(all)
            .filter(|id| !self.ready.contains_key(*id))
            .find_map(|id| {
                Some(Unfinished::new(
                    id,
                    Recipe::of(id, pack, &self.clips)?,
                    pack,
                ))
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
