//! The drawing behind a board's pegs, which stays as they go, like the figure of a constellation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{Motion, Ring};
use crate::content::art::Rgba;
use crate::content::audit::{Audit, Audited};
use crate::content::units::Point;
use crate::math::{Vec2, down};

const CIRCLE_CORNERS: u16 = 48;

/// A see-through shape with no effect on play. Give `outline` or `ring`.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Figure {
    /// Its corners. Two make a line.
    pub outline: Vec<Point>,
    /// A circle.
    pub ring: Option<Ring>,
    /// Its colour.
    #[default(Rgba([120, 170, 255, 255]))]
    pub color: Rgba,
    /// How it moves.
    pub motion: Option<Motion>,
    /// Adds a mirror image on the other side of the board.
    pub mirror: bool,
}

impl Figure {
    /// The corners of the shape, and of its mirror image, at `tick`.
    pub fn outlines(&self, board_width: f32, tick: f64) -> Vec<Vec<Vec2>> {
        let corner = |ring: &Ring, step| {
            ring.center.0
                + down(360.0 * f32::from(step) / f32::from(CIRCLE_CORNERS)) * ring.radius.0
        };
        let round = self
            .ring
            .iter()
            .flat_map(|ring| (0..CIRCLE_CORNERS).map(move |step| corner(ring, step)));
        let pose = self.motion.as_ref().map(|motion| motion.pose(tick));
        let written = self.outline.iter().map(|at| at.0).chain(round);
        let own: Vec<Vec2> = written
            .map(|at| pose.map_or(at, |pose| pose.apply(at)))
            .collect();
        let image = self
            .mirror
            .then(|| own.iter().map(|at| at.with_x(board_width - at.x)).collect());
        [own].into_iter().chain(image).collect()
    }
}

impl Audited for Figure {
    fn audit(&self, audit: &mut Audit) {
        audit.one_of(&[
            ("outline", !self.outline.is_empty()),
            ("ring", self.ring.is_some()),
        ]);
        let sized = self.ring.is_some() || (2..=96).contains(&self.outline.len());
        audit.require("outline", sized, "expected 2 to 96 corners");
        audit.visit("motion", &self.motion);
    }
}
