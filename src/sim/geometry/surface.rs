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

impl Surface {
    /// How `point` stands to a circle.
    #[inline(always)]
    fn of_circle(centre: Vec2, radius: f32, point: Vec2) -> Self {
        Self {
            distance: point.distance(centre) - radius,
            normal: (point - centre).normalize_or(Vec2::NEG_Y),
            alongside: false,
        }
    }
}

/// How `point` stands to a shape in its written place.
pub fn surface(shape: Shape, point: Vec2) -> Surface {
    let curve = match shape {
        Shape::Disc { at, radius } => return Surface::of_circle(at, radius, point),
        Shape::Brick(curve) | Shape::Rail(curve) => curve,
    };

    let abreast = curve.spine.abreast(point);
    let along = abreast.clamp(0.0, 1.0);
    let on_spine = curve.spine.point(along);
    let half_thickness = curve.thickness / 2.0;

    let alongside = along == abreast;
    let has_round_ends = matches!(shape, Shape::Rail(_));
    if alongside || has_round_ends {
        return Surface {
            alongside,
            ..Surface::of_circle(on_spine, half_thickness, point)
        };
    }

    // The point is off the square end of a brick.
    let across = curve.spine.normal(along);
    let offset = (point - on_spine).dot(across);
    let on_end = on_spine + across * offset.clamp(-half_thickness, half_thickness);
    Surface::of_circle(on_end, 0.0, point)
}
