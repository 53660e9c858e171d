//! The keys, buttons and fingers that can be held down, and what each is called.

use super::{Key, MouseButton};
use crate::math::Vec2;

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Mouse(MouseButton),
    /// A gamepad button, by its number in the web's standard mapping.
    Pad(u8),
    /// The left stick, pushed one of the [`WAYS`].
    Stick(u8),
    Finger(u64),
}

/// Up, down, left and right: the order of a d-pad's buttons.
pub const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X];
pub const D_PAD: u8 = 12;

#[rustfmt::skip]
const PAD_NAMES: [&str; 16] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "Up", "Down", "Left", "Right",
];

impl Control {
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    /// Whether it presses what it is over.
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::CLICK | Self::Finger(_))
    }

    /// The way that it moves the focus of a menu.
    pub fn way(self) -> Option<Vec2> {
        Some(
            WAYS[match self {
                Self::Key(Key::Up | Key::W) => 0,
                Self::Key(Key::Down | Key::S) => 1,
                Self::Key(Key::Left | Key::A) => 2,
                Self::Key(Key::Right | Key::D) => 3,
                Self::Pad(button) => usize::from(button.checked_sub(D_PAD)?),
                Self::Stick(way) => usize::from(way),
                _ => return None,
            }],
        )
    }

    /// The key's place on the number row, from 0 for `1` to 9 for `0`.
    pub fn number_row(self) -> Option<usize> {
        use Key::{Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9};
        [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
            .iter()
            .position(|key| self == Self::Key(*key))
    }

    /// Its name in a save.
    pub(super) fn id(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(button) => PAD_NAMES[usize::from(button)].into(),
            _ => String::new(),
        }
    }

    /// Its name in prompts.
    pub fn name(self) -> String {
        match self {
            Self::Key(Key::LeftShift) => "Shift".into(),
            Self::Pad(_) => format!("Pad {}", self.id()),
            _ => self.id().replace("Kp", "Numpad "),
        }
    }
}
