//! An author's pictures and recordings, as people save them. Every picture in `fixtures/media` is
//! red on the left and blue on the right, and every recording is a tone of 440 Hz at half of full scale.

use std::fs;
use std::sync::Arc;

use pegnova::audio::{Clips, Performance, SAMPLE_RATE, render_sound};
use pegnova::content::media::{MAX_MEDIA_BYTES, MediaFile};
use pegnova::content::{Library, Source};
use pegnova::media::{Clip, Decoded, Picture, Sampling, decode};
use pegnova::sim::{Command, Game, Setup};
use serde_json::{Value, json};

use crate::common::stage_json;

pub const PICTURES: [&str; 6] = [
    "palette.png",
    "16-bit.png",
    "interlaced.png",
    "progressive.jpg",
    "cmyk.jpg",
    "turned.jpg",
];
pub const RECORDINGS: [&str; 5] = [
    "8-bit-8k.wav",
    "24-bit-96k.wav",
    "float-22k.wav",
    "vorbis.ogg",
    "tagged.mp3",
];

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/tests/fixtures/media/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn decoded(name: &str, bytes: Vec<u8>) -> Result<Decoded, String> {
    decode(&MediaFile::new(name, bytes).unwrap())
}

fn library_with(mut pack: Value, files: &[Source]) -> Result<Library, String> {
    pack["format"] = 1.into();
    let sources = [files, &[Source::new("pack.json", pack.to_string())]].concat();
    Library::stock()
        .overlaid(&sources)
        .map_err(|errors| errors[0].to_string())
}

fn sprite_of(image: &str, files: &[Source]) -> Result<Library, String> {
    library_with(json!({"sprites": {"hero": {"image": image}}}), files)
}

/// How often it rises through 0 in a second, and its peak.
fn pitch_and_peak(samples: &[f32]) -> (f32, f32) {
    let is_rising = |index: &usize| samples[*index] <= 0.0 && samples[index + 1] > 0.0;
    let rises: Vec<usize> = (0..samples.len() - 1).filter(is_rising).collect();
    let cycle = (rises[rises.len() - 1] - rises[0]) as f32 / (rises.len() - 1) as f32;
    (
        SAMPLE_RATE as f32 / cycle,
        samples.iter().copied().fold(0.0, f32::max),
    )
}

#[test]
fn every_way_of_saving_a_picture_gives_the_same_pixels() {
    for name in PICTURES {
        let picture = decoded(name, sample(name)).unwrap().picture().unwrap();
        assert_eq!([picture.width, picture.height], [32, 16], "{name}");

        for (index, expected) in [(4, [255, 0, 0, 255]), (15 * 32 + 28, [0, 0, 255, 255])] {
            let found = picture.pixels[index];
            assert!(
                found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 12),
                "{name}: {found:?}"
            );
        }
    }
}

#[test]
fn every_way_of_saving_a_recording_keeps_its_pitch_and_its_level() {
    for name in RECORDINGS {
        let clip = decoded(name, sample(name)).unwrap().clip().unwrap();
        let length = (clip.seconds() * f64::from(SAMPLE_RATE)) as usize;
        let right_side = |index: usize| clip.at(index as f64 / f64::from(SAMPLE_RATE))[1];
        let middle: Vec<f32> = (length / 4..length * 3 / 4).map(right_side).collect();

        let (pitch, peak) = pitch_and_peak(&middle);
        assert!(
            (pitch - 440.0).abs() < 3.0 && (peak - 0.5).abs() < 0.05,
            "{name}: {pitch} Hz at {peak}"
        );
    }
}

