//! The player's language.
//!
//! Code and content are written in English, and the English is the key to its translation. A fixed
//! text is translated as it is drawn, so it needs no mark. One that is put together goes through
//! [`tr!`](crate::tr!) or [`tr_count!`](crate::tr_count!), which work as `format!` does.
//!
//! As in gettext, the language in force belongs to the thread. It is English until the window sets
//! another, and only words for the player depend on it.

mod numbers;
mod plural;
mod po;
mod tag;
mod template;
mod translation;
mod wording;

pub use numbers::{decimal, grouped, percent};
pub use po::{Message, PoError};
pub use tag::{BUILT_IN, ENGLISH, best_match};
pub use template::Template;
pub use translation::Translation;
pub use wording::{capitals, english, fill, fill_counted, in_english, joined, listed, set, tr};

#[doc(hidden)]
pub use crate::{in_context, tr, tr_count};
