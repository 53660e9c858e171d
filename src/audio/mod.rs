//! Sound without a device: synthesis, the choice of what plays, and mixing.
//!
//! Music stays within [`MUSIC_ROOM`] and all effects together within [`EFFECTS_ROOM`], so the mix
//! cannot clip and needs no limiter on any platform.

mod event_sound;
mod mixer;
mod music;
mod recorded;
mod render;
mod sound_cache;
mod soundboard;
mod synth;
mod voice;

pub use mixer::Mixer;
pub use music::Performance;
pub use recorded::Clips;
pub use render::render_replay;
pub use soundboard::{SoundStart, Soundboard};
pub use synth::render_sound;

use crate::math::down;

/// Samples a second, of everything that is synthesised.
pub const SAMPLE_RATE: u32 = 44_100;
/// The share of full scale that music may reach.
pub(crate) const MUSIC_ROOM: f32 = 0.42;
/// The share of full scale that all sound effects together may reach.
pub const EFFECTS_ROOM: f32 = 0.56;

const SEMITONES_PER_OCTAVE: f32 = 12.0;

/// Left and right.
pub type Frame = [f32; 2];

const SILENCE: Frame = [0.0; 2];

/// The gains of the two sides at equal power, for a `pan` from -1 to 1.
fn pan_gains(pan: f32) -> Frame {
    // From left to right is a quarter turn, whose cosine and sine are the gains.
    let degrees = 45.0 * (pan.clamp(-1.0, 1.0) + 1.0);
    let sides = down(degrees);
    [sides.y, sides.x]
}

/// The factor on frequency for a number of semitones.
fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / SEMITONES_PER_OCTAVE)
}
