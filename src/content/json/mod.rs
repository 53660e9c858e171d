//! The one JSON reader: forgiving about how a file was saved, exact about what is wrong with it.

mod clean;
mod key_path;
mod keyed;
mod limits;
mod structure;
mod wording;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::Format;
use super::error::{Error, NAME_CHARS, excerpt, likeness, unknown};
pub(crate) use clean::decode as decode_text;
use key_path::path_text;
pub(crate) use key_path::{Fault, Segment};
use keyed::Keyed;
pub(crate) use limits::Limits;
pub use limits::MAX_FILE_BYTES;

/// A key this much like one that is missing is taken to be a misspelling of it.
const MISSPELLING_LIKENESS: f64 = 0.6;
/// The most of a key path that a message shows.
const PATH_CHARS: usize = 200;
/// All that serde says when it meets something that cannot start the value it wants.
const EXPECTED_VALUE: &str = "expected value";

/// The keys of an object, each with the text of its value.
pub(crate) type Keys<'a> = BTreeMap<String, &'a RawValue>;

/// A file reduced to well-formed JSON, with every value still on the line where it was written.
pub(crate) struct Json {
    pub file: String,
    text: String,
}

impl Json {
    pub fn read(file: &str, bytes: &[u8], limits: Limits) -> Result<Self, Error> {
        if bytes.len() > limits.bytes {
            let message = format!("the file is over the limit of {} MB", limits.bytes >> 20);
            return Err(Error::new(file, message));
        }

        let text = clean::strict_json(bytes, limits.objects).map_err(|bad| Error {
            line: Some(bad.line),
            ..Error::new(file, bad.message)
        })?;
        let json = Self {
            file: file.into(),
            text,
        };
        json.check_structure(limits)?;
        Ok(json)
    }

    /// Whether a file is a JSON object with all these keys.
    pub fn has_keys(bytes: &[u8], limits: Limits, wanted: &[&str]) -> bool {
        let Ok(json) = Self::read("", bytes, limits) else {
            return false;
        };
        json.keys()
            .is_ok_and(|keys| wanted.iter().all(|key| keys.contains_key(*key)))
    }

    fn check_structure(&self, limits: Limits) -> Result<(), Error> {
        let Err(malformed) = structure::check(&self.text, limits) else {
            return Ok(());
        };

        let mut error = self.serde_error(path_text(&malformed.path), &malformed.error);
        if let Some(message) = wording::stray_character(&self.text, &malformed.error) {
            error.message = message;
        } else if error.message == EXPECTED_VALUE {
            error.message =
                "expected a number, text in double quotes, true, false, null, [ or {".into();
        }
        Err(error)
    }

    /// Holds the value under one top-level key to tighter limits than the whole file.
    pub fn limit_part(&self, keys: &Keys, key: &str, limits: Limits) -> Result<(), Error> {
        let text = keys.get(key).map_or("null", |value| value.get());

        let message = if text.len() > limits.bytes {
            format!("over the limit of {} MB", limits.bytes >> 20)
        } else if let Err(malformed) = structure::check(text, limits) {
            wording::reword(&malformed.error)
        } else {
            return Ok(());
        };
        Err(self.error_at(&[key.into()], message))
    }

    /// For a file that is known to be sound, and so is spared the first pass.
    pub fn trusted(file: &str, bytes: &[u8]) -> Self {
        Self {
            file: file.into(),
            text: clean::strict_json(bytes, usize::MAX).unwrap_or_default(),
        }
    }

    /// For built-in content. A test makes the checks that other content gets as it is read.
    pub fn parse_embedded<T: DeserializeOwned>(text: &str) -> T {
        let json = Self {
            file: "built-in content".into(),
            text: text.into(),
        };
        json.parse().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The file as strict JSON.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Error> {
        let mut reader = serde_json::Deserializer::from_str(&self.text);
        serde_path_to_error::deserialize(Keyed(&mut reader))
            .map_err(|error| self.type_error(&error))
    }

    /// For sound JSON that does not fit the type that it is read as.
    fn type_error(&self, found: &serde_path_to_error::Error<serde_json::Error>) -> Error {
        let is_at_top = found.path().iter().len() == 0;
        let path = if is_at_top {
            String::new()
        } else {
            excerpt(&found.path().to_string(), PATH_CHARS)
        };

        let mut error = self.serde_error(path, found.inner());
        // The syntax is sound, so here this can only be about a choice between named things.
        if error.message == EXPECTED_VALUE {
            error.message = "expected a name in quotes, or an object with exactly one key".into();
        }
        error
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
                let found = excerpt(written.get(), NAME_CHARS);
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
    pub fn missing_key(&self, key: &str, example: &str, keys: &Keys) -> Error {
        let misspelling = keys
            .keys()
            .find(|found| likeness(found, key) >= MISSPELLING_LIKENESS);
        match misspelling {
            Some(found) => self.error_at(&[found.as_str().into()], unknown("key", found, [key])),
            None => self.error_at(&[], format!("missing key `{key}`; add {example}")),
        }
    }

    /// Gives a fault its file and line.
    pub fn locate(&self, fault: Fault) -> Error {
        self.error_at(&fault.path, fault.message)
    }

    pub fn error_at(&self, path: &[Segment], message: impl Into<String>) -> Error {
        Error {
            file: self.file.clone(),
            line: Some(self.line_of(path)),
            path: path_text(path),
            message: message.into(),
        }
    }

    /// The line of the value at `path`, or of the nearest value around it that was written.
    fn line_of(&self, path: &[Segment]) -> usize {
        let mut value = self.text.trim_start();
        for segment in path {
            let Some(inner) = value_within(value, segment) else {
                break;
            };
            value = inner.get();
        }

        // A raw value borrows from the text, so its address says where in the text it is.
        let offset = value.as_ptr() as usize - self.text.as_ptr() as usize;
        clean::line_at(self.text.as_bytes(), offset)
    }

    fn serde_error(&self, path: String, error: &serde_json::Error) -> Error {
        Error {
            file: self.file.clone(),
            line: Some(error.line().max(1)),
            path,
            message: wording::reword(error),
        }
    }
}

/// What the text of an object or list holds at `segment`.
fn value_within<'a>(text: &'a str, segment: &Segment) -> Option<&'a RawValue> {
    match segment {
        Segment::Key(key) => {
            let object: Keys = serde_json::from_str(text).ok()?;
            object.get(key).copied()
        }
        Segment::Index(index) => {
            let list: Vec<&RawValue> = serde_json::from_str(text).ok()?;
            list.get(*index).copied()
        }
    }
}
