//! What a gun's traits do when a shot hits an enemy.

use super::Stage;
use super::enemies::EnemyRole;
use super::shots::{MAX_SHOTS, Shot};
use crate::math::{Vec2, ticks};
use crate::sim::weapons::{Deed, FRAGMENT_SIZE, Hit, Remnant, RemnantKind};
use crate::sim::{Event, Player};

/// How long the fragments of a split shot last.
const FRAGMENT_TICKS: u32 = ticks(0.4);
const AFTERSHOCK_TICKS: u32 = ticks(0.45);
/// From one vortex to the next is this many times as long as one stays open.
const VORTEX_LIVES_APART: u32 = 2;

/// A shot that has just hit an enemy.
pub(super) struct ShotHit<'a> {
    pub stage: &'a mut Stage,
    pub shot: &'a Shot,
    /// Its place in the list of enemies.
    pub enemy: usize,
}

impl ShotHit<'_> {
    /// Whose projectile it is.
    fn player(&mut self) -> &mut Player {
        &mut self.stage.players[self.shot.owner]
    }

    fn throw_fragments(&mut self, directions: impl Iterator<Item = Vec2>, share: f32) {
        let shot = self.shot;
        let room = MAX_SHOTS - self.stage.shots.len();

        for direction in directions.take(room) {
            self.stage.shots.push(Shot {
                direction,
                radius: shot.radius * FRAGMENT_SIZE,
                damage: shot.damage * share,
                fragment: true,
                ticks_left: FRAGMENT_TICKS,
                ..shot.clone()
            });
        }
    }
}

impl Hit for ShotHit<'_> {
    fn target(&self) -> usize {
        self.enemy
    }

    fn place_of(&self, target: usize) -> Vec2 {
        self.stage.enemies[target].at
    }

    fn nearest_target(&self, from: Vec2, range: f32, except: &[usize]) -> Option<usize> {
        let is_allowed =
            |enemy: usize| !except.contains(&enemy) && self.stage.enemies[enemy].draws_fire();
        self.stage.nearest_enemy(from, range, is_allowed)
    }

    fn affords(&mut self, searches: u32) -> bool {
        let targets = self.stage.enemies.len();
        self.stage.effect_budget.spend(searches, targets)
    }

    fn goes_off(&mut self, _effect: &'static str, _share: f32) -> bool {
        true
    }

    fn hurt(&mut self, target: usize, share: f32) {
        let shot = self.shot;
        self.stage.hurt(target, shot.damage * share, shot.owner);
    }

    fn blast(&mut self, radius: f32, share: f32) {
        let shot = self.shot;
        let damage = shot.damage * share;
        self.stage.blast(shot.at, radius, damage, shot.owner);
    }

    fn split(&mut self) {
        let shot = self.shot;
        let is_first_hit = shot.victims.len() == 1;
        if shot.fragment || !is_first_hit {
            return;
        }

        let traits = &shot.gun.traits;
        let directions = traits
            .fragment_turns()
            .map(|turn| turn.rotate(shot.direction));
        self.throw_fragments(directions, traits.fragment_share);
        self.player()
            .tally
            .deeds
            .add(Deed::Fragment, traits.fragments);
    }

    fn ignite(&mut self) {
        let traits = &self.shot.gun.traits;
        let enemy = &mut self.stage.enemies[self.enemy];
        if enemy.guarded_from.is_some() {
            return;
        }

        let was_burning = enemy.ailments.burn_ticks > 0;
        enemy.ailments.burn_damage += self.shot.damage * traits.burn_share;
        enemy.ailments.burn_ticks = traits.burn_ticks;
        if !was_burning {
            self.report(Event::Ignite { at: self.shot.at });
            self.count(Deed::Fire);
        }
    }

    fn freeze(&mut self) {
        let at = self.shot.at;
        let traits = &self.shot.gun.traits;
        let radius = traits.frost_radius;

        let frozen = self.stage.freeze_near(at, radius, traits.frost_ticks);
        if frozen > 0 {
            self.report(Event::Freeze { at, radius });
            self.player().tally.deeds.add(Deed::Freeze, frozen);
        }
    }

    fn open_vortex(&mut self) {
        let Shot { owner, at, .. } = *self.shot;
        let traits = &self.shot.gun.traits;
        let radius = traits.vortex_radius;
        let tick = self.stage.tick;
        if tick < self.player().ship.vortex_ready_tick {
            return;
        }

        self.player().ship.vortex_ready_tick = tick + VORTEX_LIVES_APART * traits.vortex_ticks;
        Remnant::new(RemnantKind::Vortex, owner, at, radius, traits.vortex_ticks)
            .dealing(self.shot.gun.damage_per_second() * traits.vortex_share)
            .add_to(&mut self.stage.remnants);
        self.report(Event::Vortex { at, radius });
        self.count(Deed::Vortex);
    }

    fn mark(&mut self) {
        let enemy = &self.stage.enemies[self.enemy];
        let is_worth_marking = enemy.hp > 0.0 && enemy.draws_fire() && enemy.guarded_from.is_none();
        if !is_worth_marking || self.stage.marked_by(self.shot.owner).is_some() {
            return;
        }

        let at = enemy.at;
        self.player().ship.marked = Some(enemy.id);
        self.report(Event::Mark { at });
        self.count(Deed::Mark);
    }

    fn cull(&mut self) {
        let enemy = &mut self.stage.enemies[self.enemy];
        let is_nearly_dead = enemy.hp < enemy.full_hp * self.shot.gun.traits.cull_share;
        if is_nearly_dead && enemy.guarded_from.is_none() {
            enemy.hp = 0.0;
            self.count(Deed::Cull);
        }
    }

    fn leave_aftershock(&mut self) {
        let Shot { owner, at, .. } = *self.shot;
        let gun = &self.shot.gun;
        let radius = gun.traits.aftershock_radius;

        let is_pending_here = |other: &Remnant| {
            other.kind == RemnantKind::Aftershock && other.at.distance(at) < radius
        };
        if !self.stage.remnants.iter().any(is_pending_here) {
            Remnant::new(RemnantKind::Aftershock, owner, at, radius, AFTERSHOCK_TICKS)
                .dealing(gun.forward_damage() * gun.traits.aftershock_share)
                .add_to(&mut self.stage.remnants);
        }
    }

    /// A boss's body outlives the end of a phase, so it never counts.
    fn has_destroyed(&self) -> bool {
        let enemy = &self.stage.enemies[self.enemy];
        enemy.hp <= 0.0 && enemy.role != EnemyRole::Core
    }

    fn burst(&mut self) {
        let traits = &self.shot.gun.traits;
        self.throw_fragments(traits.burst_directions(), traits.burst_share);
        self.count(Deed::Burst);
    }

    fn erase(&mut self) {
        let at = self.place_of(self.enemy);
        let radius = self.shot.gun.traits.erase_radius;
        let erased = self
            .stage
            .cancel_where(|bullet| bullet.distance(at) < radius);
        self.player().tally.deeds.add(Deed::Erase, erased as u32);
    }

    fn fill_gauge(&mut self, amount: f32) {
        self.player().ledger.fill_gauge(amount);
    }

    fn count(&mut self, deed: Deed) {
        self.player().tally.deeds.add(deed, 1);
    }

    fn report(&mut self, event: Event) {
        self.stage.events.push(event);
    }
}
