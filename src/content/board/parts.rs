//! The solid parts of a board, and the generators that lay them out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_inline_default::serde_inline_default;
use smart_default::SmartDefault;

use super::{ArcDef, LineDef, Motion, Spine};
use crate::content::audit::{Audit, Audited};
use crate::content::section::Section;
use crate::content::units::{Degrees, Fraction, Length, Point, Speed, Times};
use crate::math::{Vec2, vec2};

/// The outline of a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Disc {
        at: Vec2,
        radius: f32,
    },
    /// A band with square ends.
    Brick(Curve),
    /// A band with round ends.
    Rail(Curve),
}

/// A track with a thickness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub spine: Spine,
    pub thickness: f32,
}

impl Shape {
    pub fn centre(self) -> Vec2 {
        match self {
            Self::Disc { at, .. } => at,
            Self::Brick(curve) | Self::Rail(curve) => curve.spine.point(0.5),
        }
    }

    pub(crate) fn mirrored(self, board_width: f32) -> Self {
        let flip = |curve: Curve| Curve {
            spine: curve.spine.mirrored(board_width),
            ..curve
        };
        match self {
            Self::Disc { at, radius } => Self::Disc {
                at: vec2(board_width - at.x, at.y),
                radius,
            },
            Self::Brick(curve) => Self::Brick(flip(curve)),
            Self::Rail(curve) => Self::Rail(flip(curve)),
        }
    }
}

/// One solid, as a generator laid it out.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub shape: Shape,
    pub motion: Option<Motion>,
}

/// Gives each shape its motion and, with `mirror_across` a board's width, adds the mirror images.
fn place(shapes: Vec<Shape>, motion: &Option<Motion>, mirror_across: Option<f32>) -> Vec<Placed> {
    let mut placed: Vec<Placed> = (shapes.into_iter().enumerate())
        .map(|(index, shape)| Placed {
            shape,
            motion: motion.as_ref().map(|motion| motion.staggered(index)),
        })
        .collect();
    if let Some(width) = mirror_across {
        placed.extend(
            placed
                .clone()
                .into_iter()
                .map(|Placed { shape, motion }| Placed {
                    shape: shape.mirrored(width),
                    motion: motion.map(|motion| motion.mirrored(width)),
                }),
        );
    }
    placed
}

/// One peg or a group of them. Give one of `at`, `places`, `line`, `arc`, `ring` and `grid`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pegs {
    /// One peg, here.
    pub at: Option<Point>,
    /// A peg at each of these.
    pub places: Vec<Point>,
    /// `count` pegs along a line.
    pub line: Option<LineDef>,
    /// `count` pegs along an arc.
    pub arc: Option<ArcDef>,
    /// `count` pegs around a circle.
    pub ring: Option<Ring>,
    /// Rows of pegs.
    pub grid: Option<Grid>,
    /// How many a line, arc or ring has.
    #[default(Times(1))]
    pub count: Times,
    /// Makes a line, arc or ring of touching bricks, which the ball can slide along.
    pub bricks: bool,
    /// The radius of a round peg.
    #[default(Length(11.0))]
    pub radius: Length,
    /// The thickness of a brick.
    #[default(Length(18.0))]
    pub thickness: Length,
    /// The base score of each.
    #[default(10)]
    pub score: u64,
    /// How many hits each takes.
    #[default(Times(1))]
    pub hits: Times,
    /// The share of its speed toward one that the ball keeps, in place of the board's.
    pub bounce: Option<Fraction>,
    /// On its last hit, it sends out a wave that destroys every peg within this distance.
    pub blast: Option<Length>,
    /// Whether they can be dealt as stars.
    pub star: Star,
    /// Makes each a power peg, which grants this powerup and is never a star.
    #[schemars(extend("x-ids" = "powerup"))]
    pub grants: Option<String>,
    /// A picture for a round peg, in place of the usual one.
    #[schemars(extend("x-ids" = "sprite"))]
    pub sprite: Option<String>,
    /// How they move.
    pub motion: Option<Motion>,
    /// Adds a mirror image on the other side of the board.
    pub mirror: bool,
}

/// Whether a peg can be dealt as a star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Star {
    #[default]
    May,
    Never,
    Always,
}

/// A whole circle.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    /// The centre.
    pub center: Point,
    /// The radius.
    pub radius: Length,
    /// The angle of the first peg, from straight down.
    #[serde(default)]
    pub from: Degrees,
}

/// Rows of pegs.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// The top left peg.
    pub from: Point,
    /// The distance between columns and between rows.
    pub step: Point,
    /// How many pegs a row has.
    pub columns: Times,
    /// How many rows there are.
    pub rows: Times,
    /// Every second row has one peg fewer, and sits between the columns.
    #[serde(default)]
    pub staggered: bool,
}

impl Grid {
    fn row_length(&self, row: u32) -> u32 {
        self.columns.0 - u32::from(self.staggered && row % 2 == 1)
    }

    fn points(&self) -> impl Iterator<Item = Vec2> {
        (0..self.rows.0).flat_map(move |row| {
            let indent = (self.columns.0 - self.row_length(row)) as f32 / 2.0;
            (0..self.row_length(row))
                .map(move |x| self.from.0 + self.step.0 * vec2(x as f32 + indent, row as f32))
        })
    }
}

