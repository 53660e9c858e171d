//! The names of controls, for the device in use.

use super::{Action, BindingSet, Control, Device, Input, Key};
use crate::content::rules::{BombActivation, Rules};
use crate::language::{fill, tr};

impl Input {
    /// The key or gamepad button for an action. By touch, each has a button with its name on it.
    pub fn name(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        let set = match self.device {
            Device::Keyboard => BindingSet::Keys,
            Device::Gamepad => BindingSet::Buttons,
            Device::Touch if action == Action::Fire => return "Charge".into(),
            Device::Touch => return tr("its button").into(),
        };

        let control = self.bindings.first(action, set);
        control
            .map(|control| self.label(control))
            .unwrap_or_default()
    }

    /// What is printed on a key or a button of the player's own device.
    pub fn label(&self, control: Control) -> String {
        match control {
            Control::Key(Key::LeftShift) => "Shift".into(),
            Control::Key(Key::Space) => "Space".into(),
            Control::Key(key) => match self.layout.letter(key) {
                Some(letter) => letter.to_uppercase().collect(),
                None => match control.id().strip_prefix("Kp") {
                    Some(key) => tr!("Numpad {key}", key),
                    None => control.id(),
                },
            },
            Control::Pad(button) => {
                let symbol = self.pad_family.symbol(button);
                tr!(
                    "Pad {button}",
                    button = symbol.unwrap_or_else(|| control.id())
                )
            }
            _ => control.id(),
        }
    }

    /// The keys that pan a large board, such as "WASD".
    pub fn panning_keys(&self) -> String {
        [Key::W, Key::A, Key::S, Key::D]
            .map(|key| self.label(Control::Key(key)))
            .concat()
    }

    /// Whichever is for the device in use.
    pub fn pick(&self, keyboard: &str, gamepad: &str, touch: &str) -> String {
        match self.device {
            Device::Keyboard => keyboard.into(),
            Device::Gamepad => gamepad.into(),
            Device::Touch => touch.into(),
        }
    }

    /// The keys that steer, such as "arrows".
    pub fn steering_keys(&self) -> String {
        let names: Vec<String> = [Action::Up, Action::Left, Action::Down, Action::Right]
            .into_iter()
            .filter_map(|way| self.bindings.first(way, BindingSet::Keys))
            .map(|control| self.label(control))
            .collect();

        if names == ["Up", "Left", "Down", "Right"] {
            tr("arrows").into()
        } else {
            names.join(" ")
        }
    }

    /// Puts the names of the controls into a stage's prompt. One about a control that is not there
    /// is dropped.
    pub fn fill_prompt(&self, prompt: &str, rules: &Rules) -> String {
        if self.lacks_control_for(prompt, rules) {
            return String::new();
        }

        let keys = tr!("the {keys}", keys = self.steering_keys());
        let steering = self.pick(&keys, &tr("the left stick"), &tr("a finger, anywhere"));
        fill(
            prompt,
            &[
                ("move", &steering),
                ("fire", &self.name(Action::Fire)),
                ("focus", &self.name(Action::Focus)),
                ("bomb", &self.name(rules.items.bombs.button)),
                ("hyper", &self.name(rules.gauge.button)),
            ],
        )
    }

    fn lacks_control_for(&self, prompt: &str, rules: &Rules) -> bool {
        let has_focus = self.device != Device::Touch;
        let has_bomb = rules.items.bombs.activation == BombActivation::Button;
        let has_hyper = rules.gauge.enabled;

        (prompt.contains("{focus}") && !has_focus)
            || (prompt.contains("{bomb}") && !has_bomb)
            || (prompt.contains("{hyper}") && !has_hyper)
    }
}
