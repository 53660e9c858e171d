//! A stage's timeline: a ruler to scrub, and its cues in lanes, to select and to drag.

use std::collections::BTreeSet;

use pegnova::content::Pack;
use pegnova::editor::{self, CueInfo, Gestures, History};
use pegnova::input::{Key, MouseState};
use pegnova::math::{Vec2, ticks, vec2};

use super::open_draft::OpenDraft;
use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CYAN, EDGE, GOLD, INK, MUTED, ORANGE, RED};
use crate::app::ui::{Look, Ui, minutes};

const HELP: &str = "Drag along the ruler to scrub, or drag a cue to another time. \
                    The wheel zooms. Test plays from here.";

const MINUTE: f32 = 60.0;
/// How much room there is after the last cue, at least. The ruler grows a minute at a time.
const SPARE_SECONDS: f32 = 15.0;
/// The preview runs this far past the end of the ruler, and then starts again.
const OVERRUN_SECONDS: f32 = 60.0;
/// Times are multiples of this.
const SNAP_SECONDS: f32 = 0.1;

/// What share of the span is left after a notch of the wheel.
const ZOOM_PER_NOTCH: f32 = 0.75;
const LEAST_SPAN_SECONDS: f32 = 5.0;
/// When the span jumps to keep up with the playhead, this share of it is before the playhead.
const FOLLOW_SHARE: f32 = 0.1;

/// How far outside the axis a press still scrubs.
const SCRUB_REACH: f32 = 8.0;
/// How far a press on a cue must move to be a drag.
const DRAG_SLACK: f32 = 4.0;

/// The ruler takes the shortest of these intervals whose marks are far enough apart, or else the
/// longest.
const MARK_SECONDS: [u32; 7] = [1, 2, 5, 10, 30, 60, 300];
const LONGEST_MARK_SECONDS: u32 = 1_800;
const LEAST_MARK_SPACING: f32 = 44.0;

/// Waves take the first lanes in turn, as they often come close together.
const WAVE_LANES: u32 = 2;
const OTHER_LANE: u32 = 2;
const WALL_AND_PROMPT_LANE: u32 = 3;
const LANES: u32 = 4;

/// A stretch of the stage, in seconds.
#[derive(Clone, Copy)]
struct Span {
    start: f32,
    length: f32,
}

impl Span {
    fn end(self) -> f32 {
        self.start + self.length
    }

    fn contains(self, seconds: f32) -> bool {
        (self.start..=self.end()).contains(&seconds)
    }

    /// How far through it a moment is, from 0 to 1.
    fn share_at(self, seconds: f32) -> f32 {
        (seconds - self.start) / self.length
    }
}

/// A span, laid across an area.
#[derive(Clone, Copy)]
struct Axis {
    area: Rect,
    span: Span,
}

impl Axis {
    fn x_of(self, seconds: f32) -> f32 {
        self.area.min.x + self.span.share_at(seconds) * self.area.width()
    }

    fn seconds_across(self, width: f32) -> f32 {
        width / self.area.width() * self.span.length
    }

    fn seconds_at(self, point: Vec2) -> f32 {
        let seconds = self.span.start + self.seconds_across(point.x - self.area.min.x);
        seconds.clamp(0.0, self.span.end())
    }
}

struct Layout {
    /// The Preview button and the clock.
    transport: Rect,
    /// The ruler and the lanes together.
    axis: Rect,
    ruler: Rect,
    lanes: Rect,
}

impl Layout {
    fn new(area: Rect, ruler_height: f32) -> Self {
        let (transport, rest) = area.inset(7.0).split_left(76.0, 16.0);
        let (axis, _) = rest.split_right(8.0, 0.0);
        let (ruler, lanes) = axis.split_top(ruler_height, 2.0);
        Self {
            transport,
            axis,
            ruler,
            lanes,
        }
    }
}

#[derive(Clone, Copy)]
enum Dragged {
    Playhead,
    Cues,
}

#[derive(Clone, Copy)]
struct Drag {
    dragged: Dragged,
    /// What was on show when it began. That holds still until it ends.
    span: Span,
    /// The history's count of interruptions as it began.
    interruptions: u64,
}

struct PressedCue {
    pointer: String,
    seconds: f32,
}

#[derive(Default)]
pub struct Timeline {
    /// The moment on show.
    pub seconds: f32,
    pub is_playing: bool,
    /// What is on show, if that is less than the whole stage.
    zoomed: Option<Span>,
    drag: Option<Drag>,
}

