//! What the published schema says about a value: its shape, default and help.

use std::ptr;
use std::sync::LazyLock;

use serde_json::Value;

use super::value::{as_f32, entries, get, members, parent, parse, parse_plainly};
use crate::content::media::MediaKind;
use crate::content::{Pack, Section};

// The file, which a test keeps current, is far smaller in a download than the code that writes it.
static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    let text = include_bytes!(concat!(env!("OUT_DIR"), "/level.schema.json"));
    parse(text)
});

/// The schema of one value.
#[derive(Clone, Copy)]
pub struct Node {
    /// Its part of the schema, which may only refer to another.
    written: &'static Value,
    /// What the list that it is in holds ids of.
    ids: Option<Section>,
    /// It has to be given here, whatever the schema allows.
    required: bool,
}

/// The sort of value that a node describes.
pub enum Shape {
    Switch,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Point,
    Text,
    Color,
    /// The name of a picture or a recording.
    File(MediaKind),
    /// A number, or text that gives one.
    Formula,
    Id(Section),
    /// An id, or a definition written in place.
    Named(Section, Node),
    /// One of several names, each alone or as the only key of an object.
    Choice(Vec<Variant>),
    List(Node),
    /// An object whose keys the author chooses.
    Map(Node),
    /// An object with these keys.
    Object(Vec<(&'static str, Node)>),
}

/// One of the names of a choice.
#[derive(Clone, Copy)]
pub struct Variant {
    pub name: &'static str,
    /// What goes under the name, unless it stands alone.
    pub inner: Option<Node>,
}

impl Node {
    fn new(written: &'static Value) -> Self {
        Self {
            written,
            ids: None,
            required: false,
        }
    }

    /// The node of a type, such as `BoardDef`.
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

    pub fn within(self, key: &str) -> Option<Self> {
        match self.shape() {
            Shape::Named(_, inner) => inner.within(key),
            Shape::List(inner) | Shape::Map(inner) => Some(inner),
            Shape::Choice(variants) => variants.iter().find(|variant| variant.name == key)?.inner,
            Shape::Object(keys) => {
                let (_, node) = keys.into_iter().find(|(name, _)| *name == key)?;
                Some(node)
            }
            _ => None,
        }
    }

    /// For a list, the node of each entry.
    pub fn items(self) -> Self {
        Self {
            ids: self.section_of_ids(),
            ..Self::new(&self.resolved()["items"])
        }
    }

    pub fn help(self) -> &'static str {
        let own = self.written["description"].as_str();
        let of_its_type = self.resolved()["description"].as_str();
        own.or(of_its_type).unwrap_or_default()
    }

    /// The help of one name of a choice.
    pub fn help_on(self, name: &str) -> &'static str {
        entries(&self.resolved()["oneOf"])
            .iter()
            .find(|variant| variant["const"] == name || variant["required"][0] == name)
            .map_or("", |variant| Self::new(variant).help())
    }

