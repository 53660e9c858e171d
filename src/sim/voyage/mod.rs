//! A voyage: one ship through boards and stages in turn. It stands above both games, and neither
//! knows of it.

mod journey;
mod map;
mod stop_game;
mod stops;

use std::sync::Arc;

pub use journey::{Journey, JourneyState, Visit};
pub use map::{MapColumn, Stop};

use super::hash::Hasher;
use super::weapons::Loadout;
use super::{Button, Command, Event, LevelView, Outcome, Rng, Setup};
use crate::content::Level;
use crate::content::units::Count;
use crate::content::voyage::{Goods, StopKind, VoyageDef};
use stop_game::StopGame;

/// The most cards on offer after a stop.
const MOST_CARDS: usize = 3;

/// What a stream of random numbers is for. Replays depend on this order.
enum Purpose {
    Map,
    Stop,
    Cards,
}

/// One attempt at a voyage.
#[derive(Clone)]
pub struct Voyage {
    def: Arc<VoyageDef>,
    setup: Arc<Setup>,
    map: Arc<Vec<MapColumn>>,
    journey: Journey,
    /// The board or stage being played, or the last one that was.
    stop_game: StopGame,
    /// What this board's buckets and stars have paid.
    earned: Goods,
    /// A bucket has paid in this turn, so no other will.
    bucket_paid: bool,
    /// The ticks since the voyage began.
    tick: u32,
    /// What happened in the last tick.
    events: Vec<Event>,
}

impl Voyage {
    pub(crate) fn new(def: &Arc<VoyageDef>, setup: &Setup) -> Self {
        let map = map::chart(def, setup.seed);
        Self::at(def, setup, map, Journey::new(setup))
    }

    /// Takes a voyage up at the tick of `journey`, if that belongs to it.
    pub(crate) fn resume(setup: &Setup, journey: &Journey) -> Option<Self> {
        let Level::Voyage(def) = &setup.content.level else {
            return None;
        };

        let map = map::chart(def, setup.seed);
        if !journey.fits(&map, &setup.content.pack) {
            return None;
        }
        Some(Self::at(def, setup, map, journey.clone()))
    }

    fn at(def: &Arc<VoyageDef>, setup: &Setup, map: Vec<MapColumn>, journey: Journey) -> Self {
        let stop_setup = stops::setup(def, setup, &map, &journey);
        Self {
            stop_game: StopGame::new(&stop_setup),
            def: def.clone(),
            setup: Arc::new(setup.clone()),
            map: Arc::new(map),
            earned: Goods::default(),
            bucket_paid: false,
            tick: journey.tick,
            journey,
            events: Vec::new(),
        }
    }

    /// Runs one tick. Once the voyage is over, this does nothing.
    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.outcome() != Outcome::Running {
            return &self.events;
        }

