//! Damaged pictures, recordings, BulletML and zips give a message, or work.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pegnova::audio::{Clips, Performance};
use pegnova::content::media::MediaFile;
use pegnova::content::{Library, Source, archive};
use pegnova::editor::{Project, Review};
use pegnova::media::{Decoded, Sampling, decode};
use pegnova::sim::{Command, Difficulty, Rng};

use crate::bulletml::game_of;
use crate::damage::mutated;
use crate::media::{PICTURES, RECORDINGS, sample};

const PATTERN: &str = include_str!("../fixtures/format-1/pattern.xml");
const PROJECT: &[u8] = include_bytes!("../fixtures/format-1/project.zip");
const ODD_EXPRESSIONS: [&str; 9] = [
    "0",
    "-1",
    "999999",
    "1/0",
    "$9",
    "$rand*9999",
    "",
    "-999999*999999",
    "0.0001",
];

fn index_below(count: usize, rng: &mut Rng) -> usize {
    rng.bits() as usize % count
}

/// A header holds most of what a decoder trusts.
fn damaged_media(name: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample(name);
    if rng.unit() < 0.4 {
        return mutated(&bytes, rng);
    }
    let at = index_below(80, rng);
    bytes[at] = [0, 1, 0x7f, 0xff][index_below(4, rng)];
    bytes
}

fn try_media(name: &str, rng: &mut Rng) -> bool {
    match decode(&MediaFile::new(name, damaged_media(name, rng)).unwrap()) {
        Ok(Decoded::Picture(picture)) => {
            let sampling = Sampling {
                corner: [0, 0],
                part_size: [picture.width, picture.height],
                wanted_size: [40, 7],
            };
            assert_eq!(picture.resampled(sampling).len(), 280);
        }
        Ok(Decoded::Clip(clip)) => {
            let track = serde_json::from_str(r#"{"file": "a.wav", "loop_start": 0.1}"#).unwrap();
            let clips = Clips::from([("a.wav".into(), clip)]);
            let frames = Performance::with_clips(&track, Library::stock().pack(), &clips)
                .unwrap()
                .render(20_000);
            assert!(frames.iter().flatten().all(|sample| sample.abs() < 1.0));
        }
        Err(_) => return false,
    }
    true
}

/// Most often, it is still well-formed, and says something wild.
fn try_pattern(rng: &mut Rng) -> bool {
    let mut lines: Vec<String> = PATTERN.lines().map(String::from).collect();
    for _ in 0..3 {
        let index = index_below(lines.len(), rng);
        if let Some((opening, rest)) = lines[index].split_once('>')
            && let Some((_, closing)) = rest.split_once("</")
        {
            lines[index] = format!(
                "{opening}>{}</{closing}",
                ODD_EXPRESSIONS[index_below(ODD_EXPRESSIONS.len(), rng)]
            );
        }
    }
    let text = lines.concat();
    let bytes = if rng.unit() < 0.3 {
        mutated(text.as_bytes(), rng)
    } else {
        text.into()
    };

    let Ok(mut game) = game_of(&bytes, Difficulty::Hard) else {
        return false;
    };
    for _ in 0..150 {
        game.step(Command::default());
    }
    assert!(
        game.stage()
            .unwrap()
            .bullets()
            .iter()
            .all(|bullet| bullet.at.is_finite())
    );
    true
}

fn try_project(rng: &mut Rng) -> bool {
    let mut zip = Source::new("project.zip", mutated(PROJECT, rng));
    if rng.unit() < 0.8 {
        let mut files = archive::unpack(&Source::new("project.zip", PROJECT)).unwrap();
        let index = index_below(files.len(), rng);
        files[index].bytes = mutated(&files[index].bytes, rng);
        zip.bytes = archive::pack(&files);
    }

    let Ok(mut project) = Project::from_zip(&zip, "game-1") else {
        return false;
    };
    let pieces: Vec<_> = project.pieces().cloned().collect();
    for piece in pieces.iter().filter(|piece| project.is_faulty(piece)) {
        Review::new(&piece.draft, &piece.id, project.library());
    }
    let _ = project.rename(pieces[index_below(pieces.len(), rng)].path(), "Another");
    project.first_fault().is_none()
}

fn fuzz(seeds: Range<u64>) {
    let mut accepted = [0; 4];
    let mut failures = Vec::new();

    for seed in seeds {
        let rng = &mut Rng::new(seed);
        let target = seed as usize % accepted.len();
        let case = || match target {
            0 => try_media(PICTURES[index_below(PICTURES.len(), rng)], rng),
            1 => try_media(RECORDINGS[index_below(RECORDINGS.len(), rng)], rng),
            2 => try_pattern(rng),
            _ => try_project(rng),
        };
        match catch_unwind(AssertUnwindSafe(case)) {
            Ok(was_accepted) => accepted[target] += u32::from(was_accepted),
            Err(_) => failures.push(seed),
        }
    }

    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
    println!("these pictures, recordings, patterns and projects were accepted: {accepted:?}");
    assert!(
        accepted.iter().all(|count| *count > 0),
        "the mutations should get past the readers too: {accepted:?}"
    );
}

#[test]
fn damaged_media_patterns_and_zips_give_a_message_or_work() {
    fuzz(0..300);
}

#[test]
#[ignore = "takes minutes; `make test-full` runs it"]
fn damaged_media_patterns_and_zips_give_a_message_or_work_over_a_long_run() {
    fuzz(300..6_000);
}
