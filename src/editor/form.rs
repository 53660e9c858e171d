//! Turns part of a draft into rows of properties. The schema alone decides them, so a new key
//! needs no work here.

use std::collections::BTreeSet;

use serde_json::Value;

use super::element_kinds::ElementKind;
use super::kit::KIT;
use super::label::{is_drafts, label};
use super::property::{Presence, Property, Unwritten, Widget};
use super::schema::{Node, Shape, Variant};
use super::value::{as_point, child, entries, first_key, get, has, members};
use super::{Draft, Kind};

/// A list shows at most this many of its entries.
const MOST_ENTRIES: usize = 200;
/// These keys belong to the file, and not to its author.
const HEADER: [&str; 3] = ["$schema", "format", "mode"];

/// Which groups are open.
#[derive(Default)]
pub struct Form {
    starts_open: bool,
    /// The pointers of the groups that are not as they started.
    toggled: BTreeSet<String>,
    /// With any words here, it shows only the rows that have them, and the groups that those are in.
    pub search: String,
}

/// Where a row is in the form.
struct Place {
    pointer: String,
    label: String,
    depth: usize,
    /// It is one of a list or a map, and can be removed.
    is_entry: bool,
    /// Its key, if that is in a map.
    id: Option<String>,
    /// The default that it is, or is part of.
    unwritten: Option<Unwritten>,
}

impl Place {
    fn outermost(holder: &str, key: &str) -> Self {
        Self {
            pointer: child(holder, key),
            label: label(key),
            depth: 0,
            is_entry: false,
            id: None,
            unwritten: None,
        }
    }

    fn within(&self, key: &str) -> Self {
        Self {
            depth: self.depth + 1,
            unwritten: self.unwritten.clone(),
            ..Self::outermost(&self.pointer, key)
        }
    }
}

impl Form {
    /// A form whose groups start open.
    pub fn opened() -> Self {
        Self {
            starts_open: true,
            ..Self::default()
        }
    }

    pub fn set_open(&mut self, pointer: &str, open: bool) {
        if open == self.starts_open {
            self.toggled.remove(pointer);
        } else {
            self.toggled.insert(pointer.into());
        }
    }

    fn is_open(&self, pointer: &str) -> bool {
        !self.search.is_empty() || self.toggled.contains(pointer) != self.starts_open
    }

    /// Opens every group that a row is in.
    pub fn reveal(&mut self, pointer: &str) {
        self.search.clear();
        for holder in holders(pointer) {
            self.set_open(holder, true);
        }
    }

    /// The rows for the keys of the object at `pointer`.
    pub fn properties(&self, draft: &Draft, pointer: &str) -> Vec<Property> {
        let within_body = pointer.strip_prefix(&draft.body()).unwrap_or(pointer);
        let Some(Shape::Object(keys)) = draft.kind.node().at(within_body).map(Node::shape) else {
            return Vec::new();
        };
        let object = get(&draft.value, pointer);
        let is_whole_file = pointer.is_empty();

        let mut rows = Vec::new();
        for (key, mut node) in keys {
            let is_shown = if is_whole_file {
                shows_for_file(draft.kind, key)
            } else {
                shows_for_element(draft.kind, key, object)
            };
            if !is_shown {
                continue;
            }

            if !is_whole_file && defines_element(draft.kind, key) {
                node = node.required();
            }
            self.add(
                &mut rows,
                Place::outermost(pointer, key),
                node,
                &object[key],
            );
        }

        if self.search.is_empty() {
            return rows;
        }
        matching(rows, &self.search)
    }

    /// Adds the row of one value and any rows inside it. `given` is null if the draft has none.
    fn add(&self, rows: &mut Vec<Property>, mut place: Place, node: Node, given: &Value) {
        let value = if given.is_null() {
            node.default()
        } else {
            given
        };

        let is_default = given.is_null() && !value.is_null();
        if is_default
            && place.unwritten.is_none()
            && matches!(node.shape(), Shape::List(_) | Shape::Choice(_))
        {
            place.unwritten = Some(Unwritten {
                pointer: place.pointer.clone(),
                default: node.default(),
            });
        }

        let row = self.row(&place, node, value);
        let shows_inside = matches!(
            row.widget,
            Widget::Menu(_) | Widget::Group { open: true, .. }
        );
        rows.push(row);

        if shows_inside {
            // Each key of an object that is left out shows a default of its own.
            let inside = if place.unwritten.is_some() {
                value
            } else {
                given
            };
            self.add_inside(rows, &place, node, inside);
        }
    }

    fn row(&self, place: &Place, node: Node, value: &Value) -> Property {
        let widget = widget(node, value, self.is_open(&place.pointer));

        // A menu is left out by one of its own choices.
        let presence = if place.is_entry {
            Presence::Entry
        } else if node.is_optional() && !matches!(widget, Widget::Menu(_)) {
            Presence::Optional(!value.is_null())
        } else {
            Presence::Fixed
        };
        let help = if place.is_entry {
            help_on_entry(node, value)
        } else {
            node.help()
        };

        Property {
            pointer: place.pointer.clone(),
            label: place.label.clone(),
            help,
            depth: place.depth,
            widget,
            presence,
            id: place.id.clone(),
            node,
            unwritten: place.unwritten.clone(),
        }
    }

