//! Trick shots: what each ball has been doing, and the named bonuses that it earns.

use super::{Board, Role};
use crate::content::board::{Feat, Shape};
use crate::math::{Vec2, ticks};
use crate::sim::Event;

/// Bricks hit within this long of each other are one slide.
const SLIDE_GAP_TICKS: u32 = ticks(0.25);

/// What a ball has done so far.
#[derive(Clone, Debug, Default)]
pub(super) struct BallHistory {
    pegs_hit: u32,
    /// Where and when it last hit a peg.
    last_hit: Option<(Vec2, u32)>,
    bricks_in_a_row: u32,
    /// The last thing that it touched.
    pub came_off: Option<Role>,
}

impl Board {
    pub(super) fn judge_strike(&mut self, index: usize, peg: usize) {
        let Some(turn_ticks) = self.turn.as_ref().map(|turn| turn.ticks) else {
            return;
        };
        let (at, star) = (
            self.balls[index].at,
            self.pegs[peg].star && self.pegs[peg].hits_left == 0,
        );
        let before = std::mem::take(&mut self.balls[index].history);
        let slid_here = before
            .last_hit
            .is_some_and(|(_, tick)| self.tick - tick <= SLIDE_GAP_TICKS);
        let bricks_in_a_row = match self.solids[peg].placed.shape {
            Shape::Disc { .. } => 0,
            _ => 1 + if slid_here { before.bricks_in_a_row } else { 0 },
        };
        self.balls[index].history = BallHistory {
            pegs_hit: before.pegs_hit + 1,
            last_hit: Some((at, self.tick)),
            bricks_in_a_row,
            came_off: None,
        };
        self.pay_tricks(at, |feat| match feat {
            Feat::LongShot(length) => {
                star && before
                    .last_hit
                    .is_some_and(|(from, _)| from.distance(at) >= length.0)
            }
            Feat::BankShot => star && before.pegs_hit == 0 && before.came_off == Some(Role::Edge),
            Feat::Slide(bricks) => bricks_in_a_row >= bricks.0,
            Feat::LuckyBounce => before.came_off == Some(Role::Rim),
            Feat::HangTime(time) => turn_ticks >= time.ticks(),
            _ => false,
        });
    }

    /// A peg was lit, by whatever means.
    pub(super) fn judge_haul(&mut self, at: Vec2, star: bool) {
        let Some(turn) = &mut self.turn else { return };
        turn.pegs_lit += 1;
        turn.stars_lit += u32::from(star);
        let (pegs, stars) = (turn.pegs_lit, turn.stars_lit);
        self.pay_tricks(at, |feat| match feat {
            Feat::Pegs(count) => pegs >= count.0,
            Feat::Stars(count) => stars >= count.0,
            _ => false,
        });
    }

    pub(super) fn judge_catch(&mut self, index: usize) {
        let BallHistory {
            pegs_hit, came_off, ..
        } = self.balls[index].history;
        self.pay_tricks(self.balls[index].at, |feat| match feat {
            Feat::LuckyBounce => came_off == Some(Role::Rim),
            Feat::CleanCatch => pegs_hit == 1,
            _ => false,
        });
    }

    fn pay_tricks(&mut self, at: Vec2, done: impl Fn(Feat) -> bool) {
        let Some(turn) = &mut self.turn else { return };
        for (index, trick) in self.prizes.tricks.iter().enumerate() {
            if done(trick.feat) && !turn.tricks_paid.contains(&index) {
                turn.tricks_paid.push(index);
                let points = self.players[self.at_launcher]
                    .ledger
                    .award(trick.points, &mut self.events);
                self.events.push(Event::Trick {
                    name: trick.name.clone(),
                    at,
                    points,
                });
            }
        }
    }
}
