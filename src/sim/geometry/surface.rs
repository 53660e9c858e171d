//! The exact surface of a solid, which its colliders only approximate.

use crate::content::board::Shape;
use crate::math::Vec2;

/// How a point stands to a solid.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    /// The distance to the solid: negative inside it.
    pub distance: f32,
    /// The way out.
    pub normal: Vec2,
    /// The point is beside a brick or rail, and not off one of its ends.
    pub alongside: bool,
}

pub fn surface(shape: Shape, point: Vec2) -> Surface {
    let around = |centre: Vec2, radius: f32, alongside| Surface {
        distance: point.distance(centre) - radius,
        normal: (point - centre).normalize_or(Vec2::NEG_Y),
        alongside,
    };
    match shape {
        Shape::Disc { at, radius } => around(at, radius, false),
        Shape::Brick(curve) | Shape::Rail(curve) => {
            let t = curve.spine.abreast(point);
            let (on, half) = (t.clamp(0.0, 1.0), curve.thickness / 2.0);
            let spine = curve.spine.point(on);
            if on == t || matches!(shape, Shape::Rail(_)) {
                return around(spine, half, on == t);
            }
            let across = curve.spine.normal(on);
            around(
                spine + across * (point - spine).dot(across).clamp(-half, half),
                0.0,
                false,
            )
        }
    }
}
