//! Files as people save them read like the clean file, and no file panics or hangs the game.

use pegnova::content::{Level, Source};
use pegnova::replay::Script;
use pegnova::sim::{Button, Setup};
use proptest::prelude::*;
use serde_json::Value;

use crate::common::*;

const CLEAN: &str = r#"{"format": 1, "mode": "pegs", "name": "Étoile 星 // /* 5.0, ]", "balls": 5,
 "pegs": [{"at": [400, 300], "radius": 12.5, "score": 1000}, {"at": [300, 420], "hits": 2}],
 "buckets": [100, 500, 100]}"#;

fn read(bytes: impl Into<Vec<u8>>) -> Level {
    let library = LIBRARY
        .overlaid(&[Source::new("a.json", bytes)])
        .unwrap_or_else(|errors| panic!("{}", errors[0]));
    library.level("a").unwrap().clone()
}

#[test]
fn every_forgiven_form_reads_like_the_clean_file() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 10] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        format!(
            "// a \"note\"\n/* and\n another */{}// the end",
            CLEAN.replace(",\n", ", // why ]\n")
        )
        .into(),
        CLEAN.replace("100]}", "100, /* more */ ],\n}").into(),
        CLEAN
            .replace(": 1,", ": 1.0,")
            .replace(": 5,", ": 5.00,")
            .replace("1000", "1.0e3")
            .into(),
        CLEAN.replace("1000", "1e3").into(),
        CLEAN
            .replacen('{', "{\"$schema\": \"level.schema.json\",", 1)
            .into(),
    ];
    let plain = |level: Level| serde_json::to_string(&level).unwrap();
    assert_eq!(read(CLEAN).name(), "Étoile 星 // /* 5.0, ]");
    for (index, variant) in variants.into_iter().enumerate() {
        assert_eq!(plain(read(variant)), plain(read(CLEAN)), "variant {index}");
    }
}

#[test]
fn an_input_file_holds_each_value_until_it_is_changed() {
    let text = r#"[{"tick": 0, "angle": 20, "hold": ["fire"]}, {"tick": 5.0, "hold": []}, {"tick": 60, "move": [1, 0]},]"#;
    let mut playback = Script::read("in.json", text.as_bytes()).unwrap().play();
    assert_eq!(
        [0, 4].map(|tick| playback.command(tick)),
        [hold(Button::Fire).aimed(20.0); 2]
    );
    assert_eq!(playback.command(59), idle().aimed(20.0));
    assert_eq!(
        playback.command(600),
        idle().aimed(20.0).moving(pegnova::math::Vec2::X)
    );
}

#[test]
fn an_overlay_replaces_what_has_the_same_id() {
    let sources = [
        Source::new("dir/classic-01.json", CLEAN),
        Source::new(
            "p.json",
            r#"{"format": 1, "enemies": {"drone": {"score": 7}}}"#,
        ),
    ];
    let library = LIBRARY.overlaid(&sources).unwrap();
    assert!(
        library
            .level("classic-01")
            .unwrap()
            .name()
            .starts_with("Étoile")
    );
    assert_eq!(
        library.bundle("strike-01", None, &[]).unwrap().pack.enemies["drone"].score,
        7
    );
}

fn pointers(value: &Value, prefix: String, found: &mut Vec<String>) {
    match value {
        Value::Object(keys) => keys
            .iter()
            .for_each(|(key, inner)| pointers(inner, format!("{prefix}/{key}"), found)),
        Value::Array(list) => list
            .iter()
            .enumerate()
            .for_each(|(index, inner)| pointers(inner, format!("{prefix}/{index}"), found)),
        _ => {}
    }
    found.push(prefix);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_file_with_odd_values_gives_a_message_or_plays(
        file in prop::sample::select(pegnova::content::Library::built_in_sources()),
        places in prop::collection::vec(any::<prop::sample::Index>(), 1..3),
        odd in prop::sample::select(vec!["0", "0.1", "1", "-1", "4999", "1e30", "null", "[]", "{}", "\"drone\"", "[0, 0]", "true"]),
    ) {
        let mut value: Value = serde_json::from_slice(&file.bytes).unwrap();
        for place in places {
            let mut found = Vec::new();
            pointers(&value, String::new(), &mut found);
            *value.pointer_mut(place.get::<String>(&found)).unwrap() = serde_json::from_str(odd).unwrap();
        }
        match LIBRARY.overlaid(&[Source::new(&file.name, value.to_string())]) {
            Err(errors) => prop_assert!(errors[0].line.is_some() && errors[0].file == file.name, "{}", errors[0]),
            Ok(library) => {
                let id = if library.level(file.id()).is_ok() { file.id() } else { "strike-06" };
                let mut play = Play::new(&Setup::new(library.bundle(id, None, &[]).unwrap()));
                prop_assert!(play.launch(20.0).run(5.0, hold(Button::Autofire)).game.tick() > 0);
            }
        }
    }

    #[test]
    fn damaged_bytes_give_a_message_or_load(at in 0..CLEAN.len(), cut in 0..4usize, noise in prop::collection::vec(any::<u8>(), 0..4)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(bytes.len()), noise);
        if let Err(errors) = LIBRARY.overlaid(&[Source::new("a.json", bytes)]) {
            prop_assert!(errors[0].line.is_some() && !errors[0].message.is_empty());
        }
    }
}
