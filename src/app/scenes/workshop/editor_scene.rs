//! What every editor shares: the toolbar, undo, test play, and the line of help or of what is
//! wrong.

use pegnova::content::Error;
use pegnova::editor::{Binned, Catalog, Draft, DraftSlot, Kind, Rehearsal, Review};
use pegnova::save::SaveStore;

use super::editor::Editor;
use super::level::LevelEditor;
use super::open_draft::OpenDraft;
use super::powerup::PowerupEditor;
use super::rules::{RulesEditor, VoyageEditor};
use super::toolbar::{self, Request};
use crate::app::gfx::{Rect, Style};
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{INK, MUTED, NIGHT, PANEL, RED};
use crate::app::ui::{Dialog, Frontend, Memory, Menu, Ui};

/// How much of the status line a problem may take from the help.
const PROBLEM_SHARE: f32 = 0.6;
/// A dialog this many seconds old has finished opening.
const FULLY_OPEN: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Keep,
    Discard,
}

struct Layout {
    toolbar: Rect,
    editor: Rect,
    status_line: Rect,
}

impl Layout {
    fn new(screen: Rect, toolbar_height: f32) -> Self {
        let (toolbar, rest) = screen.inset(6.0).split_top(toolbar_height, 6.0);
        let (editor, status_line) = rest.split_bottom(18.0, 4.0);
        Self {
            toolbar,
            editor,
            status_line,
        }
    }
}

pub struct EditorScene {
    open: OpenDraft,
    editor: Box<dyn Editor>,
    memory: Memory,
    is_confirming_discard: bool,
    /// The buttons of whichever dialog is on show.
    menu: Menu,
}

impl EditorScene {
    pub fn new(frontend: &mut Frontend, catalog: &Catalog, slot: DraftSlot, draft: Draft) -> Self {
        let editor: Box<dyn Editor> = match draft.kind {
            Kind::Board | Kind::Stage => Box::new(LevelEditor::new(draft.kind)),
            Kind::Rules => Box::new(RulesEditor::new(catalog.library())),
            Kind::Powerup => Box::new(PowerupEditor::default()),
            Kind::Voyage => Box::new(VoyageEditor::default()),
        };
        Self {
            open: OpenDraft::new(&mut frontend.canvas, catalog.library().clone(), slot, draft),
            editor,
            memory: Memory::default(),
            is_confirming_discard: false,
            menu: Menu::default(),
        }
    }

    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "editor";
        frontend.status.level = Some(self.open.slot.id.clone());
        self.open.sync(frontend, catalog, store);

        let request = if self.is_confirming_discard {
            self.run_editor(frontend, catalog);
            self.confirm_discard(frontend, catalog, store)
        } else {
            self.run_editor(frontend, catalog)
        };

        self.open.sync(frontend, catalog, store);
        self.grant(frontend, catalog, store, request?)
    }

    fn run_editor(&mut self, frontend: &mut Frontend, catalog: &Catalog) -> Option<Request> {
        let screen = frontend.canvas.screen();
        frontend.canvas.fill(screen, NIGHT.mix(PANEL, 0.5));

        let mut ui = Ui::new(frontend, &mut self.memory, self.is_confirming_discard);
        let layout = Layout::new(screen, ui.target(32.0));
        self.editor.frame(&mut ui, &mut self.open, layout.editor);
        let request = toolbar::run(&mut ui, &self.open, layout.toolbar);
        let problem = problem(&self.open.review, catalog);
        show_status_line(&mut ui, problem, layout.status_line);
        ui.finish();
        request
    }

    fn confirm_discard(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Request> {
        frontend.status.cover_buttons();

        let warning = discard_warning(&catalog.drafts.users_of(&self.open.slot.id));
        let buttons = vec![
            (Answer::Keep, "Keep it".into()),
            (Answer::Discard, "Discard it".into()),
        ];
        let dialog = Dialog {
            text: &warning,
            ..Dialog::new("Discard this draft?", RED, buttons)
        };
        let answer = dialog.run(frontend, &mut self.menu, FULLY_OPEN);
        self.is_confirming_discard = answer.is_none() && !frontend.input.backs_out();

        if answer != Some(Answer::Discard) {
            return None;
        }
        let name = self.open.draft().name().into();
        match self.open.slot.discard(store) {
            Some(files) if files.is_empty() => {}
            Some(files) => catalog.bin.push(Binned { name, files }),
            None => frontend
                .toasts
                .show("This draft has been changed elsewhere, so that version is kept.".into()),
        }
        Some(Request::Back)
    }

    fn grant(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
        request: Request,
    ) -> Option<Transition> {
        self.open.history.finish_drag();
        self.open.sync(frontend, catalog, store);

        match request {
            Request::Undo => self.open.history.undo(),
            Request::Redo => self.open.history.redo(),
            Request::Discard => {
                catalog.drafts.refresh(store);
                self.is_confirming_discard = true;
                self.menu = Menu::default();
            }
            Request::Back => {
                catalog.refresh(store);
                return Some(Transition::Back);
            }
            Request::Share => {
                let draft = self.open.draft().clone();
                return Some(Transition::Over(Route::Share(draft)));
            }
            Request::Test => match self.test_game() {
                Ok(rehearsal) => {
                    return Some(Transition::Over(Route::Rehearse(Box::new(rehearsal))));
                }
                Err(error) => {
                    let problem = catalog.drafts.explain(&error);
                    frontend.toasts.show(format!("Not playable yet: {problem}"));
                }
            },
        }
        None
    }

    fn test_game(&self) -> Result<Rehearsal, Error> {
        let library = self.open.review.library.as_ref().map_err(Error::clone)?;
        self.editor.test_game(library, &self.open.slot.id)
    }
}

/// What is wrong with a draft, or else what is likely to be a mistake.
fn problem(review: &Review, catalog: &Catalog) -> Option<String> {
    match &review.library {
        Err(error) => Some(catalog.drafts.explain(error).replace('`', "")),
        Ok(_) if review.out_of_reach.is_empty() => None,
        Ok(_) => Some("A boss or an item is off the field, where the ship cannot reach it".into()),
    }
}

/// Help at the left, and any problem at the right.
fn show_status_line(ui: &mut Ui, problem: Option<String>, area: Rect) {
    let canvas = &mut ui.frontend.canvas;
    let mut room = area.width();
    if let Some(problem) = &problem {
        let style = Style::new(13.0, RED.mix(INK, 0.25))
            .right()
            .fitted(room * PROBLEM_SHARE);
        let problem_width = canvas.text(problem, area.at(1.0, 0.5), style);
        room -= problem_width + 20.0;
    }

    let style = Style::new(13.0, MUTED.mix(INK, 0.4)).fitted(room);
    canvas.text(&ui.help.replace('`', ""), area.at(0.0, 0.5), style);
    ui.frontend.status.problem = problem;
}

/// `users` are the names of the drafts that refer to the one being discarded.
fn discard_warning(users: &[String]) -> String {
    let way_back = "Until you close the game, the Workshop can bring it back.";
    if users.is_empty() {
        return way_back.into();
    }

    let users = users.join(", ");
    format!("It is used by {users}, which will not play without it. {way_back}")
}
