//! The schemas and the manual's examples keep up with the code, and stored formats keep opening.

use std::fs;

use pegnova::content::{Source, schema};
use pegnova::replay::{Replay, Script};
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn the_published_schemas_are_current() {
    for kind in ["level", "rules", "pack", "input"] {
        let published: Value =
            serde_json::from_slice(&fs::read(format!("schemas/{kind}.schema.json")).unwrap())
                .unwrap();
        let current = schema(kind).unwrap_or_else(|| schemars::schema_for!(Script));
        assert!(
            published == serde_json::from_str::<Value>(&current.as_value().to_string()).unwrap(),
            "run `make schemas`"
        );
    }
}

/// An example is a whole file, or keys to lay over the simplest file of its page's kind.
#[test]
fn every_example_in_the_manual_loads() {
    let board = json!({"format": 1, "mode": "pegs", "pegs": [{"at": [400, 300]}]});
    let stage = json!({"format": 1, "mode": "shooter", "duration": 10});
    for (page, base, at_least) in [
        ("boards", board, 12),
        ("stages", stage, 6),
        ("powerups", json!({"format": 1}), 2),
        ("rules", json!({}), 1),
        ("sound", json!({}), 2),
        ("voyage", json!({}), 2),
    ] {
        let text = fs::read_to_string(format!("docs/{page}.md")).unwrap();
        let examples: Vec<&str> = text
            .split("```json\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
            .collect();
        assert!(examples.len() >= at_least, "docs/{page}.md");
        for example in examples {
            let whole = if example.starts_with('{') {
                example.to_owned()
            } else {
                format!("{{{example}}}")
            };
            let file = merged(
                base.clone(),
                serde_json::from_str(&whole).unwrap_or_else(|error| panic!("{error} in {example}")),
            );
            if let Err(errors) = LIBRARY.overlaid(&[Source::new("example.json", file.to_string())])
            {
                panic!("docs/{page}.md: {} in {example}", errors[0]);
            }
        }
    }
}

#[test]
fn the_format_1_fixtures_still_open_and_play() {
    let read = |name: &str| fs::read(format!("tests/fixtures/format-1/{name}")).unwrap();
    let sources = ["two-pegs.json", "range.json", "rules.json", "pack.json"]
        .map(|name| Source::new(name, read(name)));
    let library = LIBRARY.overlaid(&sources).unwrap();
    let setup = |id, preset| pegnova::sim::Setup::new(library.bundle(id, preset, &[]).unwrap());
    assert_eq!(
        Play::new(&setup("two-pegs", None))
            .turn(0.0)
            .numbers("peg_hit", "points")[0],
        10.0
    );
    let mut range = Play::new(&setup("range", Some("rules")));
    range.run(11.0, hold(pegnova::sim::Button::Fire));
    assert_eq!(
        (
            range.ledger().score(),
            range.ledger().power(),
            range.ledger().lives()
        ),
        (100, 0.5, 5)
    );
    assert!(
        Script::read("input", &read("input.json"))
            .unwrap()
            .play()
            .command(1)
            .holds(pegnova::sim::Button::Fire)
    );
    for name in ["board.replay", "stage.replay", "voyage.replay"] {
        let replay = Replay::read(name, &read(name)).unwrap();
        assert_eq!(replay.verify(), Ok(replay.end.clone()));
    }
}
