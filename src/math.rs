//! Geometry that gives the same bits on every platform: all trigonometry goes through `libm`.

pub use glam::{Vec2, vec2};

/// How many times a second the simulation moves on.
pub const TICKS_PER_SECOND: u32 = 120;
/// The length of one tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Stands in for the squared length of a segment that has none.
pub(crate) const LEAST_DIVISOR: f32 = 1e-9;

/// The nearest whole number of ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// The time that a number of ticks takes.
pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// The unit vector `degrees` from straight down, positive to the screen's right.
#[doc(hidden)]
pub fn down(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(sin, cos)
}

/// The unit vector `degrees` from straight up, positive to the screen's right.
#[doc(hidden)]
pub fn up(degrees: f32) -> Vec2 {
    down(degrees) * vec2(1.0, -1.0)
}

/// The inverse of [`down`].
#[doc(hidden)]
pub fn degrees_from_down(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y).to_degrees()
}

/// The inverse of [`up`].
#[doc(hidden)]
pub fn degrees_from_up(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, -direction.y).to_degrees()
}

/// The factor for [`Vec2::rotate`] that turns clockwise on the screen.
#[doc(hidden)]
pub fn clockwise(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(cos, sin)
}

/// The same direction as an angle from -180 to 180.
pub(crate) fn wrap_degrees(degrees: f32) -> f32 {
    degrees - 360.0 * (degrees / 360.0).round()
}

/// Turns `direction` toward `target` by at most `max_degrees`, keeping its length.
#[doc(hidden)]
pub fn steer(direction: Vec2, target: Vec2, max_degrees: f32) -> Vec2 {
    let gap = libm::atan2f(direction.perp_dot(target), direction.dot(target)).to_degrees();
    clockwise(gap.clamp(-max_degrees, max_degrees)).rotate(direction)
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
#[doc(hidden)]
pub fn nearest_on_segment(a: Vec2, b: Vec2, point: Vec2) -> Vec2 {
    let along = b - a;
    let share = (point - a).dot(along) / along.length_squared().max(LEAST_DIVISOR);
    a + along * share.clamp(0.0, 1.0)
}

/// Eases from 0 to 1, starting and ending at rest.
#[doc(hidden)]
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A rotation followed by a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Pose {
    /// The cosine and sine of the clockwise turn.
    pub turn: Vec2,
    pub shift: Vec2,
}

impl Pose {
    pub const IDENTITY: Pose = Pose {
        turn: Vec2::X,
        shift: Vec2::ZERO,
    };

    pub fn apply(self, point: Vec2) -> Vec2 {
        self.turn.rotate(point) + self.shift
    }

    pub fn undo(self, point: Vec2) -> Vec2 {
        let turn_back = vec2(self.turn.x, -self.turn.y);
        turn_back.rotate(point - self.shift)
    }
}
