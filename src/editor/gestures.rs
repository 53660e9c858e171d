//! What a press, a drag and a release do on a level's field.

use std::collections::BTreeSet;

use super::{Draft, Element, Handle, History, Move, Stroke, Tool, elements, extend_path, handles};
use crate::content::Pack;
use crate::input::MouseState;
use crate::math::Vec2;
use crate::rect::{Rect, Transform};

/// What places snap to.
pub const GRID: f32 = 10.0;
/// How near a press must be to take hold of something, in units of the interface.
const REACH: f32 = 8.0;
const TOUCH_REACH: f32 = 18.0;
/// How far a press must move to be a drag, in units of the interface.
const SLACK: f32 = 4.0;
/// A cue is on the field from this long before its time to this long after.
const CUE_SECONDS_BEFORE: f32 = 1.0;
const CUE_SECONDS_AFTER: f32 = 4.0;

/// One frame of what the author is doing over the field.
pub struct GestureInput<'a> {
    pub mouse: MouseState,
    pub shift: bool,
    /// The pointer is a finger, which is less exact.
    pub is_touch: bool,
    /// Where the field is shown, and the way from the field to there.
    pub area: Rect,
    pub transform: Transform,
    pub tool: Tool,
    /// The id of the enemy, item or boss that the tool places.
    pub pick: &'a str,
    /// All that the level can refer to.
    pub pack: &'a Pack,
}

/// What a frame of input came to.
#[derive(Default)]
pub struct GestureResult {
    /// The handles of the selection, as they were before this frame's change.
    pub handles: Vec<Handle>,
    /// The box being dragged out to select with.
    pub lasso: Option<Rect>,
    pub began_placing: bool,
    pub finished_placing: bool,
}

enum GestureKind {
    Lasso,
    /// Moves the selection. The anchor is the place of it that snaps.
    Move {
        anchor: Vec2,
    },
    Handle(Handle),
    Stroke {
        points: Vec<Vec2>,
    },
}

struct Gesture {
    kind: GestureKind,
    /// Where on the field it began.
    origin: Vec2,
    /// The history's count of interruptions as it began.
    interruptions: u64,
}

/// The elements of one level, and the gesture under way.
pub struct Gestures {
    pub snaps: bool,
    /// The moment of a stage that is on show. A board has none.
    pub seconds: Option<f32>,
    elements: Vec<Element>,
    gesture: Option<Gesture>,
}

impl Default for Gestures {
    fn default() -> Self {
        Self {
            snaps: true,
            seconds: None,
            elements: Vec::new(),
            gesture: None,
        }
    }
}

impl Gestures {
    /// Catches up with a draft that has changed.
    pub fn follow(&mut self, draft: &Draft) {
        self.elements = elements(&draft.value);
    }

    /// Every element of the level, back to front.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// Back to front.
    pub fn selected(&self, history: &History) -> Vec<&Element> {
        let selection = selection_set(history);
        self.elements
            .iter()
            .filter(|element| selection.contains(&element.pointer))
            .collect()
    }

    /// The elements on the field at this moment, back to front.
    pub fn shown(&self, history: &History) -> Vec<&Element> {
        let selection = selection_set(history);
        let is_shown =
            |element: &&Element| self.is_due(element) || selection.contains(&element.pointer);
        self.elements.iter().filter(is_shown).collect()
    }

    fn is_due(&self, element: &Element) -> bool {
        let Some(cue) = &element.cue else {
            return true;
        };
        let on_show = -CUE_SECONDS_BEFORE..=CUE_SECONDS_AFTER;
        self.seconds
            .is_some_and(|now| on_show.contains(&(now - cue.time)))
    }

    /// The mean of its places, which stays put as it turns.
    pub fn middle_of_selection(&self, history: &History) -> Vec2 {
        let places: Vec<Vec2> = self
            .selected(history)
            .into_iter()
            .flat_map(Element::places)
            .collect();
        places.iter().sum::<Vec2>() / places.len().max(1) as f32
    }

    pub fn snapped(&self, at: Vec2) -> Vec2 {
        if self.snaps {
            (at / GRID).round() * GRID
        } else {
            at.round()
        }
    }

