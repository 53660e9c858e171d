//! The texts of one language.

use std::collections::{BTreeMap, BTreeSet};

use super::plural::PluralRule;
use super::po::{Message, PoError};
use super::tag;
use crate::in_context;

const MAX_BYTES: usize = 2 << 20;
/// For a file that gives no rule of its own.
const ENGLISH_PLURALS: &str = "plural=n != 1";
pub(super) const OWN_NAME: &str = in_context!("the name of this language, in itself", "English");

#[derive(Debug)]
pub struct Translation {
    /// Such as `pt-BR`.
    pub tag: String,
    plurals: PluralRule,
    /// The forms of each message, by its key.
    forms: BTreeMap<String, Vec<String>>,
}

impl Translation {
    /// Whether a file is meant as one, by its extension.
    pub fn is_named(file_name: &str) -> bool {
        file_name.to_lowercase().ends_with(".po")
    }

    /// Reads a PO file. If its header names no language, its `file_stem` has to.
    pub fn read(file_stem: &str, bytes: &[u8]) -> Result<Self, PoError> {
        if bytes.len() > MAX_BYTES {
            let message = format!("it is over the limit of {} MB", MAX_BYTES >> 20);
            return Err(PoError::new(1, message));
        }
        let text = str::from_utf8(bytes).map_err(|_| PoError::new(1, "save it as UTF-8"))?;
        let messages = Message::read_all(text)?;

        let header = messages.iter().find(|message| message.key().is_empty());
        let header = header.map_or("", |header| &header.forms[0]);
        let mut translation = Self::of_header(header, file_stem)?;

        for message in messages {
            let is_ready = !message.is_fuzzy && message.forms.iter().all(|it| !it.is_empty());
            if is_ready && !message.english.is_empty() {
                check_placeholders(&message)?;
                translation.forms.insert(message.key(), message.forms);
            }
        }
        Ok(translation)
    }

    fn of_header(header: &str, file_stem: &str) -> Result<Self, PoError> {
        let field = |name: &str| {
            let value = header.lines().find_map(|line| line.strip_prefix(name))?;
            Some(value.trim()).filter(|value| !value.is_empty())
        };

        let tag = tag::tidy(field("Language:").unwrap_or(file_stem));
        let no_tag = "expected a language such as fr or pt-BR, as `Language` in the header or as the file's name";
        let plurals = PluralRule::read(field("Plural-Forms:").unwrap_or(ENGLISH_PLURALS));
        let no_rule = "expected `Plural-Forms` to be such as `nplurals=2; plural=(n != 1);`";

        Ok(Self {
            tag: tag.ok_or_else(|| PoError::new(1, no_tag))?,
            plurals: plurals.ok_or_else(|| PoError::new(1, no_rule))?,
            forms: BTreeMap::new(),
        })
    }

    /// What the language calls itself, or else its tag.
    pub fn name(&self) -> &str {
        self.text(OWN_NAME).unwrap_or(&self.tag)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.forms.get(key)?[0])
    }

    /// The form of a message that goes with a count.
    pub fn counted(&self, key: &str, count: u64) -> Option<&str> {
        let form = usize::try_from(self.plurals.form(count)).ok()?;
        Some(self.forms.get(key)?.get(form)?)
    }
}

/// The names in braces.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let opened = text.split('{').skip(1);
    opened.filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// A placeholder that has been translated, or mistyped, would show as it stands.
fn check_placeholders(message: &Message) -> Result<(), PoError> {
    let plural = message.english_plural.as_deref().unwrap_or_default();
    let known: BTreeSet<&str> = placeholders(&message.english)
        .chain(placeholders(plural))
        .collect();

    let mut used = message.forms.iter().flat_map(|form| placeholders(form));
    match used.find(|name| !known.contains(name)) {
        Some(name) => Err(PoError::new(
            message.line,
            format!("`{{{name:.40}}}` is not in the original; leave what is in braces as it is"),
        )),
        None => Ok(()),
    }
}
