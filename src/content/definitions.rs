//! Definitions of one kind, by id.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json::Json;
use super::lazy::Lazy;

/// What a file holds, and what this stands for.
type Plain<T> = BTreeMap<String, Arc<T>>;

/// A map in the order of its ids. A built-in definition is read when it is first asked for.
#[derive(Debug)]
pub struct Definitions<T>(BTreeMap<String, Lazy<Arc<T>>>);

impl<T> Definitions<T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains_key(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    pub fn get(&self, id: &str) -> Option<&Arc<T>> {
        self.0.get(id).map(Lazy::get)
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn values(&self) -> impl Iterator<Item = &Arc<T>> + Clone {
        self.0.values().map(Lazy::get)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Arc<T>)> {
        self.keys().zip(self.values())
    }

    /// Those that are not built in. It reads nothing.
    pub fn added(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().filter_map(|definition| match definition {
            Lazy::Read(value) => Some(value),
            Lazy::Embedded(_) => None,
        })
    }

    pub fn insert(&mut self, id: String, definition: Arc<T>) {
        self.0.insert(id, Lazy::Read(definition));
    }

    /// Adds those of `other`, which replace any with the same id.
    pub fn overlay(&mut self, other: &Self) {
        for (id, definition) in &other.0 {
            self.0.insert(id.clone(), definition.clone());
        }
    }
}

impl<T: DeserializeOwned> Definitions<T> {
    pub(super) fn embed(&mut self, id: &str, text: &'static str) {
        self.0
            .insert(id.into(), Lazy::embedded(text, Json::parse_embedded));
    }
}

impl<T> Default for Definitions<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Clone for Definitions<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: PartialEq> PartialEq for Definitions<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T, Id: AsRef<str> + ?Sized> Index<&Id> for Definitions<T> {
    type Output = Arc<T>;

    fn index(&self, id: &Id) -> &Arc<T> {
        self.0[id.as_ref()].get()
    }
}

impl<T> FromIterator<(String, Arc<T>)> for Definitions<T> {
    fn from_iter<I: IntoIterator<Item = (String, Arc<T>)>>(entries: I) -> Self {
        let mut definitions = Self::default();
        for (id, definition) in entries {
            definitions.insert(id, definition);
        }
        definitions
    }
}

impl<T: Serialize> Serialize for Definitions<T> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Definitions<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Plain::deserialize(reader).map(Self::from_iter)
    }
}

impl<T: JsonSchema> JsonSchema for Definitions<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Plain::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Plain::<T>::json_schema(generator)
    }
}
