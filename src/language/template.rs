//! The file that a translator starts from: every text, with a note of where it is used.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

use super::po::CONTEXT_MARK;
use super::translation::OWN_NAME;

/// The keys of content that hold words for the player, or lists of them.
#[rustfmt::skip]
const SPOKEN_KEYS: [&str; 17] = [
    "credits", "description", "drawback", "ending", "failures", "groups", "hint", "idea", "label",
    "name", "on_ball", "on_board", "prompt", "tagline", "text", "title", "victories",
];
/// No player sees the name of a track.
const SILENT_KEY: &str = "tracks";
const MOST_PLACES: usize = 4;

const HEADER: &str = r#"msgid ""
msgstr ""
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"#;

struct Entry {
    key: String,
    plural: Option<String>,
    places: Vec<String>,
}

/// Its text is a POT file. The entries are in the order that they were added.
pub struct Template {
    entries: Vec<Entry>,
    /// The place of each among those, by its key.
    indices: BTreeMap<String, usize>,
}

impl Default for Template {
    fn default() -> Self {
        let mut template = Self {
            entries: Vec::new(),
            indices: BTreeMap::new(),
        };
        template.add(OWN_NAME, None, "Options");
        template
    }
}

impl Template {
    pub fn add(&mut self, key: &str, plural: Option<&str>, place: &str) {
        let index = *self.indices.entry(key.into()).or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(Entry {
                key: key.into(),
                plural: plural.map(String::from),
                places: Vec::new(),
            });
        }

        let places = &mut self.entries[index].places;
        if places.len() < MOST_PLACES && !places.iter().any(|own| own == place) {
            places.push(place.into());
        }
    }

    /// Adds all that a player can read of a content file, or of the part of one at `place`.
    pub fn add_content(&mut self, content: &Value, place: &str) {
        for item in content.as_array().into_iter().flatten() {
            self.add_content(item, place);
        }

        for (key, value) in content.as_object().into_iter().flatten() {
            let place = format!("{place} {}", key.escape_debug());
            if SPOKEN_KEYS.contains(&key.as_str()) {
                self.add_words(value, &place);
            }
            if key != SILENT_KEY {
                self.add_content(value, &place);
            }
        }
    }

    fn add_words(&mut self, value: &Value, place: &str) {
        if let Some(text) = value.as_str()
            && !text.is_empty()
        {
            self.add(text, None, place);
        }
        for item in value.as_array().into_iter().flatten() {
            self.add_words(item, place);
        }
    }
}

impl fmt::Display for Template {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(HEADER)?;
        for entry in &self.entries {
            writeln!(out, "\n#. {}", entry.places.join("; "))?;

            let mut english = entry.key.as_str();
            if let Some((context, rest)) = english.split_once(CONTEXT_MARK) {
                writeln!(out, "msgctxt {}", Value::from(context))?;
                english = rest;
            }
            writeln!(out, "msgid {}", Value::from(english))?;

            match entry.plural.as_deref() {
                Some(plural) => {
                    writeln!(out, "msgid_plural {}", Value::from(plural))?;
                    writeln!(out, "msgstr[0] \"\"\nmsgstr[1] \"\"")?;
                }
                None => writeln!(out, "msgstr \"\"")?,
            }
        }
        Ok(())
    }
}
