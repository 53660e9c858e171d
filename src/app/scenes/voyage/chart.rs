//! The star map of the sector ahead, with each stop's kind and reward.

use std::ops::RangeInclusive;

use pegnova::content::Pack;
use pegnova::math::{Vec2, degrees_from_up, vec2};
use pegnova::sim::voyage::{MapColumn, Stop, Voyage};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CYAN, GOLD, INK, NIGHT, STEEL};
use crate::app::ui::{Item, OnPage};
use crate::app::view::voyage::{draw_stop, goods_in_words, stop_name};
use crate::app::view::{draw_ship, sprite_of};

const LARGEST_CHART: Vec2 = vec2(1_100.0, 700.0);
/// How many stops of one step there is room for.
const ROWS: f32 = 3.0;
/// The room under a stop for its two lines.
const LABEL_HEIGHT: f32 = 32.0;

/// How fast the lanes from the ship pulse and the ship bobs, in radians a second.
const PULSE_RATE: f32 = 4.0;
const BOB_RATE: f32 = 2.0;

/// Draws the map, and returns a button for each stop that can be flown to.
pub fn draw(canvas: &mut Canvas, voyage: &Voyage, body: Rect, time: f32) -> Vec<Item<OnPage<u8>>> {
    let chart = Chart::new(voyage, body);
    chart.draw_lanes(canvas, time);
    chart.draw_stops(canvas);
    chart.draw_ship(canvas, time);
    chart.buttons()
}

/// Where each stop goes: left to right on a wide screen, and upward on a tall one.
struct Grid {
    area: Rect,
    steps: usize,
    is_wide: bool,
}

impl Grid {
    fn new(body: Rect, steps: usize) -> Self {
        let area = Rect::around(body.centre(), body.size().min(LARGEST_CHART));
        Self {
            area,
            steps,
            is_wide: area.width() > area.height(),
        }
    }

    fn cell_size(&self) -> Vec2 {
        let cells = if self.is_wide {
            vec2(self.steps as f32, ROWS)
        } else {
            vec2(ROWS, self.steps as f32)
        };
        self.area.size() / cells
    }

    fn stop_radius(&self) -> f32 {
        ((self.cell_size().y - LABEL_HEIGHT - 12.0) / 2.0).min(32.0)
    }

    fn label_width(&self) -> f32 {
        self.cell_size().x - 6.0
    }

    /// The way that the ship travels.
    fn ahead(&self) -> Vec2 {
        if self.is_wide { Vec2::X } else { Vec2::NEG_Y }
    }

    /// The centre of a stop, in a step that has this many `rows`.
    fn place(&self, step: usize, row: usize, rows: usize) -> Vec2 {
        let rows_from_middle = row as f32 - (rows - 1) as f32 / 2.0;
        let along = (step as f32 + 0.5) / self.steps as f32;
        let aside = 0.5 + rows_from_middle / ROWS;

        let cell_centre = if self.is_wide {
            self.area.at(along, aside)
        } else {
            self.area.at(aside, 1.0 - along)
        };
        cell_centre - vec2(0.0, LABEL_HEIGHT / 2.0)
    }
}

struct Chart<'a> {
    map: &'a [MapColumn],
    pack: &'a Pack,
    ship_sprite: &'a str,
    /// The stop that the ship is at.
    ship_step: usize,
    ship_row: usize,
    /// The ship's step, and those of the sector ahead.
    shown_steps: Vec<usize>,
    /// For each step of the map, the rows that the ship has been to or can still reach.
    open_rows: Vec<RangeInclusive<usize>>,
    grid: Grid,
}

impl<'a> Chart<'a> {
    fn new(voyage: &'a Voyage, body: Rect) -> Self {
        let map = voyage.map();
        let (ship_step, ship_row) = voyage.journey().place();

        let sector_ahead = map[ship_step + 1].sector;
        let shown_steps: Vec<usize> = (0..map.len())
            .filter(|&step| step == ship_step || map[step].sector == sector_ahead)
            .collect();

        Self {
            map,
            pack: &voyage.setup().content.pack,
            ship_sprite: sprite_of(voyage.level().player()),
            ship_step,
            ship_row,
            grid: Grid::new(body, shown_steps.len()),
            shown_steps,
            open_rows: open_rows(voyage),
        }
    }

    fn place(&self, step: usize, row: usize) -> Vec2 {
        let rows = self.map[step].stops.len();
        self.grid.place(step - self.shown_steps[0], row, rows)
    }

    fn is_open(&self, step: usize, row: usize) -> bool {
        self.open_rows[step].contains(&row)
    }

    fn draw_lanes(&self, canvas: &mut Canvas, time: f32) {
        let all_but_last = &self.shown_steps[..self.shown_steps.len() - 1];
        for &step in all_but_last {
            for (row, stop) in self.map[step].stops.iter().enumerate() {
                for next_row in stop.lanes.clone() {
                    self.draw_lane(canvas, step, row, next_row, time);
                }
            }
        }
    }

