//! The shooter: a stage, and the order of things within a tick.

mod beams;
mod boss;
mod bullets;
mod damage;
mod drifting_pegs;
mod enemies;
mod items;
mod path_follower;
mod runner;
mod ship;
mod shots;
mod swarm;
mod timeline;

use std::sync::Arc;

pub use beams::Beam;
pub use boss::BossFight;
pub use bullets::MAX_BULLETS;
pub use drifting_pegs::DriftingPeg;
pub use enemies::Enemy;
pub use items::{Item, ItemKind};
pub(crate) use path_follower::{Bearings, trace};
pub use ship::Ship;
pub use shots::{MAX_SHOTS, Shot};
pub use swarm::{Bullet, BulletGroup, Swarm};

use super::geometry::Walls;
use super::hash::Hasher;
use super::rules::Ledger;
use super::weapons::Loadout;
use super::{Button, Command, Difficulty, Drill, Event, Outcome, Rng, Setup};
use crate::content::Pack;
use crate::content::stage::StageDef;
use crate::math::Vec2;
use timeline::Timeline;

/// Counts for the tally at the end of a stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub enemies: u32,
    pub kills: u32,
    pub best_chain: u32,
    pub medals: u32,
    pub grazes: u32,
    /// Deaths, or in a drill the hits that would have been.
    pub hits_taken: u32,
    pub phases_reached: usize,
}

/// One attempt at a stage.
#[derive(Clone)]
pub struct Stage {
    def: Arc<StageDef>,
    pack: Arc<Pack>,
    difficulty: Difficulty,
    drill: Option<Drill>,
    timeline: Timeline,
    ship: Ship,
    shots: Vec<Shot>,
    enemies: Vec<Enemy>,
    boss: Option<BossFight>,
    bullets: Swarm,
    /// Some bullet may be running a pattern.
    has_programs: bool,
    beams: Vec<Beam>,
    items: Vec<Item>,
    walls: Walls,
    pegs: Vec<DriftingPeg>,
    pegs_added: usize,
    /// What patterns may still do this tick.
    pattern_budget: u32,
    next_enemy_id: u32,
    /// When the stage is won, once that is known.
    finish_tick: Option<u32>,
    tally: Tally,
    ledger: Ledger,
    rng: Rng,
    previous: Command,
    tick: u32,
    outcome: Outcome,
    events: Vec<Event>,
}

impl Stage {
    pub(crate) fn new(def: &Arc<StageDef>, setup: &Setup) -> Self {
        let pack = setup.content.pack.clone();
        let mut ledger = Ledger::new(setup.content.rules.clone(), def.loadout.power.0);
        if let Some(carry) = &setup.carry {
            ledger.resume(carry);
        }
        let loadout = Loadout::of(
            setup.powerups.as_ref().unwrap_or(&def.loadout.powerups),
            &pack,
        );
        let mut walls = Walls::default();
        def.walls.iter().for_each(|wall| walls.add(wall, None));
        let timed = def.boss_cue().is_none() && !setup.drill.is_some_and(Drill::is_endless);
        Self {
            timeline: Timeline::new(def, &pack, setup.drill),
            ship: Ship::new(def.start(), loadout, &ledger, &pack),
            shots: Vec::new(),
            enemies: Vec::new(),
            boss: None,
            bullets: Swarm::default(),
            has_programs: false,
            beams: Vec::new(),
            items: Vec::new(),
            walls,
            pegs: Vec::new(),
            pegs_added: 0,
            pattern_budget: 0,
            next_enemy_id: 0,
            finish_tick: def
                .duration
                .filter(|_| timed)
                .map(|duration| duration.ticks()),
            tally: Tally::default(),
            ledger,
            rng: Rng::new(setup.seed),
            previous: Command::default(),
            tick: 0,
            outcome: Outcome::Running,
            events: Vec::new(),
            difficulty: setup.difficulty,
            drill: setup.drill,
            def: def.clone(),
            pack,
        }
    }

    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.outcome != Outcome::Running {
            return &self.events;
        }
        if !self.awaits_continue() {
            self.play(command);
        } else if command.holds(Button::Continue) {
            self.ledger.use_continue(&mut self.events);
        } else {
            self.outcome = Outcome::Lost;
        }
        self.previous = command;
        self.tick += 1;
        &self.events
    }

    fn play(&mut self, command: Command) {
        self.pattern_budget = runner::STEPS_PER_TICK;
        self.ledger.step(true, &mut self.events);
        self.run_timeline();
        self.walls.step(self.def.size.0);
        self.fly_ship(command);
        self.move_items();
        self.use_bomb_and_hyper(command);
        self.fire_gun(command);
        self.run_boss();
        self.move_enemies();
        self.move_pegs();
        self.move_shots();
        self.reap_enemies();
        let struck = self.move_bullets() | self.burn_beams() | self.rammed();
        let spared =
            matches!(self.drill, Some(Drill::Rehearsal { safe_ticks }) if self.tick < safe_ticks);
        self.suffer(struck && !spared);

        if self.ledger.lives() == 0 {
            if self.ledger.continues_left() == 0 {
                self.outcome = Outcome::Lost;
            }
        } else if self
            .finish_tick
            .is_some_and(|finish| self.tick + 1 >= finish)
        {
            self.outcome = Outcome::Won;
        }
    }

    /// The last life is gone, and the next command decides whether to continue.
    pub fn awaits_continue(&self) -> bool {
        self.outcome == Outcome::Running && self.ledger.lives() == 0
    }

    /// How long a stage that is won by lasting has left.
    pub fn ticks_left(&self) -> Option<u32> {
        self.finish_tick
            .filter(|_| self.def.boss_cue().is_none())
            .map(|finish| finish.saturating_sub(self.tick))
    }

    /// How far a point is outside the field; 0 within it.
    fn outside(&self, at: Vec2) -> f32 {
        (at - at.clamp(Vec2::ZERO, self.def.size.0))
            .abs()
            .max_element()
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

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher
            .point(self.ship.at)
            .count(self.rng.state())
            .count(self.ship.loadout.ids().len() as u64);
        for enemy in &self.enemies {
            hasher.point(enemy.at).number(enemy.hp);
        }
        let places = self
            .shots
            .iter()
            .map(|shot| shot.at)
            .chain(self.bullets.iter().map(|bullet| bullet.at));
        for at in places.chain(self.items.iter().map(|item| item.at)) {
            hasher.point(at);
        }
    }
}
