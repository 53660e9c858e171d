//! Tools, moves, paths, undo, previews and rating.

use pegnova::bot::{self, Skill, Survey};
use pegnova::content::Library;
use pegnova::editor::{self, Draft, History, Kind, Move, Preview, Rehearsal, Review, Tool};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::sim::{Button, Game, Outcome, Rng, Setup};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::*;
use crate::monkey;

/// The tools that add an element, which are all but the first two.
fn placing_tools(kind: Kind) -> Vec<Tool> {
    editor::tools(kind).split_off(2)
}

/// Makes a stroke with the tool that has this label. Returns the new element's pointer.
fn draw(draft: &mut Draft, label: &str, choice: &str, points: &[[f32; 2]]) -> String {
    let tools = editor::tools(draft.kind);
    let tool = tools.iter().find(|tool| tool.label == label).unwrap();
    let stroke: Vec<_> = points.iter().copied().map(Vec2::from).collect();
    let seconds = 2.0;

    tool.place(&mut draft.value, &stroke, choice, seconds)
        .unwrap()
}

/// One of everything that the tools can place.
fn sampler(kind: Kind) -> Draft {
    let stroke = [[200.0, 250.0], [250.0, 350.0], [340.0, 320.0]];

    let mut draft = Draft::new(kind);
    for tool in placing_tools(kind) {
        let choices = tool.choices(LIBRARY.pack());
        let first = choices.first().map_or("", |choice| &choice.id);
        draw(&mut draft, tool.label, first, &stroke);
    }
    draft
}

fn review(draft: &Draft) -> Review {
    Review::new(draft, "it", &LIBRARY)
}

fn places(level: &Value) -> Vec<Vec2> {
    editor::elements(level)
        .iter()
        .flat_map(|element| element.places())
        .collect()
}

/// A selection of every element.
fn everything(level: &Value) -> Vec<String> {
    editor::elements(level)
        .into_iter()
        .map(|element| element.pointer)
        .collect()
}

/// Where one peg of a board is in play, at this tick.
fn peg_place(level: &Value, peg: usize, tick: u32) -> Vec2 {
    let play = Play::new(&setup_of(level));
    play.board().solids()[peg].centre(tick)
}

fn enemy_places(game: &Game) -> Vec<Vec2> {
    let enemies = game.stage().unwrap().enemies();
    enemies.iter().map(|enemy| enemy.at).collect()
}

#[track_caller]
fn assert_same_places(found: &[Vec2], expected: &[Vec2], what: &str) {
    assert_eq!(found.len(), expected.len(), "{what}");
    for at in expected {
        let is_found = found.iter().any(|other| other.distance(*at) < 1.5);
        assert!(is_found, "{what}: nothing is at {at}");
    }
}

#[test]
fn every_tool_places_something_valid_by_a_click_or_a_drag() {
    for kind in [Kind::Board, Kind::Stage] {
        let tools = placing_tools(kind);
        let mut draft = sampler(kind);

        for tool in &tools {
            let choices = tool.choices(LIBRARY.pack());
            let last = choices.last().map_or("", |choice| &choice.id);
            draw(&mut draft, tool.label, last, &[[300.0, 300.0]]);
        }

        assert_eq!(review(&draft).library.err(), None);
        // A second boss replaces the first.
        let replaced = usize::from(kind == Kind::Stage);
        assert_eq!(everything(&draft.value).len(), 2 * tools.len() - replaced);
    }
}

#[test]
fn a_curve_passes_through_the_stroke() {
    for bulge in [[300.0, 420.0], [300.0, 200.0]] {
        let mut draft = Draft::new(Kind::Board);
        let stroke = [[200.0, 300.0], bulge, [420.0, 310.0]];

        draw(&mut draft, "Bricks", "", &stroke);

        // The spine is 9 units inside the surface.
        let bricks = &editor::elements(&draft.value)[0];
        for at in stroke {
            assert_near(bricks.distance(at.into()), -9.0, 0.5);
        }
    }
}

#[test]
fn a_straight_stroke_makes_a_line() {
    let mut draft = Draft::new(Kind::Board);
    let stroke = [[100.0, 300.0], [190.0, 305.0], [280.0, 300.0]];

    draw(&mut draft, "Bricks", "", &stroke);

    assert_eq!(
        draft.value["pegs"],
        json!([{"line": {"from": [100, 300], "to": [280, 300]}, "count": 5, "bricks": true}])
    );
}

