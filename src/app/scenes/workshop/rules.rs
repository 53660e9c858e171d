//! The editors that are only forms: rules, in four tabs beside a level to try them on, and a voyage.

use pegnova::content::{Error, Level, Library};
use pegnova::math::vec2;
use pegnova::replay::Recording;
use pegnova::run::RunChoices;

use super::editor::Editor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{self, CAPTION, MUTED};
use crate::app::ui::{Look, Ui};
use crate::app::view::thumbnail::Thumbnail;

/// Each tab, with the sections of the file that it shows. Any other key is shown beside them.
const TABS: [(&str, &[&str]); 4] = [
    ("Scoring", &["/scoring"]),
    ("Lives", &["/lives", "/ship"]),
    ("Items", &["/items"]),
    ("Gauge", &["/gauge"]),
];

pub struct RulesEditor {
    tab: usize,
    forms: [FormView; 4],
    others: FormView,
    /// The id of the level to try them on.
    level: String,
    thumbnail: Option<Thumbnail>,
}

/// The id and name of every stage, and then of every board.
fn levels(library: &Library) -> Vec<(String, String)> {
    let all = library
        .level_ids()
        .filter_map(|id| Some((id, library.level(id).ok()?)));
    let mut all: Vec<_> = all
        .filter(|(_, level)| !matches!(level, Level::Voyage(_)))
        .collect();
    all.sort_by_key(|(id, level)| (matches!(level, Level::Board(_)), id.starts_with("my-")));
    all.into_iter()
        .map(|(id, level)| (id.into(), level.name().into()))
        .collect()
}

impl RulesEditor {
    pub fn new(library: &Library) -> Self {
        Self {
            tab: 0,
            forms: TABS.map(|(_, sections)| {
                FormView::opened().keeping(move |pointer| is_within(pointer, sections))
            }),
            others: FormView::default().keeping(|pointer| {
                TABS.iter()
                    .all(|(_, sections)| !is_within(pointer, sections))
            }),
            level: levels(library).swap_remove(0).0,
            thumbnail: None,
        }
    }

    fn side(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        skin::panel(&mut ui.frontend.canvas, area);
        let (names, rest) = area.inset(8.0).split_top(58.0, 8.0);
        self.others.run(ui, open, &[String::new()], names);
        let (caption, rest) = rest.split_top(22.0, 2.0);
        ui.frontend.canvas.text(
            "TRY THEM ON",
            caption.at(0.0, 0.5) + vec2(4.0, 0.0),
            CAPTION,
        );
        let (menu, rest) = rest.split_top(28.0, 8.0);
        let all = levels(&open.library);
        let name = all
            .iter()
            .find(|(id, _)| *id == self.level)
            .map(|(_, name)| name.clone())
            .unwrap_or_default();
        if let Some(level) = ui.menu("Try on", menu, &name, || all) {
            (self.level, self.thumbnail) = (level, None);
        }
        let (canvas, library) = (&mut ui.frontend.canvas, &open.library);
        if self.thumbnail.is_none() {
            self.thumbnail = Thumbnail::of(canvas, library, &self.level);
        }
        let (picture, rest) = rest.split_top((rest.height() - 76.0).clamp(40.0, rest.width()), 8.0);
        self.thumbnail
            .iter()
            .for_each(|thumbnail| thumbnail.draw(canvas, library.pack(), picture));
        let style = Style::new(13.0, MUTED);
        let advice = "Test plays it under these rules. To keep them in a level of yours, choose them in its settings.";
        canvas.lines(
            &canvas.wrap(advice, rest.width() - 8.0, style),
            rest.min + vec2(4.0, 0.0),
            style,
        );
    }
}

fn is_within(pointer: &str, sections: &[&str]) -> bool {
    sections
        .iter()
        .any(|section| format!("{pointer}/").starts_with(&format!("{section}/")))
}

impl Editor for RulesEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let (main, side) = area.split_right((area.width() * 0.24).clamp(190.0, 300.0), 6.0);
        let (tabs, body) = main.split_top(32.0, 6.0);
        skin::panel(&mut ui.frontend.canvas, body);
        self.forms[self.tab].run(ui, open, &[String::new()], body.inset(8.0));
        for (index, (name, _)) in TABS.into_iter().enumerate() {
            if ui.button(
                name,
                tabs.column(index, TABS.len(), 4.0),
                Look::lit(index == self.tab),
                "",
            ) {
                self.tab = index;
            }
        }
        self.side(ui, open, side);
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Recording, Error> {
        RunChoices {
            preset: Some(id.into()),
            ..RunChoices::default()
        }
        .setup(library, &self.level, 0)
        .map(Recording::new)
    }
}

#[derive(Default)]
pub struct VoyageEditor(FormView);

impl Editor for VoyageEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        skin::panel(&mut ui.frontend.canvas, area);
        self.0.run(ui, open, &[String::new()], area.inset(8.0));
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Recording, Error> {
        RunChoices::default()
            .setup(library, id, 0)
            .map(Recording::new)
    }
}
