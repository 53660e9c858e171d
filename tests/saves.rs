//! Saves and kept replays, in a store that can be full, damaged or shared.

mod common;

use pegnova::content::units::Fraction;
use pegnova::replay::Recording;
use pegnova::save::{Save, SaveStore, Settings, Slot, Storage};
use pegnova::sim::Setup;
use pegnova::sim::{Button, Difficulty};
use serde_json::{Value, json};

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

fn slowed(mut attempt: Recording) -> Recording {
    attempt.marks.slowed = true;
    attempt
}

/// The slot and the score of each replay kept.
fn kept_replays(store: &SaveStore) -> Vec<(Slot, u64)> {
    let scored =
        |(slot, key): (Slot, String)| (slot, store.replay(&key).unwrap().verify().unwrap().score);
    store.replays().into_iter().map(scored).collect()
}

#[test]
fn records_are_kept_for_each_difficulty_and_a_slowed_one_is_marked() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();

    assert!(store.note(&win("a", 50)));
    assert!(!store.note(&win("a", 40)));
    assert!(store.note(&slowed(win_on(Difficulty::Hard, "a", 30))));

    let later = memory.open();
    let record = later.save.progress.record("a").unwrap();
    let kept = Difficulty::ALL.map(|difficulty| {
        let best = record.best(&Setup {
            difficulty,
            ..built_in("classic-01")
        })?;
        Some((best.score, best.slowed))
    });
    assert_eq!(kept, [None, Some((50, false)), Some((30, true))]);
}

#[test]
fn each_ship_and_each_revision_of_a_stage_keeps_its_own_record() {
    let setup = |revision: u32, ship: &str, score: u64| {
        let mut setup = setup_of(&stage_json(json!({
            "revision": revision,
            "duration": 2,
            "enemies": {"prize": {"hp": 0.1, "score": score}},
            "timeline": [{"time": 0, "enemy": "prize", "at": [270, 500]}],
        })));
        LIBRARY.choose_ship(&mut setup.content, ship).unwrap();
        setup
    };
    let flights = [(0, "nova", 900), (1, "nova", 300), (1, "lance", 200)];

    let memory = MemoryStorage::default();
    for (revision, ship, score) in flights {
        let mut attempt = Recording::new(setup(revision, ship, score));
        while !attempt.is_over() {
            attempt.step(hold(Button::Autofire));
        }
        assert!(memory.open().note(&attempt));
    }

    let later = memory.open();
    let record = later.save.progress.record("test").unwrap();
    for (revision, ship, score) in flights {
        let best = record.best(&setup(revision, ship, score)).unwrap();
        assert_eq!(best.score, score);
    }
    assert!(record.best(&setup(1, "hive", 1)).is_none());
    assert_eq!(record.highest().unwrap().score, 300);
}

#[test]
fn two_copies_of_the_game_keep_each_others_progress_and_settings() {
    let memory = MemoryStorage::default();
    let mut first = memory.open();
    let mut second = memory.open();

    first.save.settings.music = Fraction(0.1);
    first.note(&win("a", 70));
    second.save.settings.straight_aim = true;
    second.note(&win("b", 20));
    second.note(&win("a", 60));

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
    memory.open().note(&win("a", 10));
    assert_eq!(bytes_at(&memory, "damaged-save-1.json"), cut_short);
    assert_eq!(bytes_at(&memory, "damaged-save-2.json"), zeros);
    assert_eq!(best_score(&memory.open(), "a"), Some(10));
}

#[test]
fn a_save_from_a_newer_game_is_left_untouched() {
    let newer = br#"{"format": 3, "progress": []}"#;
    let memory = MemoryStorage::holding("save.json", newer);
    let mut store = memory.open();

    store.note(&win("a", 10));

    assert!(store.take_notices()[0].contains("format 3 is newer"));
    assert_eq!(bytes_at(&memory, "save.json"), newer);
}

#[test]
fn a_full_store_keeps_the_old_save_and_catches_up_once_there_is_room() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    store.note(&win("a", 10));

    memory.full.replace(true);
    store.save.settings.straight_aim = true;
    store.note(&win("b", 20));
    assert_eq!(store.take_notices()[0], "The game cannot save: it is full");
    assert_eq!(best_score(&memory.open(), "a"), Some(10));
    assert_eq!(best_score(&memory.open(), "b"), None);

    memory.full.replace(false);
    store.note(&win("c", 30));
    let later = memory.open();
    assert_eq!(best_score(&later, "b"), Some(20));
    assert!(later.save.settings.straight_aim);
}

