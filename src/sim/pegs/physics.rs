//! The rapier world that moves the balls. It works in metres; everything outside it is in field
//! units.

use rapier2d::math::Pose as MetricPose;
use rapier2d::prelude::{
    ActiveHooks, ColliderBuilder, ColliderHandle, ContactPair, Group, InteractionGroups,
    InteractionTestMode, NarrowPhase, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, Rotation,
    SharedShape,
};

use super::contact::ExactContacts;
use super::pairs::BallPairs;
use super::{Ball, Peg, Solid, UNITS_PER_METRE};
use crate::content::board::{BoardDef, Shape};
use crate::math::{Pose, TICK_SECONDS, Vec2, vec2};

/// No ball is faster, so that the solver always sees a solid before the ball can reach it.
const MAX_SPEED: f32 = 1_500.0;
/// The solver looks this many times as far ahead as the fastest ball goes in a tick.
const LOOK_AHEAD: f32 = 1.05;
/// How far the straight pieces of a curve may stray from it.
const CURVE_TOLERANCE: f32 = 0.5;

const SOLIDS: Group = Group::GROUP_1;
const BALLS: Group = Group::GROUP_2;

pub(super) struct Physics {
    world: PhysicsWorld,
    /// For each solid, its collider until it is removed.
    colliders: Vec<Option<ColliderHandle>>,
    /// In the order of their solids.
    movers: Vec<Mover>,
    /// The tick that the moving solids stand at. The world is not stepped while it has no ball.
    posed_tick: Option<u32>,
}

/// A solid that has a motion.
#[derive(Clone)]
struct Mover {
    solid: usize,
    body: RigidBodyHandle,
}

/// A solid near a ball.
struct Neighbour {
    solid: usize,
    /// How hard the two pressed on each other during the last step.
    impulse: f32,
}

/// A ball pressed on a solid during the last step.
pub(super) struct Touch {
    pub ball: usize,
    pub solid: usize,
    /// How much that changed the ball's speed.
    pub jolt: f32,
}

fn to_metres(pose: Pose) -> MetricPose {
    let rotation = Rotation::from_cos_sin_unchecked(pose.turn.x, pose.turn.y);
    MetricPose::from_parts(pose.shift / UNITS_PER_METRE, rotation)
}

/// Puts a collider in one group, and lets it meet only another.
fn groups(own: Group, meets: Group) -> InteractionGroups {
    InteractionGroups::new(own, meets, InteractionTestMode::And)
}

fn collider(shape: Shape) -> ColliderBuilder {
    let curve = match shape {
        Shape::Disc { at, radius } => {
            return ColliderBuilder::ball(radius / UNITS_PER_METRE)
                .translation(at / UNITS_PER_METRE);
        }
        Shape::Brick(curve) | Shape::Rail(curve) => curve,
    };

    let count = curve.spine.pieces(CURVE_TOLERANCE);
    let joint = |index: usize| curve.spine.point(index as f32 / count as f32);
    let piece = |index| straight_piece(shape, joint(index), joint(index + 1), curve.thickness);

    if count == 1 {
        let (pose, only_piece) = piece(0);
        ColliderBuilder::new(only_piece).position(pose)
    } else {
        ColliderBuilder::compound((0..count).map(piece).collect())
    }
}

/// One piece of a brick, with square ends, or of a rail, with round ones.
fn straight_piece(shape: Shape, from: Vec2, to: Vec2, thickness: f32) -> (MetricPose, SharedShape) {
    let pose = to_metres(Pose {
        turn: (to - from).normalize_or(Vec2::X),
        shift: from.midpoint(to),
    });

    let half = vec2(from.distance(to), thickness) / 2.0 / UNITS_PER_METRE;
    let piece = match shape {
        Shape::Brick(_) => SharedShape::cuboid(half.x, half.y),
        _ => SharedShape::capsule_x(half.x, half.y),
    };
    (pose, piece)
}

