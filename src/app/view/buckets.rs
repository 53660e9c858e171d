//! Draws the buckets along the foot of a board, each in a colour that says what it is worth.

use pegnova::content::board::RIM_HEIGHT;
use pegnova::language::grouped;
use pegnova::math::vec2;
use pegnova::sim::pegs::Board;

use super::Labels;
use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::{CYAN, GOLD, ORANGE};

const BLACK: Color = Color::hex(0);
const POOREST_COLOR: Color = Color::hex(0x8f_a4_ec);
/// How far above the foot of the field a bucket's value is written.
pub const LABEL_HEIGHT: f32 = 32.0;

pub(super) fn draw(canvas: &mut Canvas, board: &Board, labels: Labels) {
    let count = board.def().buckets.len();
    let values: Vec<u64> = (0..count).map(|index| board.bucket_value(index)).collect();
    let width = board.def().bucket_width();

    for (index, &value) in values.iter().enumerate() {
        let color = color_of(board, value, &values);
        let area = lit_area(board, index);

        let darkness = if holds_ball(board, area) { 0.2 } else { 0.62 };
        canvas.gradient(area, Color::CLEAR, color.mix(BLACK, darkness).fade(0.9));
        canvas.line(area.at(0.0, 0.99), area.at(1.0, 0.99), 3.0, color);

        if labels == Labels::Shown {
            let at = vec2(area.centre().x, area.max.y - LABEL_HEIGHT);
            let style = Style::new(22.0, color.mix(Color::WHITE, 0.15))
                .centred()
                .fitted(width - 14.0)
                .shadowed();
            canvas.text(&grouped(value), at, style);
        }
    }
}

fn color_of(board: &Board, value: u64, all_values: &[u64]) -> Color {
    let is_poorest = all_values.iter().all(|&other| value <= other);
    let is_richest = all_values.iter().all(|&other| value >= other);

    if board.is_finale() && !is_richest {
        ORANGE
    } else if is_poorest {
        POOREST_COLOR
    } else if is_richest {
        GOLD
    } else {
        CYAN
    }
}

/// What a bucket's light fills. It reaches higher in the finale.
fn lit_area(board: &Board, bucket: usize) -> Rect {
    let width = board.def().bucket_width();
    let rims = if board.is_finale() { 3.5 } else { 1.5 };
    let height = RIM_HEIGHT * rims;
    let floor = board.def().size.0.y;
    Rect::new(bucket as f32 * width, floor - height, width, height)
}

fn holds_ball(board: &Board, area: Rect) -> bool {
    board
        .balls()
        .iter()
        .any(|ball| !ball.is_flying() && area.contains(ball.at))
}
