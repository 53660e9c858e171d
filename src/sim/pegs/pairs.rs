//! Tells rapier how shapes touch. Only a ball ever meets anything, and saying so leaves parry's code for every other
//! pair of shapes out of the download.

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
        let (between, curve, ball, flipped) =
            match (first.as_composite_shape(), second.as_composite_shape()) {
                (Some(curve), _) => (*between, curve, second, false),
                (_, Some(curve)) => (between.inverse(), curve, first, true),
                _ => {
                    manifolds.resize_with(manifolds.len().max(1), ContactManifold::new);
                    return self.contact_manifold_convex_convex(
                        between,
                        first,
                        second,
                        None,
                        None,
                        reach,
                        &mut manifolds[0],
                    );
                }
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
        match [first, second].map(|shape| shape.shape_type() == ShapeType::Ball) {
            [true, true] => {
                contact_manifold_ball_ball_shapes(between, first, second, reach, manifold)
            }
            [false, false] => return Err(Unsupported),
            _ => contact_manifold_convex_ball_shapes(
                between,
                first,
                second,
                first_limits,
                second_limits,
                reach,
                manifold,
            ),
        }
        Ok(())
    }
}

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
        cast_shapes(&Pose, Vector, &dyn Shape, &dyn Shape, ShapeCastOptions) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(&NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, f32, f32, bool) -> Option<ShapeCastHit>;
    }
}
