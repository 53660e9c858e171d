//! The rules editor: four tabs of forms, beside a level to try them on.

use pegnova::content::{DRAFT_PREFIX, Error, Level, Library};
use pegnova::editor::{Rehearsal, Review};
use pegnova::math::{Vec2, vec2};
use pegnova::run::RunChoices;

use super::editor::Editor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::panes;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, MUTED};
use crate::app::ui::{Look, Ui};
use crate::app::view::thumbnail::Thumbnails;

/// The space between a panel's edge and what is in it.
const PADDING: f32 = 8.0;
/// This lines text up with the labels of a form.
const TEXT_INDENT: Vec2 = vec2(4.0, 0.0);
const ADVICE_HEIGHT: f32 = 76.0;
const ADVICE: &str = "Test plays it under these rules. \
                      To keep them in a level of yours, choose them in its settings.";

const TEST_SEED: u64 = 0;

struct Tab {
    name: &'static str,
    /// The pointers of the sections of the file that it shows.
    sections: &'static [&'static str],
}

impl Tab {
    const fn new(name: &'static str, sections: &'static [&'static str]) -> Self {
        Self { name, sections }
    }

    fn shows(&self, pointer: &str) -> bool {
        let is_within = |section| format!("{pointer}/").starts_with(&format!("{section}/"));
        self.sections.iter().any(is_within)
    }
}

const TABS: [Tab; 4] = [
    Tab::new("Scoring", &["/scoring"]),
    Tab::new("Lives", &["/lives", "/ship"]),
    Tab::new("Items", &["/items"]),
    Tab::new("Gauge", &["/gauge"]),
];

/// The panel beside the tabs, from the top down.
struct SideLayout {
    other_keys: Rect,
    caption: Rect,
    level_menu: Rect,
    thumbnail: Rect,
    advice: Rect,
}

impl SideLayout {
    fn new(panel: Rect, row_height: f32) -> Self {
        let (other_keys, rest) = panel
            .inset(PADDING)
            .split_top(2.0 * row_height + 7.0, PADDING);
        let (caption, rest) = rest.split_top(22.0, 2.0);
        let (level_menu, rest) = rest.split_top(row_height, PADDING);

        let thumbnail_height = (rest.height() - ADVICE_HEIGHT).min(rest.width()).max(40.0);
        let (thumbnail, advice) = rest.split_top(thumbnail_height, PADDING);
        Self {
            other_keys,
            caption,
            level_menu,
            thumbnail,
            advice,
        }
    }
}

pub struct RulesEditor {
    tab: usize,
    tab_forms: [FormView; TABS.len()],
    /// The form of every key that no tab shows.
    other_keys: FormView,
    /// The id of the level to try them on.
    level: String,
    thumbnails: Thumbnails,
    /// A small screen shows the side panel in place of the tabs.
    shows_side: bool,
}

impl Editor for RulesEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        if !ui.is_compact {
            let side_width = (area.width() * 0.24).clamp(190.0, 300.0);
            let (main, side) = area.split_right(side_width, 6.0);
            self.run_main(ui, open, main);
            return self.run_side(ui, open, side);
        }

        let area = panes::run(
            ui,
            &[(false, "Rules"), (true, "Try")],
            &mut self.shows_side,
            area,
        );
        if self.shows_side {
            self.run_side(ui, open, area);
        } else {
            self.run_main(ui, open, area);
        }
    }

    fn reveal(&mut self, _: &mut OpenDraft, pointer: &str) {
        let tab = TABS.iter().position(|tab| tab.shows(pointer));
        self.shows_side = tab.is_none();
        self.tab = tab.unwrap_or(self.tab);
        self.tab_forms[self.tab].reveal(pointer);
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Rehearsal, Error> {
        let choices = RunChoices {
            preset: Some(id.into()),
            ..RunChoices::default()
        };
        let setup = choices.setup(library, &self.level, TEST_SEED)?;
        Ok(Rehearsal::new(&setup, 0))
    }
}

