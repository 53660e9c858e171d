//! One level's card: its thumbnail, what has been won on it, and its name.

use pegnova::content::Level;
use pegnova::editor::{Catalog, Draft};
use pegnova::language::{grouped, tr};
use pegnova::math::{Vec2, vec2};
use pegnova::run::{Best, Progress, Record, Run};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CORNER, CYAN, INK, MUTED, NIGHT, PANEL, RED};
use crate::app::view::hud::describe_best;
use crate::app::view::thumbnail::Thumbnail;
use crate::app::view::{draw_awards, trophy_sprite};

const MARGIN: f32 = 6.0;
/// A card taller than this has a larger name, and its best score under that.
const TALL_HEIGHT: f32 = 170.0;

pub struct Card<'a> {
    pub id: &'a str,
    /// Its place in the campaign, from 1.
    pub number: usize,
    pub is_open: bool,
    /// None until it has been made.
    pub thumbnail: Option<&'a Thumbnail>,
    /// A saved run that waits at this level.
    pub run: Option<&'a Run>,
    pub area: Rect,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, catalog: &Catalog, progress: &Progress, note: &str) {
        let level = catalog.library().level(self.id).ok();
        let record = progress.record(&catalog.record_id(self.id));

        canvas.rounded(self.area, CORNER, PANEL.fade(0.94));
        if let Some(thumbnail) = self.thumbnail {
            thumbnail.draw(canvas, self.thumbnail_area());
        }
        if self.is_open {
            self.draw_winnings(canvas, level, record);
        } else {
            self.draw_lock(canvas);
        }

        if self.is_tall() {
            let style = Style::new(13.0, MUTED).fitted(self.area.width() - 28.0);
            canvas.text(note, self.name_start() + vec2(0.0, 21.0), style);
        }
        if level.is_none() {
            let area = self.thumbnail_area();
            let style = Style::new(14.0, RED.mix(INK, 0.3))
                .centred()
                .fitted(area.width());
            canvas.text("Needs mending", area.centre(), style);
        }

        let name = level
            .map(Level::name)
            .or(catalog.drafts.get(self.id).map(Draft::name));
        self.draw_name(canvas, name.unwrap_or_default());
    }

    /// One line on how the player stands with it.
    pub fn note(&self, catalog: &Catalog, progress: &Progress) -> String {
        if catalog.fault(self.id).is_some() {
            return "Uses a faulty draft".into();
        }
        if let Some(run) = self.run {
            return tr!(
                "Your run is here, on {score}",
                score = grouped(run.total_so_far())
            );
        }

        let record_id = catalog.record_id(self.id);
        if let Some(record) = progress.record(&record_id)
            && let Some(best) = record.highest()
        {
            let revision = catalog.library().level(self.id).map_or(0, Level::revision);
            return describe_record(best, record, revision);
        }
        let earlier = progress
            .versions_of(self.id)
            .filter_map(|(_, record)| record.highest());
        match earlier.max_by_key(|best| best.score) {
            Some(best) => tr!("Earlier version: {score}", score = grouped(best.score)),
            None if progress.is_won(&record_id) => "Won".into(),
            None if self.is_open => "Not yet won".into(),
            None => "Locked".into(),
        }
    }

    fn is_tall(&self) -> bool {
        self.area.height() > TALL_HEIGHT
    }

    fn thumbnail_area(&self) -> Rect {
        let words_height = if self.is_tall() { 54.0 } else { 25.0 };
        Rect {
            min: self.area.min + MARGIN,
            max: self.area.max - vec2(MARGIN, words_height),
        }
    }

    /// Where the line with the number and the name starts.
    fn name_start(&self) -> Vec2 {
        let corner = vec2(self.area.min.x, self.thumbnail_area().max.y);
        if self.is_tall() {
            corner + vec2(14.0, 18.0)
        } else {
            corner + vec2(8.0, 12.0)
        }
    }

    fn draw_lock(&self, canvas: &mut Canvas) {
        let area = self.thumbnail_area();
        let radius = (area.height() * 0.16).min(20.0);
        canvas.fill(area, NIGHT.fade(0.55));
        canvas.sprite(sprites::LOCK, area.centre(), radius);
    }

    /// A board with a par shows its three awards, a level with grades its trophy, and any other
    /// a medal once it is won.
    fn draw_winnings(&self, canvas: &mut Canvas, level: Option<&Level>, record: Option<&Record>) {
        let corner = self.thumbnail_area().at(1.0, 0.0);
        let has_par = matches!(level, Some(Level::Board(def)) if def.par.is_some());

        if let Some(trophy) = record.and_then(|record| record.trophy) {
            canvas.sprite(trophy_sprite(trophy), corner + vec2(-17.0, 17.0), 13.0);
        } else if has_par {
            let earned = match record {
                Some(record) => [record.won, record.beat_par, record.swept],
                None => [false; 3],
            };
            draw_awards(canvas, corner + vec2(-32.0, 13.0), 8.5, earned);
        } else if record.is_some_and(|record| record.won) {
            canvas.sprite(sprites::MEDAL, corner + vec2(-15.0, 15.0), 10.0);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, name: &str) {
        let size = if self.is_tall() { 18.0 } else { 13.0 };
        let number_style = Style::new(size, if self.is_open { CYAN } else { MUTED });
        let name_style = Style::new(size, if self.is_open { INK } else { MUTED });

        let mut pen = self.name_start();
        let number_width = canvas.text(&self.number.to_string(), pen, number_style);
        pen.x += number_width + size * 0.45;

        let room = self.area.max.x - pen.x - MARGIN;
        canvas.text(name, pen, name_style.fitted(room));
    }
}

/// The best on this `revision` of a level, and the best on any earlier one.
fn describe_record(best: &Best, record: &Record, revision: u32) -> String {
    let earlier = record
        .bests()
        .iter()
        .filter(|other| other.revision < revision);
    match earlier.map(|other| other.score).max() {
        Some(score) if best.revision < revision => {
            tr!("Earlier version: {score}", score = grouped(score))
        }
        Some(score) => tr!(
            "{best} · earlier {score}",
            best = describe_bests(best, record),
            score = grouped(score)
        ),
        None => describe_bests(best, record),
    }
}

/// The best score, and beside it any that was higher but slowed or continued.
fn describe_bests(best: &Best, record: &Record) -> String {
    let rivals = record
        .bests()
        .iter()
        .filter(|other| other.revision == best.revision);
    match rivals.max_by_key(|other| other.score) {
        Some(marked) if marked.score > best.score => {
            let mark = if marked.slowed {
                tr("slowed")
            } else {
                tr("continued")
            };
            format!("{} · {} {mark}", describe_best(best), grouped(marked.score))
        }
        _ => describe_best(best),
    }
}
