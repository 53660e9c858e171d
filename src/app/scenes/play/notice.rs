//! Words that come and go over the field while play goes on.

use pegnova::language::capitals;
use pegnova::math::vec2;
use pegnova::sim::LevelView;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{CAPTION, GOLD, INK, NIGHT, RED};

const ADVICE_SECONDS: f32 = 4.0;
const WARNING_SECONDS: f32 = 2.4;
/// How much opacity a notice gains a second as it comes, and loses as it goes.
const FADE_IN_RATE: f32 = 6.0;
const FADE_OUT_RATE: f32 = 3.0;

/// Advice goes under the field, if it fits there with this much to spare above and below.
const ADVICE_MARGIN: f32 = 9.0;
/// How far into a stage's field advice must be to keep clear of a boss's bar.
const BELOW_BOSS_BAR: f32 = 70.0;
/// How far into a board's field it must be to keep clear of the launcher, as a share of its height.
const BELOW_LAUNCHER: f32 = 0.2;

enum NoticeKind {
    Advice,
    Heading,
    Warning,
}

/// A line of advice, the name of a section or a mid-boss, or the warning of a boss.
pub struct Notice {
    pub text: String,
    pub age: f32,
    kind: NoticeKind,
}

impl Notice {
    pub fn advice(text: &str) -> Self {
        Self {
            text: text.into(),
            age: 0.0,
            kind: NoticeKind::Advice,
        }
    }

    pub fn heading(name: &str) -> Self {
        Self {
            text: capitals(name),
            age: 0.0,
            kind: NoticeKind::Heading,
        }
    }

    pub fn warning(boss_name: &str) -> Self {
        Self {
            text: boss_name.into(),
            age: 0.0,
            kind: NoticeKind::Warning,
        }
    }

    /// `room` holds the field, and any free space around it.
    pub fn draw(&self, canvas: &mut Canvas, field: Rect, room: Rect, level: LevelView) {
        let lifetime = match self.kind {
            NoticeKind::Advice => ADVICE_SECONDS,
            NoticeKind::Heading | NoticeKind::Warning => WARNING_SECONDS,
        };
        let seconds_left = lifetime - self.age;
        if seconds_left <= 0.0 {
            return;
        }

        let opacity = (self.age * FADE_IN_RATE).min(seconds_left * FADE_OUT_RATE);
        canvas.faded(opacity, |canvas| match self.kind {
            NoticeKind::Advice => self.draw_advice(canvas, field, room, level),
            NoticeKind::Heading => self.draw_heading(canvas, field),
            NoticeKind::Warning => self.draw_warning(canvas, field),
        });
    }

    fn draw_advice(&self, canvas: &mut Canvas, field: Rect, room: Rect, level: LevelView) {
        let text_size = (field.width() / 29.0).clamp(15.0, 19.0);
        let style = Style::new(text_size, INK).centred().shadowed();
        let lines = canvas.wrap(&self.text, field.width() - 40.0, style);

        let widths = lines.iter().map(|line| canvas.text_width(line, style));
        let width = widths.fold(0.0, f32::max) + 12.0;
        let height = canvas.line_height(style) * lines.len() as f32;

        let depth = advice_depth(height, field, room, level);
        let top = vec2(field.centre().x, field.min.y + depth);
        let area = Rect::around(top + vec2(0.0, height / 2.0), vec2(width, height));

        let opacity = match level {
            LevelView::Board(_) => 0.82,
            // Enemy fire has to show through it.
            LevelView::Stage(_) => 0.4,
        };
        canvas.rounded(area.inset(-5.0), 10.0, NIGHT.fade(opacity));
        canvas.lines(&lines, top, style);
    }

    /// It has no band behind it, as play goes on underneath.
    fn draw_heading(&self, canvas: &mut Canvas, field: Rect) {
        let middle = field.at(0.5, 0.4);
        let style = Style::new(field.width() / 24.0, INK)
            .tracked(0.3)
            .centred()
            .shadowed()
            .fitted(field.width() - 24.0);
        let width = canvas.text(&self.text, middle, style);
        canvas.streak(
            middle + vec2(0.0, 20.0),
            vec2(width * 0.8, 0.0),
            2.5,
            GOLD.light(1.0),
        );
    }

    fn draw_warning(&self, canvas: &mut Canvas, field: Rect) {
        let middle = field.at(0.5, 0.55);
        let band = RED.mix(NIGHT, 0.6).fade(0.9);
        canvas.streak(middle, vec2(field.width(), 0.0), 90.0, band);

        let caption_style = CAPTION.tracked(0.6).centred().shadowed();
        canvas.text("WARNING", middle - vec2(0.0, 28.0), caption_style);

        let name_style = Style::new(38.0, INK)
            .fading_to(RED)
            .centred()
            .fitted(field.width() - 24.0);
        canvas.text(&self.text, middle + vec2(0.0, 6.0), name_style);
    }
}

/// How far below the top of the field advice of this height starts.
fn advice_depth(height: f32, field: Rect, room: Rect, level: LevelView) -> f32 {
    let room_below = room.max.y - field.max.y;
    if room_below >= height + 2.0 * ADVICE_MARGIN {
        return field.height() + ADVICE_MARGIN;
    }

    match level {
        LevelView::Board(_) => field.height() * BELOW_LAUNCHER,
        LevelView::Stage(_) => BELOW_BOSS_BAR,
    }
}
