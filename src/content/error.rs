//! The one kind of error that bad content gives, and the wording of "did you mean".

use std::fmt;

/// The most of a name that a message quotes.
pub(crate) const NAME_CHARS: usize = 60;
/// The most valid names that a message lists.
const MOST_LISTED: usize = 30;
/// A valid name is suggested only if it is this much like what was written.
const SUGGESTION_LIKENESS: f64 = 0.4;
/// Too small a likeness to do more than settle a tie.
const TIE_BREAK: f64 = 1e-6;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// Empty where the fault is in an argument and not in a file.
    pub file: String,
    pub line: Option<usize>,
    /// The key path, such as `pegs[3].radius`; empty for the file as a whole.
    pub path: String,
    pub message: String,
}

impl Error {
    pub fn new(file: &str, message: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: None,
            path: String::new(),
            message: message.into(),
        }
    }

    /// Whether the fault is the file's `format`, as when it comes from a newer game.
    pub(crate) fn is_about_format(&self) -> bool {
        self.path == "format"
    }

    /// Says that an argument names no known `what`, and suggests the nearest `valid` name.
    pub fn unknown<'a>(what: &str, name: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new("", unknown(what, name, valid))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: ", self.file)?,
            None if self.file.is_empty() => {}
            None => write!(out, "{}: ", self.file)?,
        }
        if !self.path.is_empty() {
            write!(out, "{}: ", self.path)?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Text from a file, cut short and with control characters replaced, fit to quote in a message.
pub(crate) fn excerpt(text: &str, max_chars: usize) -> String {
    let mut short: String = text
        .chars()
        .take(max_chars)
        .map(|c| if c.is_control() { '?' } else { c })
        .collect();
    if text.chars().nth(max_chars).is_some() {
        short.push('…');
    }
    short
}

/// How alike two names are, from 0 to 1, whatever their case.
pub(crate) fn likeness(a: &str, b: &str) -> f64 {
    let a = excerpt(a, NAME_CHARS).to_lowercase();
    let b = excerpt(b, NAME_CHARS).to_lowercase();
    strsim::normalized_damerau_levenshtein(&a, &b)
}

/// Says that `name` is no known `what`, with the nearest valid name and the others.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> String {
    let valid: Vec<&str> = valid
        .into_iter()
        .filter(|name| *name != "$schema")
        .collect();

    let mut message = format!("unknown {what} `{}`", excerpt(name, NAME_CHARS));
    let Some(nearest) = nearest(name, &valid) else {
        return message + "; none is defined";
    };
    if likeness(name, nearest) >= SUGGESTION_LIKENESS {
        message += &format!("; did you mean `{nearest}`?");
    } else {
        message.push('.');
    }

    let listed = &valid[..valid.len().min(MOST_LISTED)];
    message += &format!(" Expected one of: {}", listed.join(", "));
    if listed.len() < valid.len() {
        message += ", …";
    }
    message
}

/// The valid name that is most like `name`. Between two that are as near, one that ends the same
/// way is likelier: `classic-01` for `classic-1`.
fn nearest<'a>(name: &str, valid: &[&'a str]) -> Option<&'a str> {
    let nearness = |candidate: &str| {
        let ends_alike = candidate.chars().last() == name.chars().last();
        let bonus = if ends_alike { TIE_BREAK } else { 0.0 };
        likeness(name, candidate) + bonus
    };
    valid
        .iter()
        .copied()
        .max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
}
