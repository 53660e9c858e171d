//! The editor of boards and stages: tools, actions on the selection, and the property panel
//! around the field.

use pegnova::content::{Error, Library};
use pegnova::editor::{self, Element, GRID, Kind, Move, Rehearsal, Stroke};
use pegnova::input::Key;
use pegnova::math::{Vec2, ticks, vec2};

use pegnova::sim::Setup;

use super::actions::{self, Actions};
use super::editor::Editor;
use super::field_editor::FieldEditor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::palette::Palette;
use super::panes;
use super::rating::RatingPanel;
use super::timeline::Timeline;
use crate::app::gfx::Rect;
use crate::app::skin::{self, CAPTION};
use crate::app::ui::{Look, Ui};

const GAP: f32 = 6.0;
const ARROW_KEYS: [(Key, Vec2); 4] = [
    (Key::Left, Vec2::NEG_X),
    (Key::Right, Vec2::X),
    (Key::Up, Vec2::NEG_Y),
    (Key::Down, Vec2::Y),
];

/// On a small screen, the height of the timeline.
const COMPACT_TIMELINE_HEIGHT: f32 = 116.0;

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
    fn new(ui: &Ui, area: Rect, has_timeline: bool) -> Self {
        let panel_width = panes::form_width(ui, area);
        let (rest, panel) = area.split_right(panel_width, GAP);

        let (actions, rest) = rest.split_top(actions::bar_height(ui, rest.width()), GAP);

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
        let layout = Layout::new(ui, area, self.timeline.is_some());

        // The panel goes first, so that a click elsewhere enters what was typed before it changes
        // the selection.
        self.run_panel(ui, open, layout.panel);
        self.run_actions(ui, open, layout.actions);
        self.take_selection_keys(ui, open);
        if let Some(timeline) = &mut self.timeline {
            timeline.run(ui, open, &self.field_editor.gestures, layout.timeline);
        }
        self.palette.run(ui, &open.review.pack, layout.palette);
        self.run_field(ui, open, layout.field);
        self.run_rating(ui, open, layout.field);
    }

    fn reveal(&mut self, open: &mut OpenDraft, pointer: &str) {
        let holds_it = |element: &&Element| {
            format!("{pointer}/").starts_with(&format!("{}/", element.pointer))
        };
        let element = self.field_editor.gestures.elements().iter().find(holds_it);
        open.history.select(Vec::from_iter(
            element.map(|element| element.pointer.clone()),
        ));

        if let (Some(timeline), Some(cue)) =
            (&mut self.timeline, element.and_then(|it| it.cue.as_ref()))
        {
            timeline.seconds = cue.time;
        }
        let form = if element.is_some() {
            &mut self.properties
        } else {
            &mut self.settings
        };
        form.reveal(pointer);
        self.pane = Pane::Form;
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
                let (field, bar) = area.split_bottom(actions::bar_height(ui, area.width()), GAP);
                self.run_actions(ui, open, bar);
                field
            }
        };
        self.run_field(ui, open, field);
        self.run_rating(ui, open, field);
    }

    fn run_panel(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        let (head, body) = area.inset(7.0).split_top(ui.target(26.0), 4.0);
        let (rest, button) = head.split_right(74.0, 4.0);
        let (_, trace_button) = rest.split_right(60.0, 0.0);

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
        if let [only] = &settings[..]
            && editor::traceable(&open.draft().value, only).is_some()
        {
            let hint = "Place pegs along the outline of this picture.";
            if ui.button("Trace", trace_button, Look::Lit, hint) {
                actions::trace(ui.frontend, open, only);
            }
        }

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

    fn run_actions(&mut self, ui: &mut Ui, open: &mut OpenDraft, bar: Rect) {
        let seconds = self.seconds().unwrap_or(0.0);
        let mut actions = Actions {
            field_editor: &mut self.field_editor,
            rating: &mut self.rating,
            open,
            seconds,
        };
        actions.run(ui, bar);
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
        if let Some(timeline) = &mut self.timeline
            && timeline.is_playing
            && let Some(seconds) = self
                .field_editor
                .preview
                .sit_through_midboss(ui.frontend.seconds)
        {
            timeline.seconds = seconds;
            self.field_editor.gestures.seconds = Some(seconds);
        }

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
