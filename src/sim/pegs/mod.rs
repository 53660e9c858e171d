//! The peg game: a board, its turns, and the order of things within a tick.

mod ball;
mod ball_flight;
mod ball_hit;
mod buckets;
mod catcher;
mod contact;
mod duel;
mod enclosure;
mod features;
mod guide;
mod hits;
mod laser;
mod launcher;
mod missiles;
mod pairs;
mod physics;
mod powers;
mod remnants;
mod rescue;
mod returning;
mod shockwaves;
mod solids;
mod stars;
mod strike;
mod teleport;
mod tricks;
mod turn;

use std::sync::Arc;

pub use ball::{Ball, MAX_BALLS};
pub use features::Features;
pub use guide::{Guide, GuideTracer};
pub use missiles::Missile;
pub use powers::Powers;
pub use shockwaves::Shockwave;
pub use solids::{Peg, Role, Solid};
pub use stars::Awards;
pub use turn::FreeBallMeter;

use super::hash::Hasher;
use super::player::Outfit;
use super::weapons::{EffectBudget, Remnant};
use super::{
    Button, Command, Drill, Event, Goal, Outcome, Player, PlayerId, Players, Quota, Rng, Setup,
};
use crate::content::Pack;
use crate::content::board::{BoardDef, Prizes};
use physics::Physics;
use turn::Turn;

/// rapier works in metres, and everything else in field units.
const UNITS_PER_METRE: f32 = 100.0;

/// One attempt at a board.
#[derive(Clone)]
pub struct Board {
    def: Arc<BoardDef>,
    pack: Arc<Pack>,
    prizes: Arc<Prizes>,

    players: Players,
    /// The player whose turn it is.
    at_launcher: PlayerId,
    goal: Goal,

    /// The pegs come first, so that a peg's number is its index here too.
    solids: Arc<Vec<Solid>>,
    /// The numbers of the ramps that move.
    moving_ramps: Arc<[usize]>,
    physics: Physics,
    pegs: Vec<Peg>,
    /// Pegs that are lit and still standing, oldest first.
    lit: Vec<usize>,
    /// The pegs that still need a hit, but for those that are forbidden or grow back.
    pegs_left: u32,
    features: Features,
    shockwaves: Vec<Shockwave>,
    missiles: Vec<Missile>,
    remnants: Vec<Remnant>,
    /// The peg that was marked last.
    marked: Option<usize>,
    /// How many balls the catcher has given back.
    catches: u32,

    /// `fire` went down while the launcher was free, so that letting go will launch.
    armed: bool,
    turn: Option<Turn>,
    balls: Vec<Ball>,
    next_ball_id: u32,
    effect_budget: EffectBudget,

    rng: Rng,
    tick: u32,
    events: Vec<Event>,
}

impl Board {
    pub(crate) fn new(def: &Arc<BoardDef>, setup: &Setup) -> Self {
        let mut rng = Rng::new(setup.seed);
        let (solids, mut pegs) = solids::build(def);
        stars::deal(def, &solids, &mut pegs, &mut rng);

        let pack = &setup.content.pack;
        let prizes = def.prizes.as_ref();
        let prizes = prizes.and_then(|prizes| prizes.resolve(&pack.prize_tables));
        let to_clear = def.pegs.iter().filter(|entry| entry.is_to_clear());
        let pegs_left = to_clear.map(|entry| entry.count() as u32).sum();

        let mut board = Self {
            def: def.clone(),
            pack: pack.clone(),
            prizes: prizes.cloned().unwrap_or_default(),
            players: seat_players(def, setup),
            at_launcher: PlayerId::FIRST,
            goal: Goal::for_board(def, pegs_left, setup.drill),
            physics: Physics::new(def, &solids),
            moving_ramps: enclosure::moving_ramps(&solids),
            solids: Arc::new(solids),
            pegs_left,
            pegs,
            lit: Vec::new(),
            features: Features::new(def),
            shockwaves: Vec::new(),
            missiles: Vec::new(),
            remnants: Vec::new(),
            marked: None,
            catches: 0,
            armed: false,
            turn: None,
            balls: Vec::new(),
            next_ball_id: 0,
            effect_budget: EffectBudget::FULL,
            rng,
            tick: 0,
            events: Vec::new(),
        };
        board.change_pegs();
        board
    }

