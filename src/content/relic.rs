//! Relics, which bend the rules of a voyage or answer what happens on it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;

use super::audit::{Audit, Audited};
use super::bends::Bends;
use super::powerup::Modifier;
use super::section::Section;
use super::units::{Length, Period, Times};
use super::voyage::Goods;

/// Something that a ship keeps for the rest of its voyage. It takes no slot.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// Its name.
    pub name: String,
    /// The sprite on its card and in the hold.
    #[serde_inline_default("relic-cache".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub icon: String,
    /// One line on what it does.
    #[serde(default)]
    pub description: String,
    /// One line on what it costs the ship, if anything.
    #[serde(default)]
    pub drawback: String,
    /// What it gives as it comes aboard.
    #[serde(default)]
    pub gives: Goods,
    /// What it takes then. It never takes the last life.
    #[serde(default)]
    pub takes: Goods,
    /// What it changes for as long as it is held.
    #[serde(default)]
    pub always: Bends,
    /// What it answers, and how.
    pub when: Option<Reaction>,
}

/// What a relic does when something happens.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    /// What it counts.
    pub on: Happening,
    /// It acts once in this many.
    #[serde_inline_default(Times(1))]
    pub every: Times,
    /// The most times that it acts in one stop, and that it banks.
    #[serde_inline_default(Times(100))]
    pub most: Times,
    /// What it gives. Balls are for the board under way, or else the next.
    #[serde(default)]
    pub gives: Goods,
    /// Banked for the next board, once for each time that it acts.
    pub next_board: Option<Bends>,
    /// Banked for the next skirmish or boss, in the same way.
    pub next_stage: Option<Bends>,
    /// Effects for the gun, for a while.
    pub surge: Option<Surge>,
    /// The reach of an explosion where it happened.
    pub blast: Option<Length>,
    /// Bullets this near to there are cleared.
    pub clears: Option<Length>,
}

/// Effects for a while in a stage, or for the next shot on a board.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Surge {
    /// How long they last in a stage.
    pub time: Period,
    /// As a powerup has.
    pub effects: Vec<Modifier>,
}

/// Something that a relic can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Happening {
    Kill,
    Graze,
    Medal,
    Death,
    /// A boss's phase is beaten.
    Phase,
    /// The hyper starts, in either game.
    Hyper,
    /// A peg is lit on a board.
    Peg,
    Star,
    Trick,
    Catch,
    /// A shot ends with no star lit.
    Miss,
    BoardWon,
    /// Each ball left over as a board ends.
    SpareBall,
    /// Each peg still unlit then.
    PegLeft,
    /// A skirmish or a boss is won with no life lost.
    Flawless,
    /// Each bomb in hand as one ends.
    SpareBomb,
}

impl Audited for Relic {
    fn audit(&self, audit: &mut Audit) {
        audit.link("icon", Section::Sprite, &self.icon);
        audit.visit("always", &self.always);
        audit.visit("when", &self.when);
    }
}

impl Audited for Reaction {
    fn audit(&self, audit: &mut Audit) {
        audit.at_most("most", self.most.0, 100);
        audit.visit("next_board", &self.next_board);
        audit.visit("next_stage", &self.next_stage);
        if let Some(surge) = &self.surge {
            audit.within("surge", |audit| {
                audit.count_in("effects", surge.effects.len(), 1..=32, "effects")
            });
        }
    }
}