#[test]
fn an_import_adds_progress_and_lowers_no_record() {
    let mut here = MemoryStorage::default().open();
    here.note(&win("a", 90));
    let mut there = MemoryStorage::default().open();
    there.note(&win("a", 10));
    there.note(&win("b", 10));

    here.import("exported", &there.export()).unwrap();

    assert_eq!(best_score(&here, "a"), Some(90));
    assert_eq!(best_score(&here, "b"), Some(10));
}

#[test]
fn the_best_and_the_latest_replay_of_a_level_are_kept() {
    let mut store = MemoryStorage::default().open();

    for score in [20, 50, 30] {
        store.note(&win("../a", score));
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
fn only_latest_replays_make_room_within_the_budget() {
    const BUDGET_BYTES: usize = 1_200_000;
    let memory = MemoryStorage::holding("best-old.replay", &[0; BUDGET_BYTES - 15_000]);
    let mut store = memory.open();

    for level in 0..12 {
        store.note(&win(&level.to_string(), 10));
    }

    let count = |slot| {
        store
            .replays()
            .iter()
            .filter(|(kept, _)| *kept == slot)
            .count()
    };
    assert_eq!(count(Slot::Best), 13);
    assert!((1..12).contains(&count(Slot::Latest)));
    assert_eq!(store.unsaved_reason(), None);
}

#[test]
fn a_format_1_save_opens_whole() {
    let bytes = include_bytes!("fixtures/format-1/save.json");

    let save = json!(Save::read("save.json", bytes).unwrap());

    // Laying the file over what was read changes nothing, so nothing in it was lost.
    let mut file: Value = serde_json::from_slice(bytes).unwrap();
    file["format"] = save["format"].clone();
    assert_eq!(merged(save.clone(), file), save);
}

#[test]
fn a_format_2_export_opens_whole() {
    let bytes = include_bytes!("fixtures/format-2/export.json");
    let mut tab = Tab::fresh();
    assert_eq!(tab.store.import("export.json", bytes), Ok(None));

    let file: Value = serde_json::from_slice(bytes).unwrap();
    let exported: Value = serde_json::from_slice(&tab.store.export()).unwrap();
    assert_eq!(merged(exported.clone(), file), exported);

    let classic = &LIBRARY.pack().campaigns["classic"];
    assert_eq!(
        tab.store.save.runs.of(classic).next().unwrap().level(),
        "classic-02"
    );
    assert!(
        resumed(&tab.store.voyages()[0].replay)
            .unwrap()
            .marks
            .slowed
    );
}

#[test]
fn a_slowed_best_and_a_clean_one_are_kept_apart_with_their_replays() {
    let mut store = MemoryStorage::default().open();
    store.note(&win("a", 50));
    assert!(store.note(&slowed(win("a", 90))));
    assert!(store.note(&win("a", 60)));

    let record = store.save.progress.record("a").unwrap();
    let bests: Vec<_> = record
        .bests()
        .iter()
        .map(|best| (best.score, best.slowed))
        .collect();
    assert_eq!(bests, [(90, true), (60, false)]);
    assert_eq!(
        kept_replays(&store),
        [(Slot::Best, 60), (Slot::Latest, 60), (Slot::Marked, 90)]
    );

    let (_, marked_key) = store.replays().remove(2);
    assert!(store.replay(&marked_key).unwrap().slowed);
}

#[test]
fn a_slowed_best_from_format_1_makes_way_for_a_clean_one() {
    let mut memory = MemoryStorage::default();
    memory.open().note(&win("a", 90));
    let save = String::from_utf8(bytes_at(&memory, "save.json")).unwrap();
    memory
        .set(
            "save.json",
            save.replace(r#""slowed": false"#, r#""slowed": true"#)
                .as_bytes(),
        )
        .unwrap();

    let mut store = memory.open();
    store.note(&win("a", 60));

    assert_eq!(
        kept_replays(&store),
        [(Slot::Best, 60), (Slot::Latest, 60), (Slot::Marked, 90)]
    );
}

#[test]
fn one_bad_option_resets_only_itself() {
    for (option, bad) in [
        ("music", json!(7)),
        ("difficulty", json!("brutal")),
        ("keys", json!([1])),
        ("colour", json!(1)),
    ] {
        let good = json!({"format": 1, "progress": {"a": {"won": true}}, "settings": {"straight_aim": true}});
        let save = merged(good, json!({"settings": {option: bad}}));
        let memory = MemoryStorage::holding("save.json", save.to_string().as_bytes());

        let mut store = memory.open();
        assert!(store.save.progress.is_won("a"));
        assert_eq!(
            store.save.settings,
            Settings {
                straight_aim: true,
                ..Settings::default()
            }
        );
        assert!(store.take_notices()[0].ends_with(option));
        assert_eq!(memory.open().take_notices(), [""; 0]);
        assert_eq!(memory.keys(), ["save.json"]);
    }
}

#[test]
fn one_bad_record_leaves_the_others_and_what_is_set_aside_is_exported() {
    let damaged = br#"{"format": 1, "progress": {"a": {"won": true}, "b": {"won": 5}}}"#;
    let mut store = MemoryStorage::holding("save.json", damaged).open();
    assert!(store.save.progress.is_won("a"));

    let elsewhere = MemoryStorage::default();
    for _ in 0..2 {
        elsewhere.open().import("export", &store.export()).unwrap();
    }
    assert_eq!(elsewhere.keys(), ["damaged-save-1.json", "save.json"]);
    assert_eq!(bytes_at(&elsewhere, "damaged-save-1.json"), damaged);
}

#[test]
fn a_full_store_gives_up_latest_replays_only_if_that_is_enough() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    store.note(&win("a", 10));
    memory.capacity.replace(Some(memory.bytes_used()));
    let before = memory.keys();

    store.keep_draft("my-large", vec![b' '; 100_000]);
    assert_eq!(memory.keys(), before);
    assert_eq!(store.unsaved_reason(), Some("it is full"));

    store.keep_draft("my-small", vec![b' '; 100]);
    assert_eq!(kept_replays(&memory.open()), [(Slot::Best, 10)]);
    assert_eq!(memory.open().draft_ids(), ["my-small"]);
}

#[test]
fn what_could_not_be_stored_is_marked_exported_and_tried_again() {
    let memory = MemoryStorage::default();
    let mut store = memory.open();
    memory.full.replace(true);
    store.note(&win("a", 10));
    store.retry();
    assert_eq!(store.take_notices(), ["The game cannot save: it is full"]);

    let mut elsewhere = MemoryStorage::default().open();
    elsewhere.import("export", &store.export()).unwrap();
    assert_eq!(
        kept_replays(&elsewhere),
        [(Slot::Best, 10), (Slot::Latest, 10)]
    );

    memory.full.replace(false);
    memory.open().note(&win("a", 30));
    store.retry();

    assert_eq!(store.unsaved_reason(), None);
    assert_eq!(store.take_notices(), ["Everything is saved again"]);
    assert_eq!(
        kept_replays(&memory.open()),
        [(Slot::Best, 30), (Slot::Latest, 30)]
    );
}

#[test]
fn imported_options_replace_only_those_that_were_never_set() {
    let mut there = MemoryStorage::default().open();
    there.save.settings.music = Fraction(0.1);
    let export = there.export();

    let mut fresh = MemoryStorage::default().open();
    assert_eq!(fresh.import("export", &export), Ok(None));
    assert_eq!(fresh.save.settings.music, Fraction(0.1));

    let mut own = MemoryStorage::default().open();
    own.save.settings.straight_aim = true;
    let before = own.save.settings.clone();
    assert_eq!(own.import("export", &export), Ok(Some(there.save.settings)));
    assert_eq!(own.save.settings, before);
}

#[test]
fn an_export_cannot_write_anything_but_the_games_own_files() {
    for key in [
        "my-../../x.json",
        "my-a\\b.json",
        "save.json",
        "unfinished-start.json",
        "notes.txt",
    ] {
        let export = json!({"format": 2, "progress": {"a": {"won": true}}, "files": {key: "e30="}});
        let memory = MemoryStorage::default();

        let error = memory
            .open()
            .import("export", export.to_string().as_bytes())
            .unwrap_err();
        assert!(
            error.message.contains("nothing that the game stores"),
            "{error}"
        );
        assert_eq!(memory.keys(), [""; 0]);
    }
}
