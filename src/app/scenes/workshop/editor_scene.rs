//! What every editor shares: the toolbar, undo, test play, and the line of help or of what is wrong.

use pegnova::editor::Catalog;
use pegnova::input::Key;
use pegnova::save::SaveStore;

use pegnova::editor::{Draft, Kind};
use pegnova::math::{Vec2, vec2};

use super::editor::Editor;
use super::level::LevelEditor;
use super::open_draft::OpenDraft;
use super::powerup::PowerupEditor;
use super::rules::{RulesEditor, VoyageEditor};
use crate::app::gfx::{Rect, Style};
use crate::app::scenes::draw_menu_sky;
use crate::app::scenes::route::{Route, Transition};
use crate::app::skin::{CAPTION, CYAN, EDGE, INK, MUTED, NIGHT, PANEL, RED};
use crate::app::ui::Frontend;
use crate::app::ui::{Dialog, Look, Memory, Menu, Ui};

const LEAST_SCREEN: Vec2 = vec2(740.0, 340.0);

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Back,
    Undo,
    Redo,
    Discard,
    Share,
    Test,
}

pub struct EditorScene {
    open: OpenDraft,
    editor: Box<dyn Editor>,
    memory: Memory,
    /// It is asking whether to discard the draft.
    asking: bool,
    menu: Menu,
}

impl EditorScene {
    pub fn new(frontend: &mut Frontend, catalog: &Catalog, id: String, draft: Draft) -> Self {
        let editor: Box<dyn Editor> = match draft.kind {
            Kind::Board | Kind::Stage => Box::new(LevelEditor::new(draft.kind)),
            Kind::Rules => Box::new(RulesEditor::new(catalog.library())),
            Kind::Powerup => Box::new(PowerupEditor::default()),
            Kind::Voyage => Box::new(VoyageEditor::default()),
        };
        Self {
            open: OpenDraft::new(&mut frontend.canvas, catalog.library().clone(), id, draft),
            editor,
            memory: Memory::default(),
            asking: false,
            menu: Menu::default(),
        }
    }

    fn work(&mut self, frontend: &mut Frontend) -> Option<Request> {
        let screen = frontend.canvas.screen();
        frontend.canvas.fill(screen, NIGHT.mix(PANEL, 0.5));
        let (bar, rest) = screen.inset(6.0).split_top(32.0, 6.0);
        let (area, foot) = rest.split_bottom(18.0, 4.0);
        let mut ui = Ui::new(frontend, &mut self.memory, self.asking);
        self.editor.frame(&mut ui, &mut self.open, area);
        let request = toolbar(&mut ui, &self.open, bar);
        let problem = self
            .open
            .review
            .library
            .as_ref()
            .err()
            .map(|error| error.to_string().replace('`', ""));
        let (canvas, mut room) = (&mut ui.frontend.canvas, foot.width());
        if let Some(problem) = &problem {
            let style = Style::new(13.0, RED.mix(INK, 0.25))
                .right()
                .fitted(room * 0.6);
            room -= canvas.text(problem, foot.at(1.0, 0.5), style) + 20.0;
        }
        canvas.text(
            &ui.help.replace('`', ""),
            foot.at(0.0, 0.5),
            Style::new(13.0, MUTED.mix(INK, 0.4)).fitted(room),
        );
        ui.frontend.status.problem = problem;
        ui.finish();
        request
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
        let OpenDraft {
            id,
            history,
            review,
            ..
        } = &mut self.open;
        let opened = match request {
            Request::Back => {
                catalog.refresh(store);
                return Some(Transition::Back);
            }
            Request::Undo => {
                history.undo();
                Ok(None)
            }
            Request::Redo => {
                history.redo();
                Ok(None)
            }
            Request::Discard => {
                (self.asking, self.menu) = (true, Menu::default());
                Ok(None)
            }
            Request::Share => Ok(Some(Transition::Over(Route::Share(
                history.draft().clone(),
            )))),
            Request::Test => (review.library.clone())
                .and_then(|library| self.editor.test_game(&library, id))
                .map(|recording| Some(Transition::Over(Route::Test(Box::new(recording))))),
        };
        opened.unwrap_or_else(|error| {
            frontend.toasts.show(format!("Not playable yet: {error}"));
            None
        })
    }

