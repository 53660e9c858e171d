//! The paths that enemies fly.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::audit::{Audit, Audited};
use super::units::{Count, Degrees, Length, Period, Point, Speed};
use crate::math::smooth;

/// Legs flown one after another. After the last, the enemy keeps its speed and heading.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Path {
    /// The legs.
    pub legs: Vec<Leg>,
    /// After the last leg, go back to this one, counted from 0.
    pub repeat_from: Option<Count>,
    /// A side-to-side swing on top of the legs.
    pub sway: Option<Sway>,
}

/// One stretch of a path. With only a `time`, the enemy waits.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    /// How long it takes.
    pub time: Period,
    /// Fly by this offset.
    pub by: Option<Point>,
    /// Fly to this place on the field.
    pub to: Option<Point>,
    /// Bend the leg toward this offset from its start.
    pub via: Option<Point>,
    /// Circle instead.
    pub circle: Option<Circle>,
    /// Chase the ship instead.
    pub chase: Option<Chase>,
    /// How speed changes along the leg.
    #[serde(default)]
    pub ease: Ease,
}

/// Part of a circle.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    /// The centre, as an offset from the start of the leg.
    pub around: Point,
    /// How far to go, clockwise.
    pub degrees: Degrees,
}

/// A flight toward the ship.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chase {
    /// How fast it flies.
    pub speed: Speed,
    /// How fast it turns after setting off, in degrees a second.
    #[serde(default)]
    pub turn_rate: Degrees,
}

/// A side-to-side swing.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sway {
    /// How far it goes to each side.
    pub width: Length,
    /// The time for one swing there and back.
    pub period: Period,
}

/// How speed changes along a leg.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ease {
    /// It is steady.
    #[default]
    Linear,
    /// It starts from rest.
    In,
    /// It comes to rest.
    Out,
    /// It does both.
    Both,
}

impl Ease {
    pub fn apply(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::Both => smooth(t),
        }
    }
}

impl Audited for Path {
    fn audit(&self, audit: &mut Audit) {
        audit.require("legs", !self.legs.is_empty(), "expected at least one leg");
        if let Some(Count(leg)) = self.repeat_from
            && leg as usize >= self.legs.len()
        {
            let message = "expected the number of a leg, counted from 0";
            audit.fail_at("repeat_from", message);
        }
        audit.visit("legs", &self.legs);
    }
}

impl Audited for Leg {
    fn audit(&self, audit: &mut Audit) {
        let moves = [
            ("by", self.by.is_some()),
            ("to", self.to.is_some()),
            ("circle", self.circle.is_some()),
            ("chase", self.chase.is_some()),
        ];
        if moves.iter().any(|(_, given)| *given) {
            audit.one_of(&moves);
        }

        let has_end = self.by.is_some() || self.to.is_some();
        if self.via.is_some() && !has_end {
            audit.fail_at("via", "`via` needs `by` or `to`");
        }
    }
}
