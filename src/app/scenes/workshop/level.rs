//! The editor of boards and stages: tools, actions on the selection, and the property panel
//! around the field.

use pegnova::content::{Error, Library};
use pegnova::editor::{self, GRID, Kind, Move, Rehearsal, Stroke};
use pegnova::input::Key;
use pegnova::math::{Vec2, ticks, vec2};

use pegnova::sim::Setup;

use super::editor::Editor;
use super::field_editor::FieldEditor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::palette::Palette;
use super::panes;
use super::rating::RatingPanel;
use super::timeline::Timeline;
use crate::app::gfx::Rect;
use crate::app::skin::{self, CAPTION, TARGET};
use crate::app::ui::{Look, Ui};

const GAP: f32 = 6.0;
const ROTATE_DEGREES: f32 = 15.0;
/// How far from its original a duplicate is put.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(3.0 * GRID);

const ARROW_KEYS: [(Key, Vec2); 4] = [
    (Key::Left, Vec2::NEG_X),
    (Key::Right, Vec2::X),
    (Key::Up, Vec2::NEG_Y),
    (Key::Down, Vec2::Y),
];

#[derive(Clone, Copy)]
enum Action {
    Rotate,
    Flip,
    Mirror,
    Duplicate,
    Delete,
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

const ACTION_BUTTONS: [ActionButton; 9] = [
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
        action: Action::Delete,
        label: "Delete",
        shortcuts: &[Key::Delete, Key::Backspace],
        hint: "Delete the selection (Delete).",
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

/// On a small screen, the height of the timeline, and the least width of an action's button.
const COMPACT_TIMELINE_HEIGHT: f32 = 116.0;
const COMPACT_ACTION_WIDTH: f32 = 60.0;

/// The parts that a small screen shows one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Pane {
    Field,
    Tools,
    Actions,
    Form,
}

const PANES: [(Pane, &str); 4] = [
    (Pane::Field, "Field"),
    (Pane::Tools, "Tools"),
    (Pane::Actions, "Edit"),
    (Pane::Form, "Details"),
];

struct Layout {
    panel: Rect,
    actions: Rect,
    /// Only a stage has room set aside for it.
    timeline: Rect,
    palette: Rect,
    field: Rect,
}

impl Layout {
    fn new(area: Rect, has_timeline: bool) -> Self {
        let panel_width = (area.width() * 0.26).clamp(262.0, 320.0);
        let (rest, panel) = area.split_right(panel_width, GAP);

        let (bar, rest) = rest.split_top(28.0, GAP);
        let (actions, _) = bar.split_left(bar.width().min(680.0), 0.0);

        let (rest, timeline) = if has_timeline {
            let height = (area.height() * 0.19).clamp(76.0, 116.0);
            rest.split_bottom(height, GAP)
        } else {
            (rest, Rect::default())
        };
        let (palette, field) = rest.split_left(168.0, GAP);

        Self {
            panel,
            actions,
            timeline,
            palette,
            field,
        }
    }
}

pub struct LevelEditor {
    palette: Palette,
    field_editor: FieldEditor,
    /// Only a stage has one.
    timeline: Option<Timeline>,
    /// The form of the selection.
    properties: FormView,
    /// The form of the whole level, shown while nothing is selected.
    settings: FormView,
    rating: Option<RatingPanel>,
    pane: Pane,
}

impl Editor for LevelEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        ui.help = self.palette.tool().help.into();
        self.field_editor.follow(open, self.seconds());
        if ui.is_compact {
            return self.run_one_pane(ui, open, area);
        }
        let layout = Layout::new(area, self.timeline.is_some());

        // The panel goes first, so that a click elsewhere enters what was typed before it changes
        // the selection.
        self.run_panel(ui, open, layout.panel);
        self.run_actions(ui, open, layout.actions, 1);
        self.take_selection_keys(ui, open);
        if let Some(timeline) = &mut self.timeline {
            timeline.run(ui, open, &self.field_editor.gestures, layout.timeline);
        }
        self.palette.run(ui, &open.review.pack, layout.palette);
        self.run_field(ui, open, layout.field);
        self.run_rating(ui, open, layout.field);
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Rehearsal, Error> {
        let setup = Setup::new(library.bundle(id, None, &[])?);
        let first_tick = self.seconds().map_or(0, ticks);
        Ok(Rehearsal::new(&setup, first_tick))
    }
}

impl LevelEditor {
    pub fn new(kind: Kind) -> Self {
        Self {
            palette: Palette::new(kind),
            field_editor: FieldEditor::default(),
            timeline: (kind == Kind::Stage).then(Timeline::default),
            properties: FormView::opened(),
            settings: FormView::default(),
            rating: None,
            pane: Pane::Field,
        }
    }

    /// The moment of a stage that is on show.
    fn seconds(&self) -> Option<f32> {
        self.timeline.as_ref().map(|timeline| timeline.seconds)
    }

    fn run_one_pane(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let area = panes::run(ui, &PANES, &mut self.pane, area);
        self.take_selection_keys(ui, open);

        let field = match (self.pane, &mut self.timeline) {
            (Pane::Tools, _) => return self.palette.run(ui, &open.review.pack, area),
            (Pane::Form, _) => return self.run_panel(ui, open, area),
            (Pane::Field, None) => area,
            (Pane::Field, Some(timeline)) => {
                let (field, strip) = area.split_bottom(COMPACT_TIMELINE_HEIGHT, GAP);
                timeline.run(ui, open, &self.field_editor.gestures, strip);
                field
            }
            (Pane::Actions, _) => {
                let columns = ((area.width() / COMPACT_ACTION_WIDTH) as usize).max(1);
                let rows = ACTION_BUTTONS.len().div_ceil(columns);
                let (field, bar) = area.split_bottom((TARGET + 4.0) * rows as f32 - 4.0, GAP);
                self.run_actions(ui, open, bar, rows);
                field
            }
        };
        self.run_field(ui, open, field);
        self.run_rating(ui, open, field);
    }

