//! Reads BulletML, the exchange format for bullet patterns, and writes it in our own language.
//!
//! One of its pixels is a field unit, and one of its frames is a 60th of a second.

mod formula;
mod translate;
mod xml;

use serde_json::{Map, Value, json};

use super::{Error, Format, Source};

pub use xml::Decoder;

/// How long the stage that shows a pattern lasts.
const STAGE_SECONDS: u32 = 30;

/// The patterns that one file comes to.
#[derive(Debug)]
pub struct Imported {
    /// The id of the one that starts it all.
    pub id: String,
    /// By id, with that one first.
    pub patterns: Map<String, Value>,
}

/// Whether a file is meant as BulletML.
pub fn recognises(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    name.ends_with(".xml") || name.ends_with(".bulletml")
}

/// The first pattern gets this `id`, and the ids of the others start with it. A DTD is never read.
pub fn import(source: &Source, id: &str, decode: Decoder) -> Result<Imported, Error> {
    let text = xml::text_of(source, decode)?;
    let document = xml::parse(&source.name, &text)?;

    match translate::patterns(&document, id) {
        Ok(patterns) => Ok(Imported {
            id: id.into(),
            patterns,
        }),
        Err(fault) => Err(Error {
            line: Some(document.text_pos_at(fault.offset).row as usize),
            ..Error::new(&source.name, fault.message)
        }),
    }
}

impl Imported {
    /// A stage in which one enemy fires the pattern.
    pub fn into_stage(self, name: &str) -> Value {
        json!({
            "format": Format::LEVEL.0,
            "mode": "shooter",
            "name": name,
            "duration": STAGE_SECONDS,
            "timeline": [{"time": 0, "enemy": "emitter", "at": [270, 180]}],
            "enemies": {
                "emitter": {"hp": 600, "score": 5000, "radius": 22, "sprite": "gun-pod", "pattern": self.id},
            },
            "patterns": self.patterns,
        })
    }
}
