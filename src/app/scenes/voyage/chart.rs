//! The star chart of the sector ahead: its stops, what each promises, its boss and its hazard.

use std::ops::RangeInclusive;

use pegnova::content::voyage::{Sector, StopKind};
use pegnova::language::{listed, tr};
use pegnova::math::{Vec2, degrees_from_up, vec2};
use pegnova::sim::voyage::{Choice, Stop, Voyage};

use super::offers::Offers;
use crate::app::gfx::{Canvas, Color, Planet, Rect, Style};
use crate::app::skin::{CYAN, GOLD, GREEN, INK, ORANGE, STEEL, TARGET};
use crate::app::ui::Item;
use crate::app::ui::hud::powerup_tile;
use crate::app::view::voyage::{draw_stop, goods_in_words, goods_sprite, stop_name};
use crate::app::view::{draw_ship, sprite_of};

const LARGEST_CHART: Vec2 = vec2(1_300.0, 760.0);
/// How many stops of one step there is room for.
const ROWS: f32 = 3.0;
const LARGEST_STOP: f32 = 40.0;
const LINE_HEIGHT: f32 = 16.0;
/// In a cell higher than this, a stop's promises are spelt out. In a lower one they are icons.
const ROOMY_CELL: f32 = 118.0;
/// A step takes at least this much of a chart that runs across, and of one that runs upward.
const LEAST_STEP: Vec2 = vec2(96.0, 68.0);
/// On a chart that runs across, the boss takes this much more room than a step.
const BOSS_ROOM: f32 = 0.6;
/// A boss's wings and spikes reach this many radii from its centre.
const BOSS_CLEARANCE: f32 = 1.4;
/// The dots of a lane are this far apart, and those from the ship move at this speed.
const DOT_SPACING: f32 = 11.0;
const DOT_SPEED: f32 = 14.0;

/// Draws the chart, and adds a button for each stop that can be flown to.
pub fn draw(canvas: &mut Canvas, voyage: &Voyage, offers: &mut Offers, body: Rect, time: f32) {
    let (ship_step, _) = voyage.journey().place();
    let sector = &voyage.def().sectors[voyage.map()[ship_step + 1].sector];
    draw_horizon(canvas, sector);

    let hazard_height = draw_hazard(canvas, sector, body);
    let (_, area) = body.split_top(hazard_height, 0.0);

    let chart = Chart::new(voyage, area, time);
    chart.draw_lanes(canvas);
    chart.draw_stops(canvas);
    chart.draw_gap(canvas);
    chart.draw_ship(canvas);
    chart.add_buttons(offers);
}

/// The sector's own planet, rising behind the bottom left corner.
fn draw_horizon(canvas: &mut Canvas, sector: &Sector) {
    let screen = canvas.screen();
    let [sea, land] = sector.colors.map(|color| color.0);
    let radius = 0.62 * screen.size().min_element();

    let at = screen.at(0.12, 1.0) + vec2(0.0, 0.7 * radius);
    canvas.faded(0.6, |canvas| {
        canvas.horizon(
            Planet {
                sea,
                land,
                is_giant: false,
            },
            at,
            radius,
        )
    });
}

/// Returns the height that it takes.
fn draw_hazard(canvas: &mut Canvas, sector: &Sector, body: Rect) -> f32 {
    let Some(hazard) = &sector.hazard else {
        return 0.0;
    };
    let style = Style::new(
        if body.height() > 500.0 { 16.0 } else { 13.0 },
        ORANGE.mix(INK, 0.3),
    )
    .shadowed();
    let lines = canvas.wrap(
        &tr!(
            "{name}: {text}",
            name = hazard.name,
            text = hazard.description
        ),
        body.width() - 8.0,
        style,
    );
    canvas.lines(&lines, body.min + vec2(4.0, -6.0), style);
    lines.len() as f32 * canvas.line_height(style) - 4.0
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

    /// How many steps a chart in `body` has room for.
    fn most_steps(body: Rect) -> usize {
        let grid = Self::new(body, 1);
        let room = grid.area.size() / LEAST_STEP;
        let steps = if grid.is_wide {
            room.x - BOSS_ROOM
        } else {
            room.y
        };
        (steps as usize).max(3)
    }

    /// In steps.
    fn length(&self) -> f32 {
        self.steps as f32 + if self.is_wide { BOSS_ROOM } else { 0.0 }
    }

    fn cell_size(&self) -> Vec2 {
        let cells = if self.is_wide {
            vec2(self.length(), ROWS)
        } else {
            vec2(ROWS, self.length())
        };
        self.area.size() / cells
    }

    fn is_roomy(&self) -> bool {
        self.cell_size().y > ROOMY_CELL
    }

    /// The room under a stop for its words.
    fn label_height(&self) -> f32 {
        LINE_HEIGHT * if self.is_roomy() { 3.0 } else { 1.0 }
    }

    fn stop_radius(&self) -> f32 {
        let cell = self.cell_size();
        ((cell.y - self.label_height()) / 2.8)
            .min(cell.x / 4.0)
            .min(LARGEST_STOP)
    }

    /// The way that the ship travels.
    fn ahead(&self) -> Vec2 {
        if self.is_wide { Vec2::X } else { Vec2::NEG_Y }
    }

    /// The centre of a stop, in a step that has this many `rows`.
    fn place(&self, step: usize, row: usize, rows: usize) -> Vec2 {
        let rows_from_middle = row as f32 - (rows - 1) as f32 / 2.0;
        let middle = if step + 1 == self.steps {
            (step as f32).midpoint(self.length())
        } else {
            step as f32 + 0.5
        };
        let along = middle / self.length();
        let aside = 0.5 + rows_from_middle / ROWS;

        let cell_centre = if self.is_wide {
            self.area.at(along, aside)
        } else {
            self.area.at(aside, 1.0 - along)
        };
        cell_centre - vec2(0.0, self.label_height() / 2.0)
    }
}

