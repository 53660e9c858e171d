//! The logbook's page of figures.

use pegnova::content::logbook::Total;
use pegnova::language::{grouped, tr};
use pegnova::math::vec2;
use pegnova::run::Daily;
use pegnova::save::Save;

use crate::app::gfx::{Canvas, Style};
use crate::app::skin::{GOLD, INK, PANEL, WIDGET_CORNER};
use crate::app::ui::Page;

const LABELS: [(Total, &str); 18] = [
    (Total::BoardsWon, "Boards won"),
    (Total::Shots, "Shots"),
    (Total::Pegs, "Pegs lit"),
    (Total::Stars, "Stars lit"),
    (Total::BestShot, "Most in a shot"),
    (Total::Tricks, "Trick shots"),
    (Total::Catches, "Catches"),
    (Total::DuelsWon, "Duels won"),
    (Total::StagesWon, "Stages won"),
    (Total::FlawlessStages, "Without a hit"),
    (Total::Kills, "Kills"),
    (Total::Grazes, "Grazes"),
    (Total::Medals, "Medals"),
    (Total::BestChain, "Longest chain"),
    (Total::Secrets, "Secrets"),
    (Total::VoyagesWon, "Voyages won"),
    (Total::Stops, "Voyage stops"),
    (Total::RacesWon, "Ghosts beaten"),
];
/// The least and the most height of a row.
const ROW_HEIGHTS: [f32; 2] = [34.0, 48.0];

pub fn draw<T>(canvas: &mut Canvas, page: &Page<T>, save: &Save, today: Daily) {
    let rows = rows(save, today);

    for ((label, figure), area) in rows.iter().zip(page.cells(rows.len(), ROW_HEIGHTS)) {
        canvas.rounded(area, WIDGET_CORNER, PANEL.fade(0.9));
        let size = if area.width() > 260.0 { 18.0 } else { 12.0 };
        let margin = vec2(0.7 * size, 0.0);

        let style = Style::new(size, GOLD);
        let width = canvas.text_width(figure, style);
        canvas.text(figure, area.at(1.0, 0.5) - margin - vec2(width, 0.0), style);

        let room = area.width() - width - 3.0 * margin.x;
        canvas.text(
            label,
            area.at(0.0, 0.5) + margin,
            Style::new(size, INK).fitted(room),
        );
    }
}

fn rows(save: &Save, today: Daily) -> Vec<(&'static str, String)> {
    let minutes = save.logbook.total(Total::Seconds) / 60;
    let time = tr!(
        "{hours} h {minutes} min",
        hours = minutes / 60,
        minutes = minutes % 60
    );

    let mut rows = vec![("Time", time)];
    rows.extend(LABELS.map(|(total, label)| (label, grouped(save.logbook.total(total)))));
    rows.push(("Daily streak", grouped(save.progress.streak(today))));
    rows.push(("Longest streak", grouped(save.progress.longest_streak())));
    rows
}
