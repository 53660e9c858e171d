//! Sorting what is imported, and the list of stored kinds.

use std::fs;

use pegnova::content::Source;
use pegnova::play::Imported;
use pegnova::save::StoredKind;

use crate::common::*;

fn fixture(name: &str) -> Source {
    Source::new(
        name,
        fs::read(format!("tests/fixtures/format-1/{name}")).unwrap(),
    )
}

#[test]
fn a_file_is_sorted_by_what_is_in_it() {
    for (name, kind) in [
        ("board.replay", StoredKind::Replay),
        ("voyage.replay", StoredKind::Replay),
        ("save.json", StoredKind::Save),
        ("two-pegs.code", StoredKind::ShareCode),
        ("input.json", StoredKind::InputScript),
        ("two-pegs.json", StoredKind::Content),
        ("rules.json", StoredKind::Content),
    ] {
        assert_eq!(StoredKind::of_file(&fixture(name).bytes), kind, "{name}");
    }
}

#[test]
fn a_key_in_storage_names_its_kind() {
    for (key, kind) in [
        ("save.json", Some(StoredKind::Save)),
        ("best-3f9d8955.replay", Some(StoredKind::Replay)),
        ("latest-3f9d8955.replay", Some(StoredKind::Replay)),
        ("voyage.run", Some(StoredKind::Voyage)),
        ("my-6b2fae6f.json", Some(StoredKind::Content)),
        ("damaged-save-1.json", None),
        ("my-notes.txt", None),
    ] {
        assert_eq!(StoredKind::of_key(key), kind, "{key}");
    }
}

#[test]
fn every_version_of_every_stored_format_has_a_fixture() {
    for kind in StoredKind::ALL {
        // A voyage under way is told from a replay only by its key.
        let file_kind = if kind == StoredKind::Voyage {
            StoredKind::Replay
        } else {
            kind
        };
        let newest = kind
            .formats()
            .iter()
            .map(|format| format.0)
            .max()
            .unwrap_or(1);

        for version in 1..=newest {
            let mut files = fs::read_dir(format!("tests/fixtures/format-{version}")).unwrap();
            let has_fixture = files.any(|file| {
                StoredKind::of_file(&fs::read(file.unwrap().path()).unwrap()) == file_kind
            });
            assert!(has_fixture, "{kind:?}, format {version}");
        }
    }
}

#[test]
fn an_exported_name_keeps_only_plain_letters() {
    assert_eq!(
        StoredKind::Content.file_name("../My <Board> 2"),
        "my-board-2.json"
    );
    assert_eq!(StoredKind::Replay.file_name("星"), "pegnova.replay");
}

#[test]
fn a_level_becomes_one_draft_however_often_and_however_it_comes() {
    let mut profile = Tab::fresh();
    let text = String::from_utf8(fixture("two-pegs.json").bytes).unwrap();

    let imports = [
        profile.import(&fixture("two-pegs.json")).unwrap(),
        profile.import(&fixture("two-pegs.code")).unwrap(),
        profile.importer().text(&text).unwrap(),
    ];

    for imported in imports {
        assert!(matches!(imported, Imported::Level { id } if id == "my-6b49d200"));
    }
    assert_eq!(profile.store.drafts().len(), 1);
    assert_eq!(
        profile
            .catalog
            .library()
            .level("my-6b49d200")
            .unwrap()
            .name(),
        "Two pegs"
    );
}

#[test]
fn rules_are_a_draft_in_the_workshop_and_only_loaded_elsewhere() {
    let mut profile = Tab::fresh();

    let rules = Source::new("rules.json", r#"{"format": 1, "lives": {"start": 9}}"#);

    let elsewhere = profile.import(&rules).unwrap();
    assert!(matches!(elsewhere, Imported::Content { .. }));
    assert!(
        profile
            .catalog
            .library()
            .pack()
            .presets
            .contains_key("rules")
    );
    assert_eq!(profile.store.drafts(), []);

    let in_workshop = profile.importer().file(&rules, true).unwrap();
    assert!(matches!(in_workshop, Imported::Draft { .. }));
    assert_eq!(profile.store.drafts().len(), 1);
}

#[test]
fn an_unplayable_level_opens_only_in_the_workshop() {
    let mut profile = Tab::fresh();
    let empty = Source::new("empty.json", r#"{"format": 1, "mode": "pegs", "pegs": []}"#);

    let error = profile.import(&empty).unwrap_err();
    assert_eq!(error.message, "expected at least one peg");
    assert_eq!(profile.store.drafts(), []);

    let in_workshop = profile.importer().file(&empty, true).unwrap();
    assert!(matches!(in_workshop, Imported::Draft { .. }));
}

#[test]
fn a_save_is_merged_and_a_replay_is_only_opened() {
    let mut profile = Tab::fresh();

    assert!(matches!(
        profile.import(&fixture("board.replay")),
        Ok(Imported::Replay(_))
    ));
    assert_eq!(profile.store.replays(), []);

    assert!(matches!(
        profile.import(&fixture("save.json")),
        Ok(Imported::Save { offered: None })
    ));
    assert!(profile.store.save.progress.is_won("classic-01"));
}
