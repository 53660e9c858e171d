//! Stars: dealing them, the finale after the last, and the awards.

use super::{Board, Peg, Role, Solid};
use crate::content::board::{BoardDef, Star};
use crate::math::Vec2;
use crate::sim::{Event, Outcome, PlayerId, Rng};

/// What a win on a board with a par can earn, besides the win itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Awards {
    pub beat_par: bool,
    /// Every peg was cleared.
    pub swept: bool,
}

/// Makes stars of the pegs that must be, and then of others at random until there are enough.
pub(super) fn deal(def: &BoardDef, solids: &[Solid], pegs: &mut [Peg], rng: &mut Rng) {
    let wanted = def.stars.0 as usize;
    let mut stars = pegs_marked(Star::Always, def, solids);
    stars.truncate(wanted);

    let mut candidates = pegs_marked(Star::May, def, solids);
    while stars.len() < wanted {
        let Some(peg) = rng.draw(&mut candidates) else {
            break;
        };
        stars.push(peg);
    }

    for index in stars {
        let peg = &mut pegs[index];
        peg.star = true;
        peg.hits_left = peg.hits_left.max(def.star_hits.0);
    }
}

fn pegs_marked(mark: Star, def: &BoardDef, solids: &[Solid]) -> Vec<usize> {
    let is_marked = |&index: &usize| match solids[index].role {
        Role::Peg { entry } => def.pegs[entry].star() == mark,
        _ => false,
    };
    (0..solids.len()).filter(is_marked).collect()
}

impl Board {
    /// The stars that still need a hit, on a board that has stars.
    pub fn stars_left(&self) -> Option<u32> {
        let quota = self.quota();
        quota.stars_only.then_some(quota.left)
    }

    /// Whether a peg is one that the board is won by.
    pub fn is_required(&self, peg: usize) -> bool {
        self.peg_def(peg).is_to_clear() && self.goal.counts_peg(self.pegs[peg].star)
    }

    /// The last star is lit, and has won the board.
    pub fn is_finale(&self) -> bool {
        self.stars_left() == Some(0) && self.goal.is_met()
    }

    /// What a bucket pays now.
    pub fn bucket_value(&self, bucket: usize) -> u64 {
        let usual = &self.def.buckets;
        let finale = &self.prizes.finale_buckets;
        if !self.is_finale() || finale.is_empty() {
            return usual[bucket];
        }

        // The finale's values are spread across the board, and a bucket pays the one at its middle.
        let at_middle = (2 * bucket + 1) * finale.len() / (2 * usual.len());
        finale[at_middle]
    }

    /// What has been earned, once a board with a par is won.
    pub fn awards(&self) -> Option<Awards> {
        let par = self.def.par?;
        let player = self.player();
        if self.goal.outcome() != Outcome::Won || player.tally.assisted {
            return None;
        }

        Some(Awards {
            beat_par: player.score_gained() > par,
            swept: self.pegs_left == 0,
        })
    }

    pub(super) fn light_star(&mut self, at: Vec2, by: PlayerId) {
        self.players[by].ledger.fill_gauge(self.prizes.star_gauge.0);
        if self.is_finale() {
            self.events.push(Event::Nova { at });
        }
    }

    pub(super) fn pay_for_balls(&mut self, balls: u32) {
        let worth = self.prizes.spare_ball.saturating_mul(balls.into());
        if worth > 0 {
            let points = self.award(self.at_launcher, worth);
            self.events.push(Event::SpareBalls { balls, points });
        }
    }
}