#[test]
fn a_name_finds_its_file_whatever_its_case_its_accents_or_its_folder() {
    let files = [Source::new(
        "Art/Mon He\u{301}ros.PNG",
        sample("palette.png"),
    )];
    for name in [
        "Mon Héros.png",
        "art/mon héros.png",
        "Art\\Mon Héros.PNG",
        "./Art/Mon He\u{301}ros.PNG",
    ] {
        assert!(sprite_of(name, &files).is_ok(), "{name}");
    }
    assert!(
        sprite_of("Héros.png", &files)
            .unwrap_err()
            .contains("unknown file `Héros.png`")
    );
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_its_key() {
    let mut huge = sample("palette.png");
    huge[16..20].copy_from_slice(&30_000_u32.to_be_bytes());

    for (bytes, cause) in [
        (huge, "it is 30000×16 pixels, and the limit is 4096"),
        (
            vec![0; MAX_MEDIA_BYTES + 1],
            "it is over the limit of 16 MB",
        ),
        (b"GIF89a".to_vec(), "it is not a PNG or JPEG picture"),
        (Vec::new(), "it is empty"),
    ] {
        let error = sprite_of("hero.png", &[Source::new("hero.png", bytes)]).unwrap_err();
        assert!(
            error.contains(&format!(
                "pack.json:1: sprites.hero.image: cannot use `hero.png`: {cause}"
            )),
            "{error}"
        );
    }
    assert!(
        sprite_of("hero.png", &[])
            .unwrap_err()
            .contains("the file `hero.png` is missing")
    );
    assert!(
        sprite_of("hero.wav", &[])
            .unwrap_err()
            .contains("expected the name of a PNG or JPEG")
    );

    let cut_short = sample("16-bit.png")[..70].to_vec();
    assert!(decoded("a.png", cut_short).is_err_and(|reason| reason.contains("damaged")));
    assert!(
        decoded("a.mp3", b"not music".to_vec()).is_err_and(|reason| reason.contains("damaged"))
    );
}

#[test]
fn a_path_never_leaves_its_project() {
    for path in [
        "../hero.png",
        "art/../../hero.png",
        "/etc/hero.png",
        "C:\\hero.png",
        "..\\hero.png",
        "file:hero.png",
    ] {
        let error = sprite_of(path, &[Source::new(path, sample("palette.png"))]).unwrap_err();
        assert!(
            error.contains("a path cannot leave its project"),
            "{path}: {error}"
        );
    }
}

#[test]
fn a_track_plays_its_opening_once_and_then_its_loop() {
    let pack = json!({"tracks": {"tune": {"file": "tune.wav", "loop_start": 1, "loop_end": 3}}});
    let library = library_with(pack, &[Source::new("tune.wav", sample("8-bit-8k.wav"))]).unwrap();

    // Each second of this has its number as its level.
    let frames = (0..400).map(|index| [1_000 * (index / 100); 2]).collect();
    let clips = Clips::from([("tune.wav".into(), Arc::new(Clip { rate: 100, frames }))]);
    let mut performance =
        Performance::with_clips(&library.pack().tracks["tune"], library.pack(), &clips).unwrap();
    performance.keeps_looping = true;

    let middles: Vec<f32> = (0..7)
        .map(|_| performance.render(SAMPLE_RATE as usize)[20_000][0])
        .collect();
    let seconds: Vec<f32> = middles
        .iter()
        .map(|level| (level / middles[1]).round())
        .collect();
    assert_eq!(seconds, [0.0, 1.0, 2.0, 1.0, 2.0, 1.0, 2.0]);
}

#[test]
fn a_sound_from_a_file_is_brought_to_its_level() {
    let pack = json!({"sounds": {"shot": {"file": "pew.ogg", "level": 0.5}}});
    let library = library_with(pack, &[Source::new("pew.ogg", sample("vorbis.ogg"))]).unwrap();
    let clips = Clips::from([(
        "pew.ogg".into(),
        decoded("pew.ogg", sample("vorbis.ogg"))
            .unwrap()
            .clip()
            .unwrap(),
    )]);

    let samples = render_sound(&library.pack().sounds["shot"], library.pack(), &clips);
    let (pitch, peak) = pitch_and_peak(&samples[2_000..8_000]);
    assert!(
        (pitch - 440.0).abs() < 3.0 && (peak - 0.28).abs() < 0.02,
        "{pitch} Hz at {peak}"
    );
}

#[test]
fn shrinking_takes_no_colour_from_clear_pixels_and_enlarging_keeps_edges() {
    let picture = Picture {
        width: 2,
        height: 1,
        pixels: vec![[200, 0, 0, 255], [0, 255, 0, 0]],
    };
    let at_width = |width| {
        picture.resampled(Sampling {
            corner: [0, 0],
            part_size: [2, 1],
            wanted_size: [width, 1],
        })
    };

    assert_eq!(at_width(1), [[100, 0, 0, 127]]);
    assert_eq!(
        at_width(4),
        [[200, 0, 0, 255], [200, 0, 0, 255], [0; 4], [0; 4]]
    );
}

#[test]
fn media_never_changes_the_simulation() {
    let hash_with = |sprites: Value| {
        let timeline = json!([{"time": 0, "enemy": "drone", "at": [270, 20], "formation": "file"}]);
        let stage = Source::new(
            "stage.json",
            stage_json(json!({"timeline": timeline})).to_string(),
        );
        let files = [stage, Source::new("a.png", sample("palette.png"))];
        let library = library_with(json!({"sprites": sprites}), &files).unwrap();

        let mut game = Game::new(&Setup::new(library.bundle("stage", None, &[]).unwrap()));
        for _ in 0..600 {
            game.step(Command::default().with(pegnova::sim::Button::Autofire));
        }
        (game.hash(), game.player().tally.kills)
    };

    let with_picture = hash_with(json!({"drone": {"image": "a.png", "scale": 8}}));
    assert_eq!(with_picture, hash_with(json!({})));
    assert!(with_picture.1 > 0);
}
