//! How much motion and detail is shown, from the settings, the system and the length of frames.

use pegnova::save::{Quality, Settings};

use crate::app::platform;

/// With reduced motion, a flash has this share of its strength.
const CALM_FLASH: f32 = 0.2;
/// In high contrast, the backdrop is dimmed by at least this.
const CONTRAST_DIMMING: f32 = 0.8;

#[derive(Clone, Copy, Default)]
pub struct Comfort {
    pub quality: Quality,
    /// Nothing shakes, zooms or drifts.
    pub is_calm: bool,
    pub shake: f32,
    pub flash: f32,
    pub dimming: f32,
    /// The share of each burst's particles that are shown.
    pub particles: f32,
}

impl Comfort {
    /// `automatic` is the quality for a player who has fixed none.
    pub fn new(settings: &Settings, automatic: Quality) -> Self {
        let quality = settings.quality.unwrap_or(automatic);
        let is_calm = settings
            .reduced_motion
            .unwrap_or_else(platform::prefers_reduced_motion);

        let mut comfort = Self {
            quality,
            is_calm,
            shake: settings.shake.0,
            flash: settings.flash.0,
            dimming: settings.dimming.0,
            particles: match quality {
                Quality::High => 1.0,
                Quality::Medium => 0.6,
                Quality::Low => 0.3,
            },
        };

        if is_calm {
            comfort.shake = 0.0;
            comfort.flash *= CALM_FLASH;
        }
        if settings.high_contrast {
            comfort.dimming = comfort.dimming.max(CONTRAST_DIMMING);
            comfort.particles /= 3.0;
        }
        comfort
    }

    /// The share of the screen's resolution to draw at.
    pub fn resolution(self) -> f32 {
        match self.quality {
            Quality::High => 1.0,
            Quality::Medium => 0.75,
            Quality::Low => 0.55,
        }
    }

    /// How long the sky has drifted for, after this long on show.
    pub fn drift(self, seconds: f32) -> f32 {
        if self.is_calm { 0.0 } else { seconds }
    }
}
