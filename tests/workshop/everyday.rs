//! Copying and pasting, arranging, tracing, searching, and an exact preview.

use pegnova::content::{Library, Section};
use pegnova::editor::{
    self, Arrangement, Clipping, Draft, Form, History, Kind, Preview, Rehearsal, Review, Stencil,
    anchors,
};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::rect::Rect;
use pegnova::sim::{Command, Drill, Game, Setup};
use serde_json::{Value, json};

use crate::common::{board_json, built_in, stage_json};

fn board(keys: Value) -> Draft {
    Draft {
        kind: Kind::Board,
        value: board_json(keys),
    }
}

fn stage(keys: Value) -> Draft {
    Draft {
        kind: Kind::Stage,
        value: stage_json(keys),
    }
}

fn pointers(list: &str, count: usize) -> Vec<String> {
    (0..count).map(|index| format!("/{list}/{index}")).collect()
}

fn is_valid(draft: &Draft) -> bool {
    Review::new(draft, "my-draft", Library::stock())
        .library
        .is_ok()
}

#[test]
fn cues_are_pasted_at_the_moment_on_show_with_the_definitions_that_they_use() {
    let source = stage(json!({
        "timeline": [{"time": 4, "enemy": "moth", "at": [100, 0]}, {"time": 6, "item": "bomb", "at": [200, 0]}],
        "enemies": {"moth": {"pattern": "dust"}},
        "patterns": {"dust": {"steps": [{"fire": {}}]}, "unused": {}},
    }));
    let mut target = Draft::new(Kind::Stage);

    let pasted = Clipping::of(&source, &pointers("timeline", 2)).paste(&mut target.value, 10.0);
    assert_eq!(pasted, pointers("timeline", 2));
    assert_eq!(
        [
            &target.value["timeline"][0]["time"],
            &target.value["timeline"][1]["time"]
        ],
        [10, 12]
    );
    assert_eq!(
        target.value["patterns"],
        json!({"dust": {"steps": [{"fire": {}}]}})
    );
    assert!(is_valid(&target));
}

#[test]
fn what_is_pasted_in_its_own_level_stands_apart_and_a_gate_keeps_its_own_button() {
    let mut draft = board(json!({
        "pegs": [{"at": [200, 300]}],
        "gates": [{"id": "gate", "line": {"from": [300, 400], "to": [400, 400]}}],
        "buttons": [{"at": [350, 300], "opens": "gate"}],
    }));
    let clipping = Clipping::of(
        &draft,
        &["/pegs/0", "/gates/0", "/buttons/0"].map(String::from),
    );
    clipping.paste(&mut draft.value, 0.0);
    clipping.paste(&mut draft.value, 0.0);

    assert_eq!(
        draft.value["pegs"],
        json!([{"at": [200, 300]}, {"at": [230, 330]}, {"at": [260, 360]}])
    );
    assert_eq!(
        draft.value["buttons"][2]["opens"],
        draft.value["gates"][2]["id"]
    );
    assert_ne!(draft.value["gates"][2]["id"], "gate");
    assert!(is_valid(&draft));
}

#[test]
fn each_arrangement_moves_only_along_its_axis() {
    let arranged = |name: &str| {
        let mut draft = board(
            json!({"size": [800, 600], "pegs": [{"at": [100, 200]}, {"at": [400, 500]}, {"at": [160, 260]}]}),
        );
        let (arrangement, _) = Arrangement::ALL
            .into_iter()
            .find(|(_, own)| *own == name)
            .unwrap();
        arrangement.apply(&mut draft.value, &pointers("pegs", 3));
        Value::from_iter((0..3).map(|index| draft.value["pegs"][index]["at"].clone()))
    };

    assert_eq!(
        arranged("Align left"),
        json!([[100, 200], [100, 500], [100, 260]])
    );
    assert_eq!(
        arranged("Align middles"),
        json!([[100, 350], [400, 350], [160, 350]])
    );
    assert_eq!(
        arranged("Space across"),
        json!([[100, 200], [400, 500], [250, 260]])
    );
    assert_eq!(
        arranged("Centre on field"),
        json!([[250, 200], [550, 500], [310, 260]])
    );

    let mut draft = stage(
        json!({"timeline": ([1, 9, 2].map(|time| json!({"time": time, "item": "bomb", "at": [9, 9]})))}),
    );
    Arrangement::SpaceInTime.apply(&mut draft.value, &pointers("timeline", 3));
    assert_eq!(draft.value["timeline"][2]["time"], 5);
}

