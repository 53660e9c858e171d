//! The peg game: a board, its turns, and the order of things within a tick.

mod ball;
mod contact;
mod features;
mod hits;
mod launcher;
mod missiles;
mod physics;
mod rescue;
mod solids;

use std::sync::Arc;

pub use ball::Ball;
pub use hits::Wave;
pub use launcher::Guide;
pub use missiles::Missile;
pub use solids::{Peg, Role, Solid};

use super::hash::Hasher;
use super::rules::Ledger;
use super::{Button, Command, Event, Outcome, Rng, Setup};
use crate::content::board::BoardDef;
use physics::Physics;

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
    waves: Vec<Wave>,
    balls: Vec<Ball>,
    balls_left: u32,
    missiles: Vec<Missile>,
    pickups_taken: Vec<bool>,
    checkpoints_passed: usize,
    /// The launcher's angle in degrees.
    aim: f32,
    /// `fire` went down while the launcher was free, so that letting go will launch.
    armed: bool,
    /// The ticks since the launch, while a turn lasts.
    turn_ticks: Option<u32>,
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
        let (solids, pegs) = solids::build(def);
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
            waves: Vec::new(),
            balls: Vec::new(),
            balls_left: def.balls.0,
            missiles: Vec::new(),
            pickups_taken: vec![false; def.pickups.len()],
            checkpoints_passed: 0,
            aim: 0.0,
            armed: false,
            turn_ticks: None,
            assisted: false,
            ledger,
            rng: Rng::new(setup.seed),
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
        self.ledger.step(&mut self.events);
        self.work_launcher(command);
        if command.presses(Button::Teleport, self.previous) {
            self.teleport(command.cursor());
        }
        if command.presses(self.ledger.rules().items.bombs.button.into(), self.previous) {
            self.fire_lasers();
        }
        self.pull_toward_wells();
        for touch in self.physics.step(&mut self.balls, &self.solids, self.tick) {
            self.touch(touch);
        }
        self.pass_through_features();
        self.fly_missiles();
        self.spread_waves();
        self.free_stuck_balls();
        self.settle_balls();
        self.end_turn();
        self.remove_lit_pegs();
        self.judge();
        self.previous = command;
        self.tick += 1;
        &self.events
    }

    fn end_turn(&mut self) {
        let Some(ticks) = &mut self.turn_ticks else { return };
        *ticks += 1;
        if self.balls.is_empty() && self.waves.is_empty() {
            self.turn_ticks = None;
            self.ledger.end_turn(&mut self.events);
            self.start_ripple();
            self.events.push(Event::TurnEnd);
        }
    }

    /// The game ends once the last turn's ripple has run.
    fn judge(&mut self) {
        if self.turn_ticks.is_none() && !self.is_rippling() {
            if self.pegs_left == 0 {
                self.outcome = Outcome::Won;
            } else if self.balls_left == 0 {
                self.outcome = Outcome::Lost;
            }
        }
    }

    /// Whether any peg is lit and yet to go.
    pub fn has_lit_pegs(&self) -> bool {
        !self.lit.is_empty()
    }

    /// The turn is over, and its lit pegs are still going.
    pub fn is_rippling(&self) -> bool {
        self.turn_ticks.is_none() && self.def.vanish.at_turn_end && !self.lit.is_empty()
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
        self.solids.iter().enumerate().map(|(index, solid)| (index, solid, self.physics.is_standing(index)))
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
        hasher.count(self.balls_left).count(self.rng.state()).count(self.checkpoints_passed as u64);
        hasher.number(self.aim).count(self.assisted);
        for peg in &self.pegs {
            hasher.count(peg.hits_left);
        }
        for ball in &self.balls {
            hasher.point(ball.at).point(ball.velocity);
        }
        for missile in &self.missiles {
            hasher.point(missile.at);
        }
    }
}
