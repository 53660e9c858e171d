//! A line of text or a number, which a click opens for typing.

use super::Ui;
use crate::app::gfx::{Rect, Style};
use crate::app::platform::{Purpose, Typed};
use crate::app::skin::{CYAN, EDGE, INK, NIGHT, WIDGET_CORNER};
use crate::app::ui::Frontend;

/// The least width of an entry while words, rather than a number, are typed into it.
const WORDS_WIDTH: f32 = 236.0;

/// A Tab out of an entry.
pub struct Tab {
    /// The key of that entry.
    pub from: String,
    pub backward: bool,
}

impl Ui<'_> {
    /// Text that a click opens for typing. Returns what was typed, once that is entered or left.
    pub fn entry(&mut self, key: &str, area: Rect, text: &str) -> Option<String> {
        self.frontend.status.add_button(key, Some(text), area, true);
        if self.memory.typing.as_deref() == Some(key) {
            return self.type_into_entry(key, area, text);
        }

        self.draw_closed_entry(area, text);

        // An open entry further down has yet to see this press, and to hand over its text.
        let must_wait = self.memory.typing.is_some() && self.mouse.pressed;
        if self.mouse.clicks(area) && !must_wait {
            self.open_entry(key, text, Purpose::Line);
        }
        None
    }

    /// The Tab that has just ended an entry, for whoever knows which is next.
    pub fn take_tab(&mut self) -> Option<Tab> {
        self.tab.take()
    }

    /// Hands the keyboard on to another entry, after a Tab.
    pub fn tab_to(&mut self, key: &str, text: &str) {
        self.open_entry(key, text, Purpose::NextLine);
    }

    fn open_entry(&mut self, key: &str, text: &str, purpose: Purpose) {
        self.frontend.text_box.open(text, purpose);
        self.memory.typing = Some(key.into());
        self.showed_typing = true;
        self.takes_keys = false;
    }

    /// Runs the open entry. Returns its text once that is entered, if it has changed.
    fn type_into_entry(&mut self, key: &str, area: Rect, old_text: &str) -> Option<String> {
        let is_number =
            old_text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        let least_width = if is_number { 0.0 } else { WORDS_WIDTH };
        let (_, area) = area.split_right(area.width().max(least_width), 0.0);

        let Frontend {
            canvas,
            input,
            text_box,
            ..
        } = &mut *self.frontend;
        let ending = text_box.run(canvas, input, area);
        let pressed_elsewhere = self.mouse.pressed && !self.mouse.holds(area);
        if let Some(Typed::Tabbed { backward }) = ending {
            self.tab = Some(Tab {
                from: key.into(),
                backward,
            });
        }

        // The wheel may take the entry out of sight.
        if ending.is_none() && !pressed_elsewhere && self.mouse.wheel == 0.0 {
            self.showed_typing = true;
            return None;
        }

        if ending == Some(Typed::Cancelled) || text_box.text == old_text {
            return None;
        }
        Some(text_box.text.clone())
    }

    fn draw_closed_entry(&mut self, area: Rect, text: &str) {
        let lit = if self.mouse.is_over(area) { 0.5 } else { 0.0 };
        let style = Style::new(14.0, INK).centred().fitted(area.width() - 10.0);

        let canvas = &mut self.frontend.canvas;
        canvas.rounded(area, WIDGET_CORNER, NIGHT.fade(0.8));
        canvas.rounded_outline(area, WIDGET_CORNER, 1.0, EDGE.mix(CYAN, lit));
        canvas.text(text, area.centre(), style);
    }

    /// What an entry holds so far, while it is being typed into.
    pub fn typed_so_far(&self, key: &str) -> Option<&str> {
        (self.memory.typing.as_deref() == Some(key)).then_some(&self.frontend.text_box.text)
    }
}
