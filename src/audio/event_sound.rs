//! Which of the theme's sounds an event has, and where it comes from.

use crate::math::Vec2;
use crate::sim::Event;
use crate::theme::event_sounds;

/// A ball that meets a wall no faster than this is rolling along it.
const ROLLING_SPEED: f32 = 60.0;
/// A shot that is larger than this sounds heavy.
const HEAVY_SHOT_RADIUS: f32 = 9.0;
/// An enemy of this size or more dies with a bigger sound.
const BIG_ENEMY_RADIUS: f32 = 26.0;
/// The end of a shorter chain is not worth a sound.
const NOTABLE_CHAIN: u32 = 5;

/// The id of an event's sound, if it has one.
pub(super) fn sound_of(event: &Event) -> Option<&str> {
    match event {
        // The rules name these.
        Event::Cancel { sound, .. } | Event::Extend { sound, .. } => sound.as_deref(),
        _ => themed_sound(role_of(event)?),
    }
}

fn themed_sound(role: &str) -> Option<&'static str> {
    let index = event_sounds::ALL
        .binary_search_by_key(&role, |(role, _)| role)
        .ok()?;
    let (_, sound) = event_sounds::ALL[index];
    Some(sound)
}

/// The event's own name, unless it can sound in more than one way, or is too slight to hear.
fn role_of(event: &Event) -> Option<&'static str> {
    match *event {
        Event::WallHit { speed, .. } if speed <= ROLLING_SPEED => None,
        Event::ChainEnd { chain } if chain < NOTABLE_CHAIN => None,
        Event::PegHit {
            hits_left: 0,
            star: true,
            ..
        } => Some("star_lit"),
        Event::PegHit { hits_left: 0, .. } => Some("peg_lit"),
        Event::Shot { radius, .. } if radius > HEAVY_SHOT_RADIUS => Some("heavy_shot"),
        Event::Hit { armoured: true, .. } => Some("armoured_hit"),
        Event::Kill { radius, .. } if radius >= BIG_ENEMY_RADIUS => Some("big_kill"),
        Event::PhaseEnd { beaten: false, .. } => Some("phase_timed_out"),
        _ => Some(event.into()),
    }
}

/// Where on the field an event sounds from. Any that is not listed here sounds from the middle.
pub(super) fn place_of(event: &Event) -> Option<Vec2> {
    match *event {
        Event::Launch { at, .. }
        | Event::PegHit { at, .. }
        | Event::PegRemoved { at, .. }
        | Event::Blast { at, .. }
        | Event::WallHit { at, .. }
        | Event::Bumper { at }
        | Event::Nudge { at }
        | Event::Rebound { at }
        | Event::GateOpen { at, .. }
        | Event::Pickup { at, .. }
        | Event::Checkpoint { at, .. }
        | Event::CheckpointsDone { at, .. }
        | Event::Missile { at, .. }
        | Event::MissileHit { at }
        | Event::Laser { at, .. }
        | Event::Bucket { at, .. }
        | Event::Trick { at, .. }
        | Event::Bounce { at }
        | Event::Hit { at, .. }
        | Event::ArmourBreak { at, .. }
        | Event::Kill { at, .. }
        | Event::EnemyFire { at }
        | Event::BeamWarning { at }
        | Event::BeamFire { at }
        | Event::Graze { at, .. }
        | Event::ShipHit { at }
        | Event::ShieldBreak { at }
        | Event::SecretFound { at }
        | Event::Death { at }
        | Event::PhaseEnd { at, .. }
        | Event::Medal { at, .. }
        | Event::Item { at, .. }
        | Event::Payout { at, .. } => Some(at),
        Event::Portal { to, .. }
        | Event::Teleport { to, .. }
        | Event::Rescue { to, .. }
        | Event::Lightning { to, .. } => Some(to),
        _ => None,
    }
}
