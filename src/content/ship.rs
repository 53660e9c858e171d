//! The ships that a player chooses between.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::powerup::Modifier;
use super::section::Section;
use super::units::{Factor, Length, Period};

/// A ship. It changes what the rules give, so it works under any of them.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ShipModel {
    /// The name in menus.
    pub name: String,
    /// One line on how it flies.
    pub description: String,
    /// One line on what it does on a board.
    pub on_board: String,
    /// Its picture, drawn pointing up.
    #[default("ship".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: String,
    /// The colour of its shots, in place of the weapon set's.
    pub color: Option<Rgba>,
    /// Multiplies the speed in the rules.
    #[default(Factor(1.0))]
    pub speed: Factor,
    /// Multiplies the focus speed in the rules.
    #[default(Factor(1.0))]
    pub focus_speed: Factor,
    /// Effects that it always has, as if from a powerup.
    pub effects: Vec<Modifier>,
    /// What its bomb does in a stage.
    pub bomb: ShipBomb,
}

/// What a ship's bomb does in a stage. The rules give its power, and the rest of what it does.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ShipBomb {
    /// The share of that power which every enemy takes at once.
    #[default(Factor(1.0))]
    pub share: Factor,
    /// What it leaves burning about the ship.
    pub aura: Option<Aura>,
}

/// An area that moves with the ship, swallows bullets and burns enemies.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Aura {
    /// How long it lasts.
    #[default(Period(2.0))]
    pub time: Period,
    /// How far it reaches to each side.
    #[default(Length(100.0))]
    pub radius: Length,
    /// How far it is drawn out ahead of the ship.
    pub length: Option<Length>,
    /// What an enemy that is in it throughout takes, as a share of the bomb's power.
    #[default(Factor(1.0))]
    pub share: Factor,
}

impl Audited for ShipModel {
    fn audit(&self, audit: &mut Audit) {
        audit.link("sprite", Section::Sprite, &self.sprite);
        audit.count_at_most("effects", self.effects.len(), 32, "effects");
    }
}
