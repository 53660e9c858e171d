//! The editor of boards and stages: tools, actions on the selection, and the property panel around the field.

use macroquad::miniquad::KeyCode;
use pegnova::content::{Error, Library};
use pegnova::editor::{self, Kind, Move, Stroke};
use pegnova::math::{Vec2, ticks, vec2};
use pegnova::replay::Recording;
use pegnova::sim::Setup;

use super::desk::Bench;
use super::form::FormView;
use super::job::Job;
use super::palette::Palette;
use super::rating::Rating;
use super::surface::{GRID, Surface};
use super::timeline::Timeline;
use crate::app::gfx::Rect;
use crate::app::ui::theme::{self, CAPTION};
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
const ACTS: [(Act, &str, &[KeyCode], &str); 8] = [
    (Act::Rotate, "Rotate", &[KeyCode::R], "Turn the selection by 15° (R). With Shift, the other way."),
    (Act::Flip, "Flip", &[KeyCode::F], "Flip the selection left for right (F)."),
    (Act::Mirror, "Mirror", &[KeyCode::M], "Add a mirror image on the other side of the field (M)."),
    (Act::Duplicate, "Duplicate", &[KeyCode::D], "Add a copy of the selection (D)."),
    (Act::Delete, "Delete", &[KeyCode::Delete, KeyCode::Backspace], "Delete the selection (Delete)."),
    (Act::Snap, "Snap", &[KeyCode::G], "Snap to the grid (G)."),
    (Act::Fit, "Fit", &[KeyCode::Key0], "Show the whole field (0). The wheel zooms, and the right button pans."),
    (Act::Rate, "Rate", &[], "Have the bots play it, to see how hard it is."),
];

pub struct LevelBench {
    palette: Palette,
    surface: Surface,
    /// Only a stage has one.
    timeline: Option<Timeline>,
    properties: FormView,
    settings: FormView,
    rating: Option<Rating>,
}

impl LevelBench {
    pub fn new(kind: Kind) -> Self {
        Self {
            palette: Palette::new(kind),
            surface: Surface::new(),
            timeline: (kind == Kind::Stage).then(Timeline::default),
            properties: FormView::opened(),
            settings: FormView::default(),
            rating: None,
        }
    }

    fn panel(&mut self, ui: &mut Ui, job: &mut Job, area: Rect) {
        theme::panel(&mut ui.context.canvas, area);
        let (head, body) = area.inset(7.0).split_top(26.0, 4.0);
        let heading = match (self.surface.selected().next(), self.surface.selection.len()) {
            (None, _) => format!("{} settings", job.draft().kind.noun()),
            (Some(element), 1) => element.name.clone(),
            (Some(element), count) => format!("{} and {} more", element.name, count - 1),
        };
        ui.context.canvas.text(
            &heading.to_uppercase(),
            head.at(0.0, 0.5) + vec2(4.0, 0.0),
            CAPTION,
        );
        if self.surface.selection.is_empty() {
            return self.settings.run(ui, job, &[String::new()], body);
        }
        self.properties.run(ui, job, &self.surface.selection, body);
        if ui.button(
            "Settings",
            head.split_right(74.0, 0.0).1,
            Look::Plain,
            "Show the settings of the whole level (Escape).",
        ) {
            self.surface.selection.clear();
        }
    }

