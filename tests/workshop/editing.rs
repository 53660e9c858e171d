//! Tools, moves, paths, undo, previews and rating.

use pegnova::bot::{self, Skill, Survey};
use pegnova::editor::{self, Draft, History, Kind, Move, Preview, Review};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::{Game, Outcome, Rng};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;
use crate::monkey;

fn draw(draft: &mut Draft, tool: &str, pick: &str, points: &[[f32; 2]]) -> String {
    let tool = editor::tools(draft.kind)
        .into_iter()
        .find(|it| it.label == tool)
        .unwrap();
    tool.place(
        &mut draft.value,
        &points.iter().copied().map(Vec2::from).collect::<Vec<_>>(),
        pick,
        2.0,
    )
    .unwrap()
}

fn places(level: &Value) -> Vec<Vec2> {
    editor::elements(level)
        .iter()
        .flat_map(|element| element.places())
        .collect()
}

fn everything(level: &Value) -> Vec<String> {
    editor::elements(level)
        .into_iter()
        .map(|element| element.pointer)
        .collect()
}

#[track_caller]
fn assert_same_places(found: &[Vec2], expected: &[Vec2], what: &str) {
    assert_eq!(found.len(), expected.len(), "{what}");
    for at in expected {
        assert!(
            found.iter().any(|other| other.distance(*at) < 1.5),
            "{what}: nothing is at {at}"
        );
    }
}

/// One of everything that the tools can place.
fn sampler(kind: Kind) -> Draft {
    let mut draft = Draft::new(kind);
    for tool in &editor::tools(kind)[2..] {
        let pick = tool
            .picks(LIBRARY.pack())
            .first()
            .map(|(id, ..)| id.clone())
            .unwrap_or_default();
        draw(
            &mut draft,
            tool.label,
            &pick,
            &[[200.0, 250.0], [250.0, 350.0], [340.0, 320.0]],
        );
    }
    draft
}

#[test]
fn every_tool_places_something_valid_by_a_click_or_a_drag() {
    for kind in [Kind::Board, Kind::Stage] {
        let mut draft = sampler(kind);
        for tool in &editor::tools(kind)[2..] {
            let pick = tool
                .picks(LIBRARY.pack())
                .last()
                .map(|(id, ..)| id.clone())
                .unwrap_or_default();
            draw(&mut draft, tool.label, &pick, &[[300.0, 300.0]]);
        }
        assert_eq!(Review::new(&draft, "it", &LIBRARY).library.err(), None);
        // Checkpoints join one element, and a second boss replaces the first.
        assert_eq!(
            everything(&draft.value).len(),
            2 * (editor::tools(kind).len() - 2) - 1
        );
    }
}

#[test]
fn a_curve_passes_through_the_stroke_and_a_straight_stroke_makes_a_line() {
    for bulge in [[300.0, 420.0], [300.0, 200.0]] {
        let (mut draft, stroke) = (
            Draft::new(Kind::Board),
            [[200.0, 300.0], bulge, [420.0, 310.0]],
        );
        draw(&mut draft, "Bricks", "", &stroke);
        let bricks = &editor::elements(&draft.value)[0];
        stroke
            .into_iter()
            .for_each(|at| assert_near(bricks.distance(at.into()), -9.0, 0.5));
    }
    let mut draft = Draft::new(Kind::Board);
    draw(
        &mut draft,
        "Bricks",
        "",
        &[[100.0, 300.0], [190.0, 305.0], [280.0, 300.0]],
    );
    assert_eq!(
        draft.value["pegs"],
        json!([{"line": {"from": [100, 300], "to": [280, 300]}, "count": 5, "bricks": true}])
    );
}

#[test]
fn moving_turning_and_flipping_take_every_element_where_its_picture_would_go() {
    let around = vec2(300.0, 330.0);
    let moves: [(Move, &dyn Fn(Vec2) -> Vec2); 3] = [
        (Move::By(vec2(30.0, -20.0)), &|at| at + vec2(30.0, -20.0)),
        (
            Move::Turn {
                around,
                degrees: 90.0,
            },
            &|at| around + (at - around).perp(),
        ),
        (Move::Flip { x: 250.0 }, &|at| at.with_x(500.0 - at.x)),
    ];
    for kind in [Kind::Board, Kind::Stage] {
        let mut level = sampler(kind).value;
        // Twice over, so that what was flipped is moved too.
        for (change, expected) in moves.iter().chain(&moves) {
            let (before, all) = (places(&level), everything(&level));
            change.apply(&mut level, &all);
            assert_same_places(
                &places(&level),
                &before.into_iter().map(expected).collect::<Vec<_>>(),
                &format!("{change:?}"),
            );
        }
    }
}

#[test]
fn a_mirror_image_moves_as_a_mirror_image_would() {
    let motion = json!({"spin": {"around": [250, 300], "period": 5}, "path": {"through": [[0, 0], [60, 20]], "period": 3}});
    let mut level =
        json!({"format": 1, "mode": "pegs", "pegs": [{"at": [200, 300], "motion": motion}]});
    assert_eq!(editor::mirror(&mut level, &["/pegs/0".into()]), ["/pegs/1"]);
    let game = Game::new(&setup_of(&level));
    let [own, image] = [0, 1].map(|peg| {
        game.board()
            .unwrap()
            .solids()
            .nth(peg)
            .unwrap()
            .1
            .centre(77)
    });
    assert_same_places(&[image], &[own.with_x(800.0 - own.x)], "the image");
}

