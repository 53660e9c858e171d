//! Drafts that editors and tabs share, that use each other, and that have records.

use pegnova::editor::{Catalog, Draft, DraftSlot, Drafts, Kind};
use serde_json::{Value, json};

use crate::common::*;

fn named(name: &str) -> Value {
    merged(quick_board(10), json!({"name": name}))
}

fn rules_with_most_lives(most: u32) -> Value {
    json!({"format": 1, "name": "Gentle", "lives": {"start": 3, "max": most}})
}

#[test]
fn one_editor_keeps_writing_the_same_draft() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    let mut slot = DraftSlot::new(&tab.store, NOW);

    tab.keep_draft(&mut slot, &named("First"));
    tab.keep_draft(&mut slot, &named("Second"));

    assert_eq!(Tab::open(&storage).draft_names(), ["Second"]);
}

#[test]
fn a_draft_that_is_open_twice_is_kept_in_both_versions() {
    let mut tab = Tab::fresh();
    let id = tab.add_draft(&named("Shared"));
    let mut first = tab.catalog.drafts.slot(&id);
    let mut second = tab.catalog.drafts.slot(&id);

    tab.keep_draft(&mut first, &named("From the first"));
    tab.keep_draft(&mut second, &named("From the second"));

    assert_eq!(tab.draft_names(), ["From the first", "From the second"]);
}

#[test]
fn a_discard_spares_a_newer_version() {
    let storage = MemoryStorage::default();
    let mut first = Tab::open(&storage);
    let id = first.add_draft(&named("Old"));
    let stale = first.catalog.drafts.slot(&id);

    let mut second = Tab::open(&storage);
    second.keep_draft(&mut second.catalog.drafts.slot(&id), &named("New"));

    assert!(stale.discard(&mut first.store).is_none());
    assert_eq!(Tab::open(&storage).draft_names(), ["New"]);
}

#[test]
fn a_discard_frees_the_replays_of_every_version_and_can_be_undone() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    let mut slot = DraftSlot::new(&tab.store, NOW);
    for score in [10, 20] {
        tab.keep_draft(&mut slot, &quick_board(score));
        tab.win(tab.start(&slot.id));
    }
    let before = storage.values.borrow().clone();
    assert_eq!(tab.store.replays().len(), 3);

    let discarded = slot.discard(&mut tab.store).unwrap();
    assert_eq!(storage.keys(), ["save.json"]);

    tab.store.restore(discarded);
    assert_eq!(*storage.values.borrow(), before);
}

#[test]
fn a_draft_stays_where_nothing_can_be_stored_and_never_overwrites_another_tabs() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage);
    storage.full.replace(true);
    tab.add_draft(&named("Unsaved"));
    assert_eq!(tab.draft_names(), ["Unsaved"]);

    storage.full.replace(false);
    Tab::open(&storage).add_draft(&named("Made in the same second"));
    tab.store.retry();

    let mut names: Vec<String> = Tab::open(&storage)
        .draft_names()
        .into_iter()
        .map(String::from)
        .collect();
    names.sort();
    assert_eq!(names, ["Made in the same second", "Unsaved"]);
}

#[test]
fn a_record_belongs_to_the_version_that_was_played() {
    let mut tab = Tab::fresh();
    let rules = tab.add_draft(&rules_with_most_lives(5));
    let board = merged(quick_board(500), json!({"rules": rules}));
    let id = tab.add_draft(&board);
    let mut slot = tab.catalog.drafts.slot(&id);
    tab.win(tab.start(&id));
    let best = |tab: &Tab| tab.best_score(&tab.catalog.record_id(&id));

    tab.keep_draft(
        &mut slot,
        &merged(board.clone(), json!({"name": "Renamed"})),
    );
    assert_eq!(best(&tab), Some(500));

    tab.keep_draft(&mut slot, &merged(board.clone(), json!({"balls": 1})));
    assert_eq!(best(&tab), None);
    assert_eq!(tab.store.save.progress.versions_of(&id).count(), 1);

    tab.keep_draft(&mut slot, &board);
    tab.keep_draft(
        &mut tab.catalog.drafts.slot(&rules),
        &rules_with_most_lives(6),
    );
    assert_eq!(best(&tab), None);
}

#[test]
fn faulty_rules_are_named_as_the_cause_by_the_authors_name_for_them() {
    let mut tab = Tab::fresh();
    let rules = tab.add_draft(&rules_with_most_lives(1));
    let board = tab.add_draft(&merged(named("Uses them"), json!({"rules": rules})));
    let misspelt =
        tab.add_draft(&json!({"format": 1, "powerups": {"x": {"name": "Odd", "effects": []}}}));
    let explain = |tab: &Tab, id: &str| tab.catalog.drafts.explain(tab.catalog.fault(id).unwrap());

    assert!(explain(&tab, &rules).starts_with("Lives, "));
    assert!(tab.catalog.is_held_up(&board));
    assert_eq!(
        explain(&tab, &board),
        "Rules: the rules “Gentle” must be mended first, in the Workshop"
    );
    assert_eq!(
        explain(&tab, &misspelt),
        "Effects: it needs 1 to 32 effects"
    );

    tab.store.discard_draft(&rules);
    tab.catalog.refresh(&tab.store);
    assert_eq!(
        explain(&tab, &board),
        "Rules: it uses a draft that has been discarded"
    );
}

#[test]
fn a_level_with_its_own_copy_is_no_user() {
    let mut tab = Tab::fresh();
    let powerup = json!({"name": "Gift", "effects": [{"pierce": {"count": 1}}]});
    let id = tab.add_draft(&json!({"format": 1, "powerups": {"x": powerup}}));
    let granting = |name| {
        merged(
            named(name),
            json!({"pegs": [{"at": [400, 300], "grants": id}]}),
        )
    };

    tab.add_draft(&granting("User"));
    tab.add_draft(&merged(
        granting("Has a copy"),
        json!({"powerups": {&id: powerup}}),
    ));
    tab.add_draft(&merged(named("Only says it"), json!({"idea": id})));

    assert_eq!(tab.catalog.drafts.users_of(&id), ["“User”"]);
}

#[test]
fn each_copy_has_a_name_of_its_own() {
    let mut tab = Tab::fresh();
    for _ in 0..2 {
        let original = Draft::copy_of(&LIBRARY, Kind::Board, "classic-01").unwrap();
        tab.add_draft(&tab.catalog.drafts.copy(original).value);
    }

    assert_eq!(
        tab.draft_names(),
        ["First Light copy", "First Light copy 2"]
    );
}

#[test]
fn drafts_that_are_held_back_are_not_read_but_are_exported() {
    let mut tab = Tab::fresh();
    let held = tab.add_draft(&named("Held back"));
    tab.catalog = Catalog::with_drafts(
        LIBRARY.clone(),
        Drafts::holding_back(&tab.store),
        &tab.store,
    );
    tab.add_draft(&named("New"));

    assert_eq!(tab.draft_names(), ["New"]);
    assert!(
        String::from_utf8(tab.store.export())
            .unwrap()
            .contains(&held)
    );
}
