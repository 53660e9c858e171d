//! Mixes sounds and music, for a desktop sound device and for rendering to a file.

use std::collections::VecDeque;

use super::{Frame, Performance, SAMPLE_RATE, SoundStart, Soundboard, pan_gains};
use crate::content::Pack;
use crate::math::TICKS_PER_SECOND;
use crate::replay::Replay;
use crate::sim::{Game, Outcome};

/// What is playing now.
#[derive(Default)]
pub struct Mixer {
    /// Each with its place in its samples, and the gain of each side.
    voices: Vec<(SoundStart, f64, Frame)>,
    music: VecDeque<Frame>,
    /// How far it is between the first two frames of the music.
    music_place: f64,
    pub music_gain: f32,
}

impl Mixer {
    pub fn play(&mut self, play: SoundStart) {
        let gains = pan_gains(play.pan).map(|side| side * play.gain);
        self.voices.push((play, 0.0, gains));
    }

    pub fn queue_music(&mut self, frames: &[Frame]) {
        self.music.extend(frames);
    }

    pub fn queued_seconds(&self) -> f32 {
        self.music.len() as f32 / SAMPLE_RATE as f32
    }

    /// The next frame for an output of `rate` samples a second.
    pub fn next_frame(&mut self, rate: u32) -> Frame {
        let step = f64::from(SAMPLE_RATE) / f64::from(rate);
        let between = |a: f32, b: f32, place: f64| a + (b - a) * place.fract() as f32;
        let mut frame = [0.0; 2];
        if let (Some(a), Some(b)) = (self.music.front(), self.music.get(1)) {
            frame =
                [0, 1].map(|side| between(a[side], b[side], self.music_place) * self.music_gain);
            self.music_place += step;
            self.music
                .drain(..(self.music_place as usize).min(self.music.len()));
            self.music_place = self.music_place.fract();
        }
        self.voices.retain_mut(|(play, place, gains)| {
            let Some(&[a, b]) = play.samples.get(*place as usize..*place as usize + 2) else {
                return false;
            };
            frame = [0, 1].map(|side| frame[side] + between(a, b, *place) * gains[side]);
            *place += step * f64::from(play.rate);
            true
        });
        frame
    }
}

/// Gives `hear` all that a replay sounds like at full volume, over the first track of `pack`.
pub fn render_replay(replay: &Replay, pack: &Pack, mut hear: impl FnMut(Frame)) {
    let mut pack = pack.clone();
    pack.overlay(&replay.setup.content.pack);
    let (mut mixer, mut soundboard) = (
        Mixer {
            music_gain: 1.0,
            ..Mixer::default()
        },
        Soundboard::default(),
    );
    let mut music = pack
        .tracks
        .values()
        .cycle()
        .take(1_000)
        .map(|track| Performance::new(track, &pack))
        .peekable();
    let (mut game, mut playback, mut heard) = (Game::new(&replay.setup), replay.input.play(), 0);
    while game.tick() < replay.end.tick && game.outcome() == Outcome::Running {
        let (tick, width) = (game.tick(), game.level().size().x);
        if let Some(performance) = music.peek_mut().filter(|_| mixer.queued_seconds() < 0.05) {
            soundboard.track = performance.track().clone();
            match &performance.render(4_096)[..] {
                [] => drop(music.next()),
                frames => mixer.queue_music(frames),
            }
        }
        let now = f64::from(tick) / f64::from(TICKS_PER_SECOND);
        for event in game.step(playback.command(tick)) {
            soundboard
                .event(event, 0.0..width, &pack, now)
                .into_iter()
                .for_each(|play| mixer.play(play));
        }
        let due = u64::from(tick + 1) * u64::from(SAMPLE_RATE) / u64::from(TICKS_PER_SECOND);
        (std::mem::replace(&mut heard, due)..due).for_each(|_| hear(mixer.next_frame(SAMPLE_RATE)));
    }
}
