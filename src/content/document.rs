//! One content file: telling which kind it is, and the schema of each kind.

use crate::language::Translation;
use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use super::audit::Audit;
use super::board::BoardDef;
use super::error::likeness;
use super::json::{Json, Keys, Limits};
use super::rules::Rules;
use super::stage::StageDef;
use super::voyage::VoyageDef;
use super::{Error, Format, Level, Pack, unknown};

/// A file with a key this much like one of a level's is a level that lacks its `mode`.
const LEVEL_LIKENESS: f64 = 0.75;
const LEVEL_KEYS: &[&str] = &["mode", "pegs", "buckets", "balls", "timeline", "duration"];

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

    /// The names of the pictures and recordings that it gives, if it is content that can be read.
    #[doc(hidden)]
    pub fn media_named(&self) -> Vec<String> {
        let Ok((_, document)) = Document::read(self) else {
            return Vec::new();
        };
        document
            .audit()
            .files
            .into_iter()
            .map(|link| link.name)
            .collect()
    }

    /// Whether it is meant as a translation.
    #[doc(hidden)]
    pub fn is_translation(&self) -> bool {
        Translation::is_named(&self.name)
    }

    #[doc(hidden)]
    pub fn translation(&self) -> Result<Translation, Error> {
        Translation::read(self.id(), &self.bytes).map_err(|fault| Error {
            line: Some(fault.line),
            ..Error::new(&self.name, fault.message)
        })
    }

    /// The id that a level or rules file goes by: its name without folder or extension.
    pub fn id(&self) -> &str {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

/// What a content file holds.
pub(crate) enum Document {
    Level(Level),
    Rules(Arc<Rules>),
    Pack(Box<Pack>),
}

impl Document {
    pub fn read(source: &Source) -> Result<(Json, Self), Error> {
        let json = Json::read(&source.name, &source.bytes, Limits::CONTENT)?;
        let document = Self::parse(&json)?;
        Ok((json, document))
    }

    /// Its first fault, and all that it refers to.
    pub fn audit(&self) -> Audit {
        match self {
            Self::Level(level) => Audit::of(level),
            Self::Rules(rules) => Audit::of(rules),
            Self::Pack(pack) => Audit::of(&**pack),
        }
    }

    /// What a message calls it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Level(_) => "a level",
            Self::Rules(_) => "a rules file (a level has a `mode`)",
            Self::Pack(_) => "a pack of definitions",
        }
    }

    pub fn parse(json: &Json) -> Result<Self, Error> {
        let keys = json.keys()?;
        let kind = FileKind::judged_by(&keys);
        json.require_format(&keys, kind.format())?;

        match kind {
            FileKind::Level => parse_level(json, &keys).map(Self::Level),
            FileKind::Rules => json.parse().map(Self::Rules),
            FileKind::Pack => json.parse().map(Self::Pack),
        }
    }

    /// Checks only that this build reads the file's `format`.
    pub fn check_format(json: &Json) -> Result<(), Error> {
        let keys = json.keys()?;
        json.require_format(&keys, FileKind::judged_by(&keys).format())
    }
}

/// What a content file is meant to be.
#[derive(Clone, Copy)]
enum FileKind {
    Level,
    Rules,
    Pack,
}

impl FileKind {
    /// Judges by likeness, so that a misspelt key is reported against the right kind of file.
    fn judged_by(keys: &Keys) -> Self {
        if keys.contains_key("mode") || best_likeness(keys, LEVEL_KEYS) >= LEVEL_LIKENESS {
            Self::Level
        } else if best_likeness(keys, Pack::KEYS) > best_likeness(keys, Rules::KEYS) {
            Self::Pack
        } else {
            Self::Rules
        }
    }

    fn format(self) -> Format {
        match self {
            Self::Level => Format::LEVEL,
            Self::Rules => Format::RULES,
            Self::Pack => Format::PACK,
        }
    }
}

/// How near any of a file's own keys comes to one of the `known`, from 0 to 1.
fn best_likeness(keys: &Keys, known: &[&str]) -> f64 {
    keys.keys()
        .filter(|key| !["format", "$schema"].contains(&key.as_str()))
        .flat_map(|key| known.iter().map(|known| likeness(key, known)))
        .fold(0.0, f64::max)
}

fn parse_level(json: &Json, keys: &Keys) -> Result<Level, Error> {
    let Some(mode) = keys.get("mode") else {
        let example = r#""mode": "pegs" or "mode": "shooter""#;
        return Err(json.missing_key("mode", example, keys));
    };

    match mode.get() {
        r#""pegs""# => json.parse().map(Level::Board),
        r#""shooter""# => json.parse().map(Level::Stage),
        r#""voyage""# => json.parse().map(Level::Voyage),
        other => {
            let modes = ["pegs", "shooter", "voyage"];
            let message = unknown("mode", other.trim_matches('"'), modes);
            Err(json.error_at(&["mode".into()], message))
        }
    }
}

/// The kinds that [`schema`] describes.
pub const SCHEMA_KINDS: [&str; 24] = [
    "level",
    "rules",
    "pack",
    "powerups",
    "weapons",
    "ships",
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
    "worlds",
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

/// The JSON Schema of a kind of file. Every kind of definition lives in a pack, and shares its
/// schema.
pub fn schema(kind: &str) -> Option<Schema> {
    let generator = SchemaSettings::draft07().into_generator();
    match kind {
        "level" => Some(generator.into_root_schema_for::<LevelFile>()),
        "rules" => Some(generator.into_root_schema_for::<Rules>()),
        _ if SCHEMA_KINDS.contains(&kind) => Some(generator.into_root_schema_for::<Pack>()),
        _ => None,
    }
}
