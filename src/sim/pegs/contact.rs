//! Corrects rapier's contacts against the true surfaces, before they are solved.
//!
//! rapier treats whatever is near the ball as a flat wall. Left alone, that would make a near miss a hit,
//! and make the ball trip on the corner of each brick in a curve.

use rapier2d::prelude::{ContactModificationContext, PhysicsHooks};

use super::{Ball, Peg, Role, Solid, UNITS_PER_METRE};
use crate::content::board::Shape;
use crate::math::{TICK_SECONDS, Vec2, nearest_on_segment};
use crate::sim::geometry::{Surface, surface};

/// A ball that meets a brick or ramp within 37° of its surface rides it instead of bouncing.
const RIDE_SINE: f32 = 0.6;
/// Below this speed toward a surface, the ball rolls.
const ROLL_SPEED: f32 = 40.0;
/// A riding ball sinks this far at most, so that a corner it would only brush is a seam.
const SEAM_DEPTH: f32 = 0.75;

pub(super) struct ExactContacts<'a> {
    pub solids: &'a [Solid],
    pub balls: &'a [Ball],
    pub pegs: &'a [Peg],
    pub tick: u32,
}

impl PhysicsHooks for ExactContacts<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let ball_in = |body| {
            self.balls
                .iter()
                .find(|ball| ball.body.is_some() && ball.body == body)
        };
        let (ball, collider, outward) =
            match (ball_in(context.rigid_body1), ball_in(context.rigid_body2)) {
                (Some(ball), _) => (ball, context.collider2, -1.0),
                (_, Some(ball)) => (ball, context.collider1, 1.0),
                _ => return,
            };
        let index = context.colliders[collider].user_data as usize;
        let solid = &self.solids[index];
        let Some(manifold) = context.rigid_mut() else {
            return;
        };

        // The ball's way through this tick, as the solid sees it.
        let (pose, shape) = (solid.pose(self.tick.into()), solid.placed.shape);
        let from = pose.undo(ball.at);
        let to = solid
            .pose(f64::from(self.tick) + 1.0)
            .undo(ball.at + ball.velocity * TICK_SECONDS);
        let slips_past =
            ball.pinched && solid.placed.motion.is_some() || ball.passes(index, self.pegs);
        let Some(plane) = plane_met(shape, from, to, ball.radius).filter(|_| !slips_past) else {
            return manifold.solver_contacts.clear();
        };
        *manifold.normal = pose.turn.rotate(plane.normal) * outward;
        for contact in manifold.solver_contacts.iter_mut() {
            contact.dist = plane.distance / UNITS_PER_METRE;
        }

        let velocity = (to - from) / TICK_SECONDS;
        let approach = -velocity.dot(plane.normal);
        let rides =
            plane.alongside && solid.role != Role::Edge && approach < RIDE_SINE * velocity.length();
        *manifold.restitution = if rides || approach < ROLL_SPEED {
            0.0
        } else {
            solid.bounce
        };
        *manifold.friction = 0.0;
    }
}

/// The flat wall that stands for a solid while a ball goes `from` one place `to` another, unless it would miss.
/// Its `distance` is the gap at the start.
fn plane_met(shape: Shape, from: Vec2, to: Vec2, radius: f32) -> Option<Surface> {
    let touching_at = |at: Vec2| {
        let face = surface(shape, at);
        Surface {
            distance: face.distance + (from - at).dot(face.normal) - radius,
            ..face
        }
    };
    let now = touching_at(from);
    if let Shape::Disc { at, radius: own } = shape {
        return (nearest_on_segment(from, to, at).distance(at) < own + radius + 0.05)
            .then_some(now);
    }
    // Steering by where the ball will be keeps it on a curve, and carries it over to the next brick.
    let next = touching_at(to);
    if next.alongside
        && next.distance > -SEAM_DEPTH
        && (!now.alongside || next.normal.dot(now.normal) > 0.9)
    {
        return Some(next);
    }
    if now.alongside {
        return Some(now);
    }
    let mut way = (0..=6).map(|step| from + (to - from) * (step as f32 / 6.0));
    way.find(|at| surface(shape, *at).distance < radius - SEAM_DEPTH)
        .map(touching_at)
}
