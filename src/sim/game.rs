//! One attempt at a level of any kind.

use super::hash::Hasher;
use super::pegs::Board;
use super::rules::Ledger;
use super::shooter::Stage;
use super::voyage::{JourneyState, Voyage};
use super::{Command, Event, LevelView, Outcome, Player, PlayerId, Setup, StateHash, Summary};
use crate::content::Level;

/// One attempt at one level.
#[derive(Clone)]
pub enum Game {
    #[doc(hidden)]
    Board(Box<Board>),
    #[doc(hidden)]
    Stage(Box<Stage>),
    #[doc(hidden)]
    Voyage(Box<Voyage>),
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        match &setup.content.level {
            Level::Board(def) => Self::Board(Box::new(Board::new(def, setup))),
            Level::Stage(def) => Self::Stage(Box::new(Stage::new(def, setup))),
            Level::Voyage(def) => Self::Voyage(Box::new(Voyage::new(def, setup))),
        }
    }

    /// Runs one tick. Once the game is over, this does nothing.
    pub fn step(&mut self, command: Command) -> &[Event] {
        match self {
            Self::Board(board) => board.step(command),
            Self::Stage(stage) => stage.step(command),
            Self::Voyage(voyage) => voyage.step(command),
        }
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        match self {
            Self::Voyage(voyage) => voyage.tick(),
            _ => self.level().tick(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Voyage(voyage) => voyage.outcome(),
            _ => self.level().outcome(),
        }
    }

    #[doc(hidden)]
    pub fn level(&self) -> LevelView<'_> {
        match self {
            Self::Board(board) => LevelView::Board(board),
            Self::Stage(stage) => LevelView::Stage(stage),
            Self::Voyage(voyage) => voyage.level(),
        }
    }

    /// The player who takes the next command.
    #[doc(hidden)]
    pub fn player(&self) -> &Player {
        self.level().player()
    }

    /// That player's score, lives and stock.
    #[doc(hidden)]
    pub fn ledger(&self) -> &Ledger {
        &self.player().ledger
    }

    #[doc(hidden)]
    pub fn board(&self) -> Option<&Board> {
        self.level().board()
    }

    #[doc(hidden)]
    pub fn stage(&self) -> Option<&Stage> {
        self.level().stage()
    }

    #[doc(hidden)]
    pub fn voyage(&self) -> Option<&Voyage> {
        match self {
            Self::Voyage(voyage) => Some(voyage),
            _ => None,
        }
    }

    pub fn hash(&self) -> StateHash {
        let mut hasher = Hasher::default();
        match self {
            Self::Voyage(voyage) => voyage.hash(&mut hasher),
            _ => self.level().hash(&mut hasher),
        }
        hasher.finish()
    }

    pub fn summary(&self) -> Summary {
        let ledger = &self.level().players()[PlayerId::FIRST].ledger;
        let mut summary = Summary::new(self.tick(), self.outcome(), self.hash());
        summary.score = ledger.score();
        summary.multiplier = ledger.multiplier();
        summary.grade = self.level().trophy();

        match self {
            Self::Board(board) => {
                summary.balls = Some(board.player().balls_left);
                summary.pegs_left = Some(board.pegs_left());
                summary.stars_left = board.stars_left();
                summary.assisted = Some(board.player().tally.assisted);
                if board.is_duel() {
                    let scores = board.players().iter().map(|player| player.ledger.score());
                    summary.scores = Some(scores.collect());
                    summary.winner = board.goal().winner().map(PlayerId::number);
                }
            }
            Self::Stage(_) => {
                summary.set_stock(&ledger.carry());
                summary.weapon_set = Some(ledger.weapon_set());
            }
            Self::Voyage(voyage) => {
                let journey = voyage.journey();
                if journey.state == JourneyState::Playing {
                    summary.set_stock(&ledger.carry());
                } else {
                    summary.score = journey.carry.score;
                    summary.multiplier = journey.carry.multiplier;
                    summary.set_stock(&journey.carry);
                }
                summary.stops = Some(journey.route.len());
                summary.powerups = Some(journey.powerups.clone());
                let relics: Vec<String> = journey
                    .relics
                    .iter()
                    .map(|relic| relic.id.clone())
                    .collect();
                summary.relics = (!relics.is_empty()).then_some(relics);
                summary.credits = (journey.credits > 0).then_some(journey.credits);
            }
        }
        summary
    }
}
