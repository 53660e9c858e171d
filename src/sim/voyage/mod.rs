//! A voyage: one ship through boards and stages in turn. It stands above both games, and neither
//! knows of it.

mod build;
mod choices;
mod journey;
mod map;
mod relics;
mod signals;
mod stop_game;
mod stops;
mod trading;

use std::sync::Arc;

pub use build::{Build, Gain};
pub use choices::Choice;
pub use journey::{Journey, JourneyState, PortCall, Visit, Ware};
pub use map::{MapColumn, Stop};
pub use relics::HeldRelic;

use super::hash::Hasher;
use super::weapons::Deed;
use super::{Button, Command, Event, LevelView, Outcome, Setup};
use crate::content::Level;
use crate::content::bends::Bends;
use crate::content::units::Count;
use crate::content::voyage::{Goods, VoyageDef};
use stop_game::StopGame;

/// What a stream of random numbers is for. Replays depend on this order.
enum Purpose {
    Map,
    Stop,
    Cards,
    Relics,
    Stock,
    Luck,
}

/// What has happened in the turn under way on a board.
#[derive(Clone, Default)]
struct TurnSoFar {
    /// A bucket has paid, so no other will.
    has_paid: bool,
    has_lit_star: bool,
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
    turn: TurnSoFar,
    /// The ids of this stop's pieces, and the relics as they stand in it. The journey takes both in
    /// only as it ends, so that it can be played again from its start.
    pieces: Vec<String>,
    relics: Vec<HeldRelic>,
    /// The ticks since the voyage began.
    tick: u32,
    /// What happened in the last tick.
    events: Vec<Event>,
}

