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
    last_hit: Option<LastHit>,
    /// The length of the slide that its last hit was part of.
    bricks_in_a_row: u32,
    /// The last thing that it touched, unless it has hit a peg since.
    pub came_off: Option<Role>,
}

/// Where and when a ball last hit a peg.
#[derive(Clone, Copy, Debug)]
struct LastHit {
    at: Vec2,
    tick: u32,
}

impl BallHistory {
    /// What it becomes once the ball hits a peg of this shape.
    fn after_hit(&self, shape: Shape, at: Vec2, tick: u32) -> Self {
        let slid_here = self
            .last_hit
            .is_some_and(|last| tick - last.tick <= SLIDE_GAP_TICKS);
        let bricks_in_a_row = match shape {
            Shape::Disc { .. } => 0,
            _ if slid_here => self.bricks_in_a_row + 1,
            _ => 1,
        };

        Self {
            pegs_hit: self.pegs_hit + 1,
            last_hit: Some(LastHit { at, tick }),
            bricks_in_a_row,
            came_off: None,
        }
    }
}

impl Board {
    /// A ball has hit a peg.
    pub(super) fn pay_tricks_for_strike(&mut self, index: usize, peg: usize) {
        if !self.is_shooting() {
            return;
        }

        let ball = &mut self.balls[index];
        let at = ball.at;
        let before = ball.history.clone();
        ball.history = before.after_hit(self.solids[peg].placed.shape, at, self.tick);

        let bricks_in_a_row = ball.history.bricks_in_a_row;
        let leap = before.last_hit.map(|last| last.at.distance(at));
        let is_first_hit = before.pegs_hit == 0;
        let lit_star = self.pegs[peg].star && self.pegs[peg].hits_left == 0;
        let turn_ticks = self.turn_ticks();

        self.pay_tricks(at, |feat| match feat {
            Feat::LongShot(length) => lit_star && leap.is_some_and(|leap| leap >= length.0),
            Feat::BankShot => lit_star && is_first_hit && before.came_off == Some(Role::Edge),
            Feat::Slide(bricks) => bricks_in_a_row >= bricks.0,
            Feat::LuckyBounce => before.came_off == Some(Role::Rim),
            Feat::HangTime(time) => turn_ticks >= time.ticks(),
            _ => false,
        });
    }

    /// A peg was lit, by whatever means, and adds to the shot's haul.
    pub(super) fn pay_tricks_for_haul(&mut self, at: Vec2, is_star: bool) {
        let Some(turn) = &mut self.turn else {
            return;
        };
        turn.pegs_lit += 1;
        if is_star {
            turn.stars_lit += 1;
        }

        let pegs_lit = turn.pegs_lit;
        let stars_lit = turn.stars_lit;
        let tally = &mut self.players[self.at_launcher].tally;
        tally.pegs_lit += 1;
        tally.stars_lit += u32::from(is_star);
        tally.best_shot = tally.best_shot.max(pegs_lit);

        self.pay_tricks(at, |feat| match feat {
            Feat::Pegs(count) => pegs_lit >= count.0,
            Feat::Stars(count) => stars_lit >= count.0,
            _ => false,
        });
    }

    /// The catcher has taken a ball.
    pub(super) fn pay_tricks_for_catch(&mut self, index: usize) {
        let ball = &self.balls[index];
        let history = ball.history.clone();

        self.pay_tricks(ball.at, |feat| match feat {
            Feat::LuckyBounce => history.came_off == Some(Role::Rim),
            Feat::CleanCatch => history.pegs_hit == 1,
            _ => false,
        });
    }

    /// Pays for each trick whose feat is done. None is paid twice in a shot.
    fn pay_tricks(&mut self, at: Vec2, is_done: impl Fn(Feat) -> bool) {
        let Some(turn) = &mut self.turn else {
            return;
        };
        let player = &mut self.players[self.at_launcher];

        for (index, trick) in self.prizes.tricks.iter().enumerate() {
            if !is_done(trick.feat) || turn.tricks_paid.contains(&index) {
                continue;
            }

            turn.tricks_paid.push(index);
            *player.tally.tricks.entry(trick.name.clone()).or_default() += 1;
            let points = player.ledger.award(trick.points, &mut self.events);
            self.events.push(Event::Trick {
                name: trick.name.clone(),
                at,
                points,
            });
        }
    }
}
