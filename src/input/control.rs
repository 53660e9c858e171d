//! The keys, buttons and fingers that can be held down, and what each is called.

use super::{Key, MouseButton, pad_buttons};
use crate::math::Vec2;

/// Up, down, left and right.
pub const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X];

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(Key),
    Mouse(MouseButton),
    /// A gamepad button, by its number in the web's standard mapping. Others follow those.
    Pad(u8),
    /// The left stick, pushed one of the [`WAYS`].
    Stick(u8),
    /// An axis with no standard place, pushed one way: twice its number, and 1 more for upward.
    Axis(u8),
    Finger(u64),
}

impl Control {
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    /// Whether it presses what it is over.
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::CLICK | Self::Finger(_))
    }

    /// The way that it moves the focus of a menu.
    pub fn way(self) -> Option<Vec2> {
        match self {
            Self::Key(Key::Up | Key::W) | Self::Pad(pad_buttons::UP) => Some(Vec2::NEG_Y),
            Self::Key(Key::Down | Key::S) | Self::Pad(pad_buttons::DOWN) => Some(Vec2::Y),
            Self::Key(Key::Left | Key::A) | Self::Pad(pad_buttons::LEFT) => Some(Vec2::NEG_X),
            Self::Key(Key::Right | Key::D) | Self::Pad(pad_buttons::RIGHT) => Some(Vec2::X),
            Self::Stick(way) => Some(WAYS[usize::from(way)]),
            _ => None,
        }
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
            Self::Pad(button) => match pad_buttons::NAMES.get(usize::from(button)) {
                Some(&name) => name.into(),
                None => format!("Button {}", pad_buttons::number_on_device(button)),
            },
            Self::Axis(way) => {
                let sign = if way % 2 == 0 { '-' } else { '+' };
                format!("Axis {}{sign}", way / 2 + 1)
            }
            _ => String::new(),
        }
    }
}
