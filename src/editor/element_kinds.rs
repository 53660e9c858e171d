//! The kinds of thing on a level's field, as `elements` in `kit.json` lists them, back to front.

use std::sync::LazyLock;

use serde_json::Value;

use super::kit::KIT;
use super::schema::Node;
use super::value::{as_f32, entries};

/// One key of a level that holds elements.
pub struct ElementKind {
    pub key: &'static str,
    /// What one is called.
    pub name: &'static str,
    /// Its radius can be dragged.
    pub has_radius_handle: bool,
    /// It is picked up within this distance of its centre, in place of its own radius.
    pub grab_radius: Option<f32>,
}

pub static ELEMENT_KINDS: LazyLock<Vec<ElementKind>> = LazyLock::new(|| {
    let kind = |entry: &'static Value| ElementKind {
        key: entry["key"].as_str().unwrap_or_default(),
        name: entry["name"].as_str().unwrap_or_default(),
        has_radius_handle: entry["radius_handle"] == true,
        grab_radius: as_f32(&entry["grab_radius"]),
    };
    entries(&KIT["elements"]).iter().map(kind).collect()
});

impl ElementKind {
    pub fn with_key(key: &str) -> Option<&'static Self> {
        ELEMENT_KINDS.iter().find(|kind| kind.key == key)
    }

    /// The kind of the element at a pointer such as `/wells/2`.
    pub fn at(pointer: &str) -> Option<&'static Self> {
        Self::with_key(pointer.split('/').nth(1)?)
    }
}

/// A number that a board's element gives for `key`, or else the schema's default for it.
pub fn number_or_default(pointer: &str, element: &Value, key: &str) -> Option<f32> {
    as_f32(&element[key]).or_else(|| {
        let node = Node::named("BoardDef").at(&format!("{pointer}/{key}"))?;
        as_f32(node.default())
    })
}
