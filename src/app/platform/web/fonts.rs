//! Letters from the browser's fonts. The other half is `web/letters.js`.

use super::bridge::call;
use crate::app::gfx::{DrawnLetter, SpareFonts};

#[derive(Default)]
pub struct SystemFonts(());

impl SpareFonts for SystemFonts {
    fn advance(&mut self, letter: char) -> Option<f32> {
        call(("measureLetter", letter)).ok()
    }

    fn draw(&mut self, letter: char, size_pixels: f32) -> Option<DrawnLetter> {
        call(("drawLetter", letter, size_pixels)).ok()
    }
}
