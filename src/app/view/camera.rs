//! Which part of a level is shown. It follows the ball on a large board, and leans toward a last star.

use pegnova::math::{Vec2, smooth, vec2};
use pegnova::sim::LevelView;
use pegnova::sim::pegs::{Board, Role};

use super::Moment;
use super::board::draw_board;
use super::slow_motion::SlowMotion;
use crate::app::gfx::{Canvas, Color, Rect, Transform};
use crate::app::skin::{BLUE, CYAN, EDGE, INK, NIGHT};

/// What the camera shows of a large board: as much as a usual board is.
const WINDOW: Vec2 = vec2(800.0, 720.0);
const PAN_SPEED: f32 = 1_100.0;
/// The opening holds the whole board for this long, and then zooms in over this long.
const HOLD_SECONDS: f32 = 2.6;
const ZOOM_SECONDS: f32 = 1.3;

pub struct Camera {
    level: Vec2,
    window: Vec2,
    centre: Vec2,
    /// Where the player has panned to, until the next shot.
    panned: Option<Vec2>,
    age: f32,
    pub slow_motion: SlowMotion,
}

impl Camera {
    pub fn new(level: LevelView) -> Self {
        let size = level.size();
        let window = if matches!(level, LevelView::Board(board) if board.def().is_large()) {
            WINDOW.min(size)
        } else {
            size
        };
        Self {
            level: size,
            window,
            centre: vec2(size.x, window.y) / 2.0,
            panned: None,
            age: 0.0,
            slow_motion: SlowMotion::default(),
        }
    }

    /// Goes to another moment, which on a voyage may be another level, with no opening.
    pub fn cut_to(&mut self, level: LevelView) {
        *self = Self {
            age: HOLD_SECONDS + ZOOM_SECONDS,
            ..Self::new(level)
        };
    }

    /// The width and height of what it shows once zoomed in.
    pub fn window(&self) -> Vec2 {
        self.window
    }

    pub fn shows_all(&self) -> bool {
        self.window == self.level
    }

    /// How long its opening takes.
    pub fn opening_seconds(&self) -> f32 {
        if self.shows_all() {
            0.0
        } else {
            HOLD_SECONDS + ZOOM_SECONDS
        }
    }

    /// Goes on to the zoom at once.
    pub fn hurry(&mut self) {
        self.age = self.age.max(HOLD_SECONDS);
    }

    fn confine(&self, centre: Vec2) -> Vec2 {
        centre.clamp(self.window / 2.0, self.level - self.window / 2.0)
    }

    pub fn pan(&mut self, direction: Vec2, seconds: f32) {
        if direction != Vec2::ZERO {
            self.look_at(self.panned.unwrap_or(self.centre) + direction * PAN_SPEED * seconds);
        }
    }

    pub fn look_at(&mut self, place: Vec2) {
        self.panned = Some(self.confine(place));
    }

    /// Follows the ball, a little ahead of it, and returns to the launcher after.
    pub fn update(&mut self, board: &Board, seconds: f32) {
        self.age += seconds;
        let ball = board
            .balls()
            .first()
            .map(|ball| ball.at + ball.velocity * 0.28);
        self.panned = self.panned.filter(|_| ball.is_none());
        let target = self.confine(ball.or(self.panned).unwrap_or(board.def().launcher()));
        self.centre = target + (self.centre - target) * (-6.0 * seconds).exp();
    }

    pub fn view(&self) -> Rect {
        let zoomed = smooth((self.age - HOLD_SECONDS) / ZOOM_SECONDS);
        let whole = self.window * (self.level / self.window).max_element();
        let wide = Rect::around(
            (self.level / 2.0).lerp(self.centre, zoomed),
            whole.lerp(self.window, zoomed),
        );
        let [min, max] = [wide.min, wide.max].map(|corner| {
            self.slow_motion
                .focus
                .lerp(corner, 1.0 / self.slow_motion.zoom())
        });
        Rect { min, max }
    }

    /// Draws the whole board small, with what is left picked out and the view outlined.
    pub fn draw_minimap(&self, canvas: &mut Canvas, board: &Board, moment: Moment, area: Rect) {
        canvas.fill(area, NIGHT.fade(0.85));
        let whole = Rect::of_size(self.level);
        let transform = Transform::showing(whole, area);
        canvas.within(area, transform, |canvas| {
            canvas.faded(0.6, |canvas| {
                draw_board(canvas, board, moment, whole, false)
            })
        });
        for (index, solid, _) in board
            .solids()
            .filter(|(_, solid, _)| matches!(solid.role, Role::Peg { .. }))
        {
            if board.pegs()[index].hits_left > 0 {
                canvas.glow(
                    transform.apply(solid.centre(moment.tick)),
                    5.0,
                    BLUE.mix(CYAN, 0.5),
                );
            }
        }
        board
            .balls()
            .iter()
            .for_each(|ball| canvas.glow(transform.apply(ball.at), 7.0, Color::WHITE));
        let view = self.view();
        let seen = Rect {
            min: transform.apply(view.min).max(area.min),
            max: transform.apply(view.max).min(area.max),
        };
        canvas.rounded_outline(area, 2.0, 1.0, EDGE);
        canvas.rounded_outline(seen, 3.0, 1.4, INK.fade(0.85));
    }
}
