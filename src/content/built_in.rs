//! The content files that are embedded in the binary. Boards and stages are most of them, and each
//! of those is read when it is first needed, so that the game starts sooner.

use std::sync::{Arc, OnceLock};

use super::document::Document;
use super::json::Json;
use super::{Level, Source};

pub(super) const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Debug)]
pub(super) struct File {
    name: &'static str,
    /// The build has seen that this is strict JSON.
    text: &'static str,
    pub id: &'static str,
    pub kind: Kind,
}

/// What the build took a file for, which spares a pass over it to find out.
#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    BoardOrStage,
    Pack,
    Other,
}

impl File {
    pub fn source(&self) -> Source {
        Source::new(self.name, self.text)
    }

    /// A test makes the checks that other content gets as it is read.
    pub fn read(&self) -> Document {
        let json = Json::strict(self.name, self.text);
        let document = match self.kind {
            Kind::Pack => json.parse().map(Document::Pack),
            Kind::BoardOrStage | Kind::Other => Document::parse(&json),
        };
        document.unwrap_or_else(|error| panic!("{error}"))
    }
}

/// A level as a library keeps it.
#[derive(Clone, Debug)]
pub(crate) struct KeptLevel(Keeping);

#[derive(Clone, Debug)]
enum Keeping {
    Read(Level),
    /// Copies of a library share the one reading.
    Embedded(&'static File, Arc<OnceLock<Level>>),
}

impl KeptLevel {
    pub(super) fn new(level: Level) -> Self {
        Self(Keeping::Read(level))
    }

    pub(super) fn embedded(board_or_stage: &'static File) -> Self {
        Self(Keeping::Embedded(board_or_stage, Arc::default()))
    }

    pub(super) fn get(&self) -> &Level {
        match &self.0 {
            Keeping::Read(level) => level,
            Keeping::Embedded(file, level) => level.get_or_init(|| match file.read() {
                Document::Level(level) => level,
                other => panic!("{} is {}", file.name, other.kind()),
            }),
        }
    }

    /// Whether it is a voyage with an end. Nothing is read to tell.
    pub(super) fn is_finite_voyage(&self) -> bool {
        matches!(&self.0, Keeping::Read(Level::Voyage(def)) if !def.terms.endless)
    }
}
