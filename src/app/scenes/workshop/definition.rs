//! The editor of a voyage or of any one definition: its form, beside a live preview.

use pegnova::content::{Error, Library, Section};
use pegnova::editor::{Draft, Kind, Rehearsal, Trial, showcase};
use pegnova::run::RunChoices;

use super::editor::Editor;
use super::form::FormView;
use super::open_draft::{Home, OpenDraft};
use super::panes;
use super::previews::{self, Preview};
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{self, INK};
use crate::app::ui::Ui;

const GAP: f32 = 6.0;
/// A form of definitions nests deeper than a level's, and has this much more room where it can.
const EXTRA_FORM_SHARE: f32 = 0.08;

/// The parts that a small screen shows one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Form,
    Preview,
}

const PANES: [(Pane, &str); 2] = [(Pane::Form, "Details"), (Pane::Preview, "Preview")];

pub struct DefinitionEditor {
    kind: Kind,
    form: FormView,
    preview: Box<dyn Preview>,
    trial: Trial,
    pane: Pane,
}

impl DefinitionEditor {
    pub fn new(draft: &Draft) -> Self {
        let kind = draft.kind;
        let is_long = [
            Section::Level,
            Section::Boss,
            Section::Sprite,
            Section::Track,
        ]
        .contains(&kind.section());
        let mut form = if is_long {
            FormView::default()
        } else {
            FormView::opened()
        };
        if kind.section() == Section::Sprite {
            form.reveal(&format!("{}/layers", draft.body()));
        }

        // The entry over the form gives a definition its name and its id together.
        let is_own_name = move |pointer: &str| {
            kind.is_pack() && pointer.matches('/').count() == 3 && pointer.ends_with("/name")
        };

        Self {
            kind,
            form: form
                .keeping(move |pointer| !is_own_name(pointer) && !is_unused_on_boss(kind, pointer)),
            preview: previews::of(kind),
            trial: Trial::default(),
            pane: Pane::Form,
        }
    }

    fn run_form(&mut self, ui: &mut Ui, open: &mut OpenDraft, panel: Rect) {
        skin::panel(&mut ui.frontend.canvas, panel);
        let mut area = panel.inset(7.0);

        // A game's id names its players' saves, and so stays.
        if matches!(open.home, Home::Project(_))
            && self.kind.is_pack()
            && self.kind.section() != Section::Edition
        {
            let (row, rest) = area.split_top(ui.target(25.0), 4.0);
            let (label, entry) = row.split_left(56.0, 0.0);
            ui.frontend
                .canvas
                .text("Name", label.at(0.07, 0.5), Style::new(13.0, INK));
            ui.explain(row, "Every use of it follows a new name.");
            open.new_name = ui.entry("Name", entry, &open.draft().name_or_label(&open.id));
            area = rest;
        }

        let body = open.draft().body();
        self.form.run(ui, open, &[body], area);
    }
}

/// A boss's body is an enemy, but its phases say how it moves, fires and dies.
fn is_unused_on_boss(kind: Kind, pointer: &str) -> bool {
    const USED: [&str; 8] = [
        "sprite",
        "radius",
        "armour",
        "score",
        "explosion",
        "drops",
        "fittings",
        "faces",
    ];

    let mut within_boss = pointer.split('/').skip(3);
    kind.section() == Section::Boss
        && within_boss.next() == Some("body")
        && within_boss.next().is_some_and(|key| !USED.contains(&key))
}

impl Editor for DefinitionEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        ui.help = self.preview.help().into();
        if !ui.is_compact {
            let width = panes::form_width(ui, area) + EXTRA_FORM_SHARE * area.width();
            let (preview, form) = area.split_right(width, GAP);
            self.run_form(ui, open, form);
            open.review_if_edited(&mut ui.frontend.canvas);
            return self.preview.run(ui, open, &mut self.trial, preview);
        }

        let area = panes::run(ui, &PANES, &mut self.pane, area);
        match self.pane {
            Pane::Form => self.run_form(ui, open, area),
            Pane::Preview => self.preview.run(ui, open, &mut self.trial, area),
        }
    }

    fn reveal(&mut self, _: &mut OpenDraft, pointer: &str) {
        self.pane = Pane::Form;
        self.form.reveal(pointer);
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Rehearsal, Error> {
        let setup = match self.kind {
            Kind::Definition(section) => showcase(library, section, id, self.trial)?,
            _ => RunChoices::default().setup(library, id, self.trial.seed)?,
        };
        Ok(Rehearsal::new(&setup, 0))
    }
}
