//! A boss fight: its entrance, timed phases, parts and end.

use crate::content::cue::Cue;
use std::sync::Arc;

use super::Stage;
use super::enemies::{Enemy, EnemyRole, Mounting};
use super::path_follower::PathFollower;
use crate::content::enemy::{Boss, Part, Phase};
use crate::content::path::{Ease, Leg, Path};
use crate::content::rules::Cancel;
use crate::content::units::{Period, Point};
use crate::math::{Vec2, seconds, ticks, vec2};
use crate::sim::goal::VICTORY_TICKS;
use crate::sim::{Drill, Event, PlayerId};

/// How long the boss takes to fly in, before its first phase.
const ENTRANCE_SECONDS: f32 = 2.5;
/// How far above a scrolling field the boss starts, in radii of its body.
const ENTRANCE_RADII: f32 = 2.5;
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
    /// The timeline waits for it, and then goes on.
    pub is_midboss: bool,
    /// Beating it by this tick earns the bonus.
    quick_until_tick: Option<u32>,
    /// The boss's id in the pack.
    id: String,
    /// Where it starts each phase.
    home: Vec2,
    /// The ticks until the phase starts.
    rest_ticks: u32,
    /// The ticks until the phase runs out of time.
    ticks_left: u32,
}

impl BossFight {
    pub fn is_resting(&self) -> bool {
        self.rest_ticks > 0
    }

    pub fn seconds_left(&self) -> f32 {
        seconds(self.ticks_left)
    }

    /// How long there is left to earn the bonus in, at `tick`.
    pub fn quick_seconds_left(&self, tick: u32) -> Option<f32> {
        self.quick_until_tick?.checked_sub(tick).map(seconds)
    }

    /// The lowest that the boss's hit points can have fallen by now.
    fn least_hp(&self) -> f32 {
        let phase = self.current();
        let Some(least_time) = phase.least_time else {
            return 0.0;
        };

        let fought = seconds(phase.time.ticks() - self.ticks_left);
        phase.hp.0 * (1.0 - fought / least_time.0).max(0.0)
    }

    pub fn current(&self) -> &Phase {
        &self.def.phases[self.phase]
    }
}

impl Stage {
    pub fn boss(&self) -> Option<&BossFight> {
        self.boss.as_ref()
    }

    /// The place of the boss's body in the list of enemies.
    fn core_index(&self) -> usize {
        self.enemies
            .iter()
            .position(|enemy| enemy.role == EnemyRole::Core)
            .expect("a fight has a boss")
    }

    pub(super) fn summon_boss(&mut self, id: &str, home: Vec2, cue: &Cue) {
        let def = self.pack.bosses[id].clone();
        self.add_core(&def, home);

        let name = def.name.clone();
        let is_midboss = cue.midboss.is_some();
        if is_midboss {
            self.timeline.has_bonus = false;
            self.events.push(Event::MidbossAppears { name });
        } else {
            self.events.push(Event::BossAppears { name });
        }

        let first_phase = match self.drill {
            Some(Drill::Practice { phase }) => phase.min(def.phases.len() - 1),
            _ => 0,
        };
        self.boss = Some(BossFight {
            def,
            phase: 0,
            health: 1.0,
            flawless: true,
            id: id.into(),
            is_midboss,
            quick_until_tick: cue
                .quick
                .map(|quick| self.tick + ticks(ENTRANCE_SECONDS) + quick.ticks()),
            home,
            rest_ticks: 0,
            ticks_left: 0,
        });
        self.prepare_phase(first_phase, ENTRANCE_SECONDS);
    }

    fn add_core(&mut self, boss: &Boss, home: Vec2) {
        let body = boss.body.resolve(&self.pack.enemies);
        let body = body.expect("content is checked").clone();
        let start = if self.def.arena {
            home
        } else {
            vec2(home.x, -ENTRANCE_RADII * body.radius.0)
        };

        let mut core = Enemy::new(body, start, false);
        core.role = EnemyRole::Core;
        self.add_enemy(core);
    }

