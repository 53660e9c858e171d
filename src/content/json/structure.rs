//! A first pass over any JSON file: syntax, duplicate keys and size, before types come into it.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Limits, Segment};

/// How much of the path to a value that is too deep is worth showing.
const SHOWN_DEPTH: usize = 3;

/// Where the pass stopped, and why.
pub struct Malformed {
    pub path: Vec<Segment>,
    pub error: serde_json::Error,
}

pub fn check(text: &str, limits: Limits) -> Result<(), Malformed> {
    let mut walk = Walk {
        limits,
        path: Vec::new(),
        objects: 0,
    };
    let mut reader = serde_json::Deserializer::from_str(text);

    let result = walk.deserialize(&mut reader).and_then(|()| reader.end());
    result.map_err(|error| Malformed {
        path: walk.path,
        error,
    })
}

/// Visits every value.
struct Walk {
    limits: Limits,
    /// The way to the value being visited. After an error, it is left pointing at that.
    path: Vec<Segment>,
    /// How many objects it has met.
    objects: usize,
}

impl Walk {
    fn count_object<E: Error>(&mut self) -> Result<(), E> {
        self.objects += 1;

        let most = self.limits.objects;
        if self.objects > most {
            return Err(E::custom(format!("over the limit of {most} objects")));
        }
        Ok(())
    }
    fn check_depth<E: Error>(&mut self) -> Result<(), E> {
        let most = self.limits.depth;
        if self.path.len() < most {
            return Ok(());
        }
        self.path.truncate(SHOWN_DEPTH);
        let message = format!("nested deeper than the limit of {most} levels");
        Err(E::custom(message))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk {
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

impl<'de> Visitor<'de> for &mut Walk {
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        self.check_depth()?;

        for index in 0.. {
            self.path.push(Segment::Index(index));
            let element = list.next_element_seed(&mut *self)?;
            self.path.pop();
            if element.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        self.check_depth()?;
        self.count_object()?;

        let mut seen = BTreeSet::new();
        while let Some(key) = map.next_key::<String>()? {
            self.path.push(Segment::Key(key.clone()));
            if seen.contains(&key) {
                let message = format!("duplicate key `{key}`; keep one of them");
                return Err(A::Error::custom(message));
            }
            seen.insert(key);

            map.next_value_seed(&mut *self)?;
            self.path.pop();
        }
        Ok(())
    }
}
