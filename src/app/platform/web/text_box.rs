//! Typing and pasting, in a field of the page. The other half is `web/field.js`.

use super::bridge::{call, tell};
use crate::app::gfx::{Canvas, Rect};
use crate::app::platform::{Purpose, Typed};
use pegnova::input::Input;

#[derive(Default)]
pub struct TextBox {
    pub text: String,
    /// Whether it was shown in this frame, and in the one before.
    shown: [bool; 2],
}

impl TextBox {
    pub fn open(&mut self, text: &str, purpose: Purpose) {
        self.text = text.into();
        tell((
            "openField",
            text,
            purpose == Purpose::Line,
            purpose == Purpose::Copy,
        ));
    }

    /// Call it in every frame that shows the field. It takes the keyboard.
    pub fn run(&mut self, canvas: &mut Canvas, _: &mut Input, area: Rect) -> Option<Typed> {
        self.shown[0] = true;
        let css = 1.0 / (canvas.pixel() * super::pixel_ratio());
        let place =
            [area.min.x, area.min.y, area.width(), area.height(), 14.0].map(|length| length * css);
        let (changed, key): (Option<String>, String) = call(("showField", place)).ok()?;
        changed.into_iter().for_each(|text| self.text = text);
        (!key.is_empty()).then_some(if key == "Escape" {
            Typed::Cancelled
        } else {
            Typed::Entered
        })
    }

    pub fn finish_frame(&mut self) {
        if self.shown == [false, true] {
            tell(["hideField"]);
        }
        self.shown = [false, self.shown[0]];
    }
}