impl Timeline {
    pub fn run(&mut self, ui: &mut Ui, open: &mut OpenDraft, gestures: &Gestures, area: Rect) {
        let layout = Layout::new(area, ui.target(18.0));
        let whole = Span {
            start: 0.0,
            length: ((open.draft().seconds() + SPARE_SECONDS) / MINUTE).ceil() * MINUTE,
        };
        let axis = Axis {
            area: layout.axis,
            span: self.span_on_show(whole),
        };

        skin::panel(&mut ui.frontend.canvas, area);
        ui.explain(area, HELP);
        self.run_transport(ui, layout.transport, whole);

        let hint = axis.span.length.to_string();
        let status = &mut ui.frontend.status;
        status.add_button("Timeline", Some(&hint), layout.ruler, true);
        draw_ruler(&mut ui.frontend.canvas, axis);
        if let Some((seconds, label)) = open.draft().ending() {
            draw_ending(&mut ui.frontend.canvas, axis, seconds, label);
        }
        let pressed_cue = run_cues(ui, open, gestures, axis, layout.lanes);

        if let Some(cue) = pressed_cue {
            open.history.pick(&cue.pointer, ui.shift());
            self.seconds = cue.seconds;
            self.begin_drag(Dragged::Cues, axis.span, &open.history);
        } else if ui.mouse.pressed && ui.mouse.holds(axis.area.inset(-SCRUB_REACH)) {
            self.begin_drag(Dragged::Playhead, axis.span, &open.history);
        }
        self.continue_drag(ui.mouse, &mut open.history, gestures, axis);
        self.zoom(ui.mouse, axis, whole);

        if axis.span.contains(self.seconds) {
            draw_playhead(&mut ui.frontend.canvas, axis, self.seconds);
        } else if self.is_playing {
            self.follow_playhead();
        }
    }

    fn span_on_show(&self, whole: Span) -> Span {
        match self.drag {
            Some(drag) => drag.span,
            None => self.zoomed.unwrap_or(whole),
        }
    }

    fn run_transport(&mut self, ui: &mut Ui, area: Rect, whole: Span) {
        let (button, clock) = area.split_top(ui.target(30.0), 2.0);

        let label = if self.is_playing { "Pause" } else { "Preview" };
        let hint = "Run the preview (Space). Home goes to the start.";
        let clicked = ui.button(label, button, Look::lit(self.is_playing), hint);
        if clicked || ui.key(Key::Space) {
            self.is_playing = !self.is_playing;
            self.seconds = snapped(self.seconds);
        }

        let frame_seconds = ui.frontend.seconds;
        self.seconds += if self.is_playing { frame_seconds } else { 0.0 };
        let has_run_out = self.is_playing && self.seconds > whole.length + OVERRUN_SECONDS;
        if has_run_out || ui.key(Key::Home) {
            self.seconds = 0.0;
        }

        let time = format!("{:.1} s", self.seconds);
        let style = Style::new(17.0, INK).centred();
        ui.frontend.canvas.text(&time, clock.centre(), style);
    }

    fn begin_drag(&mut self, dragged: Dragged, span: Span, history: &History) {
        self.is_playing = false;
        self.drag = Some(Drag {
            dragged,
            span,
            interruptions: history.interruptions(),
        });
    }

    fn continue_drag(
        &mut self,
        mouse: MouseState,
        history: &mut History,
        gestures: &Gestures,
        axis: Axis,
    ) {
        if let Some(drag) = self.drag
            && drag.interruptions == history.interruptions()
            && let Some(at) = mouse.at
            && let Some(origin) = mouse.origin
        {
            let travel = at.x - origin.x;
            let has_moved = history.is_dragging() || travel.abs() > DRAG_SLACK;
            match drag.dragged {
                Dragged::Playhead => self.seconds = snapped(axis.seconds_at(at)),
                Dragged::Cues if has_moved => {
                    self.drag_cues(history, gestures, snapped(axis.seconds_across(travel)));
                }
                Dragged::Cues => {}
            }
        }

        if mouse.released || mouse.origin.is_none() {
            self.drag = None;
        }
    }

    /// Puts the selected cues this many seconds later. The playhead goes with the first of them.
    fn drag_cues(&mut self, history: &mut History, gestures: &Gestures, later: f32) {
        history.drag_selected(|level, selection| editor::retime(level, selection, later));
        if let Some(cue) = gestures
            .selected(history)
            .iter()
            .find_map(|element| element.cue.as_ref())
        {
            self.seconds = cue.time;
        }
    }

    /// The moment under the pointer stays there.
    fn zoom(&mut self, mouse: MouseState, axis: Axis, whole: Span) {
        let Some(pointer) = mouse.at else {
            return;
        };
        if !mouse.is_over(axis.area) || mouse.wheel == 0.0 {
            return;
        }

        let before = axis.span;
        let anchor = axis.seconds_at(pointer);
        let length = (before.length * ZOOM_PER_NOTCH.powf(mouse.wheel)).max(LEAST_SPAN_SECONDS);
        let start = (anchor - (anchor - before.start) * length / before.length).max(0.0);
        self.zoomed = (length < whole.length).then_some(Span { start, length });
    }

