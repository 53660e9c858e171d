//! A first pass over any JSON file: syntax, duplicate keys and depth, before types come into it.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::Segment;

const MAX_DEPTH: usize = 64;

pub fn check(text: &str) -> Result<(), (Vec<Segment>, serde_json::Error)> {
    let mut path = Vec::new();
    let mut reader = serde_json::Deserializer::from_str(text);
    Walk(&mut path)
        .deserialize(&mut reader)
        .and_then(|()| reader.end())
        .map_err(|error| (path, error))
}

/// Visits every value. After an error, the path is left pointing at it.
struct Walk<'a>(&'a mut Vec<Segment>);

impl Walk<'_> {
    fn descend<E: Error>(&mut self) -> Result<(), E> {
        if self.0.len() < MAX_DEPTH {
            return Ok(());
        }
        self.0.truncate(3);
        Err(E::custom(format!(
            "nested deeper than the limit of {MAX_DEPTH} levels"
        )))
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! accept {
    ($($visit:ident($($kind:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $kind)?) -> Result<(), E> {
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any JSON value")
    }

    accept!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.descend()?;
        for index in 0.. {
            self.0.push(Segment::Index(index));
            let element = list.next_element_seed(Walk(self.0))?;
            self.0.pop();
            if element.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.descend()?;
        let mut seen = BTreeSet::new();
        while let Some(key) = map.next_key::<String>()? {
            self.0.push(Segment::Key(key.clone()));
            if let Some(key) = seen.replace(key) {
                return Err(A::Error::custom(format!(
                    "duplicate key `{key}`; keep one of them"
                )));
            }
            map.next_value_seed(Walk(self.0))?;
            self.0.pop();
        }
        Ok(())
    }
}
