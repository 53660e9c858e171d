//! Bullet patterns: small programs that enemies and bullets run.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Named;
use super::audit::{Audit, Audited};
use super::expr::{Expr, VARIABLES};
use super::section::Section;
use super::units::{Length, Point};

pub(super) const MAX_PARAMETERS: usize = 16;
const MAX_BRANCHES: usize = 32;

/// What BulletML calls a speed of 1, in units a second: one for each of its 60 frames.
pub const BULLETML_SPEED: f32 = 60.0;

/// Steps that run in order.
pub type Steps = Arc<Vec<Step>>;

/// A program that fires bullets.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pattern {
    /// Names that its formulas can use, each with the value it has unless a call sets it.
    pub params: BTreeMap<String, Expr>,
    /// What it does.
    pub steps: Steps,
    /// Whose conventions it keeps, if not the game's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialect: Option<Dialect>,
}

/// Conventions that a pattern keeps, and hands on to all that it calls or fires.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dialect {
    /// It may call itself and steer its enemy, a speed may be below 0, and a sequence starts aimed.
    Bulletml,
}

impl Pattern {
    pub fn is_bulletml(&self) -> bool {
        self.dialect == Some(Dialect::Bulletml)
    }
}

/// One step of a pattern.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    /// Fires bullets.
    Fire(Box<Fire>),
    /// Fires a laser, after showing where.
    Laser(Box<Laser>),
    /// Waits for this many seconds.
    Wait(Expr),
    /// Runs steps several times. Within them, `i` counts from 0.
    Repeat {
        /// How many times; for ever if left out.
        times: Option<Expr>,
        /// The steps.
        steps: Steps,
    },
    /// Runs a named pattern, then goes on.
    Call(Call),
    /// Runs lists of steps side by side, and goes on when all have ended.
    Together(Vec<Steps>),
    /// Works some values out once, for the steps within.
    Let {
        /// Each name, and its formula.
        values: BTreeMap<String, Expr>,
        /// The steps.
        steps: Steps,
    },
    /// Brings this bullet to a new speed, while the next steps run.
    ChangeSpeed {
        /// The new speed.
        to: Expr,
        /// It is added to the present speed.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        relative: bool,
        /// How long the change takes.
        #[serde(default)]
        time: Expr,
    },
    /// Turns this bullet, while the next steps run.
    ChangeDirection {
        /// The new direction.
        to: Direction,
        /// How long the turn takes.
        #[serde(default)]
        time: Expr,
    },
    /// Pushes this bullet, while the next steps run.
    Accelerate {
        /// The push, in units a second squared.
        by: Point,
        /// How long it lasts.
        time: Expr,
    },
    /// Brings this bullet to a new drift, which is added to its flight, while the next steps run.
    Drift {
        /// The drift to the right.
        across: Option<DriftChange>,
        /// The drift down the field.
        down: Option<DriftChange>,
        /// How long the change takes.
        #[serde(default)]
        time: Expr,
    },
    /// Launches an enemy from here.
    Spawn(#[schemars(extend("x-ids" = "enemy"))] String),
    /// Removes this bullet.
    Vanish,
}

/// A new drift along one axis.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DriftChange {
    /// In units a second.
    pub to: Expr,
    /// It is added to the present drift.
    #[serde(default)]
    pub relative: bool,
}

impl Audited for DriftChange {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("to", &self.to);
    }
}

/// A direction in degrees, positive to the screen's right of straight down.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// From the line to the ship.
    #[default]
    Aim(Expr),
    /// From straight down.
    Absolute(Expr),
    /// From the way that the firer is heading.
    Relative(Expr),
    /// From the last shot.
    Sequence(Expr),
}

/// A fan of bullets.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fire {
    /// Where the middle of the fan heads.
    pub direction: Direction,
    /// The speed in units a second.
    #[default(Expr::number(150.0))]
    pub speed: Expr,
    /// What `speed` is added to.
    pub speed_from: SpeedBase,
    /// How many bullets, rounded down.
    #[default(Expr::number(1.0))]
    pub count: Expr,
    /// The angle between neighbours. Left out, they make a full ring.
    pub spread: Option<Expr>,
    /// The look and size of each.
    pub bullet: BulletKind,
    /// Where they start, from the centre of the firer.
    pub offset: Point,
    /// A pattern that each bullet runs. Written in place, it shares this pattern's parameters.
    pub run: Option<Named<Pattern>>,
}

/// What a bullet's speed is added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SpeedBase {
    /// Nothing.
    #[default]
    Absolute,
    /// The speed of the firer.
    Relative,
    /// The speed of the last shot.
    Sequence,
}

/// The look and size of an enemy bullet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BulletKind {
    /// A pink ball.
    #[default]
    Orb,
    /// A slim violet grain.
    Seed,
    /// A pink arrowhead.
    Dart,
    /// A large violet ball.
    Globe,
}

