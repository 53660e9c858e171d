//! Keeps the speaker fed: music a piece at a time, and sounds as they happen.

use pegnova::content::audio::Track;
use std::mem;
use std::sync::Arc;

use pegnova::audio::{Clips, Frame, Performance, SAMPLE_RATE, SoundStart, Soundboard};
use pegnova::content::Pack;
use pegnova::save::Settings;
use pegnova::sim::Event;
use quad_rand::RandGenerator;

use super::media::MediaCache;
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
    /// The track that is to play next, while its file is being decoded.
    upcoming: Option<(Arc<Track>, Arc<Pack>)>,
    media: MediaCache,
    /// For this frame, the music is not heard.
    pub is_hushed: bool,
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
    pub fn new(pack: &Pack, media: MediaCache) -> Self {
        Self {
            speaker: Speaker::open(),
            soundboard: Soundboard::live(),
            music: None,
            named: None,
            upcoming: None,
            media,
            is_hushed: false,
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
        self.gather_clips();
        self.level_pack = None;

        // Loudness is heard on a curve, so the steps of a volume are squared.
        self.volume = settings.sound.0.powi(2);
        let music_gain = if mem::take(&mut self.is_hushed) {
            0.0
        } else {
            settings.music.0.powi(2)
        };
        self.speaker.set_music_gain(music_gain);

        // Nobody hears a fade while there is no speaker.
        let is_unwanted = self.is_track_unwanted();
        let has_faded = self.gain <= 0.0 || self.speaker.queued_seconds().is_none();
        if self.music.is_none() || (is_unwanted && has_faded) {
            self.next_track(rng);
        }
        let is_fading = self.is_track_unwanted();
        let loops = self.named.is_some() || self.playlist().len() == 1;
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
        music.keeps_looping = loops;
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

    /// Hands the soundboard each recording that a sound is played from, as it is decoded.
    fn gather_clips(&mut self) {
        if self.media.is_empty() {
            return;
        }

        let packs = [&self.pack].into_iter().chain(&self.level_pack);
        let files = packs
            .flat_map(|pack| pack.sounds.values())
            .filter_map(|sound| sound.file.as_ref());
        *self.soundboard.clips_mut() = clips_of(files, &self.media);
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
        // This is asked in every frame, and to compare a track with itself note by note is slow.
        let is_playing =
            |track: &Arc<Track>| Arc::ptr_eq(track, music.track()) || track == music.track();

        match &self.named {
            Some((track, _)) => !is_playing(track),
            None => !self.playlist().into_iter().any(is_playing),
        }
    }

    fn next_track(&mut self, rng: &RandGenerator) {
        let upcoming = self
            .upcoming
            .take()
            .filter(|(track, _)| self.playlist().contains(&track));
        let at_random = || Some((self.random_track(rng)?, self.pack.clone()));
        let next = self.named.clone().or(upcoming).or_else(at_random);

        self.gain = 1.0;
        self.music = None;
        let Some((track, pack)) = next else {
            return;
        };

        self.music = Performance::with_clips(&track, &pack, &clips_of(&track.file, &self.media));
        if self.music.is_some() {
            self.soundboard.track = track;
        } else if track
            .file
            .as_ref()
            .is_some_and(|file| self.media.verdict(file).is_none())
        {
            self.upcoming = Some((track, pack));
        }
    }

    /// The tracks that take turns while none is named.
    fn playlist(&self) -> Vec<&Arc<Track>> {
        let tracks = &self.pack.tracks;
        match self.pack.edition() {
            Some(edition) if !edition.music.is_empty() => {
                edition.music.iter().map(|id| &tracks[id]).collect()
            }
            _ => tracks.values().filter(|track| !track.reserved).collect(),
        }
    }

    /// It is not the one that was playing, unless there is no other.
    fn random_track(&self, rng: &RandGenerator) -> Option<Arc<Track>> {
        let mut choices = self.playlist();
        if let Some(music) = &self.music
            && choices.iter().any(|&track| track != music.track())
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

/// Those of these files that have been decoded.
pub fn clips_of<'a>(files: impl IntoIterator<Item = &'a String>, media: &MediaCache) -> Clips {
    let decoded = |file: &String| Some((file.clone(), media.clip(file)?));
    files.into_iter().filter_map(decoded).collect()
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
