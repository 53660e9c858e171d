//! Damaged files, codes, saves, drafts and replays give a message or work. None panics, hangs or is lost.

use pegnova::content::share_code;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use pegnova::content::{Library, Source};
use pegnova::editor::{Draft, History, Preview, Review};
use pegnova::replay::{Recording, Replay};
use pegnova::save::{SaveStore, Storage};
use pegnova::sim::{Button, Game, Rng, Setup};
use serde_json::{Value, json};

use crate::common::*;
use crate::monkey::{self, any};

fn pointers(value: &Value, pointer: String, found: &mut Vec<String>) {
    // Long lists would otherwise take nearly all of the mutations.
    match value {
        Value::Array(list) => list
            .iter()
            .take(12)
            .enumerate()
            .for_each(|(index, it)| pointers(it, format!("{pointer}/{index}"), found)),
        Value::Object(keys) => keys
            .iter()
            .for_each(|(key, it)| pointers(it, format!("{pointer}/{key}"), found)),
        _ => {}
    }
    found.push(pointer);
}

/// Damages the bytes or, more often, leaves good JSON that says something else.
fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let (mut bytes, at) = (bytes.to_vec(), rng.bits() as usize % bytes.len());
    if let Some(mut value) = serde_json::from_slice::<Value>(&bytes)
        .ok()
        .filter(|_| rng.unit() < 0.85)
    {
        let odd = json!([null, true, "", "drone", [], {}, [[]], [0, 0], [{}], "1/0"]);
        let numbers = json!([
            0,
            0,
            1,
            2,
            -1,
            0.02,
            0.1,
            0.5,
            99,
            200,
            360,
            1500,
            5000,
            20000,
            -20000,
            1e9,
            1e30,
            u32::MAX,
            u64::MAX
        ]);
        for _ in 0..1 + rng.bits() % 3 {
            let mut all = Vec::new();
            pointers(&value, String::new(), &mut all);
            let other = value
                .pointer(any(rng, &all).unwrap())
                .cloned()
                .unwrap_or_default();
            let Some(place) = value.pointer_mut(any(rng, &all).unwrap()) else {
                continue;
            };
            *place = match (&*place, rng.unit()) {
                (Value::Number(_), ..0.9) => any(rng, numbers.as_array().unwrap()).unwrap().clone(),
                (Value::Bool(on), ..0.9) => json!(!on),
                (Value::Array(list), ..0.5) => list
                    .iter()
                    .chain(list)
                    .filter(|_| rng.unit() < 0.5)
                    .cloned()
                    .collect(),
                (Value::Object(keys), ..0.6) => Value::Object(
                    keys.clone()
                        .into_iter()
                        .filter(|_| rng.unit() < 0.8)
                        .collect(),
                ),
                (_, ..0.8) => other,
                _ => any(rng, odd.as_array().unwrap()).unwrap().clone(),
            };
        }
        return value.to_string().into();
    }
    match rng.bits() % 4 {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.bits() as u8,
        2 => drop(bytes.drain(at..(at + 9).min(bytes.len()))),
        _ => drop(
            bytes.splice(
                at..at,
                any(rng, &["\"", "{", "]", "/*", "\\", "\u{feff}", "-", "é"])
                    .unwrap()
                    .bytes(),
            ),
        ),
    }
    bytes
}

fn play_a_while(mut game: Game) {
    for tick in 0..360 {
        game.step(
            idle()
                .holding(Button::Fire, tick % 40 < 20)
                .holding(Button::Bomb, tick == 200)
                .choosing(0),
        );
    }
}

/// Returns whether it was accepted.
fn try_file(source: &Source, rng: &mut Rng) -> bool {
    if let Ok(draft) = Draft::read(source) {
        let (review, mut history) = (
            Review::new(&draft, "it", &LIBRARY),
            History::new(draft.clone()),
        );
        review
            .sketch
            .iter()
            .for_each(|setup| assert!(Preview::default().at(setup, 60).tick() > 0));
        (0..4).for_each(|_| monkey::edit(&mut history, &review.pack, rng));
        (0..4).for_each(|_| history.undo());
        assert_eq!(history.draft(), &draft);
        assert!(draft.portable(&LIBRARY, &LIBRARY).is_err() || review.library.is_ok());
    }
    match LIBRARY.overlaid(std::slice::from_ref(source)) {
        Ok(library) => {
            let id = if library.level(source.id()).is_ok() {
                source.id()
            } else {
                *any(rng, &level_ids("")).unwrap()
            };
            let preset = library
                .pack()
                .presets
                .contains_key(source.id())
                .then_some(source.id());
            let held = vec![
                any(rng, &library.pack().powerups.keys().collect::<Vec<_>>())
                    .unwrap()
                    .to_string(),
            ];
            let setup = Setup::new(library.bundle(id, preset, &held).unwrap());
            play_a_while(Game::new(&Setup {
                powerups: Some(held),
                ..setup
            }));
            true
        }
        Err(errors) => {
            assert!(
                errors
                    .iter()
                    .all(|error| !error.message.is_empty() && !error.file.is_empty()),
                "{errors:?}"
            );
            false
        }
    }
}

