//! The buttons and keys that act on what is selected in a level.

use std::sync::Arc;

use pegnova::editor::{self, Arrangement, Clipping, GRID, Move, Stencil};
use pegnova::input::Key;
use pegnova::math::Vec2;

use super::field_editor::FieldEditor;
use super::open_draft::OpenDraft;
use super::rating::RatingPanel;
use crate::app::gfx::{Rect, Style, whole_image};
use crate::app::ui::{Frontend, Look, Ui};

const GAP: f32 = 4.0;
const LEAST_BUTTON_WIDTH: f32 = 62.0;
const ROTATE_DEGREES: f32 = 15.0;
/// How far from its original a duplicate is put.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(3.0 * GRID);
/// A picture is traced at about this many pixels across.
const TRACING_SIDE: f32 = 300.0;

#[derive(Clone, Copy)]
enum Action {
    Rotate,
    Flip,
    Mirror,
    Duplicate,
    Copy,
    Paste,
    Delete,
    Arrange,
    Several,
    Snap,
    Zoom,
    Fit,
    Rate,
}

struct ActionButton {
    action: Action,
    label: &'static str,
    shortcuts: &'static [Key],
    hint: &'static str,
}

const ACTION_BUTTONS: [ActionButton; 13] = [
    ActionButton {
        action: Action::Rotate,
        label: "Rotate",
        shortcuts: &[Key::R],
        hint: "Turn the selection by 15° (R). With Shift, the other way.",
    },
    ActionButton {
        action: Action::Flip,
        label: "Flip",
        shortcuts: &[Key::F],
        hint: "Flip the selection left for right (F).",
    },
    ActionButton {
        action: Action::Mirror,
        label: "Mirror",
        shortcuts: &[Key::M],
        hint: "Add a mirror image on the other side of the field (M).",
    },
    ActionButton {
        action: Action::Duplicate,
        label: "Duplicate",
        shortcuts: &[Key::D],
        hint: "Add a copy of the selection (D).",
    },
    ActionButton {
        action: Action::Copy,
        label: "Copy",
        shortcuts: &[],
        hint: "Copy the selection, to paste here or in another level (Ctrl+C). Ctrl+X cuts it.",
    },
    ActionButton {
        action: Action::Paste,
        label: "Paste",
        shortcuts: &[],
        hint: "Paste what was copied (Ctrl+V). In a stage, it comes at the moment on show.",
    },
    ActionButton {
        action: Action::Delete,
        label: "Delete",
        shortcuts: &[Key::Delete, Key::Backspace],
        hint: "Delete the selection (Delete).",
    },
    ActionButton {
        action: Action::Arrange,
        label: "Arrange",
        shortcuts: &[],
        hint: "Line the selection up, or space it evenly.",
    },
    ActionButton {
        action: Action::Several,
        label: "Several",
        shortcuts: &[],
        hint: "Each press adds to the selection, as it does with Shift.",
    },
    ActionButton {
        action: Action::Snap,
        label: "Snap",
        shortcuts: &[Key::G],
        hint: "Snap to the grid (G).",
    },
    ActionButton {
        action: Action::Zoom,
        label: "Zoom",
        shortcuts: &[],
        hint: "Come closer to the selection.",
    },
    ActionButton {
        action: Action::Fit,
        label: "Fit",
        shortcuts: &[Key::Key0],
        hint: "Show the whole field (0). The wheel zooms, and the right button pans.",
    },
    ActionButton {
        action: Action::Rate,
        label: "Rate",
        shortcuts: &[],
        hint: "Have the bots play it, to see how hard it is.",
    },
];

fn rows_in(width: f32) -> usize {
    let columns = ((width + GAP) / (LEAST_BUTTON_WIDTH + GAP)) as usize;
    ACTION_BUTTONS.len().div_ceil(columns.max(1))
}

/// The height that the buttons take in a bar this wide.
pub fn bar_height(ui: &Ui, width: f32) -> f32 {
    (ui.target(28.0) + GAP) * rows_in(width) as f32 - GAP
}

/// All that an action can change.
pub struct Actions<'a> {
    pub field_editor: &'a mut FieldEditor,
    pub rating: &'a mut Option<RatingPanel>,
    pub open: &'a mut OpenDraft,
    /// The moment of a stage that is on show.
    pub seconds: f32,
}

