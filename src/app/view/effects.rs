//! Particles, pop-ups, beams, shake and flash: all that is for show, and has its own random numbers.

use pegnova::theme::sprites;
use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::content::art::ParticleShape;
use pegnova::math::{Vec2, clockwise, vec2};
use quad_rand::RandGenerator;

use crate::app::gfx::{Canvas, Color, Rect, Style};
use crate::app::skin::NIGHT;

const MAX_PARTICLES: usize = 3_000;
const MAX_POPUPS: usize = 24;
/// The field never flashes more than three times a second.
const FLASH_GAP_SECONDS: f32 = 0.34;

struct Particle {
    shape: ParticleShape,
    at: Vec2,
    velocity: Vec2,
    size: [f32; 2],
    color: Color,
    life: Life,
}

struct Popup {
    text: String,
    at: Vec2,
    style: Style,
    size: f32,
    life: Life,
}

/// A straight beam, or with more points a bolt of lightning.
struct Bolt {
    points: Vec<Vec2>,
    width: f32,
    color: Color,
    life: Life,
}

#[derive(Clone, Copy)]
struct Life {
    /// From 0 to 1.
    spent: f32,
    seconds: f32,
}

impl Life {
    fn of(seconds: f32) -> Self {
        Self {
            spent: 0.0,
            seconds,
        }
    }

    fn lasts(&mut self, seconds: f32) -> bool {
        self.spent += seconds / self.seconds;
        self.spent < 1.0
    }
}

pub struct Effects {
    pack: Arc<Pack>,
    rng: RandGenerator,
    particles: Vec<Particle>,
    popups: Vec<Popup>,
    bolts: Vec<Bolt>,
    shake: f32,
    flash: f32,
    since_flash: f32,
    time: f32,
    /// How much longer play stands still, for weight.
    pub freeze_seconds: f32,
}

impl Effects {
    pub fn new(pack: Arc<Pack>) -> Self {
        let (particles, popups, bolts, rng) =
            (Vec::new(), Vec::new(), Vec::new(), RandGenerator::new());
        rng.srand(1);
        Self {
            pack,
            rng,
            particles,
            popups,
            bolts,
            shake: 0.0,
            flash: 0.0,
            since_flash: 1.0,
            time: 0.0,
            freeze_seconds: 0.0,
        }
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Plays the effect `id` for a thing of this radius and colour.
    pub fn play(&mut self, id: &str, at: Vec2, radius: f32, color: Color) {
        let Some(effect) = self.pack.effects.get(id) else {
            return debug_assert!(false, "there is no effect `{id}`");
        };
        let scale = radius / 10.0;
        for burst in &effect.bursts {
            for _ in (0..burst.count.0).take(MAX_PARTICLES - self.particles.len()) {
                let vary = |low: f32| {
                    if burst.count.0 > 1 {
                        self.rng.gen_range(low, 1.0)
                    } else {
                        1.0
                    }
                };
                self.particles.push(Particle {
                    shape: burst.shape,
                    at,
                    velocity: clockwise(self.rng.gen_range(0.0, 360.0))
                        * burst.speed.0
                        * scale
                        * vary(0.3),
                    size: burst.size.map(|size| {
                        size.0
                            * if burst.shape == ParticleShape::Spark {
                                scale.sqrt()
                            } else {
                                scale
                            }
                    }),
                    color: burst.color.map_or(color, Color::from),
                    life: Life::of(burst.life.0 * vary(0.55)),
                });
            }
        }
        self.shake = self.shake.max(effect.shake.0);
        if effect.flash.0 > 0.0 && self.since_flash >= FLASH_GAP_SECONDS {
            (self.flash, self.since_flash) = (effect.flash.0, 0.0);
        }
    }

    /// Shows text that drifts up and fades. It moves clear of other text, or replaces what is smaller.
    pub fn popup(&mut self, text: String, mut at: Vec2, size: f32, color: Color, seconds: f32) {
        let half_width = |text: &str, size: f32| 0.32 * size * text.len() as f32;
        let clashes = |other: &Popup, at: Vec2| {
            let gap = (other.at - at).abs();
            gap.x < half_width(&text, size) + half_width(&other.text, other.size)
                && gap.y < (size + other.size) / 2.0
        };
        while let Some(index) = self.popups.iter().position(|other| clashes(other, at)) {
            if self.popups[index].life.seconds > 1.5 {
                at.y = self.popups[index].at.y + (size + self.popups[index].size) / 2.0 + 1.0;
            } else {
                self.popups.remove(index);
            }
        }
        if self.popups.len() < MAX_POPUPS {
            self.popups.push(Popup {
                text,
                at,
                style: Style::new(size, color).centred().shadowed(),
                size,
                life: Life::of(seconds),
            });
        }
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.bolts.push(Bolt {
            points: vec![from, to],
            width,
            color,
            life: Life::of(0.45),
        });
    }

    pub fn lightning(&mut self, from: Vec2, to: Vec2, color: Color) {
        let jag = |step: usize| {
            (to - from).perp()
                * if step.is_multiple_of(6) {
                    0.0
                } else {
                    self.rng.gen_range(-0.11, 0.11)
                }
        };
        let points = (0..=6)
            .map(|step| from.lerp(to, step as f32 / 6.0) + jag(step))
            .collect();
        if self.bolts.len() < 40 {
            self.bolts.push(Bolt {
                points,
                width: 4.0,
                color,
                life: Life::of(0.14),
            });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let drag = (-4.0 * seconds).exp();
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity * seconds;
            particle.velocity *= drag;
            particle.life.lasts(seconds)
        });
        self.popups.retain_mut(|popup| {
            popup.at.y -= 20.0 * seconds;
            popup.life.lasts(seconds)
        });
        self.bolts.retain_mut(|bolt| bolt.life.lasts(seconds));
        self.shake *= (-7.0 * seconds).exp();
        self.flash = (self.flash - 1.6 * seconds).max(0.0);
        self.freeze_seconds = (self.freeze_seconds - seconds).max(0.0);
        self.since_flash += seconds;
        self.time += seconds;
    }

