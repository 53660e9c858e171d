//! The rapier world that moves the balls. It works in metres; everything outside it is in field units.

use rapier2d::prelude::{
    ActiveHooks, ColliderBuilder, ColliderHandle, Group, InteractionGroups, InteractionTestMode,
    NarrowPhase, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Rotation, SharedShape,
};

use super::contact::ExactContacts;
use super::pairs::BallPairs;
use super::{Ball, Peg, Solid, UNITS_PER_METRE};
use crate::content::board::{BoardDef, Shape};
use crate::math::{Pose, TICK_SECONDS, Vec2, vec2};

/// No ball is faster, so that the solver always sees a solid before the ball can reach it.
const MAX_SPEED: f32 = 1_500.0;
const SOLIDS: Group = Group::GROUP_1;
const BALLS: Group = Group::GROUP_2;

pub(super) struct Physics {
    world: PhysicsWorld,
    /// For each solid, its collider until it is removed.
    colliders: Vec<Option<ColliderHandle>>,
    movers: Vec<(usize, RigidBodyHandle)>,

    /// The tick that the moving solids stand at. The world is not stepped while it has no ball.
    posed_tick: Option<u32>,
}

/// A ball pressed on a solid during the last step.
pub(super) struct Touch {
    pub ball: usize,
    pub solid: usize,
    /// How much that changed the ball's speed.
    pub jolt: f32,
}

fn to_metres(pose: Pose) -> rapier2d::math::Pose {
    let rotation = Rotation::from_cos_sin_unchecked(pose.turn.x, pose.turn.y);
    rapier2d::math::Pose::from_parts(pose.shift / UNITS_PER_METRE, rotation)
}

fn collider(shape: Shape) -> ColliderBuilder {
    let curve = match shape {
        Shape::Disc { at, radius } => {
            return ColliderBuilder::ball(radius / UNITS_PER_METRE)
                .translation(at / UNITS_PER_METRE);
        }
        Shape::Brick(curve) | Shape::Rail(curve) => curve,
    };
    let pieces = curve.spine.pieces(0.5);
    let piece = |index: usize| {
        let [from, to] =
            [index, index + 1].map(|end| curve.spine.point(end as f32 / pieces as f32));
        let half = vec2(from.distance(to), curve.thickness) / 2.0 / UNITS_PER_METRE;
        let pose = to_metres(Pose {
            turn: (to - from).normalize_or(Vec2::X),
            shift: from.midpoint(to),
        });
        match shape {
            Shape::Brick(_) => (pose, SharedShape::cuboid(half.x, half.y)),
            _ => (pose, SharedShape::capsule_x(half.x, half.y)),
        }
    };
    if pieces == 1 {
        let (pose, shape) = piece(0);
        ColliderBuilder::new(shape).position(pose)
    } else {
        ColliderBuilder::compound((0..pieces).map(piece).collect())
    }
}

/// Written out because `PhysicsWorld::new` would bring in what [`BallPairs`] leaves out.
fn empty_world() -> PhysicsWorld {
    PhysicsWorld {
        gravity: Vec2::ZERO,
        integration_parameters: Default::default(),
        physics_pipeline: Default::default(),
        collision_pipeline: Default::default(),
        islands: Default::default(),
        broad_phase: Default::default(),
        narrow_phase: NarrowPhase::with_query_dispatcher(BallPairs),
        bodies: Default::default(),
        colliders: Default::default(),
        impulse_joints: Default::default(),
        multibody_joints: Default::default(),
        soft_bodies: Default::default(),
        ccd_solver: Default::default(),
    }
}

impl Physics {
    pub fn new(def: &BoardDef, solids: &[Solid]) -> Self {
        let mut world = empty_world();
        world.gravity = vec2(0.0, def.physics.gravity.0) / UNITS_PER_METRE;
        let parameters = &mut world.integration_parameters;
        parameters.dt = TICK_SECONDS;
        parameters.normalized_prediction_distance =
            1.05 * MAX_SPEED * TICK_SECONDS / UNITS_PER_METRE;
        // Sweeps and recycled contacts would both bypass `ExactContacts`.
        parameters.max_ccd_substeps = 0;
        parameters.contact_recycling = false;
        parameters.contact_clustering = false;
        parameters.warmstart_coefficient = 0.0;

        let (mut colliders, mut movers) = (Vec::new(), Vec::new());
        for (index, solid) in solids.iter().enumerate() {
            let body = solid.placed.motion.as_ref().map(|_| {
                world.insert_body(RigidBodyBuilder::kinematic_position_based().can_sleep(false))
            });
            movers.extend(body.map(|body| (index, body)));
            let groups = InteractionGroups::new(SOLIDS, BALLS, InteractionTestMode::And);
            let collider = collider(solid.placed.shape)
                .collision_groups(groups)
                .user_data(index as u128);
            colliders.push(Some(world.insert_collider(collider, body)));
        }
        Self {
            world,
            colliders,
            movers,
            posed_tick: None,
        }
    }

