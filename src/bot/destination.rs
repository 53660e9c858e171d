//! Where a pilot would like to be, were nothing in the way.

use super::snapshot::{Mover, Snapshot};
use crate::math::{Vec2, vec2};
use crate::sim::shooter::Stage;

/// A pilot heads for where an item will be this much later.
const ITEM_LEAD_SECONDS: f32 = 0.2;
/// How far it goes for an item, for each unit of the item's worth.
const MOST_ITEM_COST: f32 = 130.0;

/// As shares of the field's height from the top: the line above which a pilot leaves items alone,
/// the line that it shoots from, and where it waits in an arena.
const ITEM_LINE: f32 = 0.45;
const FIRING_LINE: f32 = 0.83;
const ARENA_WAITING_LINE: f32 = 0.6;

/// Outside an arena, a target has to be this far above the ship.
const LEAST_TARGET_HEIGHT: f32 = 40.0;
/// How much further sideways a pilot goes for a target that is one unit lower.
const LOW_TARGET_URGENCY: f32 = 0.3;

/// In an arena, how far a pilot keeps from its target's edge, and from the field's.
const STANDOFF: f32 = 170.0;
const EDGE_MARGIN: f32 = 70.0;
/// How far it circles round a target, and how far while a wall is in the way.
const CIRCLING: f32 = 30.0;
const CIRCLING_A_WALL: f32 = 160.0;

/// An item if one is worth fetching, or else a place to shoot from, moved by `drift`.
///
/// The snapshot is `age` seconds old.
pub(super) fn choose(stage: &Stage, snapshot: &Snapshot, age: f32, drift: Vec2) -> Vec2 {
    if let Some(item) = best_item(stage, snapshot, age) {
        return item;
    }

    let place = if stage.def().arena {
        place_in_arena(stage, snapshot)
    } else {
        place_on_firing_line(stage, snapshot, age)
    };
    place + drift
}

/// Where to meet the item that is nearest for its worth, if any is near enough.
fn best_item(stage: &Stage, snapshot: &Snapshot, age: f32) -> Option<Vec2> {
    let ship = stage.player().ship.at;
    let item_line = stage.def().size.0.y * ITEM_LINE;

    let mut best = None;
    let mut cost_to_beat = MOST_ITEM_COST;
    for loot in &snapshot.loot {
        let at = loot.mover.after(age + ITEM_LEAD_SECONDS);
        let is_safe_to_fetch = stage.def().arena || at.y > item_line;
        let cost = at.distance(ship) / loot.worth;
        if is_safe_to_fetch && cost < cost_to_beat {
            best = Some(at);
            cost_to_beat = cost;
        }
    }
    best
}

/// At a distance from the nearest target, and a little way round it.
fn place_in_arena(stage: &Stage, snapshot: &Snapshot) -> Vec2 {
    let ship = stage.player().ship.at;
    let size = stage.def().size.0;

    let distance = |target: &Mover| target.at.distance(ship);
    let nearest = snapshot
        .targets
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let Some(target) = nearest else {
        return size * vec2(0.5, ARENA_WAITING_LINE);
    };

    let away = (ship - target.at).normalize_or(Vec2::Y);
    let circling = if stage.walls().between(ship, target.at) {
        CIRCLING_A_WALL
    } else {
        CIRCLING
    };
    let place = target.at + away * (STANDOFF + target.radius) + away.perp() * circling;
    place.clamp(Vec2::splat(EDGE_MARGIN), size - EDGE_MARGIN)
}

/// Below where the handiest target will be when a shot gets there.
fn place_on_firing_line(stage: &Stage, snapshot: &Snapshot, age: f32) -> Vec2 {
    let ship = stage.player().ship.at;
    let size = stage.def().size.0;

    let cost = |target: &Mover| (target.at.x - ship.x).abs() - LOW_TARGET_URGENCY * target.at.y;
    let handiest = snapshot
        .targets
        .iter()
        .filter(|target| target.at.y < ship.y - LEAST_TARGET_HEIGHT)
        .min_by(|a, b| cost(a).total_cmp(&cost(b)));
    let Some(target) = handiest else {
        return size * vec2(0.5, FIRING_LINE);
    };

    let shot_seconds = (ship.y - target.at.y) / stage.player().gun().speed;
    let meeting = target.after(age + shot_seconds);
    vec2(meeting.x, size.y * FIRING_LINE)
}
