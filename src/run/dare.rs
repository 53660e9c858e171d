//! A challenge to a voyage: the same map, tier, ship and deck, and a score to beat.

use serde::{Deserialize, Serialize};

use super::{Run, RunChoices};
use crate::content::json::{Json, Limits};
use crate::content::{Error, Format, Level, Library, Source, share_code};
use crate::sim::Difficulty;
use crate::sim::voyage::Voyage;

/// It holds no replay, so it fits in a line and its score is taken on trust.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Dare {
    format: u32,
    /// The voyage's id.
    #[serde(rename = "dare")]
    pub level: String,
    pub seed: u64,
    pub tier: u32,
    ship: Option<String>,
    difficulty: Difficulty,
    unlocked: Option<u32>,
    pub score: u64,
}

impl Dare {
    /// To do better than a voyage has.
    pub fn of(voyage: &Voyage) -> Self {
        let setup = voyage.setup();
        let terms = voyage.def().terms;
        Self {
            format: Format::DARE.0,
            level: setup.content.id.clone(),
            seed: setup.seed,
            tier: terms.tier.0,
            ship: setup.content.rules.ship.model.clone(),
            difficulty: setup.difficulty,
            unlocked: terms.unlocked.map(|count| count.0),
            score: voyage.journey().carry.score,
        }
    }

    pub fn code(&self) -> String {
        share_code::encode(&serde_json::to_vec(self).expect("a challenge is plain data"))
    }

    /// Whether the file in a share code is one.
    pub fn recognises(file: &[u8]) -> bool {
        Json::has_keys(file, Limits::REPLAY, &["dare"])
    }

    /// Reads the file in a share code, and checks that it can be played with this content.
    pub fn read(file: &Source, library: &Library) -> Result<Self, Error> {
        let json = Json::read(&file.name, &file.bytes, Limits::REPLAY)?;
        json.header(Format::DARE)?;
        let dare: Self = json.parse()?;

        let Level::Voyage(def) = library.level(&dare.level)? else {
            return Err(Error::new(
                &file.name,
                format!("`{}` is not a voyage", dare.level),
            ));
        };
        if dare
            .unlocked
            .is_some_and(|count| count as usize > def.unlocks.len())
        {
            return Err(Error::new(
                &file.name,
                "it has more unlocked than this voyage has to unlock",
            ));
        }
        dare.run().setup(library, dare.seed)?;
        Ok(dare)
    }

    /// The run that answers it.
    pub fn run(&self) -> Run {
        let choices = RunChoices {
            ship: self.ship.clone(),
            difficulty: self.difficulty,
            tier: self.tier,
            unlocked: self.unlocked,
            to_beat: Some(self.score),
            ..RunChoices::default()
        };
        Run::alone(&self.level, choices)
    }
}