#[test]
fn deleting_takes_exactly_what_is_selected() {
    let mut level =
        json!({"mode": "pegs", "pegs": (0..12).map(|x| json!({"at": [x, 0]})).collect::<Value>()});
    editor::delete(
        &mut level,
        &["/pegs/2".into(), "/pegs/10".into(), "/pegs/0".into()],
    );
    assert_eq!(
        places(&level)
            .iter()
            .map(|at| at.x as u32)
            .collect::<Vec<_>>(),
        [1, 3, 4, 5, 6, 7, 8, 9, 11]
    );
}

#[test]
fn pegs_travel_to_where_the_path_tool_clicked() {
    let mut draft = Draft::new(Kind::Board);
    let peg = [draw(&mut draft, "Peg", "", &[[200.0, 300.0]])];
    assert!(editor::extend_path(
        &mut draft.value,
        &peg,
        vec2(350.0, 300.0)
    ));
    let handle = editor::handles(&draft.value, &peg[0], LIBRARY.pack()).remove(0);
    handle.drag(&mut draft.value, vec2(350.0, 380.0), LIBRARY.pack());
    let game = Game::new(&setup_of(&draft.value));
    assert_same_places(
        &[game
            .board()
            .unwrap()
            .solids()
            .next()
            .unwrap()
            .1
            .centre(ticks(2.0))],
        &[vec2(350.0, 380.0)],
        "the peg",
    );
}

#[test]
fn dragging_a_named_path_changes_this_wave_alone_and_the_enemy_follows_it() {
    for flip in [false, true] {
        let cue = json!({"time": 0, "enemy": "gunner", "at": [100, 20], "flip": flip});
        let mut level = stage_json(json!({"timeline": [cue]}));
        let end = editor::handles(&level, "/timeline/0", LIBRARY.pack()).remove(0);
        assert_eq!(end.at, vec2(if flip { 440.0 } else { 100.0 }, 185.0));
        end.drag(&mut level, vec2(300.0, 250.0), LIBRARY.pack());
        assert_same_places(
            &[Play::new(&setup_of(&level)).wait(2.0).stage().enemies()[0].at],
            &[vec2(300.0, 250.0)],
            "the enemy",
        );
        assert!(
            editor::trace_path(&level, "/timeline/0", LIBRARY.pack())
                .iter()
                .any(|at| at.distance(vec2(300.0, 250.0)) < 1.0)
        );
    }
}

#[test]
fn a_faulty_draft_names_the_fault_and_is_still_drawn() {
    let mut draft = sampler(Kind::Board);
    Move::By(vec2(900.0, 0.0)).apply(&mut draft.value, &["/pegs/1".into()]);
    let review = Review::new(&draft, "it", &LIBRARY);
    assert!(review.faults("/pegs/1") && !review.faults("/pegs/0"));
    assert!(
        review
            .library
            .unwrap_err()
            .to_string()
            .starts_with("pegs[1]: a peg at")
    );
    assert!(
        review.sketch.is_some()
            && Review::new(&Draft::new(Kind::Board), "it", &LIBRARY)
                .sketch
                .is_some()
    );
}

#[test]
fn a_late_cue_lengthens_the_stage_and_a_sure_star_counts() {
    let mut history = History::new(sampler(Kind::Stage));
    history.edit(|level| editor::delete(level, &["/timeline/3".into()]));
    history.edit(|level| editor::retime(level, &["/timeline/0".into()], 50.0));
    assert_eq!(history.draft().value["duration"], 57);
    history.edit(|level| editor::retime(level, &["/timeline/0".into()], 5.0));
    assert_eq!(
        history.draft().value["duration"],
        62,
        "a cue at the very end would never be seen"
    );
    let mut history = History::new(sampler(Kind::Board));
    history.edit(|level| level["pegs"][0]["star"] = "always".into());
    assert_eq!(history.draft().value["stars"], 1);
}

#[test]
fn the_preview_shows_what_play_would_whichever_way_it_is_scrubbed() {
    let wave =
        |time| json!({"time": time, "enemy": "drone", "at": [100, -20], "formation": "file"});
    let setup = setup_of(&stage_json(
        json!({"timeline": [wave(1), wave(31), {"time": 3, "item": "triple", "at": [30, 700]}]}),
    ));
    let enemies = |game: &Game| {
        game.stage()
            .unwrap()
            .enemies()
            .iter()
            .map(|enemy| enemy.at)
            .collect::<Vec<_>>()
    };
    let mut preview = Preview::default();
    for seconds in [33.0, 2.0, 34.5, 32.0] {
        let played = enemies(&Play::new(&setup).wait(seconds).step(idle()).game);
        assert!(
            !played.is_empty() && enemies(preview.at(&setup, ticks(seconds))) == played,
            "at {seconds} s"
        );
    }
    let rehearsal = editor::rehearse(&setup, ticks(33.0));
    assert_eq!(
        enemies(rehearsal.game()),
        enemies(&Play::new(&setup).wait(33.0).game)
    );
    assert_eq!(
        rehearsal.game().stage().unwrap().player().loadout().ids(),
        ["triple"]
    );
}