impl RulesEditor {
    pub fn new(library: &Library) -> Self {
        let form_of = |tab: Tab| FormView::opened().keeping(move |pointer| tab.shows(pointer));
        let is_on_no_tab = |pointer: &str| !TABS.iter().any(|tab| tab.shows(pointer));
        let (first_level, _name) = levels_to_try(library).swap_remove(0);

        Self {
            tab: 0,
            tab_forms: TABS.map(form_of),
            other_keys: FormView::default().keeping(is_on_no_tab),
            level: first_level,
            thumbnails: Thumbnails::default(),
            shows_side: false,
        }
    }

    fn run_main(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let (tabs, body) = area.split_top(ui.target(32.0), 6.0);
        run_form_panel(ui, open, &mut self.tab_forms[self.tab], body);
        self.run_tabs(ui, &open.review, tabs);
    }

    fn run_tabs(&mut self, ui: &mut Ui, review: &Review, row: Rect) {
        for (index, tab) in TABS.iter().enumerate() {
            let area = row.column(index, TABS.len(), 4.0);
            if ui.button(tab.name, area, Look::lit(index == self.tab), "") {
                self.tab = index;
            }

            if tab.sections.iter().any(|section| review.faults(section)) {
                ui.mark_faulty(tab.name, area);
            }
        }
    }

    fn run_side(&mut self, ui: &mut Ui, open: &mut OpenDraft, panel: Rect) {
        let layout = SideLayout::new(panel, ui.target(28.0));
        skin::panel(&mut ui.frontend.canvas, panel);
        self.other_keys.run_on_whole(ui, open, layout.other_keys);

        let caption_at = layout.caption.at(0.0, 0.5) + TEXT_INDENT;
        ui.frontend.canvas.text("TRY THEM ON", caption_at, CAPTION);
        self.run_level_menu(ui, &open.library, layout.level_menu);

        let canvas = &mut ui.frontend.canvas;
        self.draw_thumbnail(canvas, &open.library, layout.thumbnail);
        draw_advice(canvas, layout.advice);
    }

    fn run_level_menu(&mut self, ui: &mut Ui, library: &Library, area: Rect) {
        let levels = levels_to_try(library);
        let name = levels
            .iter()
            .find(|(id, _)| *id == self.level)
            .map(|(_, name)| name.clone())
            .unwrap_or_default();

        if let Some(level) = ui.dropdown("Try on", area, &name, || levels) {
            self.level = level;
        }
    }

    fn draw_thumbnail(&mut self, canvas: &mut Canvas, library: &Library, area: Rect) {
        self.thumbnails.develop(canvas, library, [&self.level]);
        if let Some(thumbnail) = self.thumbnails.get(&self.level) {
            thumbnail.draw(canvas, area);
        }
    }
}

/// The id and name of every stage, and then of every board. Among each, drafts come last. The levels of
/// a project come before all those.
fn levels_to_try(library: &Library) -> Vec<(String, String)> {
    let mut levels: Vec<(&str, &Level)> = library
        .level_ids()
        .filter_map(|id| Some((id, library.level(id).ok()?)))
        .filter(|(_, level)| !matches!(level, Level::Voyage(_)))
        .collect();

    levels.sort_by_key(|(id, level)| {
        let is_board = matches!(level, Level::Board(_));
        let is_draft = id.starts_with(DRAFT_PREFIX);
        let is_built_in = Library::stock().has_level(id);
        (is_built_in || is_draft, is_board, is_draft)
    });
    levels
        .into_iter()
        .map(|(id, level)| (id.into(), level.name().into()))
        .collect()
}

fn draw_advice(canvas: &mut Canvas, area: Rect) {
    let style = Style::new(13.0, MUTED);
    let lines = canvas.wrap(ADVICE, area.width() - 2.0 * TEXT_INDENT.x, style);
    if canvas.line_height(style) * lines.len() as f32 <= area.height() {
        canvas.lines(&lines, area.min + TEXT_INDENT, style);
    }
}

fn run_form_panel(ui: &mut Ui, open: &mut OpenDraft, form: &mut FormView, area: Rect) {
    skin::panel(&mut ui.frontend.canvas, area);
    form.run_on_whole(ui, open, area.inset(PADDING));
}
