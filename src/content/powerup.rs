//! Powerups and weapon sets: what the gun is built from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::art::Rgba;
use super::audit::{Audit, Audited};
use super::section::Section;
use super::units::{Amount, Count, Degrees, Factor, Fraction, Length, Period, Point, Speed, Times};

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
    /// A hit sets its target alight. On a board, the fire leaps from peg to peg.
    Burn {
        /// The damage that the fire does in all, as a share of the shot's.
        share: Factor,
        /// How long it burns.
        time: Period,
    },
    /// A hit slows every enemy near it. On a board, frozen pegs shatter as a ball goes through.
    Freeze {
        /// How far it reaches.
        radius: Length,
        /// How long an enemy stays frozen.
        time: Period,
    },
    /// Moons circle the ship, and throw back the bullets that they catch. On a board, they circle each ball and hit pegs.
    Moons {
        /// How many.
        count: Count,
        /// The radius of their orbit.
        radius: Length,
        /// The damage of a bullet thrown back, as a share of the forward shots'.
        share: Factor,
    },
    /// A hit opens a vortex, which draws in and crushes enemies, and swallows bullets. On a board, it draws in balls and grinds pegs.
    Vortex {
        /// How far it reaches.
        radius: Length,
        /// How long it stays open.
        time: Period,
        /// The damage to each enemy in it, as a share of all that the gun deals meanwhile.
        share: Factor,
    },
    /// The ship, or each ball, leaves mines behind it.
    Mines {
        /// How many a second.
        per_second: Factor,
        /// How far each explosion reaches.
        radius: Length,
        /// Its damage, as a share of all that the gun deals in a second.
        share: Factor,
    },
    /// A hit marks one target at a time. Everything turns toward it, and hurts it more.
    Mark {
        /// How fast a shot turns, in degrees a second.
        turn_rate: Degrees,
        /// The share of damage that is added.
        share: Factor,
    },
    /// The shot snakes from side to side.
    Weave {
        /// The most that it turns from its line.
        angle: Degrees,
        /// The time from one side to the other and back.
        period: Period,
    },
    /// The shot cuts through everything, and then turns back. A ball that is nearly lost flies back toward the launcher.
    Boomerang {
        /// How many times it turns.
        count: Count,
        /// How long it flies between turns.
        after: Period,
    },
    /// The shot grows for its first second. A ball gets heavier as it flies.
    Grow {
        /// The share of its damage that it gains in a second.
        per_second: Factor,
    },
    /// Each volley has a spray of small shots that soon burn out.
    Pellets {
        /// How many.
        count: Count,
        /// The angle that they fan out over.
        spread: Degrees,
        /// How long they last.
        time: Period,
        /// The damage of each, as a share of the forward shots'.
        share: Factor,
    },
    /// The gun gains strength while the ship is still or in focus. A ball is heavier, and starts out with no fall.
    Steady {
        /// The most that it adds, as a share of the damage.
        share: Factor,
        /// How long a ball flies straight.
        time: Period,
    },
    /// The shot glances off what it hits, toward the next target.
    Carom {
        /// How many times.
        count: Count,
        /// How far it looks.
        range: Length,
    },
    /// A twin on the other side of the field fires too.
    Mirror {
        /// Its damage, as a share of the ship's. On a board, the share of the balls that it throws.
        share: Factor,
    },
    /// An enemy that is destroyed, or a star that is lit, throws out a ring of fragments.
    Burst {
        /// How many.
        count: Count,
        /// The damage of each, as a share of the shot's.
        share: Factor,
    },
    /// Destroying an enemy clears the bullets near it. Lighting a peg clears the lit pegs near it.
    Erase {
        /// How far it reaches.
        radius: Length,
    },
    /// Destroying an enemy, or lighting a peg, fills the gauge.
    Siphon {
        /// By how much.
        gauge: Amount,
    },
    /// A hit finishes an enemy that is nearly dead, or a peg that has one hit left.
    Cull {
        /// The share of its hit points that is taken.
        share: Fraction,
    },
    /// The shot shocks a target that it passes: once, or again and again if it is a ball.
    Arc {
        /// How near it must pass.
        range: Length,
        /// The damage, as a share of the shot's.
        share: Factor,
    },
    /// The place of a hit explodes a moment later.
    Aftershock {
        /// How far that reaches.
        radius: Length,
        /// Its damage, as a share of the forward shots'.
        share: Factor,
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

/// What two powerups become on a voyage. It takes one slot where they took two.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fusion {
    /// The ids of the two powerups.
    #[schemars(extend("x-ids" = "powerup"))]
    pub from: [String; 2],
    /// What they become, with as many copies as the greater had. Later cards of either add to it.
    pub into: Powerup,
}

impl Audited for Fusion {
    fn audit(&self, audit: &mut Audit) {
        let [first, second] = &self.from;
        audit.require("from", first != second, "expected two different powerups");
        audit.link_each("from", Section::Powerup, &self.from);
        audit.visit("into", &self.into);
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
