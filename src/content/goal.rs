//! What a level asks for in place of its usual goal, and how well a win is graded.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::units::{Amount, Count, Period, Times};

const MOST_TRICKS: usize = 8;

/// What wins a level. Every key that is given must be met.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GoalDef {
    /// The usual goal counts too: every star, or the end of the stage. It always does if nothing else is asked.
    pub clear: bool,
    /// Make this many points.
    pub score: Option<u64>,
    /// Reach a chain of this length.
    pub chain: Option<Times>,
    /// On a board, light this many pegs with one shot.
    pub pegs_in_a_shot: Option<Times>,
    /// On a board, light this many pegs in all.
    pub pegs: Option<Times>,
    /// On a board, light this many stars.
    pub stars: Option<Times>,
    /// On a board, land this many balls in the catcher.
    pub catches: Option<Times>,
    /// On a board, make each of these trick shots this many times. They go by their names in its prizes.
    pub tricks: BTreeMap<String, Times>,
    /// In a stage, destroy this many enemies.
    pub kills: Option<Times>,
    /// In a stage, graze this many bullets.
    pub grazes: Option<Times>,
    /// In a stage, collect this many medals.
    pub medals: Option<Times>,
    /// In a stage, last this many seconds.
    pub survive: Option<Period>,
    /// How many forbidden pegs or allies may be destroyed. One more loses the level.
    pub mistakes: Count,
}

/// Something that a player does more of as a level goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    Chain,
    PegsInAShot,
    Pegs,
    Stars,
    Catches,
    Trick(String),
    Kills,
    Grazes,
    Medals,
    Ticks,
}

/// One thing that a goal asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    pub measure: Measure,
    pub wanted: u64,
}

impl GoalDef {
    /// All that it asks for besides the usual goal.
    pub fn demands(&self) -> Vec<Demand> {
        let count = |times: Option<Times>| times.map(|times| u64::from(times.0));
        let mut asked = vec![
            (Measure::Score, self.score),
            (Measure::Chain, count(self.chain)),
            (Measure::PegsInAShot, count(self.pegs_in_a_shot)),
            (Measure::Pegs, count(self.pegs)),
            (Measure::Stars, count(self.stars)),
            (Measure::Catches, count(self.catches)),
            (Measure::Kills, count(self.kills)),
            (Measure::Grazes, count(self.grazes)),
            (Measure::Medals, count(self.medals)),
            (Measure::Ticks, self.survive.map(|time| time.ticks().into())),
        ];
        for (name, times) in &self.tricks {
            asked.push((Measure::Trick(name.clone()), Some(times.0.into())));
        }

        let mut demands = Vec::new();
        for (measure, wanted) in asked {
            if let Some(wanted) = wanted {
                demands.push(Demand { measure, wanted });
            }
        }
        demands
    }

    /// Whether the level's usual goal has to be met too.
    pub fn needs_clearing(&self) -> bool {
        self.clear || self.demands().is_empty()
    }

    pub(super) fn audit_on_board(&self, audit: &mut Audit) {
        let stage_keys = [
            ("kills", self.kills.is_some()),
            ("grazes", self.grazes.is_some()),
            ("medals", self.medals.is_some()),
            ("survive", self.survive.is_some()),
        ];
        for (key, is_given) in stage_keys {
            audit.require(key, !is_given, "only a stage can ask for this");
        }
        self.audit(audit);
    }

    pub(super) fn audit_in_stage(&self, time_limit: Option<Period>, audit: &mut Audit) {
        let board_keys = [
            ("pegs_in_a_shot", self.pegs_in_a_shot.is_some()),
            ("pegs", self.pegs.is_some()),
            ("stars", self.stars.is_some()),
            ("catches", self.catches.is_some()),
            ("tricks", !self.tricks.is_empty()),
        ];
        for (key, is_given) in board_keys {
            audit.require(key, !is_given, "only a board can ask for this");
        }

        if let (Some(survive), Some(limit)) = (self.survive, time_limit) {
            let message = "expected no longer than the `time_limit`";
            audit.require("survive", survive <= limit, message);
        }
        self.audit(audit);
    }
}

impl Audited for GoalDef {
    fn audit(&self, audit: &mut Audit) {
        audit.require("score", self.score != Some(0), "expected 1 or more");
        audit.count_at_most("tricks", self.tricks.len(), MOST_TRICKS, "tricks");
    }
}

/// What silver and gold take. Any win is bronze.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Grades {
    /// What is compared. Fewer `seconds` and `shots` are better, and more of the others.
    pub by: GradedBy,
    /// The figure to reach for silver.
    pub silver: Amount,
    /// The figure to reach for gold.
    pub gold: Amount,
}

/// The figure that a win is graded by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GradedBy {
    #[default]
    Score,
    Seconds,
    Shots,
    Pegs,
    Kills,
    Grazes,
}

impl GradedBy {
    pub fn fewer_is_better(self) -> bool {
        matches!(self, Self::Seconds | Self::Shots)
    }
}

/// How well a level with grades was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trophy {
    Bronze,
    Silver,
    Gold,
}

impl Grades {
    /// What a win with this figure earns.
    pub fn trophy(&self, figure: f32) -> Trophy {
        if self.reaches(figure, self.gold) {
            Trophy::Gold
        } else if self.reaches(figure, self.silver) {
            Trophy::Silver
        } else {
            Trophy::Bronze
        }
    }

    fn reaches(&self, figure: f32, Amount(mark): Amount) -> bool {
        if self.by.fewer_is_better() {
            figure <= mark
        } else {
            figure >= mark
        }
    }
}

impl Audited for Grades {
    fn audit(&self, audit: &mut Audit) {
        let is_in_order = self.reaches(self.gold.0, self.silver);
        audit.require("gold", is_in_order, "expected no easier than `silver`");
    }
}
