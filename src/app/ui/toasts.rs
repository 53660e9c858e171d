//! Short messages that show over any screen, one after another.

use std::collections::VecDeque;

use pegnova::math::{smooth, vec2};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CORNER, GOLD, INK, PANEL, RED};

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<String>,
    age: f32,
    /// Warnings that have been given.
    warned: Vec<String>,
}

impl Toasts {
    /// It takes the place of any message but a warning, because that is now stale.
    pub fn show(&mut self, text: String) {
        if self
            .waiting
            .front()
            .is_none_or(|front| !self.warned.contains(front))
        {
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
        let left = 2.0 + text.len() as f32 / 16.0 - self.age;
        let (screen, style) = (canvas.screen(), Style::new(15.0, INK).centred());
        let width = (canvas.text_width(&text, style) + 44.0)
            .min(screen.width() - 16.0)
            .min(640.0);
        let lines = canvas.wrap(&text, width - 28.0, style);
        let (height, shown) = (
            canvas.line_height(style) * lines.len() as f32 + 22.0,
            smooth(self.age.min(left) * 5.0),
        );
        let area = Rect::new(
            (screen.width() - width) / 2.0,
            (height + 10.0) * shown - height,
            width,
            height,
        );
        canvas.rounded(area, CORNER, PANEL);
        skin::panel(canvas, area);
        canvas.streak(
            area.at(0.5, 1.0),
            vec2(width * 0.5, 0.0),
            3.0,
            GOLD.light(1.0),
        );
        canvas.lines(&lines, area.at(0.5, 0.0) + vec2(0.0, 11.0), style);
        if left <= 0.0 {
            self.waiting.pop_front();
            self.age = 0.0;
        }
        Some(text)
    }
}

/// A message that stays along the bottom of the screen for as long as its cause does.
pub fn draw_alert(canvas: &mut Canvas, text: &str) {
    let (screen, style) = (canvas.screen(), Style::new(15.0, INK));
    let lines: Vec<String> = canvas
        .wrap(text, screen.width() - 44.0, style)
        .into_iter()
        .take(6)
        .collect();
    let (_, area) = screen
        .inset(8.0)
        .split_bottom(canvas.line_height(style) * lines.len() as f32 + 20.0, 0.0);
    canvas.rounded(area, CORNER, PANEL.mix(RED, 0.2));
    canvas.rounded_outline(area, CORNER, 1.5, RED);
    canvas.lines(&lines, area.min + vec2(14.0, 10.0), style);
}
