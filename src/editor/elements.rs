//! The things on a level's field, and where each is.

use std::collections::BTreeSet;

use serde_json::Value;

use super::cues::{CueInfo, is_flipped};
use super::element_kinds::{ELEMENT_KINDS, ElementKind, number_or_default, settings_of};
use super::schema::Node;
use super::value::{as_f32, as_point, entries, field_size, get, has, typed};
use crate::content::audit::Audit;
use crate::content::board::{
    Bumper, Curve, Figure, Gate, MAX_PEGS, Pegs, Placed, Ramp, Shape, Spine,
};
use crate::math::{Vec2, nearest_on_segment};
use crate::rect::Rect;

/// How near a press must be to pick up something that has no size of its own.
const MARKER_RADIUS: f32 = 20.0;
/// A figure is picked up by its outline, which counts as this thick.
const OUTLINE_THICKNESS: f32 = 2.0;
/// A band whose ends have moved no further than this, between them, is where it was written.
const LEAST_SHIFT: f32 = 0.5;
/// Pegs hide each other when their centres are in one square of this size.
const STACKING_SQUARE: f32 = 2.0;

/// One thing that can be selected.
pub struct Element {
    /// Where it is in the level's JSON.
    pub pointer: String,
    pub name: String,
    /// None if it cannot be read.
    pub shapes: Vec<Shape>,
    /// Only an entry of a timeline has this.
    pub cue: Option<CueInfo>,
}

impl Element {
    /// How far a point is from its nearest edge; less than 0 inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let distances = self.shapes.iter().map(|shape| distance_from(*shape, point));
        distances.fold(f32::MAX, f32::min)
    }

    /// The centre of each of its shapes.
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.shapes.iter().map(|shape| shape.centre())
    }
}

fn distance_from(shape: Shape, point: Vec2) -> f32 {
    match shape {
        Shape::Disc { at, radius } => at.distance(point) - radius,
        Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
            let nearest = match spine {
                Spine::Line { from, to } => nearest_on_segment(from, to, point),
                Spine::Arc { .. } => spine.point(spine.abreast(point).clamp(0.0, 1.0)),
            };
            nearest.distance(point) - thickness / 2.0
        }
    }
}

/// Back to front.
pub fn elements(level: &Value) -> Vec<Element> {
    let mut found = Vec::new();
    for kind in ELEMENT_KINDS.iter() {
        let list = kind.list();

        for (index, value) in entries(get(level, &list)).iter().enumerate() {
            let pointer = format!("{list}/{index}");
            let cue = if kind.key == "timeline" {
                CueInfo::of(value)
            } else {
                None
            };
            found.push(Element {
                name: cue.as_ref().map_or(kind.name.into(), CueInfo::name),
                shapes: shapes(kind, level, &pointer, value).unwrap_or_default(),
                pointer,
                cue,
            });
        }
    }
    found
}

/// Only solids and cues need an arm here. Any other kind is a disc at each of its places.
fn shapes(kind: &ElementKind, level: &Value, pointer: &str, value: &Value) -> Option<Vec<Shape>> {
    let width = field_size(level).x;
    let shapes = match kind.key {
        "pegs" => {
            let pegs = typed::<Pegs>(value).filter(|pegs| pegs.count() <= MAX_PEGS)?;
            at_start(pegs.place(width))
        }
        "ramps" => at_start(typed::<Ramp>(value)?.place(width)),
        "bumpers" => at_start(typed::<Bumper>(value)?.place(width)),
        "gates" => at_start(typed::<Gate>(value)?.place()),
        "figures" => sides_of_figure(typed(value)?, width),
        "walls" => vec![wall_shape(value)?],
        "timeline" => cue_shapes(value, width),
        _ => {
            let settings = settings_of(pointer);
            let own_radius = || number_or_default(&settings, get(level, &settings), "radius");
            let radius = kind.grab_radius.or_else(own_radius);
            discs(value, radius.unwrap_or(MARKER_RADIUS))
        }
    };
    Some(shapes)
}

