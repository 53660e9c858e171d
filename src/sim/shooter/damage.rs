//! Hurting and destroying enemies.

use super::Stage;
use super::enemies::{Enemy, EnemyRole};
use super::runner::Runner;
use super::shot_hit::ShotHit;
use super::shots::Shot;
use crate::content::enemy::Drop;
use crate::math::Vec2;
use crate::sim::{Event, PlayerId};

impl Stage {
    /// A shot hits an enemy, with all that its traits add.
    pub(super) fn strike(&mut self, shot: &mut Shot, target: usize) {
        let enemy = &mut self.enemies[target];
        shot.add_victim(enemy.id);

        // Any charged shot breaks armour.
        if shot.charge > 0 && enemy.armoured {
            enemy.armoured = false;
            self.events.push(Event::ArmourBreak {
                at: enemy.at,
                radius: enemy.def.radius.0,
            });
        }

        let damage = self.hurt(target, shot.damage, shot.owner);
        self.events.push(Event::Hit {
            at: shot.at,
            damage,
            armoured: self.enemies[target].armoured || self.enemies[target].guarded_from.is_some(),
        });
        self.riposte(target);

        let ledger = &mut self.players[shot.owner].ledger;
        ledger.hit(&mut self.events);
        if ledger.hyper()
            && let Some(item) = &self.rules.gauge.hit_item
        {
            self.scatter(&Drop::of(item), shot.at, shot.owner);
        }

        shot.gun.traits.follow_hit(&mut ShotHit {
            stage: self,
            shot,
            enemy: target,
        });
    }

    /// Takes hit points from an enemy, less what its armour or a guard stops, and returns how many.
    pub(super) fn hurt(&mut self, target: usize, mut damage: f32, by: PlayerId) -> f32 {
        let enemy = &mut self.enemies[target];
        if enemy.guarded_from.is_some() {
            return 0.0;
        }
        if enemy.armoured {
            damage *= 1.0 - enemy.def.armour.0;
        }

        let player = &self.players[by];
        if player.ship.marked == Some(enemy.id) {
            damage *= 1.0 + player.gun().traits.mark_share;
        }

        enemy.hp -= damage;
        enemy.last_hit_tick = Some(self.tick);
        enemy.last_hit_by = by;
        damage
    }

    /// A bomb's damage, which nothing stops, to each enemy that it `reaches`.
    pub(super) fn bomb_enemies(
        &mut self,
        damage: f32,
        by: PlayerId,
        reaches: impl Fn(&Enemy) -> bool,
    ) {
        if damage <= 0.0 {
            return;
        }

        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if self.is_target(enemy) && enemy.draws_fire() && reaches(enemy) {
                self.enemies[index].hp -= damage;
                self.enemies[index].last_hit_by = by;
                self.players[by].ledger.note_damage();
            }
        }
    }

    /// Lights every peg and hurts every enemy that is within `radius`.
    pub(super) fn blast(&mut self, at: Vec2, radius: f32, damage: f32, by: PlayerId) {
        self.light_pegs_near(at, radius, by);
        self.events.push(Event::Splash { at, radius });

        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let reach = radius + enemy.def.radius.0;
            if self.is_target(enemy) && !enemy.def.ally && enemy.at.distance(at) < reach {
                self.hurt(index, damage, by);
            }
        }
    }

    /// Scores and removes every enemy that has run out of hit points, except the boss's body.
    pub(super) fn reap_enemies(&mut self) {
        let is_dead = |enemy: &mut Enemy| enemy.hp <= 0.0 && enemy.role != EnemyRole::Core;
        let dead: Vec<Enemy> = self.enemies.extract_if(.., is_dead).collect();

        for enemy in dead {
            if enemy.def.ally {
                self.lose_ally(&enemy);
                continue;
            }
            self.score_kill(&enemy, enemy.last_hit_by);
            self.reward_wave(&enemy);
            self.fire_last_words(&enemy);
        }
    }

    fn lose_ally(&mut self, ally: &Enemy) {
        self.players[ally.last_hit_by].tally.mistakes += 1;
        self.events.push(Event::Mistake { at: ally.at });
        self.leave_wreck(ally);
    }

    /// An ally that goes down with its boss is no kill.
    pub(super) fn score_kill(&mut self, enemy: &Enemy, by: PlayerId) {
        if enemy.def.ally {
            return;
        }

        let player = &mut self.players[by];
        let points = player.ledger.kill(enemy.def.score, &mut self.events);
        player.tally.kills += 1;
        player.tally.best_chain = player.tally.best_chain.max(player.ledger.chain());

        self.events.push(Event::Kill {
            at: enemy.at,
            radius: enemy.def.radius.0,
            points,
            effect: enemy.def.explosion.clone(),
        });
        self.scatter_all(&enemy.def.drops, enemy.at, by);
        self.leave_wreck(enemy);

        if let Some(reach) = enemy.def.cancels {
            let bullets = self.cancel_where(|at| at.distance(enemy.at) < reach.0);
            self.score_cancel(enemy.at, bullets, by);
        }
    }

    /// The last member of a wave leaves its reward, if none got away.
    fn reward_wave(&mut self, enemy: &Enemy) {
        let Some(cue) = enemy.wave else {
            return;
        };

        let wiped_out = self.timeline.note_kill(cue);
        if !wiped_out {
            return;
        }

        let def = self.def.clone();
        self.scatter_all(&def.timeline[cue].reward, enemy.at, enemy.last_hit_by);
        if def.timeline[cue].secret {
            self.players[enemy.last_hit_by].tally.secrets += 1;
            self.events.push(Event::SecretFound { at: enemy.at });
        }
    }

    fn fire_last_words(&mut self, enemy: &Enemy) {
        if let Some(last_words) = &enemy.def.last_words
            && let Some(pattern) = last_words.resolve(&self.pack.patterns)
        {
            let mut runner = Runner::new(pattern.clone(), None);
            self.run_pattern(&mut runner, &enemy.firer(), None);
        }
    }
}
