//! The kinds of thing that the Workshop makes.

use std::slice;

use serde_json::Value;

use super::schema::Node;
use super::value::members;
use crate::content::{Error, Format, Level, Library, Section, Source};

/// The first five can be drafts of their own, and are in the order that they can refer to each other: a level to rules, and rules to a powerup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Powerup,
    Rules,
    Board,
    Stage,
    Voyage,
    /// A pack that is there for its first definition of this kind. Only a project edits one.
    Definition(Section),
}

impl Kind {
    pub fn of_level(level: &Level) -> Self {
        match level {
            Level::Board(_) => Self::Board,
            Level::Stage(_) => Self::Stage,
            Level::Voyage(_) => Self::Voyage,
        }
    }

    /// The kind that holds one definition of a section.
    pub fn of_section(section: Section) -> Self {
        match section {
            Section::Powerup => Self::Powerup,
            Section::Rules => Self::Rules,
            other => Self::Definition(other),
        }
    }

    /// A pack that defines nothing is of no kind.
    pub(super) fn of_file(file: &Value) -> Option<Self> {
        let is_pack = members(file).any(|(key, _)| Section::with_key(key).is_some());

        match file["mode"].as_str() {
            Some("pegs") => Some(Self::Board),
            Some("shooter") => Some(Self::Stage),
            Some(_) => Some(Self::Voyage),
            None if is_pack => Self::of_pack(file),
            None => Some(Self::Rules),
        }
    }

    fn of_pack(pack: &Value) -> Option<Self> {
        if let Some(main) = pack["main"].as_str().and_then(Section::with_key) {
            return Some(Self::Definition(main));
        }
        if members(&pack["powerups"]).count() == 1 {
            return Some(Self::Powerup);
        }

        let mut filled = members(pack).filter(|(_, section)| members(section).next().is_some());
        filled
            .find_map(|(key, _)| Section::with_key(key))
            .map(Self::Definition)
    }

    /// What the id of one names.
    pub fn section(self) -> Section {
        match self {
            Self::Powerup => Section::Powerup,
            Self::Rules => Section::Rules,
            Self::Board | Self::Stage | Self::Voyage => Section::Level,
            Self::Definition(section) => section,
        }
    }

    pub fn is_pack(self) -> bool {
        matches!(self, Self::Powerup | Self::Definition(_))
    }

    /// What messages and `kit.json` call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Powerup => "powerup",
            Self::Rules => "rules",
            Self::Board => "board",
            Self::Stage => "stage",
            Self::Voyage => "voyage",
            Self::Definition(section) => section.noun(),
        }
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Board | Self::Stage | Self::Voyage)
    }

    /// Adds a file of this kind to a library. A project's definitions may take the place of others.
    pub(super) fn add(self, library: &mut Library, id: &str, source: &Source) -> Result<(), Error> {
        if !matches!(self, Self::Definition(_)) {
            return library.add_guest(id, source);
        }

        *library = library
            .overlaid(slice::from_ref(source))
            .map_err(|mut errors| errors.remove(0))?;
        Ok(())
    }

    /// The format of the file that holds one.
    pub(super) fn format(self) -> Format {
        match self {
            Self::Powerup | Self::Definition(_) => Format::PACK,
            Self::Rules => Format::RULES,
            Self::Board | Self::Stage | Self::Voyage => Format::LEVEL,
        }
    }

    /// The schema of one.
    pub(super) fn node(self) -> Node {
        match self {
            Self::Powerup => Node::named("Powerup"),
            Self::Rules => Node::named("Rules"),
            Self::Board => Node::named("BoardDef"),
            Self::Stage => Node::named("StageDef"),
            Self::Voyage => Node::named("VoyageDef"),
            Self::Definition(section) => {
                let in_pack = Node::named("Pack").at(&format!("/{}/id", section.key()));
                in_pack.expect("a pack has each section")
            }
        }
    }

    /// The schema of the file that holds one.
    pub(super) fn file_node(self) -> Node {
        if self.is_pack() {
            Node::named("Pack")
        } else {
            self.node()
        }
    }
}
