//! Missiles that leave the sides of the board and knock the ball aside.

use super::Board;
use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, steer, ticks, vec2};
use crate::sim::Event;

const RADIUS: f32 = 12.0;
const LIFE_TICKS: u32 = ticks(8.0);

/// A missile in flight. It ignores pegs and walls.
#[derive(Clone, Debug)]
pub struct Missile {
    pub at: Vec2,
    pub velocity: Vec2,
    ticks_left: u32,
}

impl Board {
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub(super) fn fly_missiles(&mut self) {
        let Some(def) = &self.def.missiles else {
            return;
        };
        let size = self.def.size.0;
        let target = self
            .balls
            .iter()
            .find(|ball| ball.is_flying())
            .map(|ball| ball.at);
        if let (Some(target), Some(ticks @ 1..)) =
            (target, self.turn.as_ref().map(|turn| turn.ticks))
            && ticks % def.every.ticks() == 0
        {
            let x = if (ticks / def.every.ticks() + self.player().balls_left).is_multiple_of(2) {
                0.0
            } else {
                size.x
            };
            let at = vec2(
                x,
                (target.y + self.rng.between(-140.0, 140.0)).clamp(40.0, size.y - 80.0),
            );
            let direction = (target - at).normalize_or(Vec2::X);
            self.missiles.push(Missile {
                at,
                velocity: direction * def.speed.0,
                ticks_left: LIFE_TICKS,
            });
            self.events.push(Event::Missile {
                at,
                angle: degrees_from_down(direction),
            });
        }

        self.missiles.retain_mut(|missile| {
            if let Some(target) = target.filter(|_| def.turn_rate.0 > 0.0) {
                missile.velocity = steer(
                    missile.velocity,
                    target - missile.at,
                    def.turn_rate.0 * TICK_SECONDS,
                );
            }
            missile.at += missile.velocity * TICK_SECONDS;
            missile.ticks_left -= 1;
            if let Some(ball) = self.balls.iter_mut().find(|ball| {
                ball.is_flying() && ball.at.distance(missile.at) < RADIUS + ball.radius
            }) {
                ball.velocity += missile.velocity.normalize() * def.knock.0;
                self.events.push(Event::MissileHit { at: missile.at });
                return false;
            }
            missile.ticks_left > 0 && missile.at.distance(missile.at.clamp(Vec2::ZERO, size)) < 40.0
        });
    }
}
