//! Lines and arcs: what pegs are strung along, and what bricks and rails are made of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::audit::{Audit, Audited};
use crate::content::units::{Degrees, Length, Point};
use crate::math::{LEAST_DIVISOR, Vec2, degrees_from_down, down, vec2, wrap_degrees};

/// A straight line.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LineDef {
    /// One end.
    pub from: Point,
    /// The other end.
    pub to: Point,
}

/// Part of a circle. Angles are from straight down, positive to the right: -60 to 60 is a bowl.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArcDef {
    /// The centre of the circle.
    pub center: Point,
    /// The radius of the circle.
    pub radius: Length,
    /// The angle where it starts.
    pub from: Degrees,
    /// The angle where it ends.
    pub to: Degrees,
}

impl Audited for LineDef {
    fn audit(&self, audit: &mut Audit) {
        audit.ends_apart(self.from, self.to);
    }
}

impl Audited for ArcDef {
    fn audit(&self, audit: &mut Audit) {
        let sweep = (self.to.0 - self.from.0).abs();
        if !(1.0..=360.0).contains(&sweep) {
            audit.fail_at("to", "expected an angle 1° to 360° from `from`");
        }
        audit.at_least("radius", self.radius.0, 10.0);
    }
}

/// A line or an arc, with a position `t` along it that runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spine {
    Line {
        from: Vec2,
        to: Vec2,
    },
    Arc {
        center: Vec2,
        radius: f32,
        /// The angles of its ends, in degrees from straight down.
        from: f32,
        to: f32,
    },
}

impl Spine {
    /// Whichever of the two was given.
    pub(super) fn of(line: &Option<LineDef>, arc: &Option<ArcDef>) -> Option<Self> {
        if let Some(line) = line {
            return Some(Self::Line {
                from: line.from.0,
                to: line.to.0,
            });
        }
        arc.as_ref().map(|arc| Self::Arc {
            center: arc.center.0,
            radius: arc.radius.0,
            from: arc.from.0,
            to: arc.to.0,
        })
    }

    pub fn point(self, t: f32) -> Vec2 {
        match self {
            Self::Line { from, to } => from + (to - from) * t,
            Self::Arc { center, radius, .. } => center + self.normal(t) * radius,
        }
    }

    /// A unit vector square to the spine; on an arc it points outward.
    pub fn normal(self, t: f32) -> Vec2 {
        match self {
            Self::Line { from, to } => -(to - from).normalize_or(Vec2::X).perp(),
            Self::Arc { from, to, .. } => down(from + (to - from) * t),
        }
    }

    pub fn length(self) -> f32 {
        match self {
            Self::Line { from, to } => from.distance(to),
            Self::Arc {
                radius, from, to, ..
            } => (to - from).abs().to_radians() * radius,
        }
    }

    /// The `t` that `point` is abreast of: below 0 or above 1 beyond the ends.
    pub fn abreast(self, point: Vec2) -> f32 {
        match self {
            Self::Line { from, to } => {
                (point - from).dot(to - from) / from.distance_squared(to).max(LEAST_DIVISOR)
            }
            Self::Arc {
                center, from, to, ..
            } => {
                let middle = (from + to) / 2.0;
                let past_middle = wrap_degrees(degrees_from_down(point - center) - middle);
                0.5 + past_middle / (to - from)
            }
        }
    }

    /// The part from `start` to `end`.
    pub fn slice(self, start: f32, end: f32) -> Self {
        match self {
            Self::Line { .. } => Self::Line {
                from: self.point(start),
                to: self.point(end),
            },
            Self::Arc {
                center,
                radius,
                from,
                to,
            } => Self::Arc {
                center,
                radius,
                from: from + (to - from) * start,
                to: from + (to - from) * end,
            },
        }
    }

    /// How many straight pieces follow the spine to within `tolerance`.
    pub fn pieces(self, tolerance: f32) -> usize {
        match self {
            Self::Line { .. } => 1,
            Self::Arc { radius, .. } => {
                // A chord of length c strays from its arc by about c² / 8r.
                let longest_chord = (8.0 * radius * tolerance).sqrt();
                (self.length() / longest_chord).ceil().max(1.0) as usize
            }
        }
    }

    pub(super) fn mirrored(self, board_width: f32) -> Self {
        let flip = |point: Vec2| vec2(board_width - point.x, point.y);
        match self {
            Self::Line { from, to } => Self::Line {
                from: flip(from),
                to: flip(to),
            },
            Self::Arc {
                center,
                radius,
                from,
                to,
            } => Self::Arc {
                center: flip(center),
                radius,
                from: -from,
                to: -to,
            },
        }
    }
}
