//! One button or slider of a menu, and how it looks.

use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CORNER, CYAN, EDGE, INK, LIT_FACE, MUTED, PANEL};

/// Narrower than this, a hint goes under its label.
const ROOMY_WIDTH: f32 = 240.0;
/// The most of its width that a label gives up to a hint beside it.
const MOST_FOR_HINT: f32 = 0.35;
/// How brightly the option in force is lit, where the focus is 1.
const SELECTED_GLOW: f32 = 0.55;

/// One button, which stands for `choice`.
pub struct Item<T> {
    pub choice: T,
    pub area: Rect,
    pub label: String,
    /// What a screen reader says in place of the label.
    pub spoken: Option<String>,
    /// Smaller text at the right. With it, even an empty one, the label goes to the left.
    pub hint: Option<String>,
    /// Makes it a slider that stands here, from 0 to 1 in `steps`.
    pub value: Option<f32>,
    /// How many notches a slider has above 0.
    pub steps: f32,
    pub enabled: bool,
    /// It is the option in force.
    pub selected: bool,
    /// The caller draws the face.
    pub bare: bool,
    /// Choosing it makes no sound.
    pub silent: bool,
}

impl<T> Item<T> {
    pub fn new(choice: T, area: Rect, label: impl Into<String>) -> Self {
        Self {
            choice,
            area,
            label: label.into(),
            spoken: None,
            hint: None,
            value: None,
            steps: 20.0,
            enabled: true,
            selected: false,
            bare: false,
            silent: false,
        }
    }

    pub(super) fn is_slider(&self) -> bool {
        self.value.is_some()
    }

    /// The bar that a slider's knob runs along.
    fn track(&self) -> Rect {
        let size = vec2(self.area.width() - 44.0, 5.0);
        Rect::around(self.area.at(0.5, 0.76), size)
    }

    /// The value of the slider under a pointer.
    pub(super) fn level_at(&self, at: Vec2) -> f32 {
        let track = self.track();
        (at.x - track.min.x) / track.width()
    }

    /// `glow` goes from 0 to 1 as the item takes the focus.
    pub(super) fn draw(&self, canvas: &mut Canvas, glow: f32, pressed: bool) {
        let sinks = pressed && !self.is_slider();
        let area = self.area.inset(if sinks { 1.5 } else { 0.0 });
        let least_lit = if self.selected { SELECTED_GLOW } else { 0.0 };
        let lit = glow.max(least_lit);

        if !self.bare {
            let face = PANEL.fade(0.86).mix(LIT_FACE.fade(0.94), lit);
            canvas.rounded(area, CORNER, face);
        }
        if pressed {
            canvas.rounded(area, CORNER, CYAN.light(0.18));
        }

        let halo = area.inset(-2.0);
        canvas.rounded_outline(area, CORNER, 1.4, EDGE.mix(CYAN, lit * 0.6));
        canvas.rounded_outline(halo, CORNER + 2.0, 2.0, CYAN.fade(0.25 * glow));
        canvas.rounded_outline(area, CORNER, 2.0, CYAN.fade(glow));

        if let Some(value) = self.value {
            let track = self.track();
            skin::meter(canvas, track, value, CYAN);
            canvas.sprite(sprites::BALL, track.at(value, 0.5), 6.0);
        }
        if !self.bare {
            self.draw_text(canvas, area, glow);
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect, glow: f32) {
        let Some(hint) = &self.hint else {
            let style = self.label_style().centred().fitted(area.width() - 10.0);
            canvas.text(&self.label, area.centre(), style);
            return;
        };

        if area.width() >= ROOMY_WIDTH {
            self.draw_label_beside_hint(canvas, area, hint, glow);
        } else if self.is_slider() {
            self.draw_narrow_slider_text(canvas, area, hint);
        } else {
            self.draw_label_over_hint(canvas, area, hint);
        }
    }

    /// The value comes first, and the label has the room that is left.
    fn draw_narrow_slider_text(&self, canvas: &mut Canvas, area: Rect, value: &str) {
        let margin = vec2(10.0, 0.0);
        let value_style = Style::new(13.0, CYAN).right();
        let value_width = canvas.text(value, area.at(1.0, 0.36) - margin, value_style);

        let room = area.width() - value_width - 24.0;
        let label_style = Style::new(15.0, self.ink()).fitted(room);
        canvas.text(&self.label, area.at(0.0, 0.36) + margin, label_style);
    }

    fn draw_label_over_hint(&self, canvas: &mut Canvas, area: Rect, hint: &str) {
        let room = area.width() - 10.0;

        let label_style = Style::new(15.0, self.ink()).centred().fitted(room);
        canvas.text(&self.label, area.at(0.5, 0.32), label_style);

        let hint_style = Style::new(13.0, CYAN).centred().fitted(room);
        canvas.text(hint, area.at(0.5, 0.72), hint_style);
    }

    fn draw_label_beside_hint(&self, canvas: &mut Canvas, area: Rect, hint: &str, glow: f32) {
        // A slider's text sits higher, clear of its track.
        let line = if self.is_slider() { 0.36 } else { 0.5 };

        let label_at = area.at(0.0, line) + vec2(22.0 + 4.0 * glow, 0.0);
        let hint_style = Style::new(15.0, MUTED.mix(CYAN.mix(INK, 0.4), glow)).right();
        let kept_for_hint = canvas
            .text_width(hint, hint_style)
            .min(MOST_FOR_HINT * area.width());
        let label_style = self
            .label_style()
            .fitted(area.width() - 52.0 - kept_for_hint);
        let label_width = canvas.text(&self.label, label_at, label_style);

        let hint_at = area.at(1.0, line) - vec2(20.0, 0.0);

        let room = area.width() - label_width - 52.0;
        canvas.text(hint, hint_at, hint_style.fitted(room));
    }

    fn label_style(&self) -> Style {
        let size = if self.is_slider() {
            16.0
        } else {
            (self.area.height() * 0.42).clamp(16.0, 23.0)
        };
        Style::new(size, self.ink())
    }

    fn ink(&self) -> Color {
        if self.selected {
            CYAN.mix(INK, 0.3)
        } else if self.enabled {
            INK
        } else {
            MUTED.fade(0.5)
        }
    }
}
