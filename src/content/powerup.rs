//! Powerups and weapon sets: what the gun is built from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::{Amount, Count, Degrees, Factor, Length, Period, Point, Speed, Times};

/// A stacking change to the gun and its shots.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Powerup {
    /// The name on the HUD.
    pub name: String,
    /// The sprite on its pickup and on the HUD.
    #[serde_inline_default("icon-powerup".into())]
    #[schemars(extend("x-ids" = "sprite"))]
    pub icon: String,
    /// One line on what it does to a shot.
    #[serde(default)]
    pub description: String,
    /// One line on what it does to a ball.
    #[serde(default)]
    pub on_ball: String,
    /// How many copies can be held.
    #[serde_inline_default(Times(1))]
    pub max_stack: Times,
    /// A sprite added to every shot, so that it looks different in flight.
    #[schemars(extend("x-ids" = "sprite"))]
    pub mark: Option<String>,
    /// What each copy does.
    pub effects: Vec<Modifier>,
}

/// One effect of a powerup. Counts and ranges add up over copies.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    /// More shots in each volley, in a centred cone.
    ExtraShots {
        /// How many more.
        count: Count,
        /// The angle between neighbours.
        spread: Degrees,
    },
    /// Shots that leave the back of the ship.
    RearShots {
        /// How many.
        count: Count,
        /// The angle between neighbours.
        spread: Degrees,
    },
    /// Changes how many volleys are fired a second.
    FireRate(Scale),
    /// Changes the damage of a shot.
    Damage(Scale),
    /// Changes the radius of a shot.
    Radius(Scale),
    /// Changes the speed of a shot.
    Speed(Scale),
    /// Holding fire charges a bigger, stronger shot.
    ChargePower {
        /// What each level adds to the factor on radius and damage.
        per_level: Factor,
    },
    /// Holding fire charges a line of volleys.
    ChargeVolleys {
        /// How many volleys each level adds.
        per_level: Count,
        /// The time between them.
        gap: Period,
    },
    /// A wall reflects the shot.
    Bounce {
        /// How many times.
        count: Count,
    },
    /// The shot turns toward the nearest target.
    Homing {
        /// How far it looks.
        range: Length,
        /// How fast it turns, in degrees a second.
        turn_rate: Degrees,
    },
    /// The shot passes through what it hits.
    Pierce {
        /// How many targets it passes through.
        count: Count,
    },
    /// The shot throws off fragments at its first hit.
    Split {
        /// How many fragments.
        count: Count,
        /// The damage of each, as a share of the shot's.
        share: Factor,
    },
    /// A hit also hurts other targets nearby.
    Blast {
        /// How far it reaches.
        radius: Length,
        /// The damage to each, as a share of the shot's.
        share: Factor,
    },
    /// A hit leaps from target to target.
    Lightning {
        /// How many leaps.
        jumps: Count,
        /// The longest leap.
        range: Length,
        /// The damage of each, as a share of the shot's.
        share: Factor,
    },
    /// Items fly to the ship from further away, and so do those that a shot passes.
    Magnet {
        /// How much further.
        range: Length,
    },
    /// Changes how widely a volley fans out.
    Spread(Scale),
    /// In focus, the forward shots become one unbroken beam. On a board, each ball has a laser.
    Beam {
        /// Its damage, as a share of theirs.
        share: Factor,
        /// How wide it is.
        width: Length,
    },
    /// Small craft trail the ship and fire with it, and hold their place in focus. On a board, each throws a spark beside the ball.
    Options {
        /// How many.
        count: Count,
        /// The damage of each, as a share of the forward shots'.
        share: Factor,
    },
    /// Takes hits in the ship's place. On a board, each lets a ball spring back out of a bucket.
    Shield {
        /// How many.
        hits: Count,
        /// How long one takes to come back.
        recharge: Period,
    },
}

/// A change to a number. All additions are made before any multiplication.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scale {
    /// Added for each copy.
    pub add: Amount,
    /// Multiplied in for each copy.
    #[default(Factor(1.0))]
    pub multiply: Factor,
}

impl Audited for Powerup {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("effects", self.effects.len(), 1..=32, "effects");
        audit.at_most("max_stack", self.max_stack.0, 99);
        audit.link("icon", Section::Sprite, &self.icon);
        audit.link("mark", Section::Sprite, &self.mark);
    }
}

/// A gun before any powerup changes it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponSet {
    /// Each fires one shot a volley.
    #[default(vec![Barrel::default()])]
    pub barrels: Vec<Barrel>,
    /// The time between volleys.
    #[default(Period(0.1))]
    pub interval: Period,
    /// The hit points that a shot takes.
    #[default(Amount(1.0))]
    pub damage: Amount,
    /// The radius of a shot.
    #[default(Length(5.0))]
    pub radius: Length,
    /// The speed of a shot.
    #[default(Speed(900.0))]
    pub speed: Speed,
    /// How long a shot lasts.
    #[default(Period(4.0))]
    pub lifetime: Period,
    /// How long fire is held for each level of charge, given a powerup that charges.
    #[default(Period(0.75))]
    pub charge_time: Period,
    /// The colour of a shot.
    #[default(Rgba([110, 215, 255, 255]))]
    pub color: Rgba,
}

/// Where one shot of a volley starts and heads.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Barrel {
    /// Its place beside the nose of a ship that points up.
    pub offset: Point,
    /// Its angle from straight ahead.
    pub angle: Degrees,
}

impl Audited for WeaponSet {
    fn audit(&self, audit: &mut Audit) {
        audit.count_in("barrels", self.barrels.len(), 1..=16, "barrels");
    }
}