    fn ask(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Request> {
        frontend.status.cover_buttons();
        let dialog = Dialog::new(
            "Discard this draft?",
            RED,
            vec![(false, "Keep it".into()), (true, "Discard it".into())],
        );
        let users = catalog.drafts.users_of(&self.open.id);
        let text = match &users[..] {
            [] => "This cannot be undone.".into(),
            _ => format!(
                "It is used by {}, which will not play without it. This cannot be undone.",
                users.join(", ")
            ),
        };
        let answer = Dialog {
            text: &text,
            ..dialog
        }
        .run(frontend, &mut self.menu, 1.0);
        self.asking = answer.is_none() && !frontend.input.backs_out();
        answer?
            .then(|| catalog.drafts.remove(store, &self.open.id))
            .map(|()| Request::Back)
    }
}

fn toolbar(ui: &mut Ui, open: &OpenDraft, bar: Rect) -> Option<Request> {
    let (back, rest) = bar.split_left(72.0, 14.0);
    let (title, row) = rest.split_right(420.0, 8.0);
    let caption = ui.frontend.canvas.text(
        &open.draft().kind.noun().to_uppercase(),
        title.at(0.0, 0.5),
        CAPTION,
    ) + 14.0;
    let style = Style::new(19.0, INK).fitted(title.width() - caption);
    ui.frontend.canvas.text(
        open.draft().name(),
        title.at(0.0, 0.5) + vec2(caption, 0.0),
        style,
    );
    ui.frontend.canvas.line(
        bar.at(0.0, 1.0) + vec2(0.0, 3.0),
        bar.at(1.0, 1.0) + vec2(0.0, 3.0),
        1.0,
        EDGE.fade(0.5),
    );
    let (undo, shift) = (ui.key(Key::Z), ui.shift());
    let buttons = [
        (
            Request::Discard,
            "Discard",
            Look::Plain,
            "Delete this draft.",
            false,
        ),
        (
            Request::Undo,
            "Undo",
            Look::enabled(open.history.can_undo()),
            "Undo (Ctrl+Z)",
            undo && !shift,
        ),
        (
            Request::Redo,
            "Redo",
            Look::enabled(open.history.can_redo()),
            "Redo (Ctrl+Y)",
            undo && shift || ui.key(Key::Y),
        ),
        (
            Request::Share,
            "Share",
            Look::Plain,
            "Get a share code or a file.",
            false,
        ),
        (
            Request::Test,
            "Test (T)",
            Look::lit(open.review.library.is_ok()),
            "Play it. T comes back here.",
            ui.key(Key::T),
        ),
    ];
    let mut request = ui
        .button(
            "Back",
            back,
            Look::Plain,
            "Back to the Workshop. Drafts save themselves.",
        )
        .then_some(Request::Back);
    for (index, (asked, label, look, help, keyed)) in buttons.into_iter().enumerate() {
        if ui.button(label, row.column(index, buttons.len(), 5.0), look, help) || keyed {
            request = Some(asked);
        }
    }
    request
}

impl EditorScene {
    pub fn frame(
        &mut self,
        frontend: &mut Frontend,
        catalog: &mut Catalog,
        store: &mut SaveStore,
    ) -> Option<Transition> {
        frontend.status.scene = "editor";
        frontend.status.level = Some(self.open.id.clone());
        self.open.sync(frontend, catalog, store);
        let request = if frontend.canvas.screen().size().cmplt(LEAST_SCREEN).any() {
            draw_menu_sky(frontend);
            let choices = [
                (Request::Test, "Play it"),
                (Request::Share, "Share"),
                (Request::Back, "Back"),
            ];
            let dialog = Dialog::new(
                self.open.draft().name(),
                CYAN,
                choices.map(|(it, label)| (it, label.into())).into(),
            );
            let text = "Editing needs more room. Widen the window, or turn the screen on its side.";
            Dialog { text, ..dialog }.run(frontend, &mut self.menu, 1.0)
        } else if self.asking {
            self.work(frontend);
            self.ask(frontend, catalog, store)
        } else {
            self.work(frontend)
        };
        self.open.sync(frontend, catalog, store);
        self.grant(frontend, catalog, store, request?)
    }
}
