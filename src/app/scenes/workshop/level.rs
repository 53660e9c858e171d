//! The editor of boards and stages: tools, actions on the selection, and the property panel around the field.

use pegnova::content::{Error, Library};
use pegnova::editor::{self, GRID, Kind, Move, Stroke};
use pegnova::input::Key;
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::replay::Recording;
use pegnova::sim::Setup;

use super::editor::Editor;
use super::field_editor::FieldEditor;
use super::form::FormView;
use super::open_draft::OpenDraft;
use super::palette::Palette;
use super::rating::RatingPanel;
use super::timeline::Timeline;
use crate::app::gfx::Rect;
use crate::app::skin::{self, CAPTION};
use crate::app::ui::{Look, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Rotate,
    Flip,
    Mirror,
    Duplicate,
    Delete,
    Snap,
    Fit,
    Rate,
}

#[rustfmt::skip]
const ACTS: [(Act, &str, &[Key], &str); 8] = [
    (Act::Rotate, "Rotate", &[Key::R], "Turn the selection by 15° (R). With Shift, the other way."),
    (Act::Flip, "Flip", &[Key::F], "Flip the selection left for right (F)."),
    (Act::Mirror, "Mirror", &[Key::M], "Add a mirror image on the other side of the field (M)."),
    (Act::Duplicate, "Duplicate", &[Key::D], "Add a copy of the selection (D)."),
    (Act::Delete, "Delete", &[Key::Delete, Key::Backspace], "Delete the selection (Delete)."),
    (Act::Snap, "Snap", &[Key::G], "Snap to the grid (G)."),
    (Act::Fit, "Fit", &[Key::Key0], "Show the whole field (0). The wheel zooms, and the right button pans."),
    (Act::Rate, "Rate", &[], "Have the bots play it, to see how hard it is."),
];

pub struct LevelEditor {
    palette: Palette,
    field_editor: FieldEditor,
    /// Only a stage has one.
    timeline: Option<Timeline>,
    properties: FormView,
    settings: FormView,
    rating: Option<RatingPanel>,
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
        }
    }

    fn panel(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        skin::panel(&mut ui.frontend.canvas, area);
        let (head, body) = area.inset(7.0).split_top(26.0, 4.0);
        let heading = match (
            self.field_editor.gestures.selected().next(),
            self.field_editor.gestures.selection.len(),
        ) {
            (None, _) => format!("{} settings", open.draft().kind.noun()),
            (Some(element), 1) => element.name.clone(),
            (Some(element), count) => format!("{} and {} more", element.name, count - 1),
        };
        ui.frontend.canvas.text(
            &heading.to_uppercase(),
            head.at(0.0, 0.5) + vec2(4.0, 0.0),
            CAPTION,
        );
        if self.field_editor.gestures.selection.is_empty() {
            return self.settings.run(ui, open, &[String::new()], body);
        }
        self.properties
            .run(ui, open, &self.field_editor.gestures.selection, body);
        if ui.button(
            "Settings",
            head.split_right(74.0, 0.0).1,
            Look::Plain,
            "Show the settings of the whole level (Escape).",
        ) {
            self.field_editor.gestures.selection.clear();
        }
    }

    fn actions(&mut self, ui: &mut Ui, open: &mut OpenDraft, bar: Rect) {
        let bar = bar.split_left(bar.width().min(680.0), 0.0).0;
        for (index, (act, label, keys, help)) in ACTS.into_iter().enumerate() {
            let look = match act {
                Act::Snap => Look::lit(self.field_editor.gestures.snaps),
                Act::Fit => Look::Plain,
                Act::Rate if self.rating.is_some() => Look::Lit,
                Act::Rate => Look::enabled(open.review.library.is_ok()),
                _ => Look::enabled(!self.field_editor.gestures.selection.is_empty()),
            };
            let keyed = look != Look::Disabled
                && !open.history.is_dragging()
                && keys.iter().any(|key| ui.key(*key));
            if ui.button(label, bar.column(index, ACTS.len(), 4.0), look, help) || keyed {
                self.act(act, open, ui.shift());
            }
        }
        let ways = [
            (Key::Left, Vec2::NEG_X),
            (Key::Right, Vec2::X),
            (Key::Up, Vec2::NEG_Y),
            (Key::Down, Vec2::Y),
        ];
        for (_, way) in ways.into_iter().filter(|(key, _)| ui.key(*key)) {
            let step = if self.field_editor.gestures.snaps && !ui.shift() {
                GRID
            } else {
                1.0
            };
            open.history.edit(|level| {
                Move::By(way * step).apply(level, &self.field_editor.gestures.selection)
            });
        }
        if ui.key(Key::Escape) {
            self.field_editor.gestures.selection.clear();
        }
        if ui.key(Key::A) {
            self.field_editor.gestures.select_all();
        }
    }

    fn act(&mut self, act: Act, open: &mut OpenDraft, reverse: bool) {
        let (around, selection) = (
            self.field_editor.gestures.middle_of_selection(),
            &mut self.field_editor.gestures.selection,
        );
        let degrees = if reverse { -15.0 } else { 15.0 };
        match act {
            Act::Rotate => open
                .history
                .edit(|level| Move::Turn { around, degrees }.apply(level, selection)),
            Act::Flip => open
                .history
                .edit(|level| Move::Flip { x: around.x }.apply(level, selection)),
            Act::Mirror => *selection = open.history.edit(|level| editor::mirror(level, selection)),
            Act::Duplicate => open.history.edit(|level| {
                *selection = editor::duplicate(level, selection);
                Move::By(Vec2::splat(3.0 * GRID)).apply(level, selection);
            }),
            Act::Delete => open
                .history
                .edit(|level| editor::delete(level, &std::mem::take(selection))),
            Act::Snap => self.field_editor.gestures.snaps ^= true,
            Act::Fit => self.field_editor.viewport.fit(),
            Act::Rate => {
                self.rating = if self.rating.is_some() {
                    None
                } else {
                    RatingPanel::new(open)
                }
            }
        }
    }
}