/// How hard a pair pressed on each other during the last step.
fn total_impulse(pair: &ContactPair) -> f32 {
    // A manifold that the hook emptied keeps the impulses of an earlier step.
    pair.manifolds()
        .iter()
        .filter(|manifold| !manifold.data.solver_contacts.is_empty())
        .flat_map(|manifold| &manifold.points)
        .map(|point| point.data.impulse)
        .sum()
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
            LOOK_AHEAD * MAX_SPEED * TICK_SECONDS / UNITS_PER_METRE;
        // Sweeps and recycled contacts would both bypass `ExactContacts`.
        parameters.max_ccd_substeps = 0;
        parameters.contact_recycling = false;
        parameters.contact_clustering = false;
        parameters.warmstart_coefficient = 0.0;

        let mut physics = Self {
            world,
            colliders: vec![None; solids.len()],
            movers: Vec::new(),
            posed_tick: None,
        };
        for (index, solid) in solids.iter().enumerate() {
            physics.restore_solid(index, solid);
        }
        physics
    }

    /// Puts in a solid that is not standing.
    pub fn restore_solid(&mut self, index: usize, solid: &Solid) {
        let mut parent = None;
        if solid.placed.motion.is_some() {
            let body = RigidBodyBuilder::kinematic_position_based().can_sleep(false);
            let body = self.world.insert_body(body);
            let place = self.movers.partition_point(|mover| mover.solid < index);
            self.movers.insert(place, Mover { solid: index, body });
            self.posed_tick = None;
            parent = Some(body);
        }

        let collider = collider(solid.placed.shape)
            .collision_groups(groups(SOLIDS, BALLS))
            .user_data(index as u128);
        let collider = self.world.insert_collider(collider, parent);
        self.colliders[index] = Some(collider);
    }

    pub fn is_standing(&self, solid: usize) -> bool {
        self.colliders[solid].is_some()
    }

    pub fn remove_solid(&mut self, solid: usize) {
        if let Some(collider) = self.colliders[solid].take() {
            self.world.remove_collider(collider);
        }

        let found = self
            .movers
            .binary_search_by_key(&solid, |mover| mover.solid);
        if let Ok(place) = found {
            let mover = self.movers.remove(place);
            self.world.remove_body(mover.body);
        }
    }

    pub fn add_ball(&mut self, radius: f32) -> RigidBodyHandle {
        let body = RigidBodyBuilder::dynamic()
            .lock_rotations()
            .can_sleep(false);
        let collider = ColliderBuilder::ball(radius / UNITS_PER_METRE)
            .mass(1.0)
            .collision_groups(groups(BALLS, SOLIDS))
            .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);

        let (body, _collider) = self.world.insert(body, collider);
        body
    }

    pub fn remove_ball(&mut self, body: RigidBodyHandle) {
        self.world.remove_body(body);
    }

    /// The solids within a tick's flight of a ball.
    pub fn near(&self, body: RigidBodyHandle) -> impl Iterator<Item = usize> {
        self.neighbours(body).map(|neighbour| neighbour.solid)
    }

    fn neighbours(&self, body: RigidBodyHandle) -> impl Iterator<Item = Neighbour> {
        let own = self.world.bodies[body].colliders()[0];
        let pairs = self.world.narrow_phase.contact_pairs_with(own);

        pairs.filter_map(move |pair| {
            let other = if pair.collider1 == own {
                pair.collider2
            } else {
                pair.collider1
            };
            Some(Neighbour {
                solid: self.world.colliders.get(other)?.user_data as usize,
                impulse: total_impulse(pair),
            })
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
        if !balls.iter().any(Ball::is_flying) {
            return Vec::new();
        }

        self.pose_movers(solids, tick);
        self.copy_balls_in(balls);
        let hooks = ExactContacts {
            solids,
            balls,
            pegs,
            tick,
        };
        self.world.step_with_events(&hooks, &());
        self.copy_balls_out(balls);

        self.touches(balls)
    }

    /// Tells each moving solid where it starts and ends this tick.
    fn pose_movers(&mut self, solids: &[Solid], tick: u32) {
        for mover in &self.movers {
            let solid = &solids[mover.solid];
            let body = &mut self.world.bodies[mover.body];
            if self.posed_tick != Some(tick) {
                body.set_position(to_metres(solid.pose(tick.into())), true);
            }
            body.set_next_kinematic_position(to_metres(solid.pose(f64::from(tick) + 1.0)));
        }
        self.posed_tick = Some(tick + 1);
    }

    fn copy_balls_in(&mut self, balls: &mut [Ball]) {
        for ball in balls {
            let Some(body) = ball.body else { continue };
            ball.previous = ball.at;
            ball.velocity = ball.velocity.clamp_length_max(MAX_SPEED);

            let body = &mut self.world.bodies[body];
            body.set_translation(ball.at / UNITS_PER_METRE, true);
            body.set_linvel(ball.velocity / UNITS_PER_METRE, true);
        }
    }

    fn copy_balls_out(&self, balls: &mut [Ball]) {
        for ball in balls {
            let Some(body) = ball.body else { continue };
            let body = &self.world.bodies[body];
            ball.at = body.translation() * UNITS_PER_METRE;
            ball.velocity = body.linvel() * UNITS_PER_METRE;
        }
    }

    /// Those of the last step, in order of ball and then of solid.
    fn touches(&self, balls: &[Ball]) -> Vec<Touch> {
        let mut touches = Vec::new();
        for (index, ball) in balls.iter().enumerate() {
            let Some(body) = ball.body else { continue };
            for Neighbour { solid, impulse } in self.neighbours(body) {
                if impulse > 0.0 {
                    touches.push(Touch {
                        ball: index,
                        solid,
                        jolt: impulse * UNITS_PER_METRE,
                    });
                }
            }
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
            posed_tick: self.posed_tick,
        }
    }
}
