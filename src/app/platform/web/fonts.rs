//! Letters from the browser's fonts. The other half is `web/letters.js`.

use super::bridge::call;
use crate::app::platform::DrawnLetter;

#[derive(Default)]
pub struct SystemFonts(());

impl SystemFonts {
    /// How far a letter moves the pen, at a size of 1.
    pub fn advance(&mut self, letter: char) -> Option<f32> {
        call(("measureLetter", letter)).ok()
    }

    pub fn draw(&mut self, letter: char, size_pixels: f32) -> Option<DrawnLetter> {
        call(("drawLetter", letter, size_pixels)).ok()
    }
}
