//! The one kind of error that bad content gives, and the wording of "did you mean".

use std::fmt;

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

    /// Says that an argument names no known `what`, and suggests the nearest of the `valid` names.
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
    let fold = |name| excerpt(name, 60).to_lowercase();
    strsim::normalized_damerau_levenshtein(&fold(a), &fold(b))
}

/// Says that `name` is no known `what`, with the nearest valid name and the others.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> String {
    const MOST_LISTED: usize = 30;
    let valid: Vec<&str> = valid
        .into_iter()
        .filter(|name| *name != "$schema")
        .collect();
    let mut message = format!("unknown {what} `{}`", excerpt(name, 60));
    // Between two that are as near, one that ends the same way is likelier: `classic-01` for `classic-1`.
    let nearness = |it: &str| {
        likeness(name, it)
            + if it.chars().last() == name.chars().last() {
                1e-6
            } else {
                0.0
            }
    };
    let Some(nearest) = valid
        .iter()
        .max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
    else {
        return message + "; none is defined";
    };
    if likeness(name, nearest) >= 0.4 {
        message += &format!("; did you mean `{nearest}`?");
    } else {
        message.push('.');
    }
    let more = if valid.len() > MOST_LISTED {
        ", …"
    } else {
        ""
    };
    format!(
        "{message} Expected one of: {}{more}",
        valid[..valid.len().min(MOST_LISTED)].join(", ")
    )
}