    /// Null where there is none.
    pub fn default(self) -> &'static Value {
        &self.written["default"]
    }

    /// For a number, the most that it can be.
    pub fn maximum(self) -> f64 {
        let stated = self.resolved()["maximum"].as_f64();
        stated.unwrap_or(u32::MAX.into())
    }

    /// For a list of a fixed length, that length.
    pub fn length(self) -> Option<u64> {
        self.resolved()["minItems"].as_u64()
    }

    /// The same node, for a place where it cannot be left out.
    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    pub fn is_optional(self) -> bool {
        let lists_null = entries(&self.written["type"]).contains(&"null".into());
        (lists_null || is_optional_wrapper(self.written)) && !self.required
    }

    /// For an object, whether it must have this key.
    pub fn requires(self, key: &str) -> bool {
        entries(&self.resolved()["required"]).contains(&key.into())
    }

    /// Past references, and the wrapper that makes it optional.
    fn resolved(self) -> &'static Value {
        let node = self.written;
        let inner = if let Some(reference) = node["$ref"].as_str() {
            get(&SCHEMA, reference.trim_start_matches('#'))
        } else if is_optional_wrapper(node) {
            &node["anyOf"][0]
        } else {
            &node["allOf"][0]
        };

        if inner.is_null() {
            node
        } else {
            Self::new(inner).resolved()
        }
    }

    /// What it holds ids of, which the schema marks with `x-ids`.
    fn section_of_ids(self) -> Option<Section> {
        let own = self.written["x-ids"].as_str();
        let noun = own.or(self.resolved()["x-ids"].as_str());

        let mut sections = Section::ALL.iter().copied();
        let marked = sections.find(|section| Some(section.noun()) == noun);
        marked.or(self.ids)
    }

    pub fn shape(self) -> Shape {
        let node = self.resolved();
        let types = names_in(node, "type");
        let is = |json_type: &str| types.contains(&json_type);

        if let Some(section) = self.section_of_ids() {
            if is("string") {
                return Shape::Id(section);
            }
            if types.is_empty() {
                return Shape::Named(section, Self::new(&node["anyOf"][1]));
            }
        }

        let file_noun = self.written["x-file"].as_str();
        if let Some(kind) = MediaKind::ALL
            .into_iter()
            .find(|kind| Some(kind.noun()) == file_noun)
        {
            return Shape::File(kind);
        }
        if node["x-color"] == true {
            return Shape::Color;
        }

        let variants = variants(node);
        if !variants.is_empty() {
            Shape::Choice(variants)
        } else if ptr::eq(node, Self::named("Point").written) {
            Shape::Point
        } else if is("boolean") {
            Shape::Switch
        } else if is("array") {
            Shape::List(self.items())
        } else if is("object") {
            object_shape(node)
        } else if types.is_empty() || (is("string") && is("number")) {
            Shape::Formula
        } else if is("string") {
            Shape::Text
        } else {
            Shape::Number {
                min: node["minimum"].as_f64().unwrap_or(0.0),
                max: self.maximum(),
                whole: is("integer"),
            }
        }
    }

    /// A definition from a pack, as an author would write it here.
    pub fn copy_of(self, pack: &Pack, section: Section, id: &str) -> Option<Value> {
        let text = pack.json(section, id)?;
        Some(self.parse_pruned(&text))
    }

    /// Parses what the game has written with every key, into what an author would write.
    pub fn parse_pruned(self, text: &[u8]) -> Value {
        let mut value = parse_plainly(text);
        self.prune(&mut value);
        value
    }

    /// Takes out every key that only says what leaving it out would.
    pub fn prune(self, value: &mut Value) {
        match value {
            Value::Array(list) => {
                let Some(node) = self.within("0") else {
                    return;
                };
                for entry in list {
                    node.prune(entry);
                }
            }
            Value::Object(keys) => {
                // `mode` stays, as it tells one kind of level from another.
                keys.retain(|key, inner| key == "mode" || !self.is_default(key, inner));
                for (key, inner) in keys {
                    if let Some(node) = self.within(key) {
                        node.prune(inner);
                    }
                }
            }
            _ => {}
        }
    }

    fn is_default(self, key: &str, value: &Value) -> bool {
        self.within(key)
            .is_some_and(|node| reads_alike(value, node.default()))
    }
}

/// Whether a node says only "this other type, or null".
fn is_optional_wrapper(node: &Value) -> bool {
    node["anyOf"][1]["type"] == "null"
}

/// The names under a key that holds either one or a list of them.
fn names_in(node: &'static Value, key: &str) -> Vec<&'static str> {
    match node[key].as_str() {
        Some(name) => vec![name],
        None => entries(&node[key])
            .iter()
            .filter_map(Value::as_str)
            .collect(),
    }
}

fn object_shape(node: &'static Value) -> Shape {
    if !node["properties"].is_object() {
        return Shape::Map(Node::new(&node["additionalProperties"]));
    }
    let keys = members(&node["properties"]).map(|(key, inner)| (key.as_str(), Node::new(inner)));
    Shape::Object(keys.collect())
}

/// None, unless the node is a choice.
fn variants(node: &'static Value) -> Vec<Variant> {
    let mut found = Vec::new();
    for key in ["enum", "const"] {
        for name in names_in(node, key) {
            found.push(Variant { name, inner: None });
        }
    }

    for choice in entries(&node["oneOf"]) {
        match choice["required"][0].as_str() {
            Some(name) => found.push(Variant {
                name,
                inner: Some(Node::new(&choice["properties"][name])),
            }),
            None => found.extend(variants(choice)),
        }
    }
    found
}

/// Equality to the precision of an `f32`. The schema's defaults went through a wider number.
fn reads_alike(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(_), Value::Number(_)) => as_f32(a) == as_f32(b),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| reads_alike(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            let is_in_b = |(key, value)| b.get(key).is_some_and(|other| reads_alike(value, other));
            a.len() == b.len() && a.iter().all(is_in_b)
        }
        _ => a == b,
    }
}