impl Voyage {
    pub(crate) fn new(def: &Arc<VoyageDef>, setup: &Setup) -> Self {
        let map = map::chart(def, setup.seed);
        let mut voyage = Self::at(def, setup, map.clone(), Journey::new(def, setup));
        if def.starting_relics.is_empty() {
            return voyage;
        }

        // The first stop is built again, as the relics would have it.
        for id in &def.starting_relics {
            voyage.take_relic(id);
        }
        Self::at(def, setup, map, voyage.journey)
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
        let built = stops::build(def, setup, &map, &journey);
        Self {
            relics: relics_entering(&journey, &built.game),
            stop_game: built.game,
            pieces: built.pieces,
            def: def.clone(),
            setup: Arc::new(setup.clone()),
            map: Arc::new(map),
            earned: Goods::default(),
            turn: TurnSoFar::default(),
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
            (JourneyState::Regrouping, Some(_)) => self.start_game(),
            (_, Some(index)) => self.choose(index),
            (_, None) => {}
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

        for event in self.stop_game.step(command).to_vec() {
            self.events.push(event.clone());
            self.show_relics(&event);
            self.count_earnings(&event);
        }

        let outcome = self.level().outcome();
        if outcome != Outcome::Running {
            self.finish_game(outcome == Outcome::Won);
        }
    }

    fn count_earnings(&mut self, event: &Event) {
        let boards = &self.def.boards;
        match *event {
            Event::PegHit {
                hits_left: 0,
                star: true,
                ..
            } if self.is_on_board() => {
                self.earned += boards.star;
                self.turn.has_lit_star = true;
            }
            Event::Bucket { bucket, at, .. } if !self.turn.has_paid => {
                let goods = boards.buckets[bucket].gives;
                self.turn.has_paid = true;
                self.earned += goods;
                self.events.push(Event::Payout { at, goods });
            }
            Event::TurnEnd => self.turn = TurnSoFar::default(),
            _ => {}
        }
    }

    fn is_on_board(&self) -> bool {
        self.level().board().is_some()
    }

    /// Ends the board or stage. That ends its stop too, unless it was a boss's armour.
    fn finish_game(&mut self, won: bool) {
        self.show_relics_the_end(won);
        let mut goods = self.earnings();
        self.take_handover(won);
        self.note_work();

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
        self.journey.relics.clone_from(&self.relics);
        self.journey.pieces_seen.extend(self.pieces.drain(..));

        if self.is_on_board() {
            self.journey.balls = 0;
            if !won {
                self.journey.carry.lives -= 1;
            }
        }
    }

    /// Credits each powerup held with what its kind of effect did here.
    fn note_work(&mut self) {
        let deeds = self.level().player().tally.deeds.clone();
        let parts: Vec<String> = self.build().parts().into_iter().map(String::from).collect();

        for id in parts {
            let deed = Deed::of(&self.setup.content.pack.held_powerup(&id).effects);
            let work = self.journey.work.entry(id).or_default();
            *work = work.saturating_add(deeds.of(deed).into());
        }
    }

    fn finish_armour(&mut self, won: bool, goods: Goods) {
        self.journey.armour_broken = won;
        if !won {
            self.journey.attempts = self.journey.attempts.saturating_add(1);
        }
        self.pay(goods);
        self.enter(JourneyState::Regrouping);
    }

    fn finish_stop(&mut self, won: bool, goods: Goods) {
        let (column, _) = self.journey.place();
        self.journey.route[column].won = won;
        let goods = self.pay(goods);
        self.events.push(Event::StopEnd { won, goods });

        if column + 1 == self.map.len() {
            self.enter(JourneyState::Won);
            return;
        }

        if self.stop().offers_cards() {
            self.journey.call.cards_owed = self.journey.call.cards_owed.saturating_add(1);
        }
        self.offer_what_is_owed();
    }

    fn receive(&mut self, goods: Goods) {
        self.journey.receive(goods, &self.setup.content.rules);
    }

    /// Hands over what a board or a stage has paid, and returns what that came to.
    fn pay(&mut self, goods: Goods) -> Goods {
        let credits = self.credits_paid_for(goods);

        // Adding keeps it within what a saved voyage can hold.
        let mut paid = Goods::default();
        paid += Goods {
            credits: Count(credits),
            ..goods
        };
        self.receive(paid);
        self.journey.haul = paid;
        paid
    }

    /// The credits in `goods`, once the bends have had their say.
    pub fn credits_paid_for(&self, goods: Goods) -> u32 {
        (goods.credits.0 as f32 * self.bends().pay.0).round() as u32
    }

    /// Starts the board or stage of the stop that the ship is at.
    fn start_game(&mut self) {
        let built = stops::build(&self.def, &self.setup, &self.map, &self.journey);
        self.relics = relics_entering(&self.journey, &built.game);
        self.stop_game = built.game;
        self.pieces = built.pieces;
        self.earned = Goods::default();
        self.turn = TurnSoFar::default();
        self.enter(JourneyState::Playing);
    }

    /// What the board or stage under way has earned so far, to be handed over as it ends.
    pub fn earnings(&self) -> Goods {
        let trade = &self.def.medals;
        let medals = self.level().player().tally.medals;
        let balls_bought = (medals / trade.per_ball.0).min(trade.most_balls.0);

        let mut goods = Goods {
            balls: Count(balls_bought),
            credits: Count((medals as f32 * trade.credits.0) as u32),
            ..Goods::default()
        };
        goods += self.earned;
        goods
    }

    /// All that bends the rules where the ship is, but for what relics have banked.
    pub fn bends(&self) -> Bends {
        let (column, _) = self.journey.place();
        stops::lasting_bends(&self.def, &self.setup, &self.map[column], &self.journey)
    }

    /// The relics aboard, with what they have counted so far.
    pub fn relics(&self) -> &[HeldRelic] {
        match self.journey.state {
            JourneyState::Playing => &self.relics,
            _ => &self.journey.relics,
        }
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
        self.journey.state != JourneyState::Playing && self.outcome() == Outcome::Running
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

fn relics_entering(journey: &Journey, game: &StopGame) -> Vec<HeldRelic> {
    let is_board = game.view().board().is_some();
    journey
        .relics
        .iter()
        .map(|relic| relic.entering(is_board))
        .collect()
}
