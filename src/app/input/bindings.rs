//! Which key or mouse button does what.

use macroquad::miniquad::{KeyCode, MouseButton};

/// A key or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
}

/// Something that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// Sideways on a large board, where the arrows aim.
    PanLeft,
    PanRight,
    Fire,
    Autofire,
    Focus,
    Bomb,
    Hyper,
    Teleport,
    FastForward,
    Pause,
    Quit,
    Retry,
    Confirm,
    Back,
    NextItem,
}

impl Source {
    pub const CLICK: Self = Self::Mouse(MouseButton::Left);

    pub fn does(self, action: Action) -> bool {
        let actions: &[Action] = match self {
            Self::Key(KeyCode::Left) => &[Action::Left],
            Self::Key(KeyCode::Right) => &[Action::Right],
            Self::Key(KeyCode::A) => &[Action::Left, Action::PanLeft],
            Self::Key(KeyCode::D) => &[Action::Right, Action::PanRight],
            Self::Key(KeyCode::Up | KeyCode::W) => &[Action::Up],
            Self::Key(KeyCode::Down | KeyCode::S) => &[Action::Down],
            Self::Key(KeyCode::Z | KeyCode::Space) => &[Action::Fire, Action::Confirm],
            Self::Key(KeyCode::Enter | KeyCode::KpEnter) => &[Action::Confirm],
            Self::Mouse(MouseButton::Left) => &[Action::Fire],
            Self::Key(KeyCode::X) | Self::Mouse(MouseButton::Right) => &[Action::Bomb],
            Self::Key(KeyCode::C) | Self::Mouse(MouseButton::Middle) => &[Action::Hyper],
            Self::Key(KeyCode::V) => &[Action::Autofire],
            Self::Key(KeyCode::LeftShift | KeyCode::RightShift) => &[Action::Focus],
            Self::Key(KeyCode::L) => &[Action::Teleport],
            Self::Key(KeyCode::F) => &[Action::FastForward],
            Self::Key(KeyCode::P) => &[Action::Pause],
            Self::Key(KeyCode::Escape) => &[Action::Pause, Action::Back],
            Self::Key(KeyCode::Backspace) => &[Action::Back],
            Self::Key(KeyCode::Q) => &[Action::Quit],
            Self::Key(KeyCode::R) => &[Action::Retry],
            Self::Key(KeyCode::Tab) => &[Action::NextItem],
            _ => &[],
        };
        actions.contains(&action)
    }

    /// The key's place on the number row, from 0 for `1` to 9 for `0`.
    pub fn number_row(self) -> Option<usize> {
        use KeyCode::{Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9};
        [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]
            .iter()
            .position(|key| self == Self::Key(*key))
    }
}
