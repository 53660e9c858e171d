//! How a board's ball flies, and when the pegs that it lights go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::content::audit::{Audit, Audited};
use crate::content::units::{Acceleration, Degrees, Fraction, Length, Seconds, Speed};

/// How the ball is launched and flies.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Physics {
    /// The pull downward.
    #[default(Acceleration(600.0))]
    pub gravity: Acceleration,
    /// The ball's speed as it leaves the launcher.
    #[default(Speed(500.0))]
    pub launch_speed: Speed,
    /// How far the launcher turns to each side of straight down.
    #[default(Degrees(85.0))]
    pub aim_limit: Degrees,
    /// The radius of the ball.
    #[default(Length(8.0))]
    pub ball_radius: Length,
    /// The share of its speed toward a peg or wall that the ball keeps.
    #[default(Fraction(0.8))]
    pub bounce: Fraction,
}

/// When lit pegs go.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Vanish {
    /// How long a peg stays after its last hit.
    #[default(Seconds(3.0))]
    pub after: Seconds,
    /// Lit pegs also go, in a ripple, when the turn ends.
    #[default(true)]
    pub at_turn_end: bool,
    /// The time between pegs in that ripple. A long ripple is hurried to last 0.6 s.
    #[default(Seconds(0.05))]
    pub ripple: Seconds,
}

impl Audited for Physics {
    fn audit(&self, audit: &mut Audit) {
        audit.in_range("gravity", self.gravity.0, 50.0..=5_000.0);
        audit.in_range("launch_speed", self.launch_speed.0, 50.0..=1_500.0);
        audit.in_range("aim_limit", self.aim_limit.0, 0.0..=85.0);
        audit.in_range("ball_radius", self.ball_radius.0, 4.0..=24.0);
    }
}
