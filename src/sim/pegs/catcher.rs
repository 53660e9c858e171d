//! The saucer that sweeps above the buckets and gives a ball back.

use super::Board;
use crate::content::board::{Catcher, RIM_HEIGHT};
use crate::math::{TICK_SECONDS, TICKS_PER_SECOND, Vec2, down, vec2};
use crate::sim::Event;

/// How far above the rims its mouth is.
const CLEARANCE: f32 = 24.0;
/// It draws a magnetic ball from this many times the magnet's range, with this much acceleration.
const MAGNET_REACH: f32 = 3.0;
const MAGNET_PULL: f32 = 1_400.0;

impl Board {
    /// The middle of the catcher's mouth at `tick`. It leaves for the finale, or at its limit.
    pub fn catcher(&self, tick: f64) -> Option<Vec2> {
        let present = |catcher: &&Catcher| {
            !self.is_finale() && catcher.limit.is_none_or(|limit| self.catches < limit.0)
        };
        let (catcher, size) = (self.def.catcher.as_ref().filter(present)?, self.def.size.0);
        let cycle =
            (tick / f64::from(TICKS_PER_SECOND) / f64::from(catcher.period.0)).fract() as f32;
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
        let ball = &self.balls[index];
        let Some(mouth) = self
            .catcher(self.tick.into())
            .filter(|_| self.catcher_is_open())
        else {
            return;
        };
        if ball.velocity.y > 0.0
            && ball.at.y < mouth.y
            && ball.at.distance(mouth) < MAGNET_REACH * magnet_range
        {
            let seconds_away = ((mouth.y - ball.at.y) / ball.velocity.y).clamp(0.05, 0.6);
            let arrival = f64::from(self.tick) + f64::from(seconds_away / TICK_SECONDS);
            let wanted = (self.catcher(arrival).unwrap_or(mouth).x - ball.at.x) / seconds_away;
            let most = MAGNET_PULL * TICK_SECONDS;
            self.balls[index].velocity.x += (wanted - ball.velocity.x).clamp(-most, most);
        }
    }

    pub(super) fn catch_ball(&mut self) {
        let Some((mouth, catcher)) = self
            .catcher(f64::from(self.tick) + 1.0)
            .zip(self.def.catcher.as_ref())
        else {
            return;
        };
        let caught = self.balls.iter().position(|ball| {
            let falls_in = ball.previous.y < mouth.y && ball.at.y >= mouth.y;
            falls_in
                && (ball.at.x - mouth.x).abs() < catcher.width.0 / 2.0
                && ball.powers.fragment_ticks.is_none()
        });
        let (Some(index), Some(turn)) = (caught, self.turn.as_mut().filter(|turn| !turn.caught))
        else {
            return;
        };
        turn.caught = true;
        self.players[self.balls[index].owner].balls_left += 1;
        self.catches += 1;
        self.events.push(Event::Catch {
            at: self.balls[index].at,
        });
        self.judge_catch(index);
        // A bouncy ball pays, and still has its rebounds.
        if self.balls[index].powers.bounces == 0 {
            self.remove_ball(index);
        }
    }
}
