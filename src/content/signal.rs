//! Signals: short encounters on a voyage, each with a choice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;

use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::{Count, Fraction};
use super::voyage::Goods;

/// An encounter.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signal {
    /// Its heading.
    pub name: String,
    /// The sprite that shows it.
    #[serde_inline_default("signal-buoy".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub picture: String,
    /// A sentence or two on what the ship has found.
    pub text: String,
    /// What the player can do. The first costs nothing.
    pub answers: Vec<Answer>,
}

/// One thing to do about a signal.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// The words on its button. What it costs and gives is spelt out under them.
    pub label: String,
    /// What it needs and takes. It is closed to a ship that has less, or only that many lives.
    #[serde(default)]
    pub costs: Goods,
    /// What comes of it.
    pub then: Fortune,
    /// A chance that something else does.
    pub risk: Option<Risk>,
}

/// How an answer can go wrong.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    /// How likely that is.
    pub chance: Fraction,
    /// What comes of it.
    pub then: Fortune,
}

/// What comes of an answer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fortune {
    /// A sentence that tells it.
    pub text: String,
    /// What the ship gains.
    pub gives: Goods,
    /// What it loses. It never loses its last life.
    pub takes: Goods,
    /// The id of a relic that comes aboard, wanted or not.
    #[schemars(extend("x-ids" = "relic"))]
    pub relic: Option<String>,
    /// This many copies are added to the powerups held, each to the one with fewest.
    pub upgrades: Count,
    /// This many are lost, the newest first.
    pub sheds: Count,
}

impl Audited for Signal {
    fn audit(&self, audit: &mut Audit) {
        audit.link("picture", Section::Sprite, &self.picture);
        audit.count_in("answers", self.answers.len(), 2..=3, "answers");

        let first_is_free = self
            .answers
            .first()
            .is_none_or(|first| first.costs == Goods::default());
        audit.require(
            "answers",
            first_is_free,
            "the first answer must cost nothing, so that any ship can go on",
        );
        audit.visit("answers", &self.answers);
    }
}

impl Audited for Answer {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("then", &self.then);
        if let Some(risk) = &self.risk {
            audit.within("risk", |audit| audit.visit("then", &risk.then));
        }
    }
}

impl Audited for Fortune {
    fn audit(&self, audit: &mut Audit) {
        audit.link("relic", Section::Relic, &self.relic);
        audit.at_most("upgrades", self.upgrades.0, 9);
    }
}
