//! The keyboard, mouse, touch screen and gamepads, gathered once a frame with nothing lost between
//! frames.

mod action;
mod bindings;
mod commands;
mod control;
mod events;
mod gamepad;
mod keys;
mod latches;
mod layout;
mod loose_axes;
mod mouse;
mod mouse_flight;
mod pad_buttons;
mod pad_family;
mod pad_pointer;
mod prompts;
mod rumble;
mod spot;
mod thumbs;

use serde::Serialize;

pub use action::Action;
pub use bindings::{BindingSet, Rebindable};
pub use commands::CommandBuilder;
pub use control::Control;
pub use events::Modifiers;
pub use gamepad::Pad;
pub use keys::{Key, MouseButton};
pub use layout::{Layout, letter_keys};
pub use loose_axes::LOOSE_AXES;
pub use mouse::{MouseState, Presses};
pub use pad_family::PadFamily;
pub use pad_pointer::PadPointer;
pub use rumble::Rumble;
pub use spot::Spot;

use crate::math::Vec2;
use crate::save::Settings;
use bindings::Bindings;
use loose_axes::LooseAxis;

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

impl Device {
    fn of(control: Control) -> Self {
        match control {
            Control::Key(_) | Control::Mouse(_) => Self::Keyboard,
            Control::Pad(_) | Control::Stick(_) | Control::Axis(_) => Self::Gamepad,
            Control::Finger(_) => Self::Touch,
        }
    }
}

/// What happened to a control.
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

/// Where a finger was last seen.
struct Finger {
    id: u64,
    at: Vec2,
}

/// What the player is doing. Places are in units of the interface.
#[derive(Default)]
pub struct Input {
    pub device: Device,
    /// The mouse, once it has been seen and until the screen is touched.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    /// The notches that the wheel turned, upward positive. A trackpad gives parts of one.
    pub wheel: f32,
    /// The whole notches that it passed, for what moves a step at a time.
    pub wheel_steps: f32,
    pub layout: Layout,
    /// The left and right sticks, each no longer than 1.
    pub sticks: [Vec2; 2],
    /// The window lost focus, a press was cancelled, or the gamepad in use was unplugged.
    pub interrupted: bool,
    /// The presses that began or ended this frame, in order.
    pub edges: Vec<Edge>,
    /// The text typed this frame.
    pub letters: String,
    /// The keys pressed this frame with Ctrl or Command.
    shortcuts: Vec<Key>,
    /// The key that went down last, if any letter that comes next is what it types by itself.
    typing_key: Option<Key>,
    /// How far the wheel has turned since its last whole notch.
    wheel_rest: f32,
    /// What repeated this frame by being held.
    repeats: Vec<Control>,
    held: Vec<Control>,
    fingers: Vec<Finger>,
    /// How long the gamepad has been held one way.
    pushed_seconds: f32,
    pad_family: PadFamily,
    loose_axes: [LooseAxis; LOOSE_AXES],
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
        self.pointer_moved = false;
        self.wheel = 0.0;
        self.wheel_steps = 0.0;
        self.interrupted = false;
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

    /// Whether either Shift key is held, or was at some moment of this frame.
    pub fn shift(&self) -> bool {
        let is_shift =
            |control: &Control| matches!(control, Control::Key(Key::LeftShift | Key::RightShift));
        let changed = self.edges.iter().map(|edge| &edge.control);
        self.held.iter().chain(changed).any(is_shift)
    }

    /// Whether a control is bound to an action.
    pub fn does(&self, control: Control, action: Action) -> bool {
        self.bindings.does(control, action)
    }

    /// What went down this frame.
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
        let quits = |control| self.does(control, Action::Quit) && !navigates(control);
        self.pressed(Action::Back) || self.presses().any(quits)
    }

    /// What was pressed, or repeated by being held.
    pub fn typed(&self) -> impl Iterator<Item = Control> {
        self.presses().chain(self.repeats.iter().copied())
    }

    /// Whether the key that types what `key` does on a US keyboard was typed.
    pub fn typed_as(&self, key: Key) -> bool {
        self.typed().any(|control| self.means(control, key))
    }

    /// Whether a control is the key that types what `key` does on a US keyboard.
    pub fn means(&self, control: Control, key: Key) -> bool {
        matches!(control, Control::Key(pressed) if self.layout.meaning(pressed) == key)
    }

    /// The keys pressed this frame with Ctrl or Command, by what they type.
    pub fn shortcuts(&self) -> impl Iterator<Item = Key> {
        self.shortcuts.iter().map(|key| self.layout.meaning(*key))
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|control| self.does(*control, action))
    }

    /// -1, 0 or 1, from two opposite actions. A tap that is already over counts for this frame.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        let wants = |action| self.held(action) || self.pressed(action);
        match (wants(negative), wants(positive)) {
            (true, false) => -1.0,
            (false, true) => 1.0,
            _ => 0.0,
        }
    }

    /// Where the fingers are, while there are exactly two on the screen.
    pub fn two_fingers(&self) -> Option<[Vec2; 2]> {
        let [first, second] = &self.fingers[..] else {
            return None;
        };
        Some([first.at, second.at])
    }

    /// Where a finger or the mouse button is being held.
    pub fn held_at(&self, control: Control) -> Option<Vec2> {
        if !self.holds(control) {
            return None;
        }
        self.place_of(control)
    }

    /// Every place that is being pressed.
    pub fn pressed_places(&self) -> impl Iterator<Item = Vec2> {
        self.held
            .iter()
            .filter(|control| control.is_pointer())
            .filter_map(|control| self.place_of(*control))
    }

    /// Where a finger is. For any other control, it is where the mouse is.
    fn place_of(&self, control: Control) -> Option<Vec2> {
        let Control::Finger(id) = control else {
            return self.pointer;
        };
        let finger = self.fingers.iter().find(|finger| finger.id == id)?;
        Some(finger.at)
    }

    /// Begins or ends a press. The end of one that was never seen to begin is ignored.
    fn change(&mut self, control: Control, change: Change) {
        if change != Change::Down && !self.holds(control) {
            return;
        }

        self.held.retain(|held| *held != control);
        match change {
            Change::Down => {
                self.held.push(control);
                self.device = Device::of(control);
            }
            Change::Up => {}
            Change::Cancel => self.interrupted = true,
        }

        self.edges.push(Edge {
            control,
            change,
            at: self.place_of(control),
        });
    }
}