impl Actions<'_> {
    pub fn run(&mut self, ui: &mut Ui, bar: Rect) {
        let rows = rows_in(bar.width());
        let columns = ACTION_BUTTONS.len().div_ceil(rows);

        for (index, button) in ACTION_BUTTONS.iter().enumerate() {
            let look = self.look_of(button.action);
            let area = bar
                .row(index / columns, rows, GAP)
                .column(index % columns, columns, GAP);
            if matches!(button.action, Action::Arrange) && look != Look::Disabled {
                self.run_arrange(ui, button, area);
                continue;
            }

            let clicked = ui.button(button.label, area, look, button.hint);
            if clicked || (look != Look::Disabled && is_shortcut_pressed(ui, button)) {
                self.perform(button.action, ui.shift());
            }
        }

        if ui.ctrl_key(Key::X) && self.look_of(Action::Copy) != Look::Disabled {
            self.perform(Action::Copy, false);
            self.perform(Action::Delete, false);
        }
    }

    fn run_arrange(&mut self, ui: &mut Ui, button: &ActionButton, area: Rect) {
        let has_times = self.field_editor.gestures.seconds.is_some();
        let offered = Arrangement::ALL
            .into_iter()
            .filter(|(it, _)| has_times || *it != Arrangement::SpaceInTime);
        let options = || {
            offered
                .map(|(_, name)| (name.to_owned(), name.to_owned()))
                .collect()
        };

        ui.explain(area, button.hint);
        let chosen = ui.bare_dropdown(button.label, area, "", options);
        let style = Style::new(14.0, Look::Plain.ink())
            .centred()
            .fitted(area.width() - 4.0);
        ui.frontend.canvas.text(button.label, area.centre(), style);

        if let Some((arrangement, _)) = Arrangement::ALL
            .iter()
            .find(|(_, name)| Some(*name) == chosen.as_deref())
        {
            self.open
                .history
                .edit_selected(|level, selection| arrangement.apply(level, selection));
        }
    }

    fn look_of(&self, action: Action) -> Look {
        let open = &*self.open;
        let selection = open.history.selection();

        match action {
            Action::Snap => Look::lit(self.field_editor.gestures.snaps),
            Action::Several => Look::lit(self.field_editor.selects_several),
            Action::Fit => Look::Plain,
            Action::Rate if self.rating.is_some() => Look::Lit,
            Action::Rate => Look::enabled(open.review.library.is_ok()),
            Action::Paste => Look::enabled(
                open.clipping
                    .as_ref()
                    .is_some_and(|it| it.kind == open.draft().kind),
            ),
            Action::Mirror | Action::Duplicate => {
                let can_be_copied =
                    |element: &String| editor::can_be_copied(&open.draft().value, element);
                Look::enabled(selection.iter().any(can_be_copied))
            }
            Action::Rotate
            | Action::Flip
            | Action::Copy
            | Action::Delete
            | Action::Arrange
            | Action::Zoom => Look::enabled(!selection.is_empty()),
        }
    }

    fn perform(&mut self, action: Action, shift: bool) {
        let gestures = &mut self.field_editor.gestures;
        let history = &mut self.open.history;
        let middle = gestures.middle_of_selection(history);

        match action {
            Action::Rotate => {
                let degrees = if shift {
                    -ROTATE_DEGREES
                } else {
                    ROTATE_DEGREES
                };
                let turn = Move::Turn {
                    around: middle,
                    degrees,
                };
                history.edit_selected(|level, selection| turn.apply(level, selection));
            }
            Action::Flip => {
                let flip = Move::Flip { x: middle.x };
                history.edit_selected(|level, selection| flip.apply(level, selection));
            }
            Action::Mirror => {
                let images = history.edit_selected(editor::mirror);
                history.select(images);
            }
            Action::Duplicate => {
                let copies = history.edit_selected(|level, selection| {
                    let copies = editor::duplicate(level, selection);
                    Move::By(DUPLICATE_OFFSET).apply(level, &copies);
                    copies
                });
                history.select(copies);
            }
            Action::Copy => {
                self.open.clipping =
                    Some(Arc::new(Clipping::of(history.draft(), history.selection())))
            }
            Action::Paste => {
                if let Some(clipping) = &self.open.clipping {
                    let pasted = history.edit(|level| clipping.paste(level, self.seconds));
                    history.select(pasted);
                }
            }
            Action::Delete => history.delete_selected(),
            // It opens a menu, and that does the work.
            Action::Arrange => {}
            Action::Several => self.field_editor.selects_several ^= true,
            Action::Snap => gestures.snaps = !gestures.snaps,
            Action::Zoom => self.field_editor.viewport.close_in_on(middle),
            Action::Fit => self.field_editor.viewport.fit(),
            Action::Rate if self.rating.is_some() => *self.rating = None,
            Action::Rate => *self.rating = RatingPanel::new(self.open),
        }
    }
}

fn is_shortcut_pressed(ui: &Ui, button: &ActionButton) -> bool {
    match button.action {
        Action::Copy => ui.ctrl_key(Key::C),
        Action::Paste => ui.ctrl_key(Key::V),
        Action::Rotate => button
            .shortcuts
            .iter()
            .any(|&key| ui.key_with_any_shift(key)),
        _ => button.shortcuts.iter().any(|&key| ui.key(key)),
    }
}

/// Places pegs along the outline of the scenery at `element`, and selects them.
pub fn trace(frontend: &mut Frontend, open: &mut OpenDraft, element: &str) {
    let id = editor::traceable(&open.draft().value, element);
    let Some(sprite) = id.and_then(|id| open.review.pack.sprites.get(id)) else {
        return;
    };
    let picture = sprite
        .image
        .as_ref()
        .and_then(|name| frontend.media.picture(name));
    if sprite.image.is_some() && picture.is_none() {
        return frontend.toasts.show("Its picture has not loaded.".into());
    }

    let image = whole_image(sprite, picture.as_deref(), TRACING_SIDE);
    let stencil = Stencil {
        pixels: &image.pixels,
        width: image.width,
        bounds: image.bounds,
    };
    match open
        .history
        .edit(|level| editor::trace(level, element, &stencil))
    {
        Some(pegs) => open.history.select(vec![pegs]),
        None => frontend
            .toasts
            .show("No outline was found. A shape on a clear or plain ground traces best.".into()),
    }
}
