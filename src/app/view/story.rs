//! One card of a story: a picture, a heading, and words that appear as if they were being written.

use pegnova::content::campaign::StoryCard;
use pegnova::math::vec2;

use crate::app::gfx::{Canvas, Rect, Style};
use crate::app::skin::{self, CYAN, INK, MUTED};

const WIDEST: f32 = 620.0;
const PADDING: f32 = 18.0;
const TITLE_HEIGHT: f32 = 44.0;
const TALLEST_PICTURE: f32 = 240.0;
const LINES_PER_SECOND: f32 = 3.0;

/// Draws it in the middle of `area`, `age` seconds after it came on.
pub fn draw_card(canvas: &mut Canvas, card: &StoryCard, area: Rect, age: f32) {
    let width = area.width().min(WIDEST);
    let is_roomy = area.size().min_element() > 420.0;
    let style = Style::new(if is_roomy { 19.0 } else { 15.0 }, INK.mix(MUTED, 0.2)).centred();
    let lines = canvas.wrap(&card.text, width - 2.0 * PADDING, style);
    let line_height = canvas.line_height(style);

    let title_height = if card.title.is_empty() {
        0.0
    } else {
        TITLE_HEIGHT
    };
    let panel_height = title_height + line_height * lines.len() as f32 + 2.0 * PADDING;
    let picture_height = match card.picture {
        Some(_) => (area.height() - panel_height).clamp(0.0, TALLEST_PICTURE),
        None => 0.0,
    };
    let whole = Rect::around(area.centre(), vec2(width, picture_height + panel_height));
    let (picture_area, panel) = whole.split_top(picture_height, 0.0);

    if let Some(picture) = &card.picture {
        let at = picture_area.centre() + vec2(0.0, 4.0 * (1.4 * age).sin());
        canvas.glow(at, 0.8 * picture_height, CYAN.light(0.25));
        canvas.sprite(picture, at, 0.3 * picture_height);
    }

    skin::panel(canvas, panel);
    let (heading, words) = panel.inset(PADDING).split_top(title_height, 0.0);
    let title_style = Style::new(30.0, INK)
        .fading_to(CYAN)
        .centred()
        .fitted(heading.width());
    canvas.text(&card.title, heading.at(0.5, 0.4), title_style);

    for (index, line) in lines.iter().enumerate() {
        let at = words.at(0.5, 0.0) + vec2(0.0, line_height * (index as f32 + 0.5));
        canvas.faded(age * LINES_PER_SECOND - index as f32, |canvas| {
            canvas.text(line, at, style);
        });
    }
}
