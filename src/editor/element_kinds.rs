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
    /// The level has one object of this kind, and the elements are the places under this key of it.
    places: Option<&'static str>,
}

pub static ELEMENT_KINDS: LazyLock<Vec<ElementKind>> = LazyLock::new(|| {
    let kind = |entry: &'static Value| ElementKind {
        key: entry["key"].as_str().unwrap_or_default(),
        name: entry["name"].as_str().unwrap_or_default(),
        has_radius_handle: entry["radius_handle"] == true,
        grab_radius: as_f32(&entry["grab_radius"]),
        places: entry["places"].as_str(),
    };
    entries(&KIT["elements"]).iter().map(kind).collect()
});

impl ElementKind {
    pub fn with_key(key: &str) -> Option<&'static Self> {
        ELEMENT_KINDS.iter().find(|kind| kind.key == key)
    }

    /// The pointer of the list of them.
    pub fn list(&self) -> String {
        match self.places {
            Some(places) => format!("/{}/{places}", self.key),
            None => format!("/{}", self.key),
        }
    }

    /// The kind of the element at a pointer such as `/wells/2`.
    pub fn at(pointer: &str) -> Option<&'static Self> {
        Self::with_key(pointer.split('/').nth(1)?)
    }
}

/// The pointer of the object that holds an element's settings. That is the element itself, unless
/// it is only a place.
pub fn settings_of(element: &str) -> String {
    match ElementKind::at(element) {
        Some(kind) if kind.places.is_some() => format!("/{}", kind.key),
        _ => element.into(),
    }
}

/// A number that a board's element gives for `key`, or else the schema's default for it.
pub fn number_or_default(pointer: &str, element: &Value, key: &str) -> Option<f32> {
    as_f32(&element[key]).or_else(|| {
        let node = Node::named("BoardDef").at(&format!("{pointer}/{key}"))?;
        as_f32(node.default())
    })
}
