//! The star map of the sector ahead, with each stop's kind and reward.

use pegnova::math::{Vec2, degrees_from_up, vec2};
use pegnova::sim::voyage::{Stop, Voyage};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CYAN, GOLD, INK, NIGHT, STEEL};
use crate::app::ui::{Item, OnPage};
use crate::app::view::draw_ship;
use crate::app::view::voyage::{draw_stop, goods_in_words, stop_name};

/// The room under a stop for its two lines.
const LABEL_HEIGHT: f32 = 32.0;

/// Where each stop goes: left to right on a wide screen, and upward on a tall one.
struct Grid {
    body: Rect,
    steps: usize,
    across: bool,
}

impl Grid {
    fn cell_size(&self) -> Vec2 {
        self.body.size()
            / if self.across {
                vec2(self.steps as f32, 3.0)
            } else {
                vec2(3.0, self.steps as f32)
            }
    }

    fn radius(&self) -> f32 {
        ((self.cell_size().y - LABEL_HEIGHT - 12.0) / 2.0).min(32.0)
    }

    fn place(&self, step: usize, row: usize, rows: usize) -> Vec2 {
        let (along, aside) = (
            (step as f32 + 0.5) / self.steps as f32,
            0.5 + (row as f32 - (rows - 1) as f32 / 2.0) / 3.0,
        );
        let centre = if self.across {
            self.body.at(along, aside)
        } else {
            self.body.at(aside, 1.0 - along)
        };
        centre - vec2(0.0, LABEL_HEIGHT / 2.0)
    }
}

pub fn draw(canvas: &mut Canvas, voyage: &Voyage, body: Rect, time: f32) -> Vec<Item<OnPage<u8>>> {
    let (map, journey, pack) = (voyage.map(), voyage.journey(), &voyage.setup().content.pack);
    let (here, row_here) = journey.place();
    let in_sector = |step: &usize| map[*step].sector == map[here + 1].sector;
    let shown: Vec<usize> = (0..map.len())
        .filter(|step| *step == here || in_sector(step))
        .collect();
    let body = Rect::around(body.centre(), body.size().min(vec2(1_100.0, 700.0)));
    let grid = Grid {
        body,
        steps: shown.len(),
        across: body.width() > body.height(),
    };
    let (radius, place) = (grid.radius(), |step: usize, row| {
        grid.place(step - shown[0], row, map[step].stops.len())
    });

    // The rows of each step that the ship has been to, or can still reach.
    let mut open: Vec<_> = journey
        .route
        .iter()
        .map(|visit| visit.row..=visit.row)
        .collect();
    for step in &map[here..map.len() - 1] {
        let rows = &step.stops[open[open.len() - 1].clone()];
        open.push(*rows[0].lanes.start()..=*rows[rows.len() - 1].lanes.end());
    }
    let stops = |step: usize| {
        map[step]
            .stops
            .iter()
            .enumerate()
            .map(move |(row, stop)| (step, row, stop))
    };
    for (step, row, stop) in shown[..shown.len() - 1].iter().copied().flat_map(stops) {
        for next in stop.lanes.clone() {
            let (width, color) = match open[step].contains(&row) && open[step + 1].contains(&next) {
                true if step < here => (3.0, GOLD),
                true if step == here => (3.0, CYAN.fade(0.8 + 0.2 * (time * 4.0).sin())),
                true => (1.6, STEEL.fade(0.55)),
                false => (1.2, STEEL.fade(0.14)),
            };
            canvas.line(place(step, row), place(step + 1, next), width, color);
        }
    }

    let mut items = Vec::new();
    for (step, row, stop) in shown.iter().copied().flat_map(stops) {
        let at = place(step, row);
        canvas.ring(at, radius / 2.0, radius, NIGHT);
        canvas.faded(
            if open[step].contains(&row) { 1.0 } else { 0.3 },
            |canvas| {
                draw_stop(canvas, pack, stop, at, radius);
                draw_label(
                    canvas,
                    voyage,
                    stop,
                    at + vec2(0.0, radius),
                    grid.cell_size().x - 6.0,
                    step > here,
                );
            },
        );
        if step == here + 1 && open[step].contains(&row) {
            let size = vec2(
                (grid.cell_size().x - 6.0).min(150.0),
                2.0 * radius + LABEL_HEIGHT + 8.0,
            );
            let (choice, area) = (
                (row - open[step].start()) as u8,
                Rect::around(at + vec2(0.0, LABEL_HEIGHT / 2.0), size),
            );
            let hint = Some(goods_in_words(stop.reward));
            items.push(Item {
                bare: true,
                hint,
                ..Item::new(OnPage::Own(choice), area, stop_name(stop.kind))
            });
        }
    }
    let (at, ahead) = (
        place(here, row_here),
        if grid.across { Vec2::X } else { Vec2::NEG_Y },
    );
    canvas.ring(at, radius * 0.42, radius * 0.84, NIGHT);
    draw_ship(
        canvas,
        at + ahead * 2.0 * (time * 2.0).sin(),
        radius * 0.52,
        degrees_from_up(ahead),
        0.0,
        time,
    );
    items
}

fn draw_label(
    canvas: &mut Canvas,
    voyage: &Voyage,
    stop: &Stop,
    top: Vec2,
    width: f32,
    with_reward: bool,
) {
    let boss = stop
        .boss
        .as_ref()
        .map(|id| voyage.setup().content.pack.bosses[id].name.clone());
    let second = boss
        .or(with_reward.then(|| goods_in_words(stop.reward)))
        .unwrap_or_default();
    // A plate keeps the lanes from running through the words.
    let widest =
        [stop_name(stop.kind), &second].map(|line| canvas.text_width(line, Style::new(14.0, INK)));
    let size = vec2(
        (widest[0].max(widest[1]) + 10.0).min(width),
        if second.is_empty() { 17.0 } else { 32.0 },
    );
    canvas.rounded(
        Rect::around(top + vec2(0.0, 2.5 + size.y / 2.0), size),
        6.0,
        NIGHT.fade(0.9),
    );
    canvas.text(
        stop_name(stop.kind),
        top + vec2(0.0, 11.0),
        Style::new(14.0, INK).centred().fitted(width).shadowed(),
    );
    canvas.text(
        &second,
        top + vec2(0.0, 26.0),
        Style::new(13.0, GOLD).centred().fitted(width).shadowed(),
    );
}
