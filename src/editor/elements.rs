//! The things on a level's field: where each is, and copying and deleting them. Each goes by its pointer.

use serde_json::Value;

use super::Move;
use super::element_kinds::{ELEMENT_KINDS, ElementKind, number_or_default};
use super::handles::with_own_path;
use super::property::label;
use super::schema::Node;
use super::value::{
    as_f32, as_point, entries, field_size, get, number, parent, push, remove, slot, typed,
};
use crate::content::Pack;
use crate::content::audit::Audit;
use crate::content::board::{
    Bumper, Curve, Figure, Gate, MAX_PEGS, Pegs, Placed, Ramp, Shape, Spine,
};
use crate::content::path::Path;
use crate::content::stage::StageDef;
use crate::math::{Vec2, nearest_on_segment, ticks};
use crate::sim::shooter::{Bearings, trace};

/// How near a press must be to pick up something that has no size of its own.
const MARKER_RADIUS: f32 = 20.0;
/// The keys that say what a cue brings on.
const CUE_KEYS: [&str; 6] = ["enemy", "peg", "item", "wall", "boss", "prompt"];

/// What an entry of a timeline brings on, and when.
pub struct CueInfo {
    pub time: f32,
    /// Which of its keys says what it is.
    pub key: &'static str,
    /// The id under that key, if it holds one.
    pub id: String,
}

impl CueInfo {
    fn of(cue: &Value) -> Option<Self> {
        let key = CUE_KEYS.into_iter().find(|key| !cue[key].is_null())?;
        Some(Self {
            time: as_f32(&cue["time"]).unwrap_or(0.0),
            key,
            id: cue[key].as_str().unwrap_or_default().into(),
        })
    }

    fn name(&self) -> String {
        match self.key {
            "enemy" => "Wave".into(),
            "prompt" => "Advice".into(),
            key => label(key),
        }
    }
}

pub struct Element {
    pub pointer: String,
    pub name: String,
    pub shapes: Vec<Shape>,
    /// Only an entry of a timeline has this.
    pub cue: Option<CueInfo>,
}

impl Element {
    /// How far a point is from its nearest edge; less than 0 inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let gap = |shape: &Shape| match *shape {
            Shape::Disc { at, radius } => at.distance(point) - radius,
            Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
                let nearest = match spine {
                    Spine::Line { from, to } => nearest_on_segment(from, to, point),
                    Spine::Arc { .. } => spine.point(spine.abreast(point).clamp(0.0, 1.0)),
                };
                nearest.distance(point) - thickness / 2.0
            }
        };
        self.shapes.iter().map(gap).fold(f32::MAX, f32::min)
    }

    /// The centre of each of its shapes.
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.shapes.iter().map(|shape| shape.centre())
    }
}

/// Back to front.
pub fn elements(level: &Value) -> Vec<Element> {
    let width = field_size(level).x;
    let mut found = Vec::new();
    for kind in ELEMENT_KINDS.iter() {
        for (pointer, value) in values_under(level, kind.key) {
            let cue = if kind.key == "timeline" {
                CueInfo::of(value)
            } else {
                None
            };
            found.push(Element {
                name: cue.as_ref().map_or(kind.name.into(), CueInfo::name),
                shapes: shapes(kind, &pointer, value, width).unwrap_or_default(),
                pointer,
                cue,
            });
        }
    }
    found
}

/// Each element under a key of a level, with its pointer. A key holds a list of them, or one.
fn values_under<'a>(level: &'a Value, key: &str) -> Vec<(String, &'a Value)> {
    if level[key].is_object() {
        return vec![(format!("/{key}"), &level[key])];
    }
    let listed = entries(&level[key]).iter().enumerate();
    listed
        .map(|(index, value)| (format!("/{key}/{index}"), value))
        .collect()
}

/// A disc at each place that an element names: `at`, as one point or a list, and `from` and `to`.
fn discs(element: &Value, radius: f32) -> Vec<Shape> {
    let single_places = ["at", "from", "to"].map(|key| &element[key]);
    single_places
        .into_iter()
        .chain(entries(&element["at"]))
        .filter_map(as_point)
        .map(|at| Shape::Disc { at, radius })
        .collect()
}

fn wall_shape(wall: &Value) -> Option<Shape> {
    let usual_thickness = || as_f32(Node::named("Wall").at("/thickness")?.default());
    let spine = Spine::Line {
        from: as_point(&wall["from"])?,
        to: as_point(&wall["to"])?,
    };
    let thickness = as_f32(&wall["thickness"]).or_else(usual_thickness)?;
    Some(Shape::Rail(Curve { spine, thickness }))
}

