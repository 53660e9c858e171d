//! Corrects rapier's contacts against the true surfaces, before they are solved.
//!
//! rapier treats whatever is near the ball as a flat wall. Left alone, that would make a near miss a hit,
//! and make the ball trip on the corner of each brick in a curve.

use rapier2d::prelude::{ContactModificationContext, PhysicsHooks};

use super::physics::UNITS_PER_METRE;
use super::{Ball, Solid};
use crate::content::board::Shape;
use crate::math::{TICK_SECONDS, nearest_on_segment};
use crate::sim::field::surface;

/// A ball that meets a brick or ramp within 30° of its surface rides it instead of bouncing.
const RIDE_SINE: f32 = 0.5;
/// Below this speed toward a surface, the ball rolls.
const ROLL_SPEED: f32 = 40.0;
/// A riding ball sinks this far at most, so that a corner it would only brush is a seam.
const SEAM_DEPTH: f32 = 0.75;

pub(super) struct ExactContacts<'a> {
    pub solids: &'a [Solid],
    pub balls: &'a [Ball],
    pub ball_radius: f32,
    pub tick: u32,
}

impl PhysicsHooks for ExactContacts<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let ball_in = |body| self.balls.iter().find(|ball| ball.body.is_some() && ball.body == body);
        let (ball, collider, outward) = match (ball_in(context.rigid_body1), ball_in(context.rigid_body2)) {
            (Some(ball), _) => (ball, context.collider2, -1.0),
            (_, Some(ball)) => (ball, context.collider1, 1.0),
            _ => return,
        };
        let solid = &self.solids[context.colliders[collider].user_data as usize];
        let Some(manifold) = context.rigid_mut() else { return };

        // The ball's way through this tick, as the solid sees it.
        let (pose, shape) = (solid.pose(self.tick.into()), solid.placed.shape);
        let from = pose.undo(ball.at);
        let to = solid.pose(f64::from(self.tick) + 1.0).undo(ball.at + ball.velocity * TICK_SECONDS);
        let (now, next) = (surface(shape, from), surface(shape, to));
        let reaches = match shape {
            Shape::Disc { at, radius } => {
                nearest_on_segment(from, to, at).distance(at) < radius + self.ball_radius + 0.05
            }
            _ if now.alongside => true,
            _ => {
                next.distance.min(surface(shape, from.midpoint(to)).distance) < self.ball_radius - SEAM_DEPTH
            }
        };
        if !reaches || (ball.pinched && solid.placed.motion.is_some()) {
            manifold.solver_contacts.clear();
            return;
        }

        let face = [(now, from), (next, to)].into_iter().find(|(surface, _)| surface.alongside);
        if let Some((face, at)) = face {
            *manifold.normal = pose.turn.rotate(face.normal) * outward;
            let gap = face.distance + (from - at).dot(face.normal) - self.ball_radius;
            manifold.solver_contacts.iter_mut().for_each(|contact| contact.dist = gap / UNITS_PER_METRE);
        }
        let velocity = (to - from) / TICK_SECONDS;
        let approach = -velocity.dot(face.map_or(now, |(face, _)| face).normal);
        let rides =
            face.is_some() && solid.role != super::Role::Edge && approach < RIDE_SINE * velocity.length();
        *manifold.restitution = if rides || approach < ROLL_SPEED { 0.0 } else { solid.bounce };
        *manifold.friction = 0.0;
    }
}
