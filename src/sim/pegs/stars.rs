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

pub(super) fn deal(def: &BoardDef, solids: &[Solid], pegs: &mut [Peg], rng: &mut Rng) {
    let those = |star: Star| -> Vec<usize> {
        let is = |peg: &usize| matches!(solids[*peg].role, Role::Peg { entry } if def.pegs[entry].star() == star);
        (0..pegs.len()).filter(is).collect()
    };
    let (always, mut allowed) = (those(Star::Always), those(Star::May));
    for peg in always
        .into_iter()
        .chain(std::iter::from_fn(|| rng.draw(&mut allowed)))
        .take(def.stars.0 as usize)
    {
        pegs[peg].star = true;
        pegs[peg].hits_left = pegs[peg].hits_left.max(def.star_hits.0);
    }
}

impl Board {
    /// The stars that still need a hit, on a board that has stars.
    pub fn stars_left(&self) -> Option<u32> {
        let quota = self.quota();
        quota.stars_only.then_some(quota.left)
    }

    /// Whether a peg is one that the board is won by.
    pub fn is_required(&self, peg: usize) -> bool {
        self.goal.counts_peg(self.pegs[peg].star)
    }

    /// The last star is lit.
    pub fn is_finale(&self) -> bool {
        self.stars_left() == Some(0)
    }

    /// What a bucket pays now.
    pub fn bucket_value(&self, bucket: usize) -> u64 {
        let (own, finale) = (&self.def.buckets, &self.prizes.finale_buckets);
        let spread = (2 * bucket + 1) * finale.len() / (2 * own.len());
        *finale
            .get(spread)
            .filter(|_| self.is_finale())
            .unwrap_or(&own[bucket])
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

    pub(super) fn pay_for_spare_balls(&mut self) {
        let balls = self.player().balls_left;
        let worth = self.prizes.spare_ball.saturating_mul(balls.into());
        if worth > 0 {
            let points = self.award(self.at_launcher, worth);
            self.events.push(Event::SpareBalls { balls, points });
        }
    }
}
