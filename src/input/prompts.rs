//! The names of controls, for the device in use.

use crate::content::rules::{BombActivation, Rules};

use super::{Action, Control, Device, Input};

impl Input {
    /// The key or gamepad button for an action. By touch, each has a button with its name on it.
    pub fn name(&self, action: impl Into<Action>) -> String {
        match (self.device, action.into()) {
            (Device::Touch, Action::Fire) => "Charge".into(),
            (Device::Touch, _) => "its button".into(),
            (device, action) => self
                .bindings
                .first(action, device == Device::Gamepad)
                .map_or_else(String::new, Control::name),
        }
    }

    /// Whichever is for the device in use.
    pub fn pick(&self, keyboard: &str, gamepad: &str, touch: &str) -> String {
        [keyboard, gamepad, touch][self.device as usize].into()
    }

    /// The keys that steer, such as "arrows".
    pub fn steering_keys(&self) -> String {
        let keys = [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(|way| self.bindings.first(way, false));
        let names = keys
            .into_iter()
            .flatten()
            .map(Control::name)
            .collect::<Vec<_>>()
            .join(" ");
        if names == "Up Left Down Right" {
            "arrows".into()
        } else {
            names
        }
    }

    /// Puts the names of the controls into a stage's prompt. One about a control that is not there is dropped.
    pub fn fill_prompt(&self, prompt: &str, rules: &Rules) -> String {
        let slots = [
            (
                "{move}",
                true,
                self.pick(
                    &format!("the {}", self.steering_keys()),
                    "the left stick",
                    "a finger, anywhere",
                ),
            ),
            ("{fire}", true, self.name(Action::Fire)),
            (
                "{focus}",
                self.device != Device::Touch,
                self.name(Action::Focus),
            ),
            (
                "{bomb}",
                rules.items.bombs.activation == BombActivation::Button,
                self.name(rules.items.bombs.button),
            ),
            (
                "{hyper}",
                rules.gauge.enabled,
                self.name(rules.gauge.button),
            ),
        ];
        if slots
            .iter()
            .any(|(slot, there, _)| !there && prompt.contains(slot))
        {
            return String::new();
        }
        slots
            .into_iter()
            .fold(prompt.into(), |text, (slot, _, name)| {
                text.replace(slot, &name)
            })
    }
}
