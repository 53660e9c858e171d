//! Saves and kept replays, in a store that can be full, damaged or shared.

mod common;

use common::*;
use pegnova::content::units::Fraction;
use pegnova::replay::{Recording, Replay};
use pegnova::save::{Save, SaveStore, Slot, Storage};
use pegnova::sim::{Button, Difficulty, Setup};
use serde_json::json;

/// A win of the level `id`, with this score.
fn win(id: &str, score: u64, difficulty: Difficulty) -> Recording {
    let mut setup = setup_of(
        &json!({"format": 1, "mode": "pegs", "pegs": [{"at": [404, 200], "score": score}]}),
    );
    setup.content.id = id.into();
    let mut attempt = Recording::new(Setup {
        difficulty,
        ..setup
    });
    attempt.step(hold(Button::Fire));
    while !attempt.is_over() {
        attempt.step(idle());
    }
    attempt
}

fn best(store: &SaveStore, id: &str) -> Option<u64> {
    Some(store.save.progress.record(id)?.highest()?.score)
}

#[test]
fn records_are_kept_for_each_difficulty_and_a_slowed_one_is_marked() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    assert!(store.note(&win("a", 50, Difficulty::Normal), false));
    assert!(!store.note(&win("a", 40, Difficulty::Normal), false));
    assert!(store.note(&win("a", 30, Difficulty::Hard), true));
    let record = memory.open().save.progress.record("a").unwrap().clone();
    let kept = Difficulty::ALL.map(|it| {
        record
            .best(it, "Classic")
            .map(|best| (best.score, best.slowed))
    });
    assert_eq!(kept, [None, Some((50, false)), Some((30, true))]);
}