        self.tick += 1;
        match (self.journey.state, command.choice()) {
            (JourneyState::Playing, _) => self.play(command),
            (JourneyState::Picking, Some(card)) => self.pick(card),
            (JourneyState::Routing, Some(lane)) => self.travel(lane),
            (JourneyState::Regrouping, Some(_)) => self.start_game(),
            _ => {}
        }
        &self.events
    }

    fn enter(&mut self, state: JourneyState) {
        self.journey.state = state;
        self.journey.tick = self.tick;
    }

    /// Runs a tick of the stop's board or stage, and counts what that earns.
    fn play(&mut self, command: Command) {
        // A voyage has no Lindslay Mode.
        let command = command.holding(Button::Teleport, false);
        let on_board = self.is_on_board();
        let boards = &self.def.boards;

        for event in self.stop_game.step(command) {
            self.events.push(event.clone());
            match *event {
                Event::PegHit {
                    hits_left: 0,
                    star: true,
                    ..
                } if on_board => self.earned += boards.star,
                Event::Bucket { bucket, at, .. } if !self.bucket_paid => {
                    let goods = boards.buckets[bucket].gives;
                    self.bucket_paid = true;
                    self.earned += goods;
                    self.events.push(Event::Payout { at, goods });
                }
                Event::TurnEnd => self.bucket_paid = false,
                _ => {}
            }
        }

        let outcome = self.level().outcome();
        if outcome != Outcome::Running {
            self.finish_game(outcome == Outcome::Won);
        }
    }

    fn is_on_board(&self) -> bool {
        self.level().board().is_some()
    }

    /// Ends the board or stage. That ends its stop too, unless it was a boss's armour.
    fn finish_game(&mut self, won: bool) {
        let mut goods = self.earnings();
        self.take_handover(won);

        if self.journey.carry.lives == 0 {
            self.events.push(Event::StopEnd {
                won: false,
                goods: Goods::default(),
            });
            self.enter(JourneyState::Lost);
            return;
        }

        let was_armour = self.is_on_board() && self.stop().boss.is_some();
        if was_armour {
            self.finish_armour(won, goods);
            return;
        }

        if won {
            goods += self.stop().reward;
        }
        self.finish_stop(won, goods);
    }

    /// Keeps what the player has left. A board uses up the extra balls, and a life if it was lost.
    fn take_handover(&mut self, won: bool) {
        let handover = self.level().player().hand_over();
        self.journey.carry = handover.carry;
        self.journey.powerups = handover.powerups;

        if self.is_on_board() {
            self.journey.balls = 0;
            if !won {
                self.journey.carry.lives -= 1;
            }
        }
    }

    fn finish_armour(&mut self, won: bool, goods: Goods) {
        self.journey.armour_broken = won;
        if !won {
            self.journey.attempts = self.journey.attempts.saturating_add(1);
        }
        self.journey.receive(goods, &self.setup.content.rules);
        self.enter(JourneyState::Regrouping);
    }

    fn finish_stop(&mut self, won: bool, goods: Goods) {
        let (column, _) = self.journey.place();
        self.journey.route[column].won = won;
        self.journey.receive(goods, &self.setup.content.rules);
        self.events.push(Event::StopEnd { won, goods });

        if column + 1 == self.map.len() {
            self.enter(JourneyState::Won);
            return;
        }

        let cards = self.cards();
        if cards.is_empty() {
            self.enter(JourneyState::Routing);
        } else {
            self.events.push(Event::Offer { powerups: cards });
            self.enter(JourneyState::Picking);
        }
    }

    fn pick(&mut self, card: usize) {
        let Some(powerup) = self.cards().into_iter().nth(card) else {
            return;
        };
        self.journey.powerups.push(powerup.clone());
        self.events.push(Event::Pick { powerup });
        self.enter(JourneyState::Routing);
    }

    fn travel(&mut self, lane: usize) {
        let Some(row) = self.stop().lanes.clone().nth(lane) else {
            return;
        };
        self.journey.advance(row);

        let (column, _) = self.journey.place();
        let kind = self.stop().kind;
        self.events.push(Event::StopStart {
            step: column,
            row,
            kind,
        });

        match kind {
            StopKind::Repair => self.finish_stop(true, self.stop().reward),
            _ => self.start_game(),
        }
    }

    /// Starts the board or stage of the stop that the ship is at.
    fn start_game(&mut self) {
        let stop_setup = stops::setup(&self.def, &self.setup, &self.map, &self.journey);
        self.stop_game = StopGame::new(&stop_setup);
        self.earned = Goods::default();
        self.bucket_paid = false;
        self.enter(JourneyState::Playing);
    }

    /// What the board or stage under way has earned so far, to be handed over as it ends.
    pub fn earnings(&self) -> Goods {
        let trade = &self.def.medals;
        let medals = self.level().player().tally.medals;
        let balls_bought = (medals / trade.per_ball.0).min(trade.most_balls.0);

        let mut goods = Goods {
            balls: Count(balls_bought),
            ..Goods::default()
        };
        goods += self.earned;
        goods
    }

    /// The ids of the powerups on offer after this stop. None is one whose stack is full.
    pub fn cards(&self) -> Vec<String> {
        let (column, row) = self.journey.place();
        let mut rng = Rng::branch(self.setup.seed, &[Purpose::Cards as usize, column, row]);
        let pack = &self.setup.content.pack;
        let loadout = Loadout::of(&self.journey.powerups, pack);

        let mut deck: Vec<&String> = self.def.cards.iter().collect();
        let mut cards = Vec::new();
        while cards.len() < MOST_CARDS {
            let Some(id) = rng.draw(&mut deck) else {
                break;
            };
            if loadout.has_room_for(id, pack) && !cards.contains(id) {
                cards.push(id.clone());
            }
        }
        cards
    }

    /// The stop that the ship is at.
    pub fn stop(&self) -> &Stop {
        let (column, row) = self.journey.place();
        &self.map[column].stops[row]
    }

    pub fn map(&self) -> &[MapColumn] {
        &self.map
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn def(&self) -> &VoyageDef {
        &self.def
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board or stage being played, or the last one that was.
    pub fn level(&self) -> LevelView<'_> {
        self.stop_game.view()
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether it is waiting for a choice.
    pub fn is_choosing(&self) -> bool {
        matches!(
            self.journey.state,
            JourneyState::Picking | JourneyState::Routing | JourneyState::Regrouping
        )
    }

    pub fn outcome(&self) -> Outcome {
        match self.journey.state {
            JourneyState::Won => Outcome::Won,
            JourneyState::Lost => Outcome::Lost,
            _ => Outcome::Running,
        }
    }

    /// Between stops, the last one's board or stage is no part of the state, so that a resumed
    /// voyage needs none.
    pub(super) fn hash(&self, hasher: &mut Hasher) {
        hasher.count(self.tick).count(self.outcome() as u32);
        self.journey.hash(hasher);
        if self.journey.state == JourneyState::Playing {
            self.level().hash(hasher);
        }
    }
}
