//! A duel: two players take turns on one board, and the higher score wins.

use std::cmp::Ordering;

use super::Board;
use super::turn::Turn;
use crate::content::board::BoardDef;
use crate::sim::goal::Standing;
use crate::sim::{Event, PlayerId};

/// The players share a board's balls, and have as many as each other.
pub(super) fn shots_each(def: &BoardDef) -> u32 {
    def.balls.0.div_ceil(2)
}

impl Board {
    pub fn is_duel(&self) -> bool {
        self.players.ids().count() > 1
    }

    /// Whose shot it is.
    pub fn at_launcher(&self) -> PlayerId {
        self.at_launcher
    }

    /// Who has the higher score. Nobody does in a draw, or outside a duel.
    pub fn leader(&self) -> Option<PlayerId> {
        if !self.is_duel() {
            return None;
        }

        let score = |id: PlayerId| self.players[id].ledger.score();
        match score(PlayerId::FIRST).cmp(&score(PlayerId::SECOND)) {
            Ordering::Greater => Some(PlayerId::FIRST),
            Ordering::Less => Some(PlayerId::SECOND),
            Ordering::Equal => None,
        }
    }

    pub(super) fn announce_turn(&mut self) {
        let player = self.at_launcher.number();
        self.events.push(Event::TurnStart { player });
    }

    /// Settles up for a shot that has ended.
    pub(super) fn settle_duel_shot(&mut self, turn: &Turn) {
        // Turns alternate, so a ball that was earned is paid in points.
        let player = &mut self.players[self.at_launcher];
        let due = shots_each(&self.def) - player.tally.shots;
        let earned = player.balls_left - due;
        player.balls_left = due;
        self.pay_for_balls(earned);

        let lit = if self.quota().stars_only {
            turn.stars_lit
        } else {
            turn.pegs_lit
        };
        if lit > 0 {
            return;
        }

        let ledger = &mut self.players[self.at_launcher].ledger;
        let made = ledger.score() - turn.starting_score;
        let share = f64::from(self.prizes.duel_forfeit.0);
        let points = ((made as f64 * share) as u64).min(made);
        ledger.forfeit(points);

        let player = self.at_launcher.number();
        self.events.push(Event::Forfeit { player, points });
    }

    pub(super) fn pass_launcher(&mut self) {
        let next = match self.at_launcher {
            PlayerId::FIRST => PlayerId::SECOND,
            _ => PlayerId::FIRST,
        };
        if self.goal.is_met() || self.players[next].balls_left == 0 {
            return;
        }

        self.players[next].ship.aim = self.aim();
        self.at_launcher = next;
        self.announce_turn();
    }

    /// A duel is over when the board is cleared, or neither player has a ball.
    pub(super) fn judge_duel(&mut self) {
        let is_over = match self.standing() {
            Standing::Unsettled => false,
            Standing::OutOfBalls => true,
            _ => self.goal.is_met(),
        };
        if is_over {
            self.goal.end_duel(self.leader());
        }
    }
}
