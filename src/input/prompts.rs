//! The names of controls, for the device in use.

use super::{Action, BindingSet, Control, Device, Input, Key};
use crate::content::rules::{BombActivation, Rules};

impl Input {
    /// The key or gamepad button for an action. By touch, each has a button with its name on it.
    pub fn name(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        let set = match self.device {
            Device::Keyboard => BindingSet::Keys,
            Device::Gamepad => BindingSet::Buttons,
            Device::Touch if action == Action::Fire => return "Charge".into(),
            Device::Touch => return "its button".into(),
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
            Control::Key(key) => match self.layout.letter(key) {
                Some(letter) => letter.to_uppercase().collect(),
                None => control.id().replace("Kp", "Numpad "),
            },
            Control::Pad(button) => {
                let symbol = self.pad_family.symbol(button);
                format!("Pad {}", symbol.unwrap_or_else(|| control.id()))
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
            "arrows".into()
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

        let keys = format!("the {}", self.steering_keys());
        let steering = self.pick(&keys, "the left stick", "a finger, anywhere");
        prompt
            .replace("{move}", &steering)
            .replace("{fire}", &self.name(Action::Fire))
            .replace("{focus}", &self.name(Action::Focus))
            .replace("{bomb}", &self.name(rules.items.bombs.button))
            .replace("{hyper}", &self.name(rules.gauge.button))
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
