//! One shot, from the launch until its last ball is gone.

use super::Board;
use crate::sim::{Event, Outcome};

#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// The ticks since the launch.
    pub ticks: u32,
    pub starting_score: u64,
    /// Volleys that have left the launcher, the tick of the last, and single balls yet to follow.
    pub volleys: u32,
    pub last_volley_tick: u32,
    pub follow_ups: u32,
    /// How many it has lit.
    pub pegs: u32,
    pub stars: u32,
    pub tricks_paid: Vec<usize>,
    pub free_balls: usize,
    pub caught: bool,
}

impl Board {
    /// Whether a shot is under way.
    pub fn is_shooting(&self) -> bool {
        self.turn.is_some()
    }

    /// The points of the shot under way, and those that it needs for its next free ball.
    pub fn toward_free_ball(&self) -> Option<(u64, u64)> {
        let so_far = |turn: &Turn| (self.ledger.score() - turn.starting_score, turn.free_balls);
        let (points, earned) = self.turn.as_ref().map_or((0, 0), so_far);
        Some((
            points,
            *self
                .prizes
                .free_balls_at
                .get(earned)
                .filter(|_| !self.is_finale())?,
        ))
    }

    pub(super) fn run_turn(&mut self) {
        let earned = self
            .toward_free_ball()
            .is_some_and(|(points, needed)| points >= needed);
        let Some(turn) = &mut self.turn else { return };
        turn.ticks += 1;
        if earned {
            turn.free_balls += 1;
            self.balls_left += 1;
            self.events.push(Event::FreeBall);
            return;
        }
        let more_to_come = turn.follow_ups > 0 || self.armoury.fire_control.has_volleys();
        if self.balls.is_empty() && self.shockwaves.is_empty() && !more_to_come {
            self.turn = None;
            self.ledger.end_turn(&mut self.events);
            self.armoury.refit();
            self.start_ripple();
            self.events.push(Event::TurnEnd);
        }
    }

    /// The game ends once the last turn's ripple has run.
    pub(super) fn judge(&mut self) {
        if self.turn.is_none() && !self.is_rippling() {
            if self.goals_left() == 0 {
                self.pay_for_spare_balls();
                self.outcome = Outcome::Won;
            } else if self.balls_left == 0 {
                self.outcome = Outcome::Lost;
            }
        }
    }

    /// The turn is over, and its lit pegs are still going.
    pub fn is_rippling(&self) -> bool {
        self.turn.is_none() && self.def.vanish.at_turn_end && !self.lit.is_empty()
    }
}
