//! A box over the screen, with a title, text, figures and buttons.

use pegnova::math::{smooth, vec2};

use super::{Frontend, Item, Menu};
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, INK, MUTED, NIGHT, TARGET};

const PADDING: f32 = 20.0;
const ROW_HEIGHT: f32 = 25.0;
const BUTTON_GAP: f32 = 8.0;
/// How much wider the box is on a screen that is short and wide, such as a phone on its side.
const SHORT_SCREEN_WIDENING: f32 = 1.4;
/// How far the box rises as it opens.
const RISE: f32 = 14.0;
const STAMP_DELAY_SECONDS: f32 = 0.3;

/// A box in the middle of the screen.
pub struct Dialog<'a, T> {
    pub title: &'a str,
    /// Tints the title and the top edge.
    pub color: Color,
    /// Goes under the title. Lines that the screen has no room for are left out.
    pub text: &'a str,
    /// A letter that is stamped beside the title.
    pub stamp: Option<char>,
    /// Names on the left, and figures on the right.
    pub rows: Vec<(String, String)>,
    /// Each choice, with its label.
    pub buttons: Vec<(T, String)>,
    /// The width that it takes where the screen allows.
    pub width: f32,
}

/// How a dialog is set out on this frame's screen.
struct Arrangement {
    area: Rect,
    width: f32,
    /// The text, wrapped and cut to fit.
    lines: Vec<String>,
    row_columns: usize,
    button_columns: usize,
    button_rows: usize,
}

impl Arrangement {
    /// The box, less its padding.
    fn inner(&self) -> Rect {
        self.area.inset(PADDING)
    }

    /// The place of one of `count` buttons. Those in a row share its whole width.
    fn button_area(&self, index: usize, count: usize) -> Rect {
        let row = index / self.button_columns;
        let column = index % self.button_columns;
        let buttons_in_row = (count - row * self.button_columns).min(self.button_columns);

        let inner = self.inner();
        let rows_from_bottom = (self.button_rows - row) as f32;
        let top = inner.max.y + BUTTON_GAP - (TARGET + BUTTON_GAP) * rows_from_bottom;
        let line = Rect::new(inner.min.x, top, inner.width(), TARGET);
        line.column(column, buttons_in_row, BUTTON_GAP)
    }
}

impl<'a, T: Clone> Dialog<'a, T> {
    pub fn new(title: &'a str, color: Color, buttons: Vec<(T, String)>) -> Self {
        Self {
            title,
            color,
            text: "",
            stamp: None,
            rows: Vec::new(),
            buttons,
            width: 440.0,
        }
    }

    /// Draws it `age` seconds after it opened, and returns what was chosen.
    pub fn run(self, frontend: &mut Frontend, menu: &mut Menu, age: f32) -> Option<T> {
        frontend.canvas.note_covered();
        let arrangement = self.arrange(&mut frontend.canvas, age);
        let opacity = age * 8.0;
        frontend.canvas.faded(opacity, |canvas| {
            self.draw_box(canvas, &arrangement);
            self.draw_contents(canvas, &arrangement);
            self.draw_stamp(canvas, &arrangement, age);
        });

        let rows = self
            .rows
            .iter()
            .flat_map(|(name, figure)| [name.as_str(), figure]);
        frontend
            .announcer
            .heading([self.title, self.text].into_iter().chain(rows));

        let count = self.buttons.len();
        let mut items = Vec::new();
        for (index, (choice, label)) in self.buttons.into_iter().enumerate() {
            let area = arrangement.button_area(index, count);
            items.push(Item::new(choice, area, label));
        }
        menu.run(frontend, &items)
    }

