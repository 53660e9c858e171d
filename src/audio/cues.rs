//! What each event sounds like.

use crate::math::Vec2;
use crate::sim::Event;

/// The id of an event's sound, and where on the field it comes from.
pub(super) fn cue(event: &Event) -> Option<(&str, Option<Vec2>)> {
    let (sound, at) = match event {
        Event::Launch { at, .. } => ("launch", Some(at)),
        Event::PegHit {
            at,
            hits_left: 0,
            star: true,
            ..
        } => ("star", Some(at)),
        Event::PegHit {
            at, hits_left: 0, ..
        } => ("peg", Some(at)),
        Event::PegHit { at, .. } => ("clank", Some(at)),
        Event::PegRemoved { at, .. } => ("pop", Some(at)),
        Event::WallHit { at, speed } if *speed > 60.0 => ("wall", Some(at)),
        Event::Bumper { at } | Event::Nudge { at } | Event::Rebound { at } => ("bumper", Some(at)),
        Event::GateOpen { at, .. } => ("gate", Some(at)),
        Event::Pickup { at, .. } | Event::CheckpointsDone { at, .. } => ("bonus", Some(at)),
        Event::Checkpoint { at, .. } => ("checkpoint", Some(at)),
        Event::CheckpointsReset { .. } | Event::MedalMissed => ("wrong", None),
        Event::Portal { to, .. } | Event::Teleport { to, .. } | Event::Rescue { to, .. } => {
            ("warp", Some(to))
        }
        Event::Missile { at, .. } => ("missile", Some(at)),
        Event::Laser { at, .. } | Event::BeamFire { at } => ("laser", Some(at)),
        Event::Bucket { at, .. } => ("bucket", Some(at)),
        Event::Catch { .. } | Event::FreeBall => ("free-ball", None),
        Event::Trick { at, .. } => ("trick", Some(at)),
        Event::Nova { .. } => ("nova", None),
        Event::SpareBalls { .. } => ("bonus", None),
        Event::TurnEnd => ("reload", None),

        Event::Shot { radius, .. } => (if *radius > 9.0 { "heavy-shot" } else { "shot" }, None),
        Event::Charge { .. } => ("charge", None),
        Event::Bounce { at } => ("ricochet", Some(at)),
        Event::Hit { at, armoured, .. } => (if *armoured { "tink" } else { "hit" }, Some(at)),
        Event::ArmourBreak { at, .. } => ("clank", Some(at)),
        Event::Lightning { to, .. } => ("zap", Some(to)),
        Event::Kill { at, radius, .. } if *radius >= 26.0 => ("big-explosion", Some(at)),
        Event::Kill { at, .. } | Event::MissileHit { at } => ("explosion", Some(at)),
        Event::Blast { at, .. } => ("big-explosion", Some(at)),
        Event::EnemyFire { at } => ("enemy-fire", Some(at)),
        Event::BeamWarning { at } => ("beam-warning", Some(at)),
        Event::Graze { at, .. } => ("graze", Some(at)),
        Event::ShipHit { at } => ("ship-hit", Some(at)),
        Event::Death { at } => ("death", Some(at)),
        Event::Cancel { sound, .. } => (sound.as_deref()?, None),
        Event::BossAppears { .. } => ("alarm", None),
        Event::PhaseEnd { at, beaten, .. } => {
            (if *beaten { "big-explosion" } else { "wrong" }, Some(at))
        }
        Event::Prompt { .. } => ("menu-move", None),

        Event::Medal { at, .. } => ("medal", Some(at)),
        Event::Item { at, .. } | Event::Payout { at, .. } => ("item", Some(at)),
        Event::Pick { .. } | Event::Powerup { .. } | Event::WeaponSet { .. } | Event::Continue => {
            ("powerup", None)
        }
        Event::ChainEnd { chain } if *chain >= 5 => ("chain-end", None),
        Event::Extend { sound, .. } => (sound.as_deref()?, None),
        Event::Bomb { .. } => ("bomb", None),
        Event::HyperStart => ("hyper", None),
        Event::HyperEnd => ("hyper-end", None),
        _ => return None,
    };
    Some((sound, at.copied()))
}
