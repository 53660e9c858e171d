//! What a person makes of the threats on the field: a few of them, each a little wrong.

use super::faculties::Faculties;
use super::snapshot::{Mover, Snapshot};
use crate::math::{Vec2, clockwise, nearest_on_segment, vec2};
use crate::sim::Rng;

/// A person's errors are as given at this speed, and grow with a threat's.
const USUAL_SPEED: f32 = 180.0;
/// The share of those errors that even a threat at rest has.
const LEAST_ERROR_SHARE: f32 = 0.5;

/// A threat draws the eye by how near it will pass within this long.
const GLANCE_SECONDS: f32 = 0.5;
/// What its distance now counts for, beside that.
const DISTANCE_WEIGHT: f32 = 0.35;
/// A threat seems this many of its own radii nearer than it is, so large ones are seen first.
const RADII_NEARER: f32 = 2.0;

/// Leaves in a snapshot only the threats that draw the eye, as they are judged to move.
///
/// The snapshot is `age` seconds old. `seed` is the person's own.
pub(super) fn perceive(
    snapshot: &mut Snapshot,
    ship: Vec2,
    age: f32,
    faculties: &Faculties,
    seed: u64,
) {
    let threats = &mut snapshot.threats;

    // The sort is stable, so that every platform keeps the same ones.
    threats.sort_by_cached_key(|threat| remoteness(*threat, ship, age).round() as i32);
    threats.truncate(faculties.attention);

    for threat in threats {
        misjudge(threat, faculties, seed);
    }
}

/// The lower this is, the more a threat draws the eye.
fn remoteness(threat: Mover, ship: Vec2, age: f32) -> f32 {
    let now = threat.after(age);
    let soon = threat.after(age + GLANCE_SECONDS);
    let passing_gap = nearest_on_segment(now, soon, ship).distance(ship);

    passing_gap + DISTANCE_WEIGHT * now.distance(ship) - RADII_NEARER * threat.radius
}

fn misjudge(threat: &mut Mover, faculties: &Faculties, seed: u64) {
    // The errors come from the velocity, so a straight bullet looks wrong in the same way at every
    // glance. Errors that were drawn afresh would average out.
    let velocity_bits = threat
        .velocity
        .round()
        .to_array()
        .map(|axis| (axis + 0.0).to_bits() as usize);
    let mut rng = Rng::branch(seed, &velocity_bits);

    let speed_share = threat.velocity.length() / USUAL_SPEED;
    let growth = LEAST_ERROR_SHARE + (1.0 - LEAST_ERROR_SHARE) * speed_share;
    let turn = clockwise(faculties.direction_error * growth * rng.normal());
    let stretch = 1.0 + faculties.speed_error * growth * rng.normal();

    threat.velocity = turn.rotate(threat.velocity) * stretch;
    threat.at += vec2(rng.normal(), rng.normal()) * faculties.place_error;
}
