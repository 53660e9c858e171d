//! What a board pays beyond its pegs and buckets: stars, free balls, trick shots and the finale.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::content::audit::{Audit, Audited};
use crate::content::units::{Amount, Fraction, Length, Seconds, Times};

/// What a board pays beyond its pegs and buckets.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Prizes {
    /// Added to the base score of a peg that is a star.
    pub star_score: u64,
    /// What a star adds to the gauge.
    pub star_gauge: Amount,
    /// How many shots a power peg's powerup lasts.
    #[default(Times(3))]
    pub powerup_shots: Times,
    /// A shot earns a ball as its points reach each of these, lowest first.
    pub free_balls_at: Vec<u64>,
    /// Named bonuses. Each pays once a shot.
    pub tricks: Vec<Trick>,
    /// The values of the buckets once the last star is lit, spread over however many the board has.
    pub finale_buckets: Vec<u64>,
    /// The points for each ball left after a win.
    pub spare_ball: u64,
    /// In a duel, the share of its points that a shot loses if it lights no star.
    #[default(Fraction(0.25))]
    pub duel_forfeit: Fraction,
}

/// A named bonus.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    /// What it is called when it pays.
    pub name: String,
    /// What it pays.
    pub points: u64,
    /// What earns it.
    #[serde(rename = "for")]
    pub feat: Feat,
}

/// Something that a shot can do.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// A ball lights a star at least this far from the last peg that it hit.
    LongShot(Length),
    /// A ball lights a star straight off a side or the ceiling, before touching any peg.
    BankShot,
    /// A ball rides along this many bricks in a row.
    Slide(Times),
    /// A ball comes off a bucket's rim, and then hits a peg or is caught.
    LuckyBounce,
    /// The shot lights this many stars.
    Stars(Times),
    /// The shot lights this many pegs.
    Pegs(Times),
    /// The shot is still lighting pegs after this long.
    HangTime(Seconds),
    /// The catcher takes a ball that hit exactly one peg.
    CleanCatch,
}

impl Audited for Prizes {
    fn audit(&self, audit: &mut Audit) {
        let scores = &self.free_balls_at;
        let rising = scores.first() != Some(&0) && scores.is_sorted_by(|a, b| a < b);
        audit.require("free_balls_at", rising, "expected rising scores above 0");
        audit.count_at_most("free_balls_at", scores.len(), 20, "scores");
        audit.count_at_most("tricks", self.tricks.len(), 32, "tricks");
    }
}
