//! Saves and kept replays, in a store that can be full, damaged or shared.

mod common;

use pegnova::content::units::Fraction;
use pegnova::replay::{Recording, Replay};
use pegnova::save::{Save, SaveStore, Slot, Storage};
use pegnova::sim::{Button, Difficulty, Setup};
use serde_json::json;

use common::*;

/// A win of the level `id`, with this score.
fn win(id: &str, score: u64) -> Recording {
    win_on(Difficulty::Normal, id, score)
}

fn win_on(difficulty: Difficulty, id: &str, score: u64) -> Recording {
    let peg = json!({"at": [404, 200], "score": score});
    let mut setup = setup_of(&json!({"format": 1, "mode": "pegs", "pegs": [peg]}));
    setup.content.id = id.into();
    setup.difficulty = difficulty;

    let mut attempt = Recording::new(setup);
    attempt.step(hold(Button::Fire));
    while !attempt.is_over() {
        attempt.step(idle());
    }
    attempt
}

fn best_score(store: &SaveStore, id: &str) -> Option<u64> {
    let record = store.save.progress.record(id)?;
    Some(record.highest()?.score)
}

#[track_caller]
fn bytes_at(memory: &MemoryStorage, key: &str) -> Vec<u8> {
    memory.get(key).unwrap().unwrap()
}

fn start_voyage(seed: u64) -> Recording {
    Recording::new(Setup {
        seed,
        ..built_in("voyage")
    })
}

/// Taps the trigger and takes every first choice, until the voyage is over.
fn played_out(mut run: Recording) -> Recording {
    while !run.is_over() {
        let is_firing = run.game().tick().is_multiple_of(2);
        run.step(idle().holding(Button::Fire, is_firing).choosing(0));
    }
    run
}

#[test]
fn records_are_kept_for_each_difficulty_and_a_slowed_one_is_marked() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();

    assert!(store.note(&win("a", 50), false));
    assert!(!store.note(&win("a", 40), false));
    assert!(store.note(&win_on(Difficulty::Hard, "a", 30), true));

    let later = memory.open();
    let record = later.save.progress.record("a").unwrap();
    let kept = Difficulty::ALL.map(|difficulty| {
        let best = record.best(difficulty, "Classic")?;
        Some((best.score, best.slowed))
    });
    assert_eq!(kept, [None, Some((50, false)), Some((30, true))]);
}

#[test]
fn two_copies_of_the_game_keep_each_others_progress_and_settings() {
    let memory = MemoryStorage::default();
    let mut first = memory.open();
    let mut second = memory.open();

    first.save.settings.music = Fraction(0.1);
    first.note(&win("a", 70), false);
    second.save.settings.straight_aim = true;
    second.note(&win("b", 20), false);
    second.note(&win("a", 60), false);

    let later = memory.open();
    assert_eq!(best_score(&later, "a"), Some(70));
    assert_eq!(best_score(&later, "b"), Some(20));
    assert_eq!(later.save.settings.music, Fraction(0.1));
    assert!(later.save.settings.straight_aim);
}

#[test]
fn a_damaged_save_is_set_aside_and_reported() {
    let cut_short = b"{\"format\": 1, \"progr";
    let zeros = b"\0\0";

    let mut memory = MemoryStorage::holding("save.json", cut_short);
    let notices = memory.open().take_notices();
    assert!(notices[0].contains("set aside as damaged-save-1.json"));

    memory.set("save.json", zeros).unwrap();
    memory.open().note(&win("a", 10), false);
    assert_eq!(bytes_at(&memory, "damaged-save-1.json"), cut_short);
    assert_eq!(bytes_at(&memory, "damaged-save-2.json"), zeros);
    assert_eq!(best_score(&memory.open(), "a"), Some(10));
}

#[test]
fn a_save_from_a_newer_game_is_left_untouched() {
    let newer = br#"{"format": 2, "progress": []}"#;
    let memory = MemoryStorage::holding("save.json", newer);
    let mut store = memory.open();

    store.note(&win("a", 10), false);

    assert!(store.take_notices()[0].contains("format 2 is newer"));
    assert_eq!(bytes_at(&memory, "save.json"), newer);
}

