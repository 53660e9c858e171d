//! What has been written in a frame, for scripts that look for text that does not fit.

use super::Rect;

#[derive(Default)]
pub struct Transcript {
    /// Each line, and its capitals' place in units of the interface.
    pub lines: Vec<(String, Rect)>,
    /// Each text that there was not room for, or not for all of.
    pub cut: Vec<String>,
}
