//! What differs between the desktop and a web page. Both halves offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use macroquad::miniquad::date;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// What a text box is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    /// One line to type.
    #[default]
    Line,
    /// The same, after a Tab. Whatever has been typed since then is kept.
    NextLine,
    /// A long text to paste in.
    Paste,
    /// A long text to copy, which cannot be changed.
    Copy,
}

/// How typing ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Entered,
    /// Entered with Tab, to go on in the next field or, with Shift, the one before.
    Tabbed {
        backward: bool,
    },
    Cancelled,
}

/// The seconds since the start of 1970.
pub fn unix_seconds() -> u64 {
    date::now() as u64
}
