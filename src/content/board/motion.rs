//! How parts of a board move. Their place depends on the time alone, so they never reset or drift.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::audit::{Audit, Audited};
use crate::content::units::{Fraction, Period, Point};
use crate::math::{Pose, TICKS_PER_SECOND, Vec2, clockwise, smooth, vec2};

/// A movement that repeats for ever. Given both a spin and a path, the part spins as it travels.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Motion {
    /// A turn about a point.
    pub spin: Option<Spin>,
    /// A trip through a list of places.
    pub path: Option<Route>,
    /// How far through its period it starts.
    pub phase: Fraction,
    /// How much further through the period each peg of the entry is than the one before.
    pub stagger: Fraction,
}

/// A turn about a point.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spin {
    /// The point.
    pub around: Point,
    /// The time for one turn.
    pub period: Period,
    /// It turns anticlockwise.
    #[serde(default)]
    pub reverse: bool,
}

/// A trip through a list of places.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// The places, as offsets from where the part is written.
    pub through: Vec<Point>,
    /// The time for the whole trip, back to the start.
    pub period: Period,
    /// It goes on from the last place to the first at a steady speed, instead of easing to and fro.
    #[serde(default)]
    pub closed: bool,
    #[serde(skip)]
    measured: Measured,
}

/// A route's legs, once they have been needed. Thousands of pegs may each look at them every tick.
#[derive(Clone, Debug, Default)]
struct Measured(OnceLock<MeasuredLegs>);

#[derive(Clone, Debug)]
struct MeasuredLegs {
    /// The direction and the length of each.
    legs: Vec<(Vec2, f32)>,
    length: f32,
}

/// They follow from the rest of the route.
impl PartialEq for Measured {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Motion {
    /// Where the part is at `tick`, relative to where it was written.
    pub fn pose(&self, tick: f64) -> Pose {
        let mut pose = Pose::IDENTITY;
        if let Some(spin) = &self.spin {
            let whole_turn = if spin.reverse { -360.0 } else { 360.0 };
            pose.turn = clockwise(self.cycle(spin.period, tick) * whole_turn);
            pose.shift = spin.around.0 - pose.turn.rotate(spin.around.0);
        }
        if let Some(route) = &self.path {
            pose.shift += route.offset(self.cycle(route.period, tick));
        }
        pose
    }

    /// How far through `period` it is at `tick`, from 0 to 1.
    fn cycle(&self, period: Period, tick: f64) -> f32 {
        let seconds = tick / f64::from(TICKS_PER_SECOND);
        let cycles = seconds / f64::from(period.0) + f64::from(self.phase.0);
        cycles.fract() as f32
    }

    /// The motion of the peg at `index` in its entry.
    pub(super) fn staggered(&self, index: usize) -> Self {
        Self {
            phase: Fraction((self.phase.0 + self.stagger.0 * index as f32).fract()),
            ..self.clone()
        }
    }

    pub(super) fn mirrored(mut self, board_width: f32) -> Self {
        if let Some(spin) = &mut self.spin {
            spin.around.0.x = board_width - spin.around.0.x;
            spin.reverse = !spin.reverse;
        }
        if let Some(route) = &mut self.path {
            for place in &mut route.through {
                place.0 *= vec2(-1.0, 1.0);
            }
            route.measured = Measured::default();
        }
        self
    }
}

impl Route {
    /// The start and end of each straight leg.
    fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let places = &self.through;
        let count = if self.closed {
            places.len()
        } else {
            places.len() - 1
        };
        (0..count).map(|index| {
            let next = (index + 1) % places.len();
            (places[index].0, places[next].0)
        })
    }

    fn measure(&self) -> MeasuredLegs {
        let measured =
            |(from, to): (Vec2, Vec2)| ((to - from).normalize_or_zero(), from.distance(to));
        let legs: Vec<_> = self.legs().map(measured).collect();

        MeasuredLegs {
            length: legs.iter().map(|(_, length)| length).sum(),
            legs,
        }
    }

    fn offset(&self, cycle: f32) -> Vec2 {
        let share = if self.closed {
            cycle
        } else {
            let out_and_back = 1.0 - (2.0 * cycle - 1.0).abs();
            smooth(out_and_back)
        };
        let MeasuredLegs { legs, length } = self.measured.0.get_or_init(|| self.measure());
        let mut to_go = share * length;
        let mut offset = self.through[0].0;

        for &(direction, length) in legs {
            let covered = to_go.min(length);
            offset += direction * covered;
            to_go -= covered;
            if to_go == 0.0 {
                break;
            }
        }
        offset
    }
}

impl Audited for Motion {
    fn audit(&self, audit: &mut Audit) {
        if self.spin.is_none() && self.path.is_none() {
            audit.fail("expected `spin`, `path` or both");
        }
        audit.visit("path", &self.path);
    }
}

impl Audited for Route {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("through", self.through.len(), 2..=64, "places");
    }
}
