//! Turns the names in a file into words.

use crate::content::DRAFT_PREFIX;

const LONGEST_MADE_ID: usize = 40;

/// A key or an id in words: `fire_rate` is "Fire rate".
pub fn label(key: &str) -> String {
    capitalised(&key.replace(['_', '-'], " "))
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// What a menu calls a definition that has no name. A draft's id means nothing to its author.
pub fn label_of_id(id: &str) -> String {
    match id.rsplit_once('/') {
        Some((_owner, own_id)) => label(own_id),
        None if is_drafts(id) => "A faulty draft".into(),
        None => label(id),
    }
}

/// Whether an id is one that the Workshop made up.
pub fn is_drafts(id: &str) -> bool {
    let number = id.strip_prefix(DRAFT_PREFIX).and_then(|rest| rest.get(..8));
    number.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// An id that can be a file's name on any system: "Big Tank!" is `big-tank`. It may be empty.
pub fn id_from(name: &str) -> String {
    let name = name.to_lowercase();
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-").chars().take(LONGEST_MADE_ID).collect()
}
