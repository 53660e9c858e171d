//! The parts of a board that are not solid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use crate::content::audit::{Audit, Audited};
use crate::content::units::{Acceleration, Count, Degrees, Length, Period, Point, Speed};

/// A prize that the ball collects by passing through it.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    /// Its centre.
    pub at: Point,
    /// Its radius.
    #[serde_inline_default(Length(18.0))]
    pub radius: Length,
    /// The points that it gives.
    #[serde(default)]
    pub score: u64,
    /// The spare balls that it gives.
    #[serde(default)]
    pub balls: Count,
}

/// Numbered rings. Passed in order they pay a bonus; one out of order resets them all.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Checkpoints {
    /// Their centres, in order.
    pub at: Vec<Point>,
    /// The radius of each.
    #[serde_inline_default(Length(28.0))]
    pub radius: Length,
    /// The points for passing them all.
    #[serde(default)]
    pub bonus: u64,
    /// The spare balls for passing them all.
    #[serde(default)]
    pub balls: Count,
}

impl Audited for Checkpoints {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("at", self.at.len(), 1..=20, "checkpoints");
    }
}

/// Two linked holes. The ball leaves the far one at the speed it entered.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    /// One hole.
    pub from: Point,
    /// The other hole.
    pub to: Point,
    /// The radius of each.
    #[serde_inline_default(Length(24.0))]
    pub radius: Length,
    /// Only `from` takes the ball in.
    #[serde(default)]
    pub one_way: bool,
    /// The direction in which the ball leaves `to`, from straight down. Left out, it keeps its own.
    pub exit_angle: Option<Degrees>,
}

/// A gravity well. Its pull is strongest at the centre, and fades to nothing at its edge.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Well {
    /// Its centre.
    pub at: Point,
    /// How far it reaches.
    #[serde_inline_default(Length(140.0))]
    pub radius: Length,
    /// Its strongest pull. A negative one pushes.
    #[serde_inline_default(Acceleration(2_000.0))]
    pub strength: Acceleration,
}

/// Missiles that leave the sides in turn while a ball is in play, aimed at it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Missiles {
    /// The time between them.
    #[default(Period(1.0))]
    pub every: Period,
    /// How fast they fly.
    #[default(Speed(520.0))]
    pub speed: Speed,
    /// How fast they steer toward the ball, in degrees a second.
    pub turn_rate: Degrees,
    /// The speed that a hit adds to the ball.
    #[default(Speed(320.0))]
    pub knock: Speed,
}

impl Audited for Missiles {
    fn audit(&self, audit: &mut Audit) {
        audit.in_range("speed", self.speed.0, 50.0..=1_500.0);
    }
}

/// Once a ball, `bomb` fires four beams from it in a cross. Each destroys the first peg it meets.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Laser {
    /// How far a beam reaches.
    #[default(Length(800.0))]
    pub range: Length,
    /// How wide a beam is.
    #[default(Length(14.0))]
    pub width: Length,
}

/// A saucer that sweeps to and fro above the buckets. Once a shot, it gives back a ball that falls into it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Catcher {
    /// The width of its mouth.
    #[default(Length(120.0))]
    pub width: Length,
    /// The time that it takes to cross the board and come back.
    #[default(Period(7.0))]
    pub period: Period,
    /// It leaves once it has given back this many balls.
    pub limit: Option<Count>,
}
