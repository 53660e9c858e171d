//! A voyage: one ship through boards and stages in turn. It stands above both games, and neither knows of it.

mod journey;
mod map;
mod stop_game;
mod stops;

use std::sync::Arc;

pub use journey::{Journey, JourneyState, Visit};
pub use map::{MapColumn, Stop};

use super::hash::Hasher;
use super::rules::Ledger;
use super::weapons::Loadout;
use super::{Button, Command, Event, LevelView, Outcome, Rng, Setup};
use crate::content::Level;
use crate::content::units::Count;
use crate::content::voyage::{Goods, StopKind, VoyageDef};
use stop_game::StopGame;

const CARDS: usize = 3;

/// What a stream of random numbers is for. Replays depend on this order.
enum Purpose {
    Map,
    Stop,
    Cards,
}

/// One run.
#[derive(Clone)]
pub struct Voyage {
    def: Arc<VoyageDef>,
    setup: Arc<Setup>,
    map: Arc<Vec<MapColumn>>,
    journey: Journey,
    /// The board or stage being played, or the last one that was.
    stop_game: StopGame,
    /// What this board's buckets and stars have paid, and whether a bucket has yet this shot.
    earned: Goods,
    bucket_paid: bool,
    tick: u32,
    events: Vec<Event>,
}

impl Voyage {
    pub(crate) fn new(def: &Arc<VoyageDef>, setup: &Setup) -> Self {
        let fresh = || Ledger::new(setup.content.rules.clone(), 0.0).carry();
        let journey = Journey {
            state: JourneyState::Playing,
            tick: 0,
            route: vec![Visit { row: 0, won: false }],
            carry: setup.carry.clone().unwrap_or_else(fresh),
            powerups: Loadout::of(
                setup.powerups.as_deref().unwrap_or_default(),
                &setup.content.pack,
            )
            .ids()
            .into(),
            balls: 0,
            haul: Goods::default(),
            armour_broken: false,
            attempts: 0,
        };
        Self::at(def, setup, map::chart(def, setup.seed), journey)
    }

    /// Takes a run up at the tick of `journey`, if that belongs to it.
    pub(crate) fn resume(setup: &Setup, journey: &Journey) -> Option<Self> {
        let Level::Voyage(def) = &setup.content.level else {
            return None;
        };
        let map = map::chart(def, setup.seed);
        journey
            .fits(&map, &setup.content.pack)
            .then(|| Self::at(def, setup, map, journey.clone()))
    }

