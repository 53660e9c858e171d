//! A boss fight: its entrance, timed phases, parts and end.

use std::sync::Arc;

use super::Stage;
use super::enemies::{Enemy, EnemyRole};
use super::path_follower::PathFollower;
use crate::content::enemy::{Boss, Phase};
use crate::content::path::{Ease, Leg, Path};
use crate::content::units::{Period, Point};
use crate::math::{Vec2, seconds, ticks, vec2};
use crate::sim::goal::VICTORY_TICKS;
use crate::sim::{Drill, Event, PlayerId};

const ENTRANCE_SECONDS: f32 = 2.5;
/// Between phases the boss flies home, and can neither hurt nor be hurt.
const REST_SECONDS: f32 = 1.6;

/// The boss, while it lasts.
#[derive(Clone, Debug)]
pub struct BossFight {
    pub def: Arc<Boss>,
    /// The phase being fought or about to start, counted from 0.
    pub phase: usize,
    /// The share of the phase's hit points that is left.
    pub health: f32,
    /// The ship has not been hit in this phase.
    pub flawless: bool,
    id: String,
    home: Vec2,
    rest_ticks: u32,
    ticks_left: u32,
}

impl BossFight {
    pub fn is_resting(&self) -> bool {
        self.rest_ticks > 0
    }

    pub fn seconds_left(&self) -> f32 {
        seconds(self.ticks_left)
    }

    pub fn current(&self) -> &Phase {
        &self.def.phases[self.phase]
    }
}

impl Stage {
    pub fn boss(&self) -> Option<&BossFight> {
        self.boss.as_ref()
    }

    fn core(&self) -> usize {
        self.enemies
            .iter()
            .position(|enemy| enemy.role == EnemyRole::Core)
            .expect("a fight has a boss")
    }

    pub(super) fn summon_boss(&mut self, id: &str, home: Vec2) {
        let def = self.pack.bosses[id].clone();
        let body = def
            .body
            .resolve(&self.pack.enemies)
            .expect("content is checked")
            .clone();
        let start = if self.def.arena {
            home
        } else {
            vec2(home.x, -2.5 * body.radius.0)
        };
        let mut core = Enemy::new(body, start, false);
        core.role = EnemyRole::Core;
        self.add_enemy(core);
        self.events.push(Event::BossAppears {
            name: def.name.clone(),
        });
        let first = match self.drill {
            Some(Drill::Practice { phase }) => phase.min(def.phases.len() - 1),
            _ => 0,
        };
        self.boss = Some(BossFight {
            def,
            phase: 0,
            health: 1.0,
            flawless: true,
            id: id.into(),
            home,
            rest_ticks: 0,
            ticks_left: 0,
        });
        self.prepare_phase(first, ENTRANCE_SECONDS);
    }

    fn prepare_phase(&mut self, phase: usize, rest_seconds: f32) {
        let core = self.core();
        let Some(fight) = &mut self.boss else { return };
        (fight.phase, fight.health, fight.flawless, fight.rest_ticks) =
            (phase, 1.0, true, ticks(rest_seconds));
        fight.ticks_left = fight.current().time.ticks();
        self.phases_reached = phase + 1;
        let (time, to) = (Period(rest_seconds), Some(Point(fight.home)));
        let leg = Leg {
            time,
            to,
            by: None,
            via: None,
            circle: None,
            chase: None,
            ease: Ease::Both,
        };
        let body = &mut self.enemies[core];
        body.follower = Some(PathFollower::new(Arc::new(Path {
            legs: vec![leg],
            ..Path::default()
        })));
        (body.hp, body.armoured) = (fight.current().hp.0, body.def.armour.0 > 0.0);

        let (def, at) = (fight.def.clone(), body.at);
        for part in def
            .parts
            .iter()
            .filter(|part| part.from_phase.0 as usize == phase)
        {
            let kind = part
                .enemy
                .resolve(&self.pack.enemies)
                .expect("content is checked")
                .clone();
            for side in [1.0, -1.0].into_iter().take(1 + usize::from(part.mirror)) {
                let offset = part.offset.0 * vec2(side, 1.0);
                let mut enemy = Enemy::new(kind.clone(), at + offset, side < 0.0);
                enemy.role = EnemyRole::Part {
                    offset,
                    orbit: part.orbit.0,
                };
                enemy.arm(&kind.pattern, &self.pack);
                self.add_enemy(enemy);
            }
        }
    }

    pub(super) fn run_boss(&mut self) {
        if self.boss.is_none() {
            return;
        }
        let core = self.core();
        let (Some(fight), body) = (&mut self.boss, &mut self.enemies[core]) else {
            return;
        };
        if fight.is_resting() {
            fight.rest_ticks -= 1;
            if !fight.is_resting() {
                body.fly(fight.current().path.as_ref(), &self.pack);
                body.arm(&fight.current().patterns, &self.pack);
                self.events.push(Event::PhaseStart { phase: fight.phase });
            }
            return;
        }
        fight.health = body.hp.max(0.0) / fight.current().hp.0;
        fight.ticks_left -= 1;
        if body.hp <= 0.0 || fight.ticks_left == 0 {
            let fight = fight.clone();
            self.end_phase(&fight);
        }
    }

    fn end_phase(&mut self, fight: &BossFight) {
        let body = &self.enemies[self.core()];
        let at = body.at;
        let beaten = body.hp <= 0.0;
        let by = body.last_hit_by;

        let earned = if beaten && fight.flawless {
            fight.current().bonus
        } else {
            0
        };
        let bonus = self.players[by].ledger.award(earned, &mut self.events);
        self.events.push(Event::PhaseEnd {
            phase: fight.phase,
            at,
            beaten,
            bonus,
        });
        self.cancel_bullets(&Default::default(), by);
        if beaten {
            self.scatter_all(&fight.current().drops, at, by);
        }
        if fight.phase + 1 < fight.def.phases.len() {
            self.prepare_phase(fight.phase + 1, REST_SECONDS);
        } else {
            self.end_fight(fight, beaten, by);
        }
    }

    /// A boss takes its parts with it. If the goal was waiting for it, it takes every other enemy too.
    fn end_fight(&mut self, fight: &BossFight, beaten: bool, by: PlayerId) {
        self.boss = None;
        self.goal.note_boss_ended(&fight.id, beaten, self.tick);
        let ends_stage = self.goal.is_gathering();

        let gone: Vec<Enemy> = self
            .enemies
            .extract_if(.., |enemy| ends_stage || enemy.is_boss())
            .collect();
        if beaten {
            for enemy in &gone {
                self.score_kill(enemy, by);
            }
        }

        if ends_stage {
            for player in self.players.iter_mut() {
                player.ledger.forgive(VICTORY_TICKS + 1);
            }
        }
    }
}
