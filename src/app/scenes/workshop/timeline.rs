//! A stage's timeline: a ruler to scrub, and its cues in lanes, to select and to drag.

use pegnova::editor::{self, CueInfo};
use pegnova::input::Key;
use pegnova::math::{Vec2, ticks, vec2};

use super::field_editor::FieldEditor;
use super::open_draft::OpenDraft;
use crate::app::gfx::{Rect, Style};
use crate::app::skin::{self, CYAN, EDGE, GOLD, INK, MUTED, RED};
use crate::app::ui::{Look, Ui, minutes};

/// How much room there is after the last cue, at least. The ruler grows a minute at a time.
const SPARE_SECONDS: f32 = 15.0;
/// Times are multiples of this.
const STEP_SECONDS: f32 = 0.1;
const LANES: f32 = 4.0;

enum Drag {
    Scrub,
    Cues,
}

#[derive(Default)]
pub struct Timeline {
    /// The moment on show.
    pub seconds: f32,
    playing: bool,
    /// The first second on show and how many are, once it has been zoomed or while something is dragged.
    span: Option<(f32, f32)>,
    drag: Option<(Drag, (f32, f32))>,
}

fn stepped(seconds: f32) -> f32 {
    (seconds / STEP_SECONDS).round() * STEP_SECONDS
}

impl Timeline {
    pub fn run(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenDraft,
        field_editor: &mut FieldEditor,
        area: Rect,
    ) {
        skin::panel(&mut ui.frontend.canvas, area);
        ui.explain(area, "Drag along the ruler to scrub, or drag a cue to another time. The wheel zooms. Test plays from here.");
        let (controls, track) = area.inset(7.0).split_left(76.0, 16.0);
        let (track, length) = (
            track.split_right(8.0, 0.0).0,
            ((open.draft().seconds() + SPARE_SECONDS) / 60.0).ceil() * 60.0,
        );
        self.transport(ui, controls, length);
        let (start, span) = self
            .drag
            .as_ref()
            .map(|(_, span)| *span)
            .or(self.span)
            .unwrap_or((0.0, length));
        let x_of = |seconds: f32| track.min.x + (seconds - start) / span * track.width();
        let time_at = |at: Vec2| {
            (start + (at.x - track.min.x) / track.width() * span).clamp(0.0, start + span)
        };
        let (ruler, lanes) = track.split_top(18.0, 2.0);
        ui.frontend
            .status
            .add_button("Timeline", Some(&format!("{span}")), ruler, true);
        draw_ruler(ui, track, start, span);

        let (mouse, radius) = (ui.mouse, (lanes.height() / LANES / 2.0).min(9.0));
        let (mut pressed, mut waves) = (None, 0);
        for element in field_editor.gestures.elements() {
            let Some(CueInfo { time, key, id }) = &element.cue else {
                continue;
            };
            waves += usize::from(*key == "enemy");
            // Waves take two lanes in turn, as they often come close together.
            let lane = match *key {
                "enemy" => (waves % 2) as f32,
                "prompt" | "wall" => 3.0,
                _ => 2.0,
            };
            let at = vec2(x_of(*time), lanes.at(0.0, (lane + 0.5) / LANES).y);
            if (start..=start + span).contains(time) {
                let (spot, canvas) = (
                    Rect::around(at, Vec2::splat(2.0 * radius + 2.0)),
                    &mut ui.frontend.canvas,
                );
                canvas.glow(
                    at,
                    3.0 * radius,
                    RED.light(if *key == "boss" { 0.9 } else { 0.0 }),
                );
                canvas.sprite(
                    &editor::sprite_of(&open.review.pack, key, id),
                    at,
                    radius
                        * if matches!(*key, "wall" | "prompt") {
                            0.4
                        } else {
                            0.75
                        },
                );
                if field_editor.gestures.selection.contains(&element.pointer) {
                    canvas.ring(at, radius + 1.5, 1.8, CYAN);
                }
                ui.explain(spot, &format!("{} at {time} s: {id}", element.name));
                pressed = (mouse.pressed && mouse.holds(spot))
                    .then(|| (element.pointer.clone(), *time))
                    .or(pressed);
            }
        }
        if let Some((pointer, time)) = pressed {
            field_editor.gestures.pick(&pointer, ui.shift());
            (self.seconds, self.playing, self.drag) =
                (time, false, Some((Drag::Cues, (start, span))));
        } else if mouse.pressed && mouse.holds(track.inset(-8.0)) {
            (self.playing, self.drag) = (false, Some((Drag::Scrub, (start, span))));
        }
        match (&self.drag, mouse.at.zip(mouse.origin)) {
            (Some((Drag::Scrub, _)), Some((at, _))) => self.seconds = stepped(time_at(at)),
            (Some((Drag::Cues, _)), Some((at, origin)))
                if open.history.is_dragging() || (at.x - origin.x).abs() > 4.0 =>
            {
                let later = stepped((at.x - origin.x) / track.width() * span);
                open.history
                    .drag(|level| editor::retime(level, &field_editor.gestures.selection, later));
                self.seconds = field_editor
                    .gestures
                    .selected()
                    .find_map(|it| Some(it.cue.as_ref()?.time))
                    .unwrap_or(self.seconds);
            }
            _ => {}
        }
        self.drag
            .take_if(|_| mouse.released || mouse.origin.is_none());
        if let Some(held) = mouse
            .at
            .filter(|_| mouse.is_over(track) && mouse.wheel != 0.0)
            .map(time_at)
        {
            let zoomed = (span * 0.75f32.powf(mouse.wheel)).max(5.0);
            self.span = (zoomed < length)
                .then_some(((held - (held - start) * zoomed / span).max(0.0), zoomed));
        }
        if (start..=start + span).contains(&self.seconds) {
            let top = track.min.with_x(x_of(self.seconds));
            ui.frontend
                .canvas
                .line(top, top.with_y(track.max.y), 2.0, GOLD);
            ui.frontend.canvas.glow(top, 12.0, GOLD.light(1.0));
        } else if let Some((start, span)) = self.span.as_mut().filter(|_| self.playing) {
            *start = (self.seconds - *span * 0.1).max(0.0);
        }
    }

