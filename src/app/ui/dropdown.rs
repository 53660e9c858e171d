//! An open menu: its options in as many columns as they need.

use pegnova::math::{Vec2, vec2};

use super::Frontend;
use super::widgets::ROUND;
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{CYAN, EDGE, INK, PANEL};
use pegnova::input::MouseState;

const CELL: Vec2 = vec2(146.0, 26.0);

pub struct Dropdown {
    pub key: String,
    anchor: Rect,
    current: String,
    options: Vec<(String, String)>,
    /// The first column on show, where not all fit.
    first_column: usize,
    /// The click that opened it is over.
    ready: bool,
}

impl Dropdown {
    pub fn new(key: &str, anchor: Rect, current: &str, options: Vec<(String, String)>) -> Self {
        Self {
            key: key.into(),
            anchor,
            current: current.into(),
            options,
            first_column: 0,
            ready: false,
        }
    }

    /// Returns `Some` once it closes, with the option if one was taken.
    pub fn run(&mut self, frontend: &mut Frontend, mouse: MouseState) -> Option<Option<String>> {
        let mouse = if std::mem::replace(&mut self.ready, true) {
            mouse
        } else {
            MouseState::default()
        };
        let (screen, count) = (
            frontend.canvas.screen().inset(10.0),
            self.options.len().max(1),
        );
        let [most_columns, most_rows] = (screen.size() / CELL)
            .to_array()
            .map(|count| (count as usize).max(1));
        let all_columns = count.div_ceil(
            most_rows
                .min(18)
                .max(count.div_ceil(most_columns).min(most_rows)),
        );
        let (rows, columns) = (count.div_ceil(all_columns), all_columns.min(most_columns));
        self.first_column =
            ((self.first_column as f32 - mouse.wheel) as usize).min(all_columns - columns);
        let size = CELL * vec2(columns as f32, rows as f32);
        let corner = (self.anchor.at(0.0, 1.0) + vec2(0.0, 6.0))
            .min(screen.max - size)
            .max(screen.min);
        let area = Rect {
            min: corner,
            max: corner + size,
        }
        .inset(-4.0);
        frontend.canvas.rounded(area, ROUND, PANEL);
        frontend
            .canvas
            .rounded_outline(area, ROUND, 1.4, EDGE.mix(CYAN, 0.6));
        frontend.status.cover_buttons();
        let mut taken = None;
        for (index, (option, name)) in self
            .options
            .iter()
            .skip(self.first_column * rows)
            .take(columns * rows)
            .enumerate()
        {
            let min = corner + CELL * vec2((index / rows) as f32, (index % rows) as f32);
            let cell = Rect {
                min,
                max: min + CELL,
            };
            frontend.canvas.rounded(
                cell,
                ROUND,
                CYAN.fade(if mouse.is_over(cell) { 0.22 } else { 0.0 }),
            );
            let style = Style::new(14.0, if *name == self.current { CYAN } else { INK })
                .fitted(CELL.x - 14.0);
            frontend
                .canvas
                .text(name, cell.at(0.0, 0.5) + vec2(8.0, 0.0), style);
            frontend.status.add_button(name, None, cell, true);
            taken = taken.or(mouse.clicks(cell).then(|| option.clone()));
        }
        (mouse.released || frontend.input.backs_out()).then_some(taken)
    }
}
