//! One shot, from the launch until its last ball is gone.

use super::Board;
use crate::sim::Event;
use crate::sim::goal::Standing;

#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// The ticks since the launch.
    pub ticks: u32,
    pub starting_score: u64,
    /// How many volleys have left the launcher.
    pub volleys: u32,
    pub last_volley_tick: u32,
    /// Single balls that have yet to follow the volleys.
    pub follow_ups: u32,
    pub pegs_lit: u32,
    pub stars_lit: u32,
    /// Each by its index in the prize table.
    pub tricks_paid: Vec<usize>,
    pub free_balls: usize,
    /// The catcher has taken a ball.
    pub caught: bool,
}

/// How near a shot is to earning a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeBallMeter {
    pub points: u64,
    pub needed: u64,
}

impl Board {
    /// Whether a shot is under way.
    pub fn is_shooting(&self) -> bool {
        self.turn.is_some()
    }

    /// The ticks since the launch, or 0 between shots.
    pub(super) fn turn_ticks(&self) -> u32 {
        self.turn.as_ref().map_or(0, |turn| turn.ticks)
    }

    /// The turn is over, and its lit pegs are still going.
    pub fn is_rippling(&self) -> bool {
        self.turn.is_none() && self.def.vanish.at_turn_end && !self.lit.is_empty()
    }

    /// Nothing once no more balls can be earned.
    pub fn toward_free_ball(&self) -> Option<FreeBallMeter> {
        if self.is_finale() {
            return None;
        }

        let earned = self.turn.as_ref().map_or(0, |turn| turn.free_balls);
        let needed = *self.prizes.free_balls_at.get(earned)?;
        let points = match &self.turn {
            Some(turn) => self.player().ledger.score() - turn.starting_score,
            None => 0,
        };
        Some(FreeBallMeter { points, needed })
    }

    pub(super) fn run_turn(&mut self) {
        let meter = self.toward_free_ball();
        let Some(turn) = &mut self.turn else {
            return;
        };
        let player = &mut self.players[self.at_launcher];
        turn.ticks += 1;

        if meter.is_some_and(|meter| meter.points >= meter.needed) {
            turn.free_balls += 1;
            player.balls_left += 1;
            self.events.push(Event::FreeBall);
            return;
        }

        let more_to_come = turn.follow_ups > 0 || player.fire_control.has_volleys();
        let is_still =
            self.balls.is_empty() && self.shockwaves.is_empty() && self.remnants.is_empty();
        if is_still && !more_to_come {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        let Some(turn) = self.turn.take() else {
            return;
        };

        let player = &mut self.players[self.at_launcher];
        player.ledger.end_turn(&mut self.events);
        player.refit();
        if self.is_duel() {
            self.settle_duel_shot(&turn);
        }

        for peg in &mut self.pegs {
            peg.frozen = false;
        }
        self.change_pegs();
        self.start_ripple();
        self.events.push(Event::TurnEnd);
        if self.is_duel() {
            self.pass_launcher();
        }
    }

    /// Nothing is settled until the last turn's ripple has run.
    pub(super) fn standing(&self) -> Standing {
        if self.is_shooting() || self.is_rippling() {
            Standing::Unsettled
        } else if self.players.iter().all(|player| player.balls_left == 0) {
            Standing::OutOfBalls
        } else {
            Standing::AbleToPlay
        }
    }
}
