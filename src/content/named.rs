//! A value that a file gives either by id or in full.

use std::borrow::Cow;

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Definitions;
use super::section::InSection;

/// The id of a definition, or the definition itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Named<T> {
    Id(String),
    Inline(Arc<T>),
}

impl<T> Named<T> {
    /// The definition. Checked content has no dangling ids, so for it this is always `Some`.
    pub fn resolve<'a>(&'a self, definitions: &'a Definitions<T>) -> Option<&'a Arc<T>> {
        match self {
            Self::Id(id) => definitions.get(id),
            Self::Inline(value) => Some(value),
        }
    }
}

// Written by hand because serde's untagged enums lose the line and path of an error inside them.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Either<T> {
            type Value = Named<T>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an id or an object")
            }

            fn visit_str<E>(self, id: &str) -> Result<Named<T>, E> {
                Ok(Named::Id(id.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Named<T>, A::Error> {
                let value = T::deserialize(MapAccessDeserializer::new(map))?;
                Ok(Named::Inline(Arc::new(value)))
            }
        }

        reader.deserialize_any(Either(PhantomData))
    }
}

impl<T: JsonSchema + InSection> JsonSchema for Named<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}OrId", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "anyOf": [{ "type": "string" }, generator.subschema_for::<T>()],
            "x-ids": T::SECTION.noun(),
        })
    }
}