/// Applies a move to every element, and asserts that each place goes where `image_of` puts it.
#[track_caller]
fn assert_moves_everything(level: &mut Value, change: Move, image_of: impl Fn(Vec2) -> Vec2) {
    let expected: Vec<_> = places(level).into_iter().map(image_of).collect();
    let selection = everything(level);

    change.apply(level, &selection);

    assert_same_places(&places(level), &expected, &format!("{change:?}"));
}

#[test]
fn moving_turning_and_flipping_take_every_element_where_its_picture_would_go() {
    let offset = vec2(30.0, -20.0);
    let around = vec2(300.0, 330.0);
    let turn = Move::Turn {
        around,
        degrees: 90.0,
    };
    let flip = Move::Flip { x: 250.0 };

    for kind in [Kind::Board, Kind::Stage] {
        let mut level = sampler(kind).value;

        // Twice over, so that what was flipped is moved too.
        for _ in 0..2 {
            assert_moves_everything(&mut level, Move::By(offset), |at| at + offset);
            assert_moves_everything(&mut level, turn, |at| around + (at - around).perp());
            assert_moves_everything(&mut level, flip, |at| at.with_x(500.0 - at.x));
        }
    }
}

#[test]
fn a_mirror_image_moves_as_a_mirror_image_would() {
    let peg = json!({
        "at": [200, 300],
        "motion": {
            "spin": {"around": [250, 300], "period": 5},
            "path": {"through": [[0, 0], [60, 20]], "period": 3},
        },
    });
    let mut level = json!({"format": 1, "mode": "pegs", "pegs": [peg]});

    let added = editor::mirror(&mut level, &["/pegs/0".into()]);

    assert_eq!(added, ["/pegs/1"]);
    let tick = 77;
    let own = peg_place(&level, 0, tick);
    let image = peg_place(&level, 1, tick);
    assert_same_places(&[image], &[own.with_x(800.0 - own.x)], "the image");
}

#[test]
fn deleting_takes_exactly_what_is_selected() {
    let pegs: Value = (0..12).map(|x| json!({"at": [x, 0]})).collect();
    let mut history = History::new(Draft {
        kind: Kind::Board,
        value: json!({"mode": "pegs", "pegs": pegs}),
    });

    history.select(["/pegs/2", "/pegs/10", "/pegs/0"].map(String::from).into());
    history.delete_selected();

    let remaining: Vec<_> = places(&history.draft().value)
        .iter()
        .map(|at| at.x as u32)
        .collect();
    assert_eq!(remaining, [1, 3, 4, 5, 6, 7, 8, 9, 11]);
}

#[test]
fn pegs_travel_to_where_the_path_tool_clicked() {
    let pack = LIBRARY.pack();
    let mut draft = Draft::new(Kind::Board);
    let selection = [draw(&mut draft, "Peg", "", &[[200.0, 300.0]])];
    let target = vec2(350.0, 380.0);

    let extended = editor::extend_path(&mut draft.value, &selection, vec2(350.0, 300.0));
    assert!(extended);
    let handle = editor::handles(&draft.value, &selection[0], pack).remove(0);
    handle.drag(&mut draft.value, target, pack);

    let reached = peg_place(&draft.value, 0, ticks(2.0));
    assert_same_places(&[reached], &[target], "the peg");
}

#[test]
fn dragging_a_named_path_changes_this_wave_alone_and_the_enemy_follows_it() {
    let pack = LIBRARY.pack();
    let target = vec2(300.0, 250.0);

    for (flip, end_x) in [(false, 100.0), (true, 440.0)] {
        let cue = json!({"time": 0, "enemy": "gunner", "at": [100, 20], "flip": flip});
        let mut level = stage_json(json!({"timeline": [cue]}));
        let end = editor::handles(&level, "/timeline/0", pack).remove(0);
        assert_eq!(end.at, vec2(end_x, 185.0));

        end.drag(&mut level, target, pack);

        let mut play = Play::new(&setup_of(&level));
        play.wait(2.0);
        assert_same_places(&[play.stage().enemies()[0].at], &[target], "the enemy");

        let trace = editor::trace_path(&level, "/timeline/0", pack);
        assert!(trace.iter().any(|at| at.distance(target) < 1.0));
    }
}

