//! On an upright screen, a wide board grows into the spare height while a shot is in flight.
//!
//! It keeps its whole height in view, and gives up the sides where no ball is. Aiming always has
//! the whole board.

use pegnova::math::vec2;
use pegnova::sim::pegs::Board;

use crate::app::gfx::Rect;

const MOST_ZOOM: f32 = 1.7;
/// The room kept on each side of the balls, in field units.
const MARGIN: f32 = 150.0;
/// It also keeps in view where each ball will be in this long.
const LEAD_SECONDS: f32 = 0.3;
/// The gap to its target shrinks by a factor of e this many times a second.
const FOLLOW_RATE: f32 = 3.5;
const RETURN_RATE: f32 = 9.0;

/// How much is left out at each side of the board, as shares of its width.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Crop {
    left: f32,
    right: f32,
}

impl Crop {
    /// The crop that keeps what lies between `from` and `to`, and at least the share `least`.
    fn keeping(from: f32, to: f32, least: f32) -> Self {
        let width = (to - from).clamp(least, 1.0);
        let left = ((from + to - width) / 2.0).clamp(0.0, 1.0 - width);
        Self {
            left,
            right: 1.0 - width - left,
        }
    }

    fn kept(self) -> f32 {
        1.0 - self.left - self.right
    }
}

#[derive(Default)]
pub struct CloseUp {
    crop: Crop,
    /// How much larger than the whole board the screen has height for: 0 for none.
    spare_zoom: f32,
}

impl CloseUp {
    pub fn update(&mut self, board: &Board, seconds: f32) {
        let width = board.def().size.0.x;
        let places = board
            .balls()
            .iter()
            .flat_map(|ball| [ball.at.x, ball.at.x + ball.velocity.x * LEAD_SECONDS]);
        let from = places.clone().reduce(f32::min);
        let to = places.reduce(f32::max);

        let Some((from, to)) = from.zip(to) else {
            self.ease_to(Crop::default(), RETURN_RATE * seconds);
            return;
        };
        let least = 1.0 / (1.0 + self.spare_zoom);
        let target = Crop::keeping((from - MARGIN) / width, (to + MARGIN) / width, least);
        self.ease_to(target, FOLLOW_RATE * seconds);
    }

    fn ease_to(&mut self, target: Crop, steps: f32) {
        let gap_kept = (-steps).exp();
        self.crop.left = target.left + (self.crop.left - target.left) * gap_kept;
        self.crop.right = target.right + (self.crop.right - target.right) * gap_kept;

        if target == Crop::default() && self.crop.kept() > 0.999 {
            self.crop = target;
        }
    }

    /// The part of `view` that is shown.
    pub fn narrow(&self, view: Rect) -> Rect {
        Rect {
            min: view.at(self.crop.left, 0.0),
            max: view.at(1.0 - self.crop.right, 1.0),
        }
    }

    /// Where that is drawn, if the whole board would be in `field` and may grow within `room`.
    pub fn frame(&mut self, field: Rect, room: Rect) -> Rect {
        let zoom = (room.height() / field.height()).clamp(1.0, MOST_ZOOM);
        self.spare_zoom = zoom - 1.0;

        // The room can shrink at any moment, as when a phone is turned.
        if self.crop.kept() * zoom < 0.999 {
            self.crop = Crop::keeping(self.crop.left, 1.0 - self.crop.right, 1.0 / zoom);
        }

        let height = field.height() / self.crop.kept();
        let top = field.min.y.min(room.max.y - height);
        Rect {
            min: vec2(field.min.x, top),
            max: vec2(field.max.x, top + height),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_keeps_what_is_asked_and_stays_on_the_board() {
        let at_the_wall = Crop::keeping(-0.2, 0.2, 0.625);
        assert_eq!(
            at_the_wall,
            Crop {
                left: 0.0,
                right: 0.375
            }
        );

        let spread_out = Crop::keeping(-0.1, 1.1, 0.625);
        assert_eq!(spread_out, Crop::default());
    }

    #[test]
    fn the_frame_grows_in_proportion_and_never_leaves_its_room() {
        let board = Rect::new(0.0, 0.0, 800.0, 720.0);
        let field = Rect::new(0.0, 140.0, 390.0, 351.0);

        for (room_height, zoom) in [(732.0, MOST_ZOOM), (435.0, 435.0 / 351.0)] {
            let room = Rect::new(0.0, 56.0, 390.0, room_height);
            let mut close_up = CloseUp {
                crop: Crop::keeping(0.5, 0.5, 0.1),
                spare_zoom: 0.0,
            };
            let frame = close_up.frame(field, room);
            let view = close_up.narrow(board);

            assert!((frame.height() - zoom * field.height()).abs() < 0.1);
            let scale = frame.size() / view.size();
            assert!((scale.x - scale.y).abs() < 0.001);
            assert!(frame.min.y > room.min.y - 0.1 && frame.max.y < room.max.y + 0.1);
        }
    }
}
