//! What a press, a drag and a release do on the field.

use pegnova::editor::{Draft, GestureInput, Gestures, History, Kind, Move, tools};
use pegnova::input::MouseState;
use pegnova::math::{Vec2, vec2};
use pegnova::rect::{Rect, Transform};
use serde_json::{Value, json};

use crate::common::*;

struct Author {
    history: History,
    gestures: Gestures,
    tool: &'static str,
    shift: bool,
}

impl Author {
    fn editing(keys: Value) -> Self {
        let mut draft = Draft::new(Kind::Board);
        draft.value = merged(draft.value, keys);

        let mut gestures = Gestures::default();
        gestures.follow(&draft);
        Self {
            history: History::new(draft),
            gestures,
            tool: "Select",
            shift: false,
        }
    }

    fn with_three_pegs() -> Self {
        Self::editing(json!({"pegs": [{"at": [100, 200]}, {"at": [200, 200]}, {"at": [500, 500]}]}))
    }

    /// Presses at the first place, drags through the others, and lets go: a frame for each.
    fn drag(&mut self, places: &[[f32; 2]]) {
        self.drag_with(places, |_| {});
    }

    /// The same, with something else done after the second frame.
    fn drag_with(&mut self, places: &[[f32; 2]], meanwhile: impl Fn(&mut History)) {
        let tool = tools(Kind::Board)
            .into_iter()
            .find(|tool| tool.label == self.tool)
            .unwrap();

        for (index, place) in places.iter().enumerate() {
            let mouse = MouseState {
                at: Some(Vec2::from(*place)),
                origin: Some(Vec2::from(places[0])),
                pressed: index == 0,
                released: index + 1 == places.len(),
                ..MouseState::default()
            };
            let input = GestureInput {
                is_touch: false,
                mouse,
                shift: self.shift,
                area: Rect::of_size(vec2(800.0, 720.0)),
                transform: Transform::IDENTITY,
                tool,
                pick: "",
                pack: LIBRARY.pack(),
            };
            self.gestures.update(&input, &mut self.history);
            if index == 1 {
                meanwhile(&mut self.history);
            }
            self.gestures.follow(self.history.draft());
        }
    }

    fn level(&self) -> &Value {
        &self.history.draft().value
    }
}

#[test]
fn a_click_selects_one_and_shift_adds_or_takes_away() {
    let mut author = Author::with_three_pegs();

    author.drag(&[[103.0, 198.0]]);
    author.drag(&[[200.0, 200.0]]);
    assert_eq!(author.history.selection(), ["/pegs/1"]);

    author.shift = true;
    author.drag(&[[500.0, 500.0]]);
    author.drag(&[[200.0, 200.0]]);
    assert_eq!(author.history.selection(), ["/pegs/2"]);

    author.shift = false;
    author.drag(&[[700.0, 100.0]]);
    assert_eq!(author.history.selection(), [""; 0]);
    assert!(!author.history.can_undo());
}

#[test]
fn a_lasso_selects_and_a_drag_moves_the_selection_in_one_snapped_step() {
    let mut author = Author::with_three_pegs();
    let before = author.level().clone();

    author.drag(&[[50.0, 150.0], [250.0, 250.0]]);
    author.drag(&[[100.0, 200.0], [120.0, 220.0], [133.0, 247.0]]);
    assert_eq!(
        author.level()["pegs"],
        json!([{"at": [130, 250]}, {"at": [230, 250]}, {"at": [500, 500]}])
    );

    author.history.undo();
    assert_eq!(*author.level(), before);
}

#[test]
fn a_shaky_click_moves_nothing() {
    let mut author = Author::with_three_pegs();
    author.gestures.snaps = false;

    author.drag(&[[100.0, 200.0], [102.0, 202.0]]);

    assert_eq!(author.history.selection(), ["/pegs/0"]);
    assert!(!author.history.can_undo());
}

#[test]
fn a_stroke_places_one_element_and_selects_it() {
    let mut author = Author::editing(json!({}));
    author.tool = "Portal";

    author.drag(&[[101.0, 199.0], [200.0, 250.0], [298.0, 302.0]]);

    assert_eq!(
        author.level()["portals"],
        json!([{"from": [100, 200], "to": [300, 300]}])
    );
    assert_eq!(author.history.selection(), ["/portals/0"]);
}

#[test]
fn a_handle_starts_at_the_default_of_a_key_that_is_left_out() {
    let mut author = Author::editing(json!({"wells": [{"at": [300, 300]}]}));

    author.drag(&[[300.0, 300.0]]);
    author.drag(&[[440.0, 300.0], [380.0, 300.0]]);

    assert_eq!(
        author.level()["wells"],
        json!([{"at": [300, 300], "radius": 80}])
    );
}

#[test]
fn an_undo_a_nudge_or_a_new_selection_ends_a_drag_first() {
    let way = [
        [100.0, 200.0],
        [100.0, 250.0],
        [100.0, 300.0],
        [100.0, 400.0],
    ];
    let pegs_with_first_at =
        |at: [u32; 2]| json!([{"at": at}, {"at": [200, 200]}, {"at": [500, 500]}]);

    let mut author = Author::with_three_pegs();
    author.drag_with(&way, History::undo);
    assert_eq!(author.level()["pegs"], pegs_with_first_at([100, 200]));
    author.history.redo();
    assert_eq!(author.level()["pegs"], pegs_with_first_at([100, 250]));

    let mut author = Author::with_three_pegs();
    author.drag_with(&way, History::select_all);
    assert_eq!(author.level()["pegs"], pegs_with_first_at([100, 250]));

    let mut author = Author::with_three_pegs();
    let nudge = Move::By(vec2(10.0, 0.0));
    author.drag_with(&way, |history| {
        history.edit_selected(|level, selection| nudge.apply(level, selection))
    });
    assert_eq!(author.level()["pegs"], pegs_with_first_at([110, 250]));
}
