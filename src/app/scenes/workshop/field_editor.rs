//! The field of a level being edited: passes the pointer to the gestures, and draws the result.

use pegnova::editor::{self, GestureInput, Gestures, Stroke};
use pegnova::input::Device;
use pegnova::math::Vec2;
use pegnova::theme::sounds;

use super::level_preview::{LevelPreview, Marks};
use super::open_draft::OpenDraft;
use super::palette::Palette;
use super::viewport::Viewport;
use crate::app::gfx::Rect;
use crate::app::ui::Ui;

/// How much is shown around a field. A stage's waves start outside it.
const BOARD_MARGIN: f32 = 10.0;
const STAGE_MARGIN: f32 = 70.0;

#[derive(Default)]
pub struct FieldEditor {
    pub viewport: Viewport,
    pub gestures: Gestures,
    /// Where one peg hides another.
    stacked: Vec<Vec2>,
    pub preview: LevelPreview,
    /// Each press adds to the selection, as it does with Shift.
    pub selects_several: bool,
    /// The review of the draft that it has caught up with.
    reviews: Option<u64>,
}

impl FieldEditor {
    /// Catches up with the draft. `seconds` is the moment of a stage that is on show.
    pub fn follow(&mut self, open: &OpenDraft, seconds: Option<f32>) {
        self.gestures.seconds = seconds;
        if self.reviews == Some(open.reviews) {
            return;
        }
        self.reviews = Some(open.reviews);

        self.gestures.follow(open.draft());
        self.stacked = editor::stacked_pegs(self.gestures.elements());
        self.preview.follow(&open.review);

        let margin = if seconds.is_some() {
            STAGE_MARGIN
        } else {
            BOARD_MARGIN
        };
        self.viewport.whole = Rect::of_size(open.draft().size()).inset(-margin);
    }

    /// Returns whether something has just been placed.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        palette: &Palette,
        area: Rect,
    ) -> bool {
        // A second finger makes a pinch of whatever the first had begun.
        if self.viewport.pinch(ui.frontend.input.two_fingers(), area) {
            open.history.cancel_drag();
        }
        self.viewport.steer(ui, area);
        let transform = self.viewport.transform(area);
        let mouse = ui.mouse;
        let seconds = self.gestures.seconds;

        let input = GestureInput {
            mouse,
            shift: ui.shift() || self.selects_several,
            is_touch: ui.frontend.input.device == Device::Touch,
            area,
            transform,
            tool: palette.tool(),
            pick: &palette.pick,
            pack: &open.review.pack,
        };
        let result = self.gestures.update(&input, &mut open.history);
        if result.began_placing {
            ui.frontend.audio.play(sounds::MENU_MOVE);
        }
        open.review_if_edited(&mut ui.frontend.canvas);
        self.follow(open, seconds);

        let would_place = palette.tool().stroke != Stroke::Select
            && mouse.is_over(area)
            && mouse.origin.is_none();
        let cursor = match mouse.at {
            Some(at) if would_place => Some(self.gestures.snapped(transform.undo(at))),
            _ => None,
        };
        let marks = Marks {
            shown: self.gestures.shown(&open.history),
            selection: open.history.selection().iter().collect(),
            stacked: &self.stacked,
            handles: result.handles,
            lasso: result.lasso,
            cursor,
            grid: self.gestures.snaps,
        };
        self.preview
            .draw(ui.frontend, open, &marks, seconds, area, transform);

        result.finished_placing
    }
}