    fn follow_playhead(&mut self) {
        if let Some(span) = &mut self.zoomed {
            span.start = (self.seconds - span.length * FOLLOW_SHARE).max(0.0);
        }
    }
}

fn snapped(seconds: f32) -> f32 {
    (seconds / SNAP_SECONDS).round() * SNAP_SECONDS
}

/// Draws the cues that are on show, and returns the topmost that has just been pressed.
fn run_cues(
    ui: &mut Ui,
    open: &OpenDraft,
    gestures: &Gestures,
    axis: Axis,
    lanes: Rect,
) -> Option<PressedCue> {
    let radius = (lanes.height() / LANES as f32 / 2.0).min(9.0);
    let selection: BTreeSet<&String> = open.history.selection().iter().collect();
    let mut waves = 0;
    let mut pressed = None;

    for element in gestures.elements() {
        let Some(cue) = &element.cue else {
            continue;
        };
        if cue.key == "enemy" {
            waves += 1;
        }
        if !axis.span.contains(cue.time) {
            continue;
        }

        let lane_middle = (lane_of(cue, waves) as f32 + 0.5) / LANES as f32;
        let at = vec2(axis.x_of(cue.time), lanes.at(0.0, lane_middle).y);
        draw_cue(&mut ui.frontend.canvas, &open.review.pack, cue, at, radius);
        if open.review.marks(&element.pointer) {
            ui.frontend.canvas.ring(at, radius + 1.5, 1.8, RED);
        } else if selection.contains(&element.pointer) {
            ui.frontend.canvas.ring(at, radius + 1.5, 1.8, CYAN);
        }

        let spot = Rect::around(at, Vec2::splat(2.0 * radius + 2.0));
        let help = format!("{} at {} s: {}", element.name, cue.time, cue.id);
        ui.explain(spot, &help);
        if ui.mouse.pressed && ui.mouse.holds(spot) {
            pressed = Some(PressedCue {
                pointer: element.pointer.clone(),
                seconds: cue.time,
            });
        }
    }
    pressed
}

/// `waves` is how many there are up to and including this cue.
fn lane_of(cue: &CueInfo, waves: u32) -> u32 {
    match cue.key {
        "enemy" => waves % WAVE_LANES,
        "wall" | "prompt" | "landmark" => WALL_AND_PROMPT_LANE,
        _ => OTHER_LANE,
    }
}

fn draw_cue(canvas: &mut Canvas, pack: &Pack, cue: &CueInfo, at: Vec2, radius: f32) {
    let glow = if matches!(cue.key, "boss" | "midboss") {
        0.9
    } else {
        0.0
    };
    canvas.glow(at, 3.0 * radius, RED.light(glow));

    let scale = match cue.key {
        "wall" | "prompt" => 0.4,
        _ => 0.75,
    };
    let sprite = editor::sprite_of(pack, cue.key, &cue.id);
    canvas.sprite(&sprite, at, radius * scale);
}

fn draw_ruler(canvas: &mut Canvas, Axis { area, span }: Axis) {
    let spacing_of = |interval: u32| interval as f32 / span.length * area.width();
    let interval = MARK_SECONDS
        .into_iter()
        .find(|interval| spacing_of(*interval) > LEAST_MARK_SPACING)
        .unwrap_or(LONGEST_MARK_SECONDS);

    let style = Style::new(12.0, MUTED).centred();
    let whole_seconds = span.start.ceil() as u32..=span.end() as u32;
    for second in whole_seconds.filter(|second| second % interval == 0) {
        let top = area.at(span.share_at(second as f32), 0.0);
        canvas.line(top + vec2(0.0, 16.0), top.with_y(area.max.y), 1.0, EDGE);
        canvas.text(&minutes(ticks(second as f32)), top + vec2(0.0, 7.0), style);
    }
}

/// Shades what comes after the stage's end.
fn draw_ending(canvas: &mut Canvas, axis: Axis, seconds: f32, label: &str) {
    if seconds > axis.span.end() {
        return;
    }

    let top = vec2(
        axis.x_of(seconds.max(axis.span.start)),
        axis.area.min.y + 16.0,
    );
    let after = Rect {
        min: top,
        max: axis.area.max,
    };
    canvas.fill(after, ORANGE.fade(0.1));
    canvas.line(top, top.with_y(after.max.y), 2.0, ORANGE);

    let style = Style::new(12.0, ORANGE).fitted(after.width() - 12.0);
    canvas.text(label, top + vec2(8.0, 10.0), style);
}

fn draw_playhead(canvas: &mut Canvas, axis: Axis, seconds: f32) {
    let top = axis.area.min.with_x(axis.x_of(seconds));
    canvas.line(top, top.with_y(axis.area.max.y), 2.0, GOLD);
    canvas.glow(top, 12.0, GOLD.light(1.0));
}