impl BulletKind {
    pub const ALL: [Self; 4] = [Self::Orb, Self::Seed, Self::Dart, Self::Globe];

    /// The radius of the part that hurts.
    pub fn radius(self) -> f32 {
        match self {
            Self::Orb => 5.0,
            Self::Seed => 3.5,
            Self::Dart => 4.0,
            Self::Globe => 11.0,
        }
    }
}

/// A beam from the firer, shown as a thin line before it hurts.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Laser {
    /// Where it points.
    pub direction: Direction,
    /// How long the warning shows; never less than 0.4 s.
    #[default(Expr::number(0.9))]
    pub warning: Expr,
    /// How long it burns.
    #[default(Expr::number(0.8))]
    pub time: Expr,
    /// How fast it turns while it burns, in degrees a second.
    pub sweep: Expr,
    /// How wide it is.
    #[default(Length(16.0))]
    pub width: Length,
    /// Where it starts, from the centre of the firer.
    pub offset: Point,
}

/// A use of a named pattern.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    /// The id of the pattern.
    #[schemars(extend("x-ids" = "pattern"))]
    pub pattern: String,
    /// Values for its parameters.
    #[serde(default)]
    pub with: BTreeMap<String, Expr>,
}

impl Audited for Pattern {
    fn audit(&self, audit: &mut Audit) {
        audit_scope("params", &self.params, &self.steps, audit);
    }
}

/// The names under `key` can be used in these steps, and no further.
fn audit_scope(key: &str, names: &BTreeMap<String, Expr>, steps: &Steps, audit: &mut Audit) {
    audit.count_at_most(key, names.len(), MAX_PARAMETERS, "parameters");
    audit.within(key, |audit| {
        for (name, value) in names {
            let is_built_in = VARIABLES.contains(&name.as_str());
            audit.require(name, !is_built_in, "this name is built in");
            audit.visit(name, value);
        }
    });

    let outer_count = audit.parameters.len();
    let own = names.keys().take(MAX_PARAMETERS).cloned();
    audit.parameters.extend(own);
    audit.visit("steps", steps);
    audit.parameters.truncate(outer_count);
}

impl Audited for Step {
    fn audit(&self, audit: &mut Audit) {
        match self {
            Self::Fire(fire) => audit.visit("fire", fire.as_ref()),
            Self::Laser(laser) => audit.visit("laser", laser.as_ref()),
            Self::Wait(time) => audit.visit("wait", time),
            Self::Repeat { times, steps } => audit.within("repeat", |audit| {
                audit.visit("times", times);
                audit.visit("steps", steps);
            }),
            Self::Call(call) => audit.visit("call", call),
            Self::Together(branches) => {
                audit.count_at_most("together", branches.len(), MAX_BRANCHES, "lists of steps");
                audit.visit("together", branches);
            }
            Self::Let { values, steps } => {
                audit.within("let", |audit| audit_scope("values", values, steps, audit))
            }
            Self::Drift { across, down, time } => audit.within("drift", |audit| {
                audit.visit("across", across);
                audit.visit("down", down);
                audit.visit("time", time);
            }),
            Self::ChangeSpeed { to, time, .. } => audit.within("change_speed", |audit| {
                audit.visit("to", to);
                audit.visit("time", time);
            }),
            Self::ChangeDirection { to, time } => audit.within("change_direction", |audit| {
                audit.visit("to", to);
                audit.visit("time", time);
            }),
            Self::Accelerate { time, .. } => audit.within("accelerate", |audit| {
                audit.visit("time", time);
            }),
            Self::Spawn(enemy) => audit.link("spawn", Section::Enemy, enemy),
            Self::Vanish => {}
        }
    }
}

impl Audited for Fire {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("direction", &self.direction);
        audit.visit("speed", &self.speed);
        audit.visit("count", &self.count);
        audit.visit("spread", &self.spread);
        audit.visit("run", &self.run);
    }
}

impl Audited for Laser {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("direction", &self.direction);
        audit.visit("warning", &self.warning);
        audit.visit("time", &self.time);
        audit.visit("sweep", &self.sweep);
    }
}

impl Audited for Direction {
    fn audit(&self, audit: &mut Audit) {
        let (Self::Aim(angle)
        | Self::Absolute(angle)
        | Self::Relative(angle)
        | Self::Sequence(angle)) = self;
        angle.audit(audit);
    }
}

impl Audited for Call {
    fn audit(&self, audit: &mut Audit) {
        audit.link("pattern", Section::Pattern, &self.pattern);
        audit.within("with", |audit| {
            for (name, value) in &self.with {
                audit.visit(name, value);
                audit.argument(name, &self.pattern);
            }
        });
    }
}
