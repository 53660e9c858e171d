//! The effects that act on a hit. Their order is written once, here, for a shot and for a ball.

use super::{Deed, Traits};
use crate::math::Vec2;
use crate::sim::Event;

// How often these go off for a ball, after its first hit.
const FIRES_PER_SHARE: f32 = 0.3;
const FROSTS_PER_HIT: f32 = 0.34;
const VORTICES_PER_HIT: f32 = 0.06;
const AFTERSHOCKS_PER_SHARE: f32 = 0.2;

/// How many more targets the effects of one tick may look through.
///
/// The built-in levels stay far below it. It keeps a tick short when a thousand shots with every
/// effect meet hundreds of targets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EffectBudget(usize);

impl EffectBudget {
    pub const FULL: Self = Self(100_000);

    /// Pays for `searches` through this many `targets`, and returns whether it could.
    pub fn spend(&mut self, searches: u32, targets: usize) -> bool {
        let Some(left) = self.0.checked_sub(searches as usize * targets) else {
            return false;
        };
        self.0 = left;
        true
    }
}

/// A projectile that has just hit something. A target is an enemy or an unlit peg, by its index.
pub(crate) trait Hit {
    /// The target that was hit. It has taken the hit already, so it may be lit or dead.
    fn target(&self) -> usize;

    fn place_of(&self, target: usize) -> Vec2;

    fn nearest_target(&self, from: Vec2, range: f32, except: &[usize]) -> Option<usize>;

    /// Pays for this many searches through the targets, and returns whether the tick could.
    fn affords(&mut self, searches: u32) -> bool;

    /// Whether an effect that deals `share` of the damage goes off at this hit. Ask once a hit.
    ///
    /// In a stage it always does. A peg cannot take part of a hit, so a ball saves up the shares
    /// under the effect's name, and the effect goes off whenever they come to a whole one.
    fn goes_off(&mut self, effect: &'static str, share: f32) -> bool;

    /// Deals `share` of the projectile's damage to an enemy, or one hit to a peg. A lit peg
    /// takes nothing.
    fn hurt(&mut self, target: usize, share: f32);

    /// Hurts every target within `radius` of the hit.
    fn blast(&mut self, radius: f32, share: f32);

    /// Throws off fragments, if this is the projectile's first hit.
    fn split(&mut self);

    fn ignite(&mut self);

    fn freeze(&mut self);

    fn open_vortex(&mut self);

    /// Marks a target, unless one is marked already.
    fn mark(&mut self);

    /// Finishes the target, if little is left of it.
    fn cull(&mut self);

    fn leave_aftershock(&mut self);

    /// Whether the target is now lit or dead.
    fn has_destroyed(&self) -> bool;

    fn burst(&mut self);

    fn erase(&mut self);

    fn fill_gauge(&mut self, amount: f32);

    fn report(&mut self, event: Event);

    /// Credits the projectile's owner with one.
    fn count(&mut self, deed: Deed);
}

impl Traits {
    /// Adds to a hit all that these traits do. Replays depend on this order.
    pub(crate) fn follow_hit(&self, hit: &mut impl Hit) {
        hit.count(Deed::Hit);
        if self.blast_radius > 0.0 && hit.affords(1) && hit.goes_off("blast", self.blast_share) {
            hit.blast(self.blast_radius, self.blast_share);
            hit.count(Deed::Blast);
        }
        if self.jumps > 0 && hit.affords(self.jumps) && hit.goes_off("lightning", self.jump_share) {
            self.throw_lightning(hit);
        }
        if self.fragments > 0 {
            hit.split();
        }

        self.leave_traces(hit);
        if self.cull_share > 0.0 && !hit.has_destroyed() {
            hit.cull();
        }
        if hit.has_destroyed() {
            self.follow_kill(hit);
        }
    }

    /// The effects that outlast the hit.
    fn leave_traces(&self, hit: &mut impl Hit) {
        if self.burn_share > 0.0 && hit.goes_off("burn", self.burn_share * FIRES_PER_SHARE) {
            hit.ignite();
        }
        if self.frost_radius > 0.0 && hit.affords(1) && hit.goes_off("freeze", FROSTS_PER_HIT) {
            hit.freeze();
        }
        if self.vortex_radius > 0.0 && hit.goes_off("vortex", VORTICES_PER_HIT) {
            hit.open_vortex();
        }
        if self.marks_targets() && hit.affords(1) {
            hit.mark();
        }

        let aftershocks = self.aftershock_share * AFTERSHOCKS_PER_SHARE;
        if aftershocks > 0.0 && hit.goes_off("aftershock", aftershocks) {
            hit.leave_aftershock();
        }
    }

    fn follow_kill(&self, hit: &mut impl Hit) {
        if self.burst_count > 0 {
            hit.burst();
        }
        if self.erase_radius > 0.0 && hit.affords(1) {
            hit.erase();
        }
        if self.siphon > 0.0 {
            hit.fill_gauge(self.siphon);
            hit.count(Deed::Siphon);
        }
    }

    fn throw_lightning(&self, hit: &mut impl Hit) {
        let mut struck = vec![hit.target()];
        let mut from = hit.place_of(hit.target());

        for _ in 0..self.jumps {
            let Some(next) = hit.nearest_target(from, self.jump_range, &struck) else {
                return;
            };
            let to = hit.place_of(next);
            hit.report(Event::Lightning { from, to });
            hit.hurt(next, self.jump_share);
            hit.count(Deed::Leap);

            struck.push(next);
            from = to;
        }
    }
}
