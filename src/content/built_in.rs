//! The content files that are embedded in the binary. The build has looked into each, so that none
//! has to be read until it is needed.

use std::ops::Range;
use std::sync::Arc;

use super::json::Json;
use super::lazy::Lazy;
use super::voyage::VoyageDef;
use super::{Level, Source};

pub(super) const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

pub(super) struct File {
    name: &'static str,
    /// The build has seen that this is strict JSON.
    pub text: &'static str,
    pub id: &'static str,
    pub holds: Holds,
}

pub(super) enum Holds {
    Level {
        mode: Mode,
        name: &'static str,
        has_endless_form: bool,
    },
    Rules,
    /// The key of each section, with the id of each definition there and its place in the text.
    Pack(&'static [(&'static str, Places)]),
}

type Places = &'static [(&'static str, Range<usize>)];

impl File {
    pub fn source(&self) -> Source {
        Source::new(self.name, self.text)
    }
}

/// Which kind of level one is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Board,
    Stage,
    Voyage,
    /// The form of a voyage that has no end.
    Endless,
}

/// A level as a library keeps it, with what a menu needs to know of it at hand.
#[derive(Clone, Debug)]
pub struct KeptLevel {
    pub name: String,
    pub mode: Mode,
    level: Lazy<Level>,
}

impl KeptLevel {
    pub(super) fn new(level: Level) -> Self {
        let mode = match &level {
            Level::Board(_) => Mode::Board,
            Level::Stage(_) => Mode::Stage,
            Level::Voyage(def) if def.terms.endless => Mode::Endless,
            Level::Voyage(_) => Mode::Voyage,
        };
        Self {
            name: level.name().into(),
            mode,
            level: Lazy::Read(level),
        }
    }

    pub(super) fn embedded(text: &'static str, mode: Mode, name: &str) -> Self {
        let read = match mode {
            Mode::Board => |text: &str| Level::Board(Json::parse_embedded(text)),
            Mode::Stage => |text: &str| Level::Stage(Json::parse_embedded(text)),
            Mode::Voyage => |text: &str| Level::Voyage(Json::parse_embedded(text)),
            Mode::Endless => read_endless_form,
        };
        Self {
            name: name.into(),
            mode,
            level: Lazy::embedded(text, read),
        }
    }

    pub(super) fn get(&self) -> &Level {
        self.level.get()
    }
}

fn read_endless_form(text: &str) -> Level {
    let voyage: Arc<VoyageDef> = Json::parse_embedded(text);
    let form = voyage
        .endless_form()
        .expect("the build saw that it has one");
    Level::Voyage(Arc::new(form))
}
