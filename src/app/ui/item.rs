//! One button or slider of a menu, and how it looks.

use pegnova::math::{Vec2, vec2};
use pegnova::theme::sprites;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{self, CORNER, CYAN, EDGE, INK, MUTED, PANEL};

/// Narrower than this, a hint goes under its label.
const ROOMY_WIDTH: f32 = 240.0;

/// One button, which stands for `choice`.
pub struct Item<T> {
    pub choice: T,
    pub area: Rect,
    pub label: String,
    /// Smaller text at the right. With it, even an empty one, the label goes to the left.
    pub hint: Option<String>,
    /// Makes it a slider that stands here, from 0 to 1 in `steps`.
    pub level: Option<f32>,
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
        let label = label.into();
        Self {
            choice,
            area,
            label,
            hint: None,
            level: None,
            steps: 20.0,
            enabled: true,
            selected: false,
            bare: false,
            silent: false,
        }
    }

    fn track(&self) -> Rect {
        Rect::around(self.area.at(0.5, 0.76), vec2(self.area.width() - 44.0, 5.0))
    }

    /// The level of the slider under a pointer.
    pub(super) fn level_at(&self, at: Vec2) -> f32 {
        (at.x - self.track().min.x) / self.track().width()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, glow: f32, pressed: bool) {
        let area = self.area.inset(if pressed && self.level.is_none() {
            1.5
        } else {
            0.0
        });
        let lit = glow.max(if self.selected { 0.55 } else { 0.0 });
        if !self.bare {
            canvas.rounded(
                area,
                CORNER,
                PANEL.fade(0.86).mix(Color::hex(0x12_42_66).fade(0.94), lit),
            );
        }
        if pressed {
            canvas.rounded(area, CORNER, CYAN.light(0.18));
        }
        canvas.rounded_outline(area, CORNER, 1.4, EDGE.mix(CYAN, lit * 0.6));
        canvas.rounded_outline(area.inset(-2.0), CORNER + 2.0, 2.0, CYAN.fade(0.25 * glow));
        canvas.rounded_outline(area, CORNER, 2.0, CYAN.fade(glow));
        if let Some(level) = self.level {
            skin::meter(canvas, self.track(), level, CYAN);
            canvas.sprite(sprites::BALL, self.track().at(level, 0.5), 6.0);
        }
        if !self.bare {
            self.draw_text(canvas, area, glow);
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect, glow: f32) {
        let ink = match (self.selected, self.enabled) {
            (true, _) => CYAN.mix(INK, 0.3),
            (_, true) => INK,
            _ => MUTED.fade(0.5),
        };
        let size = if self.level.is_some() {
            16.0
        } else {
            (self.area.height() * 0.42).clamp(16.0, 23.0)
        };
        let (label, small) = (
            Style::new(size, ink),
            Style::new(15.0, MUTED.mix(CYAN.mix(INK, 0.4), glow)),
        );
        let (line, width) = (if self.level.is_some() { 0.36 } else { 0.5 }, area.width());
        match &self.hint {
            None => drop(canvas.text(
                &self.label,
                area.centre(),
                label.centred().fitted(width - 10.0),
            )),
            Some(hint) if width < ROOMY_WIDTH && self.level.is_none() => {
                canvas.text(
                    &self.label,
                    area.at(0.5, 0.32),
                    Style::new(15.0, ink).centred().fitted(width - 10.0),
                );
                canvas.text(
                    hint,
                    area.at(0.5, 0.72),
                    Style::new(13.0, CYAN).centred().fitted(width - 10.0),
                );
            }
            Some(hint) => {
                let used = canvas.text(
                    &self.label,
                    area.at(0.0, line) + vec2(22.0 + 4.0 * glow, 0.0),
                    label.fitted(width - 40.0),
                );
                canvas.text(
                    hint,
                    area.at(1.0, line) - vec2(20.0, 0.0),
                    small.right().fitted(width - used - 52.0),
                );
            }
        }
    }
}