#[test]
fn a_ship_dropped_into_a_stage_is_safe_only_at_first() {
    let setup = setup_of(&stage_json(
        json!({"timeline": [{"time": 19, "enemy": "rock", "at": [270, 620]}]}),
    ));
    let mut play = Play {
        game: editor::rehearse(&setup, ticks(20.0)).game().clone(),
        log: Vec::new(),
    };
    assert_eq!(
        (play.wait(1.0).count("death"), play.wait(1.0).count("death")),
        (0, 1)
    );
}

#[test]
fn a_survey_agrees_with_rate_and_finds_a_walled_in_peg() {
    let finish = |mut survey: Survey| {
        let mut progress = 0.0;
        while survey.step() {
            assert!((progress..1.0).contains(&survey.share_done()));
            progress = survey.share_done();
        }
        (
            survey.wins,
            survey.winnable,
            survey.unreached_pegs().collect::<Vec<_>>(),
        )
    };
    let wins = bot::rate(&built_in("classic-01"), Skill::Casual, 4, |_| {}).wins;
    assert_eq!(
        finish(Survey::new(built_in("classic-01"), 4)),
        (wins, Some(true), vec![])
    );
    let cage = json!([{"arc": {"center": [100, 400], "radius": 50, "from": 0, "to": 360}}]);
    let level = json!({"format": 1, "mode": "pegs", "balls": 1, "pegs": [{"at": [400, 300]}, {"at": [100, 400]}], "ramps": cage});
    assert_eq!(
        finish(Survey::new(setup_of(&level), 2)),
        (0, Some(false), vec![1])
    );
}

#[test]
fn the_lab_combines_powerups_into_one_that_plays_as_the_stack_does() {
    let (mut draft, stack) = (
        Draft::copy_of(&LIBRARY, Kind::Powerup, "triple").unwrap(),
        ["pierce".into(), "rapid".into()],
    );
    let body = draft.body();
    editor::combine(&mut draft.value, &body, &stack, LIBRARY.pack());
    let library = Review::new(&draft, "mine", &LIBRARY).library.unwrap();
    let score = |held: &[String]| {
        editor::preview_setups(&library, held)
            .unwrap()
            .map(|setup| {
                let mut play = Play::new(&setup);
                play.run(3.0, hold(pegnova::sim::Button::Fire)).wait(6.0);
                assert_eq!(play.game.outcome(), Outcome::Running);
                play.ledger().score()
            })
    };
    let ([range, board], [bare_range, bare_board]) = (score(&["mine".into()]), score(&[]));
    assert_eq!(
        [range, board],
        score(&[&["triple".into()], &stack[..]].concat())
    );
    assert!(range > bare_range && board > bare_board);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_edits_undone_restore_the_start_and_redone_the_end(seed: u64) {
        let mut rng = Rng::new(seed);
        let copies = level_ids("").into_iter().map(|id| Draft::copy_of_level(&LIBRARY, id).unwrap());
        let new = [Kind::Board, Kind::Stage, Kind::Rules, Kind::Powerup].map(Draft::new);
        let starts = if rng.unit() < 0.5 { copies.collect() } else { new.to_vec() };
        let mut history = History::new(monkey::any(&mut rng, &starts).unwrap().clone());
        let mut states = vec![history.draft().to_text()];
        for _ in 0..40 {
            if rng.unit() < 0.15 && states.len() > 1 {
                history.undo();
                states.pop();
            }
            let revision = history.revision();
            monkey::edit(&mut history, LIBRARY.pack(), &mut rng);
            states.extend((history.revision() != revision).then(|| history.draft().to_text()));
            // Whatever an edit leaves can be reviewed, and drawn.
            Review::new(history.draft(), "it", &LIBRARY).sketch.iter().for_each(|setup| drop(Game::new(setup)));
        }
        prop_assert!(states.len() > 3);
        for state in states.iter().rev().skip(1) {
            history.undo();
            prop_assert_eq!(&history.draft().to_text(), state);
        }
        prop_assert!(!history.can_undo());
        for state in &states[1..] {
            history.redo();
            prop_assert_eq!(&history.draft().to_text(), state);
        }
    }
}

#[test]
fn a_button_follows_its_renamed_gate_and_hidden_pegs_are_found() {
    let mut history = History::new(sampler(Kind::Board));
    history.edit(|level| level["gates"][0]["id"] = "door".into());
    assert_eq!(history.draft().value["buttons"][0]["opens"], "door");
    let mut level = json!({"mode": "pegs", "pegs": [{"places": [[400, 300], [350, 300]]}]});
    editor::mirror(&mut level, &["/pegs/0".into()]);
    assert_eq!(
        editor::stacked_pegs(&editor::elements(&level)),
        [vec2(400.0, 300.0)]
    );
}