    /// How far the field is shaken out of place.
    pub fn shake(&self) -> Vec2 {
        vec2((self.time * 71.0).sin(), (self.time * 89.0).cos()) * self.shake
    }

    /// How strongly the field is flashing.
    pub fn flash(&self) -> f32 {
        self.flash
    }

    /// Draws it all, keeping text within `view`.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        for Bolt {
            points,
            width,
            color,
            life,
        } in &self.bolts
        {
            let left = 1.0 - life.spent;
            for ends in points.windows(2) {
                canvas.soft_line(ends[0], ends[1], width * 2.6 * left, color.light(left));
                canvas.line(
                    ends[0],
                    ends[1],
                    width * 0.4 * left,
                    Color::WHITE.light(left),
                );
            }
        }
        self.particles
            .iter()
            .for_each(|particle| particle.draw(canvas));
        for popup in &self.popups {
            let half = canvas.text_width(&popup.text, popup.style) / 2.0 + 6.0;
            let at = popup
                .at
                .min(view.max - vec2(half, 16.0))
                .max(view.min + vec2(half, 16.0));
            canvas.faded(
                (1.0 - popup.life.spent) * popup.life.seconds * 5.0,
                |canvas| {
                    // A dark cloud keeps it readable over lit pegs and explosions.
                    canvas.streak(at, vec2(half + popup.size, 0.0), 1.5 * popup.size, NIGHT);
                    canvas.text(&popup.text, at, popup.style);
                },
            );
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas) {
        let left = 1.0 - self.life.spent;
        let size = self.size[1] + (self.size[0] - self.size[1]) * left.powi(3);
        match self.shape {
            ParticleShape::Glow => canvas.glow(self.at, size, self.color.light(left)),
            ParticleShape::Spark => {
                let reach = self.velocity.normalize_or(Vec2::X) * size + self.velocity * 0.035;
                canvas.streak(
                    self.at,
                    reach,
                    size,
                    self.color.mix(Color::WHITE, 0.5 * left).light(left.sqrt()),
                );
            }
            ParticleShape::Ring => canvas.ring(
                self.at,
                size,
                0.8 + 0.07 * size * left,
                self.color.light(0.8 * left),
            ),
            ParticleShape::Shard => {
                let turn = clockwise(self.velocity.to_angle() * 400.0 + self.life.spent * 500.0)
                    * size
                    / 8.0;
                canvas.sprite_with(
                    sprites::SHARD,
                    self.at,
                    8.0,
                    turn,
                    self.color.fade((2.0 * left).min(1.0)),
                );
            }
        }
    }
}