/// Only solids and cues need an arm here. Any other kind is a disc at each of its places.
fn shapes(kind: &ElementKind, pointer: &str, value: &Value, width: f32) -> Option<Vec<Shape>> {
    let rail = |from, to, thickness| {
        Shape::Rail(Curve {
            spine: Spine::Line { from, to },
            thickness,
        })
    };
    let at_start = |placed: Vec<Placed>| placed.into_iter().map(posed).collect();
    Some(match kind.key {
        "pegs" => at_start(
            typed::<Pegs>(value)
                .filter(|pegs| pegs.count() <= MAX_PEGS)?
                .place(width),
        ),
        "ramps" => at_start(typed::<Ramp>(value)?.place(width)),
        "bumpers" => at_start(typed::<Bumper>(value)?.place(width)),
        "gates" => at_start(typed::<Gate>(value)?.place()),
        "figures" => {
            let outlines = Figure {
                motion: None,
                ..typed(value)?
            }
            .outlines(width, 0.0);
            let sides = outlines
                .iter()
                .flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
            sides.map(|(from, to)| rail(*from, *to, 2.0)).collect()
        }
        "walls" => vec![wall_shape(value)?],
        "timeline" => {
            let own = match wall_shape(&value["wall"]) {
                Some(wall) => vec![wall],
                None => discs(value, MARKER_RADIUS),
            };
            let images = own.iter().map(|shape| shape.mirrored(width)).collect();
            match (value["mirror"] == true, is_flipped(value)) {
                (true, _) => [own, images].concat(),
                (_, true) => images,
                _ => own,
            }
        }
        _ => {
            let own_radius = || number_or_default(pointer, value, "radius");
            discs(
                value,
                kind.grab_radius
                    .or_else(own_radius)
                    .unwrap_or(MARKER_RADIUS),
            )
        }
    })
}

/// Where a moving part is as the level starts, which is where it is drawn.
fn posed(Placed { shape, motion }: Placed) -> Shape {
    let Some(pose) = motion
        .filter(|it| Audit::of(it).fault.is_none())
        .map(|motion| motion.pose(0.0))
    else {
        return shape;
    };
    match shape {
        Shape::Disc { at, radius } => Shape::Disc {
            at: pose.apply(at),
            radius,
        },
        Shape::Brick(Curve { spine, thickness }) | Shape::Rail(Curve { spine, thickness }) => {
            let (from, to) = (pose.apply(spine.point(0.0)), pose.apply(spine.point(1.0)));
            let moved = from.distance(spine.point(0.0)) + to.distance(spine.point(1.0)) > 0.5;
            if moved {
                Shape::Rail(Curve {
                    spine: Spine::Line { from, to },
                    thickness,
                })
            } else {
                shape
            }
        }
    }
}

/// Whether a cue plays only on the other side of the field from where it is written.
pub(super) fn is_flipped(element: &Value) -> bool {
    element["flip"] == true && element["mirror"] != true
}

/// The way that a wave's leader flies, as the game would fly it.
pub fn trace_path(level: &Value, pointer: &str, pack: &Pack) -> Vec<Vec2> {
    let (cue, size) = (with_own_path(get(level, pointer), pack), field_size(level));
    let path = typed::<Path>(&cue["path"]).filter(|path| Audit::of(path).fault.is_none());
    let Some((path, at)) = path.zip(as_point(&cue["at"])) else {
        return Vec::new();
    };
    let seconds = path.legs.iter().map(|leg| leg.time.0).sum::<f32>() + 3.0;
    let bearings = Bearings {
        ship: StageDef::usual_start(size),
        field_width: size.x,
        flipped: is_flipped(&cue),
    };
    let start = if bearings.flipped {
        at.with_x(size.x - at.x)
    } else {
        at
    };
    trace(path.into(), start, &bearings, ticks(seconds.min(20.0)))
        .into_iter()
        .step_by(6)
        .collect()
}

pub fn delete(level: &mut Value, selection: &[String]) {
    // Later entries go first, so that the pointers of the others hold.
    let mut pointers = selection.to_vec();
    pointers.sort_by_key(|pointer| std::cmp::Reverse((pointer.len(), pointer.clone())));
    for pointer in pointers {
        remove(level, &pointer);
    }
}

/// Adds a copy of each, and returns their pointers. What a level has only one of stands for its own copy.
pub fn duplicate(level: &mut Value, selection: &[String]) -> Vec<String> {
    let mut copy = |pointer: &String| {
        let element = level.pointer(pointer)?.clone();
        Some(match parent(pointer)? {
            (list, _) if !list.is_empty() && element["boss"].is_null() => {
                push(level, list, element)
            }
            _ => pointer.clone(),
        })
    };
    selection.iter().filter_map(&mut copy).collect()
}

/// Adds an image of each on the other side of the field, and returns their pointers.
pub fn mirror(level: &mut Value, selection: &[String]) -> Vec<String> {
    let copies = duplicate(level, selection);
    Move::Flip {
        x: field_size(level).x / 2.0,
    }
    .apply(level, &copies);
    copies
}

/// Makes cues later, or earlier as far as the start.
pub fn retime(level: &mut Value, selection: &[String], seconds: f32) {
    let cues = selection
        .iter()
        .filter(|it| it.starts_with("/timeline/") && get(level, it).is_object());
    let times: Vec<_> = cues
        .map(|cue| {
            (
                format!("{cue}/time"),
                as_f32(&get(level, cue)["time"]).unwrap_or(0.0),
            )
        })
        .collect();
    let seconds = times
        .iter()
        .fold(seconds, |seconds, (_, time)| seconds.max(-time));
    for (pointer, time) in times.into_iter().filter(|_| seconds != 0.0) {
        *slot(level, &pointer) = number((time + seconds).min(14_000.0));
    }
}

/// The places where one peg hides another.
pub fn stacked_pegs(elements: &[Element]) -> Vec<Vec2> {
    let mut taken = std::collections::BTreeSet::new();
    let places = elements
        .iter()
        .filter(|element| element.pointer.starts_with("/pegs/"))
        .flat_map(Element::places);
    places
        .filter(|at| !taken.insert((*at / 2.0).round().to_array().map(|axis| axis as i32)))
        .collect()
}
