//! What a window tells the input as it happens. Places are in units of the interface.

use std::ops::RangeInclusive;

use super::{Change, Control, Device, Finger, Input, Key, MouseButton};
use crate::math::Vec2;

/// macOS sends its arrow and function keys as letters in this range.
const PRIVATE_LETTERS: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

/// The keys held along with another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    /// Command, or the Windows key.
    pub logo: bool,
}

impl Input {
    pub fn mouse_moved(&mut self, to: Vec2) {
        self.pointer_moved |= self.pointer != Some(to);
        self.pointer = Some(to);
    }

    pub fn mouse_button(&mut self, button: MouseButton, change: Change, at: Vec2) {
        self.mouse_moved(at);
        self.change(Control::Mouse(button), change);
    }

    pub fn wheel_turned(&mut self, notches: f32) {
        self.wheel += notches;

        if self.wheel_rest * notches < 0.0 {
            self.wheel_rest = 0.0;
        }
        self.wheel_rest += notches;
        self.wheel_steps += self.wheel_rest.trunc();
        self.wheel_rest = self.wheel_rest.fract();
    }

    pub fn finger_moved(&mut self, finger: u64, to: Vec2) {
        self.pointer = None;

        let is_held = |id: u64| self.held.contains(&Control::Finger(id));
        self.fingers
            .retain(|other| other.id != finger && is_held(other.id));
        self.fingers.push(Finger { id: finger, at: to });
    }

    pub fn finger_changed(&mut self, finger: u64, change: Change, at: Vec2) {
        self.finger_moved(finger, at);
        self.change(Control::Finger(finger), change);
    }

    pub fn key_down(&mut self, key: Key, modifiers: Modifiers, is_repeat: bool) {
        let is_shift = matches!(key, Key::LeftShift | Key::RightShift);
        self.typing_key = (!modifiers.alt && !modifiers.shift).then_some(key);
        if modifiers.alt {
            return;
        }

        // A text box needs to know which letters came before a Tab, and which after.
        if key == Key::Tab {
            self.letters.push('\t');
        }

        if (modifiers.ctrl || modifiers.logo) && !is_shift {
            self.shortcuts.push(key);
        } else if is_repeat {
            self.repeats.push(Control::Key(key));
        } else {
            self.change(Control::Key(key), Change::Down);
        }
    }

    pub fn key_up(&mut self, key: Key) {
        self.typing_key = None;
        self.change(Control::Key(key), Change::Up);

        // On a Mac, a key that is let go under Command is never heard of again.
        if matches!(key, Key::LeftSuper | Key::RightSuper) {
            for control in self.held.clone() {
                if matches!(control, Control::Key(_)) {
                    self.change(control, Change::Up);
                }
            }
        }
    }

    /// Learns what the key that has just gone down types. With Ctrl, that comes as a control code.
    pub fn key_gave(&mut self, letter: char) {
        let letter = match u8::try_from(letter) {
            Ok(code @ 1..=26) => char::from(b'a' + code - 1),
            _ => letter,
        };
        if let Some(key) = self.typing_key {
            self.layout.learn(key, letter);
        }
    }

    pub fn letter_typed(&mut self, letter: char, modifiers: Modifiers) {
        // AltGr arrives as Ctrl with Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        let is_text = !letter.is_control() && !PRIVATE_LETTERS.contains(&letter);
        if is_text && !is_shortcut {
            self.letters.push(letter);
        }
    }

    pub fn focus_lost(&mut self) {
        for control in self.held.clone() {
            // A gamepad is polled, so it would count as pressed afresh.
            if Device::of(control) != Device::Gamepad {
                self.change(control, Change::Cancel);
            }
        }
        self.interrupted = true;
    }
}
