//! Sound without a device: synthesis, the choice of what plays, and mixing.
//!
//! Music stays within [`MUSIC_ROOM`] and all effects together within [`EFFECTS_ROOM`], so the mix cannot clip
//! and needs no limiter on any platform.

mod cues;
mod mixer;
mod music;
mod soundboard;
mod synth;

pub use mixer::{Mixer, render_replay};
pub use music::Performance;
pub use soundboard::{SoundStart, Soundboard};
pub use synth::render_sound;

/// Samples a second, of everything that is synthesised.
pub const SAMPLE_RATE: u32 = 44_100;
/// The shares of full scale that music and effects may reach.
pub(crate) const MUSIC_ROOM: f32 = 0.42;
pub const EFFECTS_ROOM: f32 = 0.56;

/// Left and right.
pub type Frame = [f32; 2];

/// The gains of the two sides at equal power, for a `pan` from -1 to 1.
fn pan_gains(pan: f32) -> Frame {
    let sides = crate::math::down(45.0 * (pan.clamp(-1.0, 1.0) + 1.0));
    [sides.y, sides.x]
}

/// The factor on frequency for a number of semitones.
fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}