#[test]
fn a_full_store_keeps_the_old_save_and_catches_up_once_there_is_room() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    store.note(&win("a", 10), false);

    memory.full.replace(true);
    store.save.settings.straight_aim = true;
    store.note(&win("b", 20), false);
    assert_eq!(store.take_notices()[0], "The game cannot save: it is full");
    assert_eq!(best_score(&memory.open(), "a"), Some(10));
    assert_eq!(best_score(&memory.open(), "b"), None);

    memory.full.replace(false);
    store.note(&win("c", 30), false);
    let later = memory.open();
    assert_eq!(best_score(&later, "b"), Some(20));
    assert!(later.save.settings.straight_aim);
}

#[test]
fn an_import_adds_progress_and_lowers_no_record() {
    let mut here = MemoryStorage::default().open();
    here.note(&win("a", 90), false);
    let mut there = MemoryStorage::default().open();
    there.note(&win("a", 10), false);
    there.note(&win("b", 10), false);

    let exported = Save::read("exported", &there.save.to_bytes()).unwrap();
    here.import(exported);

    assert_eq!(best_score(&here, "a"), Some(90));
    assert_eq!(best_score(&here, "b"), Some(10));
}

#[test]
fn the_best_and_the_latest_replay_of_a_level_are_kept() {
    let mut store = MemoryStorage::default().open();

    for score in [20, 50, 30] {
        store.note(&win("../a", score), false);
    }

    let mut kept = Vec::new();
    for (slot, key) in store.replays() {
        assert!(!key.contains('/'), "{key}");
        let end = store.replay(&key).unwrap().verify().unwrap();
        kept.push((slot, end.score));
    }
    assert_eq!(kept, [(Slot::Best, 50), (Slot::Latest, 30)]);
}

#[test]
fn replays_stay_within_their_budget_and_only_latest_ones_make_room() {
    const BUDGET_BYTES: usize = 1_200_000;
    let mut replay = Replay::read("", include_bytes!("fixtures/format-1/stage.replay")).unwrap();
    let mut memory = MemoryStorage::holding("best-old.replay", &[0; BUDGET_BYTES - 50_000]);
    let mut store = memory.open();

    for level in 0..12 {
        replay.setup.content.id = level.to_string();
        store.keep(Slot::Latest, &replay);
    }

    let used: usize = memory.list().iter().map(|(_, size)| size).sum();
    let is_newest = |key: &str| {
        store
            .replay(key)
            .is_ok_and(|it| it.setup.content.id == "11")
    };
    assert!(used <= BUDGET_BYTES);
    assert!(store.replays().iter().any(|(_, key)| is_newest(key)));

    memory.set("best-older.replay", &[0; 49_000]).unwrap();
    store.keep(Slot::Best, &replay);

    let kept = store.replays();
    let best = kept.iter().filter(|(slot, _)| *slot == Slot::Best);
    assert_eq!(best.count(), 2);
    assert_eq!(
        store.take_notices(),
        ["There is no room to keep this replay"]
    );
}

#[test]
fn a_format_1_save_opens_whole() {
    let bytes = include_bytes!("fixtures/format-1/save.json");

    let save = json!(Save::read("save.json", bytes).unwrap());

    // Laying the file over what was read changes nothing, so nothing in it was lost.
    let file = serde_json::from_slice(bytes).unwrap();
    assert_eq!(merged(save.clone(), file), save);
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
    assert_eq!(bytes_at(&memory, "damaged-voyage-1.run"), finished);
}

#[test]
fn a_voyage_is_kept_until_it_is_over_and_an_unreadable_one_is_set_aside() {
    let memory = MemoryStorage::holding("voyage.run", b"rubbish");
    let mut store = memory.open();
    assert!(store.voyage().is_err());

    let mut run = start_voyage(1);
    for _ in 0..300 {
        run.step(hold(Button::Fire));
    }
    store.keep_voyage(&run);
    assert_eq!(bytes_at(&memory, "damaged-voyage-1.run"), b"rubbish");

    store.keep_voyage(&played_out(start_voyage(2)));
    let kept = store.voyage().unwrap().unwrap();
    assert_eq!(
        kept.game().summary(),
        run.game().summary(),
        "another tab ended its own"
    );

    store.keep_voyage(&played_out(run));
    assert!(store.voyage().unwrap().is_none());
}
