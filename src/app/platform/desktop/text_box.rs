//! Typing and pasting, in a field that the game draws.

use macroquad::miniquad::window;
use pegnova::input::Key;
use pegnova::math::vec2;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::platform::{Purpose, Typed};
use crate::app::skin::{BLUE, CYAN, INK, NIGHT};
use pegnova::input::{Control, Input};

/// Only this much of a long code is drawn.
const MOST_SHOWN: usize = 700;

#[derive(Default)]
pub struct TextBox {
    pub text: String,
    purpose: Purpose,
    /// All of it is selected, so typing replaces it.
    selected: bool,
}

impl TextBox {
    pub fn open(&mut self, text: &str, purpose: Purpose) {
        *self = Self {
            text: text.into(),
            purpose,
            selected: true,
        };
    }

    /// Call it in every frame that shows the field. It takes the keyboard.
    pub fn run(&mut self, canvas: &mut Canvas, input: &mut Input, area: Rect) -> Option<Typed> {
        for key in &input.shortcuts {
            match key {
                Key::A => self.selected = true,
                Key::C => window::clipboard_set(&self.text),
                Key::V => self.write(&window::clipboard_get().unwrap_or_default()),
                _ => {}
            }
        }
        let mut ended = None;
        for control in input.typed() {
            match control {
                Control::Key(Key::Backspace) if !self.selected => drop(self.text.pop()),
                Control::Key(Key::Backspace | Key::Delete) => self.write(""),
                Control::Key(Key::Right | Key::End) if self.purpose != Purpose::Copy => {
                    self.selected = false
                }
                Control::Key(Key::Enter | Key::KpEnter | Key::Tab) => ended = Some(Typed::Entered),
                Control::Key(Key::Escape) => ended = Some(Typed::Cancelled),
                _ => {}
            }
        }
        if !input.letters.is_empty() {
            self.write(&input.letters);
        }
        input.forget_keys();
        self.draw(canvas, area);
        ended
    }

    fn write(&mut self, letters: &str) {
        if self.purpose != Purpose::Copy {
            self.text.truncate(if std::mem::take(&mut self.selected) {
                0
            } else {
                self.text.len()
            });
            self.text += letters;
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, 6.0, NIGHT);
        canvas.rounded_outline(area, 6.0, 1.5, CYAN);
        let (style, room) = (Style::new(14.0, INK), area.width() - 18.0);
        let mut lines = canvas.wrap(
            &self.text.chars().take(MOST_SHOWN).collect::<String>(),
            room,
            style,
        );
        let height = canvas.line_height(style);
        let rows = (((area.height() - 8.0) / height) as usize).max(1);
        lines.drain(
            ..if self.purpose == Purpose::Line {
                lines.len().saturating_sub(rows)
            } else {
                0
            },
        );
        lines.resize(lines.len().clamp(1, rows), String::new());
        let mut line = Rect::new(
            area.min.x + 8.0,
            area.centre().y - height * (rows as f32 / 2.0 + 1.0),
            0.0,
            height,
        );
        for text in &lines {
            line = Rect::new(
                line.min.x,
                line.max.y,
                canvas.text_width(text, style),
                height,
            );
            canvas.fill(line, BLUE.fade(if self.selected { 0.4 } else { 0.0 }));
            canvas.text(text, line.at(0.0, 0.5), style);
        }
        canvas.line(
            line.at(1.0, 0.0) + vec2(1.0, 1.0),
            line.at(1.0, 1.0) + vec2(1.0, -1.0),
            1.5,
            CYAN,
        );
    }

    /// A field that the game draws needs no putting away.
    pub fn finish_frame(&mut self) {}
}
