//! What controls are bound to.

use crate::content::rules::Trigger;
use crate::math::Vec2;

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

impl Action {
    /// The way that it steers, if it does.
    pub fn way(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }
}

impl From<Trigger> for Action {
    fn from(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Fire => Self::Fire,
            Trigger::Autofire => Self::Autofire,
            Trigger::Focus => Self::Focus,
            Trigger::Bomb => Self::Bomb,
            Trigger::Hyper => Self::Hyper,
            Trigger::Teleport => Self::Teleport,
        }
    }
}
