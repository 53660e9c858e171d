//! The walls of a stage: straight slabs that may drift and turn. rapier's geometry answers the
//! queries.

use rapier2d::parry::query::{PointQuery, Ray, RayCast};
use rapier2d::parry::shape::Cuboid;

use crate::content::cue;
use crate::content::stage::MAX_WALLS;
use crate::math::{Pose, TICK_SECONDS, Vec2, clockwise, vec2};

/// A point that meets a wall is left this far clear of it.
const IMPACT_CLEARANCE: f32 = 0.05;
/// A wall that is leaving is forgotten once all of it is this far off the field.
const OFF_FIELD_MARGIN: f32 = 10.0;
/// How far beyond a wall a sweep that meets it is taken to start.
const SWEEP_ALLOWANCE: f32 = 50.0;

/// One slab.
#[derive(Clone, Debug)]
pub struct Wall {
    /// Half its length and half its thickness.
    pub half_size: Vec2,
    pub pose: Pose,
    /// Its pose a tick ago.
    pub previous: Pose,
    velocity: Vec2,
    /// A rotation, as a unit vector.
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
    fn step(&mut self) {
        self.previous = self.pose;
        self.pose.shift += self.velocity * TICK_SECONDS;
        self.pose.turn = self.turn_per_tick.rotate(self.pose.turn).normalize();
    }

    /// Whether it is on the field, or may yet come back.
    fn is_in_play(&self, field: Vec2) -> bool {
        let outward = self.pose.shift - self.pose.shift.clamp(Vec2::ZERO, field);
        let is_near = outward.length() < self.half_size.length() + OFF_FIELD_MARGIN;
        is_near || outward.dot(self.velocity) <= 0.0
    }

    /// Half the size of the upright box around it.
    fn half_bounds(&self) -> Vec2 {
        let turn = self.pose.turn.abs();
        vec2(
            turn.dot(self.half_size),
            vec2(turn.y, turn.x).dot(self.half_size),
        )
    }

    /// The most that its last tick moved any point near it.
    fn greatest_movement(&self) -> f32 {
        let drift = (self.pose.shift - self.previous.shift).length();
        let turn = (self.pose.turn - self.previous.turn).length();
        drift + turn * (self.half_size.length() + SWEEP_ALLOWANCE)
    }

    /// Moves a circle out of the wall by the shortest way.
    fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        let local = self.pose.undo(centre);
        let nearest = Cuboid::new(self.half_size).project_local_point(local, false);

        let side = if nearest.is_inside { -1.0 } else { 1.0 };
        let distance = local.distance(nearest.point) * side;
        let local_way_out = ((local - nearest.point) * side).normalize_or(Vec2::Y);

        let way_out = self.pose.turn.rotate(local_way_out);
        centre + way_out * (radius - distance).max(0.0)
    }

    /// Where the way from `start`, in the wall's own frame, `to` a place on the field meets it.
    ///
    /// The cast is made in that frame so that the wall's movement cannot carry it past the point.
    fn cast(&self, start: Vec2, to: Vec2) -> Option<Impact> {
        let end = self.pose.undo(to);
        let is_off_to_one_side = start.min(end).cmpgt(self.half_size).any()
            || start.max(end).cmplt(-self.half_size).any();
        if is_off_to_one_side {
            return None;
        }

        let way = end - start;
        let slab = Cuboid::new(self.half_size);
        let hit = slab.cast_local_ray_and_get_normal(&Ray::new(start, way), 1.0, true)?;

        let clear = start + way * hit.time_of_impact + hit.normal * IMPACT_CLEARANCE;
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
    pub(crate) fn add(&mut self, def: &cue::Wall, mirror_width: Option<f32>) {
        if self.0.len() >= MAX_WALLS {
            return;
        }

        let side = if mirror_width.is_some() { -1.0 } else { 1.0 };
        let origin = mirror_width.unwrap_or(0.0);
        let place = |end: Vec2| vec2(origin + side * end.x, end.y);
        let from = place(def.from.0);
        let to = place(def.to.0);

        let pose = Pose {
            turn: (to - from).normalize(),
            shift: from.midpoint(to),
        };
        self.0.push(Wall {
            half_size: vec2(from.distance(to), def.thickness.0) / 2.0,
            pose,
            previous: pose,
            velocity: def.velocity.0 * vec2(side, 1.0),
            turn_per_tick: clockwise(side * def.spin.0 * TICK_SECONDS),
        });
    }

    /// Moves the walls, and forgets those that have drifted off the field for good.
    pub(crate) fn step(&mut self, field: Vec2) {
        for wall in &mut self.0 {
            wall.step();
        }
        self.0.retain(|wall| wall.is_in_play(field));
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

    /// The least and the greatest corner of a box that holds every wall, as it is and as it was a
    /// tick ago. With no walls it is inside out.
    pub(crate) fn reach(&self) -> [Vec2; 2] {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for wall in self.iter() {
            let half = wall.half_bounds();
            // A sweep is cast in the wall's own frame, which shifts its start by as much as the
            // wall has moved there.
            let slack = 2.0 * wall.greatest_movement();
            least = least.min(wall.pose.shift - half - slack - 1.0);
            most = most.max(wall.pose.shift + half + slack + 1.0);
        }
        [least, most]
    }

    /// Moves a circle out of every wall.
    pub(crate) fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        self.iter()
            .fold(centre, |centre, wall| wall.push_out(centre, radius))
    }
}
