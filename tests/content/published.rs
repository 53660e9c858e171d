//! The schemas and the manual's examples keep up with the code, and stored formats keep opening.

use std::fs;

use pegnova::content::Library;
use pegnova::content::{Source, schema};
use pegnova::replay::{Replay, Script};
use pegnova::sim::{Button, Setup};
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn the_published_schemas_are_current() {
    for kind in ["level", "rules", "pack", "input"] {
        let bytes = fs::read(format!("schemas/{kind}.schema.json")).unwrap();
        let published: Value = serde_json::from_slice(&bytes).unwrap();

        // This goes through text too, so that its numbers are read as the file's are.
        let generated = schema(kind).unwrap_or_else(|| schemars::schema_for!(Script));
        let current: Value = serde_json::from_str(&generated.as_value().to_string()).unwrap();

        assert!(published == current, "run `make schemas`");
    }
}

/// The text of each block of JSON on a page of Markdown.
fn json_blocks(page: &str) -> Vec<&str> {
    page.split("```json\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect()
}

/// Reads an object, or keys without the braces around them.
fn parse_example(example: &str) -> Value {
    let object = if example.starts_with('{') {
        example.to_owned()
    } else {
        format!("{{{example}}}")
    };
    serde_json::from_str(&object).unwrap_or_else(|error| panic!("{error} in {example}"))
}

/// An example is a whole file, or keys to lay over the simplest file of its page's kind.
#[test]
fn every_example_in_the_manual_loads() {
    let board = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [400, 300]}]});
    let stage = json!({"format": 1, "mode": "shooter", "duration": 10});

    for (page, base, fewest_examples) in [
        ("boards", board, 12),
        ("stages", stage, 6),
        ("goals", json!({}), 1),
        ("powerups", json!({"format": 1}), 2),
        ("rules", json!({}), 1),
        ("sound", json!({}), 2),
        ("voyage", json!({}), 2),
    ] {
        let path = format!("docs/{page}.md");
        let text = fs::read_to_string(&path).unwrap();
        let examples = json_blocks(&text);
        assert!(examples.len() >= fewest_examples, "{path}");

        for example in examples {
            let file = merged(base.clone(), parse_example(example));
            let source = Source::new("example.json", file.to_string());
            if let Err(errors) = LIBRARY.overlaid(&[source]) {
                panic!("{path}: {} in {example}", errors[0]);
            }
        }
    }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/format-1/{name}")).unwrap()
}

#[test]
fn the_format_1_fixtures_still_open_and_play() {
    let names = ["two-pegs.json", "range.json", "rules.json", "pack.json"];
    let sources = names.map(|name| Source::new(name, fixture(name)));
    let library = LIBRARY.overlaid(&sources).unwrap();
    let setup = |id, preset| Setup::new(library.bundle(id, preset, &[]).unwrap());

    let mut board = Play::new(&setup("two-pegs", None));
    board.turn(0.0);
    assert_eq!(board.numbers("peg_hit", "points")[0], 10.0);

    let mut range = Play::new(&setup("range", Some("rules")));
    range.run(11.0, hold(Button::Fire));
    assert_eq!(range.ledger().score(), 100);
    assert_eq!(range.ledger().power(), 0.5);
    assert_eq!(range.ledger().lives(), 5);

    let script = Script::read("input", &fixture("input.json")).unwrap();
    assert!(script.play().command(1).holds(Button::Fire));

    for name in ["board.replay", "stage.replay", "voyage.replay"] {
        let replay = Replay::read(name, &fixture(name)).unwrap();
        assert_eq!(replay.verify(), Ok(replay.end.clone()));
    }
}

#[test]
fn built_in_content_is_the_same_read_late_as_read_from_its_files() {
    let late = Library::built_in();
    let from_files = Library::default()
        .overlaid(&Library::built_in_sources())
        .unwrap();
    assert!(late.pack() == from_files.pack());
    assert!(late.level_ids().eq(from_files.level_ids()));

    for id in late.level_ids() {
        let [own, other] = [&late, &from_files].map(|library| library.listing(id).unwrap());
        assert_eq!((&own.name, own.mode), (&other.name, other.mode));
        assert!(late.level(id) == from_files.level(id), "{id}");
    }
}
