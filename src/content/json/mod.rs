//! The one JSON reader: forgiving about how a file was saved, exact about what is wrong with it.

mod clean;
mod keyed;
mod structure;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Format;
use super::error::{Error, excerpt, unknown};

/// The most that a content file may hold.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The keys of an object, each with the text of its value.
pub(crate) type Keys<'a> = BTreeMap<String, &'a RawValue>;

/// One step of a key path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Segment {
    Key(String),
    Index(usize),
}

impl From<&str> for Segment {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for Segment {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

pub(crate) fn path_text(path: &[Segment]) -> String {
    let mut text = String::new();
    for segment in path {
        match segment {
            Segment::Index(index) => text += &format!("[{index}]"),
            Segment::Key(key) if text.is_empty() => text = excerpt(key, 60),
            Segment::Key(key) => text += &format!(".{}", excerpt(key, 60)),
        }
    }
    text
}

/// A file reduced to well-formed JSON, with every value still on the line where it was written.
pub(crate) struct Json {
    pub file: String,
    text: String,
}

impl Json {
    pub fn read(file: &str, bytes: &[u8], max_bytes: usize) -> Result<Self, Error> {
        if bytes.len() > max_bytes {
            return Err(Error::new(
                file,
                format!("the file is over the limit of {} MB", max_bytes >> 20),
            ));
        }
        let text = clean::strict_json(bytes).map_err(|(line, message)| Error {
            line: Some(line),
            ..Error::new(file, message)
        })?;
        let json = Self {
            file: file.into(),
            text,
        };
        structure::check(&json.text).map_err(|(path, error)| {
            let mut error = json.reword(path_text(&path), &error);
            if error.message == "expected value" {
                error.message =
                    "expected a number, text in double quotes, true, false, null, [ or {".into();
            }
            error
        })?;
        Ok(json)
    }

    /// For a file that is known to be sound, and so is spared the first pass.
    pub fn trusted(file: &str, bytes: &[u8]) -> Self {
        Self {
            file: file.into(),
            text: clean::strict_json(bytes).unwrap_or_default(),
        }
    }

    /// The file as strict JSON.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Error> {
        let mut reader = serde_json::Deserializer::from_str(&self.text);
        serde_path_to_error::deserialize(keyed::Keyed(&mut reader)).map_err(|error| {
            let path = if error.path().iter().len() == 0 {
                String::new()
            } else {
                error.path().to_string()
            };
            let mut error = self.reword(excerpt(&path, 200), error.inner());
            // The syntax is known to be sound, so here this can only be about a choice between named things.
            if error.message == "expected value" {
                error.message =
                    "expected a name in quotes, or an object with exactly one key".into();
            }
            error
        })
    }

    /// The top-level keys.
    pub fn keys(&self) -> Result<Keys<'_>, Error> {
        serde_json::from_str(&self.text)
            .map_err(|_| self.error_at(&[], "expected an object that starts {\"format\": 1, …}"))
    }

    /// The top-level keys, once `format` is known to be one that this build reads.
    pub fn header(&self, newest: Format) -> Result<Keys<'_>, Error> {
        let keys = self.keys()?;
        self.require_format(&keys, newest)?;
        Ok(keys)
    }

    pub fn require_format(&self, keys: &Keys, newest: Format) -> Result<(), Error> {
        let Some(written) = keys.get("format") else {
            return Err(self.missing_key("format", "\"format\": 1", keys));
        };

        let message = match written.get().parse::<u64>() {
            Ok(number) if newest.is_older_than(number) => format!(
                "format {number} is newer than this version of Pegnova, which reads up to \
                 format {}; update the game to open it",
                newest.0
            ),
            Ok(1..) => return Ok(()),
            _ => {
                let found = excerpt(written.get(), 60);
                format!("found {found}, expected a whole number such as 1")
            }
        };
        Err(self.error_at(&["format".into()], message))
    }

    /// Whether a later version of the game wrote it.
    pub fn is_newer_than(&self, newest: Format) -> bool {
        let keys = self.keys().unwrap_or_default();
        let number = keys.get("format").and_then(|text| text.get().parse().ok());
        number.is_some_and(|number| newest.is_older_than(number))
    }

    /// Reports an absent top-level key, or the misspelling that stands in for it.
    pub fn missing_key(
        &self,
        key: &str,
        example: &str,
        keys: &BTreeMap<String, &RawValue>,
    ) -> Error {
        match keys
            .keys()
            .find(|found| super::error::likeness(found, key) >= 0.6)
        {
            Some(found) => self.error_at(&[found.as_str().into()], unknown("key", found, [key])),
            None => self.error_at(&[], format!("missing key `{key}`; add {example}")),
        }
    }

    /// An error on the line of the value at `path`, or of the nearest value around it that was written.
    pub fn error_at(&self, path: &[Segment], message: impl Into<String>) -> Error {
        let mut value = self.text.trim_start();
        for segment in path {
            let inner = match segment {
                Segment::Key(key) => serde_json::from_str::<BTreeMap<String, &RawValue>>(value)
                    .ok()
                    .and_then(|map| map.get(key).copied()),
                Segment::Index(index) => serde_json::from_str::<Vec<&RawValue>>(value)
                    .ok()
                    .and_then(|list| list.get(*index).copied()),
            };
            let Some(inner) = inner else { break };
            value = inner.get();
        }
        let offset = value.as_ptr() as usize - self.text.as_ptr() as usize;
        let line = clean::line_at(self.text.as_bytes(), offset);
        Error {
            file: self.file.clone(),
            line: Some(line),
            path: path_text(path),
            message: message.into(),
        }
    }

    /// Puts serde's message into an author's words.
    fn reword(&self, path: String, error: &serde_json::Error) -> Error {
        let text = error.to_string();
        let text = text
            .rsplit_once(" at line ")
            .map_or(text.as_str(), |(message, _)| message);
        let misnamed = [("unknown field `", "key"), ("unknown variant `", "value")]
            .into_iter()
            .find_map(|(prefix, what)| {
                Some((
                    what,
                    text.strip_prefix(prefix)?.rsplit_once("`, expected ")?,
                ))
            });
        let message = if let Some((what, (name, valid))) = misnamed {
            unknown(what, name, valid.split('`').skip(1).step_by(2))
        } else if error.is_eof() {
            "the file ends too soon: it is empty or cut short, or a bracket or quote is not closed"
                .into()
        } else {
            PLAIN_WORDS
                .iter()
                .fold(excerpt(text, 300), |text, (jargon, plain)| {
                    text.replace(jargon, plain)
                })
        };
        Error {
            file: self.file.clone(),
            line: Some(error.line().max(1)),
            path,
            message,
        }
    }
}

const PLAIN_WORDS: [(&str, &str); 13] = [
    ("invalid type: map", "found an object"),
    ("invalid type: sequence", "found a list"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("invalid length ", "found a list of "),
    ("floating point `", "number `"),
    ("missing field", "missing key"),
    ("expected a sequence", "expected a list"),
    ("expected a map", "expected an object"),
    ("expected a boolean", "expected true or false"),
    (
        "expected u32",
        "expected a whole number from 0 to 4294967295",
    ),
    (
        "expected u64",
        "expected a whole number from 0 to 18446744073709551615, in plain digits",
    ),
    (
        "trailing characters",
        "more entries or text than expected here",
    ),
];
