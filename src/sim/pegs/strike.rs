//! What a ball's powers do on the board: steering it, and adding to its hits.

use super::{Ball, Board, Powers};
use crate::math::{TICK_SECONDS, Vec2, steer, ticks};
use crate::sim::Event;
use crate::sim::weapons::{FRAGMENT_SIZE, Hit, Traits};

/// A ball is slower than a shot, so it turns at this share of the rate.
const HOMING_SHARE: f32 = 0.35;
/// A fragment lasts this long for each whole share of damage.
const FRAGMENT_SECONDS: f32 = 2.0;
const FRAGMENT_LEAST_SPEED: f32 = 320.0;
/// How far beyond its own edge a fireball burns.
const FIRE_REACH: f32 = 9.0;

impl Board {
    /// The nearest unlit peg within `range` that `wanted` accepts.
    fn nearest_peg(&self, at: Vec2, range: f32, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.unlit_pegs()
            .filter(|&peg| wanted(peg))
            .map(|peg| (peg, self.peg_centre(peg).distance(at)))
            .filter(|&(_, distance)| distance < range)
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(peg, _)| peg)
    }

    /// Pays for this many searches through the pegs, and returns whether this tick could.
    fn affords(&mut self, searches: u32) -> bool {
        self.effect_budget.spend(searches, self.pegs_left as usize)
    }

    fn peg_centre(&self, peg: usize) -> Vec2 {
        self.solids[peg].centre(self.tick)
    }

    /// Before the balls move: fire, homing and the magnet.
    pub(super) fn steer_balls(&mut self) {
        for index in self.flying_balls() {
            let ball = &mut self.balls[index];
            ball.powers.burning = self.players[ball.owner].ledger.hyper();

            let traits = ball.powers.gun.traits.clone();
            if traits.homing_range > 0.0 && self.affords(1) {
                self.home_in(index, &traits);
            }
            if traits.magnet_range > 0.0 {
                self.draw_to_catcher(index, traits.magnet_range);
                self.zap_power_peg(index, traits.magnet_range);
            }
        }
    }

    fn home_in(&mut self, index: usize, traits: &Traits) {
        let at = self.balls[index].at;
        let Some(peg) = self.nearest_peg(at, traits.homing_range, |peg| self.is_required(peg))
        else {
            return;
        };

        let toward = self.peg_centre(peg) - at;
        let most_degrees = traits.turn_rate * HOMING_SHARE * TICK_SECONDS;
        let ball = &mut self.balls[index];
        ball.velocity = steer(ball.velocity, toward, most_degrees);
    }

    fn zap_power_peg(&mut self, index: usize, range: f32) {
        if !self.affords(1) {
            return;
        }
        let from = self.balls[index].at;
        let is_power_peg = |peg| self.peg_def(peg).grants.is_some();
        let Some(peg) = self.nearest_peg(from, range, is_power_peg) else {
            return;
        };

        let to = self.peg_centre(peg);
        self.events.push(Event::Lightning { from, to });
        self.hit_peg(peg, 1, self.balls[index].hitter());
    }

    /// After the balls move: hits the pegs that they have entered without bouncing.
    pub(super) fn pass_through_pegs(&mut self) {
        for index in self.flying_balls() {
            let inside = self.pegs_around(&self.balls[index]);
            let before = std::mem::replace(&mut self.balls[index].powers.inside, inside.clone());

            for peg in inside {
                if before.contains(&peg) || self.pegs[peg].hits_left == 0 {
                    continue;
                }
                self.balls[index].powers.spend_pierce();
                self.strike(index, peg);
            }
        }
    }

    /// The pegs that a ball is passing through now, in order.
    fn pegs_around(&self, ball: &Ball) -> Vec<usize> {
        let Some(body) = ball.body else {
            return Vec::new();
        };
        let flames = if ball.powers.burning { FIRE_REACH } else { 0.0 };
        let reach = ball.radius + flames;

        let mut pegs: Vec<usize> = self
            .physics
            .near(body)
            .filter(|&solid| ball.passes(solid, &self.pegs))
            .filter(|&peg| self.solids[peg].surface(self.tick + 1, ball.at).distance < reach)
            .collect();
        pegs.sort_unstable();
        pegs
    }

    /// A ball hits an unlit peg, with all that its traits add.
    pub(super) fn strike(&mut self, index: usize, peg: usize) {
        let ball = &mut self.balls[index];
        ball.stall_watch.reset();
        let traits = ball.powers.gun.traits.clone();
        let hitter = ball.hitter();
        let hits = ball.powers.hits;

        if ball.powers.burning {
            self.destroy_peg(peg, hitter.player);
        } else {
            self.hit_peg(peg, hits, hitter);
        }
        self.pay_tricks_for_strike(index, peg);

        traits.follow_hit(&mut BallHit {
            board: self,
            ball: index,
            peg,
        });
    }
}

/// A ball that has just hit a peg.
struct BallHit<'a> {
    board: &'a mut Board,
    ball: usize,
    peg: usize,
}

impl Hit for BallHit<'_> {
    fn target(&self) -> usize {
        self.peg
    }

    fn place_of(&self, target: usize) -> Vec2 {
        self.board.peg_centre(target)
    }

    fn nearest_target(&self, from: Vec2, range: f32, except: &[usize]) -> Option<usize> {
        self.board
            .nearest_peg(from, range, |peg| !except.contains(&peg))
    }

    fn affords(&mut self, searches: u32) -> bool {
        self.board.affords(searches)
    }

    fn goes_off(&mut self, effect: &'static str, share: f32) -> bool {
        self.board.balls[self.ball].powers.save_up(effect, share)
    }

    fn hurt(&mut self, target: usize, _share: f32) {
        if self.board.pegs[target].hits_left == 0 {
            return;
        }
        let hitter = self.board.balls[self.ball].hitter();
        self.board.hit_peg(target, 1, hitter);
    }

    fn blast(&mut self, radius: f32, share: f32) {
        let at = self.place_of(self.peg);
        self.report(Event::Splash { at, radius });

        let board = &self.board;
        let reached: Vec<usize> = board
            .unlit_pegs()
            .filter(|&peg| peg != self.peg)
            .filter(|&peg| board.solids[peg].surface(board.tick, at).distance < radius)
            .collect();
        for peg in reached {
            self.hurt(peg, share);
        }
    }

    fn split(&mut self) {
        let ball = &mut self.board.balls[self.ball];
        if ball.powers.has_split {
            return;
        }
        ball.powers.has_split = true;

        let parent = ball.clone();
        let traits = &parent.powers.gun.traits;
        let speed = parent.velocity.length().max(FRAGMENT_LEAST_SPEED);
        let velocity = parent.velocity.normalize_or(Vec2::NEG_Y) * speed;
        let radius = parent.radius * FRAGMENT_SIZE;
        let life_ticks = ticks(FRAGMENT_SECONDS * traits.fragment_share).max(1);

        for turn in traits.fragment_turns() {
            let powers = Powers::of_fragment(&parent.powers, life_ticks);
            self.board.add_ball(
                parent.owner,
                parent.at,
                turn.rotate(velocity),
                radius,
                powers,
            );
        }
    }

    fn report(&mut self, event: Event) {
        self.board.events.push(event);
    }
}
