//! The one way into the simulation. Every device, bot and replay produces these.

use serde::{Deserialize, Serialize};

use crate::content::rules::Trigger;
use crate::math::{Vec2, vec2, wrap_degrees};

/// An angle is stored in hundredths of a degree.
const UNITS_PER_DEGREE: f32 = 100.0;
/// Movement is stored in hundredths of full speed.
const FULL_SPEED_UNITS: f32 = 100.0;
/// A cursor is held within this far of the origin on each axis, so that it fits 16 bits.
const CURSOR_LIMIT: f32 = 20_000.0;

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

    /// Its place among a command's buttons.
    fn bit(self) -> u8 {
        1 << self as u8
    }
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

/// An angle from straight ahead, positive to the screen's right, to the nearest 0.01°.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(i16);

impl Angle {
    pub(crate) fn from_degrees(degrees: f32) -> Self {
        let degrees = if degrees.abs() > 180.0 {
            wrap_degrees(degrees)
        } else {
            degrees
        };
        Self((degrees * UNITS_PER_DEGREE).round() as i16)
    }

    pub fn degrees(self) -> f32 {
        f32::from(self.0) / UNITS_PER_DEGREE
    }
}

/// The input for one tick, quantised so that it can be stored exactly.
///
/// The aim is `angle` if there is one, or else toward `cursor`. With neither, a launcher stays as
/// it is, and a ship in an arena aims at the nearest enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// A bit for each button that is held.
    buttons: u8,
    /// Hundredths of full speed.
    movement: [i8; 2],
    angle: Option<Angle>,
    /// A place on the field, in whole units.
    cursor: Option<[i16; 2]>,
    /// The card or the lane taken on a voyage.
    choice: Option<u8>,
}

impl Command {
    #[must_use]
    pub fn with(self, button: Button) -> Self {
        self.holding(button, true)
    }

    #[must_use]
    pub fn holding(self, button: Button, held: bool) -> Self {
        let buttons = if held {
            self.buttons | button.bit()
        } else {
            self.buttons & !button.bit()
        };
        Self { buttons, ..self }
    }

    /// Each axis of `movement` runs from -1 to 1.
    #[must_use]
    pub fn moving(self, movement: Vec2) -> Self {
        let quantise = |axis: f32| (axis.clamp(-1.0, 1.0) * FULL_SPEED_UNITS).round() as i8;
        Self {
            movement: movement.to_array().map(quantise),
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
        let quantise = |axis: f32| axis.clamp(-CURSOR_LIMIT, CURSOR_LIMIT).round() as i16;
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
        (self.buttons & button.bit()) != 0
    }

    /// Whether `button` went down since the `previous` command.
    pub(crate) fn presses(self, button: Button, previous: Self) -> bool {
        self.holds(button) && !previous.holds(button)
    }

    pub fn movement(self) -> Vec2 {
        let [x, y] = self.movement;
        vec2(x.into(), y.into()) / FULL_SPEED_UNITS
    }

    pub fn angle(self) -> Option<f32> {
        self.angle.map(Angle::degrees)
    }

    pub fn cursor(self) -> Option<Vec2> {
        self.cursor.map(|[x, y]| vec2(x.into(), y.into()))
    }
}