    fn run_panel(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let (head, body) = area.inset(7.0).split_top(ui.target(26.0), 4.0);
        let (_, button) = head.split_right(74.0, 0.0);

        let canvas = &mut ui.frontend.canvas;
        let heading = self.panel_heading(open).to_uppercase();
        skin::panel(canvas, area);
        canvas.text(&heading, head.at(0.0, 0.5) + vec2(4.0, 0.0), CAPTION);

        let selection = open.history.selection().iter();
        let mut settings: Vec<String> = selection
            .map(|element| editor::settings_of(element))
            .collect();
        settings.dedup();
        if settings.is_empty() {
            self.settings.run_on_whole(ui, open, body);
            return;
        }

        self.properties.run(ui, open, &settings, body);
        let hint = "Show the settings of the whole level (Escape).";
        if ui.button("Settings", button, Look::Plain, hint) {
            open.history.select(Vec::new());
        }
    }

    fn panel_heading(&self, open: &OpenDraft) -> String {
        let selection = open.history.selection();
        let mut elements = self.field_editor.gestures.elements().iter();
        let Some(first) = elements.find(|element| Some(&element.pointer) == selection.first())
        else {
            return format!("{} settings", open.draft().kind.noun());
        };

        match selection.len() {
            1 => first.name.clone(),
            count => format!("{} and {} more", first.name, count - 1),
        }
    }

    fn run_actions(&mut self, ui: &mut Ui, open: &mut OpenDraft, bar: Rect, rows: usize) {
        let columns = ACTION_BUTTONS.len().div_ceil(rows);
        for (index, button) in ACTION_BUTTONS.iter().enumerate() {
            let look = self.look_of(button.action, open);
            let takes_shortcuts = look != Look::Disabled;
            let is_shortcut_pressed = button.shortcuts.iter().any(|&key| match button.action {
                Action::Rotate => ui.key_with_any_shift(key),
                _ => ui.key(key),
            });

            let area = bar
                .row(index / columns, rows, 4.0)
                .column(index % columns, columns, 4.0);
            let clicked = ui.button(button.label, area, look, button.hint);
            if clicked || (takes_shortcuts && is_shortcut_pressed) {
                self.perform(button.action, open, ui.shift());
            }
        }
    }

    fn look_of(&self, action: Action, open: &OpenDraft) -> Look {
        let gestures = &self.field_editor.gestures;
        let selection = open.history.selection();

        match action {
            Action::Snap => Look::lit(gestures.snaps),
            Action::Fit => Look::Plain,
            Action::Rate if self.rating.is_some() => Look::Lit,
            Action::Rate => Look::enabled(open.review.library.is_ok()),
            Action::Mirror | Action::Duplicate => {
                let can_be_copied =
                    |element: &String| editor::can_be_copied(&open.draft().value, element);
                Look::enabled(selection.iter().any(can_be_copied))
            }
            Action::Rotate | Action::Flip | Action::Delete | Action::Zoom => {
                Look::enabled(!selection.is_empty())
            }
        }
    }

    fn perform(&mut self, action: Action, open: &mut OpenDraft, shift: bool) {
        let gestures = &mut self.field_editor.gestures;
        let history = &mut open.history;
        let middle = gestures.middle_of_selection(history);

        match action {
            Action::Rotate => {
                let turn = Move::Turn {
                    around: middle,
                    degrees: if shift {
                        -ROTATE_DEGREES
                    } else {
                        ROTATE_DEGREES
                    },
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
            Action::Delete => history.delete_selected(),
            Action::Snap => gestures.snaps = !gestures.snaps,
            Action::Zoom => self.field_editor.viewport.close_in_on(middle),
            Action::Fit => self.field_editor.viewport.fit(),
            Action::Rate if self.rating.is_some() => self.rating = None,
            Action::Rate => self.rating = RatingPanel::new(open),
        }
    }

    /// The arrows move the selection, Escape clears it, and Ctrl+A selects everything.
    fn take_selection_keys(&self, ui: &Ui, open: &mut OpenDraft) {
        let keeps_to_grid = self.field_editor.gestures.snaps && !ui.shift();
        let distance = if keeps_to_grid { GRID } else { 1.0 };
        for (key, direction) in ARROW_KEYS {
            if ui.key_with_any_shift(key) {
                let nudge = Move::By(direction * distance);
                open.history
                    .edit_selected(|level, selection| nudge.apply(level, selection));
            }
        }

        if ui.key(Key::Escape) {
            open.history.select(Vec::new());
        }
        if ui.ctrl_key(Key::A) && !ui.shift() {
            open.history.select_all();
        }
    }

    fn run_field(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let has_placed = self.field_editor.run(ui, open, &self.palette, area);

        // A stage's tools place one thing at a time, but a path takes many clicks.
        let is_stage = self.timeline.is_some();
        if has_placed && is_stage && self.palette.tool().stroke != Stroke::Path {
            self.palette.put_down();
        }
    }

    /// A rating lasts until the draft changes.
    fn run_rating(&mut self, ui: &mut Ui, open: &OpenDraft, area: Rect) {
        let Some(rating) = &mut self.rating else {
            return;
        };
        if rating.is_current(open) {
            let transform = self.field_editor.viewport.transform(area);
            rating.run(ui.frontend, area, transform);
        } else {
            self.rating = None;
        }
    }
}
