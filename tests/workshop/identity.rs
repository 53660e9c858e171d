//! An edit is made to what the author chose, and to nothing else.

use std::collections::BTreeSet;

use pegnova::editor::{self, Draft, Drafts, History, Kind, Move, Review};
use pegnova::math::vec2;
use pegnova::sim::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;
use crate::monkey;

pub fn editing(kind: Kind, keys: Value) -> History {
    let mut draft = Draft::new(kind);
    draft.value = merged(draft.value, keys);
    History::new(draft)
}

fn place(history: &mut History, label: &str) -> String {
    let tools = editor::tools(Kind::Board);
    let tool = tools.iter().find(|tool| tool.label == label).unwrap();
    history
        .edit(|level| tool.place(level, &[vec2(300.0, 300.0)], "", 0.0))
        .unwrap()
}

pub fn delete(history: &mut History, pointer: &str) {
    history.select(vec![pointer.into()]);
    history.delete_selected();
}

/// What one key holds in each entry of a list.
fn column<'a>(history: &'a History, list: &str, key: &str) -> Vec<&'a str> {
    let entries = history.draft().value[list].as_array().into_iter().flatten();
    entries.map(|entry| entry[key].as_str().unwrap()).collect()
}

#[test]
fn the_selection_follows_its_element_through_undo_and_redo() {
    let pegs = json!([{"at": [1, 1]}, {"at": [2, 2]}, {"at": [3, 3]}]);
    let mut history = editing(Kind::Board, json!({"pegs": pegs}));

    delete(&mut history, "/pegs/0");
    history.pick("/pegs/1", false);
    history.undo();
    assert_eq!(history.selection(), ["/pegs/2"]);
    history.redo();
    assert_eq!(history.selection(), ["/pegs/1"]);

    history.undo();
    history.delete_selected();
    assert_eq!(
        history.draft().value["pegs"],
        json!([{"at": [1, 1]}, {"at": [2, 2]}])
    );
}

#[test]
fn gates_keep_ids_of_their_own_and_a_button_whose_gate_is_gone_is_marked() {
    let mut history = editing(Kind::Board, json!({"pegs": [{"at": [9, 9]}]}));
    for label in ["Button", "Gate", "Gate", "Button"] {
        place(&mut history, label);
    }
    assert_eq!(column(&history, "buttons", "opens"), ["gate", "gate-2"]);

    delete(&mut history, "/gates/0");
    place(&mut history, "Gate");
    assert_eq!(column(&history, "gates", "id"), ["gate-2", "gate-3"]);
    assert_eq!(column(&history, "buttons", "opens"), ["gate", "gate-2"]);

    let review = Review::new(history.draft(), "it", &LIBRARY);
    assert!(review.marks("/buttons/0") && !review.marks("/buttons/1"));
    let problem = Drafts::default().explain(&review.library.unwrap_err());
    assert_eq!(problem, "Buttons 1, Opens: this button has no gate");

    history.select(vec!["/gates/0".into(), "/buttons/1".into()]);
    history.edit_selected(editor::mirror);
    assert_eq!(
        column(&history, "buttons", "opens"),
        ["gate", "gate-2", "gate-4"]
    );
}

#[test]
fn each_checkpoint_is_an_element_of_its_own() {
    let mut history = editing(
        Kind::Board,
        json!({"checkpoints": {"at": [[100, 200], [300, 400]]}}),
    );

    history.pick("/checkpoints/at/0", false);
    history.edit_selected(editor::mirror);
    history.delete_selected();
    assert_eq!(
        history.draft().value["checkpoints"]["at"],
        json!([[300, 400], [700, 200]])
    );

    history.select_all();
    history.delete_selected();
    assert_eq!(history.draft().value.get("checkpoints"), None);
}

#[test]
fn a_boss_is_neither_copied_nor_moved_by_a_copy() {
    let mut history = editing(
        Kind::Stage,
        json!({"timeline": [{"boss": "sentinel", "at": [100, 100]}]}),
    );
    history.select_all();

    assert_eq!(history.edit_selected(editor::mirror), [""; 0]);
    assert!(!history.can_undo());
}

/// What is at each of these pointers, as text and in order.
fn values_at<'a>(history: &History, pointers: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let level = &history.draft().value;
    let text_at = |pointer: &String| level.pointer(pointer).unwrap().to_string();
    let mut values: Vec<String> = pointers.into_iter().map(text_at).collect();
    values.sort();
    values
}

fn all_pointers(history: &History) -> Vec<String> {
    editor::elements(&history.draft().value)
        .into_iter()
        .map(|element| element.pointer)
        .collect()
}

/// Makes an edit to a random selection. Every other element must come through unchanged.
fn edit_only_the_selection(history: &mut History, rng: &mut Rng) {
    history.select(monkey::random_selection(&history.draft().value, rng));
    let before = all_pointers(history);
    let others: Vec<String> = before
        .iter()
        .filter(|pointer| !history.selection().contains(pointer))
        .cloned()
        .collect();
    let untouched = values_at(history, &others);

    let around = vec2(rng.between(0.0, 500.0), rng.between(0.0, 500.0));
    let moves = [
        Move::By(around / 9.0),
        Move::Turn {
            around,
            degrees: 15.0,
        },
        Move::Flip { x: around.x },
    ];
    match rng.bits() % 6 {
        0 => {
            history.delete_selected();
            assert_eq!(values_at(history, &all_pointers(history)), untouched);
        }
        1 | 2 => {
            let originals = values_at(history, &before);
            history.edit_selected(editor::mirror);
            assert_eq!(values_at(history, &before), originals);
        }
        roll => {
            history
                .edit_selected(|level, selection| moves[roll as usize - 3].apply(level, selection));
            assert_eq!(values_at(history, &others), untouched);
        }
    }
}

/// A deletion and its undoing must leave the same things selected.
fn delete_and_undo_under_a_selection(history: &mut History, rng: &mut Rng) {
    history.select(monkey::random_selection(&history.draft().value, rng));
    if history.selection().is_empty() {
        return;
    }
    history.delete_selected();

    history.select(monkey::random_selection(&history.draft().value, rng));
    let chosen = values_at(history, history.selection());
    for step in [History::undo, History::redo, History::undo] {
        step(history);
        assert_eq!(values_at(history, history.selection()), chosen);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn random_edits_change_only_what_is_selected_and_keep_ids_unique(seed: u64, is_board: bool) {
        let rng = &mut Rng::new(seed);
        let start = Draft::new(if is_board { Kind::Board } else { Kind::Stage });
        let mut history = History::new(start.clone());

        for _ in 0..80 {
            match rng.bits() % 10 {
                0..=3 => monkey::use_any_tool(&mut history, &monkey::random_stroke(rng), LIBRARY.pack(), rng),
                4..=6 => edit_only_the_selection(&mut history, rng),
                7 => delete_and_undo_under_a_selection(&mut history, rng),
                8 => history.undo(),
                _ => history.redo(),
            }

            let ids = column(&history, "gates", "id");
            prop_assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
        }

        while history.can_undo() {
            history.undo();
        }
        prop_assert_eq!(history.draft(), &start);
    }
}
