//! Pictures of the simulation. Everything here reads it, and nothing writes it.

mod balls;
mod board;
mod board_features;
pub mod camera;
mod effects;
pub mod hud;
mod launcher;
mod pegs;
mod projectiles;
mod reactions;
pub mod sky;
mod slow_motion;
mod stage;
pub mod thumbnail;
pub mod voyage;

use pegnova::math::{TICK_SECONDS, Vec2, clockwise, vec2};
use pegnova::sim::weapons::MAX_CHARGE;
use pegnova::theme::sprites;

pub use board::{BoardView, draw_board_at_rest};
pub use effects::Effects;
pub use reactions::react;
pub use stage::{draw_stage, expect_cast};

use super::gfx::{Canvas, Color};
use super::skin::{CYAN, INK};

/// The instant being drawn: `blend` of the way from the tick before the latest to the latest.
#[derive(Clone, Copy)]
pub struct Moment {
    pub tick: u32,
    pub blend: f32,
}

impl Moment {
    fn between(self, previous: Vec2, latest: Vec2) -> Vec2 {
        previous.lerp(latest, self.blend)
    }

    /// For things that keep a velocity in place of their last position.
    fn behind(self, latest: Vec2, velocity: Vec2) -> Vec2 {
        latest - velocity * ((1.0 - self.blend) * TICK_SECONDS)
    }

    fn ticks(self) -> f64 {
        (f64::from(self.tick) - 1.0 + f64::from(self.blend)).max(0.0)
    }

    fn seconds(self) -> f32 {
        self.ticks() as f32 * TICK_SECONDS
    }

    /// 1 at `tick`, fading to 0 over `seconds`.
    fn after(self, tick: Option<u32>, seconds: f32) -> f32 {
        tick.map_or(0.0, |tick| {
            (1.0 - (self.tick - tick) as f32 * TICK_SECONDS / seconds).max(0.0)
        })
    }
}

/// The turn for a sprite that is drawn pointing up.
fn facing(direction: Vec2) -> Vec2 {
    direction.normalize_or(Vec2::NEG_Y).perp()
}

/// The player's ship, pointing `degrees` from straight up. `bank` runs from -1 to 1.
pub fn draw_ship(canvas: &mut Canvas, at: Vec2, radius: f32, degrees: f32, bank: f32, time: f32) {
    let turn = clockwise(degrees + 6.0 * bank);
    let squash = 1.0 - 0.18 * bank.abs();
    for side in [-1.0, 1.0] {
        let nozzle = at + turn.rotate(vec2(0.27 * side * squash, 0.95) * radius);
        let length = 1.0 + 0.16 * (time * 41.0 + side).sin() + 0.1 * (time * 67.0).sin();
        canvas.glow(nozzle, radius * 1.3, CYAN.light(0.4));
        canvas.sprite_stretched(
            sprites::ENGINE_FLAME,
            nozzle,
            radius * 0.5,
            turn,
            vec2(1.0, length),
            Color::WHITE,
        );
    }
    canvas.sprite_stretched(
        sprites::SHIP,
        at,
        radius,
        turn,
        vec2(squash, 1.0),
        Color::WHITE,
    );
}

/// The charge bar, bent under a ship, once it has a level.
fn draw_charge(canvas: &mut Canvas, ship: Vec2, radius: f32, nose: Vec2, charge: f32) {
    if charge >= 1.0 {
        canvas.glow(nose, 12.0 + 9.0 * charge, CYAN.light(0.9));
        for level in 0..MAX_CHARGE {
            let start = -62.0 + 43.0 * level as f32;
            let color = if charge >= level as f32 + 1.0 {
                CYAN
            } else {
                INK.fade(0.22)
            };
            canvas.arc(ship, radius, [start, start + 38.0], 4.5, color);
        }
    }
}

/// The three awards of a board in a row, each lit if it is earned.
pub fn draw_awards(canvas: &mut Canvas, centre: Vec2, radius: f32, earned: [bool; 3]) {
    for (index, earned) in earned.into_iter().enumerate() {
        let at = centre + vec2(2.3 * radius * (index as f32 - 1.0), 0.0);
        canvas.sprite(
            if earned {
                sprites::AWARD
            } else {
                sprites::MISSED_AWARD
            },
            at,
            radius,
        );
    }
}

/// A tapering streak of light through `points`, oldest first.
pub fn draw_trail(canvas: &mut Canvas, points: &[Vec2], radius: f32, color: Color) {
    for (width, color) in [(1.7, color.light(0.55)), (0.7, Color::WHITE.light(0.6))] {
        let cuts = points.iter().enumerate().map(|(index, &at)| {
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            let share = (index + 1) as f32 / points.len() as f32;
            (
                at,
                along.normalize_or_zero().perp(),
                radius * width * (0.25 + 0.75 * share),
                color.fade(share * share),
            )
        });
        canvas.band(cuts, 0.9);
    }
}
