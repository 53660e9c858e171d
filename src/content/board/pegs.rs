//! A board's pegs and bricks, and the generators that lay them out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::shape::{LEAST_THICKNESS, place};
use super::{ArcDef, Curve, LineDef, Motion, Placed, Shape, Spine};
use crate::content::audit::{Audit, Audited};
use crate::content::section::Section;
use crate::content::units::{Degrees, Fraction, Length, Point, Times};
use crate::math::{Vec2, vec2};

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
    /// Lighting one is a mistake, which loses the board unless its goal allows some. It is never a star.
    pub forbidden: bool,
    /// Once lit, each stays away for this many shots and then grows back. It is never a star.
    pub regrows: Option<Times>,
    /// They are there only for every other shot.
    pub shift: Option<Shift>,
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

/// The shots that a peg is there for. The first shot is odd.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shift {
    Odd,
    Even,
}

impl Shift {
    /// Whether its pegs are there once this many shots have been played.
    pub fn is_on_after(self, shots: u32) -> bool {
        shots.is_multiple_of(2) == (self == Self::Odd)
    }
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
    /// The first peg, which is at the top left unless `step` is negative.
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

impl Ring {
    fn spine(&self) -> Spine {
        Spine::Arc {
            center: self.center.0,
            radius: self.radius.0,
            from: self.from.0,
            to: self.from.0 + 360.0,
        }
    }
}

impl Grid {
    fn count(&self) -> u32 {
        let short_rows = if self.staggered { self.rows.0 / 2 } else { 0 };
        self.columns.0 * self.rows.0 - short_rows
    }

    fn points(&self) -> impl Iterator<Item = Vec2> {
        (0..self.rows.0).flat_map(|row| self.points_in(row))
    }

    fn points_in(&self, row: u32) -> impl Iterator<Item = Vec2> {
        let is_short = self.staggered && row % 2 == 1;
        let length = if is_short {
            self.columns.0 - 1
        } else {
            self.columns.0
        };
        let indent = if is_short { 0.5 } else { 0.0 };

        (0..length).map(move |column| {
            let cell = vec2(column as f32 + indent, row as f32);
            self.from.0 + self.step.0 * cell
        })
    }
}

impl Pegs {
    /// Whether they are among the pegs that clearing a board takes.
    pub fn is_to_clear(&self) -> bool {
        !self.forbidden && self.regrows.is_none()
    }

    pub(crate) fn star(&self) -> Star {
        if self.grants.is_some() || !self.is_to_clear() {
            Star::Never
        } else {
            self.star
        }
    }

    /// How many pegs it makes, mirror images included.
    pub(crate) fn count(&self) -> usize {
        let one_side = match &self.grid {
            Some(grid) => grid.count(),
            None => self.count.0.max(self.places.len() as u32),
        };
        let sides = if self.mirror { 2 } else { 1 };
        one_side as usize * sides
    }

    pub fn place(&self, board_width: f32) -> Vec<Placed> {
        let mirror_across = self.mirror.then_some(board_width);
        place(self.shapes(), self.motion.as_ref(), mirror_across)
    }

    fn shapes(&self) -> Vec<Shape> {
        if let Some(spine) = self.spine() {
            let indices = 0..self.count.0;
            indices.map(|index| self.along(spine, index)).collect()
        } else if let Some(grid) = &self.grid {
            grid.points().map(|at| self.disc(at)).collect()
        } else {
            let written = self.at.iter().chain(&self.places);
            written.map(|at| self.disc(at.0)).collect()
        }
    }

    /// The line, arc or ring that they are strung along.
    fn spine(&self) -> Option<Spine> {
        let ring = self.ring.as_ref().map(Ring::spine);
        Spine::of(&self.line, &self.arc).or(ring)
    }

    /// The peg or brick at `index` on the spine.
    fn along(&self, spine: Spine, index: u32) -> Shape {
        let index = index as f32;
        let count = self.count.0 as f32;
        if self.bricks {
            return Shape::Brick(Curve {
                spine: spine.slice(index / count, (index + 1.0) / count),
                thickness: self.thickness.0,
            });
        }

        let t = if self.ring.is_some() {
            // A ring ends where it starts, so its last peg stops one gap short.
            index / count
        } else if self.count.0 == 1 {
            0.5
        } else {
            index / (count - 1.0)
        };
        self.disc(spine.point(t))
    }

    fn disc(&self, at: Vec2) -> Shape {
        Shape::Disc {
            at,
            radius: self.radius.0,
        }
    }

    /// The radius of the arc or ring.
    fn curve_radius(&self) -> Option<Length> {
        match &self.arc {
            Some(arc) => Some(arc.radius),
            None => self.ring.as_ref().map(|ring| ring.radius),
        }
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

        if self.grants.is_some() && self.star == Star::Always {
            audit.fail_at("star", "a power peg is never a star");
        }
        audit.link("grants", Section::Powerup, &self.grants);

        if self.spine().is_none() {
            let is_single = self.count.0 == 1;
            audit.require("count", is_single, "only a line, arc or ring takes `count`");
            if self.bricks {
                audit.fail_at("bricks", "only a line, arc or ring can be bricks");
            }
        }
        if self.bricks
            && let Some(radius) = self.curve_radius()
            && self.thickness > radius
        {
            audit.fail_at("thickness", "expected at most the radius of the curve");
        }
        audit.at_least("thickness", self.thickness.0, LEAST_THICKNESS);
        audit.in_range("radius", self.radius.0, 2.0..=200.0);

        audit.link("sprite", Section::Sprite, &self.sprite);
        audit.visit("line", &self.line);
        audit.visit("arc", &self.arc);
        audit.visit("motion", &self.motion);
    }
}
