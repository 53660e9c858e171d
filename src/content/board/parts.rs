//! The solid parts of a board that are not pegs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::shape::{LEAST_THICKNESS, place};
use super::{ArcDef, Curve, LineDef, Motion, Placed, Shape, Spine};
use crate::content::audit::{Audit, Audited};
use crate::content::units::{Fraction, Length, Point, Speed, Velocity};

const GATE_THICKNESS: f32 = 10.0;

/// An unbreakable rail. Give `line` or `arc`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ramp {
    /// A straight rail.
    pub line: Option<LineDef>,
    /// A curved rail.
    pub arc: Option<ArcDef>,
    /// How thick it is.
    #[default(Length(12.0))]
    pub thickness: Length,
    /// The share of its speed toward the rail that the ball keeps.
    #[default(Fraction(0.3))]
    pub bounce: Fraction,
    /// Makes it a conveyor, whose surface runs clockwise at this speed: to the right on top.
    pub belt: Velocity,
    /// How it moves.
    pub motion: Option<Motion>,
    /// Adds a mirror image on the other side of the board.
    pub mirror: bool,
}

fn rail(line: &Option<LineDef>, arc: &Option<ArcDef>, thickness: f32) -> Option<Shape> {
    let spine = Spine::of(line, arc)?;
    Some(Shape::Rail(Curve { spine, thickness }))
}

fn audit_rail(audit: &mut Audit, line: &Option<LineDef>, arc: &Option<ArcDef>) {
    audit.one_of(&[("line", line.is_some()), ("arc", arc.is_some())]);
    audit.visit("line", line);
    audit.visit("arc", arc);
}

impl Ramp {
    pub fn place(&self, board_width: f32) -> Vec<Placed> {
        let rail = rail(&self.line, &self.arc, self.thickness.0);
        let mirror_across = self.mirror.then_some(board_width);
        place(rail, self.motion.as_ref(), mirror_across)
    }
}

impl Audited for Ramp {
    fn audit(&self, audit: &mut Audit) {
        audit_rail(audit, &self.line, &self.arc);
        audit.at_least("thickness", self.thickness.0, LEAST_THICKNESS);
        audit.visit("motion", &self.motion);
    }
}

/// An unbreakable disc that kicks the ball.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    /// Its centre.
    pub at: Point,
    /// Its radius.
    #[serde_inline_default(Length(24.0))]
    pub radius: Length,
    /// The least speed at which the ball leaves it.
    #[serde_inline_default(Speed(480.0))]
    pub kick: Speed,
    /// How it moves.
    pub motion: Option<Motion>,
    /// Adds a mirror image on the other side of the board.
    #[serde(default)]
    pub mirror: bool,
}

impl Bumper {
    pub fn place(&self, board_width: f32) -> Vec<Placed> {
        let disc = Shape::Disc {
            at: self.at.0,
            radius: self.radius.0,
        };
        let mirror_across = self.mirror.then_some(board_width);
        place([disc], self.motion.as_ref(), mirror_across)
    }
}

impl Audited for Bumper {
    fn audit(&self, audit: &mut Audit) {
        audit.visit("motion", &self.motion);
    }
}

/// A barrier that a button opens for good. Give `line` or `arc`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    /// What buttons call it. Gates may share an id.
    pub id: String,
    /// A straight gate.
    pub line: Option<LineDef>,
    /// A curved gate.
    pub arc: Option<ArcDef>,
}

impl Gate {
    pub fn place(&self) -> Vec<Placed> {
        place(rail(&self.line, &self.arc, GATE_THICKNESS), None, None)
    }
}

impl Audited for Gate {
    fn audit(&self, audit: &mut Audit) {
        audit.id_length("id", &self.id);
        audit_rail(audit, &self.line, &self.arc);
    }
}

/// A solid button that opens gates when the ball hits it.
#[serde_inline_default]
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    /// Its centre.
    pub at: Point,
    /// Its radius.
    #[serde_inline_default(Length(20.0))]
    pub radius: Length,
    /// The id of the gates that it opens.
    pub opens: String,
}
