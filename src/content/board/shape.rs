//! The solids that a board's pegs and parts are laid out as.

use super::{Motion, Spine};
use crate::math::{Vec2, vec2};

/// The least thickness of a brick or a ramp.
pub(super) const LEAST_THICKNESS: f32 = 4.0;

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

/// A spine with a thickness.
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

impl Placed {
    fn mirrored(&self, board_width: f32) -> Self {
        let motion = self.motion.clone();
        Self {
            shape: self.shape.mirrored(board_width),
            motion: motion.map(|motion| motion.mirrored(board_width)),
        }
    }
}

/// Gives each shape its motion and, with `mirror_across` a board's width, adds the mirror images.
pub(super) fn place(
    shapes: impl IntoIterator<Item = Shape>,
    motion: Option<&Motion>,
    mirror_across: Option<f32>,
) -> Vec<Placed> {
    let mut placed: Vec<Placed> = shapes
        .into_iter()
        .enumerate()
        .map(|(index, shape)| Placed {
            shape,
            motion: motion.map(|motion| motion.staggered(index)),
        })
        .collect();

    if let Some(width) = mirror_across {
        let images: Vec<Placed> = placed.iter().map(|solid| solid.mirrored(width)).collect();
        placed.extend(images);
    }
    placed
}
