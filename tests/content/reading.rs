//! Files as people save them read like the clean file, and no file panics or hangs the game.

use pegnova::content::{Level, Library, Source};
use pegnova::math::Vec2;
use pegnova::replay::Script;
use pegnova::sim::{Button, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::common::*;

/// Its name holds what would be a comment, a number and a trailing comma outside a string.
const CLEAN: &str = r#"{"format": 1, "mode": "pegs", "name": "Étoile 星 // /* 5.0, ]", "balls": 5,
 "pegs": [{"at": [400, 300], "radius": 12.5, "score": 1000}, {"at": [300, 420], "hits": 2}],
 "buckets": [100, 500, 100]}"#;

/// JSON to put where something else was expected.
const ODD_VALUES: &[&str] = &[
    "0",
    "0.1",
    "1",
    "-1",
    "4999",
    "1e30",
    "null",
    "[]",
    "{}",
    "\"drone\"",
    "[0, 0]",
    "true",
];

fn read(bytes: impl Into<Vec<u8>>) -> Level {
    let library = LIBRARY
        .overlaid(&[Source::new("a.json", bytes)])
        .unwrap_or_else(|errors| panic!("{}", errors[0]));
    library.level("a").unwrap().clone()
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(byte_order).collect()
}

#[test]
fn every_forgiven_form_reads_like_the_clean_file() {
    let marked = format!("\u{feff}{CLEAN}");
    let commented = format!(
        "// a \"note\"\n/* and\n another */{}// the end",
        CLEAN.replace(",\n", ", // why ]\n")
    );
    let trailing_commas = CLEAN.replace("100]}", "100, /* more */ ],\n}");
    let decimals = CLEAN
        .replace(": 1,", ": 1.0,")
        .replace(": 5,", ": 5.00,")
        .replace("1000", "1.0e3");
    let with_schema = CLEAN.replacen('{', "{\"$schema\": \"level.schema.json\",", 1);
    let forms = [
        ("marked UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("marked UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("unmarked UTF-16", utf16(CLEAN, u16::to_le_bytes)),
        ("marked UTF-8", marked.into()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("comments", commented.into()),
        ("trailing commas", trailing_commas.into()),
        ("whole numbers as decimals", decimals.into()),
        ("an exponent", CLEAN.replace("1000", "1e3").into()),
        ("a `$schema` key", with_schema.into()),
    ];

    let clean = read(CLEAN);
    assert_eq!(clean.name(), "Étoile 星 // /* 5.0, ]");

    let as_text = |level: &Level| serde_json::to_string(level).unwrap();
    for (form, bytes) in forms {
        assert_eq!(as_text(&read(bytes)), as_text(&clean), "{form}");
    }
}

#[test]
fn an_input_file_holds_each_value_until_it_is_changed() {
    let text = r#"[
        {"tick": 0, "angle": 20, "hold": ["fire"]},
        {"tick": 5.0, "hold": []},
        {"tick": 60, "move": [1, 0]},
    ]"#;

    let mut playback = Script::read("in.json", text.as_bytes()).unwrap().play();

    assert_eq!(playback.command(0), hold(Button::Fire).aimed(20.0));
    assert_eq!(playback.command(4), hold(Button::Fire).aimed(20.0));
    assert_eq!(playback.command(59), idle().aimed(20.0));
    assert_eq!(playback.command(600), idle().aimed(20.0).moving(Vec2::X));
}

#[test]
fn an_overlay_replaces_what_has_the_same_id() {
    let pack = r#"{"format": 1, "enemies": {"skimmer": {"score": 7}}}"#;
    let sources = [
        Source::new("dir/classic-01.json", CLEAN),
        Source::new("p.json", pack),
    ];

    let library = LIBRARY.overlaid(&sources).unwrap();

    let board = library.level("classic-01").unwrap();
    assert!(board.name().starts_with("Étoile"));
    let stage = library.bundle("strike-01", None, &[]).unwrap();
    assert_eq!(stage.pack.enemies["skimmer"].score, 7);
}

/// The pointer of everything inside a value, and last its own.
fn pointers(value: &Value, pointer: &str) -> Vec<String> {
    let mut found = Vec::new();
    match value {
        Value::Object(keys) => {
            for (key, inner) in keys {
                found.extend(pointers(inner, &format!("{pointer}/{key}")));
            }
        }
        Value::Array(list) => {
            for (index, inner) in list.iter().enumerate() {
                found.extend(pointers(inner, &format!("{pointer}/{index}")));
            }
        }
        _ => {}
    }

    found.push(pointer.into());
    found
}

/// A copy of a file, with the JSON `odd` in each of these places.
fn with_odd_values(file: &Source, places: &[Index], odd: &str) -> Source {
    let mut value: Value = serde_json::from_slice(&file.bytes).unwrap();
    for place in places {
        let all = pointers(&value, "");
        let pointer: &String = place.get(&all);
        *value.pointer_mut(pointer).unwrap() = serde_json::from_str(odd).unwrap();
    }
    Source::new(&file.name, value.to_string())
}

/// Plays the start of the file's level or, if it is not a level, of the busiest stage.
fn play_a_while(library: &Library, file: &Source) -> Play {
    let is_level = library.level(file.id()).is_ok();
    let id = if is_level { file.id() } else { "strike-06" };

    let mut play = Play::new(&Setup::new(library.bundle(id, None, &[]).unwrap()));
    play.launch(20.0).run(5.0, hold(Button::Autofire));
    play
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_file_with_odd_values_gives_a_message_or_plays(
        file in select(Library::built_in_sources()),
        places in vec(any::<Index>(), 1..3),
        odd in select(ODD_VALUES),
    ) {
        let changed = with_odd_values(&file, &places, odd);

        match LIBRARY.overlaid(&[changed]) {
            Ok(library) => prop_assert!(play_a_while(&library, &file).game.tick() > 0),
            Err(errors) => {
                let error = &errors[0];
                prop_assert!(error.line.is_some(), "{}", error);
                prop_assert!(error.file == file.name, "{}", error);
            }
        }
    }

    #[test]
    fn damaged_bytes_give_a_message_or_load(
        start in 0..CLEAN.len(),
        cut in 0..4usize,
        noise in vec(any::<u8>(), 0..4),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        let end = (start + cut).min(bytes.len());
        bytes.splice(start..end, noise);

        if let Err(errors) = LIBRARY.overlaid(&[Source::new("a.json", bytes)]) {
            prop_assert!(errors[0].line.is_some());
            prop_assert!(!errors[0].message.is_empty());
        }
    }
}

#[test]
fn built_in_content_is_what_its_files_say_when_they_are_read_with_every_check() {
    let checked = Library::default()
        .overlaid(&Library::built_in_sources())
        .unwrap();
    let built_in = Library::built_in();

    assert!(built_in.pack() == checked.pack());
    assert!(built_in.level_ids().eq(checked.level_ids()));
    assert!(built_in.voyages().eq(checked.voyages()));
    for id in checked.level_ids() {
        assert!(
            built_in.level(id).unwrap() == checked.level(id).unwrap(),
            "{id}"
        );
    }
}