    fn actions(&mut self, ui: &mut Ui, job: &mut Job, bar: Rect) {
        let bar = bar.split_left(bar.width().min(680.0), 0.0).0;
        for (index, (act, label, keys, help)) in ACTS.into_iter().enumerate() {
            let look = match act {
                Act::Snap => Look::lit(self.surface.snaps),
                Act::Fit => Look::Plain,
                Act::Rate if self.rating.is_some() => Look::Lit,
                Act::Rate => Look::enabled(job.review.library.is_ok()),
                _ => Look::enabled(!self.surface.selection.is_empty()),
            };
            let keyed = look != Look::Disabled
                && !job.history.is_dragging()
                && keys.iter().any(|key| ui.key(*key));
            if ui.button(label, bar.column(index, ACTS.len(), 4.0), look, help) || keyed {
                self.act(act, job, ui.shift());
            }
        }
        let ways = [
            (KeyCode::Left, Vec2::NEG_X),
            (KeyCode::Right, Vec2::X),
            (KeyCode::Up, Vec2::NEG_Y),
            (KeyCode::Down, Vec2::Y),
        ];
        for (_, way) in ways.into_iter().filter(|(key, _)| ui.key(*key)) {
            let step = if self.surface.snaps && !ui.shift() {
                GRID
            } else {
                1.0
            };
            job.history
                .edit(|level| Move::By(way * step).apply(level, &self.surface.selection));
        }
        if ui.key(KeyCode::Escape) {
            self.surface.selection.clear();
        }
        if ui.key(KeyCode::A) {
            self.surface.select_all();
        }
    }

    fn act(&mut self, act: Act, job: &mut Job, reverse: bool) {
        let (around, selection) = (
            self.surface.middle_of_selection(),
            &mut self.surface.selection,
        );
        let degrees = if reverse { -15.0 } else { 15.0 };
        match act {
            Act::Rotate => job
                .history
                .edit(|level| Move::Turn { around, degrees }.apply(level, selection)),
            Act::Flip => job
                .history
                .edit(|level| Move::Flip { x: around.x }.apply(level, selection)),
            Act::Mirror => *selection = job.history.edit(|level| editor::mirror(level, selection)),
            Act::Duplicate => job.history.edit(|level| {
                *selection = editor::duplicate(level, selection);
                Move::By(Vec2::splat(3.0 * GRID)).apply(level, selection);
            }),
            Act::Delete => job
                .history
                .edit(|level| editor::delete(level, &std::mem::take(selection))),
            Act::Snap => self.surface.snaps ^= true,
            Act::Fit => self.surface.viewport.fit(),
            Act::Rate => {
                self.rating = if self.rating.is_some() {
                    None
                } else {
                    Rating::new(job)
                }
            }
        }
    }
}

impl Bench for LevelBench {
    fn frame(&mut self, ui: &mut Ui, job: &mut Job, area: Rect) {
        ui.help = self.palette.tool().help.into();
        let seconds = self.timeline.as_ref().map(|timeline| timeline.seconds);
        self.surface.follow(job, seconds);
        let (rest, panel) = area.split_right((area.width() * 0.26).clamp(262.0, 320.0), 6.0);
        // The panel goes first, so that a click elsewhere enters what was typed before it changes the selection.
        self.panel(ui, job, panel);
        let (bar, mut rest) = rest.split_top(28.0, 6.0);
        self.actions(ui, job, bar);
        if let Some(timeline) = &mut self.timeline {
            let strip;
            (rest, strip) = rest.split_bottom((area.height() * 0.19).clamp(76.0, 116.0), 6.0);
            timeline.run(ui, job, &mut self.surface, strip);
        }
        let (tools, field) = rest.split_left(168.0, 6.0);
        self.palette.run(ui, &job.review.pack, tools);
        let placed = self.surface.run(ui, job, &self.palette, field);
        if placed && self.timeline.is_some() && self.palette.tool().stroke != Stroke::Path {
            self.palette.put_down();
        }
        self.rating.take_if(|rating| rating.reviews != job.reviews);
        if let Some(rating) = &mut self.rating {
            rating.run(ui.context, field, self.surface.viewport.transform(field));
        }
    }

    fn trial(&self, library: &Library, id: &str) -> Result<Recording, Error> {
        let setup = Setup::new(library.bundle(id, None, &[])?);
        Ok(editor::rehearse(
            &setup,
            self.timeline
                .as_ref()
                .map_or(0, |timeline| ticks(timeline.seconds)),
        ))
    }
}
