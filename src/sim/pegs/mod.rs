//! The peg game: a board, its turns, and the order of things within a tick.

mod armoury;
mod ball;
mod catcher;
mod contact;
mod features;
mod guide;
mod hits;
mod laser;
mod launcher;
mod missiles;
mod pairs;
mod physics;
mod powers;
mod rescue;
mod solids;
mod stars;
mod tricks;
mod turn;

use std::sync::Arc;

pub use armoury::Armoury;
pub use ball::{Ball, MAX_BALLS};
pub use guide::Guide;
pub use hits::Shockwave;
pub use missiles::Missile;
pub use powers::Powers;
pub use solids::{Peg, Role, Solid};
pub use stars::Awards;

use super::hash::Hasher;
use super::rules::Ledger;
use super::{Button, Command, Event, Outcome, Rng, Setup};
use crate::content::board::{BoardDef, Prizes};
use physics::Physics;
use turn::Turn;

/// One attempt at a board.
#[derive(Clone)]
pub struct Board {
    def: Arc<BoardDef>,
    /// The pegs come first, so that a peg's number is its place here too.
    solids: Arc<Vec<Solid>>,
    physics: Physics,
    pegs: Vec<Peg>,
    /// Pegs that are lit and still standing, oldest first.
    lit: Vec<usize>,
    pegs_left: u32,
    stars_left: u32,
    shockwaves: Vec<Shockwave>,
    prizes: Arc<Prizes>,
    armoury: Armoury,
    balls: Vec<Ball>,
    next_ball_id: u32,
    catches: u32,
    balls_left: u32,
    missiles: Vec<Missile>,
    pickups_taken: Vec<bool>,
    checkpoints_passed: usize,
    /// The launcher's angle in degrees.
    aim: f32,
    /// `fire` went down while the launcher was free, so that letting go will launch.
    armed: bool,
    turn: Option<Turn>,
    /// The score that the attempt started with.
    carried_score: u64,
    assisted: bool,
    ledger: Ledger,
    rng: Rng,
    previous: Command,
    tick: u32,
    outcome: Outcome,
    events: Vec<Event>,
}

impl Board {
    pub(crate) fn new(def: &Arc<BoardDef>, setup: &Setup) -> Self {
        let ((solids, mut pegs), mut rng) = (solids::build(def), Rng::new(setup.seed));
        stars::deal(def, &solids, &mut pegs, &mut rng);
        let prizes = def
            .prizes
            .as_ref()
            .and_then(|prizes| prizes.resolve(&setup.content.pack.prize_tables));
        let mut ledger = Ledger::new(setup.content.rules.clone(), 0.0);
        if let Some(carry) = &setup.carry {
            ledger.resume(carry);
        }
        Self {
            physics: Physics::new(def, &solids),
            solids: Arc::new(solids),
            pegs_left: pegs.len() as u32,
            pegs,
            lit: Vec::new(),
            shockwaves: Vec::new(),
            stars_left: def.stars.0,
            prizes: prizes.cloned().unwrap_or_default(),
            armoury: Armoury::new(def, setup),
            balls: Vec::new(),
            next_ball_id: 0,
            catches: 0,
            balls_left: def.balls.0,
            missiles: Vec::new(),
            pickups_taken: vec![false; def.pickups.len()],
            checkpoints_passed: 0,
            aim: 0.0,
            armed: false,
            turn: None,
            carried_score: ledger.score(),
            assisted: false,
            ledger,
            rng,
            previous: Command::default(),
            tick: 0,
            outcome: Outcome::Running,
            events: Vec::new(),
            def: def.clone(),
        }
    }

    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.outcome != Outcome::Running {
            return &self.events;
        }
        self.ledger.step(self.turn.is_some(), &mut self.events);
        let hyper = command.presses(self.ledger.rules().gauge.button.into(), self.previous);
        self.ledger.try_hyper(hyper, &mut self.events);
        self.work_launcher(command);
        if command.presses(Button::Teleport, self.previous) {
            self.teleport(command.cursor());
        }
        if command.presses(self.ledger.rules().items.bombs.button.into(), self.previous) {
            self.fire_lasers();
        }
        self.pull_toward_wells();
        self.steer_balls();
        for touch in self
            .physics
            .step(&mut self.balls, &self.solids, &self.pegs, self.tick)
        {
            self.touch(touch);
        }
        self.pass_through_pegs();
        self.pass_through_features();
        self.catch_ball();
        self.fly_missiles();
        self.spread_shockwaves();
        self.free_stuck_balls();
        self.settle_balls();
        self.run_turn();
        self.remove_lit_pegs();
        self.judge();
        self.previous = command;
        self.tick += 1;
        &self.events
    }

    /// Whether any peg is lit and yet to go.
    pub fn has_lit_pegs(&self) -> bool {
        !self.lit.is_empty()
    }

    pub fn armoury(&self) -> &Armoury {
        &self.armoury
    }

    pub fn def(&self) -> &Arc<BoardDef> {
        &self.def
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

    /// Every solid, with its number and whether it is still there.
    pub fn solids(&self) -> impl Iterator<Item = (usize, &Solid, bool)> {
        self.solids
            .iter()
            .enumerate()
            .map(|(index, solid)| (index, solid, self.physics.is_standing(index)))
    }

    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The pegs that still need a hit.
    pub fn pegs_left(&self) -> u32 {
        self.pegs_left
    }

    /// The balls in play.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// The balls not yet launched.
    pub fn balls_left(&self) -> u32 {
        self.balls_left
    }

    /// Whether Lindslay Mode was used, so that the attempt sets no record.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher
            .count(self.balls_left)
            .count(self.rng.state())
            .count(self.checkpoints_passed as u64);
        hasher.number(self.aim).count(self.assisted);
        for peg in &self.pegs {
            hasher.count(peg.hits_left).count(peg.star);
        }
        for ball in &self.balls {
            hasher.point(ball.at).point(ball.velocity);
        }
        for missile in &self.missiles {
            hasher.point(missile.at);
        }
    }
}
