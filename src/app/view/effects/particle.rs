//! One glow, spark, ring or shard of a burst.

use pegnova::content::art::{Burst, ParticleShape};
use pegnova::math::{Vec2, clockwise};
use pegnova::theme::sprites;
use quad_rand::RandGenerator;

use super::life::Life;
use crate::app::gfx::{Canvas, Color};

/// A burst's sizes and speeds are given for a thing of this radius, and scaled for others.
const USUAL_RADIUS: f32 = 10.0;
/// The particles of a burst have at least these shares of its speed and of its life.
const LEAST_SPEED: f32 = 0.3;
const LEAST_LIFE: f32 = 0.55;
/// A spark is stretched by as far as it flies in this long.
const SPARK_BLUR_SECONDS: f32 = 0.035;
/// Shards are baked at this radius, and scaled.
const SHARD_RADIUS: f32 = 8.0;
const LARGEST_RADIUS: f32 = 1_000.0;
const LONGEST_LIFE_SECONDS: f32 = 5.0;

pub struct Particle {
    shape: ParticleShape,
    at: Vec2,
    velocity: Vec2,
    start_radius: f32,
    end_radius: f32,
    color: Color,
    pub life: Life,
}

impl Particle {
    /// One particle of a burst from a thing of this radius and colour.
    pub fn new(burst: &Burst, at: Vec2, radius: f32, color: Color, rng: &RandGenerator) -> Self {
        let heading = clockwise(rng.gen_range(0.0, 360.0));
        let speed_share = random_share(burst, LEAST_SPEED, rng);
        let life_share = random_share(burst, LEAST_LIFE, rng);

        let scale = radius / USUAL_RADIUS;
        let size_scale = if burst.shape == ParticleShape::Spark {
            scale.sqrt()
        } else {
            scale
        };
        let [start_size, end_size] = burst.size;

        Self {
            shape: burst.shape,
            at,
            velocity: heading * burst.speed.0 * scale * speed_share,
            start_radius: (start_size.0 * size_scale).min(LARGEST_RADIUS),
            end_radius: (end_size.0 * size_scale).min(LARGEST_RADIUS),
            color: burst.color.map_or(color, Color::from),
            life: Life::of(burst.life.0.min(LONGEST_LIFE_SECONDS) * life_share),
        }
    }

    /// How far a billow is turned. Its heading gives each an angle of its own.
    fn degrees(&self) -> f32 {
        self.velocity.to_angle() * 400.0 + self.life.spent * 40.0
    }

    pub fn is_ring(&self) -> bool {
        self.shape == ParticleShape::Ring
    }

    /// `speed_kept` is the share of its speed that drag leaves it over these seconds.
    pub fn update(&mut self, seconds: f32, speed_kept: f32) {
        self.at += self.velocity * seconds;
        self.velocity *= speed_kept;
        self.life.spend(seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let left = self.life.left();
        let radius = self.end_radius + (self.start_radius - self.end_radius) * left.powi(3);

        match self.shape {
            ParticleShape::Glow => canvas.glow(self.at, radius, self.color.light(left)),
            ParticleShape::Spark => {
                let heading = self.velocity.normalize_or(Vec2::X);
                let reach = heading * radius + self.velocity * SPARK_BLUR_SECONDS;
                let hot_color = self.color.mix(Color::WHITE, 0.5 * left);
                canvas.streak(self.at, reach, radius, hot_color.light(left.sqrt()));
            }
            ParticleShape::Flame => canvas.flame(self.at, radius, self.degrees(), self.life.spent),
            ParticleShape::Smoke => {
                let opacity = left * (5.0 * self.life.spent).min(1.0);
                canvas.puff(self.at, radius, self.degrees(), self.color.fade(opacity));
            }
            ParticleShape::Ring => {
                let width = 0.8 + 0.07 * radius * left;
                canvas.ring(self.at, radius, width, self.color.light(0.8 * left));
            }
            ParticleShape::Shard => {
                // Its heading gives each shard an angle of its own to tumble from.
                let degrees = self.velocity.to_angle() * 400.0 + self.life.spent * 500.0;
                let turn_and_scale = clockwise(degrees) * radius / SHARD_RADIUS;
                let color = self.color.fade((2.0 * left).min(1.0));
                canvas.sprite_with(sprites::SHARD, self.at, SHARD_RADIUS, turn_and_scale, color);
            }
        }
    }
}

/// From `least` to 1. A particle that is alone in its burst always gets 1.
fn random_share(burst: &Burst, least: f32, rng: &RandGenerator) -> f32 {
    if burst.count.0 > 1 {
        rng.gen_range(least, 1.0)
    } else {
        1.0
    }
}
