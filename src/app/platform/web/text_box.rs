//! Typing and pasting, in a text box of the page. The other half is `web/text-box.js`.

use pegnova::input::Input;

use super::bridge::{call, page_pixel_ratio, tell};
use crate::app::gfx::{Canvas, Rect};
use crate::app::platform::{Purpose, Typed};

const FONT_SIZE: f32 = 14.0;

#[derive(Default)]
pub struct TextBox {
    pub text: String,
    shown_this_frame: bool,
    shown_last_frame: bool,
}

impl TextBox {
    pub fn open(&mut self, text: &str, purpose: Purpose) {
        self.text = text.into();

        let keeps_typing = purpose == Purpose::NextLine;
        let is_one_line = purpose == Purpose::Line || keeps_typing;
        let is_read_only = purpose == Purpose::Copy;
        tell(("openTextBox", text, is_one_line, is_read_only, keeps_typing));
    }

    /// Call it in every frame that shows the box. It takes the keyboard.
    pub fn run(&mut self, canvas: &mut Canvas, _: &mut Input, area: Rect) -> Option<Typed> {
        self.shown_this_frame = true;

        let css_pixels_per_unit = 1.0 / (canvas.pixel() * page_pixel_ratio());
        let lengths = [
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
            FONT_SIZE,
        ];
        let place = lengths.map(|length| length * css_pixels_per_unit);
        let (new_text, ending_key): (Option<String>, String) = call(("showTextBox", place)).ok()?;

        if let Some(text) = new_text {
            self.text = text;
        }
        match ending_key.as_str() {
            "" => None,
            "Escape" => Some(Typed::Cancelled),
            "Tab" => Some(Typed::Tabbed { backward: false }),
            "Shift+Tab" => Some(Typed::Tabbed { backward: true }),
            _ => Some(Typed::Entered),
        }
    }

    /// Hides the box in the first frame that does not show it.
    pub fn finish_frame(&mut self) {
        if self.shown_last_frame && !self.shown_this_frame {
            tell(["hideTextBox"]);
        }
        self.shown_last_frame = self.shown_this_frame;
        self.shown_this_frame = false;
    }
}
