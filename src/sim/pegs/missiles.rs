//! Missiles that leave the sides of the board and knock the ball aside.

use super::{Ball, Board};
use crate::content::board::Missiles;
use crate::math::{TICK_SECONDS, Vec2, degrees_from_down, steer, ticks, vec2};
use crate::sim::Event;

const RADIUS: f32 = 12.0;
const LIFE_TICKS: u32 = ticks(8.0);
/// A missile starts up to this far above or below the ball.
const HEIGHT_SCATTER: f32 = 140.0;
/// It starts no nearer than these to the top and the bottom of the board.
const TOP_MARGIN: f32 = 40.0;
const BOTTOM_MARGIN: f32 = 80.0;
/// It is lost once it is this far off the board.
const STRAY_DISTANCE: f32 = 40.0;

/// A missile in flight. It ignores pegs and walls.
#[derive(Clone, Debug)]
pub struct Missile {
    pub at: Vec2,
    pub velocity: Vec2,
    ticks_left: u32,
}

impl Missile {
    fn fly(&mut self, def: &Missiles, target: Option<Vec2>) {
        if def.turn_rate.0 > 0.0
            && let Some(target) = target
        {
            let most_degrees = def.turn_rate.0 * TICK_SECONDS;
            self.velocity = steer(self.velocity, target - self.at, most_degrees);
        }
        self.at += self.velocity * TICK_SECONDS;
        self.ticks_left -= 1;
    }

    fn touches(&self, ball: &Ball) -> bool {
        ball.is_flying() && ball.at.distance(self.at) < RADIUS + ball.radius
    }

    fn is_in_play(&self, board_size: Vec2) -> bool {
        let on_board = self.at.clamp(Vec2::ZERO, board_size);
        self.ticks_left > 0 && self.at.distance(on_board) < STRAY_DISTANCE
    }
}

impl Board {
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    /// Every missile goes for the oldest ball in flight.
    pub(super) fn fly_missiles(&mut self) {
        let Some(def) = self.def.missiles.clone() else {
            return;
        };
        let oldest = self.balls.iter().find(|ball| ball.is_flying());
        let target = oldest.map(|ball| ball.at);
        if let Some(target) = target {
            self.launch_missile_if_due(&def, target);
        }

        for missile in &mut self.missiles {
            missile.fly(&def, target);
            if let Some(ball) = self.balls.iter_mut().find(|ball| missile.touches(ball)) {
                ball.velocity += missile.velocity.normalize() * def.knock.0;
                missile.ticks_left = 0;
                self.events.push(Event::MissileHit { at: missile.at });
            }
        }

        let size = self.def.size.0;
        self.missiles.retain(|missile| missile.is_in_play(size));
    }

    fn launch_missile_if_due(&mut self, def: &Missiles, target: Vec2) {
        let turn_ticks = self.turn_ticks();
        let interval = def.every.ticks();
        if turn_ticks == 0 || !turn_ticks.is_multiple_of(interval) {
            return;
        }

        // The sides take turns, and the one that goes first changes with each ball.
        let size = self.def.size.0;
        let number = turn_ticks / interval;
        let from_left = (number + self.player().balls_left).is_multiple_of(2);
        let x = if from_left { 0.0 } else { size.x };
        let y = target.y + self.rng.between(-HEIGHT_SCATTER, HEIGHT_SCATTER);
        let at = vec2(x, y.clamp(TOP_MARGIN, size.y - BOTTOM_MARGIN));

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
}