    fn add_inside(&self, rows: &mut Vec<Property>, place: &Place, node: Node, value: &Value) {
        match node.shape() {
            Shape::Object(keys) => {
                for (key, inner) in keys {
                    if !HEADER.contains(&key) {
                        self.add(rows, place.within(key), inner, &value[key]);
                    }
                }
            }
            Shape::Named(_, inner) if value.is_object() => {
                self.add_inside(rows, place, inner, value);
            }
            Shape::List(inner) => {
                for (index, entry) in entries(value).iter().enumerate().take(MOST_ENTRIES) {
                    let place = Place {
                        label: (index + 1).to_string(),
                        is_entry: node.length().is_none(),
                        ..place.within(&index.to_string())
                    };
                    self.add(rows, place, inner, entry);
                }
            }
            Shape::Map(inner) => {
                for (key, entry) in members(value).take(MOST_ENTRIES) {
                    // What came from another draft goes by its name.
                    let name = if is_drafts(key) {
                        entry["name"].as_str()
                    } else {
                        None
                    };
                    let place = Place {
                        label: name.unwrap_or(key).into(),
                        id: name.is_none().then(|| key.clone()),
                        is_entry: true,
                        ..place.within(key)
                    };
                    self.add(rows, place, inner, entry);
                }
            }
            Shape::Choice(variants) => self.add_inside_choice(rows, place, &variants, value),
            _ => {}
        }
    }

    /// Adds the rows of what is under the chosen name.
    fn add_inside_choice(
        &self,
        rows: &mut Vec<Property>,
        place: &Place,
        variants: &[Variant],
        value: &Value,
    ) {
        let chosen = variants
            .iter()
            .find_map(|variant| Some((variant.name, variant.inner?, value.get(variant.name)?)));
        let Some((name, node, value)) = chosen else {
            return;
        };

        let mut inside = place.within(name);
        if matches!(node.shape(), Shape::Object(_)) {
            // The menu has named the object already, so its keys follow with no row between.
            inside.depth = place.depth;
            self.add_inside(rows, &inside, node, value);
        } else {
            self.add(rows, inside, node, value);
        }
    }
}

/// The rows that have every word of a search, with the rows that they are inside and those inside them.
fn matching(rows: Vec<Property>, search: &str) -> Vec<Property> {
    let search = search.to_lowercase();
    let is_hit = |row: &&Property| {
        let value = match &row.widget {
            Widget::Text(text) | Widget::Menu(Some(text)) => text.as_str(),
            _ => "",
        };
        let words = format!("{} {} {value}", row.label, row.help).to_lowercase();
        search.split_whitespace().all(|word| words.contains(word))
    };

    let mut around = BTreeSet::new();
    let mut hits = BTreeSet::new();
    for hit in rows.iter().filter(is_hit) {
        around.extend(holders(&hit.pointer).map(String::from));
        // Help alone does not bring in all of a large group.
        if hit.label.to_lowercase().contains(search.trim()) {
            hits.insert(hit.pointer.clone());
        }
    }

    let is_kept = |row: &Property| {
        around.contains(&row.pointer) || holders(&row.pointer).any(|it| hits.contains(it))
    };
    rows.into_iter().filter(is_kept).collect()
}

/// A pointer, and that of each thing that it is inside.
fn holders(pointer: &str) -> impl Iterator<Item = &str> {
    let outer = pointer.match_indices('/').map(|(end, _)| &pointer[..end]);
    outer.chain([pointer])
}

/// What is placed on the field is left to the field.
fn shows_for_file(kind: Kind, key: &str) -> bool {
    let has_field = matches!(kind, Kind::Board | Kind::Stage);
    let is_on_field = has_field && ElementKind::with_key(key).is_some();
    !HEADER.contains(&key) && !is_on_field
}

/// A key of an element shows only beside one of the keys that it needs, if it needs any. One
/// written `!image` is met by leaving that key out.
fn shows_for_element(kind: Kind, key: &str, element: &Value) -> bool {
    let needed = needs(kind, key);
    let mut needed_keys = needed.iter().filter_map(Value::as_str);
    let is_met = |other: &str| match other.strip_prefix('!') {
        Some(unwanted) => !has(element, unwanted),
        None => has(element, other),
    };
    needed.is_empty() || needed_keys.any(is_met)
}

/// A key that needs itself says what an element is, and so cannot be left out.
fn defines_element(kind: Kind, key: &str) -> bool {
    needs(kind, key).first().is_some_and(|first| first == key)
}

fn needs(kind: Kind, key: &str) -> &'static [Value] {
    entries(&KIT["needs"][kind.noun()][key])
}

/// The id or the name that a menu's value holds, alone or as the key of an object.
fn chosen_name(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| first_key(value))
}

/// An entry that is one of several names has the help of its name.
fn help_on_entry(node: Node, value: &Value) -> &'static str {
    match chosen_name(value).map(|name| node.help_on(name)) {
        None | Some("") => node.help(),
        Some(help) => help,
    }
}

/// `open` matters only to a group.
fn widget(node: Node, value: &Value, open: bool) -> Widget {
    let group = |entries| Widget::Group { open, entries };

    match node.shape() {
        Shape::Named(..) if value.is_object() => Widget::Menu(None),
        Shape::Id(_) | Shape::Named(..) | Shape::Choice(_) | Shape::File(_) => {
            Widget::Menu(Some(chosen_name(value).unwrap_or_default().into()))
        }
        _ if value.is_null() && node.is_optional() => Widget::Unset,
        Shape::Switch => Widget::Switch(value == true),
        Shape::Number { .. } => Widget::Number(value.as_f64().unwrap_or(0.0)),
        Shape::Point => Widget::Point(as_point(value).unwrap_or_default()),
        Shape::Color => Widget::Color(value.as_str().unwrap_or_default().into()),
        Shape::Text | Shape::Formula => match value {
            Value::String(text) => Widget::Text(text.clone()),
            other => Widget::Text(other.to_string()),
        },
        Shape::Object(_) => group(None),
        Shape::Map(_) => group(Some(members(value).count())),
        Shape::List(_) if node.length().is_some() => group(None),
        Shape::List(_) => group(Some(entries(value).len())),
    }
}
