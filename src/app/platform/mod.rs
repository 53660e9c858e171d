//! What differs between the desktop and a web page. Both halves offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use pegnova::math::Vec2;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// Every connected gamepad, taken as one.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    /// A bit for each button, in the order of the web's standard mapping.
    pub buttons: u32,
    /// Left and right, with y pointing down.
    pub sticks: [Vec2; 2],
}

/// What a text field is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Line,
    /// A long text to paste into, or one to copy that cannot be changed.
    Paste,
    Copy,
}

/// How typing ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Entered,
    Cancelled,
}

/// A name for a file to hand out. `name` comes from content, so only its plain letters are used.
pub fn file_name(name: &str, extension: &str) -> String {
    let words: Vec<&str> = name
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(48).collect();
    format!(
        "{}.{extension}",
        if stem.is_empty() { "pegnova" } else { &stem }
    )
}