    fn transport(&mut self, ui: &mut Ui, area: Rect, length: f32) {
        let (button, clock) = area.split_top(30.0, 2.0);
        let label = if self.playing { "Pause" } else { "Preview" };
        if ui.button(
            label,
            button,
            Look::lit(self.playing),
            "Run the preview (Space). Home goes to the start.",
        ) || ui.key(Key::Space)
        {
            (self.playing, self.seconds) = (!self.playing, stepped(self.seconds));
        }
        self.seconds = if ui.key(Key::Home) {
            0.0
        } else {
            self.seconds
                + if self.playing {
                    ui.frontend.seconds
                } else {
                    0.0
                }
        };
        if self.playing && self.seconds > length + 60.0 {
            self.seconds = 0.0;
        }
        ui.frontend.canvas.text(
            &format!("{:.1} s", self.seconds),
            clock.centre(),
            Style::new(17.0, INK).centred(),
        );
    }
}

fn draw_ruler(ui: &mut Ui, track: Rect, start: f32, span: f32) {
    let every = [1, 2, 5, 10, 30, 60, 300]
        .into_iter()
        .find(|every| *every as f32 / span * track.width() > 44.0)
        .unwrap_or(1_800);
    for second in (start.ceil() as u32..=(start + span) as u32).filter(|second| second % every == 0)
    {
        let (top, canvas) = (
            track.at((second as f32 - start) / span, 0.0),
            &mut ui.frontend.canvas,
        );
        canvas.line(top + vec2(0.0, 16.0), top.with_y(track.max.y), 1.0, EDGE);
        canvas.text(
            &minutes(ticks(second as f32)),
            top + vec2(0.0, 7.0),
            Style::new(12.0, MUTED).centred(),
        );
    }
}
