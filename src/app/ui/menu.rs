//! A set of buttons and sliders, worked by pointer, finger, keyboard or gamepad.

use pegnova::input::{Action, Change, Control, Input};
use pegnova::math::Vec2;
use pegnova::theme::sounds;

use super::{Frontend, Item, approach, focus};

/// How far a key moves a slider, unless one notch is further.
const SLIDER_STEP: f32 = 0.1;
/// How quickly an item lights up and dims, per second.
const GLOW_RATE: f32 = 16.0;

/// An item that is being held down.
struct Press {
    index: usize,
    /// The mouse button or finger that holds it.
    control: Control,
}

/// Where a pointer is that holds an item down, or has just let it go.
struct Drag {
    index: usize,
    at: Vec2,
}

/// What a menu remembers between frames.
#[derive(Default)]
pub struct Menu {
    /// The item that Enter would choose.
    pub focus: Option<usize>,
    /// Where the slider that was last chosen has been moved to.
    pub value: f32,
    /// Keys are left to the game, and an item is lit only under the pointer.
    pointer_only: bool,
    presses: Vec<Press>,
    /// How brightly each item is lit, from 0 to 1.
    glow: Vec<f32>,
}

impl Menu {
    pub fn focused_on(index: usize) -> Self {
        Self {
            focus: Some(index),
            ..Self::default()
        }
    }

    pub fn pointer_only() -> Self {
        Self {
            pointer_only: true,
            ..Self::default()
        }
    }

    /// Whether a pointer is holding an item down.
    pub fn holds(&self, index: usize) -> bool {
        self.presses.iter().any(|press| press.index == index)
    }

    /// Works and draws the items, and returns what was chosen.
    pub fn run<T: Clone>(&mut self, frontend: &mut Frontend, items: &[Item<T>]) -> Option<T> {
        let old_focus = self.focus;
        let mut chosen = self.follow_pointers(&frontend.input, items);
        if chosen.is_none() && !self.pointer_only {
            chosen = self.follow_keys(&frontend.input, items);
        }

        self.draw(frontend, items);

        let Some(index) = chosen else {
            let focus_moved =
                old_focus.is_some() && self.focus.is_some() && self.focus != old_focus;
            if focus_moved {
                frontend.audio.play(sounds::MENU_MOVE);
            }
            return None;
        };

        let item = &items[index];
        if !item.silent {
            let sound = if item.is_slider() {
                sounds::MENU_MOVE
            } else {
                sounds::MENU_CHOOSE
            };
            frontend.audio.play(sound);
        }
        Some(item.choice.clone())
    }

    fn draw<T>(&mut self, frontend: &mut Frontend, items: &[Item<T>]) {
        self.glow.resize(items.len(), 0.0);

        for (index, item) in items.iter().enumerate() {
            let target = f32::from(self.focus == Some(index));
            let glow = approach(self.glow[index], target, GLOW_RATE, frontend.seconds);
            self.glow[index] = glow;
            item.draw(&mut frontend.canvas, glow, self.holds(index));

            let hint = item.hint.as_deref();
            frontend
                .status
                .add_button(&item.label, hint, item.area, item.enabled);

            if self.focus == Some(index) {
                frontend.status.focus_latest_button();
                let name = item.spoken.as_ref().unwrap_or(&item.label);
                let state = if item.selected { "Selected" } else { "" };
                frontend
                    .announcer
                    .focus([name, hint.unwrap_or_default(), state]);
            }
        }
    }

    /// Returns the button that a pointer clicked, or else the slider that one moved.
    fn follow_pointers<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        let hovered = item_at(items, input.pointer);
        if self.pointer_only {
            self.focus = hovered;
        } else if input.pointer_moved {
            self.focus = hovered.or(self.focus);
        }

        let mut clicked = None;
        let mut drags = Vec::new();
        for edge in input.edges.iter().filter(|edge| edge.control.is_pointer()) {
            let control = edge.control;
            let held = self.end_press(control);
            let under = item_at(items, edge.at);

            match (edge.change, held, under) {
                (Change::Down, _, Some(index)) => {
                    self.presses.push(Press { index, control });
                    self.focus = Some(index);
                }
                (Change::Up, Some(index), _) => {
                    let is_click = under == held && !items[index].is_slider();
                    if is_click && clicked.is_none() {
                        clicked = Some(index);
                    }
                    if let Some(at) = edge.at {
                        drags.push(Drag { index, at });
                    }
                }
                _ => {}
            }
        }

        self.presses
            .retain(|press| input.held_at(press.control).is_some());
        for &Press { index, control } in &self.presses {
            if let Some(at) = input.held_at(control) {
                drags.push(Drag { index, at });
            }
        }

        let slid = self.drag_sliders(items, &drags);
        clicked.or(slid)
    }

    /// Ends any press by this pointer, and returns the item that it held.
    fn end_press(&mut self, control: Control) -> Option<usize> {
        let position = self
            .presses
            .iter()
            .position(|press| press.control == control)?;
        Some(self.presses.remove(position).index)
    }

    /// Moves the first slider that is dragged to another notch, and returns it.
    fn drag_sliders<T>(&mut self, items: &[Item<T>], drags: &[Drag]) -> Option<usize> {
        for drag in drags {
            let Some(item) = items.get(drag.index) else {
                continue;
            };
            if let Some(value) = new_notch(item, item.level_at(drag.at)) {
                self.value = value;
                return Some(drag.index);
            }
        }
        None
    }

    /// Returns the button that a key chose, or the slider that one moved.
    fn follow_keys<T>(&mut self, input: &Input, items: &[Item<T>]) -> Option<usize> {
        let mut index = focus::current(items, self.focus)?;

        for control in input.typed() {
            let Some(way) = control.way() else {
                if input.does(control, Action::NextItem) {
                    index = focus::next(items, index)?;
                }
                continue;
            };

            // Left and right move a slider, and not the focus.
            let item = &items[index];
            if let Some(value) = item.value
                && way.x != 0.0
            {
                let step = SLIDER_STEP.max(1.0 / item.steps);
                self.focus = Some(index);
                self.value = new_notch(item, value + way.x * step)?;
                return Some(index);
            }

            index = focus::toward(items, index, way);
        }
        self.focus = Some(index);

        let is_chosen = input.pressed(Action::Confirm) && !items[index].is_slider();
        is_chosen.then_some(index)
    }
}

/// The enabled item at a pointer's place.
fn item_at<T>(items: &[Item<T>], at: Option<Vec2>) -> Option<usize> {
    let at = at?;
    items
        .iter()
        .position(|item| item.enabled && item.area.contains(at))
}

/// The notch nearest to `value`, if the item is a slider and does not stand there already.
fn new_notch<T>(item: &Item<T>, value: f32) -> Option<f32> {
    let old_level = item.value?;
    let notch = (value.clamp(0.0, 1.0) * item.steps).round() / item.steps;
    let notches_moved = (old_level - notch).abs() * item.steps;
    (notches_moved > 0.5).then_some(notch)
}
