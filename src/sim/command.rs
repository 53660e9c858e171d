//! The one way into the simulation. Every device, bot and replay produces these.

use serde::{Deserialize, Serialize};

use crate::content::rules::Trigger;
use crate::math::{Vec2, vec2, wrap_degrees};

/// Something that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Fire,
    Autofire,
    Focus,
    Bomb,
    Hyper,
    Teleport,
    /// Lets go of `fire` without firing, as when the game is paused.
    Cancel,
    /// Takes a continue, if held on the tick after the last life is lost.
    Continue,
}

impl Button {
    pub const ALL: [Self; 8] = [
        Self::Fire,
        Self::Autofire,
        Self::Focus,
        Self::Bomb,
        Self::Hyper,
        Self::Teleport,
        Self::Cancel,
        Self::Continue,
    ];
}

impl From<Trigger> for Button {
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

/// An angle from straight ahead, positive to the screen's right, in steps of 0.01°.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(i16);

impl Angle {
    pub(crate) fn from_degrees(degrees: f32) -> Self {
        let degrees = if degrees.abs() > 180.0 {
            wrap_degrees(degrees)
        } else {
            degrees
        };
        Self((degrees * 100.0).round() as i16)
    }

    pub fn degrees(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// The input for one tick, quantised so that it can be stored exactly.
///
/// The aim is `angle` if there is one, or else toward `cursor`. With neither, a launcher stays as it is, and
/// a ship in an arena aims at the nearest enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    buttons: u8,
    /// Hundredths of full speed.
    movement: [i8; 2],
    angle: Option<Angle>,
    cursor: Option<[i16; 2]>,
    choice: Option<u8>,
}

impl Command {
    #[must_use]
    pub fn with(self, button: Button) -> Self {
        self.holding(button, true)
    }

    #[must_use]
    pub fn holding(self, button: Button, held: bool) -> Self {
        let bit = 1 << button as u8;
        Self {
            buttons: if held {
                self.buttons | bit
            } else {
                self.buttons & !bit
            },
            ..self
        }
    }

    /// Each axis of `movement` runs from -1 to 1.
    #[must_use]
    pub fn moving(self, movement: Vec2) -> Self {
        Self {
            movement: movement
                .to_array()
                .map(|axis| (axis.clamp(-1.0, 1.0) * 100.0).round() as i8),
            ..self
        }
    }

    #[must_use]
    pub fn aimed(self, degrees: impl Into<Option<f32>>) -> Self {
        Self {
            angle: degrees.into().map(Angle::from_degrees),
            ..self
        }
    }

    #[must_use]
    pub fn pointing(self, cursor: impl Into<Option<Vec2>>) -> Self {
        let quantise = |axis: f32| axis.clamp(-20_000.0, 20_000.0).round() as i16;
        Self {
            cursor: cursor.into().map(|at| at.to_array().map(quantise)),
            ..self
        }
    }

    /// On a voyage, takes the card or the lane in this place, counted from 0.
    #[must_use]
    pub fn choosing(self, choice: impl Into<Option<u8>>) -> Self {
        Self {
            choice: choice.into(),
            ..self
        }
    }

    pub fn choice(self) -> Option<usize> {
        self.choice.map(usize::from)
    }

    pub fn holds(self, button: Button) -> bool {
        self.buttons & 1 << button as u8 != 0
    }

    /// Whether `button` went down since the `previous` command.
    pub(crate) fn presses(self, button: Button, previous: Self) -> bool {
        self.holds(button) && !previous.holds(button)
    }

    pub fn movement(self) -> Vec2 {
        vec2(self.movement[0].into(), self.movement[1].into()) / 100.0
    }

    pub fn angle(self) -> Option<f32> {
        self.angle.map(Angle::degrees)
    }

    pub fn cursor(self) -> Option<Vec2> {
        self.cursor.map(|[x, y]| vec2(x.into(), y.into()))
    }
}