    /// Takes in a frame of input, and makes the edit that it asks for.
    pub fn update(&mut self, input: &GestureInput, history: &mut History) -> GestureResult {
        let mouse = input.mouse;
        let mut result = GestureResult {
            handles: handles_of_selection(input, history),
            ..GestureResult::default()
        };

        if mouse.pressed
            && mouse.holds(input.area)
            && let Some(origin) = mouse.origin
        {
            let origin = input.transform.undo(origin);
            let kind = self.begin(input, history, &result.handles, origin);
            result.began_placing = matches!(kind, Some(GestureKind::Stroke { .. }));
            self.gesture = kind.map(|kind| Gesture {
                kind,
                origin,
                interruptions: history.interruptions(),
            });
        }

        if let Some(mut gesture) = self.gesture.take()
            && gesture.interruptions == history.interruptions()
            && let Some(at) = mouse.at
            && mouse.origin.is_some()
        {
            let at = input.transform.undo(at);
            result.lasso = self.drag(&mut gesture, at, input, history);
            if mouse.released {
                result.finished_placing = matches!(gesture.kind, GestureKind::Stroke { .. });
            } else {
                self.gesture = Some(gesture);
            }
        }

        if mouse.released || mouse.origin.is_none() {
            history.finish_drag();
        }
        result
    }

    fn begin(
        &mut self,
        input: &GestureInput,
        history: &mut History,
        handles: &[Handle],
        at: Vec2,
    ) -> Option<GestureKind> {
        let snapped = self.snapped(at);
        if input.tool.stroke == Stroke::Path {
            let extended =
                history.edit_selected(|level, selection| extend_path(level, selection, snapped));
            if extended {
                return None;
            }
        } else if input.tool.stroke != Stroke::Select {
            let points = vec![snapped];
            return Some(GestureKind::Stroke { points });
        }

        let reach = if input.is_touch { TOUCH_REACH } else { REACH } / input.transform.scale;
        let is_in_reach = |handle: &&Handle| handle.at.distance(at) < reach;
        if let Some(handle) = handles.iter().rfind(is_in_reach) {
            return Some(GestureKind::Handle(handle.clone()));
        }

        let Some(element) = self.element_near(history, at, reach) else {
            if !input.shift {
                history.select(Vec::new());
            }
            return Some(GestureKind::Lasso);
        };
        let pointer = element.pointer.clone();
        let anchor = element.places().next()?;
        history.pick(&pointer, input.shift);
        Some(GestureKind::Move { anchor })
    }

    /// The nearest within `reach`. Of those that a point is inside, it is the one in front.
    fn element_near(&self, history: &History, at: Vec2, reach: f32) -> Option<&Element> {
        let gap = |element: &Element| element.distance(at).max(0.0);
        self.shown(history)
            .into_iter()
            .rev()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .filter(|nearest| gap(nearest) < reach)
    }

    /// Carries a gesture on to `at`, and returns its lasso if it has one.
    fn drag(
        &mut self,
        gesture: &mut Gesture,
        at: Vec2,
        input: &GestureInput,
        history: &mut History,
    ) -> Option<Rect> {
        let has_moved = history.is_dragging() || input.mouse.travel() > SLACK;

        match &mut gesture.kind {
            GestureKind::Lasso => {
                let lasso = Rect {
                    min: gesture.origin.min(at),
                    max: gesture.origin.max(at),
                };
                if input.mouse.released {
                    self.select_within(lasso, history);
                }
                return Some(lasso);
            }
            GestureKind::Stroke { points } => self.draw_stroke(points, at, input, history),
            GestureKind::Move { anchor } if has_moved => {
                let by = self.snapped(*anchor + at - gesture.origin) - *anchor;
                history.drag_selected(|level, selection| Move::By(by).apply(level, selection));
            }
            GestureKind::Handle(handle) if has_moved => {
                history.drag(|level| handle.drag(level, self.snapped(at), input.pack));
            }
            GestureKind::Move { .. } | GestureKind::Handle(_) => {}
        }
        None
    }

    /// Places what the stroke makes so far, and selects it.
    fn draw_stroke(
        &mut self,
        points: &mut Vec<Vec2>,
        at: Vec2,
        input: &GestureInput,
        history: &mut History,
    ) {
        if points.last() != Some(&at) {
            points.push(at);
        }
        let mut stroke = points.clone();
        stroke.push(self.snapped(at));

        let seconds = self.seconds.unwrap_or(0.0);
        history.drag_new(|level| input.tool.place(level, &stroke, input.pick, seconds));
    }

    fn select_within(&self, lasso: Rect, history: &mut History) {
        let already = selection_set(history);
        let caught = self
            .shown(history)
            .into_iter()
            .filter(|element| element.places().any(|at| lasso.contains(at)))
            .map(|element| &element.pointer)
            .filter(|pointer| !already.contains(pointer));

        let selection = history.selection().iter().chain(caught).cloned().collect();
        history.select(selection);
    }
}

fn selection_set(history: &History) -> BTreeSet<&String> {
    history.selection().iter().collect()
}

/// Only an element that is selected alone has handles.
fn handles_of_selection(input: &GestureInput, history: &History) -> Vec<Handle> {
    match history.selection() {
        [only] if input.tool.stroke == Stroke::Select => {
            handles(&history.draft().value, only, input.pack)
        }
        _ => Vec::new(),
    }
}