    /// Restores the boss and sends it home, to start `phase` once it has rested.
    fn prepare_phase(&mut self, phase: usize, rest_seconds: f32) {
        let core_index = self.core_index();
        let Some(fight) = &mut self.boss else {
            return;
        };

        let is_opening = self.enemies[core_index].age_ticks == 0;
        fight.phase = phase;
        fight.health = 1.0;
        fight.flawless = true;
        fight.rest_ticks = ticks(rest_seconds);
        fight.ticks_left = fight.current().time.ticks();
        if !fight.is_midboss {
            self.phases_reached = phase + 1;
        }

        let core = &mut self.enemies[core_index];
        let way_home = path_to(fight.home, rest_seconds);
        core.follower = Some(PathFollower::new(Arc::new(way_home)));
        core.hp = fight.current().hp.0 * self.boss_toughness;
        core.full_hp = core.hp;
        core.armoured = core.def.armour.0 > 0.0;

        let def = fight.def.clone();
        let core_at = core.at;
        for part in &def.parts {
            let first = part.from_phase.0 as usize;
            // Practice may start in the middle of a part's phases.
            let is_joined_late = is_opening
                && part
                    .until_phase
                    .is_some_and(|last| (first..=last.0 as usize).contains(&phase));
            if first != phase && !is_joined_late {
                continue;
            }

            self.add_part(part, core_at, false);
            if part.mirror {
                self.add_part(part, core_at, true);
            }
        }
    }

    fn add_part(&mut self, part: &Part, core_at: Vec2, flipped: bool) {
        let def = part.enemy.resolve(&self.pack.enemies);
        let def = def.expect("content is checked").clone();
        let side = if flipped { -1.0 } else { 1.0 };
        let offset = part.offset.0 * vec2(side, 1.0);

        let mut enemy = Enemy::new(def.clone(), core_at + offset, flipped);
        enemy.role = EnemyRole::Part(Mounting {
            offset,
            orbit: part.orbit.0,
            swing: part.swing.0 * vec2(side, 1.0),
            period: part.period.0,
            last_phase: part.until_phase.map(|phase| phase.0 as usize),
            on_top: part.on_top,
        });
        enemy.arm(&def.pattern, &self.pack);
        self.add_enemy(enemy);
    }

    pub(super) fn run_boss(&mut self) {
        if self.boss.is_none() {
            return;
        }

        let core_index = self.core_index();
        let core = &mut self.enemies[core_index];
        let Some(fight) = &mut self.boss else {
            return;
        };

        if fight.is_resting() {
            fight.rest_ticks -= 1;
            if !fight.is_resting() {
                core.fly(fight.current().path.as_ref(), &self.pack);
                core.arm(&fight.current().patterns, &self.pack);
                self.events.push(Event::PhaseStart { phase: fight.phase });
            }
            return;
        }

        fight.ticks_left -= 1;
        core.hp = core.hp.max(fight.least_hp() * self.boss_toughness);
        fight.health = core.hp / core.full_hp;
        if core.hp <= 0.0 || fight.ticks_left == 0 {
            let fight = fight.clone();
            self.end_phase(&fight);
        }
    }

    fn end_phase(&mut self, fight: &BossFight) {
        let core = &self.enemies[self.core_index()];
        let at = core.at;
        let beaten = core.hp <= 0.0;
        let by = core.last_hit_by;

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

        let bullets = self.bullets.len();
        self.cancel_bullets(&Cancel::default(), by);
        if beaten {
            self.score_cancel(at, bullets, by);
            self.scatter_all(&fight.current().drops, at, by);
        }

        if fight.phase + 1 < fight.def.phases.len() {
            self.shed_parts(fight.phase, beaten, by);
            self.prepare_phase(fight.phase + 1, REST_SECONDS);
        } else {
            self.end_fight(fight, beaten, by);
        }
    }

    /// Blows off the parts whose last phase this was. They score only if it was beaten.
    fn shed_parts(&mut self, phase: usize, beaten: bool, by: PlayerId) {
        let is_spent = |enemy: &mut Enemy| {
            enemy
                .mounting()
                .is_some_and(|mounting| mounting.last_phase == Some(phase))
        };
        let shed: Vec<Enemy> = self.enemies.extract_if(.., is_spent).collect();

        for part in &shed {
            if beaten {
                self.score_kill(part, by);
            } else {
                self.leave_wreck(part);
            }
        }
    }

    /// A boss takes its parts with it. If the goal was waiting for it, it takes every other enemy
    /// too.
    fn end_fight(&mut self, fight: &BossFight, beaten: bool, by: PlayerId) {
        self.boss = None;
        if !fight.is_midboss {
            self.goal
                .note_boss_ended(&fight.id, beaten, self.timeline_tick());
        } else if beaten && fight.quick_seconds_left(self.tick).is_some() {
            self.timeline.has_bonus = true;
            self.players[by].tally.quick_kills += 1;
            self.events.push(Event::BonusWave);
        }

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

/// A straight line to `end` that starts and finishes at rest.
fn path_to(end: Vec2, seconds: f32) -> Path {
    let leg = Leg {
        time: Period(seconds),
        to: Some(Point(end)),
        by: None,
        via: None,
        circle: None,
        chase: None,
        ease: Ease::Both,
    };
    Path {
        legs: vec![leg],
        ..Path::default()
    }
}
