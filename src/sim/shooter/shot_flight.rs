//! What a gun's traits do to a shot on its way.

use super::{Shot, Stage};
use crate::math::{TICK_SECONDS, seconds, steer, ticks};
use crate::sim::Event;
use crate::sim::weapons::Deed;

/// A shot grows for this long, and gains radius at this share of the rate that it gains damage.
const GROWING_TICKS: u32 = ticks(1.0);
const SWELL_SHARE: f32 = 0.3;
const LARGEST_SWELL: f32 = 2.2;
/// A shot looks for something to shock this often.
const ARC_SEARCH_TICKS: u32 = 4;

impl Stage {
    /// Call it once a tick, before the shot moves.
    pub(super) fn work_traits(&mut self, shot: &mut Shot) {
        let traits = &*shot.gun.traits;
        let is_turning_back = shot.returns_left > 0
            && shot.age_ticks > 0
            && shot.age_ticks.is_multiple_of(traits.return_ticks);
        let may_arc = traits.arc_share > 0.0 && !shot.has_arced;

        if traits.weave_degrees > 0.0 {
            shot.direction = traits
                .weave_turn(shot.age_ticks, shot.volley)
                .rotate(shot.direction);
        }
        if traits.growth > 0.0 && shot.age_ticks < GROWING_TICKS {
            grow(shot);
        }
        self.steer_to_mark(shot, TICK_SECONDS);

        if is_turning_back {
            self.turn_back(shot);
        }
        if may_arc && shot.age_ticks.is_multiple_of(ARC_SEARCH_TICKS) {
            self.throw_arc(shot);
        }
        shot.age_ticks += 1;
    }

    pub(super) fn steer_to_mark(&self, shot: &mut Shot, for_seconds: f32) {
        let turn_rate = shot.gun.traits.mark_turn_rate;
        if turn_rate > 0.0
            && let Some(marked) = self.marked_by(shot.owner)
            && !shot.has_hit(marked.id)
        {
            shot.direction = steer(shot.direction, marked.at - shot.at, turn_rate * for_seconds);
        }
    }

    /// It can hit the same enemies again, and its last leg is as long as the others.
    pub(super) fn turn_back(&mut self, shot: &mut Shot) {
        shot.returns_left -= 1;
        shot.direction = -shot.direction;
        shot.victims.clear();

        if shot.returns_left == 0 {
            shot.ticks_left = shot.ticks_left.min(2 * shot.gun.traits.return_ticks);
        }
        self.players[shot.owner].tally.deeds.add(Deed::Return, 1);
    }

    fn throw_arc(&mut self, shot: &mut Shot) {
        if !self.effect_budget.spend(1, self.enemies.len()) {
            return;
        }
        let traits = &shot.gun.traits;
        let draws_fire = |index: usize| self.enemies[index].draws_fire();
        let Some(target) = self.nearest_enemy(shot.at, traits.arc_range, draws_fire) else {
            return;
        };

        shot.has_arced = true;
        self.events.push(Event::Lightning {
            from: shot.at,
            to: self.enemies[target].at,
        });
        self.hurt(target, shot.damage * traits.arc_share, shot.owner);
        self.players[shot.owner].tally.deeds.add(Deed::Arc, 1);
    }

    /// Spends whatever lets a shot go on after a hit, and returns whether there was anything.
    pub(super) fn goes_on_after_hit(&mut self, shot: &mut Shot) -> bool {
        if shot.returns_left > 0 || self.carom(shot) {
            return true;
        }
        if shot.pierces_left == 0 {
            return false;
        }

        shot.pierces_left -= 1;
        self.players[shot.owner].tally.deeds.add(Deed::Pierce, 1);
        true
    }

    fn carom(&mut self, shot: &mut Shot) -> bool {
        let may_look = shot.caroms_left > 0 && self.effect_budget.spend(1, self.enemies.len());
        if !may_look || !self.glance_off(shot) {
            return false;
        }

        self.players[shot.owner].tally.deeds.add(Deed::Carom, 1);
        true
    }

    /// Turns a shot toward its next victim, and returns whether it had one and a carom to spend.
    pub(super) fn glance_off(&self, shot: &mut Shot) -> bool {
        if shot.caroms_left == 0 {
            return false;
        }
        let Some(next) = self.next_victim(shot, shot.gun.traits.carom_range) else {
            return false;
        };

        shot.caroms_left -= 1;
        shot.direction = (self.enemies[next].at - shot.at).normalize_or(shot.direction);
        true
    }
}

/// What a shot's damage has been multiplied by, after flying for this long.
pub(super) fn grown_by(growth: f32, flown_seconds: f32) -> f32 {
    1.0 + growth * flown_seconds.min(seconds(GROWING_TICKS))
}

fn grow(shot: &mut Shot) {
    let growth = shot.gun.traits.growth;
    let gain_at = |age: u32| growth * seconds(age);
    let swell_at = |age: u32| (1.0 + SWELL_SHARE * gain_at(age)).min(LARGEST_SWELL);

    let age = shot.age_ticks;
    shot.damage *= (1.0 + gain_at(age + 1)) / (1.0 + gain_at(age));
    shot.radius *= swell_at(age + 1) / swell_at(age);
}
