//! Corrects rapier's contacts against the true surfaces, before they are solved.
//!
//! rapier treats whatever is near the ball as a flat wall. Left alone, that would make a near miss
//! a hit, and make the ball trip on the corner of each brick in a curve.

use rapier2d::prelude::{ContactModificationContext, PhysicsHooks, RigidBodyHandle};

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
/// A ball that passes a disc by less than this touches it.
const DISC_TOLERANCE: f32 = 0.05;
/// Two normals within 26° of each other are on the same side of a curve.
const SAME_SIDE_COSINE: f32 = 0.9;
/// A ball's way past the end of a curve is cut into this many parts, and tried at each cut.
const WAY_PARTS: u32 = 6;

/// The board as it stands at the start of `tick`, for rapier to consult while it steps.
pub(super) struct ExactContacts<'a> {
    pub solids: &'a [Solid],
    pub balls: &'a [Ball],
    pub pegs: &'a [Peg],
    pub tick: u32,
}

impl ExactContacts<'_> {
    #[inline(always)]
    fn ball_with(&self, body: Option<RigidBodyHandle>) -> Option<&Ball> {
        let body = body?;
        self.balls.iter().find(|ball| ball.body == Some(body))
    }
}

impl PhysicsHooks for ExactContacts<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        // rapier's normal points from the first of a pair to the second, and either may be a ball.
        let first = self.ball_with(context.rigid_body1);
        let second = self.ball_with(context.rigid_body2);
        let (ball, collider, normal_sign) = match (first, second) {
            (Some(ball), _) => (ball, context.collider2, -1.0),
            (None, Some(ball)) => (ball, context.collider1, 1.0),
            (None, None) => return,
        };
        let index = context.colliders[collider].user_data as usize;
        let solid = &self.solids[index];
        let Some(manifold) = context.rigid_mut() else {
            return;
        };

        let slips_past = ball.pinched && solid.placed.motion.is_some();
        if slips_past || ball.passes(index, self.pegs) {
            manifold.solver_contacts.clear();
            return;
        }

        let pose = solid.pose(self.tick.into());
        let next_pose = solid.pose(f64::from(self.tick) + 1.0);
        let way = Way {
            from: pose.undo(ball.at),
            to: next_pose.undo(ball.at + ball.velocity * TICK_SECONDS),
            radius: ball.radius,
        };
        let Some(plane) = way.plane_met(solid.placed.shape) else {
            manifold.solver_contacts.clear();
            return;
        };

        *manifold.normal = pose.turn.rotate(plane.normal) * normal_sign;
        *manifold.restitution = way.bounce_off(solid, plane);
        *manifold.friction = 0.0;
        for contact in manifold.solver_contacts.iter_mut() {
            contact.dist = plane.distance / UNITS_PER_METRE;
        }
    }
}

/// A ball's way through one tick, as a solid sees it.
struct Way {
    from: Vec2,
    to: Vec2,
    /// The ball's.
    radius: f32,
}

impl Way {
    /// The flat wall that stands for a shape during this tick, unless the ball would miss it.
    fn plane_met(&self, shape: Shape) -> Option<Surface> {
        let now = self.plane_facing(shape, self.from);
        if let Shape::Disc { at, radius } = shape {
            let nearest = nearest_on_segment(self.from, self.to, at).distance(at);
            let touches = nearest < radius + self.radius + DISC_TOLERANCE;
            return touches.then_some(now);
        }

        // Steering by where the ball will be keeps it on a curve, and carries it over to the next
        // brick.
        let next = self.plane_facing(shape, self.to);
        let stays_on_its_side = !now.alongside || next.normal.dot(now.normal) > SAME_SIDE_COSINE;
        if next.alongside && next.distance > -SEAM_DEPTH && stays_on_its_side {
            return Some(next);
        }
        if now.alongside {
            return Some(now);
        }

        // The ball is off one end, which stops it only if it would sink in by more than a seam.
        for cut in 0..=WAY_PARTS {
            let at = self.from + (self.to - self.from) * (cut as f32 / WAY_PARTS as f32);
            if surface(shape, at).distance < self.radius - SEAM_DEPTH {
                return Some(self.plane_facing(shape, at));
            }
        }
        None
    }

    /// The flat wall that touches a shape nearest to `at`. Its `distance` is the gap between it and
    /// the ball at the start of the way.
    #[inline(always)]
    fn plane_facing(&self, shape: Shape, at: Vec2) -> Surface {
        let face = surface(shape, at);
        Surface {
            distance: face.distance + (self.from - at).dot(face.normal) - self.radius,
            ..face
        }
    }

    /// The share of its speed toward `plane` that the ball keeps.
    #[inline(always)]
    fn bounce_off(&self, solid: &Solid, plane: Surface) -> f32 {
        let velocity = (self.to - self.from) / TICK_SECONDS;
        let approach = -velocity.dot(plane.normal);

        let can_be_ridden = plane.alongside && solid.role != Role::Edge;
        let rides = can_be_ridden && approach < RIDE_SINE * velocity.length();
        if rides || approach < ROLL_SPEED {
            0.0
        } else {
            solid.bounce
        }
    }
}
