//! Short messages that show over any screen, one after another.

use std::collections::VecDeque;

use pegnova::math::{smooth, vec2};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CORNER, GOLD, INK, PANEL, RED};

/// A message shows for this long, and then for as long as it takes to read.
const LEAST_SECONDS: f32 = 2.0;
const LETTERS_READ_PER_SECOND: f32 = 16.0;
const WIDEST_TOAST: f32 = 640.0;
const MOST_ALERT_LINES: usize = 6;

#[derive(Default)]
pub struct Toasts {
    /// The first is on show.
    waiting: VecDeque<String>,
    /// The seconds that it has been on show.
    age: f32,
    /// Warnings that have been given.
    warned: Vec<String>,
}

impl Toasts {
    /// It takes the place of any message but a warning, because that is now stale.
    pub fn show(&mut self, text: String) {
        let is_showing_warning = self
            .waiting
            .front()
            .is_some_and(|shown| self.warned.contains(shown));
        if !is_showing_warning {
            self.age = 0.0;
        }

        self.waiting.retain(|old| self.warned.contains(old));
        self.waiting.push_back(text);
    }

    /// Shows it the first time only, as its cause may well last all game.
    pub fn warn(&mut self, text: String) {
        if !self.warned.contains(&text) {
            self.warned.push(text.clone());
            self.waiting.push_back(text);
        }
    }

    /// Returns the message on show.
    pub fn draw(&mut self, canvas: &mut Canvas, seconds: f32) -> Option<String> {
        let text = self.waiting.front()?.clone();
        self.age += seconds;

        let lifetime = LEAST_SECONDS + text.len() as f32 / LETTERS_READ_PER_SECOND;
        let seconds_left = lifetime - self.age;
        let shown = smooth(self.age.min(seconds_left) * 5.0);
        draw_toast(canvas, &text, shown);

        if seconds_left <= 0.0 {
            self.waiting.pop_front();
            self.age = 0.0;
        }
        Some(text)
    }
}

/// It slides down from above the screen as `shown` goes from 0 to 1.
fn draw_toast(canvas: &mut Canvas, text: &str, shown: f32) {
    let screen = canvas.screen();
    let style = Style::new(15.0, INK).centred();
    let widest = WIDEST_TOAST.min(screen.width() - 16.0);
    let width = (canvas.text_width(text, style) + 44.0).min(widest);
    let lines = canvas.wrap(text, width - 28.0, style);

    let height = canvas.line_height(style) * lines.len() as f32 + 22.0;
    let left = (screen.width() - width) / 2.0;
    let top = (height + 10.0) * shown - height;
    let area = Rect::new(left, top, width, height);

    canvas.rounded(area, CORNER, PANEL);
    skin::panel(canvas, area);

    let reach = vec2(width * 0.5, 0.0);
    canvas.streak(area.at(0.5, 1.0), reach, 3.0, GOLD.light(1.0));
    canvas.lines(&lines, area.at(0.5, 0.0) + vec2(0.0, 11.0), style);
}

/// A message that stays along the bottom of the screen for as long as its cause does.
pub fn draw_alert(canvas: &mut Canvas, text: &str) {
    let screen = canvas.screen();
    let style = Style::new(15.0, INK);
    let lines = canvas.wrap_within(text, screen.width() - 44.0, MOST_ALERT_LINES, style);

    let height = canvas.line_height(style) * lines.len() as f32 + 20.0;
    let (_, area) = screen.inset(8.0).split_bottom(height, 0.0);

    canvas.rounded(area, CORNER, PANEL.mix(RED, 0.2));
    canvas.rounded_outline(area, CORNER, 1.5, RED);
    canvas.lines(&lines, area.min + vec2(14.0, 10.0), style);
}

/// A small tab on the top edge of the screen, for as long as something is not saved.
pub fn draw_unsaved_mark(canvas: &mut Canvas) {
    let words = "Not saved";
    let style = Style::new(12.0, INK).centred();
    let top = canvas.screen().at(0.5, 0.0);
    let area = Rect::around(top, vec2(canvas.text_width(words, style) + 36.0, 36.0));

    canvas.rounded(area, CORNER, PANEL.mix(RED, 0.45));
    canvas.rounded_outline(area, CORNER, 1.2, RED);
    canvas.text(words, top + vec2(0.0, 9.0), style);
}
