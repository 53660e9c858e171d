//! A strip of words across the field, which opens over play.

use pegnova::language::capitals;
use pegnova::math::{smooth, vec2};

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{CAPTION, INK, NIGHT};

/// On a field narrower than this, the text is smaller.
const NARROW_FIELD: f32 = 500.0;

/// A strip across `field` that opens as `age` grows. Returns the area that it covers.
pub fn banner(
    canvas: &mut Canvas,
    field: Rect,
    [caption, title, text]: [&str; 3],
    color: Color,
    age: f32,
) -> Rect {
    canvas.note_covered();
    let width = field.width();
    let title_size = (width / 13.0).clamp(28.0, 54.0);
    let text_size = if width < NARROW_FIELD { 15.0 } else { 18.0 };
    let text_style = Style::new(text_size, INK).centred();
    let lines = canvas.wrap(text, width - 48.0, text_style);

    let text_height = canvas.line_height(text_style) * lines.len() as f32;
    let height = 66.0 + title_size + text_height;
    let area = Rect::around(field.at(0.5, 0.45), vec2(width, height));
    let top = area.at(0.5, 0.0);

    // The strip opens from its middle, with a streak of light along each edge.
    let open_height = height * smooth(age * 5.0);
    let strip = Rect::around(area.centre(), vec2(area.width(), open_height));
    let edge_reach = vec2(width * 0.62 * smooth(age * 2.5), 0.0);
    canvas.fill(strip, NIGHT.fade(0.86));
    for edge in [0.0, 1.0] {
        canvas.streak(strip.at(0.5, edge), edge_reach, 3.0, color.light(1.0));
    }

    // The caption and the title slide in from opposite sides.
    let slide = vec2(40.0 * (1.0 - smooth(age * 3.0)), 0.0);
    let heading_opacity = age * 5.0 - 0.5;
    canvas.faded(heading_opacity, |canvas| {
        let caption_at = top + vec2(0.0, 26.0) + slide;
        let caption_style = CAPTION.centred().fitted(width - 24.0);
        canvas.text(&capitals(caption), caption_at, caption_style);

        let middle = top + vec2(0.0, 42.0 + title_size / 2.0);
        let glow_reach = vec2(width * 0.45, 0.0);
        canvas.streak(middle, glow_reach, title_size * 1.2, color.light(0.22));

        let title_style = Style::new(title_size, INK)
            .fading_to(color)
            .centred()
            .fitted(width - 32.0);
        canvas.text(title, middle - slide, title_style);
    });

    // The text comes last.
    let text_opacity = age * 4.0 - 1.2;
    canvas.faded(text_opacity, |canvas| {
        canvas.lines(&lines, top + vec2(0.0, 50.0 + title_size), text_style);
    });

    area
}