    pub(crate) fn is_standing(&self, solid: usize) -> bool {
        self.colliders[solid].is_some()
    }

    pub(crate) fn remove_solid(&mut self, solid: usize) {
        if let Some(collider) = self.colliders[solid].take() {
            self.world.remove_collider(collider);
        }
        if let Ok(mover) = self
            .movers
            .binary_search_by_key(&solid, |(index, _)| *index)
        {
            self.world.remove_body(self.movers.remove(mover).1);
        }
    }

    pub(crate) fn add_ball(&mut self, radius: f32) -> RigidBodyHandle {
        let collider = ColliderBuilder::ball(radius / UNITS_PER_METRE)
            .mass(1.0)
            .collision_groups(InteractionGroups::new(
                BALLS,
                SOLIDS,
                InteractionTestMode::And,
            ))
            .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
        self.world
            .insert(
                RigidBodyBuilder::dynamic()
                    .lock_rotations()
                    .can_sleep(false),
                collider,
            )
            .0
    }

    pub(crate) fn remove_ball(&mut self, body: RigidBodyHandle) {
        self.world.remove_body(body);
    }

    /// The solids within a tick's flight of a ball.
    pub fn near(&self, body: RigidBodyHandle) -> impl Iterator<Item = usize> {
        self.pairs(body).map(|(solid, _)| solid)
    }

    /// Each solid near a ball, with the impulse between them.
    fn pairs(&self, body: RigidBodyHandle) -> impl Iterator<Item = (usize, f32)> {
        let own = self.world.bodies[body].colliders()[0];
        self.world
            .narrow_phase
            .contact_pairs_with(own)
            .filter_map(move |pair| {
                let other = self.world.colliders.get(if pair.collider1 == own {
                    pair.collider2
                } else {
                    pair.collider1
                })?;
                // A manifold that the hook emptied keeps the impulses of an earlier step.
                let solved = pair
                    .manifolds()
                    .iter()
                    .filter(|manifold| !manifold.data.solver_contacts.is_empty());
                let impulse = solved
                    .flat_map(|manifold| &manifold.points)
                    .map(|point| point.data.impulse)
                    .sum();
                Some((other.user_data as usize, impulse))
            })
    }

    /// Moves every flying ball through the tick that starts at `tick`.
    pub fn step(
        &mut self,
        balls: &mut [Ball],
        solids: &[Solid],
        pegs: &[Peg],
        tick: u32,
    ) -> Vec<Touch> {
        if balls.iter().all(|ball| ball.body.is_none()) {
            return Vec::new();
        }
        for &(solid, body) in &self.movers {
            let body = &mut self.world.bodies[body];
            if self.posed_tick != Some(tick) {
                body.set_position(to_metres(solids[solid].pose(tick.into())), true);
            }
            body.set_next_kinematic_position(to_metres(solids[solid].pose(f64::from(tick) + 1.0)));
        }
        self.posed_tick = Some(tick + 1);
        for ball in balls.iter_mut() {
            let Some(body) = ball.body else { continue };
            ball.previous = ball.at;
            ball.velocity = ball.velocity.clamp_length_max(MAX_SPEED);
            self.world.bodies[body].set_translation(ball.at / UNITS_PER_METRE, true);
            self.world.bodies[body].set_linvel(ball.velocity / UNITS_PER_METRE, true);
        }

        self.world.step_with_events(
            &ExactContacts {
                solids,
                balls,
                pegs,
                tick,
            },
            &(),
        );

        let mut touches = Vec::new();
        for (index, ball) in balls.iter_mut().enumerate() {
            let Some(body) = ball.body else { continue };
            ball.at = self.world.bodies[body].translation() * UNITS_PER_METRE;
            ball.velocity = self.world.bodies[body].linvel() * UNITS_PER_METRE;
            let pressed = self.pairs(body).filter(|(_, impulse)| *impulse > 0.0);
            touches.extend(pressed.map(|(solid, impulse)| Touch {
                ball: index,
                solid,
                jolt: impulse * UNITS_PER_METRE,
            }));
        }
        touches.sort_by_key(|touch| (touch.ball, touch.solid));
        touches
    }
}

// `PhysicsWorld` is not `Clone` because of its pipelines, which hold only scratch space.
impl Clone for Physics {
    fn clone(&self) -> Self {
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..empty_world()
        };
        Self {
            world,
            colliders: self.colliders.clone(),
            movers: self.movers.clone(),
            ..*self
        }
    }
}
