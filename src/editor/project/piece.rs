//! One file of a project: a level, a set of rules, or one definition.

use serde_json::Value;

use crate::content::{Section, Source};
use crate::editor::label::id_from;
use crate::editor::references::{Reference, outside_references, redirect};
use crate::editor::value::{get, members};
use crate::editor::{Draft, Kind};

/// Where a project keeps its title, so that a list of projects need read no more.
pub const GAME_PATH: &str = "game.json";

#[derive(Clone, Debug)]
pub struct Piece {
    pub id: String,
    pub draft: Draft,
    /// The file. One that came from elsewhere keeps its own layout and comments until it is edited.
    pub source: Source,
}

impl Piece {
    pub fn new(id: &str, draft: &Draft) -> Self {
        let body = get(&draft.value, &draft.body()).clone();
        let draft = Draft::holding(draft.kind, id, body);
        Self::of_file(id, draft)
    }

    /// For a draft that holds nothing else, and holds it under this id.
    fn of_file(id: &str, draft: Draft) -> Self {
        let source = Source::new(path_for(draft.kind, id), draft.to_text());
        Self {
            id: id.into(),
            draft,
            source,
        }
    }

    /// A piece for each definition in a pack, or one for any other file.
    pub fn split(source: &Source, draft: &Draft) -> Vec<Self> {
        let mut pieces = Vec::new();
        if !draft.kind.is_pack() {
            pieces.push(Self::new(source.id(), draft));
        } else {
            for (key, definitions) in members(&draft.value) {
                let Some(section) = Section::with_key(key) else {
                    continue;
                };
                pieces.extend(
                    members(definitions).map(|(id, body)| Self::of_definition(section, id, body)),
                );
            }
        }

        if let [only] = &mut pieces[..]
            && only.draft.kind == draft.kind
        {
            only.source.bytes.clone_from(&source.bytes);
        }
        pieces
    }

    pub(super) fn of_definition(section: Section, id: &str, body: &Value) -> Self {
        // Rules that are a file of their own have its name as their id.
        let kind = match Kind::of_section(section) {
            Kind::Rules if id_from(id) != id => Kind::Definition(section),
            kind => kind,
        };
        Self::of_file(id, Draft::holding(kind, id, body.clone()))
    }

    pub fn kind(&self) -> Kind {
        self.draft.kind
    }

    pub fn section(&self) -> Section {
        self.draft.kind.section()
    }

    pub fn path(&self) -> &str {
        &self.source.name
    }

    pub fn body(&self) -> &Value {
        get(&self.draft.value, &self.draft.body())
    }

    /// What lists call it.
    pub fn name(&self) -> String {
        self.draft.name_or_label(&self.id)
    }

    /// As a sentence has it: the enemy “Tank”.
    pub fn described(&self) -> String {
        format!("the {} “{}”", self.kind().noun(), self.name())
    }

    pub fn references(&self) -> Vec<Reference> {
        outside_references(self.kind(), &self.draft.value)
    }

    /// Has all that it says of one id say another.
    pub fn redirect(&mut self, section: Section, old_id: &str, new_id: &str) {
        let mut draft = self.draft.clone();
        if redirect(
            &mut draft.value,
            &self.references(),
            section,
            [old_id, new_id],
        ) {
            *self = Self::of_file(&self.id, draft);
        }
    }
}

fn path_for(kind: Kind, id: &str) -> String {
    let folder = kind.section().key();
    match kind {
        Kind::Definition(Section::Edition) => GAME_PATH.into(),
        _ if kind.is_pack() => format!("{folder}/{}.json", escaped(id)),
        _ => format!("{folder}/{id}.json"),
    }
}

/// An id in a pack can be any text. No two are the same once escaped, even where case is ignored.
fn escaped(id: &str) -> String {
    if !id.is_empty() && id_from(id) == id {
        return id.into();
    }

    let mut checksum = flate2::Crc::new();
    checksum.update(id.as_bytes());
    format!("{}_{:08x}", id_from(id), checksum.sum())
}