struct Chart<'a> {
    voyage: &'a Voyage,
    /// The stop that the ship is at.
    ship_step: usize,
    ship_row: usize,
    /// As many of the sector's steps as fit. The last is always its boss's.
    shown_steps: Vec<usize>,
    /// For each step of the map, the rows that the ship has been to or can still reach.
    open_rows: Vec<RangeInclusive<usize>>,
    grid: Grid,
    time: f32,
}

impl<'a> Chart<'a> {
    fn new(voyage: &'a Voyage, body: Rect, time: f32) -> Self {
        let map = voyage.map();
        let (ship_step, ship_row) = voyage.journey().place();

        let is_boss = |&step: &usize| map[step].stops[0].kind == StopKind::Boss;
        let last = (ship_step + 1..map.len())
            .find(is_boss)
            .unwrap_or(ship_step + 1);
        let sector_start = (0..=ship_step).rfind(is_boss).map_or(0, |step| step + 1);

        // A small screen drops the way that the ship has come, and then the far steps.
        let room = Grid::most_steps(body);
        let first = sector_start
            .max((last + 1).saturating_sub(room))
            .min(ship_step);
        let shown_steps: Vec<usize> = (first..last).take(room - 1).chain([last]).collect();

        Self {
            voyage,
            ship_step,
            ship_row,
            grid: Grid::new(body, shown_steps.len()),
            shown_steps,
            open_rows: open_rows(voyage),
            time,
        }
    }

