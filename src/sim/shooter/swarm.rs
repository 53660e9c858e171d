//! How enemy bullets are stored: flat arrays, laid out so that four are moved and tested at once.

use wide::f32x4;

use super::runner::BulletProgram;
use crate::content::pattern::BulletKind;
use crate::math::{TICK_SECONDS, Vec2, vec2};

/// An enemy bullet, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
    pub kind: BulletKind,
    pub age_ticks: f32,
}

/// Four bullets in flight, one to a lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct BulletGroup {
    pub x: f32x4,
    pub y: f32x4,
    pub velocity_x: f32x4,
    pub velocity_y: f32x4,
    pub age_ticks: f32x4,
    pub kinds: [BulletKind; 4],
    grazed: [bool; 4],
}

/// Where nothing can happen to a bullet: inside its bounds, clear of the ship and the walls, and young enough.
pub(super) struct SafeZone {
    pub centre: Vec2,
    pub bounds: Vec2,
    pub ship: Vec2,
    pub reach: f32,
    /// The least and the greatest corner of a box around them.
    pub walls: [Vec2; 2],
    pub life_ticks: f32,
}

/// Every enemy bullet. The last flight may have lanes to spare, which mean nothing.
#[derive(Clone, Debug, Default)]
pub struct Swarm {
    groups: Vec<BulletGroup>,
    /// One for each bullet.
    programs: Vec<Option<Box<BulletProgram>>>,
}

impl Swarm {
    pub fn len(&self) -> usize {
        self.programs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.programs.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn groups(&self) -> &[BulletGroup] {
        &self.groups
    }

    pub(super) fn get(&self, index: usize) -> Bullet {
        let (group, lane) = (&self.groups[index / 4], index % 4);
        let [x, y, velocity_x, velocity_y, age_ticks] = [
            group.x.as_array()[lane],
            group.y.as_array()[lane],
            group.velocity_x.as_array()[lane],
            group.velocity_y.as_array()[lane],
            group.age_ticks.as_array()[lane],
        ];
        Bullet {
            at: vec2(x, y),
            velocity: vec2(velocity_x, velocity_y),
            kind: group.kinds[lane],
            age_ticks,
        }
    }

    pub(super) fn set(
        &mut self,
        index: usize,
        Bullet {
            at,
            velocity,
            kind,
            age_ticks,
        }: Bullet,
    ) {
        let (group, lane) = (&mut self.groups[index / 4], index % 4);
        (group.x.as_mut_array()[lane], group.y.as_mut_array()[lane]) = (at.x, at.y);
        (
            group.velocity_x.as_mut_array()[lane],
            group.velocity_y.as_mut_array()[lane],
        ) = (velocity.x, velocity.y);
        (group.age_ticks.as_mut_array()[lane], group.kinds[lane]) = (age_ticks, kind);
    }

    pub(super) fn program(&mut self, index: usize) -> &mut Option<Box<BulletProgram>> {
        &mut self.programs[index]
    }

    pub(super) fn grazed(&mut self, index: usize) -> &mut bool {
        &mut self.groups[index / 4].grazed[index % 4]
    }

    pub(super) fn push(&mut self, bullet: Bullet, program: Option<Box<BulletProgram>>) {
        if self.len() == 4 * self.groups.len() {
            self.groups.push(BulletGroup::default());
        }
        self.programs.push(program);
        self.set(self.len() - 1, bullet);
        *self.grazed(self.len() - 1) = false;
    }

    /// The last bullet takes its place.
    pub(super) fn swap_remove(&mut self, index: usize) {
        self.set(index, self.get(self.len() - 1));
        *self.grazed(index) = *self.grazed(self.len() - 1);
        self.programs.swap_remove(index);
        self.groups.truncate(self.len().div_ceil(4));
    }

    /// Moves every bullet on a tick. Returns those that are not calm, in order, each with where it came from.
    #[inline(never)]
    pub(super) fn fly(&mut self, safe_zone: &SafeZone) -> Vec<(usize, Vec2)> {
        // The page is built for size, and there each `splat` in the loop would be a call.
        const TICK: f32x4 = f32x4::splat(TICK_SECONDS);
        let [
            [centre_x, centre_y],
            [bound_x, bound_y],
            [ship_x, ship_y],
            [left, top],
            [right, bottom],
        ] = [
            safe_zone.centre,
            safe_zone.bounds,
            safe_zone.ship,
            safe_zone.walls[0],
            safe_zone.walls[1],
        ]
        .map(|point| [f32x4::splat(point.x), f32x4::splat(point.y)]);
        let (reach, life_ticks) = (
            f32x4::splat(safe_zone.reach),
            f32x4::splat(safe_zone.life_ticks),
        );
        let (has_walls, count) = (safe_zone.walls[0].x <= safe_zone.walls[1].x, self.len());
        let (mut found, mut first) = (Vec::with_capacity(count / 32), 0);
        for group in &mut self.groups {
            let (step_x, step_y) = (group.velocity_x * TICK, group.velocity_y * TICK);
            let (x, y, age_ticks) = (
                group.x + step_x,
                group.y + step_y,
                group.age_ticks + f32x4::ONE,
            );
            let mut stirred = (x - centre_x).abs().simd_gt(bound_x)
                | (y - centre_y).abs().simd_gt(bound_y)
                | (x - ship_x).abs().simd_lt(reach) & (y - ship_y).abs().simd_lt(reach)
                | age_ticks.simd_ge(life_ticks);
            if has_walls {
                let stride = step_x.abs() + step_y.abs();
                stirred |= (x + stride).simd_ge(left)
                    & (x - stride).simd_le(right)
                    & (y + stride).simd_ge(top)
                    & (y - stride).simd_le(bottom);
            }
            let mut lanes = stirred.to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                if first + lane < count {
                    found.push((
                        first + lane,
                        vec2(group.x.as_array()[lane], group.y.as_array()[lane]),
                    ));
                }
                lanes &= lanes - 1;
            }
            (group.x, group.y, group.age_ticks) = (x, y, age_ticks);
            first += 4;
        }
        found
    }
}
