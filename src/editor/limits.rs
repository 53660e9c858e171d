//! The limits that edits keep within. The schema states them, so they cannot fall out of date.

use super::schema::Node;

/// A circle that is drawn or dragged stays this large, so that its handles stay apart.
const LEAST_RADIUS: f32 = 20.0;

fn maximum(definition: &str, pointer: &str) -> f32 {
    let node = Node::named(definition).at(pointer);
    node.expect("the schema has this key").maximum() as f32
}

/// The latest time that a cue can have, in seconds.
pub fn latest_cue() -> f32 {
    maximum("Cue", "/time")
}

/// The longest that a stage can last, in seconds.
pub fn longest_stage() -> f32 {
    maximum("StageDef", "/duration")
}

/// How far from 0 either number of a point can be.
pub fn furthest_coordinate() -> f64 {
    Node::named("Point").items().maximum()
}

/// The nearest radius that a circle can be given by drawing or dragging.
pub fn clamp_radius(radius: f32) -> f32 {
    radius.clamp(LEAST_RADIUS, maximum("ArcDef", "/radius"))
}