fn try_replay(bytes: &[u8]) -> bool {
    let Ok(mut replay) =
        Replay::read("it", bytes).inspect_err(|error| assert!(!error.message.is_empty()))
    else {
        return false;
    };
    play_a_while(Game::new(&replay.setup));
    replay.end.tick = replay.end.tick.min(20_000);
    let _ = replay.verify();
    Recording::resume(replay)
        .into_iter()
        .for_each(|recording| play_a_while(recording.game().clone()));
    true
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.borrow_mut().insert(key.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn list(&self) -> Vec<(String, usize)> {
        self.0
            .borrow()
            .iter()
            .map(|(key, bytes)| (key.clone(), bytes.len()))
            .collect()
    }
}

/// The same bytes stand as the save and as a draft. Unless they read as a save, neither may go missing.
fn try_store(bytes: &[u8]) -> bool {
    let storage = Memory(Rc::new(RefCell::new(
        ["save.json", "my-1.json"]
            .map(|key| (key.into(), bytes.into()))
            .into(),
    )));
    let mut store = SaveStore::open(Box::new(storage.clone()));
    let accepted = store.take_notices().is_empty();
    assert_eq!(store.drafts(), [("my-1".into(), bytes.into())]);
    assert!(
        accepted
            || storage
                .0
                .borrow()
                .values()
                .filter(|kept| *kept == bytes)
                .count()
                == 2
    );
    store.note(&Recording::new(built_in("classic-01")), false);
    accepted
}

fn fuzz(seeds: std::ops::Range<u64>) {
    let read = |name: &str| fs::read(format!("tests/fixtures/format-1/{name}")).unwrap();
    let (files, save) = (Library::built_in_sources(), read("save.json"));
    let mut replays: Vec<_> = ["board.replay", "stage.replay", "voyage.replay"]
        .map(read)
        .into();
    replays.extend([0, 1, 2, 0, 1, 2].map(|index| {
        let mut text = Vec::new();
        flate2::read::GzDecoder::new(&replays[index][..])
            .read_to_end(&mut text)
            .unwrap();
        text
    }));
    let (mut accepted, mut failures) = ([0; 4], Vec::new());
    for seed in seeds.clone() {
        let (rng, kind) = (
            &mut Rng::new(seed),
            [0, 0, 0, 0, 1, 2, 3, 3][seed as usize % 8],
        );
        let file = any(rng, &files).unwrap();
        let case = || match kind {
            0 => try_file(&Source::new(&file.name, mutated(&file.bytes, rng)), rng),
            1 if rng.unit() < 0.5 => try_file(
                &share_code::decode(&share_code::encode(&mutated(&file.bytes, rng))).unwrap(),
                rng,
            ),
            1 => share_code::decode(&String::from_utf8_lossy(&mutated(
                share_code::encode(&file.bytes).as_bytes(),
                rng,
            )))
            .is_ok_and(|it| {
                assert_eq!(it.bytes, file.bytes);
                true
            }),
            2 => try_store(&mutated(&save, rng)),
            _ => try_replay(&mutated(any(rng, &replays).unwrap(), rng)),
        };
        match catch_unwind(AssertUnwindSafe(case)) {
            Ok(worked) => accepted[kind] += u64::from(worked),
            Err(_) => failures.push(seed),
        }
    }
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
    println!(
        "of {} cases, these files, codes, saves and replays were accepted: {accepted:?}",
        seeds.count()
    );
    assert!(
        accepted.iter().all(|count| *count > 0),
        "the mutations should get past the readers too: {accepted:?}"
    );
}

#[test]
fn mutated_input_gives_a_message_or_works() {
    fuzz(0..800);
}

#[test]
#[ignore = "takes minutes; `make test-full` runs it"]
fn mutated_input_gives_a_message_or_works_over_a_long_run() {
    fuzz(800..40_000);
}
