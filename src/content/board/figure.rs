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
pub const MOST_CORNERS: usize = 96;

/// A glowing cloud with no effect on play. Give `outline` or `ring`.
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
    /// Its corners as they are written.
    pub fn corners(&self) -> Vec<Vec2> {
        let mut corners: Vec<Vec2> = self.outline.iter().map(|at| at.0).collect();
        if let Some(ring) = &self.ring {
            corners.extend(circle_corners(ring));
        }
        corners
    }

    /// The corners of the shape, and of its mirror image, at `tick`.
    pub fn outlines(&self, board_width: f32, tick: f64) -> Vec<Vec<Vec2>> {
        let mut corners = self.corners();
        if let Some(motion) = &self.motion {
            let pose = motion.pose(tick);
            for corner in &mut corners {
                *corner = pose.apply(*corner);
            }
        }

        if !self.mirror {
            return vec![corners];
        }
        let image = corners
            .iter()
            .map(|at| at.with_x(board_width - at.x))
            .collect();
        vec![corners, image]
    }
}

fn circle_corners(ring: &Ring) -> impl Iterator<Item = Vec2> {
    (0..CIRCLE_CORNERS).map(|index| {
        let degrees = 360.0 * f32::from(index) / f32::from(CIRCLE_CORNERS);
        ring.center.0 + down(degrees) * ring.radius.0
    })
}

impl Audited for Figure {
    fn audit(&self, audit: &mut Audit) {
        audit.one_of(&[
            ("outline", !self.outline.is_empty()),
            ("ring", self.ring.is_some()),
        ]);
        if self.ring.is_none() {
            audit.count_in("outline", self.outline.len(), 2..=MOST_CORNERS, "corners");
        }
        audit.visit("motion", &self.motion);
    }
}
