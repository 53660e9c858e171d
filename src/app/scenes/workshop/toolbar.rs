//! The bar along the top of every editor: the draft's name, and the buttons beside it.

use pegnova::content::Section;
use pegnova::editor::{Kind, has_showcase};
use pegnova::input::Key;
use pegnova::math::vec2;

use super::open_draft::OpenDraft;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, EDGE, INK};
use crate::app::ui::{Look, Ui};

const LEAST_WIDTH_WITH_TITLE: f32 = 700.0;

/// What the author asks of the editor as a whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Back,
    Undo,
    Redo,
    Discard,
    Share,
    Test,
    /// Goes to what is wrong.
    ShowProblem,
}

struct ToolbarButton {
    request: Request,
    label: &'static str,
    /// The line of help, while the pointer is over it.
    hint: &'static str,
    look: Look,
    is_shortcut_pressed: bool,
}

impl ToolbarButton {
    fn new(request: Request, label: &'static str) -> Self {
        Self {
            request,
            label,
            hint: "",
            look: Look::Plain,
            is_shortcut_pressed: false,
        }
    }

    fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    fn shortcut_pressed(self, is_shortcut_pressed: bool) -> Self {
        Self {
            is_shortcut_pressed,
            ..self
        }
    }

    /// Draws it, and returns whether it was chosen.
    fn run(&self, ui: &mut Ui, area: Rect) -> bool {
        let clicked = ui.button(self.label, area, self.look, self.hint);
        clicked || self.is_shortcut_pressed
    }
}

/// Draws the toolbar, and returns what was asked for.
pub fn run(ui: &mut Ui, open: &OpenDraft, bar: Rect) -> Option<Request> {
    let (back_area, row) = if bar.width() < LEAST_WIDTH_WITH_TITLE {
        bar.split_left(50.0, 5.0)
    } else {
        let (back_area, rest) = bar.split_left(72.0, 14.0);
        let (title, row) = rest.split_right(420.0, 8.0);
        draw_title(&mut ui.frontend.canvas, open, title);
        (back_area, row)
    };
    draw_underline(&mut ui.frontend.canvas, bar);

    let mut request = None;
    let back = ToolbarButton::new(Request::Back, "Back")
        .hint("Your work saves itself.")
        .shortcut_pressed(ui.pad_backs_out());
    if back.run(ui, back_area) {
        request = Some(back.request);
    }

    let buttons = draft_buttons(ui, open);
    for (index, button) in buttons.iter().enumerate() {
        if button.run(ui, row.column(index, buttons.len(), 5.0)) {
            request = Some(button.request);
        }
    }
    request
}

fn draft_buttons(ui: &Ui, open: &OpenDraft) -> [ToolbarButton; 5] {
    let kind = open.draft().kind;
    let test_look = match kind {
        Kind::Definition(_) if !has_showcase(kind) => Look::Disabled,
        _ => Look::lit(open.review.library.is_ok()),
    };
    let undo_pressed = ui.ctrl_key(Key::Z) && !ui.shift();
    let redo_pressed = ui.ctrl_key(if ui.shift() { Key::Z } else { Key::Y });

    [
        ToolbarButton::new(Request::Discard, "Discard")
            .hint("Delete it.")
            .look(Look::enabled(kind.section() != Section::Edition)),
        ToolbarButton::new(Request::Undo, "Undo")
            .hint("Undo (Ctrl+Z)")
            .look(Look::enabled(open.history.can_undo()))
            .shortcut_pressed(undo_pressed),
        ToolbarButton::new(Request::Redo, "Redo")
            .hint("Redo (Ctrl+Y)")
            .look(Look::enabled(open.history.can_redo()))
            .shortcut_pressed(redo_pressed),
        ToolbarButton::new(Request::Share, "Share").hint("Get a share code or a file."),
        ToolbarButton::new(Request::Test, "Test (T)")
            .hint("Play it. T comes back here.")
            .look(test_look)
            .shortcut_pressed(ui.key(Key::T) && test_look != Look::Disabled),
    ]
}

/// The draft's kind, and then its name.
fn draw_title(canvas: &mut Canvas, open: &OpenDraft, area: Rect) {
    let draft = open.draft();
    let start = area.at(0.0, 0.5);
    let kind_width = canvas.text(&draft.kind.noun().to_uppercase(), start, CAPTION);

    let indent = kind_width + 14.0;
    let style = Style::new(19.0, INK).fitted(area.width() - indent);
    canvas.text(
        &draft.name_or_label(&open.id),
        start + vec2(indent, 0.0),
        style,
    );
}

fn draw_underline(canvas: &mut Canvas, bar: Rect) {
    let below = vec2(0.0, 3.0);
    let left = bar.at(0.0, 1.0) + below;
    let right = bar.at(1.0, 1.0) + below;
    canvas.line(left, right, 1.0, EDGE.fade(0.5));
}
