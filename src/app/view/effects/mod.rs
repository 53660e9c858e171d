//! Particles, pop-ups, beams, shake and flash.
//!
//! All of it is for show, so it has its own random numbers.

mod bolt;
mod life;
mod particle;
mod popup;

use std::sync::Arc;

use pegnova::content::Pack;
use pegnova::content::art::ParticleShape;
use pegnova::math::{Vec2, vec2};
use quad_rand::RandGenerator;

use crate::app::gfx::{Canvas, Color, Rect};
use bolt::Bolt;
use particle::Particle;
use popup::Popup;

const MAX_PARTICLES: usize = 3_000;
/// A ring is drawn from hundreds of quads.
const MAX_RINGS: usize = 100;
const MAX_BEAMS: usize = 120;
const MAX_POPUPS: usize = 10;
/// No more lightning is shown while there are this many bolts. Beams go on to [`MAX_BEAMS`].
const MAX_BOLTS: usize = 40;

/// Particles slow, and shake dies down, by a factor of e this many times a second.
const DRAG_RATE: f32 = 4.0;
const SHAKE_DECAY_RATE: f32 = 7.0;
const FLASH_FADE_PER_SECOND: f32 = 1.6;
/// The field never flashes more than three times a second.
const FLASH_GAP_SECONDS: f32 = 0.34;

pub struct Effects {
    /// Where effects are looked up.
    pack: Arc<Pack>,
    rng: RandGenerator,
    particles: Vec<Particle>,
    /// How many of them are rings.
    rings: usize,
    popups: Vec<Popup>,
    bolts: Vec<Bolt>,
    /// The furthest that the field is now thrown from its place.
    shake: f32,
    /// How strongly the field is flashing.
    flash: f32,
    seconds_since_flash: f32,
    /// The seconds that have passed in all, which drive the shake.
    time: f32,
    /// How much longer play stands still, for weight.
    pub freeze_seconds: f32,
    /// The share of each burst that is shown.
    pub particle_share: f32,
    /// A small picture has no room for them.
    pub shows_popups: bool,
}

impl Effects {
    pub fn new(pack: Arc<Pack>) -> Self {
        let rng = RandGenerator::new();
        rng.srand(1);

        Self {
            pack,
            rng,
            particles: Vec::new(),
            rings: 0,
            popups: Vec::new(),
            bolts: Vec::new(),
            shake: 0.0,
            flash: 0.0,
            seconds_since_flash: 1.0,
            time: 0.0,
            freeze_seconds: 0.0,
            particle_share: 1.0,
            shows_popups: true,
        }
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Plays the effect `id` for a thing of this radius and colour.
    pub fn play(&mut self, id: &str, at: Vec2, radius: f32, color: Color) {
        let Some(effect) = self.pack.effects.get(id) else {
            debug_assert!(false, "there is no effect `{id}`");
            return;
        };

        for burst in &effect.bursts {
            let wanted = (burst.count.0 as f32 * self.particle_share).ceil() as usize;
            let mut room = MAX_PARTICLES - self.particles.len();
            if burst.shape == ParticleShape::Ring {
                room = room.min(MAX_RINGS - self.rings);
                self.rings += room.min(wanted);
            }
            let count = room.min(wanted);
            for _ in 0..count {
                let particle = Particle::new(burst, at, radius, color, &self.rng);
                self.particles.push(particle);
            }
        }

        self.shake = self.shake.max(effect.shake.0);
        if effect.flash.0 > 0.0 && self.seconds_since_flash >= FLASH_GAP_SECONDS {
            self.flash = effect.flash.0;
            self.seconds_since_flash = 0.0;
        }
    }

    /// Shows text that drifts up and fades.
    ///
    /// It replaces brief text that is in its way, and moves below text that lasts.
    pub fn popup(&mut self, text: String, at: Vec2, size: f32, color: Color, seconds: f32) {
        if !self.shows_popups {
            return;
        }
        let mut popup = Popup::new(text, at, size, color, seconds);

        while let Some(index) = self.popups.iter().position(|other| popup.overlaps(other)) {
            if self.popups[index].is_lasting() {
                popup.move_below(&self.popups[index]);
            } else {
                self.popups.remove(index);
            }
        }

        let oldest_brief = self.popups.iter().position(|other| !other.is_lasting());
        if self.popups.len() == MAX_POPUPS
            && let Some(index) = oldest_brief
        {
            self.popups.remove(index);
        }
        if self.popups.len() < MAX_POPUPS {
            self.popups.push(popup);
        }
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        if self.bolts.len() < MAX_BEAMS {
            self.bolts.push(Bolt::beam(from, to, width, color));
        }
    }

    pub fn lightning(&mut self, from: Vec2, to: Vec2, color: Color) {
        if self.bolts.len() < MAX_BOLTS {
            self.bolts.push(Bolt::lightning(from, to, color, &self.rng));
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let speed_kept = (-DRAG_RATE * seconds).exp();
        for particle in &mut self.particles {
            particle.update(seconds, speed_kept);
        }
        for popup in &mut self.popups {
            popup.update(seconds);
        }
        for bolt in &mut self.bolts {
            bolt.life.spend(seconds);
        }

        self.particles.retain(|particle| particle.life.remains());
        self.rings = self
            .particles
            .iter()
            .filter(|particle| particle.is_ring())
            .count();
        self.popups.retain(|popup| popup.life.remains());
        self.bolts.retain(|bolt| bolt.life.remains());

        self.shake *= (-SHAKE_DECAY_RATE * seconds).exp();
        self.flash = (self.flash - FLASH_FADE_PER_SECOND * seconds).max(0.0);
        self.freeze_seconds = (self.freeze_seconds - seconds).max(0.0);
        self.seconds_since_flash += seconds;
        self.time += seconds;
    }

    /// How far the field is shaken out of place.
    pub fn shake(&self) -> Vec2 {
        let wobble = vec2((self.time * 71.0).sin(), (self.time * 89.0).cos());
        wobble * self.shake
    }

    /// How strongly the field is flashing.
    pub fn flash(&self) -> f32 {
        self.flash
    }

    /// Draws it all, keeping text within `view`.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        for bolt in &self.bolts {
            bolt.draw(canvas);
        }
        for particle in &self.particles {
            particle.draw(canvas);
        }
        for popup in &self.popups {
            popup.draw(canvas, view);
        }
    }
}
