//! One content file: telling which kind it is, and the schema of each kind.

use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::board::BoardDef;
use super::error::likeness;
use super::json::{Json, MAX_FILE_BYTES};
use super::rules::Rules;
use super::stage::StageDef;
use super::voyage::VoyageDef;
use super::{Error, Named, Pack, unknown};

/// The name and bytes of a content file.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
        }
    }

    /// The id that a level or rules file goes by: its name without folder or extension.
    pub fn id(&self) -> &str {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

/// A board, a stage, or a voyage through both.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Board(Arc<BoardDef>),
    Stage(Arc<StageDef>),
    Voyage(Arc<VoyageDef>),
}

/// Evaluates an expression for any kind of level, where all have the same key.
macro_rules! either {
    ($level:expr, $def:ident => $value:expr) => {
        match $level {
            Level::Board($def) => $value,
            Level::Stage($def) => $value,
            Level::Voyage($def) => $value,
        }
    };
}

impl Level {
    pub fn name(&self) -> &str {
        either!(self, def => &def.name)
    }

    pub fn idea(&self) -> &str {
        either!(self, def => &def.idea)
    }

    pub fn rules(&self) -> &Named<Rules> {
        either!(self, def => &def.rules)
    }

    /// The definitions that the level file carries for its own use.
    pub(crate) fn own_pack(&self) -> Pack {
        match self {
            Self::Board(def) => def.own_pack(),
            Self::Stage(def) => def.own_pack(),
            Self::Voyage(_) => Pack::default(),
        }
    }
}

impl Audited for Level {
    fn audit(&self, audit: &mut Audit) {
        either!(self, def => def.audit(audit));
    }
}

pub(crate) enum Document {
    Level(Level),
    Rules(Arc<Rules>),
    Pack(Box<Pack>),
}

impl Document {
    pub fn read(source: &Source) -> Result<(Json, Self), Error> {
        let json = Json::read(&source.name, &source.bytes, MAX_FILE_BYTES)?;
        let document = Self::parse(&json)?;
        Ok((json, document))
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Level(_) => "a level",
            Self::Rules(_) => "a rules file (a level has a `mode`)",
            Self::Pack(_) => "a pack of definitions",
        }
    }

    pub fn parse(json: &Json) -> Result<Self, Error> {
        let keys = json.header()?;
        if let Some(mode) = keys.get("mode") {
            return Ok(Self::Level(match mode.get() {
                "\"pegs\"" => Level::Board(json.parse()?),
                "\"shooter\"" => Level::Stage(json.parse()?),
                "\"voyage\"" => Level::Voyage(json.parse()?),
                other => {
                    let message = unknown(
                        "mode",
                        other.trim_matches('"'),
                        ["pegs", "shooter", "voyage"],
                    );
                    return Err(json.error_at(&["mode".into()], message));
                }
            }));
        }
        // Judge by likeness, so that a misspelt key is still reported against the right kind of file.
        let fit = |known: &[&str]| {
            let own = keys
                .keys()
                .filter(|key| !["format", "$schema"].contains(&key.as_str()));
            own.flat_map(|key| known.iter().map(|known| likeness(key, known)))
                .fold(0.0, f64::max)
        };
        let (pack, rules) = (fit(Pack::KEYS), fit(Rules::KEYS));
        if fit(&["mode", "pegs", "buckets", "balls", "timeline", "duration"]) >= 0.75 {
            Err(json.missing_key("mode", "\"mode\": \"pegs\" or \"mode\": \"shooter\"", &keys))
        } else if pack > rules {
            json.parse().map(Self::Pack)
        } else {
            json.parse().map(Self::Rules)
        }
    }
}

/// The kinds that [`schema`] describes.
pub const SCHEMA_KINDS: [&str; 22] = [
    "level",
    "rules",
    "pack",
    "powerups",
    "weapons",
    "enemies",
    "bosses",
    "formations",
    "paths",
    "patterns",
    "prize_tables",
    "board_pieces",
    "skirmish_pieces",
    "sprites",
    "effects",
    "backdrops",
    "instruments",
    "sounds",
    "tracks",
    "campaigns",
    "presets",
    "game",
];

/// A Pegnova level: a peg board, a shooter stage or a voyage.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum LevelFile {
    Board(Box<BoardDef>),
    Stage(Box<StageDef>),
    Voyage(Box<VoyageDef>),
}

/// The JSON Schema of a kind of file. Every kind of definition lives in a pack, and shares its schema.
pub fn schema(kind: &str) -> Option<Schema> {
    let generator = SchemaSettings::draft07().into_generator();
    match kind {
        "level" => Some(generator.into_root_schema_for::<LevelFile>()),
        "rules" => Some(generator.into_root_schema_for::<Rules>()),
        _ => SCHEMA_KINDS
            .contains(&kind)
            .then(|| generator.into_root_schema_for::<Pack>()),
    }
}
