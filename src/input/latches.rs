//! Keeps the changes of a command's buttons until ticks take them, so that a tap within one frame
//! still counts.

use std::collections::VecDeque;

use super::{Action, Change, Control, Edge, Input, Spot};
use crate::math::Vec2;
use crate::sim::{Button, Command};

/// What holds a button for a tap that no control made. No real finger has this id.
const PHANTOM_FINGER: Control = Control::Finger(u64::MAX);

/// One button of a command.
struct Latch {
    action: Action,
    button: Button,
    /// What is holding it, of those presses that began during play.
    controls: Vec<Control>,
    /// Whether it is held after each change that no tick has taken yet.
    changes: VecDeque<bool>,
    /// Whether it was held in the last tick.
    held: bool,
}

impl Latch {
    fn new(action: Action, button: Button) -> Self {
        Self {
            action,
            button,
            controls: Vec::new(),
            changes: VecDeque::new(),
            held: false,
        }
    }

    fn toggle(&mut self) {
        let is_down = self.controls.is_empty();
        self.controls = Vec::from_iter(is_down.then_some(PHANTOM_FINGER));
        self.changes.push_back(is_down);
    }

    fn set(&mut self, control: Control, down: bool) {
        let was_down = !self.controls.is_empty();

        self.controls.retain(|held| *held != control);
        if down {
            self.controls.push(control);
        }

        let is_down = !self.controls.is_empty();
        if is_down != was_down {
            self.changes.push_back(is_down);
        }
    }
}

/// Every button that a control can hold.
pub struct Latches {
    latches: [Latch; 6],
    /// The next command calls off the shot that is being charged.
    cancels: bool,
    /// The buttons that one press holds, and the next lets go.
    pub toggled: &'static [Button],
}

impl Default for Latches {
    fn default() -> Self {
        Self {
            latches: [
                Latch::new(Action::Fire, Button::Fire),
                Latch::new(Action::Autofire, Button::Autofire),
                Latch::new(Action::Focus, Button::Focus),
                Latch::new(Action::Bomb, Button::Bomb),
                Latch::new(Action::Hyper, Button::Hyper),
                Latch::new(Action::Teleport, Button::Teleport),
            ],
            cancels: false,
            toggled: &[],
        }
    }
}

impl Latches {
    pub fn read(&mut self, input: &Input, spot: &impl Fn(Vec2) -> Spot) {
        for &edge in &input.edges {
            let under = match edge.control {
                Control::Mouse(_) | Control::Finger(_) => edge.at.map(spot),
                Control::Key(_) | Control::Pad(_) | Control::Stick(_) | Control::Axis(_) => None,
            };
            self.read_edge(input, edge, under);
        }
    }

    fn read_edge(&mut self, input: &Input, edge: Edge, under: Option<Spot>) {
        for latch in &mut self.latches {
            let is_meant = match under {
                Some(Spot::Button(action)) => action == latch.action,
                Some(Spot::Covered) => false,
                Some(Spot::Field(_)) | None => input.does(edge.control, latch.action),
            };

            if self.toggled.contains(&latch.button) {
                if edge.change == Change::Down && is_meant {
                    latch.toggle();
                }
                continue;
            }

            let alone_holds_fire = latch.button == Button::Fire && latch.controls == [edge.control];
            if edge.change == Change::Cancel && alone_holds_fire {
                self.cancels = true;
            }
            latch.set(edge.control, edge.change == Change::Down && is_meant);
        }
    }

    pub fn holds(&self, button: Button) -> bool {
        self.latches
            .iter()
            .any(|latch| latch.button == button && !latch.controls.is_empty())
    }

    /// Presses a button and lets it go.
    pub fn tap(&mut self, button: Button) {
        for latch in &mut self.latches {
            if latch.button == button {
                latch.set(PHANTOM_FINGER, true);
                latch.set(PHANTOM_FINGER, false);
            }
        }
    }

    /// Lets go of everything without firing.
    pub fn cancel(&mut self) {
        *self = Self {
            cancels: true,
            ..Self::default()
        };
    }

    /// The buttons of the next tick, each of which takes at most one of its changes.
    pub fn next_command(&mut self) -> Command {
        let cancels = self.cancels;
        self.cancels = false;

        let mut command = Command::default().holding(Button::Cancel, cancels);
        for latch in &mut self.latches {
            if let Some(&down) = latch.changes.front() {
                // The tick of a cancel takes only releases. A press waits for the next.
                let must_wait = cancels && down;
                if !must_wait {
                    latch.held = down;
                    latch.changes.pop_front();
                }
            }
            command = command.holding(latch.button, latch.held);
        }
        command
    }
}