#[test]
fn a_faulty_draft_names_the_fault_and_is_still_drawn() {
    let mut draft = sampler(Kind::Board);
    Move::By(vec2(900.0, 0.0)).apply(&mut draft.value, &["/pegs/1".into()]);

    let faulty = review(&draft);
    assert!(faulty.faults("/pegs/1"));
    assert!(!faulty.faults("/pegs/0"));
    assert!(faulty.sketch.is_some());
    let message = faulty.library.unwrap_err().to_string();
    assert!(message.starts_with("pegs[1]: a peg at"));

    let empty = review(&Draft::new(Kind::Board));
    assert!(empty.sketch.is_some());
}

#[test]
fn a_late_cue_lengthens_the_stage() {
    let mut history = History::new(sampler(Kind::Stage));
    let first_cue = ["/timeline/0".into()];
    history.pick("/timeline/3", false);
    history.delete_selected();

    history.edit(|level| editor::retime(level, &first_cue, 50.0));
    assert_eq!(history.draft().value["duration"], 57);

    history.edit(|level| editor::retime(level, &first_cue, 5.0));
    let duration = &history.draft().value["duration"];
    assert_eq!(duration, 62, "a cue at the very end would never be seen");
}

#[test]
fn a_sure_star_counts() {
    let mut history = History::new(sampler(Kind::Board));

    history.edit(|level| level["pegs"][0]["star"] = "always".into());

    assert_eq!(history.draft().value["stars"], 1);
}

#[test]
fn a_button_follows_its_renamed_gate() {
    let mut history = History::new(sampler(Kind::Board));

    history.edit(|level| level["gates"][0]["id"] = "door".into());

    assert_eq!(history.draft().value["buttons"][0]["opens"], "door");
}

#[test]
fn a_peg_hidden_under_another_is_found() {
    let mut level = json!({"mode": "pegs", "pegs": [{"places": [[400, 300], [350, 300]]}]});

    editor::mirror(&mut level, &["/pegs/0".into()]);

    let stacked = editor::stacked_pegs(&editor::elements(&level));
    assert_eq!(stacked, [vec2(400.0, 300.0)]);
}

#[test]
fn the_preview_shows_what_play_would_whichever_way_it_is_scrubbed() {
    let timeline = json!([
        {"time": 1, "enemy": "drone", "at": [100, -20], "formation": "file"},
        {"time": 31, "enemy": "drone", "at": [100, -20], "formation": "file"},
        {"time": 3, "item": "triple", "at": [30, 700]},
    ]);
    let setup = setup_of(&stage_json(json!({"timeline": timeline})));

    let mut preview = Preview::default();
    for seconds in [33.0, 2.0, 34.5, 32.0] {
        let mut play = Play::new(&setup);
        play.wait(seconds).step(idle());

        let played = enemy_places(&play.game);
        while preview.step_toward(&setup, ticks(seconds)) {}
        let previewed = enemy_places(preview.game().unwrap());
        assert!(!played.is_empty(), "at {seconds} s");
        assert_eq!(previewed, played, "at {seconds} s");
    }

    let rehearsal = Rehearsal::new(&setup, ticks(33.0)).finish();
    let mut play = Play::new(&setup);
    play.wait(33.0);
    assert_eq!(enemy_places(rehearsal.game()), enemy_places(&play.game));

    let player = rehearsal.game().stage().unwrap().player();
    assert_eq!(player.loadout().ids(), ["triple"]);
}

#[test]
fn a_ship_dropped_into_a_stage_is_safe_only_at_first() {
    let rock_on_the_ship = json!({"time": 19, "enemy": "rock", "at": [270, 620]});
    let setup = setup_of(&stage_json(json!({"timeline": [rock_on_the_ship]})));
    let mut play = Play {
        game: Rehearsal::new(&setup, ticks(20.0)).finish().game().clone(),
        log: Vec::new(),
    };

    play.wait(1.0);
    assert_eq!(play.count("death"), 0);

    play.wait(1.0);
    assert_eq!(play.count("death"), 1);
}

/// Runs a survey to its end, and asserts on the way that its progress never goes back.
fn surveyed(setup: Setup, games: u32) -> Survey {
    let mut survey = Survey::new(setup, games);
    let mut progress = 0.0;
    while survey.step() {
        assert!((progress..1.0).contains(&survey.share_done()));
        progress = survey.share_done();
    }
    survey
}

