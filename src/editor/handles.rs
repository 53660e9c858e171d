//! The points of one element that can be dragged by themselves: ends, corners, radii, and the
//! places on its path.

use serde_json::Value;

use super::cues::across_if_flipped;
use super::element_kinds::{ElementKind, number_or_default};
use super::limits::clamp_radius;
use super::moves::{Role, UNPLACED, role};
use super::paths::{Course, route_origin, with_own_path};
use super::value::{as_f32, as_point, child, entries, get, measure, members, point, slot};
use crate::content::Pack;
use crate::math::{Vec2, degrees_from_down, down, wrap_degrees};

/// Where round a whole circle the handle of its radius is, in degrees from straight down.
const RADIUS_HANDLE_DEGREES: f32 = 135.0;

/// What dragging a handle sets.
#[derive(Clone, Copy, Debug)]
enum Grip {
    /// A pair of numbers, counted from `origin`.
    Point { origin: Vec2 },
    /// The distance from `centre`.
    Radius { centre: Vec2 },
    /// The direction from `centre`, which was `degrees` before the drag.
    Angle { centre: Vec2, degrees: f32 },
}

impl Grip {
    /// A place on the field.
    const PLACE: Self = Self::Point { origin: Vec2::ZERO };

    fn value_at(self, at: Vec2) -> Value {
        match self {
            Self::Point { origin } => point(at - origin),
            Self::Radius { centre } => measure(clamp_radius(centre.distance(at)).round()),
            Self::Angle { centre, degrees } => {
                let turn = wrap_degrees(degrees_from_down(at - centre) - degrees);
                measure(degrees + turn.round())
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Handle {
    pub at: Vec2,
    /// It shapes how the element moves, and not the element.
    pub on_path: bool,
    /// The pointer of the element.
    element: String,
    /// The pointer of what it sets, within the element.
    pointer: String,
    grip: Grip,
}

impl Handle {
    pub fn drag(&self, level: &mut Value, to: Vec2, pack: &Pack) {
        let to = across_if_flipped(level, &self.element, to);
        let Some(element) = level.pointer_mut(&self.element) else {
            return;
        };

        if self.on_path {
            *element = with_own_path(element, pack);
        }
        *slot(element, &self.pointer) = self.grip.value_at(to);
    }
}

/// The handles of the element that has the pointer `element`.
pub fn handles(level: &Value, element: &str, pack: &Pack) -> Vec<Handle> {
    let value = with_own_path(get(level, element), pack);
    let mut finder = HandleFinder {
        level,
        element,
        found: Vec::new(),
    };

    finder.search(&value, "", "");
    finder.add_own_radius(&value);
    finder.add_route(&value);
    finder.add_legs(&value);
    finder.found
}

/// Gathers the handles of one element.
struct HandleFinder<'a> {
    level: &'a Value,
    element: &'a str,
    found: Vec<Handle>,
}

impl HandleFinder<'_> {
    /// `at` is as it is written, before any flip.
    fn add(&mut self, at: Vec2, pointer: String, grip: Grip) {
        self.found.push(Handle {
            at: across_if_flipped(self.level, self.element, at),
            on_path: pointer.starts_with("/motion") || pointer.starts_with("/path"),
            element: self.element.into(),
            pointer,
            grip,
        });
    }

    /// Adds the places and circles within `value`, which is at `pointer`, under the key `outer`.
    fn search(&mut self, value: &Value, pointer: &str, outer: &str) {
        if let Some(centre) = as_point(&value["center"])
            && let Some(radius) = as_f32(&value["radius"])
        {
            let degrees = if outer == "arc" {
                self.add_arc_ends(value, pointer, centre, radius)
            } else {
                RADIUS_HANDLE_DEGREES
            };
            let at = centre + down(degrees) * radius;
            self.add(at, child(pointer, "radius"), Grip::Radius { centre });
            return;
        }

        for (key, inner) in members(value) {
            if UNPLACED.contains(&key.as_str()) || key == "path" || key == "grid" {
                continue;
            }

            let pointer = child(pointer, key);
            if role(outer, key) != Some(Role::Place) {
                self.search(inner, &pointer, key);
                continue;
            }
            match as_point(inner) {
                // Dragging the element itself moves its one place.
                Some(_) if key == "at" => {}
                Some(at) => self.add(at, pointer, Grip::PLACE),
                None => self.add_places(inner, &pointer),
            }
        }
    }

    /// Returns the angle that is left for the handle of the radius: midway between the ends.
    fn add_arc_ends(&mut self, arc: &Value, pointer: &str, centre: Vec2, radius: f32) -> f32 {
        for key in ["from", "to"] {
            if let Some(degrees) = as_f32(&arc[key]) {
                let at = centre + down(degrees) * radius;
                self.add(at, child(pointer, key), Grip::Angle { centre, degrees });
            }
        }

        match (as_f32(&arc["from"]), as_f32(&arc["to"])) {
            (Some(from), Some(to)) => (from + to) / 2.0,
            _ => RADIUS_HANDLE_DEGREES,
        }
    }

    fn add_places(&mut self, list: &Value, pointer: &str) {
        for (index, entry) in entries(list).iter().enumerate() {
            if let Some(at) = as_point(entry) {
                self.add(at, format!("{pointer}/{index}"), Grip::PLACE);
            }
        }
    }

    fn add_own_radius(&mut self, value: &Value) {
        if ElementKind::at(self.element).is_some_and(|kind| kind.has_radius_handle)
            && let Some(centre) = as_point(&value["at"])
            && let Some(radius) = number_or_default(self.element, value, "radius")
        {
            let at = centre + Vec2::X * radius;
            self.add(at, "/radius".into(), Grip::Radius { centre });
        }
    }

    /// The places that a part of a board travels to, but for the one where it is written.
    fn add_route(&mut self, value: &Value) {
        let route = entries(&value["motion"]["path"]["through"]);
        if route.is_empty() {
            return;
        }

        let origin = route_origin(self.level, self.element);
        for (index, entry) in route.iter().enumerate() {
            if let Some(offset) = as_point(entry)
                && offset != Vec2::ZERO
            {
                let pointer = format!("/motion/path/through/{index}");
                self.add(origin + offset, pointer, Grip::Point { origin });
            }
        }
    }

    fn add_legs(&mut self, cue: &Value) {
        for point in Course::of(cue).points {
            let origin = point.origin;
            self.add(point.at, point.pointer, Grip::Point { origin });
        }
    }
}
