//! What is laid over play: a banner across the field, and a box with figures and buttons.

use pegnova::math::{smooth, vec2};

use super::Frontend;
use super::{Item, Menu};
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CAPTION, INK, MUTED, NIGHT, TARGET};

const PADDING: f32 = 20.0;
const ROW_HEIGHT: f32 = 25.0;
const GAP: f32 = 8.0;

/// A strip across `field` that opens as `age` grows. Returns the area that it covers.
pub fn banner(
    canvas: &mut Canvas,
    field: Rect,
    [caption, title, text]: [&str; 3],
    color: Color,
    age: f32,
) -> Rect {
    let body = Style::new(if field.width() < 500.0 { 15.0 } else { 18.0 }, INK).centred();
    let lines = canvas.wrap(text, field.width() - 48.0, body);
    let size = (field.width() / 13.0).clamp(28.0, 54.0);
    let height = 66.0 + size + canvas.line_height(body) * lines.len() as f32;
    let area = Rect::around(field.at(0.5, 0.45), vec2(field.width(), height));
    let open = Rect::around(
        area.centre(),
        vec2(area.width(), height * smooth(age * 5.0)),
    );
    canvas.fill(open, NIGHT.fade(0.86));
    for edge in [0.0, 1.0] {
        canvas.streak(
            open.at(0.5, edge),
            vec2(field.width() * 0.62 * smooth(age * 2.5), 0.0),
            3.0,
            color.light(1.0),
        );
    }

    let top = area.at(0.5, 0.0);
    let slide = vec2(40.0 * (1.0 - smooth(age * 3.0)), 0.0);
    canvas.faded(age * 5.0 - 0.5, |canvas| {
        canvas.text(
            &caption.to_uppercase(),
            top + vec2(0.0, 26.0) + slide,
            CAPTION.centred().fitted(field.width() - 24.0),
        );
        let middle = top + vec2(0.0, 42.0 + size / 2.0);
        canvas.streak(
            middle,
            vec2(field.width() * 0.45, 0.0),
            size * 1.2,
            color.light(0.22),
        );
        canvas.text(
            title,
            middle - slide,
            Style::new(size, INK)
                .fading_to(color)
                .centred()
                .fitted(field.width() - 32.0),
        );
    });
    canvas.faded(age * 4.0 - 1.2, |canvas| {
        canvas.lines(&lines, top + vec2(0.0, 50.0 + size), body);
    });
    area
}

/// A box in the middle of the screen.
pub struct Dialog<'a, T> {
    pub title: &'a str,
    pub color: Color,
    pub text: &'a str,
    /// Names on the left, and figures on the right.
    pub rows: Vec<(String, String)>,
    pub buttons: Vec<(T, String)>,
    pub width: f32,
}

impl<'a, T: Clone> Dialog<'a, T> {
    pub fn new(title: &'a str, color: Color, buttons: Vec<(T, String)>) -> Self {
        Self {
            title,
            color,
            text: "",
            rows: Vec::new(),
            buttons,
            width: 440.0,
        }
    }

    /// Draws it `age` seconds after it opened, and returns what was chosen.
    pub fn run(self, frontend: &mut Frontend, menu: &mut Menu, age: f32) -> Option<T> {
        let canvas = &mut frontend.canvas;
        let screen = canvas.screen();
        let short = screen.height() < 520.0 && screen.width() > 560.0;
        let width = (self.width * if short { 1.4 } else { 1.0 }).min(screen.width() - 16.0);
        let body = Style::new(16.0, MUTED.mix(INK, 0.5)).centred();
        let mut lines = canvas.wrap(self.text, width - 2.0 * PADDING, body);
        let (row_columns, button_columns) = if short {
            (2, self.buttons.len())
        } else {
            (1, self.buttons.len().min(2))
        };
        let rows_height = ROW_HEIGHT * self.rows.len().div_ceil(row_columns) as f32;
        let button_rows = self.buttons.len().div_ceil(button_columns);
        let fixed = 92.0 + rows_height + (TARGET + GAP) * button_rows as f32 + PADDING;
        lines.truncate(((screen.height() - fixed - 8.0) / canvas.line_height(body)) as usize);
        let height = fixed + canvas.line_height(body) * lines.len() as f32;
        let area = Rect::around(
            screen.centre() + vec2(0.0, 14.0 * (1.0 - smooth(age * 6.0))),
            vec2(width, height),
        );
        let inner = area.inset(PADDING);

        canvas.faded(age * 8.0, |canvas| {
            canvas.fill(screen, NIGHT.fade(0.6));
            canvas.rounded(area, skin::CORNER, skin::PANEL);
            skin::panel(canvas, area);
            canvas.streak(
                area.at(0.5, 0.0),
                vec2(width * 0.5, 0.0),
                3.0,
                self.color.light(1.0),
            );
            let title = Style::new(32.0, INK)
                .fading_to(self.color)
                .centred()
                .fitted(inner.width());
            canvas.text(self.title, inner.at(0.5, 0.0) + vec2(0.0, 20.0), title);
            let top = inner.min.y + 48.0;
            let top = top + canvas.lines(&lines, vec2(inner.centre().x, top), body) + 8.0;
            for (index, (name, figure)) in self.rows.iter().enumerate() {
                let row = Rect::new(
                    inner.min.x,
                    top + ROW_HEIGHT * (index / row_columns) as f32,
                    inner.width(),
                    ROW_HEIGHT,
                );
                let row = row.column(index % row_columns, row_columns, 28.0);
                let used = canvas.text(name, row.at(0.0, 0.5), Style::new(15.0, MUTED));
                canvas.text(
                    figure,
                    row.at(1.0, 0.5),
                    Style::new(16.0, INK)
                        .right()
                        .fitted(row.width() - used - 10.0),
                );
            }
        });

        let count = self.buttons.len();
        let place = |(index, (choice, label)): (usize, (T, String))| {
            let (row, column) = (index / button_columns, index % button_columns);
            let top = inner.max.y + GAP - (TARGET + GAP) * (button_rows - row) as f32;
            let in_row = (count - row * button_columns).min(button_columns);
            Item::new(
                choice,
                Rect::new(inner.min.x, top, inner.width(), TARGET).column(column, in_row, GAP),
                label,
            )
        };
        menu.run(
            frontend,
            &self
                .buttons
                .into_iter()
                .enumerate()
                .map(place)
                .collect::<Vec<_>>(),
        )
    }
}
