//! Sound and music, measured from their samples.

mod common;

use common::*;
use pegnova::audio::{Mixer, Performance, SAMPLE_RATE, Soundboard, render_replay, render_sound};
use pegnova::math::{Vec2, vec2};
use pegnova::replay::Replay;
use pegnova::sim::Event;

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn decibels(samples: &[f32]) -> f64 {
    10.0 * (samples.iter().map(|it| f64::from(it * it)).sum::<f64>() / samples.len() as f64).log10()
}

/// The strongest pitch, in semitones from middle C.
fn pitch(samples: &[f32]) -> i32 {
    let strength = |semitones: &i32| {
        let step =
            std::f32::consts::TAU * 261.63 * (*semitones as f32 / 12.0).exp2() / SAMPLE_RATE as f32;
        let sum: Vec2 = (0..)
            .zip(samples)
            .map(|(index, it)| Vec2::from_angle(step * index as f32) * *it)
            .sum();
        (sum.length() * 1e3) as u32
    };
    (-24..48).max_by_key(strength).unwrap()
}

#[test]
fn there_are_four_long_tracks_of_like_loudness_that_never_clip() {
    let pack = LIBRARY.pack();
    let mut levels = Vec::new();
    for (id, track) in &pack.tracks {
        let frames = Performance::new(track, pack).render(usize::MAX);
        assert!(
            frames.len() >= 90 * SAMPLE_RATE as usize && peak(frames.as_flattened()) < 0.5,
            "{id}"
        );
        assert!(track.sections.len() >= 3 && track.parts.len() >= 4, "{id}");
        levels.push(decibels(frames.as_flattened()));
    }
    levels.sort_by(f64::total_cmp);
    assert!(
        levels.len() >= 4 && levels[0] > -26.0 && levels[levels.len() - 1] - levels[0] < 3.0,
        "{levels:?}"
    );
}

#[test]
fn music_is_the_same_whatever_pieces_it_is_made_in() {
    let start = || Performance::new(&LIBRARY.pack().tracks["slingshot"], LIBRARY.pack());
    let mut performance = start();
    let pieces: Vec<_> = (0..200).flat_map(|_| performance.render(1_234)).collect();
    assert!(pieces == start().render(200 * 1_234));
}

#[test]
fn every_sound_is_audible_and_starts_and_ends_softly() {
    for (id, sound) in &LIBRARY.pack().sounds {
        let samples = render_sound(sound, LIBRARY.pack());
        let edges = peak(&[samples[0], samples[samples.len() - 1]]);
        assert!(peak(&samples) > 0.02 && edges < 0.01, "{id}");
    }
}

#[test]
fn peg_hits_climb_the_scale_of_the_music_pan_with_the_ball_and_start_again_each_shot() {
    let pack = LIBRARY.pack();
    for track in pack.tracks.values() {
        let (mut soundboard, mut now) = (Soundboard::default(), 0.0);
        soundboard.track = track.clone();
        let mut hear = |event: Event| {
            now += 5.0;
            let mut mixer = Mixer::default();
            mixer.play(soundboard.event(&event, 0.0..800.0, pack, now).unwrap());
            let (left, right): (Vec<f32>, Vec<f32>) = (0..8_000)
                .map(|_| mixer.next_frame(SAMPLE_RATE).into())
                .unzip::<_, _, _, _>();
            (pitch(&left), peak(&left) > 2.0 * peak(&right))
        };
        let hit = || Event::PegHit {
            peg: 0,
            at: vec2(20.0, 300.0),
            hits_left: 0,
            points: 10,
            star: false,
        };
        let heard: Vec<_> = (0..8).map(|_| hear(hit())).collect();
        for (degree, (semitones, on_the_left)) in (0..).zip(&heard) {
            assert_eq!(
                (semitones - heard[0].0, *on_the_left),
                (track.semitones(degree) as i32, true)
            );
        }
        assert_eq!((heard[0].0 - track.key.0 as i32) % 12, 0);
        hear(Event::Launch {
            angle: 0.0,
            at: Vec2::ZERO,
            volley: 0,
        });
        assert_eq!(hear(hit()), heard[0]);
    }
}

#[test]
fn neither_the_busiest_stage_nor_every_sound_at_once_clips() {
    let pack = LIBRARY.pack();
    let mut loudest = 0.0f32;
    let replay = Replay::read("", include_bytes!("replays/strike-06.replay")).unwrap();
    render_replay(&replay, pack, |frame| loudest = loudest.max(peak(&frame)));
    assert!((0.4..0.99).contains(&loudest), "{loudest}");

    let (mut soundboard, mut mixer) = (Soundboard::default(), Mixer::default());
    for tick in 0..240 {
        let plays = pack
            .sounds
            .keys()
            .filter_map(|id| soundboard.named(id, pack, f64::from(tick) / 100.0));
        plays.for_each(|play| mixer.play(play));
        assert!(
            (0..441).all(|_| peak(&mixer.next_frame(SAMPLE_RATE)) <= pegnova::audio::EFFECTS_ROOM)
        );
    }
}
