//! An open list of options, in as many columns as they need. Options with pictures make a gallery.

use pegnova::input::MouseState;
use pegnova::math::{Vec2, vec2};

use super::{Frontend, Swatch};
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CYAN, EDGE, INK, PANEL, WIDGET_CORNER};

const MORE: &str = "More…";
const COLUMN_WIDTH: f32 = 146.0;
const LIST_ROWS: usize = 18;

/// The room that an option takes in a gallery, and in one of colours.
const GALLERY_CELL: Vec2 = vec2(82.0, 72.0);
const COLOR_CELL: Vec2 = Vec2::splat(44.0);
const GALLERY_ROWS: usize = 6;

pub struct MenuOption {
    pub id: String,
    pub name: String,
    pub swatch: Option<Swatch>,
}

impl From<(String, String)> for MenuOption {
    fn from((id, name): (String, String)) -> Self {
        Self {
            id,
            name,
            swatch: None,
        }
    }
}

pub struct Dropdown {
    /// The key of the widget that opened it.
    pub key: String,
    /// Where that widget is. The list hangs under it.
    anchor: Rect,
    /// The size of one option.
    cell: Vec2,
    /// The name of the option in force.
    current: String,
    options: Vec<MenuOption>,
    /// A column is no longer than this, unless the screen has too little room for more columns.
    preferred_rows: usize,
    /// The first column on show, where not all fit.
    first_column: usize,
    /// The click that opened it is over.
    is_ready: bool,
}

/// How a dropdown stands after a frame.
pub enum DropdownState {
    Open,
    Dismissed,
    /// It has closed, and this option was taken.
    Taken(String),
}

/// How the options are set out. They run down one column and on to the next.
struct Grid {
    rows: usize,
    columns: usize,
    /// How many of the columns the screen has room for.
    shown_columns: usize,
}

impl Grid {
    fn new(option_count: usize, preferred_rows: usize, cells_that_fit: Vec2) -> Self {
        let count = option_count.max(1);
        let most_columns = (cells_that_fit.x as usize).max(1);
        // One row is kept for the way to more columns.
        let most_rows = ((cells_that_fit.y - 1.0) as usize).max(1);

        let rows_to_show_all = count.div_ceil(most_columns);
        let longest_column = rows_to_show_all.max(preferred_rows).min(most_rows);
        let columns = count.div_ceil(longest_column);
        Self {
            rows: count.div_ceil(columns),
            columns,
            shown_columns: columns.min(most_columns),
        }
    }

    fn hidden_columns(&self) -> usize {
        self.columns - self.shown_columns
    }
}

impl Dropdown {
    pub fn new(
        key: &str,
        anchor: Rect,
        current: &str,
        options: Vec<MenuOption>,
        row_height: f32,
    ) -> Self {
        let (cell, preferred_rows) = match options.iter().find_map(|option| option.swatch.as_ref())
        {
            None => (vec2(COLUMN_WIDTH, row_height), LIST_ROWS),
            Some(Swatch::Color(_)) => (COLOR_CELL, GALLERY_ROWS),
            Some(_) => (GALLERY_CELL, GALLERY_ROWS),
        };

        Self {
            key: key.into(),
            anchor,
            cell,
            preferred_rows,
            current: current.into(),
            options,
            first_column: 0,
            is_ready: false,
        }
    }

    /// Works and draws it for one frame.
    pub fn run(&mut self, frontend: &mut Frontend, mouse: MouseState) -> DropdownState {
        let mouse = if self.is_ready {
            mouse
        } else {
            MouseState::default()
        };
        self.is_ready = true;

        let screen = frontend.canvas.screen().inset(10.0);
        let grid = Grid::new(
            self.options.len(),
            self.preferred_rows,
            screen.size() / self.cell,
        );
        let scrolled_to = (self.first_column as f32 - mouse.wheel_steps) as usize;
        self.first_column = scrolled_to.min(grid.hidden_columns());

        let area = self.place(&grid, screen);
        draw_frame(&mut frontend.canvas, area.inset(-4.0));
        frontend.status.cover_buttons();

        let shown = self
            .options
            .iter()
            .skip(self.first_column * grid.rows)
            .take(grid.shown_columns * grid.rows);
        let mut taken = None;
        for (index, option) in shown.enumerate() {
            let column = index / grid.rows;
            let row = index % grid.rows;
            let corner = area.min + self.cell * vec2(column as f32, row as f32);
            let cell = Rect::new(corner.x, corner.y, self.cell.x, self.cell.y);

            self.draw_option(&mut frontend.canvas, option, cell, mouse);
            frontend.status.add_button(&option.name, None, cell, true);
            if taken.is_none() && mouse.clicks(cell) {
                taken = Some(option.id.clone());
            }
        }

        if grid.hidden_columns() > 0 {
            let (_, more) = area.split_bottom(self.cell.y, 0.0);
            let option = MenuOption::from((String::new(), MORE.into()));
            self.draw_option(&mut frontend.canvas, &option, more, mouse);
            frontend.status.add_button(MORE, None, more, true);

            if mouse.clicks(more) {
                let is_at_end = self.first_column == grid.hidden_columns();
                self.first_column = if is_at_end {
                    0
                } else {
                    self.first_column + grid.shown_columns
                };
                return DropdownState::Open;
            }
        }

        let closes = mouse.released || frontend.input.backs_out();
        if !closes {
            return DropdownState::Open;
        }
        taken.map_or(DropdownState::Dismissed, DropdownState::Taken)
    }

    /// Where the options go: under the anchor, or as near to that as keeps them on the screen.
    fn place(&self, grid: &Grid, screen: Rect) -> Rect {
        let rows = grid.rows + usize::from(grid.hidden_columns() > 0);
        let size = self.cell * vec2(grid.shown_columns as f32, rows as f32);
        let under_anchor = self.anchor.at(0.0, 1.0) + vec2(0.0, 6.0);
        let corner = under_anchor.min(screen.max - size).max(screen.min);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    fn draw_option(&self, canvas: &mut Canvas, option: &MenuOption, cell: Rect, mouse: MouseState) {
        let highlight = if mouse.is_over(cell) { 0.22 } else { 0.0 };
        canvas.rounded(cell, WIDGET_CORNER, CYAN.fade(highlight));

        let name = &option.name;
        let ink = if *name == self.current { CYAN } else { INK };
        let style = Style::new(14.0, ink).fitted(cell.width() - 8.0);
        match &option.swatch {
            Some(swatch @ Swatch::Color(_)) => swatch.draw(canvas, cell.inset(4.0)),
            Some(swatch) => {
                let (picture, caption) = cell.inset(3.0).split_bottom(15.0, 1.0);
                swatch.draw(canvas, picture);
                canvas.text(
                    name,
                    caption.centre(),
                    Style::new(12.0, ink).centred().fitted(caption.width()),
                );
            }
            None if self.cell.x == COLUMN_WIDTH => {
                canvas.text(name, cell.at(0.0, 0.5) + vec2(8.0, 0.0), style);
            }
            None => {
                canvas.text(name, cell.centre(), style.centred());
            }
        }
    }
}

fn draw_frame(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, WIDGET_CORNER, PANEL);
    canvas.rounded_outline(area, WIDGET_CORNER, 1.4, EDGE.mix(CYAN, 0.6));
}
