//! How a game stands, and its `end` line.

use serde::{Deserialize, Serialize};

use super::pegs::Board;
use super::rules::Ledger;
use super::voyage::{JourneyState, Voyage};
use super::{Game, StateHash};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum EndTag {
    End,
}

/// The `end` line of a game. Each optional field belongs to boards, to stages or to voyages.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub tick: u32,
    event: EndTag,
    pub outcome: Outcome,
    pub score: u64,
    pub multiplier: u64,
    pub hash: StateHash,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balls: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs_left: Option<u32>,
    /// Only on a board that has stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assisted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bombs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_set: Option<usize>,
    /// How many continues were used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub continues: Option<u32>,
    /// How many stops of a voyage were reached, and the powerups held after the last that ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stops: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub powerups: Option<Vec<String>>,
}

impl Summary {
    pub(super) fn of(game: &Game) -> Self {
        let (ledger, journey) = (game.ledger(), game.voyage().map(Voyage::journey));
        let (board, flown) = match game {
            Game::Board(board) => (Some(&**board), None),
            Game::Stage(_) => (None, Some(ledger)),
            Game::Voyage(_) => (None, None),
        };
        let between_stops = journey.filter(|journey| journey.state != JourneyState::Playing);
        let carry = between_stops.map_or_else(|| ledger.carry(), |journey| journey.carry.clone());
        let ship = board.is_none().then_some(&carry);
        Self {
            tick: game.tick(),
            event: EndTag::End,
            outcome: game.outcome(),
            score: carry.score,
            multiplier: between_stops.map_or(ledger.multiplier(), |_| carry.multiplier),
            hash: game.hash(),
            balls: board.map(Board::balls_left),
            pegs_left: board.map(Board::pegs_left),
            stars_left: board.and_then(Board::stars_left),
            assisted: board.map(Board::assisted),
            lives: ship.map(|ship| ship.lives),
            bombs: ship.map(|ship| ship.bombs),
            power: ship.map(|ship| ship.power),
            weapon_set: flown.map(Ledger::weapon_set),
            continues: ship.map(|ship| ship.continues_used),
            stops: journey.map(|journey| journey.route.len()),
            powerups: journey.map(|journey| journey.powerups.clone()),
        }
    }
}
