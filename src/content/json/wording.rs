//! Puts serde's messages into an author's words.

use crate::content::error::{excerpt, unknown};

/// The most of one of serde's messages that is shown.
const MESSAGE_CHARS: usize = 300;

/// Each piece of jargon and what replaces it, in the order that they are tried.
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

pub fn reword(error: &serde_json::Error) -> String {
    let whole = error.to_string();
    let text = match whole.rsplit_once(" at line ") {
        Some((text, _place)) => text,
        None => &whole,
    };

    if let Some(message) = misnamed(text, "unknown field `", "key") {
        return message;
    }
    if let Some(message) = misnamed(text, "unknown variant `", "value") {
        return message;
    }
    if error.is_eof() {
        return "the file ends too soon: it is empty or cut short, or a bracket or quote is \
                not closed"
            .into();
    }

    let mut message = excerpt(text, MESSAGE_CHARS);
    for (jargon, plain) in PLAIN_WORDS {
        message = message.replace(jargon, plain);
    }
    message
}

/// Rewords a message such as "unknown field `a`, expected `b` or `c`", if it starts with `prefix`.
fn misnamed(text: &str, prefix: &str, what: &str) -> Option<String> {
    let (name, expected) = text.strip_prefix(prefix)?.rsplit_once("`, expected ")?;
    let between_backticks = expected.split('`').skip(1).step_by(2);
    Some(unknown(what, name, between_backticks))
}
