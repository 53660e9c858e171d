//! Turns a stroke of the pointer into the keys that give an element its shape.

use std::f32::consts::TAU;

use serde_json::{Value, json};

use super::limits::clamp_radius;
use super::paths::straight_leg;
use super::value::{measure, number, point};
use crate::math::{Vec2, degrees_from_down, vec2};

/// A shorter drag than this is a click, which gives a shape of a usual size.
const LEAST_DRAG: f32 = 20.0;
/// A stroke that strays further than this from a straight line is a curve.
const LEAST_BEND: f32 = 12.0;

/// A click stands for a stroke from this far on its left to this far on its right.
const CLICK_REACH: Vec2 = vec2(80.0, 0.0);
const CLICKED_RING_RADIUS: f32 = 70.0;
/// An outline with too few corners is a ring, of at least this radius.
const LEAST_FIGURE_RADIUS: f32 = 60.0;
/// An arc that was drawn straight sags by this share of its width.
const USUAL_SAG: f32 = 0.22;

/// The most that one stroke makes.
const MOST_PEGS_IN_ROW: f32 = 500.0;
const MOST_GRID_LINES: f32 = 60.0;
const MOST_CORNERS: usize = 96;

/// What a tool makes of a press, drag and release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Select,
    /// Adds a leg to the path of what is selected.
    Path,
    /// The thing goes where the button is released.
    Point,
    /// One more place in a list of them.
    Append,
    Line,
    Arc,
    /// A line or an arc, whichever was drawn.
    Curve,
    Ring,
    Grid,
    /// Two ends, `from` and `to`.
    Span,
    Outline,
    /// A place, and a path if there was a drag.
    Wave,
}

/// How a tool fills a shape with pegs.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The distance from each to the next.
    pub gap: f32,
    /// They are bricks, which fill the gaps. Round pegs stand at their ends.
    pub bricks: bool,
}

impl Stroke {
    /// By its name in `kit.json`, where a tool that gives none places a point.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "select" => Self::Select,
            "path" => Self::Path,
            "append" => Self::Append,
            "line" => Self::Line,
            "arc" => Self::Arc,
            "curve" => Self::Curve,
            "ring" => Self::Ring,
            "grid" => Self::Grid,
            "span" => Self::Span,
            "outline" => Self::Outline,
            "wave" => Self::Wave,
            _ => Self::Point,
        }
    }

    /// The shape of what a stroke through `points` makes, if it makes anything.
    pub(super) fn shape(self, points: &[Vec2], spacing: Option<Spacing>) -> Option<Value> {
        let drawing = Drawing::new(points, spacing)?;
        let shape = match self {
            Self::Select | Self::Path => return None,
            Self::Wave if drawing.is_drag => drawing.wave(),
            Self::Point | Self::Wave => json!({"at": point(drawing.released)}),
            Self::Append => json!({"at": [point(drawing.released)]}),
            Self::Span => drawing.ends(),
            Self::Curve if drawing.bulge().is_some() => drawing.arc(),
            Self::Line | Self::Curve => drawing.line(),
            Self::Arc => drawing.arc(),
            Self::Ring => drawing.ring(),
            Self::Grid => drawing.grid()?,
            Self::Outline => drawing.outline(),
        };
        Some(shape)
    }
}

/// What the pointer drew, which can be read as any shape.
struct Drawing<'a> {
    points: &'a [Vec2],
    pressed: Vec2,
    released: Vec2,
    is_drag: bool,
    /// The ends of a drag, or of the stroke that a click stands for.
    from: Vec2,
    to: Vec2,
    spacing: Option<Spacing>,
}

impl<'a> Drawing<'a> {
    fn new(points: &'a [Vec2], spacing: Option<Spacing>) -> Option<Self> {
        let pressed = *points.first()?;
        let released = *points.last()?;
        let is_drag = pressed.distance(released) >= LEAST_DRAG;

        let (from, to) = if is_drag {
            (pressed, released)
        } else {
            (pressed - CLICK_REACH, pressed + CLICK_REACH)
        };
        Some(Self {
            points,
            pressed,
            released,
            is_drag,
            from,
            to,
            spacing,
        })
    }

