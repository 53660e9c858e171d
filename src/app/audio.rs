//! Keeps the speaker fed: music a piece at a time, and sounds as they happen.

use pegnova::content::audio::Track;
use std::mem;
use std::sync::Arc;

use pegnova::audio::{Frame, Performance, SAMPLE_RATE, SoundStart, Soundboard};
use pegnova::content::Pack;
use pegnova::save::Settings;
use pegnova::sim::Event;
use quad_rand::RandGenerator;

use super::platform::{self, Speaker};
use super::status::Status;

/// How much music is kept waiting, to ride out slow frames.
const LEAD_SECONDS: f32 = 0.9;
/// It goes to the speaker in pieces of this length.
const PIECE_SECONDS: f32 = 0.1;
/// The most seconds of music that are made for each second that frames take.
const CATCH_UP_RATE: f32 = 2.0;
/// The same, for the notes of sounds that have not been heard yet.
const WARM_UP_RATE: f32 = 12.0;
/// How long a track takes to fade out, when another is wanted in its place.
const FADE_SECONDS: f32 = 0.5;

pub struct Audio {
    speaker: Speaker,
    soundboard: Soundboard,
    /// The track that is playing.
    music: Option<Performance>,
    /// The track that the level on show asks for, and the pack that has its instruments.
    named: Option<(Arc<Track>, Arc<Pack>)>,
    /// How loud the track that is playing still is, as it fades out.
    gain: f32,
    /// Music that has yet to go to the speaker.
    piece: Vec<Frame>,
    /// The music and the sounds of all the content.
    pub pack: Arc<Pack>,
    /// For this frame, the sounds of the level on show, in place of those.
    pub level_pack: Option<Arc<Pack>>,
    /// The gain of sounds. At 0, none are synthesised.
    volume: f32,
}

impl Audio {
    pub fn new(pack: &Pack) -> Self {
        Self {
            speaker: Speaker::open(),
            soundboard: Soundboard::live(),
            music: None,
            named: None,
            gain: 1.0,
            piece: Vec::new(),
            pack: Arc::new(pack.clone()),
            level_pack: None,
            volume: 0.0,
        }
    }

    /// Call it once a frame, after the frame has been drawn.
    pub fn update(
        &mut self,
        settings: &Settings,
        seconds: f32,
        rng: &RandGenerator,
        status: &mut Status,
    ) {
        self.level_pack = None;

        // Loudness is heard on a curve, so the steps of a volume are squared.
        self.volume = settings.sound.0.powi(2);
        self.speaker.set_music_gain(settings.music.0.powi(2));

        // Nobody hears a fade while there is no speaker.
        let is_unwanted = self.is_track_unwanted();
        let has_faded = self.gain <= 0.0 || self.speaker.queued_seconds().is_none();
        if self.music.is_none() || (is_unwanted && has_faded) {
            self.next_track(rng);
        }
        let is_fading = self.is_track_unwanted();
        let Some(music) = &mut self.music else {
            return;
        };
        status.music = Some(music.track().name.clone());
        status.music_seconds = music.seconds();

        // With nothing to hear it, nothing is synthesised.
        let Some(queued_seconds) = self.speaker.queued_seconds() else {
            self.volume = 0.0;
            return;
        };

        // A little in every frame costs the same as a lot in a few, and makes none of them slow.
        let lacking = sample_count(LEAD_SECONDS - queued_seconds).saturating_sub(self.piece.len());
        let wanted = lacking.min(sample_count(CATCH_UP_RATE * seconds));
        let mut made = music.render(wanted);
        fade(&mut made, &mut self.gain, is_fading);
        self.piece.extend_from_slice(&made);

        if self.piece.len() >= sample_count(PIECE_SECONDS) {
            let piece = mem::take(&mut self.piece);
            self.speaker.queue_music(&piece);
        }

        let track_has_ended = made.len() < wanted;
        if track_has_ended {
            self.next_track(rng);
        }

        let warm_up_budget = sample_count(WARM_UP_RATE * seconds);
        self.soundboard.warm_up(&self.pack, warm_up_budget);
    }

    /// Has the track with this id play, round and round. With none, tracks are picked at random.
    pub fn name_track(&mut self, id: Option<&String>, pack: &Arc<Pack>) {
        self.named = id.map(|id| (pack.tracks[id].clone(), pack.clone()));
    }

    pub fn forget_named_track(&mut self) {
        self.named = None;
    }

    fn is_track_unwanted(&self) -> bool {
        let Some(music) = &self.music else {
            return false;
        };
        match &self.named {
            Some((track, _)) => track != music.track(),
            None => music.track().reserved,
        }
    }

    fn next_track(&mut self, rng: &RandGenerator) {
        let at_random = || Some((self.random_track(rng)?, self.pack.clone()));
        let next = self.named.clone().or_else(at_random);

        self.gain = 1.0;
        self.music = next.map(|(track, pack)| Performance::new(&track, &pack));
        if let Some(music) = &self.music {
            self.soundboard.track = music.track().clone();
        }
    }

    /// It is not the one that was playing, unless there is no other.
    fn random_track(&self, rng: &RandGenerator) -> Option<Arc<Track>> {
        let mut choices: Vec<_> = self
            .pack
            .tracks
            .values()
            .filter(|track| !track.reserved)
            .collect();
        if let Some(music) = &self.music
            && choices.len() > 1
        {
            choices.retain(|&track| track != music.track());
        }

        let index = rng.rand() as usize % choices.len().max(1);
        choices.get(index).map(|&track| track.clone())
    }

    /// Plays the sound that `choose` picks, given the time now. In silence it is not asked.
    fn sound(&mut self, choose: impl FnOnce(&mut Soundboard, &Pack, f64) -> Option<SoundStart>) {
        if self.volume <= 0.0 {
            return;
        }

        let now = platform::seconds();
        let pack = self.level_pack.as_ref().unwrap_or(&self.pack);
        if let Some(mut sound) = choose(&mut self.soundboard, pack, now) {
            sound.gain *= self.volume;
            self.speaker.play(sound);
        }
    }

    /// Plays an event's sound, for a view of the field that starts at `left`.
    pub fn event(&mut self, event: &Event, left: f32, width: f32) {
        let view = left..left + width;
        self.sound(|soundboard, pack, now| soundboard.event(event, view, pack, now));
    }

    /// Plays the sound with this id.
    pub fn play(&mut self, id: &str) {
        self.sound(|soundboard, pack, now| soundboard.named(id, pack, now));
    }
}

/// How many samples of each channel last this long.
fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// Brings `gain` down over these frames, or back up if the track is wanted after all.
fn fade(frames: &mut [Frame], gain: &mut f32, is_fading: bool) {
    let step = 1.0 / sample_count(FADE_SECONDS) as f32;
    let change = if is_fading { -step } else { step };

    for frame in frames {
        *gain = (*gain + change).clamp(0.0, 1.0);
        *frame = frame.map(|sample| sample * *gain);
    }
}