#[test]
fn a_survey_agrees_with_rate() {
    let survey = surveyed(built_in("classic-01"), 4);

    let rating = bot::rate(&built_in("classic-01"), Skill::Casual, 4, |_| {});
    assert_eq!(survey.wins, rating.wins);
    assert_eq!(survey.winnable, Some(true));
    assert_eq!(survey.unreached_pegs().next(), None);
}

#[test]
fn a_survey_finds_a_walled_in_peg() {
    let level = json!({
        "format": 1,
        "mode": "pegs",
        "balls": 1,
        "pegs": [{"at": [400, 300]}, {"at": [100, 400]}],
        "ramps": [{"arc": {"center": [100, 400], "radius": 50, "from": 0, "to": 360}}],
    });

    let survey = surveyed(setup_of(&level), 2);

    assert_eq!(survey.wins, 0);
    assert_eq!(survey.winnable, Some(false));
    assert_eq!(survey.unreached_pegs().collect::<Vec<_>>(), [1]);
}

/// What these powerups score in the lab's two previews: the range, and then the board.
fn preview_scores(library: &Library, powerups: &[&str]) -> [u64; 2] {
    let held: Vec<String> = powerups.iter().map(|id| id.to_string()).collect();
    let setups = editor::preview_setups(library, &held).unwrap();
    setups.map(|setup| score_of_a_burst(&setup))
}

fn score_of_a_burst(setup: &Setup) -> u64 {
    let mut play = Play::new(setup);
    play.run(3.0, hold(Button::Fire)).wait(6.0);

    assert_eq!(play.game.outcome(), Outcome::Running);
    play.ledger().score()
}

#[test]
fn every_card_has_a_range_and_a_board_to_show_it_on() {
    let pack = LIBRARY.pack();

    for id in pack.powerups.keys().chain(pack.fusions.keys()) {
        let [range, board] = editor::card_setups(pack, std::slice::from_ref(id));

        let mut range = Play::new(&range);
        assert!(
            range.run(2.0, hold(Button::Autofire)).count("hit") > 0,
            "{id}"
        );
        assert!(Play::new(&board).turn(12.0).count("peg_hit") > 0, "{id}");
    }
}

#[test]
fn the_lab_combines_powerups_into_one_that_plays_as_the_stack_does() {
    let mut draft = Draft::copy_of(&LIBRARY, Kind::Powerup, "triple").unwrap();
    let body = draft.body();
    let others = ["pierce".into(), "rapid".into()];

    editor::combine(&mut draft.value, &body, &others, LIBRARY.pack());

    let library = Review::new(&draft, "mine", &LIBRARY).library.unwrap();
    let combined = preview_scores(&library, &["mine"]);
    let stacked = preview_scores(&library, &["triple", "pierce", "rapid"]);
    assert_eq!(combined, stacked);

    let [range, board] = combined;
    let [bare_range, bare_board] = preview_scores(&library, &[]);
    assert!(range > bare_range);
    assert!(board > bare_board);
}

/// A copy of a built-in level or, as often, a new draft.
fn random_draft(rng: &mut Rng) -> Draft {
    if rng.unit() < 0.5 {
        let id = *monkey::any(rng, &level_ids("")).unwrap();
        return Draft::copy_of_level(&LIBRARY, id).unwrap();
    }

    let kinds = [Kind::Board, Kind::Stage, Kind::Rules, Kind::Powerup];
    Draft::new(*monkey::any(rng, &kinds).unwrap())
}

/// Makes random edits, and undoes a few. Returns the text of each state that the history holds.
fn edit_at_random(history: &mut History, rng: &mut Rng) -> Vec<String> {
    let mut states = vec![history.draft().to_text()];
    for _ in 0..40 {
        if rng.unit() < 0.15 && states.len() > 1 {
            history.undo();
            states.pop();
        }

        let revision = history.revision();
        monkey::edit(history, LIBRARY.pack(), rng);
        if history.revision() != revision {
            states.push(history.draft().to_text());
        }

        // Whatever an edit leaves can be reviewed, and drawn.
        if let Some(setup) = review(history.draft()).sketch {
            Game::new(&setup);
        }
    }
    states
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_edits_undone_restore_the_start_and_redone_the_end(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut history = History::new(random_draft(&mut rng));
        let states = edit_at_random(&mut history, &mut rng);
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