fn straight_rail(from: Vec2, to: Vec2, thickness: f32) -> Shape {
    let spine = Spine::Line { from, to };
    Shape::Rail(Curve { spine, thickness })
}

/// A disc at each place that an element names or, like a checkpoint, is.
fn discs(element: &Value, radius: f32) -> Vec<Shape> {
    let single_places = ["at", "from", "to"].map(|key| &element[key]);
    single_places
        .into_iter()
        .chain([element])
        .filter_map(as_point)
        .map(|at| Shape::Disc { at, radius })
        .collect()
}

fn wall_shape(wall: &Value) -> Option<Shape> {
    let from = as_point(&wall["from"])?;
    let to = as_point(&wall["to"])?;

    let usual_thickness = || as_f32(Node::named("Wall").at("/thickness")?.default());
    let thickness = as_f32(&wall["thickness"]).or_else(usual_thickness)?;
    Some(straight_rail(from, to, thickness))
}

/// Where they are written, whatever its motion.
fn sides_of_figure(mut figure: Figure, width: f32) -> Vec<Shape> {
    figure.motion = None;

    let mut sides = Vec::new();
    for corners in figure.outlines(width, 0.0) {
        for (index, from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            sides.push(straight_rail(*from, to, OUTLINE_THICKNESS));
        }
    }
    sides
}

fn cue_shapes(cue: &Value, width: f32) -> Vec<Shape> {
    let written = match wall_shape(&cue["wall"]) {
        Some(wall) => vec![wall],
        None => discs(cue, MARKER_RADIUS),
    };
    let images = written.iter().map(|shape| shape.mirrored(width)).collect();

    if cue["mirror"] == true {
        [written, images].concat()
    } else if is_flipped(cue) {
        images
    } else {
        written
    }
}

/// Where moving parts are as the level starts, which is where they are drawn.
fn at_start(parts: Vec<Placed>) -> Vec<Shape> {
    parts.into_iter().map(starting_shape).collect()
}

fn starting_shape(Placed { shape, motion }: Placed) -> Shape {
    let Some(motion) = motion.filter(|motion| Audit::of(motion).fault.is_none()) else {
        return shape;
    };
    let pose = motion.pose(0.0);

    match shape {
        Shape::Disc { at, radius } => Shape::Disc {
            at: pose.apply(at),
            radius,
        },
        Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
            let from = pose.apply(spine.point(0.0));
            let to = pose.apply(spine.point(1.0));
            let shift = from.distance(spine.point(0.0)) + to.distance(spine.point(1.0));
            if shift > LEAST_SHIFT {
                straight_rail(from, to, thickness)
            } else {
                shape
            }
        }
    }
}

/// The places where one peg hides another.
pub fn stacked_pegs(elements: &[Element]) -> Vec<Vec2> {
    let places = elements
        .iter()
        .filter(|element| element.pointer.starts_with("/pegs/"))
        .flat_map(Element::places);

    let mut taken = BTreeSet::new();
    let mut stacked = Vec::new();
    for at in places {
        let square = (at / STACKING_SQUARE).round();
        let was_free = taken.insert([square.x as i32, square.y as i32]);
        if !was_free {
            stacked.push(at);
        }
    }
    stacked
}

/// Whether a cue puts a boss or an item where the ship can never get at it. The game plays such a
/// stage, but that is seldom what was meant.
pub fn is_out_of_reach(level: &Value, cue: &Value) -> bool {
    let Some(at) = as_point(&cue["at"]) else {
        return false;
    };
    let mut in_reach = Rect::of_size(field_size(level));

    // Items fall in from above, except in an arena.
    if has(cue, "item") && level["arena"] != true {
        in_reach.min.y = f32::MIN;
    }
    let must_be_reached = has(cue, "item") || has(cue, "boss") || has(cue, "midboss");
    must_be_reached && at != at.clamp(in_reach.min, in_reach.max)
}