    fn at(def: &Arc<VoyageDef>, setup: &Setup, map: Vec<MapColumn>, journey: Journey) -> Self {
        Self {
            stop_game: StopGame::new(&stops::setup(def, setup, &map, &journey)),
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

    pub fn step(&mut self, command: Command) -> &[Event] {
        self.events.clear();
        if self.outcome() != Outcome::Running {
            return &self.events;
        }
        self.tick += 1;
        match (self.journey.state, command.choice()) {
            (JourneyState::Playing, _) => self.play(command.holding(Button::Teleport, false)),
            (JourneyState::Picking, Some(card)) => self.pick(card),
            (JourneyState::Routing, Some(lane)) => self.travel(lane),
            (JourneyState::Regrouping, Some(_)) => self.launch(),
            _ => {}
        }
        &self.events
    }

    fn enter(&mut self, state: JourneyState) {
        (self.journey.state, self.journey.tick) = (state, self.tick);
    }

    fn play(&mut self, command: Command) {
        let (on_board, boards) = (self.level().board().is_some(), &self.def.boards);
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
        if self.level().outcome() != Outcome::Running {
            self.finish_game(self.level().outcome() == Outcome::Won);
        }
    }

    fn finish_game(&mut self, won: bool) {
        let (mut goods, is_armour) = (
            self.earnings(),
            self.level().board().is_some() && self.stop().boss.is_some(),
        );
        let handover = self.level().player().hand_over();
        let on_board = self.level().board().is_some();

        let journey = &mut self.journey;
        journey.carry = handover.carry;
        journey.powerups = handover.powerups;
        if on_board {
            journey.balls = 0;
            if !won {
                journey.carry.lives -= 1;
            }
        }
        if journey.carry.lives == 0 {
            self.events.push(Event::StopEnd {
                won: false,
                goods: Goods::default(),
            });
            return self.enter(JourneyState::Lost);
        }
        if is_armour {
            (journey.armour_broken, journey.attempts) =
                (won, journey.attempts.saturating_add((!won).into()));
            journey.receive(goods, &self.setup.content.rules);
            return self.enter(JourneyState::Regrouping);
        }
        if won {
            goods += self.stop().reward;
        }
        self.finish_stop(won, goods);
    }

    fn finish_stop(&mut self, won: bool, goods: Goods) {
        let (step, _) = self.journey.place();
        self.journey.route[step].won = won;
        self.journey.receive(goods, &self.setup.content.rules);
        self.events.push(Event::StopEnd { won, goods });
        match self.cards() {
            _ if step + 1 == self.map.len() => self.enter(JourneyState::Won),
            cards if cards.is_empty() => self.enter(JourneyState::Routing),
            cards => {
                self.events.push(Event::Offer { powerups: cards });
                self.enter(JourneyState::Picking);
            }
        }
    }

    fn pick(&mut self, card: usize) {
        if let Some(powerup) = self.cards().into_iter().nth(card) {
            self.journey.powerups.push(powerup.clone());
            self.events.push(Event::Pick { powerup });
            self.enter(JourneyState::Routing);
        }
    }

    fn travel(&mut self, lane: usize) {
        let Some(row) = self.stop().lanes.clone().nth(lane) else {
            return;
        };
        self.journey.route.push(Visit { row, won: false });
        (self.journey.armour_broken, self.journey.attempts) = (false, 0);
        self.events.push(Event::StopStart {
            step: self.journey.place().0,
            row,
            kind: self.stop().kind,
        });
        match self.stop().kind {
            StopKind::Repair => self.finish_stop(true, self.stop().reward),
            _ => self.launch(),
        }
    }

    fn launch(&mut self) {
        self.stop_game = StopGame::new(&stops::setup(
            &self.def,
            &self.setup,
            &self.map,
            &self.journey,
        ));
        (self.earned, self.bucket_paid) = (Goods::default(), false);
        self.enter(JourneyState::Playing);
    }

    /// What the board or stage under way has earned so far, to be handed over as it ends.
    pub fn earnings(&self) -> Goods {
        let (trade, medals) = (&self.def.medals, self.level().player().tally.medals);
        let mut goods = Goods {
            balls: Count((medals / trade.per_ball.0).min(trade.most_balls.0)),
            ..Goods::default()
        };
        goods += self.earned;
        goods
    }

    /// The ids of the powerups on offer after this stop. None is one whose stack is full.
    pub fn cards(&self) -> Vec<String> {
        let ((step, row), pack) = (self.journey.place(), &self.setup.content.pack);
        let mut rng = Rng::branch(self.setup.seed, &[Purpose::Cards as usize, step, row]);
        let loadout = Loadout::of(&self.journey.powerups, pack);
        let (mut deck, mut cards) = (self.def.cards.iter().collect(), Vec::new());
        while let Some(id) = rng.draw(&mut deck).filter(|_| cards.len() < CARDS) {
            if loadout.has_room_for(id, pack) && !cards.contains(id) {
                cards.push(id.clone());
            }
        }
        cards
    }

    /// The stop that the ship is at.
    pub fn stop(&self) -> &Stop {
        let (step, row) = self.journey.place();
        &self.map[step].stops[row]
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

    /// Between stops, the last one's board or stage is no part of the state, so that a resumed run needs none.
    pub(super) fn hash(&self, hasher: &mut Hasher) {
        hasher.count(self.tick).count(self.outcome() as u32);
        self.journey.hash(hasher);
        if self.journey.state == JourneyState::Playing {
            self.level().hash(hasher);
        }
    }
}
