//! Makes a draft stand on its own, so that it opens in anyone's copy of the game.

use crate::content::share_code;
use serde_json::Value;

use super::review::add;
use super::schema::Node;
use super::value::{child, get, parse_plainly, slot};
use super::{Draft, Kind};
use crate::content::audit::Audit;
use crate::content::{Error, Library, Pack, Section};

/// The id that a draft goes by while it is looked over. No file can have it.
const ID: &str = "*";

/// A definition as an author would write it, given the schema of where it will go.
pub(super) fn written(pack: &Pack, section: Section, id: &str, node: Node) -> Option<Value> {
    let mut value = parse_plainly(&pack.json(section, id)?);
    node.prune(&mut value);
    Some(value)
}

impl Draft {
    /// The draft, carrying whatever it uses from `library` that `stock` lacks or has otherwise.
    pub fn portable(&self, library: &Library, stock: &Library) -> Result<Self, Error> {
        let library = add(library, ID, self)?;
        let pack = library.pack();
        let used = match self.kind {
            Kind::Powerup => pack.used_by(Audit::of(&pack.powerups[ID]).links),
            Kind::Rules => pack.used_by(Audit::of(&pack.presets[ID]).links),
            _ => (*library.bundle(ID, None, &[])?.pack).clone(),
        };
        // A pack has the same sections as a stage, as far as a powerup can need them.
        let schema = if self.kind == Kind::Powerup {
            Kind::Stage
        } else {
            self.kind
        }
        .node();
        let mut portable = self.clone();
        for (section, id) in used.entries() {
            let pointer = match section {
                Section::Rules => "/rules".into(),
                Section::Prizes => "/prizes".into(),
                _ => child(&child("", section.key()), id),
            };
            if used.json(section, id) == stock.pack().json(section, id)
                || get(&self.value, &pointer).is_object()
            {
                continue;
            }
            let Some(definition) = schema
                .at(&pointer)
                .and_then(|node| written(&used, section, id, node))
            else {
                let (what, noun) = (section.noun(), self.kind.noun());
                let message = format!(
                    "the {what} `{id}` is not built in, and only a board or a stage can carry it, not {noun}"
                );
                return Err(Error::new("", message));
            };
            *slot(&mut portable.value, &pointer) = definition;
        }
        add(stock, ID, &portable)?;
        Ok(portable)
    }

    pub fn to_code(&self) -> String {
        share_code::encode(self.value.to_string().as_bytes())
    }
}