#[test]
fn pegs_are_traced_evenly_round_a_shape_on_clear_ground_or_on_paper() {
    for (paper, ink) in [([0; 4], [200, 30, 30, 255]), ([255; 4], [0, 0, 0, 255])] {
        let is_in_disc = |index: usize| {
            vec2((index % 200) as f32, (index / 200) as f32).distance(Vec2::splat(99.5)) < 75.0
        };
        let pixels: Vec<[u8; 4]> = (0..200 * 200)
            .map(|index| if is_in_disc(index) { ink } else { paper })
            .collect();
        let stencil = Stencil {
            pixels: &pixels,
            width: 200,
            bounds: Rect::around(Vec2::ZERO, Vec2::splat(2.0)),
        };

        let mut draft = board(
            json!({"size": [800, 600], "pegs": [], "scenery": [{"sprite": "moon", "at": [400, 300], "radius": 200}]}),
        );
        let pegs = editor::trace(&mut draft.value, "/scenery/0", &stencil).unwrap();
        let element = editor::elements(&draft.value)
            .into_iter()
            .find(|element| element.pointer == pegs)
            .unwrap();

        // The circle is 942 round, and the pegs are 26 apart.
        assert!(
            (33..=36).contains(&element.places().count()),
            "{} pegs",
            element.places().count()
        );
        assert!(
            element
                .places()
                .all(|at| (at.distance(vec2(400.0, 300.0)) - 150.0).abs() < 4.0)
        );
        assert!(is_valid(&draft));
    }
}

#[test]
fn a_search_finds_rows_in_groups_that_are_shut() {
    let mut form = Form::default();
    form.search = "Graze radius".into();

    let rows = form.properties(&Draft::new(Kind::Rules), "");
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row.pointer)),
        ["/ship", "/ship/graze_radius"]
    );
}

#[test]
fn an_entry_moves_up_its_list_and_a_part_is_dragged() {
    let mut history = History::new(Draft::new(Kind::Definition(Section::Boss)));
    let rows = Form::opened().properties(history.draft(), "/bosses/boss");
    let second_phase = rows
        .iter()
        .find(|row| row.pointer.ends_with("/phases/1"))
        .unwrap();
    let [part] = &anchors(history.draft())[..] else {
        panic!("expected one part")
    };

    history.edit(|file| second_phase.move_up(file));
    history.edit(|file| part.drag(file, vec2(70.0, -20.0)));

    let boss = &history.draft().value["bosses"]["boss"];
    assert_eq!(boss["phases"][0]["name"], "Last stand");
    assert_eq!(boss["parts"][0]["offset"], json!([70, -20]));
}

/// Played from its start, with nobody shooting, until this tick of its timeline has run.
fn played_to(setup: &Setup, tick: u32) -> Game {
    let drill = Some(Drill::Rehearsal {
        first_tick: 0,
        safe_ticks: u32::MAX,
    });
    let mut game = Game::new(&Setup {
        drill,
        ..setup.clone()
    });
    while game.stage().unwrap().timeline_tick() <= tick {
        game.step(Command::default());
    }
    game
}

#[test]
fn the_preview_is_the_whole_game_so_far_wherever_it_is_scrubbed() {
    let setup = built_in("strike-01");
    let mut preview = Preview::default();

    for seconds in [95.0, 20.0, 96.5, 61.0, 0.0] {
        while preview.step_toward(&setup, ticks(seconds)) {}
        assert_eq!(
            preview.game().unwrap().hash(),
            played_to(&setup, ticks(seconds)).hash(),
            "at {seconds} s"
        );
    }

    let rehearsed = Rehearsal::new(&setup, ticks(95.0)).finish();
    assert_eq!(
        rehearsed.game().stage().unwrap().timeline_tick(),
        ticks(95.0)
    );
    assert!(
        rehearsed.game().tick() > ticks(100.0),
        "it should have waited for the mid-boss"
    );
    assert_eq!(
        rehearsed.game().ledger().lives(),
        Game::new(&setup).ledger().lives()
    );
}
