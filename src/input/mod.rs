//! The keyboard, mouse, touch screen and gamepads, gathered once a frame with nothing lost between frames.

mod bindings;
mod commands;
mod control;
mod events;
mod gamepad;
mod keys;
mod mouse;
mod prompts;
mod thumbs;

use crate::math::Vec2;
use crate::save::Settings;
use serde::Serialize;

pub use bindings::{Action, BindingSet, Rebindable};
pub use commands::{CommandBuilder, Spot};
pub use control::Control;
pub use events::Modifiers;
pub use gamepad::Pad;
pub use keys::{Key, MouseButton};
pub use mouse::{MouseState, Presses};

use bindings::Bindings;

/// What the player last used, and so what prompts name.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Down,
    Up,
    /// The system took it away, which is no release.
    Cancel,
}

/// A press or its end, with where that finger or the mouse was.
#[derive(Clone, Copy)]
pub struct Edge {
    pub control: Control,
    pub change: Change,
    pub at: Option<Vec2>,
}

/// What the player is doing. Places are in units of the interface.
#[derive(Default)]
pub struct Input {
    pub device: Device,
    /// The mouse, once it has been seen and until the screen is touched.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    /// The notches that the wheel turned, upward positive.
    pub wheel: f32,
    /// The left and right sticks, each no longer than 1.
    pub sticks: [Vec2; 2],
    /// The window lost focus, a press was cancelled, or the gamepad in use was unplugged.
    pub interrupted: bool,
    /// This frame's, in order.
    pub edges: Vec<Edge>,
    /// The keys pressed with Ctrl or Command, and the text typed.
    pub shortcuts: Vec<Key>,
    pub letters: String,
    repeats: Vec<Control>,
    held: Vec<Control>,
    fingers: Vec<(u64, Vec2)>,
    /// How long the gamepad has been held one way.
    pushed_seconds: f32,
    bindings: Bindings,
}

impl Input {
    pub fn new(settings: &Settings) -> Self {
        Self {
            bindings: Bindings::new(settings),
            ..Self::default()
        }
    }

    pub fn rebind(&mut self, settings: &Settings) {
        self.bindings = Bindings::new(settings);
    }

    /// Drops what happened this frame, so that nothing else acts on it.
    pub fn forget_frame(&mut self) {
        (self.pointer_moved, self.wheel, self.interrupted) = (false, 0.0, false);
        self.edges.clear();
        self.forget_keys();
    }

    pub fn forget_keys(&mut self) {
        self.edges
            .retain(|edge| !matches!(edge.control, Control::Key(_)));
        self.repeats.clear();
        self.shortcuts.clear();
        self.letters.clear();
    }

    pub fn holds(&self, control: Control) -> bool {
        self.held.contains(&control)
    }

    pub fn does(&self, control: Control, action: Action) -> bool {
        self.bindings.does(control, action)
    }

    pub fn presses(&self) -> impl Iterator<Item = Control> {
        self.edges
            .iter()
            .filter(|edge| edge.change == Change::Down)
            .map(|edge| edge.control)
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.presses().any(|control| self.does(control, action))
    }

    /// Whether the player asked to leave a menu.
    pub fn backs_out(&self) -> bool {
        // A key that moves about a menu keeps that job there, whatever it has been bound to.
        let navigates =
            |control: Control| control.way().is_some() || self.does(control, Action::Confirm);
        self.pressed(Action::Back)
            || self
                .presses()
                .any(|it| self.does(it, Action::Quit) && !navigates(it))
    }

    /// What was pressed, or repeated by being held.
    pub fn typed(&self) -> impl Iterator<Item = Control> {
        self.presses().chain(self.repeats.iter().copied())
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|control| self.does(*control, action))
    }

    /// Where a finger or the mouse button is being held.
    pub fn held_at(&self, control: Control) -> Option<Vec2> {
        self.place_of(control)
            .filter(|_| self.held.contains(&control))
    }

    /// Every place that is being pressed.
    pub fn pressed_places(&self) -> impl Iterator<Item = Vec2> {
        self.held
            .iter()
            .filter(|control| control.is_pointer())
            .filter_map(|control| self.place_of(*control))
    }

    fn place_of(&self, control: Control) -> Option<Vec2> {
        let Control::Finger(finger) = control else {
            return self.pointer;
        };
        self.fingers
            .iter()
            .find(|(id, _)| *id == finger)
            .map(|(_, at)| *at)
    }

    fn change(&mut self, control: Control, change: Change) {
        if change == Change::Down {
            self.device = match control {
                Control::Key(_) | Control::Mouse(_) => Device::Keyboard,
                Control::Pad(_) | Control::Stick(_) => Device::Gamepad,
                Control::Finger(_) => Device::Touch,
            };
        } else if !self.held.contains(&control) {
            return;
        }
        self.interrupted |= change == Change::Cancel;
        self.held.retain(|held| *held != control);
        self.held
            .extend((change == Change::Down).then_some(control));
        self.edges.push(Edge {
            control,
            change,
            at: self.place_of(control),
        });
    }
}
