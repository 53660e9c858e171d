//! What is printed on a gamepad's buttons.

use super::pad_buttons;

#[rustfmt::skip]
const SHAPES: [&str; pad_buttons::UP as usize] =
    ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"];
#[rustfmt::skip]
const MIRRORED_LETTERS: [&str; pad_buttons::UP as usize] =
    ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", "L3", "R3"];

/// Parts of a device's name that tell its family: its maker's USB number, or its model.
const SIGNS: [(&str, PadFamily); 6] = [
    ("054c", PadFamily::Shapes),
    ("dualsense", PadFamily::Shapes),
    ("dualshock", PadFamily::Shapes),
    ("057e", PadFamily::MirroredLetters),
    ("pro controller", PadFamily::MirroredLetters),
    ("joy-con", PadFamily::MirroredLetters),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PadFamily {
    /// A is at the bottom.
    #[default]
    Letters,
    /// B is at the bottom.
    MirroredLetters,
    Shapes,
    /// It has no standard mapping, so its buttons go by number.
    Numbers,
}

impl PadFamily {
    /// Of a device that has the standard mapping.
    pub fn of(device_name: &str) -> Self {
        let name = device_name.to_lowercase();
        let sign = SIGNS.into_iter().find(|(part, _)| name.contains(part));
        sign.map_or(Self::Letters, |(_, family)| family)
    }

    /// What is printed on a button, where that differs from its name in a save.
    pub(super) fn symbol(self, button: u8) -> Option<String> {
        let index = usize::from(button);
        match self {
            Self::Letters => None,
            Self::MirroredLetters => MIRRORED_LETTERS.get(index).map(ToString::to_string),
            Self::Shapes => SHAPES.get(index).map(ToString::to_string),
            Self::Numbers => (button < pad_buttons::UP)
                .then(|| pad_buttons::number_on_device(button).to_string()),
        }
    }
}
