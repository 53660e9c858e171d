//! Changes to the rules of a voyage. Relics, hazards, tiers and daily twists are all made of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::audit::{Audit, Audited};
use super::powerup::Modifier;
use super::section::Section;
use super::units::{Change, Count, Factor, Fraction};

/// However many bends are added up, no factor leaves this range and no list grows past these.
const LEAST_FACTOR: f32 = 0.05;
const MOST_FACTOR: f32 = 10_000.0;
const MOST_EFFECTS: usize = 128;
const MOST_OVERLAYS: usize = 4;

/// Changes to the rules. Over several of them, factors multiply and all else adds.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bends {
    /// Effects for the gun, as a powerup has.
    pub effects: Vec<Modifier>,
    /// Multiplies the hit points of enemies.
    #[default(Factor(1.0))]
    pub toughness: Factor,
    /// Multiplies those of bosses.
    #[default(Factor(1.0))]
    pub boss_toughness: Factor,
    /// Added to the rank that patterns read, which is 0.5 on normal and at most 1.
    pub rank: Fraction,
    /// Pegs that stand in front of the ship, and take a bullet each.
    pub cover: Count,
    /// Pieces that play over and over through every skirmish.
    #[schemars(extend("x-ids" = "skirmish piece"))]
    pub skirmish_pieces: Vec<String>,

    /// Added to a board's balls.
    pub balls: Change,
    /// Added to its stars.
    pub stars: Change,
    /// Multiplies its gravity.
    #[default(Factor(1.0))]
    pub gravity: Factor,
    /// Multiplies the width of its catcher.
    #[default(Factor(1.0))]
    pub catcher: Factor,
    /// Pieces that are laid over every board.
    #[schemars(extend("x-ids" = "board piece"))]
    pub board_pieces: Vec<String>,

    /// Added to the lives that a voyage starts with.
    pub lives: Change,
    /// Added to the slots for powerups.
    pub slots: Change,
    /// Added to the cards on offer.
    pub cards: Change,
    /// Multiplies what traders ask.
    #[default(Factor(1.0))]
    pub prices: Factor,
    /// Multiplies the credits that stops pay.
    #[default(Factor(1.0))]
    pub pay: Factor,
}

impl Bends {
    pub fn add(&mut self, more: &Self) {
        let multiply =
            |own: &mut Factor, by: Factor| own.0 = (own.0 * by.0).clamp(LEAST_FACTOR, MOST_FACTOR);
        multiply(&mut self.toughness, more.toughness);
        multiply(&mut self.boss_toughness, more.boss_toughness);
        multiply(&mut self.gravity, more.gravity);
        multiply(&mut self.catcher, more.catcher);
        multiply(&mut self.prices, more.prices);
        multiply(&mut self.pay, more.pay);

        self.rank.0 += more.rank.0;
        self.cover.0 = self.cover.0.saturating_add(more.cover.0);
        self.balls.0 += more.balls.0;
        self.stars.0 += more.stars.0;
        self.lives.0 += more.lives.0;
        self.slots.0 += more.slots.0;
        self.cards.0 += more.cards.0;

        extend_up_to(&mut self.effects, &more.effects, MOST_EFFECTS);
        extend_up_to(
            &mut self.skirmish_pieces,
            &more.skirmish_pieces,
            MOST_OVERLAYS,
        );
        extend_up_to(&mut self.board_pieces, &more.board_pieces, MOST_OVERLAYS);
    }
}

fn extend_up_to<T: Clone>(list: &mut Vec<T>, more: &[T], most: usize) {
    let room = most.saturating_sub(list.len());
    list.extend(more.iter().take(room).cloned());
}

impl Change {
    /// What `count` becomes. It never falls below 1.
    pub fn applied_to(self, count: u32) -> u32 {
        count.saturating_add_signed(self.0).max(1)
    }
}

impl Audited for Bends {
    fn audit(&self, audit: &mut Audit) {
        audit.count_at_most("effects", self.effects.len(), 32, "effects");
        audit.count_at_most(
            "skirmish_pieces",
            self.skirmish_pieces.len(),
            MOST_OVERLAYS,
            "pieces",
        );
        audit.count_at_most(
            "board_pieces",
            self.board_pieces.len(),
            MOST_OVERLAYS,
            "pieces",
        );
        audit.link_each(
            "skirmish_pieces",
            Section::SkirmishPiece,
            &self.skirmish_pieces,
        );
        audit.link_each("board_pieces", Section::BoardPiece, &self.board_pieces);
    }
}

/// Bends with a name, for the player to plan around.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    /// Its name.
    pub name: String,
    /// One line on what it does.
    #[serde(default)]
    pub description: String,
    /// What it changes.
    pub bends: Bends,
}

impl Audited for Twist {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("bends", &self.bends);
    }
}
