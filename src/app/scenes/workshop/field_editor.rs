//! The field being edited: what is selected, and what a press, a drag and a release do to it.

use pegnova::editor::{self, Element, Handle, Move, Stroke};
use pegnova::math::Vec2;

use super::level_preview::{LevelPreview, Marks};
use super::open_draft::OpenDraft;
use super::palette::Palette;
use super::viewport::Viewport;
use crate::app::gfx::Rect;
use crate::app::ui::Ui;

/// What places snap to.
pub const GRID: f32 = 10.0;
/// How near a press must be, and how far it must move to be a drag, in units of the interface.
const REACH: f32 = 8.0;
const SLACK: f32 = 4.0;
/// A cue is on the field from this long before its time to this long after.
const CUE_SECONDS: [f32; 2] = [1.0, 4.0];

enum Gesture {
    Box,
    /// The selection, by the place of it that snaps.
    Move(Vec2),
    Handle(Handle),
    Stroke(Vec<Vec2>),
}

pub struct FieldEditor {
    pub viewport: Viewport,
    pub selection: Vec<String>,
    pub snaps: bool,
    pub elements: Vec<Element>,
    /// Where one peg hides another.
    stacked: Vec<Vec2>,
    /// The moment of a stage that is on show.
    seconds: Option<f32>,
    /// With where on the field it began.
    gesture: Option<(Gesture, Vec2)>,
    sketch: LevelPreview,
    reviews: Option<u64>,
}

impl FieldEditor {
    pub fn new() -> Self {
        Self {
            viewport: Viewport::default(),
            selection: Vec::new(),
            snaps: true,
            elements: Vec::new(),
            stacked: Vec::new(),
            seconds: None,
            gesture: None,
            sketch: LevelPreview::default(),
            reviews: None,
        }
    }

    /// Catches up with the draft.
    pub fn follow(&mut self, open: &OpenDraft, seconds: Option<f32>) {
        self.seconds = seconds;
        if self.reviews.replace(open.reviews) != Some(open.reviews) {
            self.elements = editor::elements(&open.draft().value);
            self.stacked = editor::stacked_pegs(&self.elements);
            self.selection.retain(|pointer| {
                self.elements
                    .iter()
                    .any(|element| element.pointer == *pointer)
            });
            self.viewport.whole = Rect::of_size(open.draft().size()).inset(if seconds.is_some() {
                -70.0
            } else {
                -10.0
            });
            self.sketch.follow(&open.review);
        }
    }

    pub fn selected(&self) -> impl Iterator<Item = &Element> {
        self.selection.iter().filter_map(|pointer| {
            self.elements
                .iter()
                .find(|element| element.pointer == *pointer)
        })
    }

    /// Back to front.
    fn shown(&self) -> impl DoubleEndedIterator<Item = &Element> {
        let is_near = |time: f32| {
            self.seconds
                .is_some_and(|now| (-CUE_SECONDS[0]..=CUE_SECONDS[1]).contains(&(now - time)))
        };
        self.elements.iter().filter(move |it| {
            it.cue.as_ref().is_none_or(|cue| is_near(cue.0)) || self.selection.contains(&it.pointer)
        })
    }

    pub fn select_all(&mut self) {
        self.selection = self
            .elements
            .iter()
            .map(|element| element.pointer.clone())
            .collect();
    }

    /// What a press on an element does: with Shift it goes in or out, and otherwise it is all that is selected.
    pub fn pick(&mut self, pointer: &str, shift: bool) {
        match (self.selection.iter().position(|it| it == pointer), shift) {
            (Some(index), true) => drop(self.selection.remove(index)),
            (Some(_), false) => {}
            (None, true) => self.selection.push(pointer.into()),
            (None, false) => self.selection = vec![pointer.into()],
        }
    }

    /// The mean of its places, which stays put as it turns.
    pub fn middle_of_selection(&self) -> Vec2 {
        let places: Vec<Vec2> = self.selected().flat_map(Element::places).collect();
        places.iter().sum::<Vec2>() / places.len().max(1) as f32
    }

    fn snapped(&self, at: Vec2) -> Vec2 {
        if self.snaps {
            (at / GRID).round() * GRID
        } else {
            at.round()
        }
    }

