//! A part of the built-in content that is read when it is first needed, so that the game starts sooner.

use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug)]
pub(super) enum Lazy<T> {
    Read(T),
    /// Copies of a library share the one reading.
    Embedded(Arc<Unread<T>>),
}

#[derive(Debug)]
pub(super) struct Unread<T> {
    text: &'static str,
    read: fn(&str) -> T,
    value: OnceLock<T>,
}

impl<T> Lazy<T> {
    pub fn embedded(text: &'static str, read: fn(&str) -> T) -> Self {
        let value = OnceLock::new();
        Self::Embedded(Arc::new(Unread { text, read, value }))
    }

    pub fn get(&self) -> &T {
        match self {
            Self::Read(value) => value,
            Self::Embedded(unread) => unread.value.get_or_init(|| (unread.read)(unread.text)),
        }
    }
}
