//! The points of one element that can be dragged by themselves: ends, corners, radii, and the places on its path.

use serde_json::{Value, json};

use super::element_kinds::{ElementKind, number_or_default};
use super::elements::{elements, is_flipped};
use super::moves::{Role, UNPLACED, role};
use super::portable::written;
use super::schema::Node;
use super::value::{
    as_f32, as_point, child, entries, field_size, get, measure, point, push, remove, slot,
};
use crate::content::{Named, Pack, Section};
use crate::math::{Vec2, clockwise, degrees_from_down, down, wrap_degrees};

/// How fast a path that is clicked out is travelled, in units a second.
const PACE: f32 = 150.0;

#[derive(Clone, Copy, Debug)]
enum Grip {
    /// A pair of numbers, counted from here.
    Point(Vec2),
    /// The distance from here.
    Radius(Vec2),
    /// The direction from here, which was this many degrees.
    Angle(Vec2, f32),
}

#[derive(Clone, Debug)]
pub struct Handle {
    pub at: Vec2,
    /// It shapes how the element moves, and not the element.
    pub on_path: bool,
    element: String,
    /// Within the element.
    pointer: String,
    grip: Grip,
}

/// A cue with its path written in place, even if that is its enemy's or has an id.
pub(super) fn with_own_path(cue: &Value, pack: &Pack) -> Value {
    let (mut cue, node) = (cue.clone(), Node::named("Path"));
    let Some(enemy) = cue["enemy"].as_str().filter(|_| !cue["path"].is_object()) else {
        return cue;
    };
    let usual = pack.enemies.get(enemy).and_then(|enemy| enemy.path.clone());
    let path = match cue["path"]
        .as_str()
        .map(|id| Named::Id(id.into()))
        .or(usual)
    {
        Some(Named::Id(id)) => written(pack, Section::Path, &id, node),
        Some(Named::Inline(path)) => written(
            &Pack {
                paths: [(String::new(), path)].into(),
                ..Pack::default()
            },
            Section::Path,
            "",
            node,
        ),
        None => None,
    };
    path.into_iter().for_each(|path| cue["path"] = path);
    cue
}

/// From the field to where an element is written, and back.
fn seen(level: &Value, element: &str, at: Vec2) -> Vec2 {
    if is_flipped(get(level, element)) {
        at.with_x(field_size(level).x - at.x)
    } else {
        at
    }
}

/// The place that the offsets of a board element's path are counted from.
fn anchor(level: &Value, element: &str) -> Vec2 {
    let mut still = level.clone();
    remove(&mut still, &format!("{element}/motion"));
    elements(&still)
        .iter()
        .find(|it| it.pointer == element)
        .and_then(|it| it.places().next())
        .unwrap_or_default()
}

pub fn handles(level: &Value, element: &str, pack: &Pack) -> Vec<Handle> {
    let value = with_own_path(get(level, element), pack);
    let mut grips = Vec::new();
    collect(&value, "", "", &mut grips);
    if ElementKind::at(element).is_some_and(|kind| kind.has_radius_handle)
        && let Some(at) = as_point(&value["at"])
        && let Some(radius) = number_or_default(element, &value, "radius")
    {
        grips.push((at + Vec2::X * radius, "/radius".into(), Grip::Radius(at)));
    }
    let route = entries(&value["motion"]["path"]["through"]);
    let origin = if route.is_empty() {
        Vec2::ZERO
    } else {
        anchor(level, element)
    };
    for (index, by) in route
        .iter()
        .enumerate()
        .filter_map(|(index, by)| Some((index, as_point(by)?)))
    {
        if by != Vec2::ZERO {
            grips.push((
                origin + by,
                format!("/motion/path/through/{index}"),
                Grip::Point(origin),
            ));
        }
    }
    follow_legs(&value, &mut grips);
    let handle = |(at, pointer, grip): (Vec2, String, Grip)| Handle {
        at: seen(level, element, at),
        on_path: pointer.starts_with("/motion") || pointer.starts_with("/path"),
        element: element.into(),
        pointer,
        grip,
    };
    grips.into_iter().map(handle).collect()
}

type Grips = Vec<(Vec2, String, Grip)>;