    /// Returns whether something has just been placed.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        palette: &Palette,
        area: Rect,
    ) -> bool {
        self.viewport.steer(ui, area);
        let (transform, mouse) = (self.viewport.transform(area), ui.mouse);
        let handles = match &self.selection[..] {
            [only] if palette.tool().stroke == Stroke::Select => {
                editor::handles(&open.draft().value, only, &open.review.pack)
            }
            _ => Vec::new(),
        };
        if let Some(origin) = mouse
            .origin
            .filter(|_| mouse.pressed && mouse.holds(area))
            .map(|at| transform.undo(at))
        {
            self.gesture = self
                .begin(ui, open, palette, &handles, origin, REACH / transform.scale)
                .map(|it| (it, origin));
        }
        let at = mouse.at.map(|at| transform.undo(at));
        let moved = open.history.is_dragging()
            || mouse
                .at
                .zip(mouse.origin)
                .is_some_and(|(at, origin)| at.distance(origin) > SLACK);
        let lasso = self
            .gesture
            .take()
            .zip(at.filter(|_| mouse.origin.is_some()))
            .and_then(|((mut gesture, origin), at)| {
                let lasso = Rect {
                    min: origin.min(at),
                    max: origin.max(at),
                };
                match &mut gesture {
                    Gesture::Box if mouse.released => self.select_within(lasso),
                    Gesture::Stroke(points) => self.draw_on(open, palette, points, at),
                    Gesture::Move(anchor) if moved => {
                        let by = self.snapped(*anchor + at - origin) - *anchor;
                        open.history
                            .drag(|level| Move::By(by).apply(level, &self.selection));
                    }
                    Gesture::Handle(handle) if moved => open
                        .history
                        .drag(|level| handle.drag(level, self.snapped(at), &open.review.pack)),
                    _ => {}
                }
                matches!(self.gesture.insert((gesture, origin)), (Gesture::Box, _)).then_some(lasso)
            });
        let ended = self.gesture.take_if(|_| mouse.released);
        if mouse.released || mouse.origin.is_none() {
            open.history.finish_drag();
        }
        open.refresh(ui.context);
        self.follow(open, self.seconds);
        let places = palette.tool().stroke != Stroke::Select
            && mouse.is_over(area)
            && mouse.origin.is_none();
        let cursor = at.filter(|_| places).map(|at| self.snapped(at));
        let mut sketch = std::mem::take(&mut self.sketch);
        let marks = Marks {
            shown: self.shown().collect(),
            selection: &self.selection,
            stacked: &self.stacked,
            handles,
            lasso,
            cursor,
            grid: self.snaps,
        };
        sketch.draw(ui.context, open, &marks, self.seconds, area, transform);
        self.sketch = sketch;
        matches!(ended, Some((Gesture::Stroke(_), _)))
    }

    fn begin(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        palette: &Palette,
        handles: &[Handle],
        at: Vec2,
        reach: f32,
    ) -> Option<Gesture> {
        match palette.tool().stroke {
            Stroke::Select => {}
            Stroke::Path => {
                if open
                    .history
                    .edit(|level| editor::extend_path(level, &self.selection, self.snapped(at)))
                {
                    return None;
                }
            }
            _ => {
                ui.context.audio.play("menu-move");
                return Some(Gesture::Stroke(vec![self.snapped(at)]));
            }
        }
        if let Some(handle) = handles
            .iter()
            .rfind(|handle| handle.at.distance(at) < reach)
        {
            return Some(Gesture::Handle(handle.clone()));
        }
        let nearest = self
            .shown()
            .rev()
            .min_by(|a, b| a.distance(at).max(0.0).total_cmp(&b.distance(at).max(0.0)));
        let Some(element) = nearest.filter(|element| element.distance(at) < reach) else {
            self.selection.retain(|_| ui.shift());
            return Some(Gesture::Box);
        };
        let (pointer, anchor) = (element.pointer.clone(), element.places().next()?);
        self.pick(&pointer, ui.shift());
        Some(Gesture::Move(anchor))
    }

    fn draw_on(
        &mut self,
        open: &mut OpenDraft,
        palette: &Palette,
        points: &mut Vec<Vec2>,
        at: Vec2,
    ) {
        if points.last() != Some(&at) {
            points.push(at);
        }
        let (stroke, seconds) = (
            [points, &[self.snapped(at)][..]].concat(),
            self.seconds.unwrap_or(0.0),
        );
        self.selection = open
            .history
            .drag(|level| palette.tool().place(level, &stroke, &palette.pick, seconds))
            .into_iter()
            .collect();
    }

    fn select_within(&mut self, lasso: Rect) {
        let caught = |element: &&Element| {
            !self.selection.contains(&element.pointer)
                && element.places().any(|at| lasso.contains(at))
        };
        let more: Vec<String> = self
            .shown()
            .filter(caught)
            .map(|element| element.pointer.clone())
            .collect();
        self.selection.extend(more);
    }
}
