//! Where in a file a value is, and a fault that is known by that place.

use crate::content::error::{NAME_CHARS, excerpt};

/// One key or index of a key path.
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

/// A key path as messages show it, such as `pegs[3].radius`.
pub(super) fn path_text(path: &[Segment]) -> String {
    let mut text = String::new();
    for segment in path {
        match segment {
            Segment::Index(index) => text += &format!("[{index}]"),
            Segment::Key(key) if text.is_empty() => text = excerpt(key, NAME_CHARS),
            Segment::Key(key) => text += &format!(".{}", excerpt(key, NAME_CHARS)),
        }
    }
    text
}

/// What is wrong with a value that has been read. Its file can turn the path into a line.
pub(crate) struct Fault {
    pub path: Vec<Segment>,
    pub message: String,
}

impl Fault {
    pub fn new(path: impl Into<Vec<Segment>>, message: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            message: message.into(),
        }
    }

    /// The same fault, as seen from a value that holds the checked one under `keys`.
    pub fn under(self, keys: &[&str]) -> Self {
        let outer = keys.iter().copied().map(Segment::from);
        Self {
            path: outer.chain(self.path).collect(),
            message: self.message,
        }
    }
}
