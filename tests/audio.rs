//! Sound and music, measured from their samples.

mod common;

use std::f32::consts::TAU;

use pegnova::audio::{
    Clips, EFFECTS_ROOM, Mixer, Performance, SAMPLE_RATE, Soundboard, render_replay, render_sound,
};
use pegnova::math::{Vec2, vec2};
use pegnova::replay::Replay;
use pegnova::sim::Event;

use common::*;

const MIDDLE_C_HERTZ: f32 = 261.63;

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn decibels(samples: &[f32]) -> f64 {
    let energy: f64 = samples.iter().map(|it| f64::from(it * it)).sum();
    let mean_power = energy / samples.len() as f64;
    10.0 * mean_power.log10()
}

/// How strongly the samples hold one pitch, given in semitones from middle C.
fn strength(samples: &[f32], semitones: i32) -> f32 {
    let octaves = semitones as f32 / 12.0;
    let radians_per_sample = TAU * MIDDLE_C_HERTZ * octaves.exp2() / SAMPLE_RATE as f32;

    let mut sum = Vec2::ZERO;
    for (index, sample) in samples.iter().enumerate() {
        sum += Vec2::from_angle(radians_per_sample * index as f32) * *sample;
    }
    sum.length()
}

/// The strongest pitch, in semitones from middle C.
fn pitch(samples: &[f32]) -> i32 {
    (-24..48)
        .max_by_key(|semitones| (strength(samples, *semitones) * 1e3) as u32)
        .unwrap()
}

/// What the sound of one event was like.
#[derive(Debug, PartialEq)]
struct Heard {
    /// In semitones from middle C.
    pitch: i32,
    on_the_left: bool,
}

/// Hears events one at a time, far enough apart that none drowns another.
#[derive(Default)]
struct Listener {
    soundboard: Soundboard,
    /// In seconds.
    now: f64,
}

impl Listener {
    fn hear(&mut self, event: &Event) -> Heard {
        self.now += 5.0;
        let field = 0.0..800.0;
        let sound = self
            .soundboard
            .event(event, field, LIBRARY.pack(), self.now);
        let mut mixer = Mixer::default();
        mixer.play(sound.unwrap());

        let mut left = Vec::new();
        let mut right = Vec::new();
        for _ in 0..8_000 {
            let frame = mixer.next_frame(SAMPLE_RATE);
            left.push(frame[0]);
            right.push(frame[1]);
        }

        Heard {
            pitch: pitch(&left),
            on_the_left: peak(&left) > 2.0 * peak(&right),
        }
    }
}

#[test]
fn the_tracks_are_long_and_of_like_loudness_and_never_clip() {
    let pack = LIBRARY.pack();
    let mut loudness = Vec::new();

    for (id, track) in pack.tracks.iter() {
        let frames = Performance::new(track, pack).render(usize::MAX);

        assert!(frames.len() >= 90 * SAMPLE_RATE as usize, "{id}");
        assert!(peak(frames.as_flattened()) < 0.5, "{id}");
        assert!(track.sections.len() >= 3, "{id}");
        assert!(track.parts.len() >= 4, "{id}");
        loudness.push(decibels(frames.as_flattened()));
    }

    assert!(loudness.len() >= 4, "{loudness:?}");
    loudness.sort_by(f64::total_cmp);
    let quietest = loudness[0];
    let loudest = loudness[loudness.len() - 1];
    assert!(quietest > -26.0, "{loudness:?}");
    assert!(loudest - quietest < 3.0, "{loudness:?}");
}

#[test]
fn music_is_the_same_whatever_pieces_it_is_made_in() {
    const PIECES: usize = 200;
    const FRAMES_PER_PIECE: usize = 1_234;
    let pack = LIBRARY.pack();
    let track = &pack.tracks["slingshot"];

    let mut performance = Performance::new(track, pack);
    let mut pieced = Vec::new();
    for _ in 0..PIECES {
        pieced.extend(performance.render(FRAMES_PER_PIECE));
    }

    let whole = Performance::new(track, pack).render(PIECES * FRAMES_PER_PIECE);
    assert!(pieced == whole);
}

#[test]
fn every_sound_is_audible_and_starts_and_ends_softly() {
    for (id, sound) in LIBRARY.pack().sounds.iter() {
        let samples = render_sound(sound, LIBRARY.pack(), &Clips::new());

        let edges = [samples[0], samples[samples.len() - 1]];
        assert!(peak(&samples) > 0.02, "{id}");
        assert!(peak(&edges) < 0.01, "{id}");
    }
}

#[test]
fn peg_hits_climb_the_scale_of_the_music_pan_with_the_ball_and_start_again_each_shot() {
    let hit_on_the_left = Event::PegHit {
        peg: 0,
        at: vec2(20.0, 300.0),
        hits_left: 0,
        points: 10,
        star: false,
    };
    let launch = Event::Launch {
        angle: 0.0,
        at: Vec2::ZERO,
        volley: 0,
    };

    for track in LIBRARY.pack().tracks.values() {
        let mut listener = Listener::default();
        listener.soundboard.track = track.clone();

        let mut hits = Vec::new();
        for _ in 0..8 {
            hits.push(listener.hear(&hit_on_the_left));
        }

        let root = hits[0].pitch;
        assert_eq!((root - track.key.0 as i32) % 12, 0);
        for (degree, hit) in (0..).zip(&hits) {
            assert_eq!(hit.pitch - root, track.semitones(degree) as i32);
            assert!(hit.on_the_left);
        }

        listener.hear(&launch);
        assert_eq!(listener.hear(&hit_on_the_left), hits[0]);
    }
}

#[test]
fn the_busiest_stage_is_loud_and_does_not_clip() {
    let replay = Replay::read("", include_bytes!("replays/strike-06.replay")).unwrap();

    let mut loudest = 0.0f32;
    render_replay(&replay, LIBRARY.pack(), &Clips::new(), |frame| {
        loudest = loudest.max(peak(&frame));
    });

    assert!((0.4..0.99).contains(&loudest), "{loudest}");
}

#[test]
fn every_sound_at_once_does_not_clip() {
    const FRAMES_PER_HUNDREDTH: usize = 441;
    let pack = LIBRARY.pack();
    let mut soundboard = Soundboard::default();
    let mut mixer = Mixer::default();

    for hundredths in 0..240 {
        let now = f64::from(hundredths) / 100.0;
        for id in pack.sounds.keys() {
            if let Some(sound) = soundboard.named(id, pack, now) {
                mixer.play(sound);
            }
        }

        for _ in 0..FRAMES_PER_HUNDREDTH {
            let frame = mixer.next_frame(SAMPLE_RATE);
            assert!(peak(&frame) <= EFFECTS_ROOM);
        }
    }
}
