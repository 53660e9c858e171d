//! A first pass over any JSON file: syntax, duplicate keys and depth, before types come into it.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::Segment;

const MAX_DEPTH: usize = 64;
/// How much of the path to a value that is too deep is worth showing.
const SHOWN_DEPTH: usize = 3;

/// Where the pass stopped, and why.
pub struct Malformed {
    pub path: Vec<Segment>,
    pub error: serde_json::Error,
}

pub fn check(text: &str) -> Result<(), Malformed> {
    let mut path = Vec::new();
    walk_text(text, &mut path).map_err(|error| Malformed { path, error })
}

fn walk_text(text: &str, path: &mut Vec<Segment>) -> serde_json::Result<()> {
    let mut reader = serde_json::Deserializer::from_str(text);
    Walk { path }.deserialize(&mut reader)?;
    reader.end()
}

/// Visits every value.
struct Walk<'a> {
    /// The way to the value being visited. After an error, it is left pointing at that.
    path: &'a mut Vec<Segment>,
}

impl Walk<'_> {
    fn check_depth<E: Error>(&mut self) -> Result<(), E> {
        if self.path.len() < MAX_DEPTH {
            return Ok(());
        }
        self.path.truncate(SHOWN_DEPTH);
        let message = format!("nested deeper than the limit of {MAX_DEPTH} levels");
        Err(E::custom(message))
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
        self.check_depth()?;

        for index in 0.. {
            self.path.push(Segment::Index(index));
            let element = list.next_element_seed(Walk { path: self.path })?;
            self.path.pop();
            if element.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.check_depth()?;

        let mut seen = BTreeSet::new();
        while let Some(key) = map.next_key::<String>()? {
            self.path.push(Segment::Key(key.clone()));
            if seen.contains(&key) {
                let message = format!("duplicate key `{key}`; keep one of them");
                return Err(A::Error::custom(message));
            }
            seen.insert(key);

            map.next_value_seed(Walk { path: self.path })?;
            self.path.pop();
        }
        Ok(())
    }
}
