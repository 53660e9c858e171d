//! Makes a draft stand on its own, so that it opens in anyone's copy of the game.

use serde_json::{Value, json};

use super::label::id_from;
use super::references::references;
use super::value::{child, get, remove, slot};
use super::{Draft, Kind};
use crate::content::{Document, Error, Library, Pack, Scope, Section, share_code};

const ID: &str = Draft::PASSING_ID;

impl Draft {
    /// The draft, carrying whatever it uses from `library` that `stock` lacks or has otherwise.
    /// Rules that have to carry anything become a pack.
    pub fn portable(&self, library: &Library, stock: &Library) -> Result<Self, Error> {
        let used = self.definitions_used(library)?;
        let mut carried = used.entries();
        carried.retain(|&(section, id)| {
            let is_stock = used.json(section, id) == stock.pack().json(section, id);
            let is_carried = get(&self.value, &self.pointer_for(section, id)).is_object();
            !is_stock && !is_carried && !id.starts_with(ID)
        });

        let mut portable = self.clone();
        if !carried.is_empty() {
            portable = self.able_to_carry();
        }
        for (section, id) in carried {
            let definition = Kind::Definition(section).node().copy_of(&used, section, id);
            let pointer = portable.pointer_for(section, id);
            *slot(&mut portable.value, &pointer) = definition.unwrap_or_default();
        }

        portable.require_no_files(stock)?;
        portable.added_to(stock, ID)?;
        Ok(portable)
    }

    pub fn to_code(&self) -> String {
        share_code::encode(self.value.to_string().as_bytes())
    }

    /// All that it refers to, directly or through other definitions.
    fn definitions_used(&self, library: &Library) -> Result<Pack, Error> {
        let library = self.added_to(library, ID)?;
        if self.kind.is_level() {
            return Ok(Pack::clone(&library.bundle(ID, None, &[])?.pack));
        }

        let (_, document) = Document::read(&self.source(ID))?;
        Ok(Scope::of(library.pack()).used_by(document.audit().links))
    }

    fn able_to_carry(&self) -> Self {
        let mut draft = self.clone();
        if self.kind == Kind::Rules {
            let mut rules = self.value.clone();
            remove(&mut rules, "/format");
            let id = format!("shared-{}", id_from(self.name()));
            draft = Self::holding(Kind::Definition(Section::Rules), &id, rules);
        }

        // A pack that came to hold one powerup would be taken for that powerup's.
        if let Kind::Definition(section) = draft.kind {
            draft.value["main"] = json!(section.key());
        }
        draft
    }

    /// Where it carries a definition. A board or a stage has its own rules and prizes in place of their id.
    fn pointer_for(&self, section: Section, id: &str) -> String {
        let in_pack = child(&child("", section.key()), id);
        let names_it = |key: &str| match &self.value[key] {
            Value::String(named) => named == id,
            _ => false,
        };

        match section {
            _ if !self.kind.is_level() => in_pack,
            Section::Rules if names_it("rules") && self.kind != Kind::Voyage => "/rules".into(),
            Section::Prizes if names_it("prizes") => "/prizes".into(),
            _ if self.has_section(section) => in_pack,
            _ => format!("/definitions{in_pack}"),
        }
    }

    /// A voyage's `relics` and the like are lists of ids, and no place for definitions.
    fn has_section(&self, section: Section) -> bool {
        self.kind != Kind::Voyage && self.kind.node().within(section.key()).is_some()
    }

    /// A code is one JSON file, so it cannot hold media or other levels.
    fn require_no_files(&self, stock: &Library) -> Result<(), Error> {
        for reference in references(self.kind, &self.value, "") {
            let what = match reference.section {
                None => "file",
                Some(Section::Level) if !stock.has_level(&reference.id) => "level",
                Some(_) => continue,
            };
            let message = format!(
                "it uses the {what} `{}`, which only a zip can carry",
                reference.id
            );
            return Err(Error::new("", message));
        }
        Ok(())
    }
}
