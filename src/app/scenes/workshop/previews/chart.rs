//! A voyage's whole map, as one seed lays it out.

use pegnova::editor::Trial;
use pegnova::math::{Vec2, vec2};
use pegnova::run::RunChoices;
use pegnova::sim::Game;
use pegnova::sim::voyage::{MapColumn, Voyage};

use super::preview::{GAP, Preview};
use crate::app::gfx::{Canvas, Rect, Transform};
use crate::app::scenes::workshop::open_draft::OpenDraft;
use crate::app::skin::{CAPTION, NIGHT, STEEL};
use crate::app::ui::{Look, Ui};
use crate::app::view::sky;
use crate::app::view::voyage::{draw_stop, stop_name};

const LARGEST_STOP: f32 = 22.0;
const TALLEST_SECTOR: f32 = 300.0;

#[derive(Default)]
pub struct ChartPreview {
    game: Option<Game>,
    /// The review and the seed that it is of.
    subject: Option<(u64, u64)>,
}

impl Preview for ChartPreview {
    fn help(&self) -> &'static str {
        "Each run draws its map from the steps of the sectors. Test flies this one."
    }

    fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, trial: &mut Trial, area: Rect) {
        let (bar, area) = area.split_top(ui.target(28.0), GAP);
        let (button, _) = bar.split_left(140.0, 0.0);
        if ui.button(
            "Another map",
            button,
            Look::Plain,
            "Lay it out on another seed.",
        ) {
            trial.seed += 1;
        }

        let subject = Some((open.reviews, trial.seed));
        if self.subject != subject
            && let Ok(library) = &open.review.library
            && let Ok(setup) = RunChoices::default().setup(library, &open.id, trial.seed)
        {
            self.game = Some(Game::new(&setup));
        }
        self.subject = subject;

        let Some(voyage) = self.game.as_ref().and_then(Game::voyage) else {
            return;
        };
        let count = voyage.def().sectors.len();
        let (area, _) = area.split_top(area.height().min(TALLEST_SECTOR * count as f32), 0.0);
        for sector in 0..count {
            run_sector(ui, voyage, sector, area.row(sector, count, GAP));
        }
    }
}

fn run_sector(ui: &mut Ui, voyage: &Voyage, index: usize, area: Rect) {
    let pack = &voyage.setup().content.pack;
    let sector = &voyage.def().sectors[index];
    let columns: Vec<&MapColumn> = voyage
        .map()
        .iter()
        .filter(|it| it.sector == index && it.lap == 0)
        .collect();

    let canvas = &mut ui.frontend.canvas;
    canvas.within(area, Transform::IDENTITY, |canvas| {
        sky::draw(canvas, pack, &sector.backdrop, area, Vec2::ZERO, 0.0)
    });
    canvas.fill(area, NIGHT.fade(0.35));
    canvas.text(
        &sector.name.to_uppercase(),
        area.min + vec2(10.0, 14.0),
        CAPTION,
    );

    let (_, chart) = area.split_top(18.0, 0.0);
    let place = |step: usize, row: usize| {
        let across = (step as f32 + 0.5) / columns.len() as f32;
        chart.at(
            across,
            (row as f32 + 0.5) / columns[step].stops.len() as f32,
        )
    };
    draw_lanes(canvas, &columns, place);

    let radius = (chart.height() / 8.0)
        .min(chart.width() / columns.len() as f32 / 3.0)
        .min(LARGEST_STOP);
    for (step, column) in columns.iter().enumerate() {
        for (row, stop) in column.stops.iter().enumerate() {
            let at = place(step, row);
            draw_stop(&mut ui.frontend.canvas, pack, stop, at, radius, 0.0);
            ui.explain(
                Rect::around(at, Vec2::splat(2.0 * radius)),
                stop_name(stop.kind),
            );
        }
    }
}

fn draw_lanes(canvas: &mut Canvas, columns: &[&MapColumn], place: impl Fn(usize, usize) -> Vec2) {
    for (step, [column, next]) in columns.array_windows().enumerate() {
        for (row, stop) in column.stops.iter().enumerate() {
            for lane in stop.lanes.clone().filter(|lane| *lane < next.stops.len()) {
                canvas.line(
                    place(step, row),
                    place(step + 1, lane),
                    1.2,
                    STEEL.fade(0.35),
                );
            }
        }
    }
}