fn collect(value: &Value, pointer: &str, outer: &str, grips: &mut Grips) {
    if let Some((centre, radius)) = as_point(&value["center"]).zip(as_f32(&value["radius"])) {
        let ends = ["from", "to"].map(|key| {
            as_f32(&value[key])
                .filter(|_| outer == "arc")
                .map(|angle| (key, angle))
        });
        for (key, angle) in ends.into_iter().flatten() {
            grips.push((
                centre + down(angle) * radius,
                child(pointer, key),
                Grip::Angle(centre, angle),
            ));
        }
        let middle = if let [Some((_, from)), Some((_, to))] = ends {
            (from + to) / 2.0
        } else {
            135.0
        };
        return grips.push((
            centre + down(middle) * radius,
            child(pointer, "radius"),
            Grip::Radius(centre),
        ));
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        let pointer = child(pointer, key);
        match (role(outer, key), as_point(inner)) {
            _ if UNPLACED.contains(&key.as_str()) || key == "path" || key == "grid" => {}
            // Dragging the element itself moves its one place.
            (Some(Role::Place), Some(_)) if key == "at" => {}
            (Some(Role::Place), Some(at)) => grips.push((at, pointer, Grip::Point(Vec2::ZERO))),
            (Some(Role::Place), None) => {
                let places = entries(inner)
                    .iter()
                    .enumerate()
                    .filter_map(|(index, at)| Some((index, as_point(at)?)));
                grips.extend(places.map(|(index, at)| {
                    (at, format!("{pointer}/{index}"), Grip::Point(Vec2::ZERO))
                }));
            }
            _ => collect(inner, &pointer, key, grips),
        }
    }
}

/// Adds the points of a wave's path, and returns where it ends. That is unknown past a chase.
fn follow_legs(cue: &Value, grips: &mut Grips) -> Option<Vec2> {
    let mut at = as_point(&cue["at"])?;
    for (index, leg) in entries(&cue["path"]["legs"]).iter().enumerate() {
        let mut grip = |key: &str, origin: Vec2| {
            let place = origin + as_point(leg.pointer(key)?)?;
            grips.push((
                place,
                format!("/path/legs/{index}{key}"),
                Grip::Point(origin),
            ));
            Some(place)
        };
        grip("/via", at);
        let turn = clockwise(as_f32(&leg["circle"]["degrees"]).unwrap_or(0.0));
        let circled = grip("/circle/around", at).map(|centre| centre + turn.rotate(at - centre));
        at = grip("/by", at)
            .or(grip("/to", Vec2::ZERO))
            .or(circled)
            .or(leg["chase"].is_null().then_some(at))?;
    }
    Some(at)
}

impl Handle {
    pub fn drag(&self, level: &mut Value, to: Vec2, pack: &Pack) {
        let to = seen(level, &self.element, to);
        let Some(element) = level.pointer_mut(&self.element) else {
            return;
        };
        if self.on_path {
            *element = with_own_path(element, pack);
        }
        *slot(element, &self.pointer) = match self.grip {
            Grip::Point(origin) => point(to - origin),
            Grip::Radius(centre) => measure(centre.distance(to).clamp(20.0, 5_000.0).round()),
            Grip::Angle(centre, old) => {
                measure(old + wrap_degrees(degrees_from_down(to - centre) - old).round())
            }
        };
    }
}

/// Adds a place to the path of each element that can have one, and returns whether any can.
pub fn extend_path(level: &mut Value, selection: &[String], to: Vec2) -> bool {
    let travels = |pointer: &&String| {
        ["/pegs/", "/ramps/", "/bumpers/", "/figures/"]
            .iter()
            .any(|it| pointer.starts_with(it))
    };
    let travellers: Vec<&String> = selection
        .iter()
        .filter(travels)
        .filter(|it| get(level, it).is_object())
        .collect();
    let origin = travellers
        .first()
        .map(|first| anchor(level, first))
        .unwrap_or_default();
    for element in &travellers {
        let route = slot(level, &format!("{element}/motion/path"));
        if !route.is_object() {
            *route = json!({"through": [[0, 0]]});
        }
        push(route, "/through", point(to - origin));
        let places: Vec<Vec2> = entries(&route["through"])
            .iter()
            .filter_map(as_point)
            .collect();
        let length: f32 = places
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .sum();
        route["period"] = measure((4.0 * length / PACE).clamp(1.0, 600.0));
    }
    let waves: Vec<&String> = selection
        .iter()
        .filter(|pointer| get(level, pointer)["enemy"].is_string())
        .collect();
    for wave in &waves {
        let to = seen(level, wave, to);
        let cue = slot(level, wave);
        if !cue["path"].is_object() || follow_legs(cue, &mut Vec::new()).is_none() {
            cue["path"] = json!({});
        }
        let by = to - follow_legs(cue, &mut Vec::new()).unwrap_or_default();
        push(cue, "/path/legs", leg(by));
    }
    travellers.len() + waves.len() > 0
}

/// A straight leg at the usual pace.
pub(super) fn leg(by: Vec2) -> Value {
    json!({"time": measure((by.length() / PACE).max(0.1)), "by": point(by)})
}
