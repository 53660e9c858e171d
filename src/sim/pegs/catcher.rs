//! The saucer that sweeps above the buckets and gives a ball back.

use super::Board;
use crate::content::board::RIM_HEIGHT;
use crate::math::{TICK_SECONDS, TICKS_PER_SECOND, Vec2, down, vec2};
use crate::sim::Event;

/// How far above the rims its mouth is.
const CLEARANCE: f32 = 24.0;
/// It draws a magnetic ball from this many times the magnet's range, with this much acceleration.
const MAGNET_REACH: f32 = 3.0;
const MAGNET_PULL: f32 = 1_400.0;
/// The ball is drawn to where the mouth will be, looking ahead by no less and no more than these.
const LEAST_LEAD_SECONDS: f32 = 0.05;
const MOST_LEAD_SECONDS: f32 = 0.6;

impl Board {
    /// The middle of the catcher's mouth at `tick`. It leaves for the finale, or at its limit.
    pub fn catcher(&self, tick: f64) -> Option<Vec2> {
        let catcher = self.def.catcher.as_ref()?;
        let is_spent = catcher.limit.is_some_and(|limit| self.catches >= limit.0);
        if is_spent || self.is_finale() {
            return None;
        }

        let size = self.def.size.0;
        let seconds = tick / f64::from(TICKS_PER_SECOND);
        let cycle = (seconds / f64::from(catcher.period.0)).fract() as f32;
        let swing = down(360.0 * cycle).x * (size.x - catcher.width.0);
        Some(vec2(
            (size.x + swing) / 2.0,
            size.y - RIM_HEIGHT - CLEARANCE,
        ))
    }

    /// Whether it has yet to take a ball this shot.
    pub fn catcher_is_open(&self) -> bool {
        self.turn.as_ref().is_none_or(|turn| !turn.caught)
    }

    pub(super) fn draw_to_catcher(&mut self, index: usize, magnet_range: f32) {
        let Some(mouth) = self.catcher(self.tick.into()) else {
            return;
        };
        let ball = &self.balls[index];
        let is_approaching = ball.velocity.y > 0.0 && ball.at.y < mouth.y;
        let is_in_range = ball.at.distance(mouth) < MAGNET_REACH * magnet_range;
        if !self.catcher_is_open() || !is_approaching || !is_in_range {
            return;
        }

        let seconds_away = (mouth.y - ball.at.y) / ball.velocity.y;
        let lead_seconds = seconds_away.clamp(LEAST_LEAD_SECONDS, MOST_LEAD_SECONDS);
        let arrival_tick = f64::from(self.tick) + f64::from(lead_seconds / TICK_SECONDS);
        let meeting_place = self.catcher(arrival_tick).unwrap_or(mouth);

        let wanted_speed = (meeting_place.x - ball.at.x) / lead_seconds;
        let most_change = MAGNET_PULL * TICK_SECONDS;
        let change = (wanted_speed - ball.velocity.x).clamp(-most_change, most_change);
        self.balls[index].velocity.x += change;
    }

    pub(super) fn catch_ball(&mut self) {
        let Some(index) = self.ball_entering_catcher() else {
            return;
        };
        let Some(turn) = &mut self.turn else {
            return;
        };
        if turn.caught {
            return;
        }

        let ball = &self.balls[index];
        turn.caught = true;
        self.catches += 1;
        self.players[ball.owner].balls_left += 1;
        self.players[ball.owner].tally.catches += 1;
        self.events.push(Event::Catch { at: ball.at });
        self.pay_tricks_for_catch(index);

        // A bouncy ball pays, and still has its rebounds.
        if self.balls[index].powers.bounces == 0 {
            self.remove_ball(index);
        }
    }

    /// The first whole ball that fell through the mouth during this tick.
    fn ball_entering_catcher(&self) -> Option<usize> {
        let half_width = self.def.catcher.as_ref()?.width.0 / 2.0;
        let mouth = self.catcher(f64::from(self.tick) + 1.0)?;

        self.balls.iter().position(|ball| {
            let fell_past = ball.previous.y < mouth.y && ball.at.y >= mouth.y;
            let is_in_line = (ball.at.x - mouth.x).abs() < half_width;
            fell_past && is_in_line && !ball.is_fragment()
        })
    }
}
