//! Puts serde's messages into an author's words.

use crate::content::error::{excerpt, unknown};

/// The most of one of serde's messages that is shown.
const MESSAGE_CHARS: usize = 300;

/// What word processors and chat programs make of quotes.
const CURLY_QUOTES: &str = "“”„‘’«»";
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

/// Names the character that a syntax error is due to, if it only looks like one that JSON takes.
pub fn stray_character(text: &str, error: &serde_json::Error) -> Option<String> {
    if !error.is_syntax() {
        return None;
    }

    // Column 0 is a line break within text, which is where a quote that failed to close it shows.
    let line = |number: usize| text.lines().nth(number.checked_sub(1)?);
    let culprit = match error.column().checked_sub(1) {
        Some(column) => {
            let line = line(error.line())?;
            line[line.floor_char_boundary(column)..].chars().next()?
        }
        None => line(error.line() - 1)?
            .chars()
            .rfind(|letter| CURLY_QUOTES.contains(*letter))?,
    };

    if CURLY_QUOTES.contains(culprit) {
        return Some(format!(
            "found the curly quote {culprit}; JSON needs straight quotes, such as \"name\""
        ));
    }
    let what = match culprit {
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => "an invisible mark",
        _ if culprit.is_whitespace() && !culprit.is_ascii() => "a special space",
        _ => return None,
    };
    let code = u32::from(culprit);
    Some(format!(
        "found {what} (U+{code:04X}); JSON needs a plain space, or nothing"
    ))
}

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
