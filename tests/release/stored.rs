//! All that a player stored with the first release opens whole.

use std::collections::BTreeMap;
use std::fs;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use pegnova::bot::{Bot, BotKind};
use pegnova::content::Source;
use pegnova::editor::Draft;
use pegnova::replay::Replay;
use pegnova::save::Storage;
use pegnova::sim::Outcome;
use pegnova::sim::voyage::Choice;
use serde_json::{Value, json};

use crate::common::*;

const FOLDER: &str = "tests/fixtures/release-1";

/// The browser's storage, decoded as the page decodes it.
fn browser_storage() -> MemoryStorage {
    let text = fs::read_to_string(format!("{FOLDER}/browser-storage.json")).unwrap();
    let values: BTreeMap<String, String> = serde_json::from_str(&text).unwrap();

    let mut storage = MemoryStorage::default();
    for (key, text) in values {
        let key = key.strip_prefix("pegnova/").unwrap();
        let bytes = if key.ends_with(".json") {
            text.into_bytes()
        } else {
            BASE64.decode(text).unwrap()
        };
        storage.set(key, &bytes).unwrap();
    }
    storage
}

fn stored_json(storage: &MemoryStorage, key: &str) -> Value {
    serde_json::from_slice(&storage.get(key).unwrap().unwrap()).unwrap()
}

#[test]
fn every_released_replay_verifies_to_its_recorded_end() {
    let files: Vec<_> = fs::read_dir(format!("{FOLDER}/replays")).unwrap().collect();
    assert_eq!(files.len(), 37);

    for file in files {
        let path = file.unwrap().path();
        let replay = Replay::read("released", &fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            replay.verify(),
            Ok(replay.end.clone()),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_record_and_option_is_kept() {
    let storage = browser_storage();
    let released = stored_json(&storage, "save.json");

    let mut store = storage.open();
    assert_eq!(store.take_notices(), [""; 0]);

    // A later version may add keys, so laying the released ones over it must change nothing.
    let opened: Value = serde_json::from_slice(&store.save.to_bytes()).unwrap();
    for part in ["progress", "settings"] {
        assert_eq!(
            merged(opened[part].clone(), released[part].clone()),
            opened[part]
        );
    }
}

#[test]
fn the_kept_replays_are_listed_and_verify() {
    let store = browser_storage().open();
    assert_eq!(store.replays().len(), 3);

    for (_, key) in store.replays() {
        let replay = store.replay(&key).unwrap();
        assert_eq!(replay.verify(), Ok(replay.end.clone()), "{key}");
    }
}

#[test]
fn the_draft_opens_and_plays() {
    let storage = browser_storage();
    let [(id, bytes)] = &storage.open().drafts()[..] else {
        panic!("expected one draft");
    };

    let draft = Draft::import(&Source::new(format!("{id}.json"), bytes.clone()), &LIBRARY).unwrap();
    assert_eq!(draft.name(), "Paper Kite");
    assert_eq!(draft.value, stored_json(&storage, "my-6b2fae6f.json"));
    assert_eq!(Play::new(&setup_of(&draft.value)).board().pegs_left(), 8);
}

#[test]
fn the_paused_voyage_resumes_where_it_was_left() {
    let storage = browser_storage();
    let stored = Replay::read("voyage", &storage.get("voyage.run").unwrap().unwrap()).unwrap();

    let resumed = resumed(&storage.open().voyages()[0].replay)
        .unwrap()
        .game()
        .summary();
    assert_eq!(resumed, stored.end);
    assert_eq!(json!([resumed.stops, resumed.score]), json!([1, 6_540]));
}

#[test]
fn the_paused_voyage_finishes_under_its_own_rules() {
    let saved = browser_storage().open().voyages().remove(0);
    let mut run = resumed(&saved.replay).unwrap();
    let mut bot = Bot::of_kind(BotKind::Expert, 0);

    while !run.is_over() {
        run.step(bot.command(run.game()));
        assert!(
            !run.game()
                .voyage()
                .unwrap()
                .choices()
                .contains(&Choice::Pass)
        );
    }

    let voyage = run.game().voyage().unwrap();
    assert_ne!(voyage.outcome(), Outcome::Running);
    assert!(
        voyage.journey().route.len() > 3,
        "it gets past the first boss"
    );
    assert_eq!((voyage.map().len(), voyage.build().slots), (13, None));
    assert!(run.replay().verify().is_ok());
}
