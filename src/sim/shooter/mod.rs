//! The shooter: a stage, and the order of things within a tick.

mod ailments;
mod allies;
mod beams;
mod boss;
mod bullets;
mod cancel;
mod damage;
mod drifting_pegs;
mod enemies;
mod escorts;
mod focus_beam;
mod grade;
mod influence;
mod items;
mod options;
mod path_follower;
mod patterns;
mod remnants;
mod runner;
mod scroll;
mod ship;
mod shot_flight;
mod shot_hit;
mod shots;
mod steering;
mod swarm;
mod timeline;
mod wrecks;

use std::collections::VecDeque;
use std::sync::Arc;

pub use beams::Beam;
pub use boss::BossFight;
pub use bullets::MAX_BULLETS;
pub use drifting_pegs::DriftingPeg;
pub use enemies::Enemy;
pub use grade::Grade;
pub use items::{Item, ItemKind};
pub(crate) use path_follower::{Bearings, trace};
pub use scroll::{PlacedLandmark, Scroll, Stretch};
pub use shots::{MAX_SHOTS, Shot};
pub use swarm::{Bullet, BulletGroup, Swarm};
pub use wrecks::Wreck;

use super::geometry::Walls;
use super::goal::Standing;
use super::hash::Hasher;
use super::player::Outfit;
use super::weapons::{EffectBudget, Remnant};
use super::{Button, Command, Drill, Event, Goal, Outcome, Player, PlayerId, Players, Rng, Setup};
use crate::content::bends::Bends;
use crate::content::rules::Rules;
use crate::content::stage::StageDef;
use crate::content::{Named, Pack};
use crate::math::{Vec2, ticks};
use timeline::Timeline;

/// One attempt at a stage.
#[derive(Clone)]
pub struct Stage {
    def: Arc<StageDef>,
    pack: Arc<Pack>,
    rules: Arc<Rules>,
    /// What patterns read as `rank`.
    rank: f32,
    /// Multiplies the hit points of each phase of a boss.
    boss_toughness: f32,
    drill: Option<Drill>,

    players: Players,
    goal: Goal,

    timeline: Timeline,
    scroll: Arc<Scroll>,
    /// How many sections have begun, with any that a drill has skipped.
    sections_reached: usize,
    shots: Vec<Shot>,
    remnants: Vec<Remnant>,
    enemies: Vec<Enemy>,
    /// How many enemies have appeared, and so the id of the next.
    enemies_added: u32,
    boss: Option<BossFight>,
    /// How many of the boss's phases have begun.
    phases_reached: usize,
    bullets: Swarm,
    /// Some bullet may be running a pattern.
    has_programs: bool,
    /// How many steps and bullets patterns may still spend this tick.
    pattern_budget: u32,
    effect_budget: EffectBudget,
    beams: Vec<Beam>,
    items: Vec<Item>,
    walls: Walls,
    pegs: Vec<DriftingPeg>,
    /// How many pegs have appeared, and so the number of the next.
    pegs_added: usize,
    /// The latest last.
    wrecks: VecDeque<Wreck>,

    rng: Rng,
    tick: u32,
    /// What happened in the last tick.
    events: Vec<Event>,
}

impl Stage {
    pub(crate) fn new(def: &Arc<StageDef>, setup: &Setup) -> Self {
        let pack = &setup.content.pack;
        let first_tick = timeline::first_tick(def, setup.drill);
        let sections = def.sections();
        let skipped = sections
            .iter()
            .filter(|(seconds, _)| ticks(*seconds) < first_tick);

        let powerups = powerups_offered(def, setup, first_tick);
        let outfit = Outfit {
            at: def.start(),
            power: def.loadout.power.0,
            powerups: &powerups,
            ..Outfit::default()
        };

        let mut walls = Walls::default();
        for wall in &def.walls {
            walls.add(wall, None);
        }

        Self {
            def: def.clone(),
            pack: pack.clone(),
            rules: setup.content.rules.clone(),
            rank: setup.difficulty.rank(),
            boss_toughness: 1.0,
            drill: setup.drill,
            players: Players::solo(setup, outfit),
            goal: Goal::for_stage(def, setup.drill),
            timeline: Timeline::new(def, pack, setup.drill),
            scroll: Arc::new(Scroll::new(def)),
            sections_reached: skipped.count(),
            shots: Vec::new(),
            remnants: Vec::new(),
            enemies: Vec::new(),
            enemies_added: 0,
            boss: None,
            phases_reached: 0,
            bullets: Swarm::default(),
            has_programs: false,
            pattern_budget: 0,
            effect_budget: EffectBudget::FULL,
            beams: Vec::new(),
            items: Vec::new(),
            walls,
            pegs: Vec::new(),
            pegs_added: 0,
            wrecks: VecDeque::new(),
            rng: Rng::new(setup.seed),
            tick: 0,
            events: Vec::new(),
        }
    }

    /// Takes on what a voyage changes, besides the level itself. Call it before the first tick.
    pub(crate) fn bend(&mut self, bends: &Bends) {
        self.rank = (self.rank + bends.rank.0).min(1.0);
        self.boss_toughness = bends.boss_toughness.0;
        self.player_mut().fit(&bends.effects);
        self.raise_cover(bends.cover.0);
    }

    pub(crate) fn player_mut(&mut self) -> &mut Player {
        &mut self.players[PlayerId::FIRST]
    }

    /// Runs one tick, with the command of the first player.
    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.goal.outcome() != Outcome::Running {
            return &self.events;
        }

