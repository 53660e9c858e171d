//! The powerup editor: a powerup's form, a stack of powerups to hold, and a preview of the result
//! in each game.

use pegnova::content::{Error, Library};

use pegnova::editor::{Rehearsal, preview_setups};

use super::editor::Editor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::panes;
use super::powerup_stack::PowerupStack;
use crate::app::game_preview::GamePreview;
use crate::app::gfx::Rect;
use crate::app::skin;
use crate::app::ui::{Frontend, Ui};

const GAP: f32 = 6.0;
const HELP: &str = "Add effects in the form, or click powerups to stack them. \
                    Test lets you fly the range yourself.";

struct Layout {
    form: Rect,
    stack: Rect,
    previews: Rect,
}

impl Layout {
    fn new(area: Rect) -> Self {
        let form_width = (area.width() * 0.28).clamp(262.0, 340.0);
        let (rest, form) = area.split_right(form_width, GAP);
        let (previews, stack) = rest.split_bottom(84.0, GAP);
        Self {
            form,
            stack,
            previews,
        }
    }
}

/// The parts that a small screen shows one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Form,
    Stack,
    Previews,
}

const PANES: [(Pane, &str); 3] = [
    (Pane::Form, "Effects"),
    (Pane::Stack, "Stack"),
    (Pane::Previews, "Preview"),
];

/// What the previews depend on.
#[derive(PartialEq)]
struct Subject {
    /// Which review of the draft.
    reviews: u64,
    /// The powerups held, once for each copy.
    held: Vec<String>,
}

pub struct PowerupEditor {
    form: FormView,
    stack: PowerupStack,
    /// The range and the board, once the draft has been playable.
    previews: Vec<GamePreview>,
    /// What they have caught up with.
    subject: Option<Subject>,
    pane: Pane,
}

impl Default for PowerupEditor {
    fn default() -> Self {
        Self {
            form: FormView::opened(),
            stack: PowerupStack::default(),
            previews: Vec::new(),
            subject: None,
            pane: Pane::Form,
        }
    }
}

impl Editor for PowerupEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        ui.help = HELP.into();
        if ui.is_compact {
            return self.run_one_pane(ui, open, area);
        }

        let layout = Layout::new(area);
        self.run_form(ui, open, layout.form);
        self.stack.run(ui, open, layout.stack);

        self.restart_previews_if_stale(open);
        self.run_previews(ui.frontend, layout.previews);
    }

    fn reveal(&mut self, _: &mut OpenDraft, pointer: &str) {
        self.pane = Pane::Form;
        self.form.reveal(pointer);
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Rehearsal, Error> {
        let [range, _board] = preview_setups(library, &self.stack.held(id))?;
        Ok(Rehearsal::new(&range, 0))
    }
}

impl PowerupEditor {
    fn run_one_pane(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let area = panes::run(ui, &PANES, &mut self.pane, area);
        match self.pane {
            Pane::Form => self.run_form(ui, open, area),
            Pane::Stack => self.stack.run(ui, open, area),
            Pane::Previews => {
                self.restart_previews_if_stale(open);
                self.run_previews(ui.frontend, area);
            }
        }
    }

    fn run_form(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let body = open.draft().body();
        skin::panel(&mut ui.frontend.canvas, area);
        self.form.run(ui, open, &[body], area.inset(7.0));
    }

    fn restart_previews_if_stale(&mut self, open: &OpenDraft) {
        let subject = Subject {
            reviews: open.reviews,
            held: self.stack.held(&open.id),
        };
        if self.subject.as_ref() == Some(&subject) {
            return;
        }

        // While the draft is faulty, its last good version goes on being shown.
        if let Ok(library) = &open.review.library
            && let Ok(setups) = preview_setups(library, &subject.held)
        {
            self.previews = setups
                .into_iter()
                .map(|setup| GamePreview::new(setup, &open.review.pack))
                .collect();
        }
        self.subject = Some(subject);
    }

    fn run_previews(&mut self, frontend: &mut Frontend, area: Rect) {
        let count = self.previews.len();
        let mut readings = Vec::new();
        for (index, preview) in self.previews.iter_mut().enumerate() {
            preview.play(frontend.seconds);
            let is_tall = area.height() > 1.4 * area.width();
            let place = if is_tall {
                area.row(index, count, GAP)
            } else {
                area.column(index, count, GAP)
            };
            preview.draw(&mut frontend.canvas, place);
            readings.push(preview.reading());
        }
        frontend.status.message = Some(readings.join("\n"));
    }
}