    /// Runs one tick, with the command of the player whose turn it is.
    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.goal.outcome() != Outcome::Running {
            return &self.events;
        }

        self.effect_budget = EffectBudget::FULL;
        if self.tick == 0 && self.is_duel() {
            self.announce_turn();
        }
        // Whoever is next must know what is held already, or would take it for a press.
        for player in self.players.iter_mut() {
            player.give_command(command);
        }
        self.obey_player();

        self.apply_forces();
        self.steer_balls();
        self.move_balls();
        self.keep_walls_closed();
        self.pass_through_pegs();
        self.pass_through_features();
        self.catch_ball();

        self.fly_missiles();
        self.spread_shockwaves();
        self.run_remnants();
        self.free_stuck_balls();
        self.settle_balls();
        self.run_turn();
        self.remove_lit_pegs();

        self.tick += 1;
        if self.is_duel() {
            self.judge_duel();
        } else {
            self.judge();
        }
        &self.events
    }

    fn judge(&mut self) {
        self.goal.watch(&self.players[self.at_launcher], self.tick);
        self.goal.judge(self.tick, self.standing());
        if self.goal.outcome() == Outcome::Won {
            self.pay_for_balls(self.player().balls_left);
        }
    }

    fn obey_player(&mut self) {
        let is_shooting = self.is_shooting();
        let player = &mut self.players[self.at_launcher];
        let rules = player.ledger.rules();
        let wants_hyper = player.presses(rules.gauge.button);
        let wants_laser = player.presses(rules.items.bombs.button);
        let wants_teleport = player.presses(Button::Teleport);

        player.ledger.step(is_shooting, &mut self.events);
        player.ledger.try_hyper(wants_hyper, &mut self.events);
        self.work_launcher();
        if wants_teleport {
            self.teleport(self.player().command().cursor());
        }
        if wants_laser {
            self.fire_lasers();
        }
    }

    fn move_balls(&mut self) {
        let touches = self
            .physics
            .step(&mut self.balls, &self.solids, &self.pegs, self.tick);
        for touch in touches {
            self.touch(touch);
        }
    }

    /// Gives a player points that no chain multiplies, and returns what they came to.
    fn award(&mut self, player: PlayerId, points: u64) -> u64 {
        self.players[player].ledger.award(points, &mut self.events)
    }

    pub fn def(&self) -> &Arc<BoardDef> {
        &self.def
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The player whose turn it is.
    pub fn player(&self) -> &Player {
        &self.players[self.at_launcher]
    }

    pub(crate) fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.at_launcher]
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The pegs that must be lit to win.
    pub fn quota(&self) -> Quota {
        self.goal.quota().expect("a board is won by lighting pegs")
    }

    /// Every solid by its number, whether or not it is still there.
    pub fn solids(&self) -> &[Solid] {
        &self.solids
    }

    /// The solids that are still there, each with its number.
    pub fn standing_solids(&self) -> impl Iterator<Item = (usize, &Solid)> {
        let numbered = self.solids.iter().enumerate();
        numbered.filter(|(index, _)| self.physics.is_standing(*index))
    }

    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The pegs that still need a hit.
    pub fn pegs_left(&self) -> u32 {
        self.pegs_left
    }

    /// Whether any peg is lit and yet to go.
    pub fn has_lit_pegs(&self) -> bool {
        !self.lit.is_empty()
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

    /// The balls in play.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// Released replays hold these hashes, so nothing may be added, dropped or reordered.
    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        let player = self.player();
        hasher
            .count(player.balls_left)
            .count(self.rng.state())
            .count(self.features.checkpoints_passed as u64)
            .number(player.ship.aim)
            .count(player.tally.assisted);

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

fn seat_players(def: &BoardDef, setup: &Setup) -> Players {
    let mut outfit = Outfit {
        at: def.launcher(),
        balls: def.balls.0,
        powerups: &def.loadout,
        fixed_weapon: Some(launcher::weapon(def)),
        ..Outfit::default()
    };
    if setup.drill != Some(Drill::Duel) {
        return Players::solo(setup, outfit);
    }

    outfit.balls = duel::shots_each(def);
    Players::pair(setup, outfit)
}
