//! Gives one of a draft's own definitions another id, and has all that names it follow.

use std::mem;

use serde_json::Value;

use super::Kind;
use super::schema::{Node, Shape};
use super::value::parent;
use crate::content::audit::LONGEST_ID;
use crate::content::{Pack, Section};

/// Changes the key that `pointer` ends in, or says why it cannot be that. `pack` is all that the
/// draft can refer to.
pub fn rename(
    kind: Kind,
    file: &mut Value,
    pointer: &str,
    new_id: &str,
    pack: &Pack,
) -> Result<(), String> {
    let new_id = new_id.trim();
    let Some((holder, old_id)) = parent(pointer) else {
        return Ok(());
    };
    let Some(Value::Object(keys)) = file.pointer_mut(holder) else {
        return Ok(());
    };
    if new_id == old_id {
        return Ok(());
    }

    // Other maps, such as a pattern's parameters, hold no definitions.
    let section_key = holder.trim_start_matches('/');
    let section = Section::ALL
        .iter()
        .find(|section| section.key() == section_key);
    if new_id.is_empty() || new_id.len() > LONGEST_ID {
        return Err(format!("A name takes 1 to {LONGEST_ID} letters"));
    }
    if keys.contains_key(new_id)
        || section.is_some_and(|section| pack.ids(*section).contains(&new_id))
    {
        return Err(format!("Something else is called {new_id}"));
    }

    for (key, value) in mem::take(keys) {
        let key = if key == old_id { new_id.into() } else { key };
        keys.insert(key, value);
    }
    if section.is_some() {
        let renaming = Renaming {
            section_key,
            old_id: &old_id,
            new_id,
        };
        renaming.apply(kind.node(), file);
    }
    Ok(())
}

struct Renaming<'a> {
    section_key: &'a str,
    old_id: &'a str,
    new_id: &'a str,
}

impl Renaming<'_> {
    /// Changes every reference within `value`, which `node` describes.
    fn apply(&self, node: Node, value: &mut Value) {
        match value {
            Value::String(id) if id == self.old_id => {
                if let Shape::Id(section) | Shape::Named(section, _) = node.shape()
                    && section.key() == self.section_key
                {
                    *id = self.new_id.into();
                }
            }
            Value::Array(list) => {
                for entry in list {
                    self.apply(node.items(), entry);
                }
            }
            Value::Object(keys) => {
                for (key, inner) in keys {
                    if let Some(node) = node.within(key) {
                        self.apply(node, inner);
                    }
                }
            }
            _ => {}
        }
    }
}