#[test]
fn two_copies_of_the_game_keep_each_others_progress_and_options() {
    let memory = MemoryStorage::default();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.save.settings.music = Fraction(0.1);
    first.note(&win("a", 70, Difficulty::Normal), false);
    second.save.settings.straight_aim = true;
    second.note(&win("b", 20, Difficulty::Normal), false);
    second.note(&win("a", 60, Difficulty::Normal), false);
    let later = memory.open();
    assert_eq!([best(&later, "a"), best(&later, "b")], [Some(70), Some(20)]);
    assert_eq!(
        (later.save.settings.music, later.save.settings.straight_aim),
        (Fraction(0.1), true)
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_reported() {
    let mut memory = MemoryStorage::holding("save.json", b"{\"format\": 1, \"progr");
    assert!(memory.open().take_notices()[0].contains("set aside as damaged-save-1.json"));
    memory.set("save.json", b"\0\0").unwrap();
    memory.open().note(&win("a", 10, Difficulty::Normal), false);
    assert_eq!(
        memory.get("damaged-save-1.json").unwrap().unwrap(),
        b"{\"format\": 1, \"progr"
    );
    assert_eq!(memory.get("damaged-save-2.json").unwrap().unwrap(), b"\0\0");
    assert_eq!(best(&memory.open(), "a"), Some(10));
}

#[test]
fn a_save_from_a_newer_game_is_left_untouched() {
    let newer = br#"{"format": 2, "progress": []}"#;
    let memory = MemoryStorage::holding("save.json", newer);
    let mut store = memory.open();
    store.note(&win("a", 10, Difficulty::Normal), false);
    assert!(store.take_notices()[0].contains("format 2 is newer"));
    assert_eq!(memory.get("save.json").unwrap().unwrap(), newer);
}

#[test]
fn a_full_store_keeps_the_old_save_and_catches_up_once_there_is_room() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    store.note(&win("a", 10, Difficulty::Normal), false);
    memory.full.replace(true);
    store.save.settings.straight_aim = true;
    store.note(&win("b", 20, Difficulty::Normal), false);
    assert_eq!(store.take_notices()[0], "The game cannot save: it is full");
    assert_eq!(
        [best(&memory.open(), "a"), best(&memory.open(), "b")],
        [Some(10), None]
    );
    memory.full.replace(false);
    store.note(&win("c", 30, Difficulty::Normal), false);
    let later = memory.open();
    assert_eq!(
        (best(&later, "b"), later.save.settings.straight_aim),
        (Some(20), true)
    );
}

#[test]
fn an_import_adds_progress_and_lowers_no_record() {
    let (mut here, mut there) = (
        MemoryStorage::default().open(),
        MemoryStorage::default().open(),
    );
    here.note(&win("a", 90, Difficulty::Normal), false);
    for id in ["a", "b"] {
        there.note(&win(id, 10, Difficulty::Normal), false);
    }
    here.import(Save::read("exported", &there.save.to_bytes()).unwrap());
    assert_eq!([best(&here, "a"), best(&here, "b")], [Some(90), Some(10)]);
}

#[test]
fn the_best_and_the_latest_replay_of_a_level_are_kept() {
    let mut store = MemoryStorage::default().open();
    for score in [20, 50, 30] {
        store.note(&win("../a", score, Difficulty::Normal), false);
    }
    let score = |key: &str| store.replay(key).unwrap().verify().unwrap().score;
    let kept: Vec<_> = store
        .replays()
        .iter()
        .map(|(slot, key)| (*slot, score(key), key.contains('/')))
        .collect();
    assert_eq!(kept, [(Slot::Best, 50, false), (Slot::Latest, 30, false)]);
}

#[test]
fn replays_stay_within_their_budget_and_only_latest_ones_make_room() {
    let mut replay = Replay::read("", include_bytes!("fixtures/format-1/stage.replay")).unwrap();
    let mut memory = MemoryStorage::holding("best-old.replay", &[0; 1_150_000]);
    let mut store = memory.open();
    for level in 0..12 {
        replay.setup.content.id = level.to_string();
        store.keep(Slot::Latest, &replay);
    }
    assert!(memory.list().iter().map(|(_, size)| size).sum::<usize>() <= 1_200_000);
    assert!(store.replays().iter().any(|(_, key)| {
        store
            .replay(key)
            .is_ok_and(|it| it.setup.content.id == "11")
    }));
    memory.set("best-older.replay", &[0; 49_000]).unwrap();
    store.keep(Slot::Best, &replay);
    assert_eq!(
        store.take_notices(),
        ["There is no room to keep this replay"]
    );
    assert_eq!(
        store
            .replays()
            .iter()
            .filter(|(slot, _)| *slot == Slot::Best)
            .count(),
        2
    );
}

#[test]
fn a_format_1_save_opens_whole() {
    let bytes = include_bytes!("fixtures/format-1/save.json");
    let save = json!(Save::read("save.json", bytes).unwrap());
    assert_eq!(
        merged(save.clone(), serde_json::from_slice(bytes).unwrap()),
        save
    );
}

#[test]
fn a_voyage_that_reads_but_cannot_be_resumed_is_set_aside_too() {
    let finished = include_bytes!("fixtures/format-1/voyage.replay");
    let memory = MemoryStorage::holding("voyage.run", finished);
    let mut store = memory.open();
    assert!(store.voyage().is_err());
    let run = Recording::new(built_in("voyage"));
    store.keep_voyage(&run);
    store.keep_voyage(&run);
    let keys: Vec<String> = memory.list().into_iter().map(|(key, _)| key).collect();
    assert_eq!(keys, ["damaged-voyage-1.run", "voyage.run"]);
    assert_eq!(
        memory.get("damaged-voyage-1.run").unwrap().unwrap(),
        finished
    );
}

#[test]
fn a_voyage_is_kept_until_it_is_over_and_an_unreadable_one_is_set_aside() {
    let memory = MemoryStorage::holding("voyage.run", b"rubbish");
    let mut store = SaveStore::open(Box::new(memory.clone()));
    assert!(store.voyage().is_err());
    let start = |seed| {
        Recording::new(Setup {
            seed,
            ..built_in("voyage")
        })
    };
    let finish = |mut run: Recording| {
        while !run.is_over() {
            run.step(
                idle()
                    .holding(Button::Fire, run.game().tick().is_multiple_of(2))
                    .choosing(0),
            );
        }
        run
    };
    let mut run = start(1);
    (0..300).for_each(|_| drop(run.step(hold(Button::Fire))));
    store.keep_voyage(&run);
    assert_eq!(
        memory.get("damaged-voyage-1.run").unwrap().unwrap(),
        b"rubbish"
    );
    store.keep_voyage(&finish(start(2)));
    assert_eq!(
        store.voyage().unwrap().unwrap().game().summary(),
        run.game().summary(),
        "another tab ended its own"
    );
    store.keep_voyage(&finish(run));
    assert!(store.voyage().unwrap().is_none());
}
