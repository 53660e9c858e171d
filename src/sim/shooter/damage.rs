//! Hurting and destroying enemies, with all that a shot's traits add to a hit.

use super::enemies::EnemyRole;
use super::runner::Runner;
use super::{MAX_SHOTS, Shot, Stage};
use crate::content::enemy::Drop;
use crate::math::{Vec2, ticks};
use crate::sim::Event;
use crate::sim::weapons::FRAGMENT_SIZE;

const FRAGMENT_TICKS: u32 = ticks(0.4);

impl Stage {
    pub(super) fn strike(&mut self, shot: &mut Shot, target: usize) {
        let (gun, enemy) = (shot.gun.clone(), &mut self.enemies[target]);
        let (traits, at) = (&gun.traits, enemy.at);
        let first_hit = shot.victims.is_empty();
        shot.victims.push(enemy.id);
        if shot.charge > 0 && std::mem::take(&mut enemy.armoured) {
            self.events.push(Event::ArmourBreak {
                at,
                radius: enemy.def.radius.0,
            });
        }
        let damage = self.hurt(target, shot.damage);
        self.events.push(Event::Hit {
            at: shot.at,
            damage,
            armoured: self.enemies[target].armoured,
        });
        self.ledger.hit(&mut self.events);
        if let Some(item) = self
            .ledger
            .rules()
            .gauge
            .hit_item
            .clone()
            .filter(|_| self.ledger.hyper())
        {
            self.scatter(&Drop::of(&item), shot.at);
        }

        if traits.blast_radius > 0.0 {
            self.blast(
                shot.at,
                traits.blast_radius,
                shot.damage * traits.blast_share,
            );
        }
        self.leap(target, shot);
        if first_hit && !shot.fragment {
            self.split(shot);
        }
    }

    /// Takes hit points from an enemy, less what its armour stops, and returns how many.
    fn hurt(&mut self, target: usize, damage: f32) -> f32 {
        let enemy = &mut self.enemies[target];
        let damage = if enemy.armoured {
            damage * (1.0 - enemy.def.armour.0)
        } else {
            damage
        };
        enemy.hp -= damage;
        enemy.last_hit_tick = Some(self.tick);
        damage
    }

    /// A bomb's damage, which no armour stops.
    pub(super) fn hurt_all_enemies(&mut self, damage: f32) {
        for index in 0..self.enemies.len() {
            if self.is_target(&self.enemies[index]) {
                self.enemies[index].hp -= damage;
                if damage > 0.0 {
                    self.ledger.note_damage();
                }
            }
        }
    }

    pub(super) fn blast(&mut self, at: Vec2, radius: f32, damage: f32) {
        self.light_pegs_near(at, radius);
        self.events.push(Event::Splash { at, radius });
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if self.is_target(enemy) && enemy.at.distance(at) < radius + enemy.def.radius.0 {
                self.hurt(index, damage);
            }
        }
    }

    fn leap(&mut self, mut from: usize, shot: &Shot) {
        let traits = &shot.gun.traits;
        let mut struck = Vec::new();
        for _ in 0..traits.jumps {
            let at = self.enemies[from].at;
            struck.push(self.enemies[from].id);
            let Some(next) =
                self.nearest_enemy(at, traits.jump_range, |enemy| !struck.contains(&enemy.id))
            else {
                break;
            };
            self.hurt(next, shot.damage * traits.jump_share);
            self.events.push(Event::Lightning {
                from: at,
                to: self.enemies[next].at,
            });
            from = next;
        }
    }

    fn split(&mut self, shot: &Shot) {
        let traits = &shot.gun.traits;
        for turn in traits.fragment_turns().take(MAX_SHOTS - self.shots.len()) {
            self.shots.push(Shot {
                direction: turn.rotate(shot.direction),
                radius: shot.radius * FRAGMENT_SIZE,
                damage: shot.damage * traits.fragment_share,
                fragment: true,
                ticks_left: FRAGMENT_TICKS,
                ..shot.clone()
            });
        }
    }

    /// Scores and removes every enemy that has run out of hit points.
    pub(super) fn reap_enemies(&mut self) {
        let dead: Vec<_> = self
            .enemies
            .extract_if(.., |enemy| enemy.hp <= 0.0 && enemy.role != EnemyRole::Core)
            .collect();
        for enemy in dead {
            self.score_kill(&enemy);
            if let Some(cue) = enemy.wave.filter(|cue| self.timeline.wipes_out(*cue)) {
                self.scatter_all(&self.def.clone().timeline[cue].reward, enemy.at);
            }
            if let Some(pattern) = enemy
                .def
                .last_words
                .as_ref()
                .and_then(|it| it.resolve(&self.pack.patterns))
            {
                self.run_pattern(
                    &mut Runner::new(pattern.clone(), None),
                    &enemy.firer(),
                    None,
                );
            }
        }
    }

    pub(super) fn score_kill(&mut self, enemy: &super::Enemy) {
        let points = self.ledger.kill(enemy.def.score, &mut self.events);
        let (at, radius, effect) = (enemy.at, enemy.def.radius.0, enemy.def.explosion.clone());
        self.events.push(Event::Kill {
            at,
            radius,
            points,
            effect,
        });
        self.tally.kills += 1;
        self.tally.best_chain = self.tally.best_chain.max(self.ledger.chain());
        self.scatter_all(&enemy.def.drops, at);
    }
}