    fn arrange(&self, canvas: &mut Canvas, age: f32) -> Arrangement {
        let screen = canvas.screen();

        // A short screen gets a wider box, with two columns of figures and one row of buttons.
        let is_short = screen.height() < 520.0 && screen.width() > 560.0;
        let widening = if is_short { SHORT_SCREEN_WIDENING } else { 1.0 };
        let width = (self.width * widening).min(screen.width() - 16.0);
        let row_columns = if is_short { 2 } else { 1 };
        let button_count = self.buttons.len();
        let button_columns = if is_short {
            button_count
        } else {
            button_count.min(2)
        };
        let button_rows = button_count.div_ceil(button_columns);

        let rows_height = ROW_HEIGHT * self.rows.len().div_ceil(row_columns) as f32;
        let buttons_height = (TARGET + BUTTON_GAP) * button_rows as f32;
        let height_without_text = 92.0 + rows_height + buttons_height + PADDING;

        // The text takes what height is left.
        let line_height = canvas.line_height(text_style());
        let room_for_text = screen.height() - height_without_text - 8.0;
        let most_lines = (room_for_text / line_height) as usize;
        let lines = canvas.wrap_within(self.text, width - 2.0 * PADDING, most_lines, text_style());

        let height = height_without_text + line_height * lines.len() as f32;
        let rise_left = RISE * (1.0 - smooth(age * 6.0));
        let centre = screen.centre() + vec2(0.0, rise_left);
        Arrangement {
            area: Rect::around(centre, vec2(width, height)),
            width,
            lines,
            row_columns,
            button_columns,
            button_rows,
        }
    }

    /// Dims the screen, and draws the empty box over it.
    fn draw_box(&self, canvas: &mut Canvas, arrangement: &Arrangement) {
        let screen = canvas.screen();
        canvas.fill(screen, NIGHT.fade(0.6));

        let area = arrangement.area;
        canvas.rounded(area, skin::CORNER, skin::PANEL);
        skin::panel(canvas, area);

        let reach = vec2(arrangement.width * 0.5, 0.0);
        canvas.streak(area.at(0.5, 0.0), reach, 3.0, self.color.light(1.0));
    }

    /// It comes down on the corner, just after the box has opened.
    fn draw_stamp(&self, canvas: &mut Canvas, arrangement: &Arrangement, age: f32) {
        let Some(letter) = self.stamp else {
            return;
        };
        let landed = smooth((age - STAMP_DELAY_SECONDS) * 5.0);
        let at = arrangement.area.at(1.0, 0.0) + vec2(-44.0, 32.0);

        canvas.faded(landed, |canvas| {
            canvas.glow(at, 56.0, self.color.light(0.3));
            canvas.ring(at, 26.0 + 30.0 * (1.0 - landed), 3.0, self.color);

            let style = Style::new(36.0, INK).fading_to(self.color).centred();
            canvas.text(&letter.to_string(), at, style);
        });
    }

    fn draw_contents(&self, canvas: &mut Canvas, arrangement: &Arrangement) {
        let inner = arrangement.inner();

        let title_at = inner.at(0.5, 0.0) + vec2(0.0, 20.0);
        let title_style = Style::new(32.0, INK)
            .fading_to(self.color)
            .centred()
            .fitted(inner.width());
        canvas.text(self.title, title_at, title_style);

        let text_top = vec2(inner.centre().x, inner.min.y + 48.0);
        let text_height = canvas.lines(&arrangement.lines, text_top, text_style());

        let rows_top = text_top.y + text_height + 8.0;
        let columns = arrangement.row_columns;
        for (index, (name, figure)) in self.rows.iter().enumerate() {
            let top = rows_top + ROW_HEIGHT * (index / columns) as f32;
            let line = Rect::new(inner.min.x, top, inner.width(), ROW_HEIGHT);
            let cell = line.column(index % columns, columns, 28.0);
            draw_row(canvas, cell, name, figure);
        }
    }
}

fn text_style() -> Style {
    Style::new(16.0, MUTED.mix(INK, 0.5)).centred()
}

fn draw_row(canvas: &mut Canvas, area: Rect, name: &str, figure: &str) {
    let name_style = Style::new(15.0, MUTED);
    let name_width = canvas.text(name, area.at(0.0, 0.5), name_style);

    let room = area.width() - name_width - 10.0;
    let figure_style = Style::new(16.0, INK).right().fitted(room);
    canvas.text(figure, area.at(1.0, 0.5), figure_style);
}
