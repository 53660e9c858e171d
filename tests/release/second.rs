//! What the second release added: its files, and its part of the interface. Add to this file, and
//! never change it to make it pass.

use std::fs;

use pegnova::bot::{Bot, BotKind, Rating};
use pegnova::content::{Source, archive};
use pegnova::editor::Projects;
use pegnova::replay::{Recording, Replay};
use pegnova::save::Storage;
use pegnova::sim::{Event, Game, Setup, Summary};
use serde_json::{Value, json};

use crate::common::*;

fn fixture(path: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/{path}")).unwrap()
}

#[test]
fn a_logbook_and_every_new_option_are_kept() {
    let bytes = fixture("format-2/logbook-save.json");
    let mut storage = MemoryStorage::default();
    storage.set("save.json", &bytes).unwrap();

    let mut store = storage.open();
    assert_eq!(store.take_notices(), [""; 0]);

    let opened: Value = serde_json::from_slice(&store.save.to_bytes()).unwrap();
    let stored: Value = serde_json::from_slice(&bytes).unwrap();
    for part in ["progress", "logbook", "settings"] {
        assert_eq!(
            merged(opened[part].clone(), stored[part].clone()),
            opened[part]
        );
    }
}

#[test]
fn replays_keep_their_marks_and_verify() {
    let rankings = [
        ("slowed", Value::Null),
        ("daily", json!({"daily": 20_261_225})),
        ("draft", json!({"version": 0x1234_5678})),
        ("unranked", json!("unranked")),
    ];

    for (name, ranking) in rankings {
        let replay = Replay::read(name, &fixture(&format!("format-2/{name}.replay"))).unwrap();
        assert_eq!(replay.verify(), Ok(replay.end.clone()));
        assert!(replay.slowed);
        assert_eq!(json!(replay)["ranking"], ranking);
    }
}

#[test]
fn a_project_opens_from_its_files_in_storage() {
    let zip = Source::new("project.zip", fixture("format-1/project.zip"));
    let mut storage = MemoryStorage::default();
    for file in archive::unpack(&zip).unwrap() {
        storage
            .set(&format!("game-1/{}", file.name), &file.bytes)
            .unwrap();
    }

    let mut projects = Projects::new(Box::new(storage));
    assert_eq!(projects.list()[0].title, "Moth Patrol");
    projects.open("game-1").unwrap();
    assert!(projects.project().unwrap().first_fault().is_none());
}

#[test]
fn a_program_picks_a_ship_and_a_kind_of_bot() {
    let mut bundle = LIBRARY.bundle("classic-01", None, &[]).unwrap();
    LIBRARY.choose_ship(&mut bundle, "lance").unwrap();
    let setup = Setup::new(bundle);

    let kind: BotKind = "expert".parse().unwrap();
    assert_eq!((kind, kind.name()), (BotKind::Expert, "expert"));

    let mut game = Game::new(&setup);
    let mut bot = Bot::of_kind(kind, setup.seed);
    let mut launches = 0;
    while launches == 0 {
        let events = game.step(bot.command(&game));
        launches += events
            .iter()
            .filter(|it| matches!(it, Event::Launch { .. }))
            .count();
    }

    let recording: Recording = kind.play(setup.clone());
    let Summary {
        score,
        scores,
        winner,
        ..
    } = recording.game().summary();
    assert_eq!((scores.is_none(), winner), (true, None::<usize>));

    let rating: Rating = kind.rate(&setup, 1, |_| {});
    assert_eq!(rating.median_score, score);
}
