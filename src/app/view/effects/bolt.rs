//! A line of light that thins away: a straight beam, or a bolt of lightning.

use pegnova::math::Vec2;
use quad_rand::RandGenerator;

use super::life::Life;
use crate::app::gfx::{Canvas, Color};

const BEAM_SECONDS: f32 = 0.45;
const LIGHTNING_SECONDS: f32 = 0.14;
const LIGHTNING_WIDTH: f32 = 4.0;
const LIGHTNING_SEGMENTS: u32 = 6;
/// The furthest that lightning strays to either side, as a share of its length.
const MOST_STRAY: f32 = 0.11;

pub struct Bolt {
    /// Its two ends, with any bends between them.
    points: Vec<Vec2>,
    width: f32,
    color: Color,
    pub life: Life,
}

impl Bolt {
    pub fn beam(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        Self {
            points: vec![from, to],
            width,
            color,
            life: Life::of(BEAM_SECONDS),
        }
    }

    pub fn lightning(from: Vec2, to: Vec2, color: Color, rng: &RandGenerator) -> Self {
        let across = (to - from).perp();

        let mut points = Vec::new();
        for index in 0..=LIGHTNING_SEGMENTS {
            let is_end = index == 0 || index == LIGHTNING_SEGMENTS;
            let stray = if is_end {
                0.0
            } else {
                rng.gen_range(-MOST_STRAY, MOST_STRAY)
            };
            let along = index as f32 / LIGHTNING_SEGMENTS as f32;
            points.push(from.lerp(to, along) + across * stray);
        }

        Self {
            points,
            width: LIGHTNING_WIDTH,
            color,
            life: Life::of(LIGHTNING_SECONDS),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let left = self.life.left();
        let halo_width = self.width * 2.6 * left;
        let core_width = self.width * 0.4 * left;

        for ends in self.points.windows(2) {
            canvas.soft_line(ends[0], ends[1], halo_width, self.color.light(left));
            canvas.line(ends[0], ends[1], core_width, Color::WHITE.light(left));
        }
    }
}
