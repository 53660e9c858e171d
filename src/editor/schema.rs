//! What the published schema says about a value: its shape, default and help.

use std::sync::LazyLock;

use serde_json::Value;

use super::value::{as_f32, entries, get, parent, parse};
use crate::content::Section;

// The file, which a test keeps current, is far smaller in a download than the code that writes it.
static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    parse(include_bytes!(concat!(
        env!("OUT_DIR"),
        "/level.schema.json"
    )))
});

/// The schema of one value.
#[derive(Clone, Copy)]
pub struct Node {
    written: &'static Value,
    /// What the list that it is in holds ids of.
    ids: Option<Section>,
    /// It has to be given here, whatever the schema allows.
    required: bool,
}

pub enum Shape {
    Switch,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Point,
    Text,
    /// A number, or text that gives one.
    Formula,
    Id(Section),
    /// An id, or a definition written in place.
    Named(Section, Node),
    /// One of several names, each alone or as the only key of an object.
    Choice(Vec<(&'static str, Option<Node>)>),
    List(Node),
    /// An object whose keys the author chooses.
    Map(Node),
    Object(Vec<(&'static str, Node)>),
}

impl Node {
    fn new(written: &'static Value) -> Self {
        Self {
            written,
            ids: None,
            required: false,
        }
    }

    pub fn named(definition: &str) -> Self {
        Self::new(&SCHEMA["definitions"][definition])
    }

    /// The node at `pointer` within what this one describes.
    pub fn at(self, pointer: &str) -> Option<Self> {
        let Some((holder, key)) = parent(pointer) else {
            return Some(self);
        };
        self.at(holder)?.within(&key)
    }

    fn within(self, key: &str) -> Option<Self> {
        match self.shape() {
            Shape::Named(_, inner) => inner.within(key),
            Shape::List(inner) | Shape::Map(inner) => Some(inner),
            Shape::Choice(variants) => variants.into_iter().find(|(name, _)| *name == key)?.1,
            Shape::Object(keys) => keys
                .into_iter()
                .find(|(name, _)| *name == key)
                .map(|(_, node)| node),
            _ => None,
        }
    }

    pub fn help(self) -> &'static str {
        self.written["description"]
            .as_str()
            .or(self.resolved()["description"].as_str())
            .unwrap_or_default()
    }

    /// Null where there is none.
    pub fn default(self) -> &'static Value {
        &self.written["default"]
    }

    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    pub fn is_optional(self) -> bool {
        let nullable = entries(&self.written["type"]).contains(&"null".into())
            || self.written["anyOf"][1]["type"] == "null";
        nullable && !self.required
    }

    pub fn requires(self, key: &str) -> bool {
        entries(&self.resolved()["required"]).contains(&key.into())
    }

    /// For a list of a fixed length, that length.
    pub fn length(self) -> Option<u64> {
        self.resolved()["minItems"].as_u64()
    }

    /// Past references, and the wrapper that makes it optional.
    fn resolved(self) -> &'static Value {
        let node = self.written;
        let inner = match node["$ref"].as_str() {
            Some(reference) => get(&SCHEMA, &reference[1..]),
            None if node["anyOf"][1]["type"] == "null" => &node["anyOf"][0],
            None => &node["allOf"][0],
        };
        if inner.is_null() {
            node
        } else {
            Self::new(inner).resolved()
        }
    }

    pub fn shape(self) -> Shape {
        let node = self.resolved();
        let noun = self.written["x-ids"].as_str().or(node["x-ids"].as_str());
        let ids = Section::ALL
            .iter()
            .copied()
            .find(|section| Some(section.noun()) == noun)
            .or(self.ids);
        let kinds: Vec<&str> = entries(&node["type"])
            .iter()
            .chain([&node["type"]])
            .filter_map(Value::as_str)
            .collect();
        let is = |kind: &str| kinds.contains(&kind);
        let variants = variants(node);
        match ids {
            Some(section) if is("string") => Shape::Id(section),
            Some(section) if kinds.is_empty() => {
                Shape::Named(section, Self::new(&node["anyOf"][1]))
            }
            _ if !variants.is_empty() => Shape::Choice(variants),
            _ if std::ptr::eq(node, Self::named("Point").written) => Shape::Point,
            _ if is("boolean") => Shape::Switch,
            _ if is("array") => Shape::List(Self {
                ids,
                ..Self::new(&node["items"])
            }),
            _ if is("object") => match node["properties"].as_object() {
                Some(keys) => Shape::Object(
                    keys.iter()
                        .map(|(key, it)| (key.as_str(), Self::new(it)))
                        .collect(),
                ),
                None => Shape::Map(Self::new(&node["additionalProperties"])),
            },
            _ if kinds.is_empty() || is("string") && is("number") => Shape::Formula,
            _ if is("string") => Shape::Text,
            _ => Shape::Number {
                min: node["minimum"].as_f64().unwrap_or(0.0),
                max: node["maximum"].as_f64().unwrap_or(u32::MAX.into()),
                whole: is("integer"),
            },
        }
    }

    /// The help of one name of a choice.
    pub fn help_on(self, name: &str) -> &'static str {
        let mut choices = entries(&self.resolved()["oneOf"]).iter();
        choices
            .find(|it| it["const"] == name || it["required"][0] == name)
            .map_or("", |it| Self::new(it).help())
    }

    /// Takes out every key that only says what leaving it out would.
    pub fn prune(self, value: &mut Value) {
        match value {
            Value::Array(list) => {
                self.within("0")
                    .into_iter()
                    .for_each(|node| list.iter_mut().for_each(|entry| node.prune(entry)));
            }
            Value::Object(keys) => keys.retain(|key, value| {
                let Some(node) = self.within(key) else {
                    return true;
                };
                let says_more = !same(value, node.default());
                node.prune(value);
                says_more || key == "mode"
            }),
            _ => {}
        }
    }
}

fn variants(node: &'static Value) -> Vec<(&'static str, Option<Node>)> {
    let names = entries(&node["enum"])
        .iter()
        .chain([&node["const"]])
        .filter_map(Value::as_str);
    let nested =
        entries(&node["oneOf"])
            .iter()
            .flat_map(|choice| match choice["required"][0].as_str() {
                Some(name) => vec![(name, Some(Node::new(&choice["properties"][name])))],
                None => variants(choice),
            });
    names.map(|name| (name, None)).chain(nested).collect()
}

/// Whether two values read alike. The schema's defaults went through a wider kind of number.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(_), Value::Number(_)) => as_f32(a) == as_f32(b),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(keys), Value::Object(others)) => {
            keys.len() == others.len()
                && keys
                    .iter()
                    .all(|(key, it)| others.get(key).is_some_and(|other| same(it, other)))
        }
        _ => a == b,
    }
}