impl Editor for LevelEditor {
    fn frame(&mut self, ui: &mut Ui, open: &mut OpenDraft, area: Rect) {
        ui.help = self.palette.tool().help.into();
        let seconds = self.timeline.as_ref().map(|timeline| timeline.seconds);
        self.field_editor.follow(open, seconds);
        let (rest, panel) = area.split_right((area.width() * 0.26).clamp(262.0, 320.0), 6.0);
        // The panel goes first, so that a click elsewhere enters what was typed before it changes the selection.
        self.panel(ui, open, panel);
        let (bar, mut rest) = rest.split_top(28.0, 6.0);
        self.actions(ui, open, bar);
        if let Some(timeline) = &mut self.timeline {
            let strip;
            (rest, strip) = rest.split_bottom((area.height() * 0.19).clamp(76.0, 116.0), 6.0);
            timeline.run(ui, open, &mut self.field_editor, strip);
        }
        let (tools, field) = rest.split_left(168.0, 6.0);
        self.palette.run(ui, &open.review.pack, tools);
        let placed = self.field_editor.run(ui, open, &self.palette, field);
        if placed && self.timeline.is_some() && self.palette.tool().stroke != Stroke::Path {
            self.palette.put_down();
        }
        self.rating.take_if(|rating| rating.reviews != open.reviews);
        if let Some(rating) = &mut self.rating {
            rating.run(
                ui.frontend,
                field,
                self.field_editor.viewport.transform(field),
            );
        }
    }

    fn test_game(&self, library: &Library, id: &str) -> Result<Recording, Error> {
        let setup = Setup::new(library.bundle(id, None, &[])?);
        Ok(editor::rehearse(
            &setup,
            self.timeline
                .as_ref()
                .map_or(0, |timeline| ticks(timeline.seconds)),
        ))
    }
}
