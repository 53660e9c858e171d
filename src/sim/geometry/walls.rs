//! The walls of a stage: straight slabs that may drift and turn. rapier's geometry answers the queries.

use rapier2d::parry::query::{PointQuery, Ray, RayCast};
use rapier2d::parry::shape::Cuboid;

use crate::content::stage::{self, MAX_WALLS};
use crate::math::{Pose, TICK_SECONDS, Vec2, clockwise, vec2};

/// One slab.
#[derive(Clone, Debug)]
pub struct Wall {
    /// Half its length and half its thickness.
    pub half_size: Vec2,
    pub pose: Pose,
    /// Its pose a tick ago.
    pub previous: Pose,
    velocity: Vec2,
    turn_per_tick: Vec2,
}

/// Where a moving point met a wall.
pub(crate) struct Impact {
    /// How far along its way, from 0 to 1.
    pub share: f32,
    /// A place just clear of the wall, as that stands now.
    pub at: Vec2,
    pub normal: Vec2,
}

impl Wall {
    /// The distance to the wall, negative inside it, and the way out.
    pub(crate) fn clearance(&self, point: Vec2) -> (f32, Vec2) {
        let local = self.pose.undo(point);
        let nearest = Cuboid::new(self.half_size).project_local_point(local, false);
        let side = if nearest.is_inside { -1.0 } else { 1.0 };
        let out = ((local - nearest.point) * side).normalize_or(Vec2::Y);
        (
            local.distance(nearest.point) * side,
            self.pose.turn.rotate(out),
        )
    }

    /// The cast is made in the wall's own frame, so that its movement cannot carry it past the point.
    fn cast(&self, start: Vec2, to: Vec2) -> Option<Impact> {
        let end = self.pose.undo(to);
        if start.min(end).cmpgt(self.half_size).any() || start.max(end).cmplt(-self.half_size).any()
        {
            return None;
        }
        let hit = Cuboid::new(self.half_size).cast_local_ray_and_get_normal(
            &Ray::new(start, end - start),
            1.0,
            true,
        )?;
        let clear = start + (end - start) * hit.time_of_impact + hit.normal * 0.05;
        Some(Impact {
            share: hit.time_of_impact,
            at: self.pose.apply(clear),
            normal: self.pose.turn.rotate(hit.normal),
        })
    }
}

/// All the walls of a stage.
#[derive(Clone, Debug, Default)]
pub struct Walls(Vec<Wall>);

impl Walls {
    /// Adds a wall, reflected across a field of `mirror_width` if there is one.
    pub(crate) fn add(&mut self, def: &stage::Wall, mirror_width: Option<f32>) {
        let (side, origin) = mirror_width.map_or((1.0, 0.0), |width| (-1.0, width));
        let [from, to] = [def.from.0, def.to.0].map(|end| vec2(origin + side * end.x, end.y));
        let pose = Pose {
            turn: (to - from).normalize(),
            shift: from.midpoint(to),
        };
        if self.0.len() < MAX_WALLS {
            self.0.push(Wall {
                half_size: vec2(from.distance(to), def.thickness.0) / 2.0,
                pose,
                previous: pose,
                velocity: def.velocity.0 * vec2(side, 1.0),
                turn_per_tick: clockwise(side * def.spin.0 * TICK_SECONDS),
            });
        }
    }

    /// Moves the walls, and forgets those that have drifted off the field for good.
    pub(crate) fn step(&mut self, field: Vec2) {
        self.0.retain_mut(|wall| {
            wall.previous = wall.pose;
            wall.pose.shift += wall.velocity * TICK_SECONDS;
            wall.pose.turn = wall.turn_per_tick.rotate(wall.pose.turn).normalize();
            let outward = wall.pose.shift - wall.pose.shift.clamp(Vec2::ZERO, field);
            outward.length() < wall.half_size.length() + 10.0 || outward.dot(wall.velocity) <= 0.0
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Wall> {
        self.0.iter()
    }

    /// The first wall met by a point that was at `from` a tick ago and is now at `to`.
    pub(crate) fn sweep(&self, from: Vec2, to: Vec2) -> Option<Impact> {
        self.iter()
            .filter_map(|wall| wall.cast(wall.previous.undo(from), to))
            .min_by(|a, b| a.share.total_cmp(&b.share))
    }

    /// Whether a wall stands between two points.
    pub fn between(&self, from: Vec2, to: Vec2) -> bool {
        self.iter()
            .any(|wall| wall.cast(wall.pose.undo(from), to).is_some())
    }

    /// The corners of a box that holds every wall, as it is and as it was a tick ago. With no walls it is inside out.
    pub(crate) fn reach(&self) -> [Vec2; 2] {
        self.iter()
            .fold([Vec2::MAX, Vec2::MIN], |[least, most], wall| {
                let Wall {
                    half_size,
                    pose,
                    previous,
                    ..
                } = wall;
                let turn = pose.turn.abs();
                let half = vec2(turn.dot(*half_size), vec2(turn.y, turn.x).dot(*half_size));
                // A sweep is cast in the wall's own frame, which shifts its start by as much as the wall has moved there.
                let moved = (pose.shift - previous.shift).length()
                    + (pose.turn - previous.turn).length() * (half_size.length() + 50.0);
                [
                    least.min(pose.shift - half - 2.0 * moved - 1.0),
                    most.max(pose.shift + half + 2.0 * moved + 1.0),
                ]
            })
    }

    /// Moves a circle out of every wall.
    pub(crate) fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        self.iter().fold(centre, |centre, wall| {
            let (distance, out) = wall.clearance(centre);
            centre + out * (radius - distance).max(0.0)
        })
    }
}
