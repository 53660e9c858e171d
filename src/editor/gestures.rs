//! What is selected on a level's field, and what a press, a drag and a release do to it.

use super::{Draft, Element, Handle, History, Move, Stroke, Tool, elements, extend_path, handles};
use crate::content::Pack;
use crate::input::MouseState;
use crate::math::Vec2;
use crate::rect::{Rect, Transform};

/// What places snap to.
pub const GRID: f32 = 10.0;
/// How near a press must be to take hold of something, in units of the interface.
const REACH: f32 = 8.0;
/// How far a press must move to be a drag, in units of the interface.
const SLACK: f32 = 4.0;
/// A cue is on the field from this long before its time to this long after.
const CUE_SECONDS_BEFORE: f32 = 1.0;
const CUE_SECONDS_AFTER: f32 = 4.0;

/// One frame of what the author is doing over the field.
pub struct GestureInput<'a> {
    pub mouse: MouseState,
    pub shift: bool,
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
}

/// The selection of one level, and the gesture under way.
pub struct Gestures {
    /// The pointer of each selected element.
    pub selection: Vec<String>,
    pub snaps: bool,
    /// The moment of a stage that is on show. A board has none.
    pub seconds: Option<f32>,
    elements: Vec<Element>,
    gesture: Option<Gesture>,
}

impl Default for Gestures {
    fn default() -> Self {
        Self {
            selection: Vec::new(),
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
        self.selection
            .retain(|pointer| find(&self.elements, pointer).is_some());
    }

    /// Every element of the level, back to front.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    pub fn selected(&self) -> impl Iterator<Item = &Element> {
        self.selection
            .iter()
            .filter_map(|pointer| find(&self.elements, pointer))
    }

    /// The elements on the field at this moment, back to front.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.elements
            .iter()
            .filter(|element| self.is_due(element) || self.selection.contains(&element.pointer))
    }

    fn is_due(&self, element: &Element) -> bool {
        let Some(cue) = &element.cue else {
            return true;
        };
        let on_show = -CUE_SECONDS_BEFORE..=CUE_SECONDS_AFTER;
        self.seconds
            .is_some_and(|now| on_show.contains(&(now - cue.time)))
    }

    pub fn select_all(&mut self) {
        let pointers = self.elements.iter().map(|element| element.pointer.clone());
        self.selection = pointers.collect();
    }

    /// A press on an element. With Shift it goes in or out, and otherwise it alone is selected.
    pub fn pick(&mut self, pointer: &str, shift: bool) {
        let is_selected = self.selection.iter().any(|selected| selected == pointer);
        match (is_selected, shift) {
            (true, true) => self.selection.retain(|selected| selected != pointer),
            (true, false) => {}
            (false, true) => self.selection.push(pointer.into()),
            (false, false) => self.selection = vec![pointer.into()],
        }
    }

    /// The mean of its places, which stays put as it turns.
    pub fn middle_of_selection(&self) -> Vec2 {
        let places: Vec<Vec2> = self.selected().flat_map(Element::places).collect();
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
            handles: self.handles(input, history.draft()),
            ..GestureResult::default()
        };

        if mouse.pressed
            && mouse.holds(input.area)
            && let Some(origin) = mouse.origin
        {
            let origin = input.transform.undo(origin);
            let kind = self.begin(input, history, &result.handles, origin);
            result.began_placing = matches!(kind, Some(GestureKind::Stroke { .. }));
            self.gesture = kind.map(|kind| Gesture { kind, origin });
        }

        if let Some(mut gesture) = self.gesture.take()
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

    /// Only an element that is selected alone has handles.
    fn handles(&self, input: &GestureInput, draft: &Draft) -> Vec<Handle> {
        match &self.selection[..] {
            [only] if input.tool.stroke == Stroke::Select => {
                handles(&draft.value, only, input.pack)
            }
            _ => Vec::new(),
        }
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
            let extended = history.edit(|level| extend_path(level, &self.selection, snapped));
            if extended {
                return None;
            }
        } else if input.tool.stroke != Stroke::Select {
            let points = vec![snapped];
            return Some(GestureKind::Stroke { points });
        }

        let reach = REACH / input.transform.scale;
        let is_in_reach = |handle: &&Handle| handle.at.distance(at) < reach;
        if let Some(handle) = handles.iter().rfind(is_in_reach) {
            return Some(GestureKind::Handle(handle.clone()));
        }

        let Some(element) = self.element_near(at, reach) else {
            if !input.shift {
                self.selection.clear();
            }
            return Some(GestureKind::Lasso);
        };
        let pointer = element.pointer.clone();
        let anchor = element.places().next()?;
        self.pick(&pointer, input.shift);
        Some(GestureKind::Move { anchor })
    }

    /// The nearest within `reach`. Of those that a point is inside, it is the one in front.
    fn element_near(&self, at: Vec2, reach: f32) -> Option<&Element> {
        let gap = |element: &Element| element.distance(at).max(0.0);
        self.shown()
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
                    self.select_within(lasso);
                }
                return Some(lasso);
            }
            GestureKind::Stroke { points } => self.draw_stroke(points, at, input, history),
            GestureKind::Move { anchor } if has_moved => {
                let by = self.snapped(*anchor + at - gesture.origin) - *anchor;
                history.drag(|level| Move::By(by).apply(level, &self.selection));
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
        let placed = history.drag(|level| input.tool.place(level, &stroke, input.pick, seconds));
        self.selection = Vec::from_iter(placed);
    }

    fn select_within(&mut self, lasso: Rect) {
        let caught: Vec<String> = self
            .shown()
            .filter(|element| element.places().any(|at| lasso.contains(at)))
            .map(|element| element.pointer.clone())
            .filter(|pointer| !self.selection.contains(pointer))
            .collect();
        self.selection.extend(caught);
    }
}

fn find<'a>(elements: &'a [Element], pointer: &str) -> Option<&'a Element> {
    elements.iter().find(|element| element.pointer == pointer)
}