impl Pegs {
    pub(crate) fn star(&self) -> Star {
        if self.grants.is_some() {
            Star::Never
        } else {
            self.star
        }
    }

    pub(crate) fn count(&self) -> usize {
        let one_side =
            self.grid
                .as_ref()
                .map_or(self.count.0.max(self.places.len() as u32), |grid| {
                    grid.columns.0 * grid.rows.0
                        - (grid.columns.0 - grid.row_length(1)) * (grid.rows.0 / 2)
                });
        one_side as usize * (1 + usize::from(self.mirror))
    }

    pub fn place(&self, board_width: f32) -> Vec<Placed> {
        let disc = |at| Shape::Disc {
            at,
            radius: self.radius.0,
        };
        let ring = self.ring.as_ref().map(
            |Ring {
                 center,
                 radius,
                 from,
             }| Spine::Arc {
                center: center.0,
                radius: radius.0,
                from: from.0,
                to: from.0 + 360.0,
            },
        );
        let count = self.count.0 as f32;
        let along = |spine: Spine, index: f32| match () {
            () if self.bricks => Shape::Brick(Curve {
                spine: spine.slice(index / count, (index + 1.0) / count),
                thickness: self.thickness.0,
            }),
            () if ring.is_some() => disc(spine.point(index / count)),
            () if self.count.0 == 1 => disc(spine.point(0.5)),
            () => disc(spine.point(index / (count - 1.0))),
        };
        let shapes = match (Spine::of(&self.line, &self.arc).or(ring), &self.grid) {
            (Some(spine), _) => (0..self.count.0)
                .map(|index| along(spine, index as f32))
                .collect(),
            (None, Some(grid)) => grid.points().map(disc).collect(),
            (None, None) => self
                .at
                .iter()
                .chain(&self.places)
                .map(|at| disc(at.0))
                .collect(),
        };
        place(shapes, &self.motion, self.mirror.then_some(board_width))
    }
}

impl Audited for Pegs {
    fn audit(&self, audit: &mut Audit) {
        audit.one_of(&[
            ("at", self.at.is_some()),
            ("places", !self.places.is_empty()),
            ("line", self.line.is_some()),
            ("arc", self.arc.is_some()),
            ("ring", self.ring.is_some()),
            ("grid", self.grid.is_some()),
        ]);
        let strung = self.line.is_some() || self.arc.is_some() || self.ring.is_some();
        audit.require(
            "star",
            self.grants.is_none() || self.star != Star::Always,
            "a power peg is never a star",
        );
        audit.link("grants", Section::Powerup, &self.grants);
        audit.require(
            "count",
            strung || self.count.0 == 1,
            "only a line, arc or ring takes `count`",
        );
        audit.require(
            "bricks",
            strung || !self.bricks,
            "only a line, arc or ring can be bricks",
        );
        let bend = self
            .arc
            .as_ref()
            .map(|arc| arc.radius)
            .or(self.ring.as_ref().map(|ring| ring.radius));
        let fits = !self.bricks || bend.is_none_or(|radius| self.thickness <= radius);
        audit.require(
            "thickness",
            fits,
            "expected at most the radius of the curve",
        );
        audit.require("thickness", self.thickness.0 >= 4.0, "expected 4 or more");
        audit.require(
            "radius",
            (2.0..=200.0).contains(&self.radius.0),
            "expected 2 to 200",
        );
        audit.link("sprite", Section::Sprite, &self.sprite);
        audit.visit("line", &self.line);
        audit.visit("arc", &self.arc);
        audit.visit("motion", &self.motion);
    }
}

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
    /// How it moves.
    pub motion: Option<Motion>,
    /// Adds a mirror image on the other side of the board.
    pub mirror: bool,
}

fn rail(line: &Option<LineDef>, arc: &Option<ArcDef>, thickness: f32) -> Vec<Shape> {
    Spine::of(line, arc)
        .map(|spine| Shape::Rail(Curve { spine, thickness }))
        .into_iter()
        .collect()
}

fn audit_rail(audit: &mut Audit, line: &Option<LineDef>, arc: &Option<ArcDef>) {
    audit.one_of(&[("line", line.is_some()), ("arc", arc.is_some())]);
    audit.visit("line", line);
    audit.visit("arc", arc);
}

impl Ramp {
    pub fn place(&self, board_width: f32) -> Vec<Placed> {
        place(
            rail(&self.line, &self.arc, self.thickness.0),
            &self.motion,
            self.mirror.then_some(board_width),
        )
    }
}

impl Audited for Ramp {
    fn audit(&self, audit: &mut Audit) {
        audit_rail(audit, &self.line, &self.arc);
        audit.require("thickness", self.thickness.0 >= 4.0, "expected 4 or more");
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
        place(vec![disc], &self.motion, self.mirror.then_some(board_width))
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
        place(rail(&self.line, &self.arc, 10.0), &None, None)
    }
}

impl Audited for Gate {
    fn audit(&self, audit: &mut Audit) {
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
