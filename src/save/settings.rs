//! The player's settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;

use crate::content::units::Fraction;
use crate::sim::Difficulty;

#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The volumes of the music and of the sounds.
    #[default(Fraction(0.7))]
    pub music: Fraction,
    #[default(Fraction(1.0))]
    pub sound: Fraction,
    /// How strongly the screen shakes and flashes.
    #[default(Fraction(1.0))]
    pub shake: Fraction,
    #[default(Fraction(1.0))]
    pub flash: Fraction,
    /// How much darker the backdrop is during play.
    pub dimming: Fraction,
    /// Backdrops are dark and particles few, so that only what matters stands out.
    pub high_contrast: bool,
    /// Nothing shakes, zooms or drifts. Left out, it follows the system's own setting.
    pub reduced_motion: Option<bool>,
    /// Left out, it is lowered whenever frames run long.
    pub quality: Option<Quality>,
    /// The tag of a language. Left out, it follows the system.
    pub language: Option<String>,

    /// The launcher points straight at the cursor, instead of arcing through it.
    pub straight_aim: bool,
    #[default(true)]
    pub always_fire: bool,
    /// In a stage, the ship follows the mouse.
    #[default(true)]
    pub mouse_flies: bool,
    /// The speed of play. Records made below 1 are marked.
    #[default(Fraction(1.0))]
    pub speed: Fraction,
    pub fullscreen: bool,
    /// One press begins whatever is usually held, and the next ends it.
    pub toggles_holds: bool,

    /// How hard a gamepad rumbles.
    #[default(Fraction(0.7))]
    pub rumble: Fraction,
    /// How far out a stick counts from.
    #[default(Fraction(0.2))]
    pub dead_zone: Fraction,

    /// For each action that has been rebound, the name of its key or its gamepad button.
    pub keys: BTreeMap<String, String>,
    pub buttons: BTreeMap<String, String>,

    /// What was last chosen before a stage.
    pub difficulty: Difficulty,
    pub preset: Option<String>,
    pub ship: Option<String>,

    /// The player has been told that this browser will not keep their save.
    pub knows_storage_is_brief: bool,
}

/// How finely the game is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

impl Settings {
    /// The least that `speed` counts as.
    pub const SLOWEST: f32 = 0.5;
    /// The most that `dead_zone` counts as.
    pub const WIDEST_DEAD_ZONE: f32 = 0.5;

    /// The ship that was last chosen if it is one of those `offered`, or else the first of them.
    pub fn ship_among<'a>(&self, offered: &'a [String]) -> Option<&'a String> {
        let last_chosen = offered.iter().find(|id| self.ship.as_ref() == Some(*id));
        last_chosen.or(offered.first())
    }

    /// These settings where they differ from `before`, and otherwise the `stored` ones.
    pub(super) fn rebased(&self, before: &Self, stored: &Self) -> Self {
        let before = json!(before);
        let stored = json!(stored);
        let mut merged = json!(self);

        for (key, value) in merged.as_object_mut().expect("settings are an object") {
            if *value == before[key] {
                *value = stored[key].clone();
            }
        }
        serde_json::from_value(merged).expect("each value came from valid settings")
    }
}
