//! Moving, turning and flipping elements. A key's name says how it changes, so one walk serves every kind.

use serde_json::Value;

use super::elements::is_flipped;
use super::value::{as_f32, as_point, field_size, get, measure, point, remove, slot, typed};
use crate::content::board::{MAX_PEGS, Pegs};
use crate::math::{Vec2, clockwise, vec2, wrap_degrees};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    By(Vec2),
    /// Clockwise.
    Turn {
        around: Vec2,
        degrees: f32,
    },
    /// Left for right, about this upright line.
    Flip {
        x: f32,
    },
}

/// What a pair of numbers under this key is, given the key around that.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Place,
    Offset,
}

pub(super) fn role(outer: &str, key: &str) -> Option<Role> {
    match (outer, key) {
        ("circle", "around") | (_, "through" | "by" | "via" | "velocity") => Some(Role::Offset),
        (_, "at" | "places" | "from" | "to" | "center" | "outline" | "around") => Some(Role::Place),
        _ => None,
    }
}

/// These describe what is placed, and not where.
pub(super) const UNPLACED: [&str; 4] = ["formation", "pattern", "peg", "reward"];

impl Move {
    pub fn apply(self, level: &mut Value, selection: &[String]) {
        let width = field_size(level).x;
        for pointer in selection {
            let Some(element) = level.pointer_mut(pointer).filter(|it| it.is_object()) else {
                continue;
            };
            let own = if is_flipped(element) {
                self.mirrored(width)
            } else {
                self
            };
            if pointer.starts_with("/timeline/") && matches!(self, Self::Flip { .. }) {
                // A cue flips by a switch, which takes its formation and its bullets along.
                Self::By(Vec2::X * (width - own.place(Vec2::ZERO).x)).walk("", element);
                toggle(element, "flip");
                continue;
            }
            if !matches!(self, Self::By(_)) {
                spell_out(element, pointer, width);
            }
            own.walk("", element);
        }
    }

    fn mirrored(self, width: f32) -> Self {
        match self {
            Self::By(by) => Self::By(by * vec2(-1.0, 1.0)),
            Self::Turn { around, degrees } => Self::Turn {
                around: around.with_x(width - around.x),
                degrees: -degrees,
            },
            Self::Flip { x } => Self::Flip { x: width - x },
        }
    }

    fn place(self, at: Vec2) -> Vec2 {
        match self {
            Self::By(by) => at + by,
            Self::Turn { around, degrees } => around + clockwise(degrees).rotate(at - around),
            Self::Flip { x } => at.with_x(2.0 * x - at.x),
        }
    }

    fn walk(self, outer: &str, value: &mut Value) {
        if let Value::Array(list) = value {
            return list.iter_mut().for_each(|entry| self.walk(outer, entry));
        }
        if outer == "spin" && matches!(self, Self::Flip { .. }) {
            toggle(value, "reverse");
        }
        // Both ends of an arc go round by the same whole turns, so that it keeps its sweep.
        let spare_turns = match (self, as_f32(&value["from"])) {
            (Self::Turn { degrees, .. }, Some(from)) => {
                from - degrees - wrap_degrees(from - degrees)
            }
            _ => 0.0,
        };
        for (key, value) in value.as_object_mut().into_iter().flatten() {
            match (as_f32(value), self, key.as_str()) {
                (Some(angle), Self::Turn { degrees, .. }, "from" | "to") => {
                    *value = measure(angle - degrees - spare_turns)
                }
                (Some(angle), Self::Turn { degrees, .. }, "exit_angle") => {
                    *value = measure(wrap_degrees(angle - degrees))
                }
                (Some(angle), Self::Turn { degrees, .. }, "angle") => {
                    *value = measure(wrap_degrees(angle + degrees))
                }
                (
                    Some(angle),
                    Self::Flip { .. },
                    "from" | "to" | "exit_angle" | "angle" | "spin",
                ) => *value = measure(-angle),
                (Some(_), ..) => {}
                (_, _, key) if UNPLACED.contains(&key) => {}
                (_, _, key) => match role(outer, key) {
                    Some(role) => self.move_points(role, value),
                    None => self.walk(key, value),
                },
            }
        }
    }

    fn move_points(self, role: Role, value: &mut Value) {
        match (as_point(value), role) {
            (Some(_), Role::Offset) if matches!(self, Self::By(_)) => {}
            (Some(by), Role::Offset) => *value = point(self.place(by) - self.place(Vec2::ZERO)),
            (Some(at), Role::Place) => *value = point(self.place(at)),
            (None, _) => value
                .as_array_mut()
                .into_iter()
                .flatten()
                .for_each(|entry| self.move_points(role, entry)),
        }
    }
}

fn toggle(object: &mut Value, key: &str) {
    if let Some(keys) = object.as_object_mut()
        && keys.shift_remove(key).is_none_or(|old| old != true)
    {
        keys.insert(key.into(), true.into());
    }
}

/// Writes out what a turn or a flip has to change: an angle left at its default, or a grid, which is always upright.
fn spell_out(element: &mut Value, pointer: &str, width: f32) {
    let angles = [
        ("/ring/from", element["ring"].is_object()),
        ("/angle", pointer.starts_with("/scenery/")),
    ];
    for (angle, _) in angles.into_iter().filter(|(_, has_one)| *has_one) {
        if get(element, angle).is_null() {
            *slot(element, angle) = 0.into();
        }
    }
    if let Some(pegs) =
        typed::<Pegs>(element).filter(|pegs| pegs.grid.is_some() && pegs.count() <= MAX_PEGS)
    {
        let placed = Pegs {
            mirror: false,
            ..pegs
        }
        .place(width);
        remove(element, "/grid");
        element["places"] = placed
            .iter()
            .map(|placed| point(placed.shape.centre()))
            .collect();
    }
}
