//! Tells rapier how shapes touch. Only a ball ever meets anything, and saying so leaves parry's
//! code for every other pair of shapes out of the download.

use rapier2d::geometry::{ContactData, ContactManifold, ContactManifoldData, Shape, ShapeType};
use rapier2d::math::{Pose, Vector};
use rapier2d::parry::query::details::{
    NormalConstraints, contact_manifold_ball_ball_shapes, contact_manifold_convex_ball_shapes,
    contact_manifolds_composite_shape_shape,
};
use rapier2d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, NonlinearRigidMotion,
    PersistentQueryDispatcher, QueryDispatcher, ShapeCastHit, ShapeCastOptions, ShapeDistance,
    ShapeIntersection, Unsupported,
};

/// Finds the contacts of a pair of shapes, of which at least one is a ball.
pub(super) struct BallPairs;

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for BallPairs {
    fn contact_manifolds(
        &self,
        between: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        reach: f32,
        manifolds: &mut Vec<ContactManifold>,
        workspace: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        let (between, curve, ball, flipped) = if let Some(curve) = first.as_composite_shape() {
            (*between, curve, second, false)
        } else if let Some(curve) = second.as_composite_shape() {
            (between.inverse(), curve, first, true)
        } else {
            // Two plain shapes have one manifold between them.
            if manifolds.is_empty() {
                manifolds.push(ContactManifold::new());
            }
            let manifold = &mut manifolds[0];
            return self.contact_manifold_convex_convex(
                between, first, second, None, None, reach, manifold,
            );
        };

        contact_manifolds_composite_shape_shape(
            self, &between, curve, ball, reach, manifolds, workspace, flipped,
        );
        Ok(())
    }

    fn contact_manifold_convex_convex(
        &self,
        between: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        first_limits: Option<&dyn NormalConstraints>,
        second_limits: Option<&dyn NormalConstraints>,
        reach: f32,
        manifold: &mut ContactManifold,
    ) -> Result<(), Unsupported> {
        match (first.shape_type(), second.shape_type()) {
            (ShapeType::Ball, ShapeType::Ball) => {
                contact_manifold_ball_ball_shapes(between, first, second, reach, manifold);
            }
            (ShapeType::Ball, _) | (_, ShapeType::Ball) => contact_manifold_convex_ball_shapes(
                between,
                first,
                second,
                first_limits,
                second_limits,
                reach,
                manifold,
            ),
            _ => return Err(Unsupported),
        }
        Ok(())
    }
}

/// Writes a method that refuses each of these queries.
macro_rules! unsupported {
    ($($query:ident($($argument:ty),*) -> $answer:ty;)*) => {$(
        fn $query(&self, $(_: $argument),*) -> Result<$answer, Unsupported> {
            Err(Unsupported)
        }
    )*};
}

// Sensors and sweeps would ask these, and a board has neither.
impl QueryDispatcher for BallPairs {
    unsupported! {
        intersection_test(&Pose, &dyn Shape, &dyn Shape) -> ShapeIntersection;
        distance(&Pose, &dyn Shape, &dyn Shape) -> ShapeDistance;
        contact(&Pose, &dyn Shape, &dyn Shape, f32) -> Option<Contact>;
        closest_points(&Pose, &dyn Shape, &dyn Shape, f32) -> ClosestPoints;
        cast_shapes(
            &Pose, Vector, &dyn Shape, &dyn Shape, ShapeCastOptions
        ) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            &NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, f32, f32, bool
        ) -> Option<ShapeCastHit>;
    }
}