    fn stops(&self, step: usize) -> &'a [Stop] {
        &self.voyage.map()[step].stops
    }

    fn place(&self, step: usize, row: usize) -> Vec2 {
        let column = self.shown_steps.partition_point(|shown| *shown < step);
        self.grid.place(column, row, self.stops(step).len())
    }

    fn is_open(&self, step: usize, row: usize) -> bool {
        self.open_rows[step].contains(&row)
    }

    fn draw_lanes(&self, canvas: &mut Canvas) {
        for &[step, next_shown] in self.shown_steps.array_windows() {
            if next_shown > step + 1 {
                continue;
            }
            for (row, stop) in self.stops(step).iter().enumerate() {
                for next_row in stop.lanes.clone() {
                    self.draw_lane(canvas, step, row, next_row);
                }
            }
        }
    }

    fn draw_lane(&self, canvas: &mut Canvas, step: usize, row: usize, next_row: usize) {
        let from = self.place(step, row);
        let to = self.place(step + 1, next_row);
        let is_open = self.is_open(step, row) && self.is_open(step + 1, next_row);

        if !is_open {
            self.draw_dots(canvas, [from, to], 0.0, STEEL.fade(0.12));
        } else if step < self.ship_step {
            canvas.soft_line(from, to, 9.0, GOLD.light(0.3));
            canvas.line(from, to, 2.2, GOLD.mix(INK, 0.3));
        } else if step == self.ship_step {
            canvas.soft_line(from, to, 10.0, CYAN.light(0.14));
            self.draw_dots(canvas, [from, to], self.time * DOT_SPEED, CYAN);
        } else {
            self.draw_dots(canvas, [from, to], 0.0, STEEL.fade(0.55));
        }
    }

    fn draw_dots(&self, canvas: &mut Canvas, [from, to]: [Vec2; 2], shift: f32, color: Color) {
        let clearance = self.grid.stop_radius();
        let mut along = clearance + shift % DOT_SPACING;

        while along < from.distance(to) - clearance {
            let dot = Rect::around(from.move_towards(to, along), Vec2::splat(3.4));
            canvas.rounded(dot, 1.7, color);
            along += DOT_SPACING;
        }
    }

    fn draw_stops(&self, canvas: &mut Canvas) {
        let pack = &self.voyage.setup().content.pack;

        for &step in &self.shown_steps {
            let is_ahead = step > self.ship_step;
            for (row, stop) in self.stops(step).iter().enumerate() {
                let at = self.place(step, row);
                let is_looming = stop.boss.is_some() && is_ahead;
                let radius =
                    self.grid.stop_radius() * if is_looming { self.boss_scale() } else { 1.0 };

                canvas.faded(if self.is_open(step, row) { 1.0 } else { 0.3 }, |canvas| {
                    draw_stop(canvas, pack, stop, at, radius, self.time);
                    if is_ahead {
                        self.draw_label(canvas, stop, at, radius);
                    }
                });
            }
        }
    }

    /// Says how many steps are left out before the boss.
    fn draw_gap(&self, canvas: &mut Canvas) {
        let [.., last_shown, boss_step] = self.shown_steps[..] else {
            return;
        };
        let hidden = boss_step - last_shown - 1;
        if hidden == 0 {
            return;
        }

        let radius = self.grid.stop_radius() * self.boss_scale();
        let offset = if self.grid.is_wide {
            vec2(0.0, -BOSS_CLEARANCE * radius - 10.0)
        } else {
            vec2(radius + 70.0, 0.0)
        };
        let style = Style::new(13.0, STEEL).centred().shadowed();
        canvas.text(
            &tr!("After {hidden} more", hidden),
            self.place(boss_step, 0) + offset,
            style,
        );
    }

    /// A boss has its step to itself, which on a wide screen leaves it room to loom.
    fn boss_scale(&self) -> f32 {
        if self.grid.is_wide { 1.6 } else { 1.1 }
    }

    /// The name of the family that a stop promises a card from, and its icon.
    fn family_of(&self, stop: &Stop) -> Option<(&str, &str)> {
        let family = &self.voyage.def().families[stop.family?];
        let icon = &self
            .voyage
            .setup()
            .content
            .pack
            .held_powerup(&family.cards[0])
            .icon;
        Some((&family.name, icon))
    }

    fn draw_label(&self, canvas: &mut Canvas, stop: &Stop, at: Vec2, radius: f32) {
        let cells = match (stop.boss.is_some(), self.grid.is_wide) {
            (false, _) => 1.0,
            (true, true) => 1.0 + BOSS_ROOM,
            (true, false) => ROWS,
        };
        let room = self.grid.cell_size().x * cells;
        let mut pen = at + vec2(0.0, clearance(stop) * radius + 9.0);
        let mut write = |canvas: &mut Canvas, text: &str, size: f32, color: Color| {
            if !text.is_empty() {
                canvas.text(
                    text,
                    pen,
                    Style::new(size, color)
                        .centred()
                        .fitted(room - 2.0)
                        .shadowed(),
                );
                pen.y += LINE_HEIGHT;
            }
        };

        let bosses = &self.voyage.setup().content.pack.bosses;
        let name = stop
            .boss
            .as_ref()
            .map_or(stop_name(stop.kind), |id| &bosses[id].name);
        let family = self.family_of(stop);

        if self.grid.is_roomy() {
            write(canvas, name, 16.0, INK);
            write(canvas, &goods_in_words(stop.reward), 13.0, GOLD);
            if let Some((family, _)) = family {
                write(canvas, &tr!("{family} card", family), 13.0, GREEN);
            }
        } else {
            write(canvas, name, 13.0, INK);
            if let Some(sprite) = goods_sprite(stop.reward) {
                canvas.sprite(sprite, at + vec2(-radius - 11.0, 0.5 * radius), 7.5);
            }
        }
        if let Some((_, icon)) = family {
            powerup_tile(
                canvas,
                icon,
                1,
                at + vec2(radius + 11.0, 0.5 * radius),
                10.0,
            );
        }
    }

    fn draw_ship(&self, canvas: &mut Canvas) {
        let radius = self.grid.stop_radius();
        let ahead = self.grid.ahead();
        let berth = self.place(self.ship_step, self.ship_row) + vec2(0.9, -0.8) * radius;
        let at = berth + ahead * 2.0 * (2.0 * self.time).sin();

        let sprite = sprite_of(self.voyage.level().player());
        draw_ship(
            canvas,
            sprite,
            at,
            (0.5 * radius).max(12.0),
            degrees_from_up(ahead),
            0.0,
            self.time,
        );
    }

    /// One for each open stop of the next step, over the stop and its label.
    fn add_buttons(&self, offers: &mut Offers) {
        let step = self.ship_step + 1;
        let label_height = self.grid.label_height();

        for row in self.open_rows[step].clone() {
            let stop = &self.stops(step)[row];
            let scale = if stop.boss.is_some() {
                self.boss_scale()
            } else {
                1.0
            };
            let height = 2.8 * self.grid.stop_radius() * scale + label_height;
            let size = vec2(self.grid.cell_size().x.min(160.0 * scale) - 2.0, height)
                .max(Vec2::splat(TARGET));
            let area = Rect::around(self.place(step, row) + vec2(0.0, label_height / 2.0), size);

            let mut hint = goods_in_words(stop.reward);
            if let Some((family, _)) = self.family_of(stop) {
                hint = listed([hint, tr!("{family} card", family)]);
            }
            offers.add(&Choice::Lane(row), |pressed| Item {
                bare: true,
                hint: Some(hint),
                ..Item::new(pressed, area, stop_name(stop.kind))
            });
        }
    }
}

/// How many radii under a stop its words start.
fn clearance(stop: &Stop) -> f32 {
    if stop.boss.is_some() {
        BOSS_CLEARANCE
    } else {
        1.2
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
