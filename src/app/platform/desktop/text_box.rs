//! Typing and pasting, in a text box that the game draws.

use std::mem;

use macroquad::miniquad::window;
use pegnova::input::{Control, Input, Key};
use pegnova::math::vec2;

use super::system::{clipboard_get, clipboard_set};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform::{Purpose, Typed};
use crate::app::skin::{BLUE, CYAN, INK, NIGHT};

/// Only this much of a long code is drawn.
const MOST_LETTERS_SHOWN: usize = 700;
const FONT_SIZE: f32 = 14.0;
const CORNER_RADIUS: f32 = 6.0;
/// The space to the left of the text.
const INDENT: f32 = 8.0;
/// The width and the height of the box that text may not use.
const SPARE_WIDTH: f32 = 18.0;
const SPARE_HEIGHT: f32 = 8.0;

#[derive(Default)]
pub struct TextBox {
    pub text: String,
    purpose: Purpose,
    /// All of it is selected, so typing replaces it.
    is_selected: bool,
    /// What was typed after a Tab, in the same frame.
    typed_ahead: String,
    /// It has been shown in this frame, and in the one before.
    is_shown: bool,
    was_shown: bool,
}

impl TextBox {
    pub fn open(&mut self, text: &str, purpose: Purpose) {
        if purpose != Purpose::NextLine {
            self.typed_ahead.clear();
        }
        self.text = text.into();
        self.purpose = purpose;
        self.is_selected = true;
    }

    /// Call it in every frame that shows the box. It takes the keyboard.
    pub fn run(&mut self, canvas: &mut Canvas, input: &mut Input, area: Rect) -> Option<Typed> {
        self.is_shown = true;
        self.apply_shortcuts(input);
        let mut ending = self.apply_keys(input);

        let mut letters = mem::take(&mut self.typed_ahead) + &input.letters;
        if let Some(tab) = letters.find('\t') {
            self.typed_ahead = letters.split_off(tab)[1..].into();
            ending = Some(Typed::Tabbed {
                backward: input.shift(),
            });
        }
        if !letters.is_empty() {
            self.write(&letters);
        }
        input.forget_keys();

        self.draw(canvas, area);
        ending
    }

    /// An input method is wanted only while the box is on show.
    pub fn finish_frame(&mut self) {
        if cfg!(windows) && self.is_shown != self.was_shown {
            window::set_ime_enabled(self.is_shown);
        }
        self.was_shown = mem::take(&mut self.is_shown);
    }

    fn is_editable(&self) -> bool {
        self.purpose != Purpose::Copy
    }

    fn apply_shortcuts(&mut self, input: &Input) {
        for key in input.shortcuts() {
            match key {
                Key::A => self.is_selected = true,
                Key::C => clipboard_set(&self.text),
                Key::V => self.write(&clipboard_get().unwrap_or_default()),
                _ => {}
            }
        }
    }

    /// Follows the keys that are not letters, and returns how one of them ended the typing.
    fn apply_keys(&mut self, input: &Input) -> Option<Typed> {
        let mut ending = None;
        for control in input.typed() {
            let Control::Key(key) = control else {
                continue;
            };
            match key {
                Key::Backspace if !self.is_selected => {
                    self.text.pop();
                }
                Key::Backspace | Key::Delete => self.write(""),
                Key::Right | Key::End if self.is_editable() => self.is_selected = false,
                Key::Enter | Key::KpEnter => ending = Some(Typed::Entered),
                Key::Escape => ending = Some(Typed::Cancelled),
                _ => {}
            }
        }
        ending
    }

    /// Puts `letters` in place of the selection, or else at the end.
    fn write(&mut self, letters: &str) {
        if !self.is_editable() {
            return;
        }

        if self.is_selected {
            self.text.clear();
            self.is_selected = false;
        }
        self.text += letters;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, CORNER_RADIUS, NIGHT);
        canvas.rounded_outline(area, CORNER_RADIUS, 1.5, CYAN);

        let style = Style::new(FONT_SIZE, INK);
        let shown: String = self.text.chars().take(MOST_LETTERS_SHOWN).collect();
        let lines = canvas.wrap(&shown, area.width() - SPARE_WIDTH, style);
        let line_height = canvas.line_height(style);
        let rows = (((area.height() - SPARE_HEIGHT) / line_height) as usize).max(1);

        // Each line goes under the one before, so this starts a row above the first.
        let top = area.centre().y - line_height * (rows as f32 / 2.0 + 1.0);
        let mut line_area = Rect::new(area.min.x + INDENT, top, 0.0, line_height);
        let highlight = BLUE.fade(if self.is_selected { 0.4 } else { 0.0 });
        for line in &self.lines_in_view(lines, rows) {
            let width = canvas.text_width(line, style);
            line_area = Rect::new(line_area.min.x, line_area.max.y, width, line_height);
            canvas.fill(line_area, highlight);
            canvas.text(line, line_area.at(0.0, 0.5), style);
        }

        let caret_top = line_area.at(1.0, 0.0) + vec2(1.0, 1.0);
        let caret_bottom = line_area.at(1.0, 1.0) + vec2(1.0, -1.0);
        canvas.line(caret_top, caret_bottom, 1.5, CYAN);
    }

    /// The end of a typed line, or the start of a long text. Never empty, so the caret has a place.
    fn lines_in_view(&self, mut lines: Vec<String>, rows: usize) -> Vec<String> {
        if matches!(self.purpose, Purpose::Line | Purpose::NextLine) {
            let scrolled_past = lines.len().saturating_sub(rows);
            lines.drain(..scrolled_past);
        }
        lines.truncate(rows);

        if lines.is_empty() {
            lines.push(String::new());
        }
        lines
    }
}
