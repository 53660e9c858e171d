//! Turns part of a draft into rows of controls. The schema alone decides them, so a new key needs no work here.

use std::collections::BTreeSet;

use serde_json::Value;

use super::element_kinds::ElementKind;
use super::kit::KIT;
use super::property::{Presence, Property, Widget, label};
use super::schema::{Node, Shape};
use super::value::{as_point, child, entries, get};
use super::{Draft, Kind};

/// A list shows at most this many of its entries.
const MOST_ENTRIES: usize = 200;
/// These belong to the file, and not to its author.
const HEADER: [&str; 3] = ["$schema", "format", "mode"];

/// Which groups are open.
#[derive(Default)]
pub struct Form {
    /// Groups start open, and those toggled are shut.
    starts_open: bool,
    toggled: BTreeSet<String>,
}

/// Where a row is in the form.
#[derive(Clone)]
struct Place {
    pointer: String,
    label: String,
    depth: usize,
    /// A list or choice around it that is still only a default, and has to be written before it can change.
    unwritten: Option<(String, &'static Value)>,
}

impl Place {
    fn within(&self, key: &str, label: String) -> Self {
        Self {
            pointer: child(&self.pointer, key),
            label,
            depth: self.depth + 1,
            unwritten: self.unwritten.clone(),
        }
    }
}

impl Form {
    pub fn opened() -> Self {
        Self {
            starts_open: true,
            toggled: BTreeSet::new(),
        }
    }

    pub fn set_open(&mut self, pointer: &str, open: bool) {
        if open == self.starts_open {
            self.toggled.remove(pointer);
        } else {
            self.toggled.insert(pointer.into());
        }
    }

    /// The rows for the keys of the object at `pointer`. What is placed on the field is left to the field.
    pub fn properties(&self, draft: &Draft, pointer: &str) -> Vec<Property> {
        let within_body = pointer.strip_prefix(&draft.body()).unwrap_or(pointer);
        let Some(Shape::Object(keys)) = draft.kind.node().at(within_body).map(Node::shape) else {
            return Vec::new();
        };
        let (object, on_field) = (
            get(&draft.value, pointer),
            matches!(draft.kind, Kind::Board | Kind::Stage),
        );
        // A key of an element shows only beside one of the keys that it needs.
        let needs = &KIT["needs"][draft.kind.noun()];
        let applies = |key: &str| match entries(&needs[key]) {
            _ if pointer.is_empty() => {
                !(HEADER.contains(&key) || on_field && ElementKind::with_key(key).is_some())
            }
            any @ [_, ..] => any
                .iter()
                .any(|other| !object[other.as_str().unwrap_or(key)].is_null()),
            _ => true,
        };
        let mut rows = Vec::new();
        for (key, node) in keys.into_iter().filter(|(key, _)| applies(key)) {
            let place = Place {
                pointer: child(pointer, key),
                label: label(key),
                depth: 0,
                unwritten: None,
            };
            // The key that says what an element is cannot be left out.
            let defines = !pointer.is_empty() && needs[key][0] == key;
            self.add(
                &mut rows,
                place,
                if defines { node.required() } else { node },
                &object[key],
                false,
            );
        }
        rows
    }

    fn add(
        &self,
        rows: &mut Vec<Property>,
        mut place: Place,
        node: Node,
        given: &Value,
        is_entry: bool,
    ) {
        let (shape, value) = (
            node.shape(),
            if given.is_null() {
                node.default()
            } else {
                given
            },
        );
        if given.is_null()
            && place.unwritten.is_none()
            && matches!(shape, Shape::List(_) | Shape::Choice(_))
        {
            place.unwritten =
                Some((place.pointer.clone(), node.default())).filter(|_| !value.is_null());
        }
        let open = self.toggled.contains(&place.pointer) != self.starts_open;
        let chosen = value
            .as_str()
            .or_else(|| Some(value.as_object()?.keys().next()?));
        let widget = match shape {
            Shape::Named(..) if value.is_object() => Widget::Menu(None),
            Shape::Id(_) | Shape::Named(..) | Shape::Choice(_) => {
                Widget::Menu(Some(chosen.unwrap_or_default().into()))
            }
            _ if value.is_null() && node.is_optional() => Widget::Unset,
            Shape::Switch => Widget::Switch(value == true),
            Shape::Number { .. } => Widget::Number(value.as_f64().unwrap_or(0.0)),
            Shape::Point => Widget::Point(as_point(value).unwrap_or_default()),
            Shape::Text | Shape::Formula => {
                Widget::Text(value.as_str().map_or_else(|| value.to_string(), Into::into))
            }
            Shape::Object(_) => Widget::Group {
                open,
                entries: None,
            },
            Shape::Map(_) => Widget::Group {
                open,
                entries: Some(value.as_object().map_or(0, |it| it.len())),
            },
            Shape::List(_) => Widget::Group {
                open,
                entries: node.length().is_none().then(|| entries(value).len()),
            },
        };
        let presence = match widget {
            _ if is_entry => Presence::Entry,
            Widget::Menu(_) => Presence::Fixed,
            _ if node.is_optional() => Presence::Optional(!value.is_null()),
            _ => Presence::Fixed,
        };
        let shows_inside = matches!(widget, Widget::Menu(_) | Widget::Group { open: true, .. });
        let help = chosen
            .filter(|_| is_entry)
            .map(|name| node.help_on(name))
            .filter(|help| !help.is_empty());
        let Place {
            pointer,
            label,
            depth,
            unwritten,
        } = place.clone();
        rows.push(Property {
            pointer,
            label,
            help: help.unwrap_or(node.help()),
            depth,
            widget,
            presence,
            node,
            unwritten,
        });
        if shows_inside {
            self.add_inside(
                rows,
                &place,
                node,
                if place.unwritten.is_some() {
                    value
                } else {
                    given
                },
            );
        }
    }

    fn add_inside(&self, rows: &mut Vec<Property>, place: &Place, node: Node, value: &Value) {
        match node.shape() {
            Shape::Object(keys) => {
                for (key, node) in keys.into_iter().filter(|(key, _)| !HEADER.contains(key)) {
                    self.add(
                        rows,
                        place.within(key, label(key)),
                        node,
                        &value[key],
                        false,
                    );
                }
            }
            Shape::Named(_, inner) if value.is_object() => {
                self.add_inside(rows, place, inner, value)
            }
            Shape::List(inner) => {
                for (index, entry) in entries(value).iter().enumerate().take(MOST_ENTRIES) {
                    let place = place.within(&index.to_string(), (index + 1).to_string());
                    self.add(rows, place, inner, entry, node.length().is_none());
                }
            }
            Shape::Map(inner) => {
                for (key, entry) in value.as_object().into_iter().flatten().take(MOST_ENTRIES) {
                    self.add(rows, place.within(key, key.clone()), inner, entry, true);
                }
            }
            Shape::Choice(variants) => {
                let given = variants
                    .into_iter()
                    .find_map(|(name, inner)| Some((name, inner?, value.get(name)?)));
                let Some((name, inner, value)) = given else {
                    return;
                };
                let inside = place.within(name, label(name));
                if matches!(inner.shape(), Shape::Object(_)) {
                    self.add_inside(
                        rows,
                        &Place {
                            depth: place.depth,
                            ..inside
                        },
                        inner,
                        value,
                    );
                } else {
                    self.add(rows, inside, inner, value, false);
                }
            }
            _ => {}
        }
    }
}