    /// The point that is furthest from the straight line, if it is far enough to make a curve.
    fn bulge(&self) -> Option<Vec2> {
        let along = (self.to - self.from).normalize();
        let bend = |at: &Vec2| along.perp_dot(*at - self.from).abs();

        let points = self.points.iter().copied();
        let furthest = points.max_by(|a, b| bend(a).total_cmp(&bend(b)));
        furthest.filter(|at| bend(at) > LEAST_BEND)
    }

    fn ends(&self) -> Value {
        json!({"from": point(self.from), "to": point(self.to)})
    }

    fn wave(&self) -> Value {
        let Self { from, to, .. } = *self;

        let mut leg = straight_leg(to - from);
        if let Some(bulge) = self.bulge() {
            // A curve gets only half way to the point that pulls on it.
            let via = 2.0 * bulge - from.midpoint(to);
            leg["via"] = point(via - from);
        }
        json!({"at": point(from), "path": {"legs": [leg]}})
    }

    fn line(&self) -> Value {
        let line = json!({"line": self.ends()});
        self.filled(line, self.from.distance(self.to))
    }

    fn arc(&self) -> Value {
        let Self { from, to, .. } = *self;

        // It sags down the screen, whichever way it was drawn.
        let sag = (to - from).perp() * USUAL_SAG * (to.x - from.x).signum();
        let via = self.bulge().unwrap_or(from.midpoint(to) + sag);

        let centre = centre_of_circle(from, via, to);
        let radius = clamp_radius(centre.distance(from));
        let start = degrees_from_down(from - centre);

        let degrees_onward = |at: Vec2| (degrees_from_down(at - centre) - start).rem_euclid(360.0);
        let sweep = if degrees_onward(via) < degrees_onward(to) {
            degrees_onward(to)
        } else {
            degrees_onward(to) - 360.0
        };

        let arc = json!({"arc": {
            "center": point(centre),
            "radius": measure(radius),
            "from": measure(start),
            "to": measure(start + sweep),
        }});
        self.filled(arc, sweep.abs().to_radians() * radius)
    }

    fn ring(&self) -> Value {
        let radius = if self.is_drag {
            self.pressed.distance(self.released).round()
        } else {
            CLICKED_RING_RADIUS
        };
        self.filled(ring(self.pressed, radius), TAU * radius)
    }

    fn grid(&self) -> Option<Value> {
        let gap = self.spacing?.gap;
        let gaps = ((self.to - self.from).abs() / gap).floor();
        let lines = (gaps + 1.0).min(Vec2::splat(MOST_GRID_LINES));

        Some(json!({"grid": {
            "from": point(self.from.min(self.to)),
            "step": point(Vec2::splat(gap)),
            "columns": number(lines.x),
            "rows": number(lines.y),
            "staggered": lines.x > 1.0,
        }}))
    }

    fn outline(&self) -> Value {
        let mut corners = self.points.to_vec();
        corners.dedup_by(|next, kept| next.distance(*kept) < LEAST_DRAG);
        if corners.len() < 3 {
            let radius = self.pressed.distance(self.released);
            return ring(self.pressed, radius.max(LEAST_FIGURE_RADIUS));
        }

        let stride = corners.len().div_ceil(MOST_CORNERS);
        let outline: Value = corners.into_iter().step_by(stride).map(point).collect();
        json!({"outline": outline})
    }

    /// Gives a shape of this length its `count`, if the tool makes pegs.
    fn filled(&self, mut shape: Value, length: f32) -> Value {
        let Some(Spacing { gap, bricks }) = self.spacing else {
            return shape;
        };

        let gaps = (length / gap).round();
        let is_closed = shape["ring"].is_object();
        let count = if bricks || is_closed {
            gaps
        } else {
            gaps + 1.0
        };
        shape["count"] = number(count.clamp(1.0, MOST_PEGS_IN_ROW));
        shape
    }
}

fn ring(centre: Vec2, radius: f32) -> Value {
    json!({"ring": {"center": point(centre), "radius": measure(radius)}})
}

/// The centre of the circle through three points that are not in line.
fn centre_of_circle(from: Vec2, via: Vec2, to: Vec2) -> Vec2 {
    let a = via - from;
    let b = to - from;
    from + (b * a.length_squared() - a * b.length_squared()).perp() / (2.0 * b.perp_dot(a))
}