    fn draw_lane(&self, canvas: &mut Canvas, step: usize, row: usize, next_row: usize, time: f32) {
        let from = self.place(step, row);
        let to = self.place(step + 1, next_row);
        let is_open = self.is_open(step, row) && self.is_open(step + 1, next_row);

        if !is_open {
            canvas.line(from, to, 1.2, STEEL.fade(0.14));
        } else if step < self.ship_step {
            canvas.line(from, to, 3.0, GOLD);
        } else if step == self.ship_step {
            let pulse = 0.8 + 0.2 * (time * PULSE_RATE).sin();
            canvas.line(from, to, 3.0, CYAN.fade(pulse));
        } else {
            canvas.line(from, to, 1.6, STEEL.fade(0.55));
        }
    }

    fn draw_stops(&self, canvas: &mut Canvas) {
        let radius = self.grid.stop_radius();
        for &step in &self.shown_steps {
            for (row, stop) in self.map[step].stops.iter().enumerate() {
                let at = self.place(step, row);
                let opacity = if self.is_open(step, row) { 1.0 } else { 0.3 };
                let detail = self.detail_of(stop, step);

                draw_dark_disc(canvas, at, radius);
                canvas.faded(opacity, |canvas| {
                    draw_stop(canvas, self.pack, stop, at, radius);
                    self.draw_label(
                        canvas,
                        stop_name(stop.kind),
                        &detail,
                        at + vec2(0.0, radius),
                    );
                });
            }
        }
    }

    /// The second line of a stop's label: its boss, or else the reward that is still to be won.
    fn detail_of(&self, stop: &Stop, step: usize) -> String {
        match &stop.boss {
            Some(id) => self.pack.bosses[id].name.clone(),
            None if step > self.ship_step => goods_in_words(stop.reward),
            None => String::new(),
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, name: &str, detail: &str, top: Vec2) {
        let room = self.grid.label_width();
        let name_style = Style::new(14.0, INK);
        let detail_style = Style::new(13.0, GOLD);

        // A plate keeps the lanes from running through the words.
        let name_width = canvas.text_width(name, name_style);
        let detail_width = canvas.text_width(detail, name_style);
        let width = (name_width.max(detail_width) + 10.0).min(room);
        let height = if detail.is_empty() {
            17.0
        } else {
            LABEL_HEIGHT
        };
        let plate = Rect::around(top + vec2(0.0, 2.5 + height / 2.0), vec2(width, height));
        canvas.rounded(plate, 6.0, NIGHT.fade(0.9));

        let on_plate = |style: Style| style.centred().fitted(room).shadowed();
        canvas.text(name, top + vec2(0.0, 11.0), on_plate(name_style));
        canvas.text(detail, top + vec2(0.0, 26.0), on_plate(detail_style));
    }

    fn draw_ship(&self, canvas: &mut Canvas, time: f32) {
        let at = self.place(self.ship_step, self.ship_row);
        let radius = self.grid.stop_radius();
        draw_dark_disc(canvas, at, radius * 0.84);

        let ahead = self.grid.ahead();
        let bob = ahead * 2.0 * (time * BOB_RATE).sin();
        let degrees = degrees_from_up(ahead);
        draw_ship(
            canvas,
            self.ship_sprite,
            at + bob,
            radius * 0.52,
            degrees,
            0.0,
            time,
        );
    }

    /// One for each open stop of the next step, over the stop and its label.
    fn buttons(&self) -> Vec<Item<OnPage<u8>>> {
        let step = self.ship_step + 1;
        let size = vec2(
            self.grid.label_width().min(150.0),
            2.0 * self.grid.stop_radius() + LABEL_HEIGHT + 8.0,
        );

        let mut buttons = Vec::new();
        for (choice, row) in self.open_rows[step].clone().enumerate() {
            let stop = &self.map[step].stops[row];
            let centre = self.place(step, row) + vec2(0.0, LABEL_HEIGHT / 2.0);
            let area = Rect::around(centre, size);
            buttons.push(Item {
                bare: true,
                hint: Some(goods_in_words(stop.reward)),
                ..Item::new(OnPage::Own(choice as u8), area, stop_name(stop.kind))
            });
        }
        buttons
    }
}

/// The row that was taken at each step so far, and then all that the lanes lead on to.
fn open_rows(voyage: &Voyage) -> Vec<RangeInclusive<usize>> {
    let map = voyage.map();
    let route = &voyage.journey().route;

    let mut open: Vec<_> = route.iter().map(|visit| visit.row..=visit.row).collect();
    for step in route.len()..map.len() {
        let stops_before = &map[step - 1].stops;
        let rows_before = &open[step - 1];
        let first = *stops_before[*rows_before.start()].lanes.start();
        let last = *stops_before[*rows_before.end()].lanes.end();
        open.push(first..=last);
    }
    open
}

/// Hides what is under a stop or the ship.
fn draw_dark_disc(canvas: &mut Canvas, at: Vec2, radius: f32) {
    canvas.ring(at, radius / 2.0, radius, NIGHT);
}
