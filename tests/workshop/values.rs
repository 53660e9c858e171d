//! Values that follow the content, definitions of one's own, and what is marked as a likely mistake.

use pegnova::editor::{self, Form, History, Kind, Move, Review};
use pegnova::sim::Game;
use serde_json::{Value, json};

use crate::common::*;
use crate::identity::{delete, editing};

fn add(history: &mut History, list: &str, entry: Value) {
    history.edit(|level| level[list].as_array_mut().unwrap().push(entry));
}

#[test]
fn stars_and_duration_come_back_down_to_what_the_author_set() {
    let row = json!({"line": {"from": [50, 300], "to": [700, 300]}, "count": 14, "star": "always"});
    for own in [Value::Null, json!(2)] {
        let mut board = editing(Kind::Board, json!({"stars": own}));
        add(&mut board, "pegs", row.clone());
        assert_eq!(board.draft().value["stars"], 14);
        delete(&mut board, "/pegs/0");
        assert_eq!(board.draft().value["stars"], own);
    }

    let mut stage = editing(Kind::Stage, json!({}));
    add(
        &mut stage,
        "timeline",
        json!({"time": 55, "prompt": "Late"}),
    );
    assert_eq!(stage.draft().value["duration"], 60);

    let reopened = History::new(stage.draft().clone());
    for mut history in [stage, reopened] {
        delete(&mut history, "/timeline/0");
        assert_eq!(history.draft().value["duration"], 30);
    }
}

#[test]
fn a_flipped_grid_is_still_a_grid() {
    let grid =
        json!({"from": [100, 200], "step": [50, 40], "columns": 3, "rows": 2, "staggered": true});
    let mut level = json!({"mode": "pegs", "pegs": [{"grid": grid}]});

    Move::Flip { x: 400.0 }.apply(&mut level, &["/pegs/0".into()]);

    let flipped = merged(grid, json!({"from": [700, 200], "step": [-50, 40]}));
    assert_eq!(level["pegs"], json!([{"grid": flipped}]));
}

#[test]
fn a_custom_path_or_pattern_starts_as_the_enemys_own() {
    let mut history = editing(
        Kind::Stage,
        json!({"timeline": [{"enemy": "gunner", "at": [100, 20]}]}),
    );
    let after_a_while = |history: &History| -> Game {
        let mut play = Play::new(&setup_of(&history.draft().value));
        play.wait(4.0);
        play.game
    };
    let usual = after_a_while(&history);
    assert!(!usual.stage().unwrap().bullets().is_empty());

    for key in ["path", "pattern"] {
        let properties = Form::opened().properties(history.draft(), "/timeline/0");
        let row = properties
            .iter()
            .find(|row| row.pointer.ends_with(key))
            .unwrap();
        let (custom, _) = row.options(LIBRARY.pack()).pop().unwrap();
        history.edit(|level| row.choose(level, &custom, LIBRARY.pack()));

        assert!(history.draft().value["timeline"][0][key].is_object());
        assert_eq!(after_a_while(&history).hash(), usual.hash());
    }
}

#[test]
fn a_definition_can_be_renamed_and_all_that_names_it_follows() {
    let mut level = stage_json(json!({
        "enemies": {"own_1": {"sprite": "own_1"}},
        "sprites": {"own_1": {"layers": [{"circle": 5}]}},
        "timeline": [{"enemy": "own_1", "at": [1, 1]}, {"prompt": "own_1"}],
    }));
    let mut rename = |id| {
        editor::rename(
            Kind::Stage,
            &mut level,
            "/enemies/own_1",
            id,
            LIBRARY.pack(),
        )
    };

    assert_eq!(
        rename("drone"),
        Err("Something else is called drone".into())
    );
    assert!(rename("  ").is_err());
    assert_eq!(rename("Hornet"), Ok(()));

    assert_eq!(level["enemies"]["Hornet"], json!({"sprite": "own_1"}));
    assert_eq!(
        level["timeline"],
        json!([{"enemy": "Hornet", "at": [1, 1]}, {"prompt": "own_1"}])
    );
}

#[test]
fn a_boss_or_an_item_that_cannot_be_reached_is_marked() {
    let timeline = json!([
        {"boss": "sentinel", "at": [-40, 100]},
        {"item": "medal", "at": [580, 100]},
        {"item": "medal", "at": [270, -30]},
        {"enemy": "drone", "at": [-40, 100]},
    ]);
    let history = editing(Kind::Stage, json!({"timeline": timeline}));

    let review = Review::new(history.draft(), "it", &LIBRARY);
    assert_eq!(
        Vec::from_iter(review.out_of_reach),
        ["/timeline/0", "/timeline/1"]
    );
}
