//! Makes a draft stand on its own, so that it opens in anyone's copy of the game.

use super::schema::Node;
use super::value::{child, get, slot};
use super::{Draft, Kind};
use crate::content::audit::Audit;
use crate::content::{Error, Library, Pack, Scope, Section, share_code};

const ID: &str = Draft::PASSING_ID;

impl Draft {
    /// The draft, carrying whatever it uses from `library` that `stock` lacks or has otherwise.
    pub fn portable(&self, library: &Library, stock: &Library) -> Result<Self, Error> {
        let used = self.definitions_used(library)?;

        let mut portable = self.clone();
        for (section, id) in used.entries() {
            let pointer = pointer_for(section, id);
            let is_stock = used.json(section, id) == stock.pack().json(section, id);
            let is_carried = get(&self.value, &pointer).is_object() || id.starts_with(ID);
            if is_stock || is_carried {
                continue;
            }

            let node = self.file_schema().at(&pointer);
            let Some(definition) = node.and_then(|node| node.copy_of(&used, section, id)) else {
                return Err(self.cannot_carry(section, id));
            };
            *slot(&mut portable.value, &pointer) = definition;
        }

        portable.added_to(stock, ID)?;
        Ok(portable)
    }

    pub fn to_code(&self) -> String {
        share_code::encode(self.value.to_string().as_bytes())
    }

    /// All that it refers to, directly or through other definitions.
    fn definitions_used(&self, library: &Library) -> Result<Pack, Error> {
        let library = self.added_to(library, ID)?;
        let pack = library.pack();

        let used = match self.kind {
            Kind::Powerup => Scope::of(pack).used_by(Audit::of(&pack.powerups[ID]).links),
            Kind::Rules => Scope::of(pack).used_by(Audit::of(&pack.presets[ID]).links),
            Kind::Board | Kind::Stage | Kind::Voyage => {
                let bundle = library.bundle(ID, None, &[])?;
                Pack::clone(&bundle.pack)
            }
        };
        Ok(used)
    }

    fn file_schema(&self) -> Node {
        match self.kind {
            // A pack has the same sections as a stage, as far as a powerup can need them.
            Kind::Powerup => Kind::Stage.node(),
            kind => kind.node(),
        }
    }

    fn cannot_carry(&self, section: Section, id: &str) -> Error {
        let what = section.noun();
        let kind = self.kind.noun();
        let message = format!(
            "the {what} `{id}` is not built in, \
             and only a board or a stage can carry it, not {kind}"
        );
        Error::new("", message)
    }
}

/// Where in a file a definition is carried. Rules and prizes are written in place of their id.
fn pointer_for(section: Section, id: &str) -> String {
    match section {
        Section::Rules => "/rules".into(),
        Section::Prizes => "/prizes".into(),
        _ => child(&child("", section.key()), id),
    }
}
