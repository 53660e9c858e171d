//! Sets a few paragraphs in an area, as large as they will fit.

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{INK, MUTED};
use pegnova::language::tr;

const LEAST_SIZE: f32 = 12.0;
/// The last line may dip this far into the margin.
const DIP: f32 = 6.0;

/// Some words in one colour.
pub type Paragraph = (String, Color);

pub fn prose(text: &str) -> Paragraph {
    (text.into(), MUTED.mix(INK, 0.6))
}

fn height_at(canvas: &Canvas, paragraphs: &[Paragraph], width: f32, size: f32) -> f32 {
    let style = Style::new(size, INK);
    let lines = paragraphs
        .iter()
        .map(|(text, _)| canvas.wrap(text, width, style).len());
    lines.sum::<usize>() as f32 * canvas.line_height(style)
}

/// The lowest area of this width that would show all of them.
pub fn least_height(canvas: &Canvas, paragraphs: &[Paragraph], width: f32) -> f32 {
    height_at(canvas, paragraphs, width, LEAST_SIZE) - DIP
}

pub fn all_fit(canvas: &Canvas, paragraphs: &[Paragraph], area: Rect) -> bool {
    least_height(canvas, paragraphs, area.width()) <= area.height()
}

/// Draws as many whole paragraphs as fit, at `size` or as much smaller as lets more of them fit.
pub fn draw_paragraphs(canvas: &mut Canvas, paragraphs: &[Paragraph], area: Rect, size: f32) {
    set(canvas, paragraphs, area, size, false);
}

pub fn draw_centred_paragraphs(
    canvas: &mut Canvas,
    paragraphs: &[Paragraph],
    area: Rect,
    size: f32,
) {
    set(canvas, paragraphs, area, size, true);
}

fn set(canvas: &mut Canvas, paragraphs: &[Paragraph], area: Rect, size: f32, is_centred: bool) {
    let spare_at = |size: f32| area.height() - height_at(canvas, paragraphs, area.width(), size);
    let sizes = [size, size.min(14.0), 13.0];
    let size = sizes
        .into_iter()
        .find(|size| spare_at(*size) >= 0.0)
        .unwrap_or(LEAST_SIZE);
    let spacing = (spare_at(size) / paragraphs.len() as f32).clamp(0.0, 0.4 * size);

    let mut top = if is_centred {
        area.at(0.5, 0.0)
    } else {
        area.min
    };
    for (text, color) in paragraphs.iter().filter(|(text, _)| !text.is_empty()) {
        let mut style = Style::new(size, *color);
        if is_centred {
            style = style.centred();
        }
        let lines = canvas.wrap(text, area.width(), style);
        let height = lines.len() as f32 * canvas.line_height(style);

        // A hair is allowed for rounding, so that what was measured to fit does.
        if top.y + height <= area.max.y + DIP + 0.01 {
            canvas.lines(&lines, top, style);
            top.y += height + spacing;
        } else {
            canvas.note_cut(&tr(text));
        }
    }
}
