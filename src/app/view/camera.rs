//! Which part of a level is shown.
//!
//! The camera follows the ball on a large board, and leans toward a last star.

use pegnova::math::{Vec2, smooth, vec2};
use pegnova::sim::LevelView;
use pegnova::sim::pegs::{Board, Role};

use super::Labels;
use super::board::draw_board;
use super::close_up::CloseUp;
use super::moment::Moment;
use super::slow_motion::SlowMotion;
use crate::app::gfx::{Canvas, Color, Rect, Transform};
use crate::app::skin::{BLUE, CYAN, EDGE, INK, NIGHT};

/// What the camera shows of a large board: as much as a usual board is.
const WINDOW: Vec2 = vec2(800.0, 720.0);
/// In field units a second.
const PAN_SPEED: f32 = 1_100.0;
/// The camera aims at where the ball will be in this long.
const LEAD_SECONDS: f32 = 0.28;
/// The gap to its target shrinks by a factor of e this many times a second.
const FOLLOW_RATE: f32 = 6.0;

/// The opening holds the whole board for this long, and then zooms in over this long.
const HOLD_SECONDS: f32 = 2.6;
const ZOOM_SECONDS: f32 = 1.3;
const OPENING_SECONDS: f32 = HOLD_SECONDS + ZOOM_SECONDS;

pub struct Camera {
    field_size: Vec2,
    /// The width and height of what it shows once zoomed in.
    window: Vec2,
    /// The middle of that window, on the field.
    centre: Vec2,
    /// Where the player has panned to, until the next shot.
    panned: Option<Vec2>,
    /// The seconds since its opening began.
    age: f32,
    close_up: CloseUp,
    pub slow_motion: SlowMotion,
    /// It does not lean toward a last star.
    pub holds_still: bool,
}

impl Camera {
    pub fn new(level: LevelView) -> Self {
        let field_size = level.size();
        let window = match level {
            LevelView::Board(board) if board.def().is_large() => WINDOW.min(field_size),
            _ => field_size,
        };

        Self {
            field_size,
            window,
            centre: vec2(field_size.x, window.y) / 2.0,
            panned: None,
            age: 0.0,
            close_up: CloseUp::default(),
            slow_motion: SlowMotion::default(),
            holds_still: false,
        }
    }

    /// Goes to another moment, which on a voyage may be another level, with no opening.
    pub fn cut_to(&mut self, level: LevelView) {
        *self = Self::new(level);
        self.age = OPENING_SECONDS;
    }

    /// The width and height of what it shows once zoomed in.
    pub fn window(&self) -> Vec2 {
        self.window
    }

    pub fn shows_all(&self) -> bool {
        self.window == self.field_size
    }

    /// How long its opening takes.
    pub fn opening_seconds(&self) -> f32 {
        if self.shows_all() {
            0.0
        } else {
            OPENING_SECONDS
        }
    }

    /// Goes on to the zoom at once.
    pub fn hurry(&mut self) {
        self.age = self.age.max(HOLD_SECONDS);
    }

    pub fn pan(&mut self, direction: Vec2, seconds: f32) {
        if direction == Vec2::ZERO {
            return;
        }
        let from = self.panned.unwrap_or(self.centre);
        self.look_at(from + direction * PAN_SPEED * seconds);
    }

    pub fn look_at(&mut self, place: Vec2) {
        self.panned = Some(self.confine(place));
    }

    /// The nearest centre that keeps the window on the field.
    fn confine(&self, centre: Vec2) -> Vec2 {
        let margin = self.window / 2.0;
        centre.clamp(margin, self.field_size - margin)
    }

    /// Follows the ball, a little ahead of it, and returns to the launcher after.
    pub fn update(&mut self, board: &Board, seconds: f32) {
        self.age += seconds;
        self.close_up.update(board, seconds);
        if !board.balls().is_empty() {
            self.panned = None;
        }

        let subject = match board.balls().first() {
            Some(ball) => ball.at + ball.velocity * LEAD_SECONDS,
            None => self.panned.unwrap_or(board.def().launcher()),
        };
        let target = self.confine(subject);
        let gap_kept = (-FOLLOW_RATE * seconds).exp();
        self.centre = target + (self.centre - target) * gap_kept;
    }

    /// Where on the screen the view goes: in `field`, or grown from it within `room`.
    pub fn frame(&mut self, field: Rect, room: Rect) -> Rect {
        let is_wide = self.field_size.x > self.field_size.y;
        let may_grow = is_wide && self.shows_all() && !self.holds_still;
        self.close_up
            .frame(field, if may_grow { room } else { field })
    }

    /// The part of the field that is shown.
    pub fn view(&self) -> Rect {
        let wide = self.close_up.narrow(self.view_before_slow_motion());
        if self.holds_still {
            return wide;
        }

        let focus = self.slow_motion.focus;
        let scale = 1.0 / self.slow_motion.zoom();

        Rect {
            min: focus.lerp(wide.min, scale),
            max: focus.lerp(wide.max, scale),
        }
    }

    /// The whole field at first, and the window once the opening is over.
    fn view_before_slow_motion(&self) -> Rect {
        let zoomed = smooth((self.age - HOLD_SECONDS) / ZOOM_SECONDS);
        let windows_across = (self.field_size / self.window).max_element();
        let widest = self.window * windows_across;

        let centre = (self.field_size / 2.0).lerp(self.centre, zoomed);
        let size = widest.lerp(self.window, zoomed);
        Rect::around(centre, size)
    }

    /// Draws the whole board small, with what is left picked out and the view outlined.
    pub fn draw_minimap(&self, canvas: &mut Canvas, board: &Board, moment: Moment, area: Rect) {
        let field = Rect::of_size(self.field_size);
        let to_map = Transform::showing(field, area);

        canvas.fill(area, NIGHT.fade(0.85));
        canvas.within(area, to_map, |canvas| {
            canvas.faded(0.6, |canvas| {
                draw_board(canvas, board, moment, field, Labels::Hidden);
            });
        });

        for (index, solid) in board.solids().iter().enumerate() {
            let is_peg = matches!(solid.role, Role::Peg { .. });
            if is_peg && board.pegs()[index].hits_left > 0 {
                let at = to_map.apply(solid.centre(moment.tick));
                canvas.glow(at, 5.0, BLUE.mix(CYAN, 0.5));
            }
        }
        for ball in board.balls() {
            canvas.glow(to_map.apply(ball.at), 7.0, Color::WHITE);
        }

        let view = self.view();
        let view_on_map = Rect {
            min: to_map.apply(view.min).max(area.min),
            max: to_map.apply(view.max).min(area.max),
        };
        canvas.rounded_outline(area, 2.0, 1.0, EDGE);
        canvas.rounded_outline(view_on_map, 3.0, 1.4, INK.fade(0.85));
    }
}
