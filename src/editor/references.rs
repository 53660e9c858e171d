//! Finds every id and file that a draft names. The schema says where, so the draft need not be valid.

use serde_json::Value;

use super::Kind;
use super::schema::{Node, Shape};
use super::value::{child, entries, get, members, slot};
use crate::content::Section;

/// One place where something is named.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    /// `None` for a picture or a recording.
    pub section: Option<Section>,
    pub id: String,
    pub pointer: String,
}

impl Reference {
    /// An item may be a powerup, so sections are compared by their keys.
    pub fn is_to(&self, section: Section, id: &str) -> bool {
        self.id == id && self.section.is_some_and(|own| own.key() == section.key())
    }

    /// The pointer of what it names, if a level carries that itself.
    pub fn carried_in(&self, level: &Value) -> Option<String> {
        let key = self.section?.key();
        let places = [format!("/{key}"), format!("/definitions/{key}")];
        let mut pointers = places.into_iter().map(|holder| child(&holder, &self.id));
        pointers.find(|pointer| get(level, pointer).is_object())
    }
}

/// Those within the part of a file at `pointer`.
pub fn references(kind: Kind, file: &Value, pointer: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    if let Some(node) = kind.file_node().at(pointer) {
        gather(node, get(file, pointer), pointer, &mut found);
    }
    found
}

/// Those that lead out of a file, and not to what it carries.
pub fn outside_references(kind: Kind, file: &Value) -> Vec<Reference> {
    let mut found = references(kind, file, "");
    found.retain(|reference| !kind.is_level() || reference.carried_in(file).is_none());
    found
}

/// Has each of `references` that is to `old_id` give `new_id`. Returns whether any did.
pub fn redirect(
    file: &mut Value,
    references: &[Reference],
    section: Section,
    [old_id, new_id]: [&str; 2],
) -> bool {
    let mut has_changed = false;
    for reference in references.iter().filter(|it| it.is_to(section, old_id)) {
        *slot(file, &reference.pointer) = new_id.into();
        has_changed = true;
    }
    has_changed
}

fn gather(node: Node, value: &Value, pointer: &str, found: &mut Vec<Reference>) {
    if let Value::String(id) = value {
        let section = match node.shape() {
            Shape::Id(section) | Shape::Named(section, _) => Some(section),
            Shape::File(_) => None,
            _ => return,
        };
        found.push(Reference {
            section,
            id: id.clone(),
            pointer: pointer.into(),
        });
    }

    for (index, entry) in entries(value)
        .iter()
        .enumerate()
        .filter(|(_, entry)| !entry.is_number())
    {
        gather(node.items(), entry, &format!("{pointer}/{index}"), found);
    }
    for (key, inner) in members(value).filter(|(_, inner)| !inner.is_number()) {
        if let Some(node) = node.within(key) {
            gather(node, inner, &child(pointer, key), found);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::json::Segment;
    use crate::content::{Document, Library};
    use crate::editor::Draft;

    #[test]
    fn the_schema_marks_every_reference_that_the_checks_follow() {
        for source in Library::built_in_sources() {
            let draft = Draft::read(&source).unwrap();
            let marked = references(draft.kind, &draft.value, "");
            let (_, document) = Document::read(&source).unwrap();

            for link in document.audit().links {
                let pointer =
                    link.path
                        .iter()
                        .fold(String::new(), |pointer, segment| match segment {
                            Segment::Key(key) => child(&pointer, key),
                            Segment::Index(index) => format!("{pointer}/{index}"),
                        });
                let is_left_to_default = get(&draft.value, &pointer).is_null();
                let is_marked = marked.iter().any(|it| it.is_to(link.section, &link.id));
                assert!(
                    is_marked || is_left_to_default,
                    "{}: {pointer}",
                    source.name
                );
            }
        }
    }
}
