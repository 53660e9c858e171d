//! The boss's name, health and time, across the top of the field.

use pegnova::language::{capitals, tr};
use pegnova::math::{TICK_SECONDS, vec2};
use pegnova::sim::shooter::{BossFight, Stage};

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CAPTION, GOLD, INK, NIGHT, ORANGE, RED, STEEL};

/// The clock turns red with less than this left.
const URGENT_SECONDS: f32 = 6.0;

/// Draws nothing unless a boss is being fought.
pub fn draw_boss_bar(canvas: &mut Canvas, stage: &Stage, field: Rect) {
    let Some(fight) = stage.boss() else {
        return;
    };
    let left = field.min.x;
    let top = field.min.y;

    let shade = Rect::new(left, top, field.width(), 64.0);
    canvas.gradient(shade, NIGHT.fade(0.75), NIGHT.fade(0.0));

    let bar = Rect::new(left + 16.0, top + 31.0, field.width() - 76.0, 9.0);
    let title_style = CAPTION.fitted(field.width() - 30.0).shadowed();
    canvas.text(&title(fight), bar.min - vec2(0.0, 13.0), title_style);

    let bar_color = if fight.is_resting() { STEEL } else { ORANGE };
    skin::meter(canvas, bar, fight.health, bar_color);

    let seconds = seconds_left(stage, fight);
    let clock_at = vec2(field.max.x - 14.0, bar.centre().y);
    let clock_color = if seconds < URGENT_SECONDS { RED } else { INK };
    let clock_style = Style::new(23.0, clock_color)
        .right()
        .fitted(42.0)
        .shadowed();
    canvas.text(&format!("{:.0}", seconds.ceil()), clock_at, clock_style);

    if let Some(seconds) = fight.quick_seconds_left(stage.tick()) {
        let text = tr!(
            "Bonus wave if beaten in {seconds}",
            seconds = seconds.ceil()
        );
        canvas.text(
            &text,
            bar.min + vec2(0.0, 22.0),
            Style::new(13.0, GOLD).shadowed(),
        );
    }
}

/// The time left in the phase, or in the level if that ends sooner.
fn seconds_left(stage: &Stage, fight: &BossFight) -> f32 {
    let Some(limit) = stage.goal().terms().time_limit_ticks else {
        return fight.seconds_left();
    };
    let in_level = limit.saturating_sub(stage.tick()) as f32 * TICK_SECONDS;
    fight.seconds_left().min(in_level)
}

/// The boss's name, and the number and name of its phase.
fn title(fight: &BossFight) -> String {
    let boss = &fight.def.name;
    let number = fight.phase + 1;
    let count = fight.def.phases.len();
    let phase = &fight.current().name;
    capitals(&tr!(
        "{boss} · {number}/{count}  {phase}",
        boss,
        number,
        count,
        phase
    ))
}
