//! Keeps the speaker fed: music a piece at a time, and sounds as they happen.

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
/// For each second that frames take, they make at most this many of music, and of notes for sounds not yet heard.
const CATCH_UP: f32 = 2.0;
const WARM_UP: f32 = 12.0;

pub struct Audio {
    speaker: Speaker,
    soundboard: Soundboard,
    music: Option<Performance>,
    /// Music that has yet to go to the speaker.
    piece: Vec<Frame>,
    /// The sounds to choose from, which a level can add to.
    pub pack: Arc<Pack>,
    volume: f32,
}

impl Audio {
    pub fn new(pack: &Pack) -> Self {
        Self {
            speaker: Speaker::open(),
            soundboard: Soundboard::default(),
            music: None,
            piece: Vec::new(),
            pack: Arc::new(pack.clone()),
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
        // Loudness is heard on a curve, so the steps of a volume are squared.
        self.volume = settings.sound.0.powi(2);
        self.speaker.set_music_gain(settings.music.0.powi(2));
        if self.music.is_none() {
            self.next_track(rng);
        }
        let Some(music) = &mut self.music else { return };
        (status.music, status.music_seconds) = (Some(music.track().name.clone()), music.seconds());
        // With nothing to hear it, nothing is synthesised.
        let Some(queued) = self.speaker.queued_seconds() else {
            self.volume = 0.0;
            return;
        };
        // A little in every frame costs the same as a lot in a few, and makes none of them slow.
        let frames = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let lacking = frames(LEAD_SECONDS - queued).saturating_sub(self.piece.len());
        let wanted = lacking.min(frames(CATCH_UP * seconds));
        let made = music.render(wanted);
        self.piece.extend_from_slice(&made);
        if self.piece.len() >= frames(PIECE_SECONDS) {
            self.speaker.queue_music(&std::mem::take(&mut self.piece));
        }
        if made.len() < wanted {
            self.next_track(rng);
        }
        self.soundboard
            .warm_up(&self.pack, frames(WARM_UP * seconds));
    }

    fn next_track(&mut self, rng: &RandGenerator) {
        let last = self
            .music
            .as_ref()
            .map(Performance::track)
            .filter(|_| self.pack.tracks.len() > 1);
        let others: Vec<_> = self
            .pack
            .tracks
            .values()
            .filter(|track| Some(*track) != last)
            .collect();
        if let Some(&track) = others.get(rng.rand() as usize % others.len().max(1)) {
            self.soundboard.track = track.clone();
            self.music = Some(Performance::new(track, &self.pack));
        }
    }

    fn sound(&mut self, choose: impl FnOnce(&mut Soundboard, &Pack, f64) -> Option<SoundStart>) {
        if self.volume > 0.0
            && let Some(play) = choose(&mut self.soundboard, &self.pack, platform::seconds())
        {
            self.speaker.play(SoundStart {
                gain: play.gain * self.volume,
                ..play
            });
        }
    }

    /// Plays an event's sound, for a view of the field that starts at `left`.
    pub fn event(&mut self, event: &Event, left: f32, width: f32) {
        self.sound(|soundboard, pack, now| soundboard.event(event, left..left + width, pack, now));
    }

    pub fn play(&mut self, id: &str) {
        self.sound(|soundboard, pack, now| soundboard.named(id, pack, now));
    }
}