        self.players[PlayerId::FIRST].give_command(command);
        let standing = if self.awaits_continue() {
            self.answer_continue()
        } else {
            self.play();
            self.standing()
        };

        self.tick += 1;
        self.hold_timeline_back();
        if self.has_lives() {
            self.goal.watch(&self.players[PlayerId::FIRST], self.tick);
        }
        self.goal.judge(self.timeline_tick(), standing);
        &self.events
    }

    /// Everything that happens in a tick, in order.
    fn play(&mut self) {
        self.pattern_budget = patterns::STEPS_PER_TICK;
        self.effect_budget = EffectBudget::FULL;

        for player in self.players.iter_mut() {
            player.ledger.step(true, &mut self.events);
            player.age_surges(1);
        }
        self.run_timeline();
        self.walls.step(self.def.size.0);

        self.for_each_player(Self::fly_ship);
        self.for_each_player(Self::move_options);
        self.move_items();
        self.for_each_player(Self::use_bomb);
        self.for_each_player(Self::burn_aura);
        self.for_each_player(Self::use_hyper);
        self.for_each_player(Self::fire_gun);

        self.run_boss();
        self.move_enemies();
        self.post_guards();
        self.move_pegs();
        self.move_shots();
        self.for_each_player(Self::lay_mine);
        self.run_remnants();
        self.run_ailments();
        self.reap_enemies();

        self.for_each_player(Self::turn_moons);
        self.move_bullets();
        self.burn_beams();
        self.for_each_player(Self::ram_enemies);
        self.for_each_player(Self::recharge_shield);
        self.for_each_player(Self::suffer_hit);
    }

    fn for_each_player(&mut self, act: fn(&mut Self, PlayerId)) {
        for id in self.players.ids() {
            act(self, id);
        }
    }

    /// The last life is gone, and the next command decides whether to continue.
    pub fn awaits_continue(&self) -> bool {
        self.goal.outcome() == Outcome::Running && !self.has_lives()
    }

    fn has_lives(&self) -> bool {
        self.players.iter().any(|player| player.ledger.lives() > 0)
    }

    fn answer_continue(&mut self) -> Standing {
        let mut standing = Standing::OutOfLives;
        for player in self.players.iter_mut() {
            if player.command().holds(Button::Continue) {
                player.ledger.use_continue(&mut self.events);
                standing = Standing::Unsettled;
            }
        }
        standing
    }

    fn standing(&self) -> Standing {
        let can_continue = |player: &Player| player.ledger.continues_left() > 0;
        if self.has_lives() && self.has_run_out() {
            Standing::OutOfTimeline
        } else if self.has_lives() {
            Standing::AbleToPlay
        } else if self.players.iter().any(can_continue) {
            Standing::Unsettled
        } else {
            Standing::OutOfLives
        }
    }

    /// Nothing is left to shoot, collect or graze, and nothing more will come.
    fn has_run_out(&self) -> bool {
        self.timeline.is_spent()
            && self.enemies.iter().all(|enemy| enemy.def.ally)
            && self.items.is_empty()
            && self.pegs.is_empty()
            && self.bullets.iter().next().is_none()
    }

    /// The ship that an enemy or a bullet at `from` aims at and chases. Nothing else chooses one.
    pub fn target_from(&self, from: Vec2) -> Vec2 {
        self.players.nearest(from).ship.at
    }

    /// How far a point is outside the field; 0 within it.
    fn outside(&self, at: Vec2) -> f32 {
        let nearest_inside = at.clamp(Vec2::ZERO, self.def.size.0);
        (at - nearest_inside).abs().max_element()
    }

    pub fn def(&self) -> &Arc<StageDef> {
        &self.def
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn drill(&self) -> Option<Drill> {
        self.drill
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The player who takes the next command.
    pub fn player(&self) -> &Player {
        &self.players[PlayerId::FIRST]
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many enemies have appeared so far.
    pub fn enemies_added(&self) -> u32 {
        self.enemies_added
    }

    /// How many of the boss's phases have begun.
    pub fn phases_reached(&self) -> usize {
        self.phases_reached
    }

    pub fn sections_reached(&self) -> usize {
        self.sections_reached
    }

    pub fn scroll(&self) -> &Arc<Scroll> {
        &self.scroll
    }

    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// Released replays hold these hashes, so nothing may be added, dropped or reordered.
    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        for player in self.players.iter() {
            hasher
                .point(player.ship.at)
                .count(self.rng.state())
                .count(player.loadout().ids().len() as u64);
        }
        for enemy in &self.enemies {
            hasher.point(enemy.at).number(enemy.hp);
        }
        for shot in &self.shots {
            hasher.point(shot.at);
        }
        for bullet in self.bullets.iter() {
            hasher.point(bullet.at);
        }
        for item in &self.items {
            hasher.point(item.at);
        }
    }
}

/// A ship that joins the timeline part-way also holds the powerups that it would have passed.
pub(crate) fn powerups_offered(def: &StageDef, setup: &Setup, first_tick: u32) -> Vec<String> {
    let mut powerups = def.loadout.powerups.clone();
    // Released replays of boss practice start with the loadout alone.
    if matches!(setup.drill, Some(Drill::Practice { .. })) {
        return powerups;
    }

    for cue in def
        .timeline
        .iter()
        .filter(|cue| cue.time.ticks() < first_tick)
    {
        let rewards = cue.reward.iter().map(|drop| match drop {
            Named::Id(item) => item,
            Named::Inline(drop) => &drop.item,
        });
        powerups.extend(cue.item.iter().chain(rewards).cloned());
    }

    powerups.retain(|id| setup.content.pack.powerups.contains_key(id));
    powerups
}
