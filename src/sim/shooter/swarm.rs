//! How enemy bullets are stored: flat arrays, laid out so that four are moved and tested at once.

use wide::f32x4;

use super::runner::BulletProgram;
use crate::content::pattern::BulletKind;
use crate::math::{TICK_SECONDS, Vec2, vec2};

/// How many bullets a group holds.
const LANES: usize = 4;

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
    pub kinds: [BulletKind; LANES],
    /// A bullet scores for a graze only once.
    grazed: [bool; LANES],
}

/// Where nothing can happen to a bullet: within bounds, clear of the ships and the walls, and young
/// enough.
pub(super) struct SafeZone {
    /// The box that a bullet must stay in.
    pub centre: Vec2,
    pub half_size: Vec2,
    /// A square that holds every place where a bullet could hit or graze a ship.
    pub ships_centre: Vec2,
    pub ships_reach: f32,
    /// The least and the greatest corner of a box around the walls. With none it is inside out.
    pub walls: [Vec2; 2],
    /// The age at which a bullet ends.
    pub life_ticks: f32,
}

/// A bullet that is outside the safe zone.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    /// Its place in the swarm.
    pub index: usize,
    /// Where it was a tick ago.
    pub from: Vec2,
}

/// One point, repeated in every lane.
struct WidePoint {
    x: f32x4,
    y: f32x4,
}

impl WidePoint {
    #[inline(always)]
    fn splat(point: Vec2) -> Self {
        Self {
            x: f32x4::splat(point.x),
            y: f32x4::splat(point.y),
        }
    }
}

/// Every enemy bullet. The last group may have lanes to spare, which mean nothing.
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
        let group = &self.groups[index / LANES];
        let lane = index % LANES;

        Bullet {
            at: vec2(group.x.as_array()[lane], group.y.as_array()[lane]),
            velocity: vec2(
                group.velocity_x.as_array()[lane],
                group.velocity_y.as_array()[lane],
            ),
            kind: group.kinds[lane],
            age_ticks: group.age_ticks.as_array()[lane],
        }
    }

    pub(super) fn set(&mut self, index: usize, bullet: Bullet) {
        let group = &mut self.groups[index / LANES];
        let lane = index % LANES;

        group.x.as_mut_array()[lane] = bullet.at.x;
        group.y.as_mut_array()[lane] = bullet.at.y;
        group.velocity_x.as_mut_array()[lane] = bullet.velocity.x;
        group.velocity_y.as_mut_array()[lane] = bullet.velocity.y;
        group.age_ticks.as_mut_array()[lane] = bullet.age_ticks;
        group.kinds[lane] = bullet.kind;
    }

    pub(super) fn program(&mut self, index: usize) -> &mut Option<Box<BulletProgram>> {
        &mut self.programs[index]
    }

    pub(super) fn grazed(&mut self, index: usize) -> &mut bool {
        &mut self.groups[index / LANES].grazed[index % LANES]
    }

    pub(super) fn push(&mut self, bullet: Bullet, program: Option<Box<BulletProgram>>) {
        let index = self.len();
        if index == LANES * self.groups.len() {
            self.groups.push(BulletGroup::default());
        }

        self.programs.push(program);
        self.set(index, bullet);
        *self.grazed(index) = false;
    }

    /// The last bullet takes its place.
    pub(super) fn swap_remove(&mut self, index: usize) {
        let last = self.len() - 1;
        self.set(index, self.get(last));
        *self.grazed(index) = *self.grazed(last);

        self.programs.swap_remove(index);
        self.groups.truncate(self.len().div_ceil(LANES));
    }

    /// Moves every bullet on a tick, and returns those that are outside the safe zone, in order.
    ///
    /// The page is built for size, and there a helper or a `splat` in the loop would be a call. So
    /// the loop is written out in one piece, and every `splat` comes before it.
    #[inline(never)]
    pub(super) fn fly(&mut self, safe_zone: &SafeZone) -> Vec<Stray> {
        const TICK: f32x4 = f32x4::splat(TICK_SECONDS);
        let centre = WidePoint::splat(safe_zone.centre);
        let half_size = WidePoint::splat(safe_zone.half_size);
        let ships_centre = WidePoint::splat(safe_zone.ships_centre);
        let ships_reach = f32x4::splat(safe_zone.ships_reach);
        let life_ticks = f32x4::splat(safe_zone.life_ticks);

        let [least, most] = safe_zone.walls;
        let has_walls = least.x <= most.x;
        let walls_least = WidePoint::splat(least);
        let walls_most = WidePoint::splat(most);

        // Few bullets stray in any one tick.
        let count = self.len();
        let mut strays = Vec::with_capacity(count / 32);
        let mut first_index = 0;

        for group in &mut self.groups {
            let step_x = group.velocity_x * TICK;
            let step_y = group.velocity_y * TICK;
            let x = group.x + step_x;
            let y = group.y + step_y;
            let age_ticks = group.age_ticks + f32x4::ONE;

            let out_of_bounds = (x - centre.x).abs().simd_gt(half_size.x)
                | (y - centre.y).abs().simd_gt(half_size.y);
            let near_ships = (x - ships_centre.x).abs().simd_lt(ships_reach)
                & (y - ships_centre.y).abs().simd_lt(ships_reach);
            let too_old = age_ticks.simd_ge(life_ticks);
            let mut strayed = out_of_bounds | near_ships | too_old;

            if has_walls {
                let stride = step_x.abs() + step_y.abs();
                let near_walls = (x + stride).simd_ge(walls_least.x)
                    & (x - stride).simd_le(walls_most.x)
                    & (y + stride).simd_ge(walls_least.y)
                    & (y - stride).simd_le(walls_most.y);
                strayed |= near_walls;
            }

            // There is a bit for each lane that strayed. Each round takes the lowest and clears it.
            let mut lanes = strayed.to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                let index = first_index + lane;
                if index < count {
                    let from = vec2(group.x.as_array()[lane], group.y.as_array()[lane]);
                    strays.push(Stray { index, from });
                }
                lanes &= lanes - 1;
            }

            group.x = x;
            group.y = y;
            group.age_ticks = age_ticks;
            first_index += LANES;
        }
        strays
    }
}
