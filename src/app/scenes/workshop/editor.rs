//! What every editor shares: the toolbar, undo, test play, and the line of help or of what is wrong.

use macroquad::miniquad::KeyCode;
use pegnova::content::{Error, Library};
use pegnova::editor::{Draft, Kind};
use pegnova::math::{Vec2, vec2};
use pegnova::replay::Recording;

use super::level::LevelEditor;
use super::open_draft::OpenDraft;
use super::powerup::PowerupEditor;
use super::rules::{RulesEditor, VoyageEditor};
use super::share::Share;
use crate::app::Context;
use crate::app::gfx::{Rect, Style};
use crate::app::scenes::{Play, Scene, Transition, draw_menu_sky, over};
use crate::app::ui::skin::{CAPTION, CYAN, EDGE, INK, MUTED, NIGHT, PANEL, RED};
use crate::app::ui::{Dialog, Look, Memory, Menu, Ui};

const LEAST_SCREEN: Vec2 = vec2(740.0, 340.0);

/// The part of an editor that depends on what is being edited.
pub trait Editor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect);
    /// The game to test the draft in, given a library that has it.
    fn trial(&self, library: &Library, id: &str) -> Result<Recording, Error>;
}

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
    pub fn new(context: &mut Context, id: String, draft: Draft) -> Self {
        let editor: Box<dyn Editor> = match draft.kind {
            Kind::Board | Kind::Stage => Box::new(LevelEditor::new(draft.kind)),
            Kind::Rules => Box::new(RulesEditor::new(&context.library)),
            Kind::Powerup => Box::new(PowerupEditor::default()),
            Kind::Voyage => Box::new(VoyageEditor::default()),
        };
        Self {
            open: OpenDraft::new(context, id, draft),
            editor,
            memory: Memory::default(),
            asking: false,
            menu: Menu::default(),
        }
    }

    fn work(&mut self, context: &mut Context) -> Option<Request> {
        let screen = context.canvas.screen();
        context.canvas.fill(screen, NIGHT.mix(PANEL, 0.5));
        let (bar, rest) = screen.inset(6.0).split_top(32.0, 6.0);
        let (area, foot) = rest.split_bottom(18.0, 4.0);
        let mut ui = Ui::new(context, &mut self.memory, self.asking);
        self.editor.frame(&mut ui, &mut self.open, area);
        let request = toolbar(&mut ui, &self.open, bar);
        let problem = self
            .open
            .review
            .library
            .as_ref()
            .err()
            .map(|error| error.to_string().replace('`', ""));
        let (canvas, mut room) = (&mut ui.context.canvas, foot.width());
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
        ui.context.status.problem = problem;
        ui.finish();
        request
    }

    fn grant(&mut self, context: &mut Context, request: Request) -> Option<Transition> {
        self.open.history.finish_drag();
        self.open.refresh(context);
        let OpenDraft {
            id,
            history,
            review,
            ..
        } = &mut self.open;
        let opened = match request {
            Request::Back => {
                context.restock();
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
            Request::Share => Ok(over(Share::new(context, history.draft()))),
            Request::Test => (review.library.clone())
                .and_then(|library| self.editor.trial(&library, id))
                .map(|recording| over(Play::trial(context, recording))),
        };
        opened.unwrap_or_else(|error| {
            context.toasts.show(format!("Not playable yet: {error}"));
            None
        })
    }

    fn ask(&mut self, context: &mut Context) -> Option<Request> {
        context.status.cover_buttons();
        let dialog = Dialog::new(
            "Discard this draft?",
            RED,
            vec![(false, "Keep it".into()), (true, "Discard it".into())],
        );
        let users = context.drafts.users_of(&self.open.id);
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
        .run(context, &mut self.menu, 1.0);
        self.asking = answer.is_none() && !context.input.backs_out();
        answer?
            .then(|| context.drafts.remove(&mut context.store, &self.open.id))
            .map(|()| Request::Back)
    }
}

fn toolbar(ui: &mut Ui, open: &OpenDraft, bar: Rect) -> Option<Request> {
    let (back, rest) = bar.split_left(72.0, 14.0);
    let (title, row) = rest.split_right(420.0, 8.0);
    let caption = ui.context.canvas.text(
        &open.draft().kind.noun().to_uppercase(),
        title.at(0.0, 0.5),
        CAPTION,
    ) + 14.0;
    let style = Style::new(19.0, INK).fitted(title.width() - caption);
    ui.context.canvas.text(
        open.draft().name(),
        title.at(0.0, 0.5) + vec2(caption, 0.0),
        style,
    );
    ui.context.canvas.line(
        bar.at(0.0, 1.0) + vec2(0.0, 3.0),
        bar.at(1.0, 1.0) + vec2(0.0, 3.0),
        1.0,
        EDGE.fade(0.5),
    );
    let (undo, shift) = (ui.key(KeyCode::Z), ui.shift());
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
            undo && shift || ui.key(KeyCode::Y),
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
            ui.key(KeyCode::T),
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

impl Scene for EditorScene {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.status.scene = "editor";
        context.status.level = Some(self.open.id.clone());
        self.open.refresh(context);
        let request = if context.canvas.screen().size().cmplt(LEAST_SCREEN).any() {
            draw_menu_sky(context);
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
            Dialog { text, ..dialog }.run(context, &mut self.menu, 1.0)
        } else if self.asking {
            self.work(context);
            self.ask(context)
        } else {
            self.work(context)
        };
        self.open.refresh(context);
        self.grant(context, request?)
    }
}
